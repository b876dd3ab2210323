//! Dialogs that ask one thing.

use super::{Flow, Sheet, confirm, explain, focus_once, folder_options, footer, text_field};
use crate::engine::Command;
use crate::model::{DAY, EntryId, FolderId, Rule, RuleAction, RuleId, Scope, human};
use crate::store::Edit;
use crate::ui::kit::widgets;
use crate::ui::shell::{After, Shell};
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
        Self { title: title.to_owned(), button, fields, note: "", focus: true, then: Box::new(then) }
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
        let answer = confirm(ui, self.button);
        if answer == Some(true) {
            (self.then)(shell, &self.fields.iter().map(|(_, text)| text.trim().to_owned()).collect::<Vec<_>>());
        }
        Flow::close_if(answer.is_some())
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
        self.lines.iter().take(LINES_SHOWN).for_each(|line| drop(widgets::note(ui, line, ui.visuals().text_color())));
        if self.lines.len() > LINES_SHOWN {
            explain(ui, &format!("And {} more. Copy has them all.", self.lines.len() - LINES_SHOWN));
        }
        if footer(ui, |ui| ui.button("Copy").clicked()) {
            ui.ctx().copy_text(self.lines.join("\n"));
        }
        Flow::Stay
    }
}

pub struct Move {
    pub what: Scope,
    pub from: Option<FolderId>,
    pub into: Option<FolderId>,
}

impl Sheet for Move {
    fn title(&self) -> String {
        "Move to a folder".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        widgets::choice(ui, "Folder", &mut self.into, &folder_options(shell));
        let answer = confirm(ui, "Move");
        match (answer, &self.what) {
            _ if self.into == self.from => {}
            (Some(true), &Scope::Feed(id)) => shell.edit(Edit::MoveFeed { id, into: self.into, before: None }),
            (Some(true), &Scope::Folder(id)) => shell.edit(Edit::MoveFolder { id, into: self.into, before: None }),
            _ => {}
        }
        Flow::close_if(answer.is_some())
    }
}

pub struct Tags {
    ids: Vec<EntryId>,
    typed: String,
    focus: bool,
}

impl Tags {
    pub fn new(ids: Vec<EntryId>) -> Self {
        Self { ids, typed: String::new(), focus: true }
    }
}

impl Sheet for Tags {
    fn title(&self) -> String {
        format!("Tag {}", human::plural(self.ids.len(), "article"))
    }

    fn width(&self) -> f32 {
        360.0
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let field = ui.add(widgets::input(&mut self.typed, "Type a tag, then press Enter")).accessible_name("New tag");
        focus_once(ui, &field, &mut self.focus);
        let entered = widgets::submitted(ui, &field);
        let mut change = (entered && !self.typed.trim().is_empty()).then(|| (self.typed.clone(), true));
        let current = self.ids.first().and_then(|&id| shell.entry(id)).map(|entry| entry.tags).unwrap_or_default();
        for name in &shell.overview.tags {
            let mut on = current.iter().any(|tag| tag.eq_ignore_ascii_case(name));
            change = ui.checkbox(&mut on, name).changed().then(|| (name.clone(), on)).or(change);
        }
        if let Some((name, on)) = change {
            shell.send(Command::Edit(Edit::Tag { ids: self.ids.clone(), name, on }), After::Remember);
        }
        Flow::close_if(entered)
    }
}

pub struct Mute {
    pub words: String,
    pub for_a_week: bool,
}

impl Sheet for Mute {
    fn title(&self) -> String {
        "Mute a word".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        explain(ui, "New articles with these words arrive already read. Nothing is deleted.");
        text_field(ui, "Words", &mut self.words, "");
        widgets::switch(ui, &mut self.for_a_week, "Only for a week");
        let answer = confirm(ui, "Mute");
        if answer == Some(true) {
            let (query, expires) = (
                format!("\"{}\"", self.words.replace(['"', '“', '”', '„'], " ").trim()),
                self.for_a_week.then(|| shell.now + 7 * DAY),
            );
            shell.edit(Edit::SaveRule(Rule { id: RuleId::default(), query, action: RuleAction::Read, expires }));
        }
        Flow::close_if(answer.is_some())
    }
}

pub struct Prepare {
    pub ids: Vec<EntryId>,
    pub budget_bytes: u64,
    pub episodes: bool,
}

impl Sheet for Prepare {
    fn title(&self) -> String {
        "Prepare for offline".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        explain(
            ui,
            "Fetches the images of this view's unread articles, and the full text of those that came as a teaser.",
        );
        widgets::choice(
            ui,
            "Disk budget",
            &mut self.budget_bytes,
            &[100, 500, 2000, 10_000].map(|size: u64| (size * 1_000_000, human::bytes(size * 1_000_000))),
        );
        widgets::switch(ui, &mut self.episodes, "Download episodes too");
        let answer = confirm(ui, "Prepare");
        if answer == Some(true) {
            shell.send(
                Command::PrepareOffline {
                    ids: std::mem::take(&mut self.ids),
                    budget_bytes: self.budget_bytes,
                    episodes: self.episodes,
                },
                After::Tell,
            );
        }
        Flow::close_if(answer.is_some())
    }
}

/// Asks before something that is hard to take back.
pub struct Confirm {
    title: String,
    text: String,
    button: &'static str,
    then: Box<dyn Fn(&mut Shell)>,
}

impl Confirm {
    pub fn new(
        title: impl Into<String>,
        text: String,
        button: &'static str,
        then: impl Fn(&mut Shell) + 'static,
    ) -> Self {
        Self { title: title.into(), text, button, then: Box::new(then) }
    }
}

impl Sheet for Confirm {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        explain(ui, &self.text);
        let answer = confirm(ui, self.button);
        if answer == Some(true) {
            (self.then)(shell);
        }
        Flow::close_if(answer.is_some())
    }
}
