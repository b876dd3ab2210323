//! The service that fetches, unasked, the full texts, images and saved pages that are waiting in the library.

use super::article_fetcher::ArticleFetcher;
use super::context::Context;
use super::reply::Task;
use super::service::{Mailbox, Service};
use super::{images, saved};
use crate::http::Priority;
use crate::model::{EntryId, MINUTE, Report, Result, Seconds, Summary, Time};
use crate::store::Prefetch;
use crate::tasks::in_parallel;
use crate::tasks::{Cancel, catch_panic};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

const AT_A_TIME: u32 = 50;
const LOOK_EVERY: Seconds = 10 * MINUTE;

pub enum Message {
    LibraryChanged,
    BatchEnded,
    BatchFailed,
}

pub struct Prefetches {
    context: Arc<Context>,
    mailbox: Mailbox<Message>,
    images: Mailbox<images::Message>,
    running: Option<Cancel>,
    look_at: Time,
}

impl Service for Prefetches {
    type Message = Message;

    fn handle(&mut self, message: Message) {
        match message {
            Message::LibraryChanged => self.look_at = Time::default(),
            Message::BatchEnded => {
                self.running = None;
                self.look_at = Time::default();
            }
            Message::BatchFailed => {
                self.running = None;
                self.look_at = self.context.now() + LOOK_EVERY;
            }
        }
    }

    fn work(&mut self) -> Option<Duration> {
        if !self.context.may_fetch_unasked() || self.running.is_some() {
            return None;
        }
        let now = self.context.now();
        if now >= self.look_at {
            self.look_at = now + LOOK_EVERY;
            self.start_batch(now);
        }
        Some(self.context.rest_until(self.look_at))
    }

    fn stop(&mut self) {
        self.running.iter().for_each(Cancel::cancel);
    }
}

impl Prefetches {
    pub fn new(context: &Arc<Context>, mailbox: &Mailbox<Message>, images: &Mailbox<images::Message>) -> Self {
        let listener = mailbox.clone();
        if context.options.role.works_in_background() {
            context.on_change(move |changes| {
                if !changes.entries.is_empty() || changes.settings {
                    listener.send(Message::LibraryChanged);
                }
            });
        }
        Self {
            context: context.clone(),
            mailbox: mailbox.clone(),
            images: images.clone(),
            running: None,
            look_at: Time::default(),
        }
    }

    fn start_batch(&mut self, now: Time) {
        let batch = self.context.read(|reader| reader.due_prefetches(AT_A_TIME, now)).unwrap_or_default();
        if batch.is_empty() {
            return;
        }
        let context = self.context.clone();
        let mailbox = self.mailbox.clone();
        let images = self.images.clone();
        let cancel = self.running.insert(Cancel::default()).clone();
        self.context.tasks.run(move || {
            let fetched = fetch_batch(&context, &images, &cancel, &batch);
            mailbox.send(if fetched.is_ok() { Message::BatchEnded } else { Message::BatchFailed });
        });
    }
}

/// For an engine that does not do it unasked. One that does is left to it.
pub fn all_due(task: &Task, images: &Mailbox<images::Message>) -> Result<Report> {
    let context = &task.context;
    let now = context.now();
    while !context.options.role.works_in_background() && !context.settings().offline {
        task.check_cancel()?;
        let batch = context.read(|reader| reader.due_prefetches(AT_A_TIME, now))?;
        if batch.is_empty() {
            break;
        }
        fetch_batch(context, images, &task.cancel, &batch)?;
    }
    Ok(Report::default())
}

fn fetch_batch(
    context: &Arc<Context>,
    images: &Mailbox<images::Message>,
    cancel: &Cancel,
    batch: &[(EntryId, Prefetch)],
) -> Result<()> {
    let fetcher = ArticleFetcher::new(context, images, cancel, Priority::Background, u64::MAX);
    let failure = OnceLock::new();
    in_parallel(batch, cancel, |&(id, kind)| {
        let fetch = || match kind {
            Prefetch::FullText => fetcher.full_text(&fetcher.article(id)?),
            Prefetch::Images => fetcher.images(&fetcher.article(id)?),
            Prefetch::Extras => super::extras::fetch(context, cancel, id, Priority::Background),
            Prefetch::TypedPage | Prefetch::LinkedPage => saved::complete(context, images, cancel, id, kind),
        };
        if let Err(error) = prefetch(context, id, kind, fetch) {
            failure.get_or_init(|| error);
        }
    });
    failure.into_inner().map_or(Ok(()), Err)?;
    context.tell(|| Summary::Prefetched(batch.len()).into());
    Ok(())
}

/// The error is a failure to record how it went.
fn prefetch(context: &Context, id: EntryId, kind: Prefetch, fetch: impl FnOnce() -> Result<()>) -> Result<()> {
    // A page that makes us panic counts as done, or it would do so again at every start.
    let is_worth_retrying = catch_panic(fetch).is_some_and(|result| result.is_err_and(|error| error.is_temporary()));
    context.write(|writer| {
        if is_worth_retrying {
            writer.postpone_prefetch(id, kind, context.now())
        } else {
            writer.finish_prefetch(id, kind)
        }
    })
}
