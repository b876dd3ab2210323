//! An article as a row, or as one line.

use super::parts::{self, RowContext};
use crate::model::Entry;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::wording::human;
use egui::{Align, Color32, Rect, Response, Ui, Vec2, pos2, vec2};

const TEXT_INSET: f32 = 24.0;
const LINES: usize = 3;

fn inside(row: &Response) -> Rect {
    row.rect.with_min_x(row.rect.left() + TEXT_INSET).with_max_x(row.rect.right() - 10.0)
}

fn unread_dot(ui: &Ui, row: &Response, entry: &Entry, y: f32) {
    if !entry.read {
        ui.painter().circle_filled(pos2(row.rect.left() + 12.0, y), 3.5, colors(ui).accent);
    }
}

/// Among several feeds the feed and the time come first. In one feed the title does, and its author and date last.
pub fn paint(ui: &Ui, shell: &mut Shell, row: &Response, entry: &Entry, context: &RowContext) {
    let mut area = inside(row);
    let spot =
        Rect::from_center_size(area.right_center() - vec2(theme::THUMBNAIL / 2.0, 0.0), Vec2::splat(theme::THUMBNAIL));
    if parts::picture(ui, shell, spot, entry, context, Color32::WHITE) {
        area.max.x = spot.left() - 12.0;
    }
    let text_top = area.top() + if context.shows_feed { 28.0 } else { 9.0 };
    let height = parts::text(ui, shell, area.with_min_y(text_top), entry, LINES, context.query);
    unread_dot(ui, row, entry, text_top + 8.5);

    let y = if context.shows_feed { area.top() + 17.0 } else { text_top + height + 10.0 };
    let date = parts::date(entry, context, shell.now);
    let look = parts::small(colors(ui).secondary);
    if context.shows_feed {
        let end = parts::ending(ui, shell, row, entry, pos2(area.right(), y), &date);
        shell.feed_icon(ui, pos2(area.left() + 8.0, y), entry.feed);
        widgets::line(
            ui,
            pos2(area.left() + 22.0, y),
            Align::Min,
            &shell.feed_title(entry.feed),
            &look,
            end - area.left() - 26.0,
        );
    } else {
        let end = parts::ending(ui, shell, row, entry, pos2(area.right(), y), "");
        let facts = human::facts([Some(date), entry.author.clone()]);
        widgets::line(ui, pos2(area.left(), y), Align::Min, &facts, &look, end - area.left() - 4.0);
    }
}

pub fn paint_line(ui: &Ui, shell: &mut Shell, row: &Response, entry: &Entry, context: &RowContext) {
    let mut area = inside(row);
    let date = parts::date(entry, context, shell.now);
    area.max.x = parts::ending(ui, shell, row, entry, area.right_center(), &date) - 2.0;
    unread_dot(ui, row, entry, area.center().y);
    if context.shows_feed {
        shell.feed_icon(ui, area.left_center() + vec2(8.0, 0.0), entry.feed);
        area.min.x += 23.0;
    }
    let look = parts::title_look(ui, entry);
    let at = area.left_center() - vec2(0.0, look.line_height / 2.0);
    let used = parts::matched(ui, at, &entry.headline(), &look, area.width(), context.query).x + theme::GAP;
    if area.width() - used > 60.0 && !entry.title.is_empty() {
        let look = Look::line(Face::Regular, theme::TEXT, colors(ui).secondary);
        parts::matched(
            ui,
            at + vec2(used, 0.0),
            &parts::summary(shell, entry),
            &look,
            area.width() - used,
            context.query,
        );
    }
}
