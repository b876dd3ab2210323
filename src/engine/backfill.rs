//! Loads a feed's older posts, a document at a time.

use super::check::Attempt;
use super::command::{Outcome, Reply};
use super::reply::Task;
use crate::feed::ParsedFeed;
use crate::http::{Content, Priority, Request};
use crate::model::{Error, Fault, Feed, FeedId, Job, Note, Origin, Report, Result, Summary, Validators};
use crate::store::Delivery;
use std::collections::HashSet;
use url::Url;

const MOST_PAGES: usize = 2000;

pub fn load(task: &Task, id: FeedId) -> Reply {
    let feed = task.context.read(|reader| reader.existing_feed(id))?;
    if !feed.is_fetched() {
        return Err(Error::NotFetchedHere);
    }
    let mut walk = Walk { task, feed: &feed, seen: HashSet::new(), stored: 0 };
    let failure = match walk.run() {
        Err(error) if error.is_cancelled() && task.context.is_closing() => return Err(error),
        Err(error) if error.is_cancelled() => None,
        Err(error) if walk.stored == 0 => return Err(error),
        result => result.err(),
    };
    let report = Report::from(Summary::Backfilled { title: feed.title.clone(), count: walk.stored });
    Ok(Outcome::judged(report.with_notes(failure.map(Note::Error))))
}

struct Walk<'a> {
    task: &'a Task,
    feed: &'a Feed,
    /// The guid, link and title of each post of this walk.
    seen: HashSet<[Option<String>; 3]>,
    stored: usize,
}

impl Walk<'_> {
    /// The feed's own document is left to a refresh, since its posts may be news.
    fn run(&mut self) -> Result<()> {
        let (address, first) = self.fetch(&self.feed.url, 0)?;
        self.remember_posts(&first);
        let is_numbered = first.older.is_none() && (first.is_wordpress || looks_like_wordpress(&address));
        if first.older.is_none() && !is_numbered {
            return Err(Error::NoOlderPosts);
        }
        let mut older = first.older;
        let mut asked = HashSet::from([address.clone()]);
        for number in 2..=MOST_PAGES {
            let next = if is_numbered { Some(numbered(&address, number)) } else { older.take() };
            let Some(next) = next.filter(|next| asked.insert(next.clone())) else { break };
            let page = match self.fetch(next.as_str(), number - 1) {
                Err(error) if is_numbered && matches!(error.fault(), Some(Fault::Status(404 | 410))) => break,
                result => result?.1,
            };
            let unseen = self.remember_posts(&page);
            // A server that ignores the number sends the same posts again.
            if unseen == 0 && (is_numbered || page.items.is_empty()) {
                break;
            }
            older.clone_from(&page.older);
            self.store(page)?;
        }
        Ok(())
    }

    fn fetch(&self, address: &str, pages_done: usize) -> Result<(Url, ParsedFeed)> {
        let Self { task, feed, .. } = *self;
        task.progress(Job::Backfilling { posts: self.stored }, pages_done as u64, 0);
        let request = task.context.request_for(address, Some(feed), Priority::Asked)?;
        let url = request.url.clone();
        let (fetched, trace) =
            task.context.fetch_and_wait(Request { cancel: task.cancel.clone(), ..request }, Content::Feed);
        let fetched = fetched?;
        let attempt = Attempt { feed: feed.clone(), url, sent: Validators::default(), trace };
        let parsed = attempt.parse(fetched.body.as_deref().unwrap_or_default(), &fetched)?;
        Ok((attempt.final_url().clone(), parsed))
    }

    /// Returns how many had not been seen.
    fn remember_posts(&mut self, page: &ParsedFeed) -> usize {
        let before = self.seen.len();
        self.seen.extend(page.items.iter().map(|item| [&item.guid, &item.url, &item.title].map(Clone::clone)));
        self.seen.len() - before
    }

    fn store(&mut self, page: ParsedFeed) -> Result<()> {
        let context = &self.task.context;
        let (feed, now) = (self.feed.id, context.now());
        let site = page.site_url.as_deref();
        let articles = context.read(|reader| reader.prepare(feed, page.items, Origin::Backfill, site, now))?;
        let ingested = self.task.write(|writer| {
            if writer.existing_feed(feed)?.removed {
                return Err(Error::Cancelled);
            }
            writer.ingest_all(&[Delivery { feed, articles: &articles }], now)
        })?;
        self.stored += ingested.iter().map(|each| each.new.len()).sum::<usize>();
        Ok(())
    }
}

/// Many sites hide what made them.
fn looks_like_wordpress(address: &Url) -> bool {
    ["/feed/", "/feed/atom/", "/feed/rss2/"].iter().any(|end| address.path().ends_with(end))
        || address.query_pairs().any(|(name, _)| name == "feed")
}

fn numbered(address: &Url, number: usize) -> Url {
    let mut url = address.clone();
    url.query_pairs_mut().append_pair("paged", &number.to_string());
    url
}
