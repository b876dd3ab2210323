//! Saving a page for later.

mod file;
mod web;

use super::command::{Outcome, PageSource, Reply};
use super::context::Context;
use super::images;
use super::offline::ArticleFetcher;
use super::reply::Task;
use super::service::Mailbox;
use crate::article::privacy;
use crate::http::{Priority, Request};
use crate::model::{Edit, EntryId, Error, ExtractError, Incoming, Note, Report, Result, Summary, Zone};
use crate::page::Extracted;
use crate::store::Prefetch;
use crate::tasks::Cancel;

pub fn save(task: &Task, images: &Mailbox<images::Message>, source: PageSource) -> Reply {
    let context = &task.context;
    let (requests, later) = match source {
        PageSource::File(path) => return store(task, images, file::read(&path)?, Zone::Public),
        PageSource::Typed(address) => (web::typed(&address, Priority::Urgent)?, Prefetch::TypedPage),
        PageSource::Linked(address, feed) => (web::linked(context, &address, feed)?, Prefetch::LinkedPage),
    };
    let address = requests.first().map(|request| web::plain_address(&request.url)).ok_or(Error::NoWebPage)?;
    let known = context.read(|reader| reader.saved_page(&address)?.map(|id| reader.article(id)).transpose())?.flatten();
    if let Some(known) = known.filter(|known| !known.best_body().html.is_empty()) {
        return Ok(Outcome::Saved(known.entry.id, Summary::PageKnown(known.entry.headline()).into()));
    }
    match web::fetch(context, &task.cancel, requests) {
        Ok((page, zone)) => store(task, images, page, zone),
        Err(error) if (error.is_temporary() || context.settings().offline) && !error.is_cancelled() => {
            store_for_later(task, address, later)
        }
        Err(error) => Err(error),
    }
}

fn store(task: &Task, images: &Mailbox<images::Message>, page: Extracted, zone: Zone) -> Reply {
    let now = task.context.now();
    let Extracted { article, is_found } = page;
    let title = article.title.clone().unwrap_or_default();
    let (id, is_new) = task.write(|writer| {
        let mut addresses = article.guid.iter().chain(&article.url);
        let known = addresses.find_map(|address| writer.saved_page(address).transpose()).transpose()?;
        let has_text =
            known.map(|id| writer.article(id)).transpose()?.flatten().is_some_and(|old| !old.body.html.is_empty());
        match known.filter(|_| has_text) {
            Some(id) => Ok((id, false)),
            None => Ok((writer.save_page(known, article, Some(Prefetch::Images), now)?, true)),
        }
    })?;
    if !is_new {
        return Ok(Outcome::Saved(id, Summary::PageKnown(title).into()));
    }
    let fetcher = ArticleFetcher::new(&task.context, images, &task.cancel, Priority::Asked, u64::MAX).reaching(zone);
    let notes = [(!is_found).then_some(ExtractError::NoArticle.into()), keep_images(&task.context, &fetcher, id).err()];
    let report = Report::from(Summary::PageSaved(title)).with_notes(notes.into_iter().flatten().map(Note::Error));
    Ok(Outcome::Saved(id, report.undone_by(Edit::Forget(vec![id]))))
}

/// What cannot be had now stays queued.
fn keep_images(context: &Context, fetcher: &ArticleFetcher, id: EntryId) -> Result<()> {
    match fetcher.images(&fetcher.article(id)?) {
        Err(error) if error.is_temporary() || context.settings().offline => Ok(()),
        result => context.write(|writer| writer.finish_prefetch(id, Prefetch::Images)).and(result),
    }
}

fn store_for_later(task: &Task, address: String, later: Prefetch) -> Reply {
    let title = privacy::safe_title(&address);
    let page = Incoming {
        guid: Some(address.clone()),
        title: Some(title.clone()),
        url: Some(address.clone()),
        ..Incoming::default()
    };
    let id =
        task.write(|writer| writer.save_page(writer.saved_page(&address)?, page, Some(later), task.context.now()))?;
    Ok(Outcome::Saved(id, Report::from(Summary::PageWaiting(title)).undone_by(Edit::Forget(vec![id]))))
}

/// Fetches a page that has waited. A lasting failure is recorded with it.
pub fn complete(
    context: &Context,
    images: &Mailbox<images::Message>,
    cancel: &Cancel,
    id: EntryId,
    kind: Prefetch,
) -> Result<()> {
    let fetcher = ArticleFetcher::new(context, images, cancel, Priority::Background, u64::MAX);
    let address = fetcher.article(id)?.entry.url.ok_or(Error::NoWebPage)?;
    let requests: Vec<Request> = match kind {
        Prefetch::TypedPage => web::typed(&address, Priority::Background)?,
        _ => vec![context.request_for(&address, None, Priority::Background)?],
    };
    match web::fetch(context, cancel, requests) {
        Ok((page, zone)) => {
            context.write(|writer| {
                writer.entry(id)?.ok_or(Error::NoSuchEntry(id))?;
                writer.save_page(Some(id), page.article, Some(Prefetch::Images), context.now())
            })?;
            keep_images(context, &fetcher.reaching(zone), id)
        }
        Err(error) if error.is_temporary() => Err(error),
        Err(error) => context.write(|writer| writer.save_full_text(id, Err(&error))),
    }
}
