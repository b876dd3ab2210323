//! What stands around an article's title: its byline, its files, and notes about it.

use super::open::{Open, Version};
use crate::engine::Command;
use crate::model::{Enclosure, Entry, Scope, human};
use crate::ui::action::Action;
use crate::ui::downloads;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::intent::Intent;
use crate::ui::shell::{After, Shell};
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
    let when = format!("{}, {}", human::day(entry.published, shell.now), human::time_of_day(entry.published));
    let length = Some(open.page.document.reading_minutes())
        .filter(|&minutes| minutes > 0)
        .map(|minutes| format!("{minutes} min read"));
    let facts: String =
        [Some(when), length, entry.author.clone()].into_iter().flatten().map(|fact| format!("· {fact} ")).collect();
    let look = Look::line(Face::Regular, theme::TEXT, colors.secondary);
    let shown = widgets::line(
        ui,
        feed.rect.right_center() + vec2(2.0, 0.0),
        Align::Min,
        facts.trim_end(),
        &look,
        rect.right() - feed.rect.right(),
    );
    widgets::announce(ui, shown, Id::unique("byline"), || facts.clone());
}

pub fn cards(shell: &Shell, open: &Open, entry: &Entry, is_fetching: bool) -> Vec<Card> {
    let (article, mut cards) = (&open.article, Vec::new());
    let mut note = |glyph, text: String, buttons| {
        cards.push(Card::Note { glyph, text, is_trouble: glyph == icons::WARNING, buttons })
    };
    match (open.version, article.revisions.len()) {
        (_, 0) => {}
        (Version::Changes(back), count) => {
            let since = article.revisions[count - 1 - back.min(count - 1)].replaced_at;
            let earlier = (back + 1 < count).then_some(("Earlier", Press::Show(Version::Changes(back + 1))));
            let text = format!("Changes made since {}, {}", human::day(since, shell.now), human::time_of_day(since));
            note(
                icons::UPDATED,
                text,
                earlier.into_iter().chain([("Hide changes", Press::Act(Action::ShowChanges))]).collect(),
            );
        }
        (_, count) => note(
            icons::UPDATED,
            format!("Changed by its publisher, {} kept", human::plural(count, "earlier version")),
            vec![("Show changes", Press::Act(Action::ShowChanges))],
        ),
    }
    let toggle = |label| vec![(label, Press::Act(Action::FullText))];
    match (&article.full_text, &article.full_text_error, open.version) {
        _ if is_fetching => note(icons::FULL_TEXT, "Fetching the full text…".to_owned(), Vec::new()),
        (Some(_), _, Version::Best) => {
            note(icons::FULL_TEXT, "Full text from the site".to_owned(), toggle("Show the feed's text"))
        }
        (Some(_), _, Version::FeedText) => {
            note(icons::FULL_TEXT, "The feed's own text".to_owned(), toggle("Show the full text"))
        }
        (None, Some(why), _) => note(icons::WARNING, why.clone(), toggle("Try again")),
        (None, None, _)
            if open.page.document.blocks.len() == 1 && entry.enclosures.is_empty() && entry.url.is_some() =>
        {
            note(icons::FULL_TEXT, "The feed sent no text".to_owned(), toggle("Fetch the full text"));
        }
        _ => {}
    }
    let others: Vec<String> = article.also_in.iter().map(|&feed| shell.feed_title(feed)).collect();
    for (glyph, label, items) in
        [(icons::ALL, "Also in", &others), (icons::TAG, "Tagged", &entry.tags), (icons::CHECK, "Rule:", &article.rules)]
    {
        if !items.is_empty() {
            note(glyph, format!("{label} {}", items.join(", ")), Vec::new());
        }
    }
    let is_shown = |file: &&Enclosure| file.is_image() && open.page.document.images().next().is_some();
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
                let (rect, color) = (
                    rect.with_min_y(rect.top() + 4.0),
                    if *is_trouble { colors(ui).failed } else { colors(ui).secondary },
                );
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
                widgets::tooltip(widgets::announce(ui, shown, Id::unique(("note", index)), || text.clone()), text);
                let mut strip = widgets::strip(ui, rect.with_min_x(shown.right() + 4.0), Align::Min, ("note", index));
                for (_, press) in buttons.iter().filter(|(label, _)| {
                    widgets::text_button(&mut strip, None, label, theme::TEXT, colors(ui).accent).clicked()
                }) {
                    match *press {
                        Press::Act(action) => shell.act(action),
                        Press::Show(version) => wanted = Some(version),
                    }
                }
            }
        }
    }
    wanted
}

fn file_card(ui: &mut Ui, shell: &mut Shell, rect: Rect, entry: &Entry, file: &Enclosure) {
    let colors = colors(ui);
    ui.painter().rect_stroke(rect, theme::CARD_RADIUS, colors.line(), StrokeKind::Inside);
    widgets::icon(
        ui,
        rect.left_center() + vec2(23.0, 0.0),
        downloads::kind_icon(file.mime.as_deref()),
        18.0,
        colors.accent,
    );
    let name =
        crate::article::links::without_query(&file.url).rsplit('/').find(|part| !part.is_empty()).unwrap_or_default();
    let name = percent_encoding::percent_decode_str(name).decode_utf8_lossy();
    let heading =
        file.duration.map_or_else(|| name.to_string(), |seconds| format!("{name} · {}", human::span(seconds)));
    let inner = rect.shrink2(vec2(theme::GAP, theme::GAP)).with_min_x(rect.left() + 43.0);
    let look = Look::line(Face::Semibold, theme::TEXT, colors.text);
    let download = shell
        .overview
        .downloads
        .iter()
        .find(|download| download.entry == Some(entry.id) && download.url == file.url)
        .cloned();
    if let Some(download) = download {
        return downloads::item(ui, shell, inner, &download, &heading, &look);
    }
    let mut strip = widgets::strip(ui, inner.shrink2(vec2(6.0, 0.0)), Align::Max, &file.url);
    if strip.button("Download").accessible_name(format!("Download {name}")).clicked() {
        shell.send(
            Command::DownloadFile { entry: entry.id, url: file.url.clone(), mime: file.mime.clone() },
            After::Ignore,
        );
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
