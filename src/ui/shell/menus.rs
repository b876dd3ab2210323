//! Buttons and menu items for actions.

use super::Shell;
use super::intent::Intent;
use crate::model::Order;
use crate::ui::action::Action;
use crate::ui::kit::widgets::{self, Trailing};
use egui::Ui;

impl Shell {
    pub fn act(&mut self, action: Action) {
        self.intents.push(Intent::Act(action));
    }

    pub fn action_button(&mut self, ui: &mut Ui, glyph: char, action: Action) {
        if widgets::icon_button(ui, glyph, action.label()).clicked() {
            self.act(action);
        }
    }

    pub fn menu_items(&mut self, ui: &mut Ui, actions: &[Action]) {
        for &action in actions {
            let keys = action.keys_text(&self.preferences.keys);
            if widgets::menu_item_with(
                ui,
                action.label(),
                if self.is_on(action) { Trailing::Tick } else { Trailing::Keys(&keys) },
            ) {
                self.act(action);
            }
        }
    }

    fn is_on(&self, action: Action) -> bool {
        match action {
            Action::WorkOffline => self.settings.offline,
            Action::UnreadOnly => self.preferences.unread_only,
            Action::Compact => self.preferences.compact,
            Action::NewestFirst => self.preferences.order == Order::Newest,
            Action::OldestFirst => self.preferences.order == Order::Oldest,
            Action::QuietFirst => self.preferences.order == Order::QuietFirst,
            _ => false,
        }
    }
}
