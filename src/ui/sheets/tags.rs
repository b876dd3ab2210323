//! Tagging the chosen articles.

use super::{Flow, Sheet, focus_once};
use crate::engine::Command;
use crate::model::{EntryId, human};
use crate::store::Edit;
use crate::ui::kit::widgets;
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
