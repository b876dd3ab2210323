//! The line above an article's title: its feed, its date and its author.

use super::open::Open;
use crate::model::{Entry, Scope};
use crate::ui::action::Action;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use crate::wording::human;
use egui::{Align, Id, Rect, Ui, vec2};

pub fn show(ui: &mut Ui, shell: &mut Shell, rect: Rect, open: &Open, entry: &Entry) {
    let colors = colors(ui);
    shell.feed_icon(ui, rect.left_center() + vec2(8.0, 0.0), entry.feed);
    let room = rect.with_min_x(rect.left() + 19.0);
    let feed = widgets::text_button(
        &mut widgets::strip(ui, room.with_max_x(room.center().x), Align::Min, "byline"),
        None,
        &shell.feed_title(entry.feed),
        theme::TEXT,
        colors.accent,
    );
    if feed.clicked() && shell.name_of(&Scope::Feed(entry.feed)).is_some() {
        shell.intents.push(Intent::Show(Scope::Feed(entry.feed)));
    }
    let when = human::day_and_time(entry.published, shell.now);
    let episode = match (entry.details.season, entry.details.episode) {
        (Some(season), Some(episode)) => Some(t!("reader-season-and-episode", season, episode)),
        (_, episode) => episode.map(|episode| t!("reader-episode", episode)),
    };
    let length = Some(open.page.document().reading_minutes())
        .filter(|&minutes| minutes > 0)
        .map(|minutes| t!("reader-reading-time", minutes));
    let site = entry.url.as_deref().and_then(crate::article::links::site_name);
    // Blogs give every post a link to its comments, though most have none.
    let comments = match entry.details.comments {
        _ if entry.details.comments_url.is_none() => None,
        Some(0) => None,
        Some(count) => Some(t!("reader-comment-count", count)),
        None => Some(t!("reader-comments").to_owned()),
    };
    let comments_width = comments.as_ref().map_or(0.0, |words| widgets::text_width(ui, words) + 34.0);
    let facts: String = [site, Some(when), episode, length, entry.author.clone()]
        .into_iter()
        .flatten()
        .map(|fact| format!("· {fact} "))
        .collect();
    let look = Look::line(Face::Regular, theme::TEXT, colors.secondary);
    let shown = widgets::line(
        ui,
        feed.rect.right_center() + vec2(2.0, 0.0),
        Align::Min,
        facts.trim_end(),
        &look,
        rect.right() - feed.rect.right() - comments_width,
    );
    widgets::announce(ui, shown, Id::unique("byline"), || facts.clone());
    if let Some(words) = comments {
        let strip = &mut widgets::strip(ui, rect.with_min_x(shown.right() + 4.0), Align::Min, "comments");
        if widgets::text_button(strip, Some(icons::COMMENTS), &words, theme::TEXT, colors.accent).clicked() {
            shell.act(Action::OpenComments);
        }
    }
}
