//! Turns keys and dropped files into intents.

use super::Window;
use crate::ui::action::{self, Action};
use crate::ui::kit::tab_order;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::{Intent, Pane};
use egui::{Context, Event, Key, PointerButton};

impl Window {
    pub(super) fn read_input(&mut self, context: &Context) {
        let dropped: Vec<String> = context.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_string_lossy().into_owned()).collect()
        });
        self.shell.intents.extend(dropped.into_iter().map(Intent::Take));
        context.input_mut(release_signs);
        let (regions, current) = self.regions_in_order();
        tab_order::follow(context, &regions, current);
        if !self.are_keys_taken(context) {
            self.read_keys(context);
            self.take_pasted_address(context);
        }
        for (button, action) in [(PointerButton::Extra1, Action::Back), (PointerButton::Extra2, Action::Forward)] {
            if self.sheet.is_none() && context.input(|input| input.pointer.button_pressed(button)) {
                self.shell.act(action);
            }
        }
    }

    pub(super) fn are_keys_taken(&self, context: &Context) -> bool {
        self.sheet.is_some()
            || self.lightbox.is_some()
            || context.text_edit_focused()
            || context.any_popup_open()
            || self.reader.shows_note()
    }

    fn take_pasted_address(&mut self, context: &Context) {
        let address = |event: &Event| match event {
            Event::Paste(text) => crate::article::links::web_address(text.trim()),
            _ => None,
        };
        if let Some(address) = context.input(|input| input.events.iter().find_map(address)) {
            context.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Paste(_))));
            self.shell.intents.push(Intent::Take(address));
        }
    }

    /// Each press leaves one thing, the innermost first.
    fn escape(&mut self) {
        let shell = &mut self.shell;
        shell.toast = None;
        if shell.is_focus_mode || (shell.shown.is_stacked && shell.shown.reader) {
            shell.focus = Pane::List;
        } else if !shell.also_selected.is_empty() {
            shell.also_selected.clear();
        } else if let Some(index) = self.list.model.cursor_index().filter(|_| self.list.model.selected.len() > 1) {
            self.list.model.select(index);
        } else {
            self.list.search.clear();
        }
    }

    fn read_keys(&mut self, context: &Context) {
        // A control that Tab has reached keeps the keys that press it.
        let has_focus = context.memory(|memory| memory.focused().is_some());
        if !self.were_keys_taken && context.input(|input| input.key_pressed(Key::Escape)) {
            self.escape();
        }
        // The command line may have added one.
        let is_alt_press =
            |event: &Event| matches!(event, Event::Key { pressed: true, modifiers, .. } if modifiers.alt);
        if context.input(|input| input.events.iter().any(is_alt_press)) {
            self.shell.read_send_targets();
        }
        let in_sidebar = self.shell.focus == Pane::Sidebar;
        let keys = &self.shell.preferences.keys;
        let mut actions = Vec::new();
        let targets = &self.shell.send_targets;
        let mut sends = Vec::new();
        let mut is_left_over = |event: &Event| {
            let chord = action::chord(event).filter(|chord| !has_focus || !matches!(chord.as_str(), "Space" | "Enter"));
            let target = (0..targets.len()).find(|&index| chord == Some(Shell::send_key(index)));
            // In the list, Delete looks as if it meant the article.
            let action = chord
                .and_then(|chord| Action::on(&chord, keys))
                .filter(|action| *action != Action::Remove || in_sidebar);
            let is_repeat = matches!(event, Event::Key { repeat: true, .. });
            actions.extend(action.filter(|action| !is_repeat || action.repeats()));
            sends.extend(target.filter(|_| action.is_none() && !is_repeat).map(|index| targets[index].name.clone()));
            // The character that comes with the key must not be typed into a field that the key opens.
            action.is_none() && (actions.is_empty() || !matches!(event, Event::Text(_)))
        };
        context.input_mut(|input| input.events.retain(&mut is_left_over));
        if !actions.is_empty() {
            context.memory_mut(|memory| memory.stop_text_input());
        }
        self.shell.intents.extend(actions.into_iter().map(Intent::Act).chain(sends.into_iter().map(Intent::SendTo)));
    }
}

/// A key that went down as `?` comes up as `/` if Shift was let go first, and would count as held for ever.
fn release_signs(input: &mut egui::InputState) {
    if input.events.iter().any(|event| matches!(event, Event::Key { pressed: false, .. })) {
        input.keys_down.retain(|key| !key.symbol_or_name().starts_with(|sign: char| sign.is_ascii_punctuation()));
    }
}
