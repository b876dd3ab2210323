//! What stands around an article's title: its byline, its files, and notes about it.

use super::open::{Open, Version};
use crate::engine::{Command, Ticket};
use crate::model::{Enclosure, Entry, FeedKind, Scope};
use crate::ui::action::Action;
use crate::ui::downloads;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::intent::Intent;
use crate::ui::shell::{OnReply, Shell};
use crate::wording::{Describe, human};
use egui::{Align, Id, Rect, StrokeKind, Ui, vec2};

const FILE_HEIGHT: f32 = 72.0;
const NOTE_HEIGHT: f32 = 26.0;
const SPACING: f32 = 12.0;

pub enum Card {
    File(Enclosure),
    Note { glyph: char, text: String, is_trouble: bool, buttons: Vec<(&'static str, Press)> },
}

#[derive(Clone, Copy)]
pub enum Press {
    Act(Action),
    Show(Version),
    FetchExtras,
}

impl Card {
    pub fn height(&self) -> f32 {
        if matches!(self, Self::File(_)) { FILE_HEIGHT + SPACING } else { NOTE_HEIGHT }
    }
}

pub fn byline(ui: &mut Ui, shell: &mut Shell, rect: Rect, open: &Open, entry: &Entry) {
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
    let comments_width = comments.as_ref().map_or(0.0, |words| 7.5 * words.chars().count() as f32 + 34.0);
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

/// `fetching` is the command that is getting the full text, if there is one.
pub fn cards(shell: &Shell, open: &Open, entry: &Entry, fetching: Option<Ticket>) -> Vec<Card> {
    let article = &open.article;
    let mut cards = Vec::new();
    let mut note = |glyph, text: String, buttons| {
        cards.push(Card::Note { glyph, text, is_trouble: glyph == icons::WARNING, buttons })
    };
    match (open.version, article.revisions.len()) {
        (_, 0) => {}
        (Version::Changes(back), count) => {
            let since = article.revisions[count - 1 - back.min(count - 1)].replaced_at;
            let earlier = (back + 1 < count).then_some((t!("reader-earlier"), Press::Show(Version::Changes(back + 1))));
            let text = t!("reader-changes-since", when = human::day_and_time(since, shell.now));
            note(
                icons::UPDATED,
                text,
                earlier.into_iter().chain([(t!("reader-hide-changes"), Press::Act(Action::ShowChanges))]).collect(),
            );
        }
        (_, count) => note(
            icons::UPDATED,
            t!("reader-changed", count),
            vec![(t!("reader-show-changes"), Press::Act(Action::ShowChanges))],
        ),
    }
    let toggle = |label| vec![(label, Press::Act(Action::FullText))];
    match (&article.full_text, &article.full_text_error, open.version) {
        _ if fetching.is_some() => note(icons::FULL_TEXT, t!("reader-fetching-the-full-text").to_owned(), Vec::new()),
        (Some(_), _, Version::Best) => note(
            icons::FULL_TEXT,
            t!("reader-full-text-from-site").to_owned(),
            toggle(t!("reader-show-the-feeds-text")),
        ),
        (Some(_), _, Version::FeedText) => {
            note(icons::FULL_TEXT, t!("reader-the-feeds-own-text").to_owned(), toggle(t!("reader-show-the-full-text")))
        }
        (None, None, _) if article.is_damaged => note(
            icons::WARNING,
            t!("reader-stored-text-damaged-so").to_owned(),
            toggle(t!("reader-fetch-the-full-text")),
        ),
        (None, Some(why), _) => note(icons::WARNING, why.describe(), toggle(t!("reader-try-again"))),
        (None, None, _)
            if open.page.document().blocks.len() == 1 && entry.enclosures.is_empty() && entry.url.is_some() =>
        {
            let is_saved = shell.overview.feed(entry.feed).is_some_and(|feed| feed.kind == FeedKind::Saved);
            let why = if is_saved { t!("reader-only-address-saved") } else { t!("reader-feed-sent-no-text") };
            note(icons::FULL_TEXT, why.to_owned(), toggle(t!("reader-fetch-the-full-text")));
        }
        _ => {}
    }
    let offers_transcript = entry.details.extras.as_ref().is_some_and(|extras| extras.transcript_url.is_some());
    if offers_transcript && article.transcript.is_none() {
        note(
            icons::COMMENTS,
            t!("reader-has-transcript").to_owned(),
            vec![(t!("reader-show-notes"), Press::FetchExtras)],
        );
    }
    let passages = article.passages().count();
    let absent = if let Version::Changes(_) = open.version { 0 } else { passages - open.page.highlighted.len() };
    let show_notes = || vec![(t!("reader-show-notes"), Press::Act(Action::Notes))];
    if absent > 0 {
        let text = t!("reader-highlights-absent", absent);
        note(icons::HIGHLIGHT, text, show_notes());
    }
    if let Some(own) = article.note() {
        note(icons::EDIT, crate::article::collapse_spaces(own), show_notes());
    }
    let others: Vec<String> = article.also_in.iter().map(|&feed| shell.feed_title(feed)).collect();
    let listed = |items: &[String]| (!items.is_empty()).then(|| items.join(", "));
    let lists = [
        (icons::ALL, listed(&others).map(|feeds| t!("reader-also-in", feeds))),
        (icons::TAG, listed(&entry.tags).map(|tags| t!("reader-tagged", tags))),
        (icons::CHECK, listed(&article.rules).map(|rules| t!("reader-rule", rules))),
    ];
    lists
        .into_iter()
        .filter_map(|(glyph, text)| Some((glyph, text?)))
        .for_each(|(glyph, text)| note(glyph, text, Vec::new()));

    let is_shown = |file: &&Enclosure| file.is_image() && open.page.document().images().next().is_some();
    cards.extend(entry.enclosures.iter().filter(|file| !is_shown(file)).cloned().map(Card::File));
    cards
}

/// Draws the cards down from the top of `area`. Returns the version that a button asked for.
pub fn show(ui: &mut Ui, shell: &mut Shell, mut area: Rect, entry: &Entry, cards: &[Card]) -> Option<Version> {
    let mut wanted = None;
    for (index, card) in cards.iter().enumerate() {
        let rect = area.with_max_y(area.top() + card.height());
        area.min.y = rect.bottom();
        match card {
            _ if !ui.is_rect_visible(rect) => {}
            Card::File(file) => file_card(ui, shell, rect.with_min_y(rect.top() + SPACING), entry, file),
            Card::Note { glyph, text, is_trouble, buttons } => {
                let rect = rect.with_min_y(rect.top() + 4.0);
                let color = if *is_trouble { colors(ui).failed } else { colors(ui).secondary };
                widgets::icon(ui, rect.left_center() + vec2(8.0, 0.0), *glyph, 14.0, color);
                let room =
                    rect.width() - 24.0 - buttons.iter().map(|(label, _)| 7.0 * label.len() as f32 + 14.0).sum::<f32>();
                let shown = widgets::line(
                    ui,
                    rect.left_center() + vec2(24.0, 0.0),
                    Align::Min,
                    text,
                    &Look::line(Face::Regular, theme::TEXT, color),
                    room,
                );
                if widgets::announce(ui, shown, Id::unique(("note", index)), || text.clone()).hovered() {
                    shell.hint(text);
                }
                let mut strip = widgets::strip(ui, rect.with_min_x(shown.right() + 4.0), Align::Min, ("note", index));
                for (_, press) in buttons.iter().filter(|(label, _)| {
                    widgets::text_button(&mut strip, None, label, theme::TEXT, colors(ui).accent).clicked()
                }) {
                    match *press {
                        Press::Act(action) => shell.act(action),
                        Press::FetchExtras => shell.send(Command::FetchExtras(entry.id), OnReply::ShowFailure),
                        Press::Show(version) => wanted = Some(version),
                    }
                }
            }
        }
    }
    wanted
}

fn play_button(ui: &Ui, shell: &mut Shell, center: egui::Pos2, entry: &Entry) {
    let (glyph, name) = match shell.is_playing(entry.id) {
        true => (icons::PAUSE, t!("player-pause-episode")),
        false => (icons::PLAY, Action::PlayEpisode.label()),
    };
    if widgets::round_button(ui, center, glyph, name).clicked() {
        shell.play(entry, None);
    }
}

fn file_card(ui: &mut Ui, shell: &mut Shell, rect: Rect, entry: &Entry, file: &Enclosure) {
    let colors = colors(ui);
    ui.painter().rect_stroke(rect, theme::CARD_RADIUS, colors.line(), StrokeKind::Inside);
    let name =
        crate::article::links::without_query(&file.url).rsplit('/').find(|part| !part.is_empty()).unwrap_or_default();
    let name = percent_encoding::percent_decode_str(name).decode_utf8_lossy();
    let heading =
        file.duration.map_or_else(|| name.to_string(), |seconds| format!("{name} · {}", human::span(seconds)));
    let mut inner = rect.shrink2(vec2(theme::GAP, theme::GAP)).with_min_x(rect.left() + 43.0);
    if entry.episode() == Some(file) {
        inner.min.x += 12.0;
        play_button(ui, shell, rect.left_center() + vec2(28.0, 0.0), entry);
    } else {
        widgets::icon(
            ui,
            rect.left_center() + vec2(23.0, 0.0),
            downloads::kind_icon(file.mime.as_deref()),
            18.0,
            colors.accent,
        );
    }
    let look = Look::line(Face::Semibold, theme::TEXT, colors.text);
    let download = shell
        .overview
        .downloads
        .iter()
        .find(|download| download.entry == Some(entry.id) && download.url == file.url)
        .cloned();
    if let Some(download) = download {
        return downloads::item(ui, shell, inner, &download, &heading, &look, downloads::Place::Article);
    }
    let mut strip = widgets::strip(ui, inner.shrink2(vec2(6.0, 0.0)), Align::Max, &file.url);
    if strip.button(t!("reader-download")).accessible_name(t!("reader-download-file", name = name.as_ref())).clicked() {
        shell.send(
            Command::DownloadFile { entry: entry.id, url: file.url.clone(), mime: file.mime.clone() },
            OnReply::Ignore,
        );
    }
    if file.is_playable() && entry.episode() != Some(file) && strip.button(t!("reader-reader-play")).clicked() {
        shell.open_link(&file.url);
    }
    let facts: Vec<String> =
        [file.length.map(human::bytes), file.mime.clone(), crate::article::links::site_name(&file.url)]
            .into_iter()
            .flatten()
            .collect();
    let room = strip.min_rect().left() - inner.left() - theme::GAP;
    widgets::line(ui, inner.left_center() - vec2(0.0, 9.0), Align::Min, &heading, &look, room);
    widgets::line(
        ui,
        inner.left_center() + vec2(0.0, 9.0),
        Align::Min,
        &facts.join(" · "),
        &Look::line(Face::Regular, 12.0, colors.secondary),
        room,
    );
}
