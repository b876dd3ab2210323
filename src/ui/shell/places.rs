//! How a feed, a folder or a view is shown wherever it appears: its name and its icon.

use super::Shell;
use crate::model::{Account, Edit, Feed, FeedId, FolderId, Job, Report, Scope, tree};
use crate::ui::kit::{theme, widgets};
use egui::{Rect, Ui};
use std::collections::HashSet;

impl Shell {
    pub fn folder_path(&self, folder: Option<FolderId>) -> Vec<String> {
        folder.and_then(|id| tree::paths(&self.overview.folders).remove(&id)).unwrap_or_default()
    }

    pub fn show_followed(&mut self, feed: FeedId, report: &Report) {
        self.show_report(report, None);
        self.intents.push(super::Intent::Show(Scope::Feed(feed)));
    }

    pub fn feed_title(&self, id: FeedId) -> String {
        self.overview.feed(id).map(|feed| feed.title.clone()).unwrap_or_default()
    }

    /// `None` for a place that no longer exists.
    pub fn name_of(&self, scope: &Scope) -> Option<String> {
        let overview = &self.overview;
        let name = match scope {
            Scope::Today => t!("window-today"),
            Scope::Unread => t!("window-unread"),
            Scope::Starred => t!("window-starred"),
            Scope::Updated => t!("window-updated"),
            Scope::Highlights => t!("window-highlights"),
            Scope::All => t!("window-all"),
            Scope::Feed(id) => &overview.feed(*id).filter(|feed| !feed.removed)?.title,
            Scope::Folder(id) => &overview.folder(*id)?.name,
            Scope::Tag(name) => overview.tags.iter().find(|tag| *tag == name)?,
            Scope::Search(id) => &overview.searches.iter().find(|search| search.id == *id)?.name,
        };
        Some(name.to_owned())
    }

    pub(super) fn lies_within(&self, inner: &Scope, outer: &Scope) -> bool {
        match (inner, outer) {
            (_, Scope::Unread | Scope::All) => true,
            (Scope::Feed(id), Scope::Folder(outer)) => self.overview.folders_of(*id).any(|folder| folder == *outer),
            (Scope::Folder(id), Scope::Folder(outer)) => {
                self.overview.folders_from(Some(*id)).any(|folder| folder == *outer)
            }
            _ => inner == outer,
        }
    }

    /// Whether a feed, or a folder with feeds, could join an account.
    pub fn can_move_to_account(&self, scope: &Scope) -> bool {
        !self.overview.accounts.is_empty() && self.feeds_at(scope).any(Feed::can_join_account)
    }

    pub fn is_movable(&self, scope: &Scope) -> bool {
        matches!(scope, Scope::Feed(_) | Scope::Folder(_))
            && self.account_of(scope).is_none()
            && self.overview.saved_pages.map(Scope::Feed).as_ref() != Some(scope)
    }

    /// A place and, if it is among several that are selected, the others.
    pub fn selection_with(&self, scope: &Scope) -> Vec<Scope> {
        let all: Vec<Scope> = [&self.preferences.scope].into_iter().chain(&self.also_selected).cloned().collect();
        if all.contains(scope) { all } else { vec![scope.clone()] }
    }

    /// The followed feeds within [`Self::selection_with`].
    pub fn feeds_at(&self, scope: &Scope) -> impl Iterator<Item = &Feed> {
        let places: HashSet<Scope> = self.selection_with(scope).into_iter().collect();
        self.overview.feeds.iter().filter(move |feed| {
            let mut around =
                self.overview.folders_of(feed.id).map(Scope::Folder).chain([Scope::Feed(feed.id), Scope::All]);
            !feed.removed && around.any(|place| places.contains(&place))
        })
    }

    /// Moves [`Self::selection_with`], but for what goes along inside a folder.
    pub fn move_places(&mut self, scope: &Scope, into: Option<FolderId>, before: Option<i64>) {
        let places = self.selection_with(scope);
        let is_outermost =
            |place: &&Scope| !places.iter().any(|other| other != *place && self.lies_within(place, other));
        let edit = |(place, offset): (&Scope, i64)| {
            let before = before.map(|before| before + offset);
            match *place {
                Scope::Feed(id) => Some(Edit::MoveFeed { id, into, before }),
                Scope::Folder(id) if into != Some(id) => Some(Edit::MoveFolder { id, into, before }),
                _ => None,
            }
        };
        self.edit(Edit::All(places.iter().filter(is_outermost).zip(0..).filter_map(edit).collect()));
    }

    /// The account whose own folder this is.
    pub fn account_of(&self, scope: &Scope) -> Option<&Account> {
        self.overview.accounts.iter().find(|account| *scope == Scope::Folder(account.folder))
    }

    pub fn is_syncing(&self) -> bool {
        self.engine.live().progress.values().any(|task| task.job == Job::Syncing)
    }

    pub fn shows_images(&self, feed: FeedId) -> bool {
        self.overview.feed(feed).and_then(|feed| feed.options.remote_images).unwrap_or(self.settings.remote_images)
    }

    /// The site's icon, or a lettered tile.
    pub fn feed_icon(&mut self, ui: &Ui, center: egui::Pos2, id: FeedId) {
        let rect = Rect::from_center_size(center, egui::Vec2::splat(theme::ICON));
        if self.overview.saved_pages == Some(id) {
            return widgets::icon(ui, center, crate::ui::kit::icons::SAVED, theme::ICON, theme::colors(ui).accent);
        }
        let wanted = self.shows_images(id);
        let Some(feed) = self.overview.feed(id) else { return };
        match wanted.then(|| self.pictures.icon(&self.engine, feed)).flatten() {
            Some(texture) => egui::Image::new(&texture).corner_radius(3.0).paint_at(ui, rect),
            None => widgets::lettered_tile(ui, rect, &feed.title, id.0 as usize),
        }
    }
}
