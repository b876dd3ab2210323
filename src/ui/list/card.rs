//! An article as a card: its picture, or else its opening words, above its title.

use super::parts::{self, RowContext};
use crate::model::Entry;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use crate::wording::human;
use egui::{Align, Color32, Rect, Response, StrokeKind, Ui, pos2, vec2};

pub const MARGIN: f32 = 9.0;
const PICTURE_SHAPE: f32 = 0.6;
const TEXT_HEIGHT: f32 = 84.0;
const READ_OPACITY: f32 = 0.55;

fn picture_height(card_width: f32) -> f32 {
    ((card_width - 2.0 * MARGIN) * PICTURE_SHAPE).round()
}

pub fn height(width: f32) -> f32 {
    picture_height(width) + TEXT_HEIGHT + 2.0 * MARGIN
}

pub fn paint(ui: &Ui, shell: &mut Shell, card: &Response, entry: &Entry, context: &RowContext, is_selected: bool) {
    let colors = colors(ui);
    let area = card.rect.shrink(MARGIN);
    let frame = area.with_max_y(area.top() + picture_height(card.rect.width()));
    let tint = Color32::WHITE.gamma_multiply(if entry.read { READ_OPACITY } else { 1.0 });
    let has_picture = parts::picture(ui, shell, frame, entry, context, tint);
    let below = area.with_min_y(frame.bottom() + theme::GAP);
    let height = if has_picture {
        parts::text(ui, shell, below, entry, 3, context.query)
    } else {
        opening_words(ui, shell, frame, entry, context);
        let look = parts::title_look(ui, entry).rows(3);
        if entry.title.is_empty() {
            0.0
        } else {
            parts::matched(ui, below.min, &entry.title, &look, below.width(), context.query).y
        }
    };
    duration(ui, frame, entry);
    if is_selected {
        ui.painter().rect_stroke(frame.expand(3.0), theme::RADIUS + 3.0, (2.0, colors.accent), StrokeKind::Outside);
    }

    let y = below.top() + height + 10.0;
    let end = parts::ending(ui, shell, card, entry, pos2(area.right(), y), "");
    let feed = context.shows_feed.then(|| shell.feed_title(entry.feed));
    let facts = human::facts([Some(parts::date(entry, context, shell.now)), feed]);
    widgets::line(ui, pos2(area.left(), y), Align::Min, &facts, &parts::small(colors.secondary), end - area.left());
}

fn opening_words(ui: &Ui, shell: &Shell, frame: Rect, entry: &Entry, context: &RowContext) {
    let colors = colors(ui);
    ui.painter().rect_filled(frame, theme::RADIUS, colors.sidebar);
    let inner = frame.shrink(theme::PADDING);
    let color = if entry.read { colors.secondary } else { colors.icon };
    let look = Look { line_height: 22.0, ..Look::line(Face::Regular, theme::TITLE_TEXT, color) };
    let look = look.rows((inner.height() / look.line_height) as usize);
    let words = parts::summary(shell, entry);
    if words.is_empty() {
        widgets::icon(ui, frame.center(), icons::FULL_TEXT, 32.0, colors.muted());
    }
    parts::matched(ui, inner.min, &words, &look, inner.width(), context.query);
}

fn duration(ui: &Ui, frame: Rect, entry: &Entry) {
    let Some(seconds) = entry.enclosures.iter().find_map(|file| file.duration) else { return };
    let look = Look::line(Face::Bold, theme::SMALL_TEXT, theme::ON_TILE);
    let backdrop = ui.painter().add(egui::Shape::Noop);
    let words = widgets::line(
        ui,
        frame.right_bottom() - vec2(14.0, 17.0),
        Align::Max,
        &crate::model::Millis::from_seconds(seconds as f64).to_string(),
        &look,
        80.0,
    );
    widgets::icon(ui, words.left_center() - vec2(8.0, 0.0), icons::PLAY, 11.0, theme::ON_TILE);
    let badge = words.with_min_x(words.left() - 14.0).expand2(vec2(6.0, 3.0));
    ui.painter().set(backdrop, egui::Shape::rect_filled(badge, 5.0, theme::BADGE));
}
