//! Dialogs that serve any purpose: asking for text, asking for consent, and showing a report.

use super::form::{Answer, choose, confirm, explain, focus_once, footer, text_field};
use super::{Flow, Sheet};
use crate::ui::kit::widgets;
use crate::ui::shell::intent::Question;
use crate::ui::shell::{OnReply, Shell};
use egui::Ui;

type Then = Box<dyn Fn(&mut Shell, &[String])>;

/// Asks for a line of text, or a few.
pub struct Prompt {
    title: String,
    button: &'static str,
    fields: Vec<(&'static str, String)>,
    note: &'static str,
    focus: bool,
    then: Then,
    objection: fn(&str) -> Option<String>,
    complaint: Option<String>,
}

impl Prompt {
    /// `then` gets the fields' values, in order.
    pub fn new(
        title: &str,
        button: &'static str,
        fields: &[(&'static str, &str)],
        then: impl Fn(&mut Shell, &[String]) + 'static,
    ) -> Self {
        let fields = fields.iter().map(|(label, text)| (*label, (*text).to_owned())).collect();
        Self {
            title: title.to_owned(),
            button,
            fields,
            note: "",
            focus: true,
            then: Box::new(then),
            objection: |_| None,
            complaint: None,
        }
    }

    /// It stays open while this has something to say against a field.
    pub fn checking(self, objection: fn(&str) -> Option<String>) -> Self {
        Self { objection, ..self }
    }

    pub fn noting(self, note: &'static str) -> Self {
        Self { note, ..self }
    }
}

impl Sheet for Prompt {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        if !self.note.is_empty() {
            explain(ui, self.note);
        }
        for (label, text) in &mut self.fields {
            let field = text_field(ui, label, text, "");
            if self.focus && !ui.is_sizing_pass() {
                // What is there is selected, so typing replaces it.
                let mut state = egui::TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
                let ends = [0, text.chars().count()].map(egui::text::CCursor::new);
                state.cursor.set_char_range(Some(egui::text::CCursorRange::two(ends[0], ends[1])));
                state.store(ui.ctx(), field.id);
            }
            focus_once(ui, &field, &mut self.focus);
        }
        if let Some(complaint) = &self.complaint {
            widgets::note(ui, complaint, crate::ui::kit::theme::colors(ui).failed);
        }
        let answer = confirm(ui, self.button);
        if answer == Some(Answer::Yes) {
            self.complaint = self.fields.iter().find_map(|(_, text)| (self.objection)(text.trim()));
            if self.complaint.is_some() {
                self.focus = true;
                return Flow::Stay;
            }
            (self.then)(shell, &self.fields.iter().map(|(_, text)| text.trim().to_owned()).collect::<Vec<_>>());
        }
        Flow::after(answer)
    }
}

/// A report that is too long for a passing message.
pub struct Details {
    pub title: String,
    pub lines: Vec<String>,
}

impl Sheet for Details {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        640.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Shell) -> Flow {
        const LINES_SHOWN: usize = 200;
        for line in self.lines.iter().take(LINES_SHOWN) {
            widgets::note(ui, line, ui.visuals().text_color());
        }
        if self.lines.len() > LINES_SHOWN {
            explain(ui, &t!("dialog-more-lines", count = self.lines.len() - LINES_SHOWN));
        }
        if footer(ui, |ui| ui.button(t!("dialog-copy")).clicked()) {
            ui.ctx().copy_text(self.lines.join("\n"));
        }
        Flow::Stay
    }
}

/// Asks before something that is hard to take back.
pub struct Confirm {
    title: String,
    text: String,
    button: &'static str,
    then: Callback,
    other: Option<(&'static str, Callback)>,
}

type Callback = Box<dyn Fn(&mut Shell)>;

impl Confirm {
    pub fn new(
        title: impl Into<String>,
        text: String,
        button: &'static str,
        then: impl Fn(&mut Shell) + 'static,
    ) -> Self {
        Self { title: title.into(), text, button, then: Box::new(then), other: None }
    }

    pub fn of_command(Question { title, text, button, command }: Question) -> Self {
        Self::new(title, text, button, move |shell| shell.send(command.clone(), OnReply::ShowReport))
    }

    /// Offers a second way to go on.
    pub fn or(self, button: &'static str, then: impl Fn(&mut Shell) + 'static) -> Self {
        Self { other: Some((button, Box::new(then))), ..self }
    }
}

impl Sheet for Confirm {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        explain(ui, &self.text);
        let answer = choose(ui, self.button, self.other.as_ref().map(|(button, _)| *button));
        match (answer, &self.other) {
            (Some(Answer::Yes), _) => (self.then)(shell),
            (Some(Answer::Other), Some((_, then))) => then(shell),
            _ => {}
        }
        Flow::after(answer)
    }
}
