//! The popover that tags the chosen articles.

use super::form::{explain, focus_once};
use super::{Flow, Sheet};
use crate::engine::Command;
use crate::model::{Edit, EntryId};
use crate::ui::action::Action;
use crate::ui::kit::{controls, input};
use crate::ui::shell::{OnReply, Shell};
use egui::{Role, Ui};

const MOST_OFFERED: usize = 12;

pub struct Tags {
    ids: Vec<EntryId>,
    typed: String,
    focus: bool,
}

impl Tags {
    pub fn new(ids: Vec<EntryId>) -> Self {
        Self { ids, typed: String::new(), focus: true }
    }

    fn set(&self, shell: &mut Shell, name: String, is_on: bool) {
        let ids = self.ids.clone();
        shell.send(
            Command::Edit(if is_on { Edit::Tag { ids, name } } else { Edit::Untag { ids, name } }),
            OnReply::KeepUndo,
        );
    }
}

impl Sheet for Tags {
    fn title(&self) -> String {
        t!("tags-title", count = self.ids.len())
    }

    fn width(&self) -> f32 {
        220.0
    }

    fn popover_of(&self) -> Option<Action> {
        Some(Action::Tag)
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let field = input::show(ui, t!("tags-new-tag"), input::line(&mut self.typed, t!("tags-a-new-tag")));
        focus_once(ui, &field, &mut self.focus);
        let typed = self.typed.trim().to_owned();
        let is_on =
            |name: &str| shell.chosen.iter().all(|entry| entry.tags.iter().any(|tag| tag.eq_ignore_ascii_case(name)));
        let fitting = shell.overview.tags.iter().filter(|name| name.to_lowercase().contains(&typed.to_lowercase()));
        let offered: Vec<(String, bool)> = fitting.take(MOST_OFFERED).map(|name| (name.clone(), is_on(name))).collect();
        let known =
            offered.iter().find(|(name, _)| name.to_lowercase() == typed.to_lowercase()).map(|(name, _)| name.clone());
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, is_on) in offered {
            if controls::tick(ui, is_on, &name, Role::CheckBox).clicked() {
                self.set(shell, name, !is_on);
            }
        }
        if known.is_none() && !typed.is_empty() {
            explain(ui, &t!("tags-enter-adds", name = &typed));
        }
        let is_entered = input::submitted(ui, &field);
        if is_entered && !typed.is_empty() {
            self.set(shell, known.unwrap_or(typed), true);
        }
        if is_entered { Flow::Close } else { Flow::Stay }
    }
}
