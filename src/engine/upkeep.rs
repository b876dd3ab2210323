//! The service that looks after the library: backups, retention, the Trash and the image cache.

use super::context::Context;
use super::images;
use super::reply::Replier;
use super::service::{Mailbox, Service};
use crate::model::{Edit, EntryId, Error, HOUR, MINUTE, Note, Report, Result, Seconds, Summary, Time};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

const EVERY: Seconds = 6 * HOUR;

pub enum Message {
    BackUp(PathBuf, Replier),
    RoundEnded,
}

pub struct Upkeep {
    context: Arc<Context>,
    mailbox: Mailbox<Message>,
    next_round: Time,
    is_running: bool,
}

impl Service for Upkeep {
    type Message = Message;

    fn handle(&mut self, message: Message) {
        match message {
            Message::BackUp(file, replier) => replier.run_task(move |task| {
                let damaged = task.context.read(|reader| reader.back_up(&file))?;
                Ok(Report::from(Summary::BackedUp(file)).with_notes(note_damage(&task.context, &damaged)?))
            }),
            Message::RoundEnded => self.is_running = false,
        }
    }

    fn work(&mut self) -> Option<Duration> {
        if !self.context.options.role.works_in_background() {
            return None;
        }
        let now = self.context.now();
        // The clock may have been set back.
        self.next_round = self.next_round.min(now + EVERY);
        if now >= self.next_round && !self.is_running {
            self.next_round = now + EVERY;
            self.is_running = true;
            let context = self.context.clone();
            let mailbox = self.mailbox.clone();
            // As a task, so that quitting need not wait for a backup.
            self.context.tasks.run(move || {
                round(&context).unwrap_or_else(|error| context.report_problem(error));
                mailbox.send(Message::RoundEnded);
            });
        }
        Some(self.context.rest_until(self.next_round))
    }
}

impl Upkeep {
    pub fn new(context: &Arc<Context>, mailbox: &Mailbox<Message>) -> Self {
        // Not while the window is starting.
        Self {
            context: context.clone(),
            mailbox: mailbox.clone(),
            next_round: context.now() + MINUTE,
            is_running: false,
        }
    }
}

/// The backup comes first, so that what is removed can still be had.
fn round(context: &Context) -> Result<()> {
    let now = context.now();

    let damaged = context.read(|reader| reader.back_up_daily(&context.library, now))?;
    if !note_damage(context, &damaged)?.is_empty() {
        context.report_problem(Error::DamagedBody);
    }
    if context.write(|writer| writer.is_clock_believed(now))? {
        remove_expired(context, now)?;
    }
    images::trim_cache(context);
    Ok(())
}

fn remove_expired(context: &Context, now: Time) -> Result<()> {
    let general = context.settings().retention_days;
    let expired = context.read(|reader| reader.expired(|feed| feed.options.retention_days.or(general), now))?;
    if !expired.is_empty() {
        context.write(|writer| writer.apply(&Edit::RemoveExpired(expired), now))?;
    }
    let trash = context.read(|reader| reader.expired_trash(now))?;
    if !trash.is_empty() {
        context.write(|writer| writer.apply(&Edit::Purge(trash), now))?;
    }
    Ok(())
}

/// Names the damaged articles, and has the next checks of their feeds fetch them again.
fn note_damage(context: &Context, damaged: &[EntryId]) -> Result<Vec<Note>> {
    if damaged.is_empty() {
        return Ok(Vec::new());
    }
    context.write(|writer| {
        writer.request_again(damaged)?;
        let entries = damaged.iter().filter_map(|&id| writer.entry(id).transpose());
        entries.map(|entry| Ok(Note::DamagedArticle(entry?.headline()))).collect()
    })
}
