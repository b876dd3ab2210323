//! Tagging the chosen articles.

use super::{Flow, Sheet, focus_once, footer};
use crate::engine::Command;
use crate::model::{EntryId, human};
use crate::store::Edit;
use crate::ui::kit::{input, widgets};
use crate::ui::shell::{After, Shell};
use egui::Ui;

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
        let field = input::show(ui, "New tag", input::line(&mut self.typed, "A new tag"));
        focus_once(ui, &field, &mut self.focus);
        let mut change = None;
        let current = self.ids.first().and_then(|&id| shell.entry(id)).map(|entry| entry.tags).unwrap_or_default();
        for name in &shell.overview.tags {
            let mut on = current.iter().any(|tag| tag.eq_ignore_ascii_case(name));
            change = ui.checkbox(&mut on, name).changed().then(|| (name.clone(), on)).or(change);
        }
        let is_typed = !self.typed.trim().is_empty();
        let pressed = footer(ui, |ui| widgets::primary_button(ui, if is_typed { "Add tag" } else { "Done" }).clicked());
        let entered = pressed || input::submitted(ui, &field);
        if let Some((name, on)) = change.or((entered && is_typed).then(|| (self.typed.clone(), true))) {
            shell.send(Command::Edit(Edit::Tag { ids: self.ids.clone(), name, on }), After::Remember);
        }
        Flow::close_if(entered)
    }
}
