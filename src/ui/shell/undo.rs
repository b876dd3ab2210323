//! Taking changes back, the latest first, and saying truly what came of that.

use super::{OnReply, Shell};
use crate::engine::Ticket;
use crate::model::{Report, Summary, Undo};
use crate::wording::Describe;
use std::collections::{BTreeMap, HashMap, HashSet};

const UNDO_DEPTH: usize = 100;

#[derive(Default)]
pub struct UndoStack {
    /// In the order that they were made, each with what it did.
    done: BTreeMap<Ticket, (Summary, Undo)>,
    /// Changes that are still being stored. The last thing done is the one to undo, so an undo waits for them.
    expected: HashSet<Ticket>,
    /// Undos that are being stored, with what each takes back.
    undoing: HashMap<Ticket, Summary>,
    times_asked: usize,
}

impl UndoStack {
    pub fn expect(&mut self, ticket: Ticket) {
        self.expected.insert(ticket);
    }
}

impl Shell {
    pub fn undo(&mut self) {
        self.undos.times_asked += 1;
        self.undo_if_asked();
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undos.done.is_empty() || !self.undos.expected.is_empty()
    }

    pub(super) fn undo_if_asked(&mut self) {
        while self.undos.times_asked > 0 && self.undos.expected.is_empty() {
            self.undos.times_asked -= 1;
            match self.undos.done.keys().next_back() {
                Some(&latest) => self.undo_command(latest),
                None => self.show_message(t!("window-there-nothing-undo")),
            }
        }
    }

    /// Undoes that command, whatever has been done since.
    pub fn undo_command(&mut self, ticket: Ticket) {
        match self.undos.done.remove(&ticket) {
            Some((summary, Undo::By(edit))) => {
                self.expect_counts_after_undo(ticket);
                let undoing = self.send_edit(*edit, OnReply::KeepUndo);
                self.undos.undoing.insert(undoing, summary);
            }
            Some((summary, _)) => self.show_message(t!("window-cannot-undo", change = summary.describe())),
            None => self.show_message(t!("window-been-undone-already")),
        }
    }

    /// Takes the undo out of a command's report, and says whether it had one.
    pub(super) fn note_for_undo(&mut self, ticket: Ticket, report: Option<&mut Report>) -> bool {
        self.undos.expected.remove(&ticket);
        let undone = self.undos.undoing.remove(&ticket);
        let Some(report) = report else { return false };
        match (undone, std::mem::take(&mut report.undo)) {
            (Some(summary), Undo::Nothing) => {
                self.show_message(t!("window-nothing-left-to-undo", change = summary.describe()))
            }
            (Some(summary), _) => self.show_message(t!("window-undone", change = summary.describe())),
            (None, Undo::Nothing) => {}
            (None, undo) => {
                self.undos.done.insert(ticket, (report.summary.clone(), undo));
            }
        }
        if self.undos.done.len() > UNDO_DEPTH {
            self.undos.done.pop_first();
        }
        matches!(self.undos.done.get(&ticket), Some((_, Undo::By(_))))
    }
}
