//! The bar that finds words in the open article.

use super::page::{Goal, Page};
use crate::article::Selection;
use crate::ui::kit::theme;
use crate::ui::kit::{icons, input, widgets};
use egui::{Align, Id, Key, Rect, Ui, vec2};

#[derive(Default)]
pub struct FindBar {
    words: String,
    pub wants_focus: bool,
}

impl FindBar {
    /// Says whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, page: &mut Page) -> bool {
        let words = &mut self.words;
        let bar: Rect = widgets::band(ui, 38.0).shrink2(vec2(theme::PADDING, 4.0));
        let mut strip = widgets::strip(ui, bar, Align::Max, "find");
        let [close, next, previous] = [
            (icons::CLOSE, t!("reader-close-find")),
            (icons::DOWN, t!("reader-next-match")),
            (icons::UP, t!("reader-previous-match")),
        ]
        .map(|(glyph, name)| widgets::icon_button(&mut strip, glyph, name).clicked());
        let place = if page.found.is_empty() {
            t!("reader-no-matches").to_owned()
        } else {
            t!("reader-match-number", number = page.current_find + 1, count = page.found.len())
        };
        strip.add_sized(
            vec2(widgets::text_width(ui, t!("reader-no-matches")).max(84.0), bar.height()),
            egui::Label::new(egui::RichText::new(if words.is_empty() { "" } else { &place }).weak()),
        );
        let field = input::show(
            &mut strip,
            t!("reader-find-in-article"),
            input::line(words, t!("reader-find-in-article")).id(Id::unique("find")),
        );
        let entered = input::submitted(ui, &field);
        if self.wants_focus || entered {
            self.wants_focus = false;
            field.request_focus();
        }
        let back = previous || (entered && ui.input(|input| input.modifiers.shift));
        let count = page.found.len().max(1);
        if field.changed() {
            page.found = Selection::find(page.document(), words);
            page.current_find = 0;
        } else if back || next || entered {
            page.current_find = (page.current_find + if back { count - 1 } else { 1 }) % count;
        }
        if field.changed() || back || next || entered {
            page.going_to = page.found.get(page.current_find).map(|found| Goal::Point(found.from));
            ui.ctx().request_repaint();
        }
        let is_escaped = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
        !close && !is_escaped
    }
}
