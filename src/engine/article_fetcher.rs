//! Fetches what belongs to a stored article: its full text and its images.

use super::context::Context;
use super::images;
use super::reply::Task;
use super::requests;
use super::service::Mailbox;
use crate::article;
use crate::http::{Content, Priority, Request};
use crate::model::{Body, EntryId, Error, ExtractError, FeedId, ImageError, Report, Result, Zone};
use crate::store::Article;
use crate::tasks::Cancel;
use std::sync::atomic::{AtomicU64, Ordering};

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
    pub fn spend(&self, bytes: u64) -> Result<()> {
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
}

pub fn full_text_now(task: &Task, images: &Mailbox<images::Message>, id: EntryId) -> Result<Report> {
    let fetcher = ArticleFetcher::new(&task.context, images, &task.cancel, Priority::Urgent, u64::MAX);
    fetcher.full_text(&fetcher.article(id)?).map(|()| Report::default())
}
