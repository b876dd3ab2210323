//! The palette: a list that narrows as you type, of commands and places or of an article's links.

use super::form::{explain, focus_once};
use super::{Flow, Sheet};
use crate::article::{Document, Figure, Kind, collapse_spaces, links};
use crate::model::{FeedId, Scope};
use crate::query::words::normalize;
use crate::ui::action::Action;
use crate::ui::kit::scroller::{Scroller, clipped};
use crate::ui::kit::theme::colors;
use crate::ui::kit::{input, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::{Intent, Slides};
use egui::{Id, Key, Modifiers, Sense, Ui};

const ROWS_SHOWN: usize = 10;
const ROW_HEIGHT: f32 = 30.0;

struct Choice {
    label: String,
    /// Shown at the right: keys, or what kind of thing it is.
    note: String,
    intent: Intent,
}

#[derive(Default)]
pub struct Palette {
    title: &'static str,
    hint: &'static str,
    /// Each with its label as it is searched.
    choices: Vec<(String, Choice)>,
    typed: String,
    selected: usize,
    scroller: Scroller,
}

impl Palette {
    fn of(title: &'static str, hint: &'static str, choices: impl Iterator<Item = Choice>) -> Self {
        Self {
            title,
            hint,
            choices: choices.map(|choice| (normalize(&choice.label), choice)).collect(),
            ..Self::default()
        }
    }

    pub fn commands(shell: &Shell) -> Self {
        let mut actions: Vec<Action> = Action::all().filter(|action| *action != Action::Palette).collect();
        // Moving about is the least likely request.
        actions.sort_by_key(|action| action.is_movement());
        let actions = actions.into_iter().map(|action| Choice {
            label: shell.label_of(action).to_owned(),
            note: action.keys_text(&shell.preferences.keys),
            intent: Intent::Act(action),
        });
        let overview = &shell.overview;
        let places = (overview.searches.iter().map(|search| (t!("palette-saved-search"), Scope::Search(search.id))))
            .chain([(t!("palette-place"), Scope::Highlights)])
            .chain(overview.tags.iter().map(|name| (t!("palette-tag"), Scope::Tag(name.clone()))))
            .chain(overview.folders.iter().map(|folder| (t!("palette-folder"), Scope::Folder(folder.id))))
            .chain(overview.feeds.iter().map(|feed| (t!("palette-feed"), Scope::Feed(feed.id))))
            .filter_map(|(kind, scope)| {
                Some(Choice { label: shell.name_of(&scope)?, note: kind.to_owned(), intent: Intent::Show(scope) })
            });
        Self::of(t!("palette-commands"), t!("palette-type-command-or-feeds"), actions.chain(places))
    }

    pub fn send_targets(shell: &Shell) -> Self {
        let targets = shell.send_targets.iter().enumerate().map(|(index, target)| Choice {
            label: target.name.clone(),
            note: Shell::send_key(index),
            intent: Intent::SendTo(target.name.clone()),
        });
        let set_up = Choice { label: t!("send-set-up").to_owned(), note: String::new(), intent: Intent::SetUpSendTo };
        Self::of(t!("send-title"), t!("send-type-name"), targets.chain([set_up]))
    }

    /// The links, embeds and pictures of an article of `feed`, in reading order.
    pub fn links(document: &Document, feed: FeedId) -> Self {
        let link = |words: &str, url: &str| Choice {
            label: collapse_spaces(words),
            note: links::site_name(url).unwrap_or_default(),
            intent: Intent::OpenLink(url.to_owned()),
        };
        let mut choices = Vec::new();
        let slides = Slides::of(document.blocks.iter(), feed);
        let mut figures = 0..;
        for block in &document.blocks {
            if let Kind::Card(card) = &block.kind {
                choices.extend(card.url.as_ref().map(|url| link(card.heading(), url)));
            }
            for (Figure { image, .. }, current) in block.figures().iter().zip(&mut figures) {
                let label = if image.alt.is_empty() { t!("palette-picture") } else { &image.alt };
                let intent = Intent::Enlarge(Slides { current, ..slides.clone() });
                choices.push(Choice { label: label.to_owned(), note: t!("palette-enlarge").to_owned(), intent });
                choices.extend(image.link.as_ref().map(|url| link(label, url)));
            }
            for text in block.texts() {
                choices.extend(text.links().map(|(bytes, url)| link(&text.slice(bytes).to_plain(), url)));
            }
        }
        // A footnote's link leads nowhere outside the article.
        choices.retain(|choice| !matches!(&choice.intent, Intent::OpenLink(url) if url.starts_with('#')));
        Self::of(t!("palette-links-and-pictures"), t!("palette-type-words-link"), choices.into_iter())
    }
}

/// The choices whose labels hold every typed word, first those that begin so.
fn matching<'a>(choices: &'a [(String, Choice)], typed: &str) -> Vec<&'a Choice> {
    let typed = normalize(typed);
    let mut fitting: Vec<_> =
        choices.iter().filter(|(name, _)| typed.split(' ').all(|word| name.contains(word))).collect();
    fitting.sort_by_key(|(name, _)| (*name != typed, !name.starts_with(&typed)));
    fitting.into_iter().map(|(_, choice)| choice).collect()
}

impl Sheet for Palette {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        let field = input::show(ui, self.hint, input::line(&mut self.typed, self.hint));
        focus_once(ui, &field, &mut !field.has_focus());
        let matches = matching(&self.choices, &self.typed);
        self.selected = if field.changed() {
            0
        } else {
            (self.selected + down).saturating_sub(up).min(matches.len().saturating_sub(1))
        };
        let mut chosen = (enter > 0 && !matches.is_empty()).then_some(self.selected);
        if field.changed() || up + down > 0 {
            let top = self.selected as f64 * f64::from(ROW_HEIGHT);
            self.scroller.reveal(top, top + f64::from(ROW_HEIGHT));
        }
        let list = widgets::band(ui, matches.len().min(ROWS_SHOWN) as f32 * ROW_HEIGHT);
        self.scroller.rows(&mut clipped(ui, list, "commands"), "rows", matches.len(), ROW_HEIGHT, |ui, index, rect| {
            let Choice { label, note, .. } = matches[index];
            let fill = (index == self.selected).then_some(colors(ui).selection);
            if widgets::noted_row(ui, Id::unique(("command", index)), rect, (label, note), fill, Sense::CLICK) {
                chosen = Some(index);
            }
        });
        if matches.is_empty() {
            explain(
                ui,
                if self.choices.is_empty() {
                    t!("palette-there-are-none-here")
                } else {
                    t!("palette-nothing-has-that-name")
                },
            );
        }
        shell.intents.extend(chosen.map(|index| matches[index].intent.clone()));
        Flow::after(chosen)
    }
}
