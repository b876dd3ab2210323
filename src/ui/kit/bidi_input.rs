//! Shows a field's text where egui would put its letters in the wrong order or fail to join them. egui still does the
//! editing, on a stand-in that cannot be seen and has one plain letter for each character.

use super::text::{Laid, Look};
use super::theme::{self, Face, colors};
use crate::article::Direction;
use egui::text::{CCursor, CCursorRange, LayoutJob, TextFormat};
use egui::{Color32, Event, Galley, Key, Rect, Response, TextEdit, Ui, pos2, vec2};
use std::sync::Arc;

pub fn is_complex(text: &str) -> bool {
    text.contains(|c| matches!(c, '\u{590}'..='\u{1cff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'))
}

pub fn stand_in(ui: &Ui, text: &str) -> Arc<Galley> {
    let letters: String = text.chars().map(|c| if c.is_whitespace() { ' ' } else { 'x' }).collect();
    let line_height = Some(ui.text_style_height(&egui::TextStyle::Body));
    let format = TextFormat {
        font_id: Face::Regular.at(0.01),
        line_height,
        color: Color32::TRANSPARENT,
        ..TextFormat::default()
    };
    ui.painter().layout_job(LayoutJob::single_section(letters, format))
}

/// In right-to-left text the next character is the one to the left.
pub fn follow_direction(ui: &Ui, text: &str) {
    let mirror = |event: &mut Event| match event {
        Event::Key { key: key @ Key::ArrowLeft, .. } => *key = Key::ArrowRight,
        Event::Key { key: key @ Key::ArrowRight, .. } => *key = Key::ArrowLeft,
        _ => {}
    };
    if Direction::of(text) == Direction::RightToLeft {
        ui.input_mut(|input| input.events.iter_mut().for_each(mirror));
    }
}

/// Paints the text, its selection and the caret in `area`, and moves the caret to the pointer.
pub fn paint(ui: &Ui, field: &Response, area: Rect, text: &str) {
    let colors = colors(ui);
    let laid =
        Laid::plain(ui, text, &Look::line(Face::Regular, theme::TEXT, colors.text).rows(usize::MAX), f32::INFINITY);
    let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
    let byte_of = |cursor: CCursor| text.char_indices().nth(cursor.index.0).map_or(text.len(), |(at, _)| at);
    let last: Option<(f32, CCursor)> = ui.data(|data| data.get_temp(field.id.with("shown")));
    let resting = if Direction::of(text) == Direction::RightToLeft { area.width() - laid.size.x } else { 0.0 };
    let (mut shift, mut anchor) =
        last.filter(|_| laid.size.x > area.width()).unwrap_or((resting, last.unwrap_or_default().1));
    if let Some(pointer) = field.interact_pointer_pos().filter(|_| ui.input(|input| input.pointer.primary_down())) {
        let byte = text.floor_char_boundary(laid.byte_at(vec2(pointer.x - area.left() - shift, laid.size.y / 2.0)));
        let cursor = CCursor::new(text[..byte].chars().count());
        anchor = if ui.input(|input| input.pointer.primary_pressed()) { cursor } else { anchor };
        state.cursor.set_char_range(Some(CCursorRange::two(anchor, cursor)));
        state.clone().store(ui.ctx(), field.id);
    }
    let painter = ui.painter().with_clip_rect(area.expand(1.0).intersect(ui.clip_rect()));
    let top = area.center().y - laid.size.y / 2.0;
    if let Some(range) = state.cursor.char_range().filter(|_| field.has_focus()) {
        let [caret, other] = [range.primary, range.secondary].map(byte_of);
        let x = laid.caret_x(caret);
        shift = shift.min(area.width() - x).max(-x);
        laid.shade(
            &painter,
            pos2(area.left() + shift, top),
            caret.min(other)..caret.max(other),
            colors.selected_text(),
        );
        painter.vline(area.left() + shift + x, top..=top + laid.size.y, (1.5, colors.accent));
    }
    laid.paint(&painter, pos2(area.left() + shift, top));
    ui.data_mut(|data| data.insert_temp(field.id.with("shown"), (shift, anchor)));
}
