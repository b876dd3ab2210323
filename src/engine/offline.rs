//! Prepares a view's unread articles for reading without a network.

use super::article_fetcher::ArticleFetcher;
use super::command::Preparation;
use super::context::Context;
use super::images;
use super::reply::Task;
use super::service::Mailbox;
use crate::article;
use crate::http::Priority;
use crate::model::{Enclosure, EntryId, Error, Job, Note, QueuedBy, Report, Result, Summary};
use crate::tasks::in_parallel;
use parking_lot::Mutex;

/// Text shorter than this is taken for a teaser.
const TEASER_BYTES: usize = 1500;
/// What an episode that does not give its size is reckoned at.
const USUAL_EPISODE_BYTES: u64 = 60_000_000;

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
        let text = text_and_images(&fetcher, id);
        let episodes = if preparation.with_episodes { queue_episodes(&task.context, &fetcher, id) } else { Ok(0) };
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

fn text_and_images(fetcher: &ArticleFetcher, id: EntryId) -> Result<()> {
    let article = fetcher.article(id)?;
    let entry = &article.entry;
    let is_teaser = entry.enclosures.iter().all(Enclosure::is_image)
        && entry.url.is_some()
        && article::digest(&article.body.html).text.len() < TEASER_BYTES;
    let text = if is_teaser && article.full_text.is_none() {
        fetcher.spend(0).and_then(|()| fetcher.full_text(&article))
    } else {
        Ok(())
    };
    let pictures = fetcher.images(&fetcher.article(id)?);
    text.and(pictures)
}

/// Returns how many it queued.
fn queue_episodes(context: &Context, fetcher: &ArticleFetcher, id: EntryId) -> Result<usize> {
    let files = fetcher.article(id)?.entry.enclosures;
    let sizes = files.iter().filter(|file| !file.is_image()).map(|file| file.length.unwrap_or(USUAL_EPISODE_BYTES));
    let Some(bytes) = sizes.reduce(u64::saturating_add) else { return Ok(0) };
    fetcher.spend(bytes)?;
    Ok(context.write(|writer| writer.queue_enclosures(id, QueuedBy::User))?.len())
}
