//! Turns keys and dropped files into intents.

use super::Window;
use crate::ui::action::{self, Action};
use crate::ui::shell::intent::{Intent, Pane};
use egui::{Context, Event, FocusDirection, Key, Ui};

impl Window {
    pub(super) fn read_input(&mut self, context: &Context) {
        let dropped: Vec<String> = context.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_string_lossy().into_owned()).collect()
        });
        self.shell.intents.extend(dropped.into_iter().map(Intent::Take));
        self.wants_tab = false;
        let is_focus_hidden = match self.shell.focus {
            Pane::Activity => !self.shows_activity,
            Pane::Downloads => !self.shows_downloads,
            _ => false,
        };
        if is_focus_hidden {
            self.shell.focus = Pane::List;
        }
        if self.sheet.is_none() && self.lightbox.is_none() && !context.text_edit_focused() && !context.any_popup_open()
        {
            self.read_keys(context);
        }
    }

    fn read_keys(&mut self, context: &Context) {
        // A control that Tab has reached keeps the keys that press it.
        let has_focus = context.memory(|memory| memory.focused().is_some());
        self.wants_tab = !has_focus && context.input(|input| input.key_pressed(Key::Tab) && !input.modifiers.shift);
        if self.wants_tab {
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        if context.input(|input| input.key_pressed(Key::Escape)) {
            self.shell.toast = None;
        }
        let in_sidebar = self.shell.focus == Pane::Sidebar;
        let keys = &self.shell.preferences.keys;
        let mut actions = Vec::new();
        let mut is_left_over = |event: &Event| {
            let chord = action::chord(event).filter(|chord| !has_focus || !matches!(chord.as_str(), "Space" | "Enter"));
            // In the list, Delete looks as if it meant the article.
            let action = chord
                .and_then(|chord| Action::on(&chord, keys))
                .filter(|action| *action != Action::Remove || in_sidebar);
            let is_repeat = matches!(event, Event::Key { repeat: true, .. });
            actions.extend(action.filter(|action| !is_repeat || action.repeats()));
            // The character that comes with the key must not be typed into a field that the key opens.
            action.is_none() && (actions.is_empty() || !matches!(event, Event::Text(_)))
        };
        context.input_mut(|input| input.events.retain(&mut is_left_over));
        if !actions.is_empty() {
            context.memory_mut(|memory| memory.stop_text_input());
        }
        self.shell.intents.extend(actions.into_iter().map(Intent::Act));
    }

    /// Called before a pane is drawn. A first Tab goes to the pane that has the keys, not to the one drawn first.
    pub(super) fn offer_tab(&self, ui: &Ui, pane: Pane) {
        if self.wants_tab && self.shell.focus == pane {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
    }
}
