//! Following a page that has no feed.

use super::check::{Attempt, hash_of};
use super::command::{Lookup, Outcome, PagePreview, Preview, Reply};
use super::reply::Task;
use super::subscribe::{self, TITLES_PREVIEWED};
use crate::engine::lookup;
use crate::feed::{self, ParsedFeed};
use crate::http::{Content, Fetched, Home};
use crate::model::{
    Edit, Error, ExtractError, Fault, Feed, FeedOptions, FetchState, MINUTE, NewFeed, Result, Seconds, Selectors, Time,
    Zone,
};
use crate::page::{self, ListPage};
use crate::store::Check;
use parking_lot::Mutex;
use std::sync::Arc;

const KEPT_FOR: Seconds = 10 * MINUTE;

/// The page that was last previewed, so that trying selectors costs its site nothing.
pub type PageSlot = Mutex<Option<Arc<FetchedPage>>>;

pub struct FetchedPage {
    typed: String,
    at: Time,
    home: Home,
    attempt: Attempt,
    fetched: Fetched,
    body: Vec<u8>,
}

impl FetchedPage {
    fn parse(&self) -> Result<ListPage> {
        let text = page::text_of(&self.body, self.fetched.charset.as_deref())?.text;
        Ok(ListPage::parse(&text, self.attempt.final_url())?)
    }
}

fn fetch(task: &Task, slot: &PageSlot, lookup: Lookup) -> Result<Arc<FetchedPage>> {
    let now = task.context.now();
    if let Some(page) = slot.lock().clone().filter(|page| page.typed == lookup.address && now - page.at < KEPT_FOR) {
        return Ok(page);
    }
    let typed = lookup.address.clone();
    let (finder, (attempt, mut fetched)) =
        lookup::search(task, lookup, |finder| finder.fetch(&finder.home.url, Zone::Public, Content::Page))?;
    let body = fetched.body.take().unwrap_or_default();
    if feed::is_challenge(&body) {
        return Err(attempt.error(Fault::Challenge).into());
    }
    Ok(Arc::new(FetchedPage { typed, at: now, home: finder.home, attempt, fetched, body }))
}

pub fn preview(task: &Task, slot: &PageSlot, lookup: Lookup, selectors: Option<Selectors>) -> Reply {
    let fetched = fetch(task, slot, lookup)?;
    *slot.lock() = Some(fetched.clone());
    let page = fetched.parse()?;
    let lists = page.lists();
    let selectors = selectors.or_else(|| Some(lists.first()?.selectors.clone()));
    let describe = |feed: ParsedFeed| Preview {
        url: fetched.attempt.url.to_string(),
        title: feed.title.unwrap_or_default(),
        entries: feed.items.len(),
        sources: feed
            .items
            .iter()
            .map(|item| (item.published, item.url.clone().unwrap_or_default()))
            .take(TITLES_PREVIEWED)
            .collect(),
        latest: feed.items.into_iter().filter_map(|item| item.title).take(TITLES_PREVIEWED).collect(),
    };
    let result = selectors.as_ref().map_or(Err(ExtractError::NoList), |selectors| page.read(selectors));
    let result = result.map(describe).map_err(Error::Extract);
    Ok(Outcome::PagePreview(PagePreview { lists, selectors: selectors.unwrap_or_default(), result }))
}

/// Another list of a followed page is a first fetch too, so none of it is news.
pub fn follow(
    task: &Task,
    slot: &PageSlot,
    lookup: Lookup,
    selectors: Option<Selectors>,
    folder: Vec<String>,
) -> Reply {
    let fetched = fetch(task, slot, lookup)?;
    *slot.lock() = None;
    let page = fetched.parse()?;
    let selectors = page.choose(selectors)?;
    let list = page.read(&selectors)?;
    let check_of = |attempt: &Attempt| attempt.parsed(&task.context, &fetched.fetched, list, hash_of(&fetched.body));
    let url = fetched.attempt.url.to_string();
    let followed = task.context.read(|reader| reader.followed_at(&url))?;
    let Some(feed) = followed else {
        let mut check = check_of(&fetched.attempt)?;
        let certificate = fetched.home.certificate.clone();
        check.subscribe = Some(NewFeed { url, certificate, page: Some(selectors), ..NewFeed::default() });
        return subscribe::store(task, check, &fetched.home, folder, Vec::new());
    };
    if !feed.is_fetched() {
        return Err(Error::NotFetchedHere);
    }
    let now = task.context.now();
    let options = FeedOptions { page: Some(selectors), ..feed.options.clone() };
    let state = FetchState {
        requests: feed.state.requests,
        not_modified: feed.state.not_modified,
        bytes_saved: feed.state.bytes_saved,
        ..FetchState::default()
    };
    let attempt = Attempt { feed: Feed { options: options.clone(), state, ..feed.clone() }, ..fetched.attempt.clone() };
    // What was typed may differ from its address by the scheme.
    let check = Check { moved: None, ..check_of(&attempt)? };
    task.write(|writer| {
        let report = writer.apply(&Edit::ConfigureFeed(feed.id, options), now)?;
        writer.save_checks(&[&check], now).map(|_| Outcome::Following(feed.id, report))
    })
}
