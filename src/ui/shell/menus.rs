//! Buttons and menu items for actions. They say what they will do, and are offered only where they apply.

use super::Shell;
use super::intent::Intent;
use crate::model::{Entry, FeedKind, ListLayout, Order, Scope};
use crate::ui::action::Action;
use crate::ui::kit::widgets::{self, Trailing};
use egui::Ui;

/// Of a larger selection, only so many decide what is offered, and which way a toggle goes.
pub const MOST_LOOKED_AT: usize = 100;

impl Shell {
    pub fn act(&mut self, action: Action) {
        self.intents.push(Intent::Act(action));
    }

    pub fn action_button(&mut self, ui: &mut Ui, glyph: char, action: Action) {
        let button =
            ui.add_enabled_ui(self.applies(action), |ui| widgets::icon_button(ui, glyph, self.label_of(action))).inner;
        self.buttons.push((action, button.rect));
        if button.clicked() {
            self.act(action);
        }
    }

    pub fn menu_items(&mut self, ui: &mut Ui, actions: &[Action]) {
        for &action in actions {
            let keys = action.keys_text(&self.preferences.keys);
            let trailing = if self.is_on(action) { Trailing::Tick } else { Trailing::Keys(&keys) };
            if self.applies(action) && widgets::menu_item_with(ui, self.label_of(action), trailing) {
                self.act(action);
            }
        }
    }

    /// A line stands between two groups that both have something to offer.
    pub fn menu_groups(&mut self, ui: &mut Ui, groups: &[&[Action]]) {
        let offered: Vec<_> = groups.iter().filter(|group| group.iter().any(|&action| self.applies(action))).collect();
        for (index, group) in offered.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            self.menu_items(ui, group);
        }
    }

    /// Whether every chosen article has the mark that `toggle` changes, so that it would take it off.
    pub fn is_set_on_chosen(&self, toggle: Action) -> bool {
        self.chosen.iter().all(|entry| match toggle {
            Action::ToggleStar => entry.starred,
            Action::TogglePlayed => entry.listening.played,
            _ => entry.read,
        })
    }

    pub fn label_of(&self, action: Action) -> &'static str {
        match action {
            Action::ToggleRead | Action::ToggleStar if self.chosen.is_empty() => action.label(),
            Action::ToggleRead if self.is_set_on_chosen(action) => t!("reader-mark-unread"),
            Action::ToggleRead => t!("reader-mark-read"),
            Action::ToggleStar if self.is_set_on_chosen(action) => t!("reader-unstar"),
            Action::ToggleStar => t!("reader-star"),
            Action::TogglePlayed if self.chosen.is_empty() => action.label(),
            Action::TogglePlayed if self.is_set_on_chosen(action) => t!("player-mark-unplayed"),
            Action::TogglePlayed => t!("player-mark-played"),
            Action::ToggleSidebar if self.shown.sidebar => t!("action-hide-sidebar"),
            Action::ToggleSidebar => t!("action-show-sidebar"),
            Action::FocusMode if self.is_focus_mode => t!("action-leave-focus-mode"),
            _ => action.label(),
        }
    }

    pub fn applies(&self, action: Action) -> bool {
        use Action::*;
        let has_any = |is_so: fn(&Entry) -> bool| self.chosen.iter().any(is_so);
        let overview = &self.overview;
        let mut are_closed = overview.folders.iter().map(|folder| self.preferences.collapsed.contains(&folder.id));
        match action {
            ToggleRead | ToggleStar | Tag | SendTo => !self.chosen.is_empty(),
            MarkAboveRead | MarkBelowRead | Find | Links | Notes => self.chosen.len() == 1,
            FocusMode => self.chosen.len() == 1 || self.is_focus_mode,
            OpenInBrowser | CopyLink | FullText => has_any(|entry| entry.url.is_some()),
            OpenComments => has_any(|entry| entry.details.comments_url.is_some()),
            Download => has_any(|entry| !entry.enclosures.is_empty()),
            ShowChanges => has_any(|entry| entry.revisions > 0),
            QuietFirst => self.preferences.scope == Scope::Unread,
            UnreadOnly => self.preferences.scope != Scope::Unread && !self.preferences.scope.ignores_reading(),
            StyleAllLists => !self.preferences.own_list_styles.is_empty(),
            CollapseAll => are_closed.any(|is_closed| !is_closed),
            ExpandAll => are_closed.any(|is_closed| is_closed),
            SortByName | HideReadFeeds | Export => !overview.tree.is_empty(),
            RemoveSaved => self
                .chosen
                .iter()
                .any(|entry| overview.feed(entry.feed).is_some_and(|feed| feed.kind == FeedKind::Saved)),
            PlayEpisode | AddToUpNext | TogglePlayed => has_any(|entry| entry.episode().is_some()),
            Back => self.visits.can_go(-1),
            Forward => self.visits.can_go(1),
            Undo => self.can_undo(),
            _ => true,
        }
    }

    fn is_on(&self, action: Action) -> bool {
        let style = self.list_style();
        match action {
            Action::WorkOffline => self.settings.offline,
            Action::HideReadFeeds => self.preferences.hides_read_feeds,
            Action::MarkReadOnScroll => self.preferences.mark_read_on_scroll,
            Action::UnreadOnly => style.unread_only,
            Action::Rows => style.layout == ListLayout::Rows,
            Action::Lines => style.layout == ListLayout::Lines,
            Action::Cards => style.layout == ListLayout::Cards,
            Action::NewestFirst => style.order == Order::Newest,
            Action::OldestFirst => style.order == Order::Oldest,
            Action::QuietFirst => style.order == Order::QuietFirst,
            _ => false,
        }
    }
}
