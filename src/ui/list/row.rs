//! One article's row.

use crate::model::{Entry, Time};
use crate::query::{Query, words};
use crate::ui::kit::text::{Laid, Look};
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use crate::wording::human;
use egui::{Align, Pos2, Rect, Ui, pos2, vec2};

const TEXT_INSET: f32 = 24.0;
/// Some feeds put a whole post in its title.
const MOST_BYTES_SHOWN: usize = 2000;

pub fn name(entry: &Entry) -> String {
    let title = crate::model::shorten(&entry.headline(), MOST_BYTES_SHOWN);
    match (entry.read, entry.starred) {
        (true, false) => t!("list-row-read", title),
        (false, false) => t!("list-row-unread", title),
        (true, true) => t!("list-row-read-starred", title),
        (false, true) => t!("list-row-unread-starred", title),
    }
}

/// What a row shows of its date.
#[derive(Clone, Copy, PartialEq)]
pub enum Stamp {
    Time,
    /// For a row with no day heading above it.
    Day,
}

/// Paints text with the search's matches marked, and returns its height.
fn matched(ui: &Ui, at: Pos2, text: &str, look: &Look, width: f32, query: &Query) -> f32 {
    let laid = Laid::plain(ui, text, look, width);
    let at = at + vec2(laid.indent, 0.0);
    for found in words::matches(&text[..text.floor_char_boundary(MOST_BYTES_SHOWN)], query.phrases()) {
        laid.shade(ui.painter(), at, found, colors(ui).highlight());
    }
    laid.paint(ui.painter(), at);
    laid.size.y
}

/// Paints the time and the signs beside it from the right, and returns where they begin.
fn signs(ui: &Ui, entry: &Entry, mut right: Pos2, dated: Option<Time>) -> f32 {
    let colors = colors(ui);
    let small = |color| Look::line(Face::Regular, theme::SMALL_TEXT, color);
    let time = match dated.filter(|now| entry.published < now.start_of_day()) {
        Some(now) if now.local().year() != entry.published.local().year() => {
            human::date(entry.published, t!("list-month-pattern"))
        }
        Some(_) => human::date(entry.published, t!("list-day-pattern")),
        None => human::time_of_day(entry.published),
    };
    right.x = widgets::line(ui, right, Align::Max, &time, &small(colors.secondary), 80.0).left() - 6.0;
    if entry.updated {
        right.x = widgets::line(ui, right, Align::Max, t!("list-updated"), &small(colors.accent), 80.0).left() - 6.0;
    }
    let file = entry
        .enclosures
        .iter()
        .find(|file| !file.is_image())
        .map(|file| crate::ui::downloads::kind_icon(file.mime.as_deref()));
    let marks = [
        entry.starred.then_some((icons::STAR_FILLED, colors.waiting)),
        (!entry.tags.is_empty()).then_some((icons::TAG, colors.secondary)),
        file.map(|glyph| (glyph, colors.secondary)),
    ];
    for (glyph, color) in marks.into_iter().flatten() {
        widgets::icon(ui, right - vec2(6.0, 0.0), glyph, 13.0, color);
        right.x -= 18.0;
    }
    right.x
}

pub fn paint(ui: &Ui, shell: &mut Shell, rect: Rect, entry: &Entry, query: &Query, stamp: Stamp) {
    let colors = colors(ui);
    let left = rect.left() + TEXT_INSET;
    let right = rect.right() - 10.0;
    let compact = shell.preferences.compact;
    let first_line = if compact { rect.center().y } else { rect.top() + 17.0 };
    let signs_left = signs(ui, entry, pos2(right, first_line), (stamp == Stamp::Day).then_some(shell.now));
    shell.feed_icon(ui, pos2(left + 8.0, first_line), entry.feed);
    let title_look = if entry.read {
        Look::line(Face::Regular, theme::TEXT, colors.secondary)
    } else {
        Look::line(Face::Semibold, theme::TEXT, colors.text)
    };
    let title_top = if compact { first_line - title_look.line_height / 2.0 } else { rect.top() + 29.0 };
    if !entry.read {
        ui.painter().circle_filled(
            pos2(rect.left() + 12.0, title_top + title_look.line_height / 2.0),
            3.5,
            colors.accent,
        );
    }
    if compact {
        matched(ui, pos2(left + 23.0, title_top), &entry.headline(), &title_look, signs_left - left - 25.0, query);
        return;
    }
    let feed_look = Look::line(Face::Regular, theme::SMALL_TEXT, colors.secondary);
    widgets::line(
        ui,
        pos2(left + 22.0, first_line),
        Align::Min,
        &shell.feed_title(entry.feed),
        &feed_look,
        signs_left - left - 26.0,
    );
    // Three lines in all: a long title takes two of them, and a post without one is all text.
    let (lead, rest, lead_rows) = if entry.title.is_empty() && !entry.snippet.is_empty() {
        (entry.snippet.clone(), "", 3)
    } else {
        (entry.headline(), entry.snippet.as_str(), 2)
    };
    let lead_look = if entry.title.is_empty() { Look { face: Face::Regular, ..title_look } } else { title_look };
    let used = matched(ui, pos2(left, title_top), &lead, &lead_look.rows(lead_rows), right - left, query);
    let rows_left = 3_usize.saturating_sub((used / title_look.line_height).round() as usize);
    if rows_left > 0 && !rest.is_empty() {
        matched(
            ui,
            pos2(left, title_top + used),
            rest,
            &Look::line(Face::Regular, theme::TEXT, colors.secondary).rows(rows_left),
            right - left,
            query,
        );
    }
}
