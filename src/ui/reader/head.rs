//! What stands under an article's title: notes about it, and its files.

use super::open::{Open, Version};
use crate::engine::{Command, Ticket};
use crate::model::{Enclosure, Entry, FeedKind};
use crate::ui::action::Action;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::{OnReply, Shell};
use crate::wording::{Describe, human};
use egui::{Align, Id, Rect, Ui, vec2};

const FILE_HEIGHT: f32 = 72.0;
const NOTE_HEIGHT: f32 = 26.0;
const SPACING: f32 = 12.0;

pub enum Card {
    File(Enclosure),
    Note { glyph: char, text: String, buttons: Vec<(&'static str, Press)> },
}

#[derive(Clone, Copy)]
pub enum Press {
    Act(Action),
    Show(Version),
    FetchExtras,
}

impl Card {
    fn note(glyph: char, text: impl Into<String>, buttons: impl IntoIterator<Item = (&'static str, Press)>) -> Self {
        Self::Note { glyph, text: text.into(), buttons: buttons.into_iter().collect() }
    }

    pub fn height(&self) -> f32 {
        if matches!(self, Self::File(_)) { FILE_HEIGHT + SPACING } else { NOTE_HEIGHT }
    }
}

/// `fetching` is the command that is getting the full text, if there is one.
pub fn cards(shell: &Shell, open: &Open, entry: &Entry, fetching: Option<Ticket>) -> Vec<Card> {
    let mut cards = Vec::from_iter(of_changes(shell, open));
    cards.extend(of_text(shell, open, entry, fetching.is_some()));
    let offers_transcript = entry.details.extras.as_ref().is_some_and(|extras| extras.transcript_url.is_some());
    if offers_transcript && open.article.transcript.is_none() {
        let fetch = (t!("reader-show-transcript"), Press::FetchExtras);
        cards.push(Card::note(icons::COMMENTS, t!("reader-has-transcript"), [fetch]));
    }
    cards.extend(of_notes(open));
    cards.extend(of_lists(shell, open, entry));
    let is_shown = |file: &&Enclosure| file.is_image() && open.page.document().images().next().is_some();
    cards.extend(entry.enclosures.iter().filter(|file| !is_shown(file)).cloned().map(Card::File));
    cards
}

fn of_changes(shell: &Shell, open: &Open) -> Option<Card> {
    let revisions = &open.article.revisions;
    let last = revisions.len().checked_sub(1)?;
    let toggle = Press::Act(Action::ShowChanges);
    let Version::Changes(back) = open.version else {
        let text = t!("reader-changed", count = revisions.len());
        return Some(Card::note(icons::UPDATED, text, [(t!("reader-show-changes"), toggle)]));
    };
    let since = revisions[last.saturating_sub(back)].replaced_at;
    let text = t!("reader-changes-since", when = human::day_and_time(since, shell.now));
    let earlier = (back < last).then_some((t!("reader-earlier"), Press::Show(Version::Changes(back + 1))));
    Some(Card::note(icons::UPDATED, text, earlier.into_iter().chain([(t!("reader-hide-changes"), toggle)])))
}

/// Which text this is, or why there is none.
fn of_text(shell: &Shell, open: &Open, entry: &Entry, is_fetching: bool) -> Option<Card> {
    let article = &open.article;
    let note = |glyph, text: &str, label| Some(Card::note(glyph, text, [(label, Press::Act(Action::FullText))]));
    let fetch = t!("reader-fetch-the-full-text");
    let is_empty = open.page.document().blocks.len() == 1 && entry.enclosures.is_empty();
    match (&article.full_text, &article.full_text_error, open.version) {
        _ if is_fetching => Some(Card::note(icons::FULL_TEXT, t!("reader-fetching-the-full-text"), [])),
        (Some(_), _, Version::Best) => {
            note(icons::FULL_TEXT, t!("reader-full-text-from-site"), t!("reader-show-the-feeds-text"))
        }
        (Some(_), _, Version::FeedText) => {
            note(icons::FULL_TEXT, t!("reader-the-feeds-own-text"), t!("reader-show-the-full-text"))
        }
        (None, None, _) if article.is_damaged => note(icons::WARNING, t!("reader-stored-text-damaged-so"), fetch),
        (None, Some(why), _) => note(icons::WARNING, &why.describe(), t!("reader-try-again")),
        (None, None, _) if is_empty && entry.url.is_some() => {
            let is_saved = shell.overview.feed(entry.feed).is_some_and(|feed| feed.kind == FeedKind::Saved);
            let why = if is_saved { t!("reader-only-address-saved") } else { t!("reader-feed-sent-no-text") };
            note(icons::FULL_TEXT, why, fetch)
        }
        _ => None,
    }
}

fn of_notes(open: &Open) -> impl Iterator<Item = Card> {
    let passages = open.article.passages().count();
    let absent = if let Version::Changes(_) = open.version { 0 } else { passages - open.page.highlighted.len() };
    let show = [(t!("reader-show-notes"), Press::Act(Action::Notes))];
    let of_absent = (absent > 0).then(|| Card::note(icons::HIGHLIGHT, t!("reader-highlights-absent", absent), show));
    let own = open.article.note().map(|own| Card::note(icons::EDIT, crate::article::collapse_spaces(own), show));
    of_absent.into_iter().chain(own)
}

/// The story's other feeds, the tags, and the rules that touched it.
fn of_lists(shell: &Shell, open: &Open, entry: &Entry) -> impl Iterator<Item = Card> {
    let others: Vec<String> = open.article.also_in.iter().map(|&feed| shell.feed_title(feed)).collect();
    let listed = |items: &[String]| (!items.is_empty()).then(|| items.join(", "));
    let lists = [
        (icons::ALL, listed(&others).map(|feeds| t!("reader-also-in", feeds))),
        (icons::TAG, listed(&entry.tags).map(|tags| t!("reader-tagged", tags))),
        (icons::CHECK, listed(&open.article.rules).map(|rules| t!("reader-rule", rules))),
    ];
    lists.into_iter().filter_map(|(glyph, text)| Some(Card::note(glyph, text?, [])))
}

/// Draws the cards down from the top of `area`. Returns the version that a button asked for.
pub fn show(ui: &mut Ui, shell: &mut Shell, mut area: Rect, entry: &Entry, cards: &[Card]) -> Option<Version> {
    let mut wanted = None;
    for (index, card) in cards.iter().enumerate() {
        let rect = area.with_max_y(area.top() + card.height());
        area.min.y = rect.bottom();
        match card {
            _ if !ui.is_rect_visible(rect) => {}
            Card::File(file) => super::file_card::show(ui, shell, rect.with_min_y(rect.top() + SPACING), entry, file),
            Card::Note { glyph, text, buttons } => {
                let rect = rect.with_min_y(rect.top() + 4.0);
                let color = if *glyph == icons::WARNING { colors(ui).failed } else { colors(ui).secondary };
                widgets::icon(ui, rect.left_center() + vec2(8.0, 0.0), *glyph, 14.0, color);
                let room = rect.width()
                    - 24.0
                    - buttons.iter().map(|(label, _)| widgets::text_width(ui, label) + 16.0).sum::<f32>();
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
