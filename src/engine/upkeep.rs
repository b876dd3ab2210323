//! The service that looks after the library: backups, retention, the Trash and the image cache.

use super::context::Context;
use super::images;

use super::service::{Mailbox, Service};
use crate::model::{Edit, EntryId, Error, HOUR, MINUTE, Note, Report, Result, Seconds, Summary, Time};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

const EVERY: Seconds = 6 * HOUR;

pub struct RoundEnded;

pub struct Upkeep {
    context: Arc<Context>,
    mailbox: Mailbox<RoundEnded>,
    next_round: Time,
    is_running: bool,
}

impl Service for Upkeep {
    type Message = RoundEnded;

    fn handle(&mut self, _: RoundEnded) {
        self.is_running = false;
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
                context.report_failure(|| round(&context).map(drop));
                mailbox.send(RoundEnded);
            });
        }
        Some(self.context.rest_until(self.next_round))
    }
}

impl Upkeep {
    pub fn new(context: &Arc<Context>, mailbox: &Mailbox<RoundEnded>) -> Self {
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
pub fn round(context: &Context) -> Result<Report> {
    let now = context.now();
    // First, since on a full disk the backup fails.
    images::trim_cache(context);
    let report = back_up_if_due(context)?;
    let is_clock_believed = context.write(|writer| writer.record_upkeep(now))?;
    if is_clock_believed {
        remove_expired(context, now)?;
    }
    Ok(report)
}

pub fn back_up(context: &Context, file: PathBuf) -> Result<Report> {
    let damaged = context.read(|reader| reader.back_up(&file))?;
    Ok(Report::from(Summary::BackedUp(file)).with_notes(note_damage(context, &damaged)?))
}

pub fn back_up_if_due(context: &Context) -> Result<Report> {
    let _turn = context.backup_turn.lock();
    let library = &context.library;
    let Some(file) = context.read(|reader| reader.due_backup(library, context.now()))? else {
        return Ok(Report::default());
    };
    let damaged = context.read(|reader| reader.back_up_daily(library, &file))?;
    let report = Report::from(Summary::BackedUp(file)).with_notes(note_damage(context, &damaged)?);
    context.tell(|| report.clone());
    if !report.notes.is_empty() {
        context.report_problem(Error::DamagedBody);
    }
    Ok(report)
}

fn remove_expired(context: &Context, now: Time) -> Result<()> {
    let remove = |edit| context.write(|writer| writer.apply(&edit, now)).map(|report| context.tell(|| report));
    let general = context.settings().retention_days;
    let expired = context.read(|reader| reader.expired(|feed| feed.options.retention_days.or(general), now))?;
    if !expired.is_empty() {
        remove(Edit::RemoveExpired(expired))?;
    }
    let trash = context.read(|reader| reader.expired_trash(now))?;
    if !trash.is_empty() {
        remove(Edit::Purge(trash))?;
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
