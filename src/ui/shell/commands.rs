//! Sending commands to the engine, and what becomes of their replies and their undo.

use super::intent::Intent;
use super::{Shell, marks};
use crate::engine::{Command, Outcome, Reply, Ticket};
use crate::model::Settings;
use crate::store::{Edit, Report};

const UNDO_DEPTH: usize = 50;

/// What to do with a command's reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum After {
    /// For a download, whose own row shows how it ends.
    Ignore,
    /// Show only a failure, as those below do too.
    Nothing,
    /// Keep its undo, without a word.
    Remember,
    /// Say what it did, and keep its undo.
    Tell,
    /// See [`Shell::ask`].
    Hold,
}

pub struct Undoable {
    ticket: Ticket,
    /// What the command said that it did.
    did: String,
    edit: Edit,
}

impl Shell {
    pub fn send(&mut self, command: Command, after: After) {
        self.dispatch(command, after);
    }

    /// Sends a command whose reply, success or failure, is held for [`Self::reply_to`].
    pub fn ask(&mut self, command: Command) -> Ticket {
        self.dispatch(command, After::Hold)
    }

    pub(super) fn dispatch(&mut self, command: Command, after: After) -> Ticket {
        let ticket = self.engine.send(command);
        self.awaited.insert(ticket, after);
        ticket
    }

    pub fn edit(&mut self, edit: Edit) {
        self.send(Command::Edit(edit), After::Tell);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.send(Command::SaveSettings(self.settings.clone()), After::Nothing);
            self.pictures.reset(&self.engine, true);
        }
    }

    /// The reply to a command sent with [`Self::ask`], once it has come. The ticket is then cleared.
    pub fn reply_to(&mut self, ticket: &mut Option<Ticket>) -> Option<Reply> {
        self.held.remove(ticket.as_ref()?).inspect(|_| *ticket = None)
    }

    pub fn forget_reply(&mut self, ticket: Option<Ticket>) {
        if let Some(ticket) = ticket {
            self.awaited.remove(&ticket);
            self.held.remove(&ticket);
        }
    }

    pub(super) fn finish(&mut self, ticket: Ticket, reply: Reply) {
        self.pending_marks.retain(|pending| pending.ticket != ticket);
        match (self.awaited.remove(&ticket), reply) {
            (None | Some(After::Ignore), _) => {}
            (Some(After::Hold), reply) => drop(self.held.insert(ticket, reply)),
            (_, Err(message)) => self.complain(message),
            (Some(after @ (After::Remember | After::Tell)), Ok(Outcome::Done(Report { message, details, undo }))) => {
                let button = match (&undo, details.is_empty()) {
                    (Some(_), _) => Some(("Undo", Intent::Undo(ticket))),
                    (None, false) => Some(("Details", Intent::ShowReport { title: message.clone(), lines: details })),
                    (None, true) => None,
                };
                self.undos.extend(undo.map(|edit| Undoable { ticket, did: message.clone(), edit }));
                self.undos.drain(..self.undos.len().saturating_sub(UNDO_DEPTH));
                if std::mem::take(&mut self.undo_when_able) {
                    self.undo();
                } else if after == After::Tell && !message.is_empty() {
                    self.tell(message, button);
                }
            }
            _ => {}
        }
    }

    pub fn undo(&mut self) {
        // The last thing done is the one to undo, even while it is still being stored.
        let is_undoable = |pending: &marks::PendingMark| {
            matches!(self.awaited.get(&pending.ticket), Some(After::Remember | After::Tell))
        };
        if self.pending_marks.iter().any(is_undoable) {
            self.undo_when_able = true;
            return;
        }
        match self.undos.last() {
            Some(last) => self.undo_command(last.ticket),
            None => self.tell("There is nothing to undo.", None),
        }
    }

    pub fn undo_command(&mut self, ticket: Ticket) {
        let Some(Undoable { did, edit, .. }) = self.undos.extract_if(.., |done| done.ticket == ticket).next() else {
            return;
        };
        match edit {
            Edit::Mark { ids, mark } => self.mark(ids, mark, None, After::Nothing),
            edit => self.send(Command::Edit(edit), After::Nothing),
        }
        self.tell(format!("Undone: {did}"), None);
    }
}
