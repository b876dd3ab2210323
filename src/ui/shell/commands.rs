//! Sending commands to the engine, and what becomes of their replies.

use super::Shell;
use super::intent::Intent;
use crate::engine::{Command, Outcome, PageSource, Refresh, Reply, Ticket};
use crate::model::{Edit, FeedId, Note, Report, Settings, Summary};
use crate::wording::Describe;
use std::collections::HashMap;

/// What to do with a command's reply. All but the first two keep its undo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnReply {
    /// For a download, whose own row shows how it ends.
    Ignore,
    ShowFailure,
    /// Like the others below, it shows a failure too.
    KeepUndo,
    ShowReport,
    /// For a change to how a feed is fetched.
    Refresh(FeedId),
    /// See [`Shell::ask`].
    Hold,
}

#[derive(Default)]
pub struct Replies {
    awaited: HashMap<Ticket, OnReply>,
    held: HashMap<Ticket, Reply>,
    /// Until it is answered, the window's own copy of the settings is ahead of the engine's.
    settings_change: Option<Ticket>,
}

impl Shell {
    pub fn send(&mut self, command: Command, on_reply: OnReply) {
        self.dispatch(command, on_reply);
    }

    /// Sends a command whose reply, success or failure, is held for [`Self::reply_to`].
    pub fn ask(&mut self, command: Command) -> Ticket {
        self.dispatch(command, OnReply::Hold)
    }

    pub(super) fn dispatch(&mut self, command: Command, on_reply: OnReply) -> Ticket {
        let is_quick_change = matches!(
            command,
            Command::Edit(_)
                | Command::Subscribe { .. }
                | Command::AddUnchecked { .. }
                | Command::AddSamples
                | Command::ImportFile(_)
                | Command::CancelDownloads
        );
        let ticket = self.engine.send(command);
        if is_quick_change && !matches!(on_reply, OnReply::Ignore | OnReply::ShowFailure) {
            self.undos.expect(ticket);
        }
        self.replies.awaited.insert(ticket, on_reply);
        ticket
    }

    pub fn edit(&mut self, edit: Edit) {
        self.send(Command::Edit(edit), OnReply::ShowReport);
    }

    pub fn save_page(&mut self, source: PageSource) {
        self.show_message(t!("window-saving-page"));
        self.send(Command::SavePage(source), OnReply::ShowReport);
    }

    pub fn refresh(&mut self, what: Refresh) {
        self.send(Command::Refresh(what), OnReply::ShowFailure);
    }

    /// Shows these settings at once, and sends the command that makes them so.
    pub fn change_settings(&mut self, settings: Settings, command: Command, on_reply: OnReply) {
        self.settings = settings;
        self.replies.settings_change = Some(self.dispatch(command, on_reply));
    }

    pub fn save_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            self.change_settings(
                settings.clone(),
                Command::Edit(Edit::SaveSettings(Box::new(settings))),
                OnReply::KeepUndo,
            );
        }
    }

    pub(super) fn follow_settings(&mut self) {
        if self.replies.settings_change.is_none() {
            self.settings = self.engine.settings();
        }
    }

    /// The reply to a command sent with [`Self::ask`], once it has come. The ticket is then cleared.
    pub fn reply_to(&mut self, ticket: &mut Option<Ticket>) -> Option<Reply> {
        self.replies.held.remove(ticket.as_ref()?).inspect(|_| *ticket = None)
    }

    /// Whatever the command has changed can still be undone.
    pub fn forget_reply(&mut self, ticket: Option<Ticket>) {
        if let Some(ticket) = ticket {
            self.replies.awaited.remove(&ticket);
            self.replies.held.remove(&ticket);
        }
    }

    /// Stops a command that was sent with [`Self::ask`].
    pub fn stop_asking(&mut self, ticket: Option<Ticket>) {
        self.forget_reply(ticket);
        ticket.into_iter().for_each(|ticket| self.send(Command::StopTask(ticket), OnReply::Ignore));
    }

    /// Shows the reply to a command that was sent with [`Self::ask`], instead of holding it.
    pub fn report_reply(&mut self, ticket: Ticket) {
        self.replies.awaited.insert(ticket, OnReply::ShowReport);
    }

    pub(super) fn finish(&mut self, ticket: Ticket, mut reply: Reply) {
        self.rows.end_mark(ticket);
        self.overview_load.hurry();
        if self.replies.settings_change == Some(ticket) {
            self.replies.settings_change = None;
            self.pictures.retry_all(&self.engine);
        }
        let on_reply = self.replies.awaited.remove(&ticket);
        let keeps_undo = !matches!(on_reply, Some(OnReply::Ignore | OnReply::ShowFailure));
        let report = reply.as_mut().ok().and_then(Outcome::report_mut).filter(|_| keeps_undo);
        self.has_imported |= report.as_ref().is_some_and(|report| {
            matches!(report.summary, Summary::Imported { added: 1.., .. } | Summary::ImportedHistory(_))
        });
        let can_undo = self.note_for_undo(ticket, report);
        match (on_reply, reply) {
            (None | Some(OnReply::Ignore), _) => {}
            (Some(OnReply::Hold), reply) => drop(self.replies.held.insert(ticket, reply)),
            (_, Err(error)) => self.show_error(error.describe()),
            (_, Ok(Outcome::Incomplete(report))) => self.show_error(report.describe()),
            (_, Ok(Outcome::Output(outputs, report))) => {
                self.take_outputs(outputs);
                if !report.notes.is_empty() {
                    self.show_error(report.describe());
                }
            }
            (_, Ok(Outcome::Saved(entry, report))) => {
                self.show_message_with(report.describe(), vec![(t!("send-show"), Intent::ShowArticle(entry))]);
            }
            (Some(OnReply::Refresh(feed)), _) => self.refresh(Refresh::Feed(feed)),
            (Some(OnReply::ShowReport), Ok(Outcome::Done(report))) => {
                self.show_report(&report, can_undo.then_some(ticket))
            }
            _ => {}
        }
        self.undo_if_asked();
    }

    /// `undo` is the ticket of the command, if that can be undone.
    pub fn show_report(&mut self, report: &Report, undo: Option<Ticket>) {
        let text = report.summary.describe();
        let mut buttons = Vec::new();
        if !report.notes.is_empty() {
            buttons.push((
                t!("window-details"),
                Intent::ShowReport { title: text.clone(), lines: report.notes.iter().map(Note::describe).collect() },
            ));
        }
        buttons.extend(undo.map(|ticket| (t!("window-undo"), Intent::Undo(ticket))));
        if !text.is_empty() {
            self.show_message_with(text, buttons);
        }
    }
}
