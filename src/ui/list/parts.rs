//! What rows, lines and cards all show of an article.

use crate::article::links;
use crate::model::{Enclosure, Entry, FeedKind, Flag, Mark, Time, shorten};
use crate::query::{Query, words};
use crate::ui::download_item::kind_icon;
use crate::ui::kit::text::{Laid, Look};
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::pictures::Picture;
use crate::ui::shell::{OnReply, Shell};
use crate::wording::human;
use egui::{Align, Color32, Pos2, Rect, Response, Sense, Ui, Vec2, vec2};

/// Some feeds put a whole post in its title.
const MOST_BYTES_SHOWN: usize = 2000;
/// A picture that turns out smaller is an icon or a counter.
const SMALLEST_PICTURE: f32 = 40.0;
const BUTTON: f32 = 22.0;

/// What the list around an article shows already, and what it allows.
pub struct RowContext<'a> {
    pub query: &'a Query,
    pub shows_feed: bool,
    /// For an article with no day heading above it.
    pub shows_day: bool,
    pub may_load: bool,
}

pub fn name(entry: &Entry) -> String {
    let title = shorten(&entry.headline(), MOST_BYTES_SHOWN);
    match (entry.read, entry.starred) {
        (true, false) => t!("list-row-read", title),
        (false, false) => t!("list-row-unread", title),
        (true, true) => t!("list-row-read-starred", title),
        (false, true) => t!("list-row-unread-starred", title),
    }
}

/// Paints text with the search's matches marked, and returns its size.
pub fn matched(ui: &Ui, at: Pos2, text: &str, look: &Look, width: f32, query: &Query) -> Vec2 {
    let laid = Laid::plain(ui, text, look, width.max(0.0));
    let at = at + vec2(laid.indent, 0.0);
    for found in words::matches(&text[..text.floor_char_boundary(MOST_BYTES_SHOWN)], query.phrases()) {
        laid.shade(ui.painter(), at, found, colors(ui).highlight());
    }
    laid.paint(ui.painter(), at);
    laid.size + vec2(laid.indent, 0.0)
}

pub fn title_look(ui: &Ui, entry: &Entry) -> Look {
    let (face, color) = if entry.read { (Face::Medium, colors(ui).icon) } else { (Face::Bold, colors(ui).text) };
    Look::line(if entry.title.is_empty() { Face::Regular } else { face }, theme::TEXT, color)
}

pub fn small(color: Color32) -> Look {
    Look::line(Face::Regular, theme::SMALL_TEXT, color)
}

/// The words under the title. A link post's begin with its site.
pub fn summary(shell: &Shell, entry: &Entry) -> String {
    let feed = shell.overview.feed(entry.feed).filter(|_| entry.enclosures.iter().all(Enclosure::is_image));
    let site = feed
        .filter(|feed| feed.kind != FeedKind::Sample)
        .zip(entry.url.as_ref())
        .and_then(|(feed, url)| links::other_site(url, feed.site_url.iter().chain([&feed.url]).map(String::as_str)));
    let Some(site) = site else { return entry.snippet.clone() };
    let comments = entry.details.comments.filter(|&count| count > 0).map(|count| t!("reader-comment-count", count));
    // Such a post's whole text is often one link, "Comments".
    let snippet = Some(entry.snippet.clone()).filter(|snippet| snippet.contains(' ') || !snippet.is_ascii());
    human::facts([Some(site), comments, snippet])
}

/// Paints a title and what follows it in so many lines, and returns their height. A post without a title is all text.
pub fn text(ui: &Ui, shell: &Shell, area: Rect, entry: &Entry, lines: usize, query: &Query) -> f32 {
    let look = title_look(ui, entry);
    if entry.title.is_empty() && !entry.snippet.is_empty() {
        return matched(ui, area.min, &entry.snippet, &look.rows(lines), area.width(), query).y;
    }
    let used = matched(ui, area.min, &entry.headline(), &look.rows(2), area.width(), query).y;
    let lines_left = lines.saturating_sub((used / look.line_height).round() as usize);
    let summary = summary(shell, entry);
    if lines_left == 0 || summary.is_empty() {
        return used;
    }
    let look = Look::line(Face::Regular, theme::TEXT, colors(ui).secondary).rows(lines_left);
    used + matched(ui, area.min + vec2(0.0, used), &summary, &look, area.width(), query).y
}

pub fn date(entry: &Entry, context: &RowContext, now: Time) -> String {
    match entry.published {
        then if !context.shows_day || then >= now.start_of_day() => human::time_of_day(then),
        then if then.local().year() == now.local().year() => human::date(then, t!("list-day-pattern")),
        then => human::date(then, t!("list-month-pattern")),
    }
}

/// Paints from the right the date and the signs, or under the pointer the buttons. Returns where they begin.
pub fn ending(ui: &Ui, shell: &mut Shell, row: &Response, entry: &Entry, mut right: Pos2, date: &str) -> f32 {
    let colors = colors(ui);
    if row.contains_pointer() && ui.ctx().dragged_id().is_none() {
        return buttons(ui, shell, row, entry, right);
    }
    let left = shell.time_left(entry).map(|left| t!("player-time-left", time = human::span(left.0 / 1000)));
    let date = if left.is_some() { "" } else { date };
    right.x = widgets::line(ui, right, Align::Max, date, &small(colors.secondary), 80.0).left() - 6.0;
    if entry.updated {
        right.x = widgets::line(ui, right, Align::Max, t!("list-updated"), &small(colors.accent), 80.0).left() - 6.0;
    }
    if let Some(words) = left.or_else(|| entry.listening.played.then(|| t!("player-played").to_owned())) {
        let shown = widgets::line(ui, right, Align::Max, &words, &small(colors.secondary), 110.0);
        right.x = widgets::announce(ui, shown, row.id.with("left"), || words.clone()).rect.left() - 5.0;
    }
    let file = entry.enclosures.iter().find(|file| !file.is_image()).map(|file| kind_icon(file.mime.as_deref()));
    let signs = [
        entry.starred.then_some((icons::STAR_FILLED, colors.waiting)),
        (!entry.tags.is_empty()).then_some((icons::TAG, colors.icon)),
        file.map(|glyph| (glyph, colors.icon)),
    ];
    for (glyph, color) in signs.into_iter().flatten() {
        widgets::icon(ui, right - vec2(7.0, 0.0), glyph, 14.0, color);
        right.x -= 19.0;
    }
    right.x
}

/// They act on this article alone, and leave the selection as it is.
fn buttons(ui: &Ui, shell: &mut Shell, row: &Response, entry: &Entry, mut right: Pos2) -> f32 {
    let colors = colors(ui);
    let mut is_pressed = |glyph, name: &str, color| {
        let rect = Rect::from_center_size(right - vec2(BUTTON / 2.0 - 3.0, 0.0), Vec2::splat(BUTTON));
        right.x -= BUTTON;
        let button = widgets::row(ui, rect, row.id.with(rect.left() as i32), Sense::CLICK, None, || name.to_owned());
        widgets::icon(ui, rect.center(), glyph, theme::ICON, color);
        button.on_hover_text(name).clicked()
    };
    if let Some(url) = &entry.url
        && is_pressed(icons::BROWSER, t!("list-open-page"), colors.icon)
    {
        shell.open_link(url);
        shell.mark(vec![entry.id], Mark::Read, OnReply::ShowFailure);
    }
    let star = match entry.starred {
        true => is_pressed(icons::STAR_FILLED, t!("reader-unstar"), colors.waiting),
        false => is_pressed(icons::STAR, t!("reader-star"), colors.icon),
    };
    let read = match entry.read {
        true => is_pressed(icons::CIRCLE, t!("reader-mark-unread"), colors.icon),
        false => is_pressed(icons::CHECK, t!("reader-mark-read"), colors.icon),
    };
    let (glyph, name) = match shell.is_playing(entry.id) {
        true => (icons::PAUSE, t!("player-pause-episode")),
        false => (icons::PLAY, t!("action-play-episode")),
    };
    if entry.episode().is_some() && is_pressed(glyph, name, colors.icon) {
        shell.play(entry, None);
    }
    let marks = [star.then(|| Flag::Starred.mark(!entry.starred)), read.then(|| Flag::Read.mark(!entry.read))];
    marks.into_iter().flatten().for_each(|mark| shell.mark(vec![entry.id], mark, OnReply::KeepUndo));
    right.x
}

/// Fills `rect` with the article's picture, or holds its place. Says whether it has one to show.
pub fn picture(ui: &Ui, shell: &mut Shell, rect: Rect, entry: &Entry, context: &RowContext, tint: Color32) -> bool {
    let Some(url) = entry.thumbnail.as_ref().filter(|_| shell.shows_images(entry.feed)) else { return false };
    // Enough to fill it with a picture of another shape, in steps, so that resizing does not ask anew each frame.
    let side = ((1.25 * rect.width().max(1.5 * rect.height()) * ui.pixels_per_point()) as u32).next_multiple_of(128);
    match shell.pictures.thumbnail(&shell.engine, url, entry.feed, side, context.may_load) {
        Picture::Loading => drop(ui.painter().rect_filled(rect, theme::RADIUS, colors(ui).hover())),
        Picture::Ready { texture, natural_size, needs_backdrop, .. } if natural_size.min_elem() >= SMALLEST_PICTURE => {
            if needs_backdrop {
                ui.painter().rect_filled(rect, theme::RADIUS, theme::PAPER * tint);
            }
            let shares = rect.size() / natural_size;
            let middle = Rect::from_center_size(egui::pos2(0.5, 0.5), shares / shares.max_elem());
            egui::Image::new(&texture).uv(middle).tint(tint).corner_radius(theme::RADIUS).paint_at(ui, rect);
        }
        _ => return false,
    }
    true
}
