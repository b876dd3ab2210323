//! Saving a page for later.

mod file;
mod web;

use super::article_fetcher::ArticleFetcher;
use super::command::{Outcome, PageSource, Reply};
use super::context::Context;
use super::images;
use super::reply::Task;
use super::service::Mailbox;
use crate::article::{self, privacy};
use crate::http::{Priority, Request};
use crate::model::{
    Body, Edit, EntryId, Error, ExtractError, Incoming, Note, Report, Result, Summary, Time, Undo, Zone,
};
use crate::page::Extracted;
use crate::store::{Article, Prefetch, Reader, Writer};
use crate::tasks::Cancel;

/// With less text, a page may have been a notice that stood in for its article.
const SHORTEST_SURE_TEXT: usize = 500;
/// Two pages that give one address are the same if they begin alike for so many characters.
const COMPARED_CHARACTERS: usize = 200;

type Images = Mailbox<images::Message>;

enum Stored {
    Now(EntryId, Undo),
    Before(Box<Article>),
}

/// Without `images` it makes no request.
pub fn save(task: &Task, images: Option<&Images>, source: PageSource) -> Reply {
    let context = &task.context;
    let (requests, later) = match source {
        PageSource::File(path) => return store(task, images, file::read(&path)?, Zone::Public),
        PageSource::Typed(address) => (web::typed(&address, Priority::Urgent)?, Prefetch::TypedPage),
        PageSource::Linked(address, feed) => (web::linked(context, &address, feed)?, Prefetch::LinkedPage),
    };
    let address = requests.first().map(|request| web::plain_address(&request.url)).ok_or(Error::NoWebPage)?;
    let known = context.read(|reader| saved_at(reader, Some(&address)))?;
    let is_offline = images.is_none() || context.settings().offline;
    let as_it_is = known.as_ref().filter(|known| !known.best_body().html.is_empty());
    let fetched = match as_it_is {
        Some(known) if is_offline || text_of(known.best_body()).len() >= SHORTEST_SURE_TEXT => {
            return Ok(saved_already(known));
        }
        _ if is_offline => return store_for_later(task, address, later),
        _ => web::fetch(context, &task.cancel, requests),
    };
    match (fetched, as_it_is) {
        (Ok((page, zone)), _) => store(task, images, page, zone),
        (Err(_), Some(known)) => Ok(saved_already(known)),
        (Err(error), None) if error.is_temporary() && !error.is_cancelled() => store_for_later(task, address, later),
        (Err(error), None) => Err(error),
    }
}

fn saved_at(reader: &Reader, address: Option<&str>) -> Result<Option<Article>> {
    let id = address.map(|address| reader.saved_page(address)).transpose()?.flatten();
    Ok(id.map(|id| reader.article(id)).transpose()?.flatten())
}

fn saved_already(known: &Article) -> Outcome {
    Outcome::Saved(known.entry.id, Summary::PageKnown(known.entry.headline()).into())
}

fn text_of(body: &Body) -> String {
    article::digest(&body.html).text
}

/// The saved page that has the address which `page` gives for itself. If that is another page, `page` loses that address.
fn twin_of(reader: &Reader, page: &mut Incoming) -> Result<Option<Article>> {
    let Some(known) = saved_at(reader, page.url.as_deref())? else { return Ok(None) };
    let opening = |body: &Body| text_of(body).chars().take(COMPARED_CHARACTERS).collect::<String>();
    if known.body.html.is_empty() || opening(&known.body) == opening(&page.body) {
        return Ok(Some(known));
    }
    page.url.clone_from(&page.guid);
    Ok(None)
}

fn store(task: &Task, images: Option<&Images>, page: Extracted, zone: Zone) -> Reply {
    let now = task.context.now();
    let Extracted { mut article, is_found, warnings } = page;
    let title = article.title.clone().unwrap_or_default();
    let length = text_of(&article.body).len();
    let is_enough = |known: &Article| {
        let known_length = text_of(&known.body).len();
        !known.body.html.is_empty() && (known_length >= length.min(SHORTEST_SURE_TEXT) || !is_found)
    };
    let stored = task.write(|writer| {
        writer.saved_feed(now)?;
        let known = match saved_at(writer, article.guid.as_deref())? {
            None => twin_of(writer, &mut article)?,
            known => known,
        };
        match known {
            Some(known) if is_enough(&known) => Ok(Stored::Before(Box::new(known))),
            known => {
                let replaced = known.map(|known| known.entry.id);
                writer
                    .save_page(replaced, article, Some(Prefetch::Images), now)
                    .map(|id| Stored::Now(id, undo_of(replaced, id)))
            }
        }
    })?;
    let (id, undo) = match stored {
        Stored::Now(id, undo) => (id, undo),
        Stored::Before(known) => return Ok(saved_already(&known)),
    };
    let keep = |images| {
        let fetcher = ArticleFetcher::new(&task.context, images, &task.cancel, Priority::Asked, u64::MAX);
        keep_images(&task.context, &fetcher.reaching(zone), id).err()
    };
    let errors = [(!is_found).then_some(ExtractError::NoArticle.into()), images.and_then(keep)];
    let notes = errors.into_iter().flatten().map(Note::Error).chain(warnings.into_iter().map(Note::Warning));
    Ok(Outcome::Saved(id, Report { undo, ..Report::from(Summary::PageSaved(title)).with_notes(notes) }))
}

/// A page that was there before stays.
fn undo_of(replaced: Option<EntryId>, id: EntryId) -> Undo {
    if replaced.is_some() { Undo::default() } else { Report::default().undone_by(Edit::Forget(vec![id])).undo }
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
    let now = task.context.now();
    task.write(|writer| {
        writer.saved_feed(now)?;
        let replaced = writer.saved_page(&address)?;
        let id = writer.save_page(replaced, page, Some(later), now)?;
        Ok(Outcome::Saved(id, Report { undo: undo_of(replaced, id), ..Summary::PageWaiting(title).into() }))
    })
}

/// Fetches a page that has waited. A lasting failure is recorded with it.
pub fn complete(context: &Context, images: &Images, cancel: &Cancel, id: EntryId, kind: Prefetch) -> Result<()> {
    let fetcher = ArticleFetcher::new(context, images, cancel, Priority::Background, u64::MAX);
    let address = fetcher.article(id)?.entry.url.ok_or(Error::NoWebPage)?;
    let requests: Vec<Request> = match kind {
        Prefetch::TypedPage => web::typed(&address, Priority::Background)?,
        _ => vec![context.request_for(&address, None, Priority::Background)?],
    };
    match web::fetch(context, cancel, requests) {
        Ok((page, zone)) => {
            let is_stored = context.write(|writer| fill_in(writer, id, page.article, context.now()))?;
            if is_stored { keep_images(context, &fetcher.reaching(zone), id) } else { Ok(()) }
        }
        Err(error) if error.is_temporary() => Err(error),
        Err(error) => {
            log::warn!("saved page {id}: {error:?}");
            context.write(|writer| writer.save_full_text(id, Err(&error)))
        }
    }
}

/// Says whether it was kept: a page that has been saved meanwhile is not wanted twice, unless the user has marked it.
fn fill_in(writer: &Writer, id: EntryId, mut page: Incoming, now: Time) -> Result<bool> {
    let waiting = writer.article(id)?.ok_or(Error::NoSuchEntry(id))?;
    let is_marked = waiting.entry.starred || !waiting.entry.tags.is_empty() || waiting.note().is_some();
    let twin = twin_of(writer, &mut page)?.filter(|twin| twin.entry.id != id && !twin.body.html.is_empty());
    match twin.filter(|_| !is_marked) {
        Some(_) => writer.apply(&Edit::Forget(vec![id]), now).map(|_| false),
        None => writer.save_page(Some(id), page, Some(Prefetch::Images), now).map(|_| true),
    }
}
