//! Tagging the chosen articles.

use super::{Flow, Sheet, focus_once, footer};
use crate::engine::Command;
use crate::model::{Edit, EntryId};
use crate::ui::kit::{input, widgets};
use crate::ui::shell::{OnReply, Shell};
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
        t!("tags-title", count = self.ids.len())
    }

    fn width(&self) -> f32 {
        360.0
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let field = input::show(ui, t!("tags-new-tag"), input::line(&mut self.typed, t!("tags-a-new-tag")));
        focus_once(ui, &field, &mut self.focus);
        let mut change = None;
        let current = self.ids.first().and_then(|&id| shell.entry(id)).map(|entry| entry.tags).unwrap_or_default();
        for name in &shell.overview.tags {
            let mut on = current.iter().any(|tag| tag.eq_ignore_ascii_case(name));
            change = ui.checkbox(&mut on, name).changed().then(|| (name.clone(), on)).or(change);
        }
        let is_typed = !self.typed.trim().is_empty();
        let pressed = footer(ui, |ui| {
            widgets::primary_button(ui, if is_typed { t!("tags-add-tag") } else { t!("tags-done") }).clicked()
        });
        let entered = pressed || input::submitted(ui, &field);
        if let Some((name, on)) = change.or((entered && is_typed).then(|| (self.typed.clone(), true))) {
            let ids = self.ids.clone();
            shell.send(
                Command::Edit(if on { Edit::Tag { ids, name } } else { Edit::Untag { ids, name } }),
                OnReply::KeepUndo,
            );
        }
        if entered { Flow::Close } else { Flow::Stay }
    }
}
