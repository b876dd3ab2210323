//! Fetches what an article needs to read whole without a network: its full text, images and episodes.

use super::context::{Context, request_for};
use super::reply::Task;
use super::{Change, images};
use crate::article::{self, extract};
use crate::feed::decode;
use crate::http::{self, Cancel, Limit, Priority, Request};
use crate::model::{Body, EntryId, human};
use crate::store::{self, Article, Report};
use parking_lot::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

/// Text shorter than this is taken for a teaser.
const TEASER_BYTES: usize = 1500;
const ARTICLES_AT_ONCE: usize = 6;
/// What an episode that does not give its size is reckoned at.
const USUAL_EPISODE_BYTES: u64 = 60_000_000;

pub struct Miss {
    why: String,
    /// Worth trying again later without being asked.
    pub passing: bool,
}

impl From<String> for Miss {
    fn from(why: String) -> Self {
        Self { why, passing: false }
    }
}

impl From<store::Error> for Miss {
    fn from(error: store::Error) -> Self {
        Self { why: error.into(), passing: true }
    }
}

impl From<http::Error> for Miss {
    fn from(error: http::Error) -> Self {
        Self { why: error.to_string(), passing: error.fault.may_pass() }
    }
}

pub struct Errand<'a> {
    context: &'a Context,
    cancel: &'a Cancel,
    priority: Priority,
    /// Bytes that may still be spent.
    budget: AtomicU64,
}

impl<'a> Errand<'a> {
    pub fn new(context: &'a Context, cancel: &'a Cancel, priority: Priority, budget: u64) -> Self {
        Self { context, cancel, priority, budget: AtomicU64::new(budget) }
    }

    /// What does not fit uses the budget up, so that nothing more is fetched only to be thrown away.
    fn spend(&self, bytes: u64) -> Result<(), Miss> {
        let before = self
            .budget
            .try_update(Ordering::SeqCst, Ordering::SeqCst, |left| Some(left.saturating_sub(bytes)))
            .unwrap_or(0);
        if before > bytes { Ok(()) } else { Err("The disk budget is used up.".to_owned().into()) }
    }

    pub fn article(&self, id: EntryId) -> Result<Article, Miss> {
        Ok(self.context.read(|store| store.article(id))?.ok_or("The article is gone.".to_owned())?)
    }

    /// Stores the page's text, or why there is none.
    pub fn full_text(&self, article: &Article) -> Result<(), Miss> {
        let (id, text) = (article.entry.id, self.extract(article));
        let stored = match &text {
            Err(miss) if miss.passing => return text.map(drop),
            Ok(body) => self.spend(body.html.len() as u64).map(|()| Ok(body.clone()))?,
            Err(miss) => Err(miss.why.clone()),
        };
        self.context.write_and_wait(Change::Entries, move |store| store.save_full_text(id, stored))?;
        text.map(drop)
    }

    fn extract(&self, article: &Article) -> Result<Body, Miss> {
        let url =
            article.entry.url.as_deref().ok_or("The article has no web page to take the full text from.".to_owned())?;
        let feed = self.context.read(|store| store.feed(article.entry.feed))?;
        let request = Request {
            accept: "text/html, */*;q=0.5",
            cancel: self.cancel.clone(),
            ..request_for(url, feed.as_ref(), self.priority)?
        };
        let start = request.url.clone();
        let (fetched, trace) = self.context.fetch_and_wait(request, Limit::DOCUMENT);
        let (fetched, base) = (fetched?, trace.final_url(&start).to_string());
        let page = decode::decode_page(fetched.body.as_deref().unwrap_or_default(), fetched.charset.as_deref());
        let html =
            extract::article_in(&page.text, &base).map_err(|why| format!("The site gave no full text: {why}."))?;
        Ok(Body { html, base: Some(base), image: article.body.image.clone() })
    }

    /// Fetches the images of both texts and keeps them from eviction. One that is gone does not stop the rest.
    pub fn images(&self, article: &Article) -> Result<(), Miss> {
        let documents: Vec<_> =
            [Some(&article.body), article.full_text.as_ref()].into_iter().flatten().map(article::parse).collect();
        let urls: Vec<&str> = documents
            .iter()
            .flat_map(|document| document.images())
            .map(|image| image.url.as_str())
            .filter(|url| article::links::is_web(url))
            .collect();
        if urls.is_empty() {
            return Ok(());
        }
        let (id, names) = (article.entry.id, urls.iter().map(|url| images::name_of(url)).collect::<Vec<_>>());
        self.context.write_and_wait(Change::Overview, move |store| store.keep_images(id, &names))?;
        let misses = urls.into_iter().filter_map(|url| self.image(url, article).err());
        misses.reduce(|worst, miss| if miss.passing { miss } else { worst }).map_or(Ok(()), Err)
    }

    fn image(&self, url: &str, article: &Article) -> Result<(), Miss> {
        if images::at_hand(self.context, url).is_some_and(|bytes| !bytes.is_empty()) {
            return Ok(());
        }
        let Some(request) = images::request(self.context, url, article.entry.feed, self.priority)? else {
            return Ok(());
        };
        self.spend(0)?;
        let bytes = self
            .context
            .fetch_and_wait(Request { cancel: self.cancel.clone(), ..request }, Limit::IMAGE)
            .0?
            .body
            .unwrap_or_default();
        self.spend(bytes.len() as u64)?;
        Ok(images::keep(self.context, url, &bytes)?)
    }

    /// Returns how many episodes it queued.
    fn prepare(&self, id: EntryId, episodes: bool) -> Result<usize, Miss> {
        let article = self.article(id)?;
        let files: Vec<_> = article.entry.enclosures.iter().filter(|file| !file.is_image()).collect();
        let is_teaser = files.is_empty()
            && article.entry.url.is_some()
            && article::digest(&article.body.html).text.len() < TEASER_BYTES;
        let text = if is_teaser && article.full_text.is_none() {
            self.spend(0).and_then(|()| self.full_text(&article))
        } else {
            Ok(())
        };
        let pictures = self.images(&self.article(id)?);
        let mut queued = 0;
        if episodes && !files.is_empty() {
            self.spend(
                files.iter().map(|file| file.length.unwrap_or(USUAL_EPISODE_BYTES)).fold(0, u64::saturating_add),
            )?;
            queued =
                self.context.write_and_wait(Change::Overview, move |store| store.queue_enclosures(id, false))?.len();
            self.context.post(|worker| worker.look_again(false));
        }
        text.and(pictures).map(|()| queued)
    }
}

pub fn full_text_now(task: &Task, id: EntryId) -> Result<Report, String> {
    let errand = Errand::new(&task.context, &task.cancel, Priority::Urgent, u64::MAX);
    errand
        .article(id)
        .and_then(|article| errand.full_text(&article))
        .map(|()| Report::default())
        .map_err(|miss| miss.why)
}

/// Calls `work` for each item, on a few threads, until cancelled.
pub fn in_parallel<T: Sync>(items: &[T], cancel: &Cancel, work: impl Fn(&T) + Sync) {
    let pending = Mutex::new(items.iter());
    let next = || pending.lock().next().filter(|_| !cancel.is_cancelled());
    std::thread::scope(|scope| {
        for _ in 0..ARTICLES_AT_ONCE.min(items.len()) {
            scope.spawn(|| std::iter::from_fn(next).for_each(&work));
        }
    });
}

pub fn prepare(task: &Task, ids: &[EntryId], budget_bytes: u64, episodes: bool) -> Result<Report, String> {
    let unread = task.context.read(|store| store.unread_among(ids))?;
    if unread.is_empty() {
        return Ok(Report::saying("Nothing here is unread, so there is nothing to prepare."));
    }
    let errand = Errand::new(&task.context, &task.cancel, Priority::Asked, budget_bytes);
    let tally = Mutex::new((0_u64, 0_u64, 0_usize, Vec::new()));
    task.progress("Preparing for offline", 0, unread.len() as u64, false);
    in_parallel(&unread, &task.cancel, |&id| {
        let result = errand.prepare(id, episodes);
        let (done, ready, queued, problems) = &mut *tally.lock();
        *done += 1;
        match result {
            Ok(files) => (*ready, *queued) = (*ready + 1, *queued + files),
            Err(miss) if !problems.contains(&miss.why) && !task.cancel.is_cancelled() => problems.push(miss.why),
            Err(_) => {}
        }
        task.progress(format!("Preparing for offline, {ready} ready"), *done, unread.len() as u64, false);
    });
    let (_, ready, queued, details) = tally.into_inner();
    let episodes =
        if queued > 0 { format!(" See Downloads for {}.", human::plural(queued, "episode")) } else { String::new() };
    Ok(Report {
        details,
        ..Report::saying(format!(
            "{ready} of {} ready for offline.{episodes}",
            human::plural(unread.len(), "unread article")
        ))
    })
}
