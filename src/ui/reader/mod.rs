//! The right pane: the open article and what stands around it.

mod annotations;
mod byline;
mod colouring;
mod file_card;
mod find;
mod flow;
mod head;
mod metrics;
mod note;
mod open;
mod output;
mod page;
mod paint;
mod pointer;
mod prose;

mod shape;
mod strips;
mod table;
mod toolbar;
mod transcript;

use super::action::Action;
use super::kit::scroller::{Scroller, clipped};
use super::kit::theme::colors;
use super::kit::{icons, widgets};
use super::shell::loader::{self, Loading};
use super::shell::{OnReply, Shell};
use crate::article::{Document, Selection, Words};
use crate::engine::{Command, Ticket};
use crate::model::{Edit, EntryId, FeedId, Highlight, HighlightId};
use crate::query::Query;
use crate::store::Changes;
use crate::wording::Describe;
use egui::{Ui, vec2};
use find::FindBar;
use open::{Loaded, Open, Version};
use page::{Goal, Page};

use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(12);

#[derive(Default)]
pub struct Reader {
    wanted: Option<(EntryId, Version)>,
    loading: Option<Loading<Option<Loaded>>>,
    /// The library has changed since the article was loaded.
    stale: bool,
    open: Option<Open>,
    full_text: Option<Ticket>,
    find_bar: Option<FindBar>,
}

impl Reader {
    pub fn note(&mut self, changes: &Changes) {
        self.stale |= self.wanted.is_some_and(|(id, _)| changes.entries.contains(id));
    }

    /// Loads the article if it is not the one that is open.
    pub fn update(&mut self, shell: &mut Shell, id: Option<EntryId>, query: &Query) {
        if self.wanted.map(|(id, _)| id) != id {
            self.wanted = id.map(|id| (id, Version::Best));
            self.loading = None;
            self.find_bar = None;
            self.stale = true;
            shell.pictures.retry_images(&shell.engine);
            shell.forget_reply(self.full_text.take());
            self.open.take_if(|_| id.is_none());
        }
        // Once the search is over, its matches would pass for highlights.
        if let Some(open) = self.open.as_mut().filter(|_| query.phrases().next().is_none()) {
            open.page.flow.clear_matches();
        }
        if let Some(Err(why)) = shell.reply_to(&mut self.full_text) {
            shell.show_error(t!("reader-no-full-text", why = why.describe()));
        }
        let mut patience = Duration::ZERO;
        if let Some((id, version)) = self.wanted.filter(|_| self.stale && self.loading.is_none()) {
            let shown = self.open.as_ref().filter(|open| open.article.entry.id == id).map(|open| open.signature);
            self.stale = false;
            self.loading = Some(shell.loader.start(move |reader| open::load(reader, id, version, shown)));
            patience = if shown.is_none() { PATIENCE } else { patience };
        }
        if let Some(loaded) = loader::take(&mut self.loading, patience) {
            let old = self.open.take();
            self.open = shell.accept(loaded).flatten().and_then(|Loaded { article, version, signature, document }| {
                let same = old.filter(|old| old.article.entry.id == article.entry.id);
                if same.is_none() && article.entry.updated {
                    shell.send(Command::Edit(Edit::ClearUpdated(article.entry.id)), OnReply::ShowFailure);
                }
                if same.is_none() && article.is_damaged {
                    shell.send(Command::Repair(article.entry.id), OnReply::Ignore);
                }
                let mut page = match (document, same) {
                    (Some(document), _) => {
                        let bookmark = shell.preferences.bookmarks.iter().find(|each| each.entry == article.entry.id);
                        Page::new(document, query, bookmark.copied().filter(|_| version == Version::Best), shell)
                    }
                    (None, same) => same?.page,
                };
                page.place_highlights(article.passages().filter(|_| !matches!(version, Version::Changes(_))));
                Some(Open { article, version, signature, page })
            });
        }
    }

    fn show_version(&mut self, version: Version) {
        self.wanted = self.wanted.map(|(id, _)| (id, version));
        self.loading = None;
        self.stale = true;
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
            Some((_, true)) => shell.show_message(t!("reader-article-not-changed-since")),
            None => {}
        }
    }

    pub fn start_finding(&mut self) {
        self.find_bar.get_or_insert_default().wants_focus = true;
    }

    pub fn select_all(&mut self) {
        if let Some(open) = &mut self.open {
            open.page.selection = Some(Selection::everything(open.page.document()));
        }
    }

    pub fn selected_text(&self) -> String {
        self.open.as_ref().map(|open| open.page.selected_text()).unwrap_or_default()
    }

    /// A new highlight of what is selected, which then no longer is.
    pub fn take_highlight(&mut self) -> Option<Highlight> {
        let open = self.open.as_mut().filter(|open| !matches!(open.version, Version::Changes(_)))?;
        let selection = open.page.selection.take()?;
        let words = Words::of(open.page.document());
        let quote = words.quote(selection).and_then(|_| words.quote(words.widened(selection)))?;
        Some(Highlight { entry: open.article.entry.id, quote, ..Highlight::default() })
    }

    pub fn go_to_highlight(&mut self, id: HighlightId) {
        if let Some(page) = self.open.as_mut().map(|open| &mut open.page) {
            let found = page.highlighted.iter().find(|(_, highlight)| highlight.id == id);
            page.going_to = found.map(|(selection, _)| Goal::Point(selection.from));
        }
    }

    pub fn article(&self) -> Option<&crate::store::Article> {
        self.open.as_ref().map(|open| &open.article)
    }

    pub fn document(&self) -> Option<(&Document, FeedId)> {
        self.open.as_ref().map(|open| (open.page.document(), open.article.entry.feed))
    }

    pub fn shows_note(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.page.shows_note())
    }

    pub fn scroller(&mut self) -> Option<&mut Scroller> {
        self.open.as_mut().map(|open| &mut open.page.scroller)
    }

    /// Whether the wanted article is still on its way, so that the one in sight is the one before.
    pub fn is_behind(&self) -> bool {
        self.loading.is_some() && self.wanted.map(|(id, _)| id) != self.open.as_ref().map(|open| open.article.entry.id)
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, selected: usize) {
        let entry = self.open.as_ref().and_then(|open| shell.entry(open.article.entry.id));
        let is_title_out_of_sight = self.open.as_ref().is_some_and(|open| open.page.is_title_out_of_sight());
        toolbar::show(ui, shell, entry.as_ref(), is_title_out_of_sight);
        if selected > 1 {
            return widgets::empty_state(ui, icons::ALL, &t!("reader-selected", selected), "", |ui| {
                for action in [Action::ToggleRead, Action::ToggleStar, Action::Tag, Action::ExportArticles] {
                    if ui.add(egui::Button::new(shell.label_of(action)).min_size(vec2(190.0, 0.0))).clicked() {
                        shell.act(action);
                    }
                }
            });
        }
        let Some(entry) = entry else {
            if self.wanted.is_none() {
                let keys =
                    |action: Action| Some(action.keys_text(&shell.preferences.keys)).filter(|keys| !keys.is_empty());
                let hints = [
                    Some(t!("reader-choose-one-from-list").to_owned()),
                    keys(Action::NextUnread).map(|keys| t!("reader-hint-next", keys)),
                    keys(Action::Help).map(|keys| t!("reader-hint-help", keys)),
                ];
                let advice = hints.into_iter().flatten().collect::<Vec<_>>().join("\n");
                widgets::empty_state(ui, icons::DROP, t!("reader-no-article-is-open"), &advice, |_| {});
            }
            return;
        };

        output::show(ui, shell, entry.id);
        let Some(open) = &mut self.open else { return };
        self.find_bar.take_if(|bar| !bar.show(ui, &mut open.page));
        if self.find_bar.is_none() {
            open.page.found.clear();
        }
        let view = ui.available_rect_before_wrap();
        let ui = &mut clipped(ui, view, "article");
        transcript::follow(open, shell, &entry);
        let cards = head::cards(shell, open, &entry, self.full_text);
        let frame = open.page.show(ui, shell, &entry, cards.iter().map(head::Card::height).sum());
        byline::show(ui, shell, frame.byline, open, &entry);
        if open.version == Version::Best {
            shell.preferences.set_bookmark(entry.id, open.page.bookmark(entry.id));
        }
        if open.page.scroller.offset > 0.0 {
            ui.painter().hline(view.x_range(), view.top() + 0.5, colors(ui).line());
        }
        if let Some(version) = head::show(ui, shell, frame.inset, &entry, &cards) {
            self.show_version(version);
        }
    }
}
