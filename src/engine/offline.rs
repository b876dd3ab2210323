//! Fetches what an article needs to read whole without a network: its full text, images and episodes.

use super::command::Preparation;
use super::context::Context;
use super::images;
use super::reply::Task;
use super::requests;
use super::service::Mailbox;
use crate::article;
use crate::http::{Content, Priority, Request};
use crate::model::{
    Body, Enclosure, EntryId, Error, ExtractError, FeedId, ImageError, Job, Note, QueuedBy, Report, Result, Summary,
    Zone,
};
use crate::store::Article;
use crate::tasks::Cancel;
use parking_lot::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

/// Text shorter than this is taken for a teaser.
const TEASER_BYTES: usize = 1500;
const ARTICLES_AT_ONCE: usize = 6;
/// What an episode that does not give its size is reckoned at.
const USUAL_EPISODE_BYTES: u64 = 60_000_000;

pub struct ArticleFetcher<'a> {
    context: &'a Context,
    images: &'a Mailbox<images::Message>,
    cancel: &'a Cancel,
    priority: Priority,
    /// Bytes that may still be spent.
    budget: AtomicU64,
    /// The zone that images may reach, where it is not that of their feed.
    reach: Option<Zone>,
}

impl<'a> ArticleFetcher<'a> {
    pub fn new(
        context: &'a Context,
        images: &'a Mailbox<images::Message>,
        cancel: &'a Cancel,
        priority: Priority,
        budget: u64,
    ) -> Self {
        Self { context, images, cancel, priority, budget: AtomicU64::new(budget), reach: None }
    }

    pub fn reaching(self, zone: Zone) -> Self {
        Self { reach: Some(zone), ..self }
    }

    /// What does not fit uses the budget up, so that nothing more is fetched only to be thrown away.
    fn spend(&self, bytes: u64) -> Result<()> {
        let before = self.budget.update(Ordering::SeqCst, Ordering::SeqCst, |left| left.saturating_sub(bytes));
        if before > bytes { Ok(()) } else { Err(Error::BudgetUsedUp) }
    }

    pub fn article(&self, id: EntryId) -> Result<Article> {
        self.context.read(|reader| reader.article(id))?.ok_or(Error::NoSuchEntry(id))
    }

    /// Stores the page's text, or why there is none.
    pub fn full_text(&self, article: &Article) -> Result<()> {
        let text = self.extract(article);
        match &text {
            Err(error) if error.is_temporary() => return text.map(drop),
            Ok(body) => self.spend(body.html.len() as u64)?,
            Err(_) => {}
        }
        self.context.write(|writer| writer.save_full_text(article.entry.id, text.as_ref()))?;
        text.map(drop)
    }

    fn extract(&self, article: &Article) -> Result<Body> {
        let url = article.entry.url.as_deref().ok_or(Error::NoWebPage)?;
        let feed = self.context.read(|reader| reader.feed(article.entry.feed))?;
        let request =
            Request { cancel: self.cancel.clone(), ..self.context.request_for(url, feed.as_ref(), self.priority)? };
        let (page, _) = requests::article_at(self.context, request)?;
        let length = |body: &Body| article::digest(&body.html).text.len();
        if !page.is_found {
            Err(ExtractError::NoArticle.into())
        } else if length(&page.article.body) < length(&article.body) {
            Err(ExtractError::ShorterThanFeed.into())
        } else {
            Ok(page.article.body)
        }
    }

    /// Fetches the images of both texts and keeps them from eviction. One that is gone does not stop the rest.
    pub fn images(&self, article: &Article) -> Result<()> {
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
        let names: Vec<String> = urls.iter().map(|url| images::name_of(url)).collect();
        self.context.write(|writer| writer.keep_images(article.entry.id, &names))?;
        let errors = urls.into_iter().filter_map(|url| self.image(url, article.entry.feed).err());
        errors
            .filter(|error| *error != Error::Image(ImageError::SwitchedOff))
            .max_by_key(Error::is_temporary)
            .map_or(Ok(()), Err)
    }

    /// An image's bytes, from the cache or else by a request.
    pub fn image(&self, url: &str, feed: FeedId) -> Result<Vec<u8>> {
        if let Some(bytes) = images::at_hand(self.context, url).filter(|bytes| !bytes.is_empty()) {
            return Ok(bytes);
        }
        let request = images::request(self.context, url, feed, self.priority)?;
        let request = Request { cancel: self.cancel.clone(), reach: self.reach.unwrap_or(request.reach), ..request };
        self.spend(0)?;
        let bytes = self.context.fetch_and_wait(request, Content::Image).0?.body.unwrap_or_default();
        self.spend(bytes.len() as u64)?;
        images::keep(self.context, self.images, url, &bytes).map(|()| bytes)
    }

    fn text_and_images(&self, id: EntryId) -> Result<()> {
        let article = self.article(id)?;
        let entry = &article.entry;
        let is_teaser = entry.enclosures.iter().all(Enclosure::is_image)
            && entry.url.is_some()
            && article::digest(&article.body.html).text.len() < TEASER_BYTES;
        let text = if is_teaser && article.full_text.is_none() {
            self.spend(0).and_then(|()| self.full_text(&article))
        } else {
            Ok(())
        };
        let pictures = self.images(&self.article(id)?);
        text.and(pictures)
    }

    /// Returns how many it queued.
    fn episodes(&self, id: EntryId) -> Result<usize> {
        let files = self.article(id)?.entry.enclosures;
        let sizes = files.iter().filter(|file| !file.is_image()).map(|file| file.length.unwrap_or(USUAL_EPISODE_BYTES));
        let Some(bytes) = sizes.reduce(u64::saturating_add) else { return Ok(0) };
        self.spend(bytes)?;
        Ok(self.context.write(|writer| writer.queue_enclosures(id, QueuedBy::User))?.len())
    }
}

pub fn full_text_now(task: &Task, images: &Mailbox<images::Message>, id: EntryId) -> Result<Report> {
    let fetcher = ArticleFetcher::new(&task.context, images, &task.cancel, Priority::Urgent, u64::MAX);
    fetcher.full_text(&fetcher.article(id)?).map(|()| Report::default())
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

#[derive(Default)]
struct Tally {
    done: u64,
    ready: usize,
    episodes: usize,
    errors: Vec<Error>,
}

pub fn prepare(task: &Task, images: &Mailbox<images::Message>, preparation: &Preparation) -> Result<Report> {
    let unread = task.context.read(|reader| reader.unread_among(&preparation.ids))?;
    let fetcher = ArticleFetcher::new(&task.context, images, &task.cancel, Priority::Asked, preparation.budget_bytes);
    let tally = Mutex::new(Tally::default());
    task.progress(Job::Preparing, 0, unread.len() as u64);
    in_parallel(&unread, &task.cancel, |&id| {
        let text = fetcher.text_and_images(id);
        let episodes = if preparation.with_episodes { fetcher.episodes(id) } else { Ok(0) };
        let mut tally = tally.lock();
        tally.done += 1;
        tally.episodes += episodes.as_ref().unwrap_or(&0);
        match text.and(episodes) {
            Ok(_) => tally.ready += 1,
            Err(error) if !tally.errors.contains(&error) && !error.is_cancelled() => tally.errors.push(error),
            Err(_) => {}
        }
        task.progress(Job::Preparing, tally.done, unread.len() as u64);
    });
    let Tally { ready, episodes, errors, .. } = tally.into_inner();
    Ok(Report::from(Summary::Prepared { ready, unread: unread.len(), episodes })
        .with_notes(errors.into_iter().map(Note::Error)))
}
