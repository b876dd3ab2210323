//! The middle pane: the search field and the articles of the current view.

mod excerpts;
mod keeping;
mod layout;
mod model;
mod notice;
mod row;

use super::action::Action;
use super::kit::scroller::clipped;
use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::{icons, input, widgets};
use super::shell::intent::{Intent, Pane};
use super::shell::{OnReply, Shell};
use crate::model::{EntryId, Error, Mark, Order, Scope};
use crate::query::Query;
use crate::store::View;
use crate::wording::{Describe, human};
use egui::{Align, Id, Key, Rect, Sense, Ui, pos2, vec2};
use excerpts::Excerpts;
use layout::Heading;
use model::Model;

pub struct List {
    pub model: Model,
    pub search: String,
    everywhere: bool,
    pub wants_search_focus: bool,
    /// The rows that were in sight on the last frame, for marking on scroll.
    in_sight: Vec<EntryId>,
    excerpts: Excerpts,
}

impl List {
    pub fn new(selected: Option<EntryId>) -> Self {
        Self {
            model: Model::new(selected),
            search: String::new(),
            everywhere: false,
            wants_search_focus: false,
            in_sight: Vec::new(),
            excerpts: Excerpts::default(),
        }
    }

    pub fn view(&self, shell: &Shell) -> View {
        let preferences = &shell.preferences;
        let query = Query::parse(&self.search);
        let is_everywhere = self.everywhere && !query.is_empty();
        let scope = if is_everywhere { Scope::All } else { preferences.scope.clone() };
        let order = if preferences.order == Order::QuietFirst && scope != Scope::Unread {
            Order::Newest
        } else {
            preferences.order
        };
        let unread_only =
            preferences.unread_only && !is_everywhere && !matches!(scope, Scope::Starred | Scope::Updated);
        View { hides_duplicates: !matches!(scope, Scope::Feed(_)), scope, query, unread_only, order }
    }

    pub fn update(&mut self, shell: &mut Shell) {
        let view = self.view(shell);
        self.model.update(shell, view);
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.toolbar(ui, shell);
        self.search_field(ui, shell);
        notice::show(ui, shell);
        self.update(shell);
        if !self.model.listing.ids.is_empty() {
            self.rows(ui, shell);
        } else if self.model.is_current() {
            self.empty(ui, shell);
        }
    }

    fn toolbar(&self, ui: &mut Ui, shell: &mut Shell) {
        let bar = widgets::band(ui, theme::TOOLBAR_HEIGHT);
        let mut right = widgets::strip(ui, bar.shrink2(vec2(10.0, 0.0)), Align::Max, "list");
        shell.action_button(&mut right, icons::MARK_ALL, Action::MarkAllRead);
        let view = self.view(shell);
        let tint = if view.unread_only { colors(ui).accent } else { colors(ui).secondary };
        widgets::menu(&widgets::tinted_button(&mut right, icons::SORT, t!("list-sort-and-filter"), tint), |ui| {
            shell.menu_items(ui, &[Action::NewestFirst, Action::OldestFirst, Action::QuietFirst]);
            ui.separator();
            shell.menu_items(ui, &[Action::UnreadOnly, Action::Compact]);
        });
        let scope = shell.preferences.scope.clone();
        if matches!(scope, Scope::Feed(_) | Scope::Folder(_)) {
            shell.action_button(&mut right, icons::RETRY, Action::Refresh);
        }
        let count = match shell.count(&scope) {
            _ if !self.search.trim().is_empty() && self.model.is_complete => {
                t!("list-found", count = self.model.listing.ids.len())
            }
            count @ 1.. if self.search.trim().is_empty() => human::count(count),
            _ => String::new(),
        };
        let room = bar
            .with_min_x(bar.left() + theme::PADDING)
            .with_max_x(right.min_rect().left() - 8.0 * count.len() as f32 - 12.0);
        let name = shell.name_of(&view.scope).unwrap_or_default();
        let title = widgets::title(&mut widgets::strip(ui, room, Align::Min, "list"), &name);
        let look = Look::line(Face::Regular, theme::TEXT, colors(ui).secondary);
        let shown = widgets::line(ui, title.rect.right_center() + vec2(12.0, 0.5), Align::Min, &count, &look, 140.0);
        widgets::announce(ui, shown, Id::unique("list count"), || count.clone());
    }

    fn search_field(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let rect = widgets::band(ui, 36.0).shrink2(vec2(12.0, 0.0));
        let rect = rect.with_max_y(rect.top() + 30.0);
        let line = input::line(&mut self.search, t!("list-search")).id(Id::unique("search")).margin(egui::Margin {
            left: 30,
            right: 30,
            top: 7,
            bottom: 7,
        });
        let field = input::show(&mut widgets::strip(ui, rect, Align::Min, "search"), t!("list-search"), line);
        widgets::icon(ui, rect.left_center() + vec2(16.0, 0.0), icons::SEARCH, 15.0, colors(ui).secondary);
        if std::mem::take(&mut self.wants_search_focus) {
            field.request_focus();
        }
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        if input::submitted(ui, &field) || (field.has_focus() && pressed(Key::ArrowDown)) {
            field.surrender_focus();
            shell.intents.extend([Intent::Focus(Pane::List), Intent::Act(Action::Top)]);
        }
        let escaped = field.lost_focus() && pressed(Key::Escape);
        if self.search.is_empty() {
            return;
        }
        if widgets::icon_button(
            &mut widgets::strip(ui, rect, Align::Max, "search"),
            icons::CLOSE,
            t!("list-clear-search"),
        )
        .clicked()
            || escaped
        {
            self.search.clear();
        }
        let options = widgets::band(ui, 26.0).shrink2(vec2(11.0, 0.0));
        widgets::tabs(
            &mut widgets::strip(ui, options, Align::Min, "reach"),
            &mut self.everywhere,
            &[(false, t!("list-in-this-view")), (true, t!("list-everywhere"))],
        );
        shell.action_button(
            &mut widgets::strip(ui, options, Align::Max, "reach"),
            icons::SAVE_SEARCH,
            Action::SaveSearch,
        );
        if let Some(term) = Query::parse(&self.search).unknown_terms.into_iter().next() {
            let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(16, 4));
            frame.show(ui, |ui| widgets::note(ui, &Error::UnknownTerm(term).describe(), colors(ui).waiting));
        }
    }

    fn rows(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let view = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(view);
        let ui = &mut clipped(ui, view, "rows");
        let before = self.model.scroller.offset;
        let model = &mut self.model;
        model.scroll(ui, view);
        let listing = model.listing.clone();
        let offset = model.scroller.offset;
        let sections: Vec<_> = model
            .layout
            .within(offset..offset + model.scroller.page)
            .map(|(section, rows)| (section.clone(), rows))
            .collect();
        let in_sight: Vec<EntryId> =
            sections.iter().flat_map(|(_, rows)| &listing.ids[rows.clone()]).copied().collect();
        if shell.preferences.mark_read_on_scroll && offset > before {
            let passed = self.in_sight.iter().take_while(|id| !in_sight.contains(id)).copied();
            let unread = passed.filter(|&id| shell.entry(id).is_some_and(|entry| !entry.read)).collect();
            shell.mark(unread, Mark::Read, OnReply::ShowFailure);
        }
        self.excerpts.update(shell, &model.query, &in_sight);
        self.in_sight = in_sight;

        let scroller = model.scroller.clone();
        let band = |ui: &Ui, top: f64, height: f32| {
            Rect::from_min_size(
                pos2(view.left() + 6.0, scroller.to_screen(ui, view, top)),
                vec2(view.width() - 12.0, height),
            )
        };
        for (section, rows) in sections {
            let heading = match section.heading {
                Heading::Day(day) => human::day(day, shell.now),
                Heading::Feed(feed) => shell.feed_title(feed),
            };
            let spot = band(ui, section.top, theme::LIST_HEADING_HEIGHT);
            let look = Look::line(Face::Semibold, theme::SMALL_TEXT, colors(ui).secondary);
            let shown = widgets::line(
                ui,
                spot.left_center() + vec2(10.0, 2.0),
                Align::Min,
                &heading,
                &look,
                spot.width() - 20.0,
            );
            widgets::announce(ui, shown, Id::unique(("heading", section.shown.start)), || heading.clone());
            for index in rows {
                let rect = band(ui, self.model.layout.top_in(&section, index), self.model.layout.row_height as f32);
                self.row(ui, shell, rect, (index, listing.ids[index]));
            }
            if let (Heading::Feed(feed), 1..) = (section.heading, section.collapsed) {
                let rect = band(ui, self.model.layout.top_in(&section, section.shown.end), theme::LIST_HEADING_HEIGHT);
                let text = t!("list-more-from", count = section.collapsed, feed = &heading);
                let mut strip = widgets::strip(ui, rect.shrink2(vec2(18.0, 0.0)), Align::Min, ("expand", feed));
                if widgets::text_button(&mut strip, Some(icons::DOWN), &text, theme::TEXT, colors(ui).accent).clicked()
                {
                    self.model.expand(feed);
                }
            }
        }
        self.model.scroller.bar(ui, view, Id::unique("list bar"));
    }

    fn row(&mut self, ui: &Ui, shell: &mut Shell, rect: Rect, (index, id): (usize, EntryId)) {
        let Some(mut entry) = shell.entry(id) else { return };
        if let Some(excerpt) = self.excerpts.of(id) {
            entry.snippet.clone_from(excerpt);
        }
        let is_selected = self.model.selected.contains(&id);
        let fill =
            is_selected.then(|| if shell.focus == Pane::List { colors(ui).selection } else { colors(ui).hairline });
        let response = widgets::row(ui, rect, Id::unique(("entry", id)), Sense::CLICK, fill, || row::name(&entry));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(entry.snippet.as_str()));
        row::paint(
            ui,
            shell,
            rect,
            &entry,
            &self.model.query,
            if self.model.listing.runs.is_empty() { row::Stamp::Time } else { row::Stamp::Day },
        );
        if response.clicked() || (response.secondary_clicked() && !is_selected) {
            match ui.input(|input| input.modifiers) {
                held if held.shift => self.model.extend_to(index),
                held if held.command => self.model.toggle(id),
                _ => self.model.select(index),
            }
            shell.focus = Pane::List;
            self.model.is_peeking = !response.clicked();
        }
        if response.double_clicked() {
            shell.act(Action::OpenInBrowser);
        }
        widgets::context_menu(&response, |ui| {
            shell.menu_items(
                ui,
                &[Action::ToggleRead, Action::ToggleStar, Action::Tag, Action::MarkAboveRead, Action::MarkBelowRead],
            );
            ui.separator();
            shell.menu_items(ui, &[Action::OpenInBrowser, Action::CopyLink, Action::Download, Action::ExportArticles]);
        });
    }

    fn empty(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let view = self.view(shell);
        let (glyph, heading, advice) = match view.scope {
            _ if !view.query.is_empty() => (icons::SEARCH, t!("list-no-matches"), t!("list-try-fewer-words-or")),
            _ if !shell.engine.live().feeds.is_empty() => {
                (icons::REFRESH, t!("list-fetching"), t!("list-articles-appear-here-as"))
            }
            Scope::Starred => (icons::STAR, t!("list-nothing-starred"), t!("list-star-article-keep-here")),
            Scope::Updated => (icons::UPDATED, t!("list-no-updates"), t!("list-articles-appear-here-when")),
            Scope::Today if !view.unread_only => {
                (icons::TODAY, t!("list-nothing-yet-today"), t!("list-refresh-ask-your-feeds"))
            }
            Scope::Unread => (icons::DONE, t!("list-all-read"), t!("list-new-articles-appear-here")),
            _ if view.unread_only => (icons::DONE, t!("list-all-read"), t!("list-read-articles-are-hidden")),
            _ => (icons::UNREAD, t!("list-no-articles"), t!("list-refresh-ask-some-now")),
        };
        widgets::empty_state(ui, glyph, heading, advice, |ui| {
            if !view.query.is_empty() {
                self.everywhere |= !self.everywhere && ui.button(t!("list-search-everywhere")).clicked();
            } else if view.unread_only
                && view.scope != Scope::Unread
                && ui.button(t!("list-show-read-articles")).clicked()
            {
                shell.act(Action::UnreadOnly);
            }
        });
    }
}
