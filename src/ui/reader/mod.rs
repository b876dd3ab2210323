//! The right pane: the open article, its toolbar, and finding words in it.

mod cards;
mod open;
mod page;
mod paint;
mod selection;
mod shape;

use super::action::Action;
use super::kit::scroller::{Scroller, clipped};
use super::kit::theme::{self, colors};
use super::kit::{icons, input, widgets};
use super::shell::loader::{self, Loading};
use super::shell::{After, Shell};
use crate::article::Document;
use crate::engine::{Command, Ticket};
use crate::model::{Entry, EntryId, FeedId, human};
use crate::query::Query;
use crate::store::Edit;
use egui::{Align, Id, Key, Rect, Ui, vec2};
use open::{Loaded, Open, Version};
use page::Page;
use selection::Selection;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(12);

#[derive(Default)]
pub struct Reader {
    wanted: Option<(EntryId, Version)>,
    loading: Option<Loading<Option<Loaded>>>,
    /// The library has changed since the article was loaded.
    pub stale: bool,
    open: Option<Open>,
    full_text: Option<Ticket>,
    /// The words to find, while that bar is open.
    finding: Option<String>,
    wants_find_focus: bool,
}

impl Reader {
    /// Loads the article if it is not the one that is open.
    pub fn update(&mut self, shell: &mut Shell, id: Option<EntryId>, query: &Query) {
        if self.wanted.map(|(id, _)| id) != id {
            (self.wanted, self.loading, self.finding, self.stale) =
                (id.map(|id| (id, Version::Best)), None, None, true);
            shell.pictures.reset(&shell.engine, false);
            shell.forget_reply(self.full_text.take());
            self.open.take_if(|_| id.is_none());
        }
        if let Some(Err(why)) = shell.reply_to(&mut self.full_text) {
            shell.complain(format!("The full text could not be fetched. {why}"));
        }
        let mut patience = Duration::ZERO;
        if let Some((id, version)) = self.wanted.filter(|_| self.stale && self.loading.is_none()) {
            let shown = self.open.as_ref().filter(|open| open.article.entry.id == id).map(|open| open.signature);
            (self.stale, self.loading) =
                (false, Some(shell.loader.start(move |store| open::load(store, id, version, shown))));
            patience = if shown.is_none() { PATIENCE } else { patience };
        }
        if let Some(loaded) = loader::take(&mut self.loading, patience) {
            let old = self.open.take();
            self.open = shell.accept(loaded).flatten().and_then(|Loaded { article, version, signature, document }| {
                let same = old.filter(|old| old.article.entry.id == article.entry.id);
                if same.is_none() && article.entry.updated {
                    shell.send(Command::Edit(Edit::ClearUpdated(article.entry.id)), After::Nothing);
                }
                let page = match (document, same) {
                    (Some(document), _) => Page::new(document, query),
                    (None, same) => same?.page,
                };
                Some(Open { article, version, signature, page })
            });
        }
    }

    fn show_version(&mut self, version: Version) {
        (self.wanted, self.loading, self.stale) = (self.wanted.map(|(id, _)| (id, version)), None, true);
    }

    pub fn toggle_full_text(&mut self, shell: &mut Shell) {
        let Some(open) = &self.open else { return };
        let has_full_text = open.article.full_text.is_some();
        if !has_full_text && self.full_text.is_none() {
            self.full_text = Some(shell.ask(Command::FetchFullText(open.article.entry.id)));
        }
        self.show_version(if has_full_text && open.version == Version::Best {
            Version::FeedText
        } else {
            Version::Best
        });
    }

    pub fn toggle_changes(&mut self, shell: &mut Shell) {
        match self.open.as_ref().map(|open| (open.version, open.article.revisions.is_empty())) {
            Some((Version::Changes(_), _)) => self.show_version(Version::Best),
            Some((_, false)) => self.show_version(Version::Changes(0)),
            Some((_, true)) => shell.tell("This article has not changed since it arrived.", None),
            None => {}
        }
    }

    pub fn start_finding(&mut self) {
        self.finding.get_or_insert_default();
        self.wants_find_focus = true;
    }

    pub fn select_all(&mut self) {
        if let Some(open) = &mut self.open {
            open.page.selection = Some(Selection::everything(&open.page.document));
        }
    }

    pub fn selected_text(&self) -> String {
        self.open.as_ref().map(|open| open.page.selected_text()).unwrap_or_default()
    }

    pub fn document(&self) -> Option<(&Document, FeedId)> {
        self.open.as_ref().map(|open| (&open.page.document, open.article.entry.feed))
    }

    pub fn scroller(&mut self) -> Option<&mut Scroller> {
        self.open.as_mut().map(|open| &mut open.page.scroller)
    }

    /// Whether the wanted article is still on its way, so that the one in sight is the one before.
    pub fn is_behind(&self) -> bool {
        self.loading.is_some() && self.wanted.map(|(id, _)| id) != self.open.as_ref().map(|open| open.article.entry.id)
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, query: &Query, selected: usize) {
        if selected > 1 {
            return widgets::empty_state(
                ui,
                icons::ALL,
                &format!("{} selected", human::plural(selected, "article")),
                "",
                |ui| {
                    for action in [
                        Action::ToggleRead,
                        Action::ToggleStar,
                        Action::Tag,
                        Action::ExportMarkdown,
                        Action::ExportHtml,
                    ] {
                        if ui.add(egui::Button::new(action.label()).min_size(vec2(190.0, 0.0))).clicked() {
                            shell.act(action);
                        }
                    }
                },
            );
        }
        let Some(entry) = self.open.as_ref().and_then(|open| shell.entry(open.article.entry.id)) else {
            if self.wanted.is_none() {
                let hint = |action: Action, aim| {
                    let keys = action.keys_text(&shell.preferences.keys);
                    if keys.is_empty() { keys } else { format!("\nPress {keys} {aim}.") }
                };
                let advice = format!(
                    "Choose one from the list.{}{}",
                    hint(Action::NextUnread, "for the next unread"),
                    hint(Action::Help, "to see every key")
                );
                widgets::empty_state(ui, icons::DROP, "No article is open", &advice, |_| {});
            }
            return;
        };
        self.toolbar(ui, shell, &entry);
        self.find_bar(ui);
        let (view, is_fetching) = (ui.available_rect_before_wrap(), self.full_text.is_some());
        let Some(open) = &mut self.open else { return };
        let ui = &mut clipped(ui, view, "article");
        let cards = cards::cards(shell, open, &entry, is_fetching);
        let frame = open.page.show(ui, shell, &entry, query, cards.iter().map(cards::Card::height).sum());
        cards::byline(ui, shell, frame.byline, open, &entry);
        if open.page.scroller.offset > 0.0 {
            ui.painter().hline(view.x_range(), view.top() + 0.5, colors(ui).line());
        }
        if let Some(version) = cards::show(ui, shell, frame.inset, &entry, &cards) {
            self.show_version(version);
        }
    }

    fn toolbar(&self, ui: &mut Ui, shell: &mut Shell, entry: &Entry) {
        let (bar, colors) = (widgets::band(ui, theme::TOOLBAR_HEIGHT).shrink2(vec2(10.0, 0.0)), colors(ui));
        let mut left = widgets::strip(ui, bar, Align::Min, "reader");
        let read = widgets::icon_button(&mut left, icons::CIRCLE, if entry.read { "Mark unread" } else { "Mark read" });
        if !entry.read {
            ui.painter().circle_filled(read.rect.center(), 4.0, colors.accent);
        }
        let (glyph, name, tint) = if entry.starred {
            (icons::STAR_FILLED, "Unstar", colors.waiting)
        } else {
            (icons::STAR, "Star", colors.secondary)
        };
        let star = widgets::tinted_button(&mut left, glyph, name, tint);
        if read.clicked() {
            shell.act(Action::ToggleRead);
        }
        if star.clicked() {
            shell.act(Action::ToggleStar);
        }
        shell.action_button(&mut left, icons::TAG, Action::Tag);

        let mut right = widgets::strip(ui, bar, Align::Max, "reader");
        widgets::menu(&widgets::icon_button(&mut right, icons::MORE, "More"), |ui| {
            shell.menu_items(
                ui,
                &[Action::Find, Action::ShowChanges, Action::Download, Action::ExportMarkdown, Action::ExportHtml],
            );
        });
        right.add_enabled_ui(entry.url.is_some(), |ui| {
            shell.action_button(ui, icons::BROWSER, Action::OpenInBrowser);
            shell.action_button(ui, icons::LINK, Action::CopyLink);
        });
        widgets::menu(&widgets::icon_button(&mut right, icons::TEXT_SIZE, "Text size"), |ui| {
            shell.menu_items(ui, &[Action::LargerText, Action::SmallerText])
        });
        right.add_enabled_ui(entry.url.is_some(), |ui| shell.action_button(ui, icons::FULL_TEXT, Action::FullText));
    }

    fn find_bar(&mut self, ui: &mut Ui) {
        let Some(page) = self.open.as_mut().map(|open| &mut open.page) else { return };
        let Some(words) = &mut self.finding else { return page.found.clear() };
        let bar: Rect = widgets::band(ui, 38.0).shrink2(vec2(theme::PADDING, 4.0));
        let mut strip = widgets::strip(ui, bar, Align::Max, "find");
        let [close, next, previous] =
            [(icons::CLOSE, "Close find"), (icons::DOWN, "Next match"), (icons::UP, "Previous match")]
                .map(|(glyph, name)| widgets::icon_button(&mut strip, glyph, name).clicked());
        let place = if page.found.is_empty() {
            "No matches".to_owned()
        } else {
            format!("{} of {}", page.current_find + 1, page.found.len())
        };
        strip.add_sized(
            vec2(84.0, bar.height()),
            egui::Label::new(egui::RichText::new(if words.is_empty() { "" } else { &place }).weak()),
        );
        let field =
            input::show(&mut strip, "Find in article", input::line(words, "Find in article").id(Id::unique("find")));
        let entered = input::submitted(ui, &field);
        if std::mem::take(&mut self.wants_find_focus) || entered {
            field.request_focus();
        }
        let back = previous || (entered && ui.input(|input| input.modifiers.shift));
        let count = page.found.len().max(1);
        if field.changed() {
            (page.found, page.current_find) = (Selection::find(&page.document, words), 0);
        } else if back || next || entered {
            page.current_find = (page.current_find + if back { count - 1 } else { 1 }) % count;
        }
        if field.changed() || back || next || entered {
            page.going_to = page.found.get(page.current_find).map(|found| found.from);
            ui.ctx().request_repaint();
        }
        if close || (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape))) {
            self.finding = None;
        }
    }
}
