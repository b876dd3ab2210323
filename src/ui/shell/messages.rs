//! What the window tells the user in passing.

use super::Shell;
use super::intent::Intent;
use crate::model::{Error, Result};
use crate::wording::Describe;
use std::time::Instant;

pub struct Toast {
    pub text: String,
    pub is_error: bool,
    pub buttons: Vec<(&'static str, Intent)>,
    pub since: Instant,
}

impl Shell {
    pub fn hint(&mut self, text: &str) {
        self.next_hint = Some(crate::model::shorten(text, 400)).filter(|text| !text.is_empty());
    }

    /// The status bar is drawn first, so a new hint needs a frame more.
    pub fn pass_hint_on(&mut self, context: &egui::Context) {
        let hint = self.next_hint.take();
        if std::mem::replace(&mut self.shown_hint, hint) != self.shown_hint {
            context.request_repaint();
        }
    }

    pub fn show_message(&mut self, text: impl Into<String>) {
        self.show_message_with(text, Vec::new());
    }

    /// A message with what can be done about it.
    pub fn show_message_with(&mut self, text: impl Into<String>, buttons: Vec<(&'static str, Intent)>) {
        self.toast = Some(Toast { text: text.into(), is_error: false, buttons, since: Instant::now() });
    }

    pub fn show_error(&mut self, text: impl Into<String>) {
        self.toast = Some(Toast { text: text.into(), is_error: true, buttons: Vec::new(), since: Instant::now() });
    }

    pub(super) fn report_problem(&mut self, error: Error) {
        if error.is_damage() { self.damage = Some(error) } else { self.show_error(error.describe()) }
    }

    /// The value, or `None` once the user has been told why there is none.
    pub fn accept<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.report_problem(error)).ok()
    }
}
