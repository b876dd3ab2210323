//! The left pane: views, saved searches, tags, folders and feeds.

mod dropping;
mod menu;
mod row;
mod rows;

use super::action::Action;
use super::kit::scroller::Scroller;
use super::kit::theme::{self, colors};
use super::kit::{icons, widgets};
use super::shell::Shell;
use crate::model::{FolderId, Preferences, Scope};
use dropping::{DropTarget, drop_zone};
use egui::{Align, DragAndDrop, Id, Sense, Ui, vec2};
use rows::Row;
use std::collections::BTreeSet;

const ROW_HEIGHT: f64 = theme::SIDEBAR_ROW_HEIGHT as f64;

#[derive(Default)]
pub struct Sidebar {
    views: Vec<Row>,
    rows: Vec<Row>,
    /// What the rows were built from.
    built_for: Option<(u64, BTreeSet<FolderId>, Scope, bool)>,
    scroller: Scroller,
    revealed: Option<Scope>,
    newest_folder: Option<FolderId>,
}

impl Sidebar {
    fn build(&mut self, shell: &Shell) {
        let Preferences { collapsed, scope, hides_read_feeds, .. } = &shell.preferences;
        let inputs = Some((shell.overview_version, collapsed.clone(), scope.clone(), *hides_read_feeds));
        if self.built_for == inputs {
            return;
        }
        self.built_for = inputs;
        let top = (self.scroller.offset / ROW_HEIGHT) as usize;
        let anchor = self.rows.get(top).filter(|_| top > 0).cloned();
        self.views = rows::views(shell);
        self.rows = rows::below_views(shell);
        // A place that comes or goes above what is in sight moves nothing.
        if let Some(index) = anchor.and_then(|anchor| self.rows.iter().position(|row| *row == anchor)) {
            self.scroller.offset += (index as f64 - top as f64) * ROW_HEIGHT;
        }
    }

    fn places(&self) -> impl DoubleEndedIterator<Item = &Scope> {
        self.views.iter().chain(&self.rows).filter_map(Row::scope)
    }

    fn reveal(&mut self, scope: &Scope) {
        if let Some(index) = self.rows.iter().position(|row| row.scope() == Some(scope)) {
            self.scroller.reveal((index as f64 - 1.0).max(0.0) * ROW_HEIGHT, (index + 2) as f64 * ROW_HEIGHT);
        }
    }

    /// Brings a folder that the user has just made into sight.
    fn follow_new_folder(&mut self, shell: &mut Shell) {
        let newest = shell.overview.folders.last().map_or(FolderId::default(), |folder| folder.id);
        let known = self.newest_folder.replace(newest.max(self.newest_folder.unwrap_or_default()));
        let is_empty = || shell.overview.feeds.iter().all(|feed| feed.folder != Some(newest));
        if known.is_some_and(|known| newest > known) && is_empty() {
            let collapsed = &mut shell.preferences.collapsed;
            shell.overview.folders_from(Some(newest)).for_each(|id| _ = collapsed.remove(&id));
            self.build(shell);
            self.reveal(&Scope::Folder(newest));
        }
    }

    /// Selects the feeds and folders from the current one to `last`.
    pub fn select_up_to(&mut self, shell: &mut Shell, last: &Scope) {
        let places: Vec<&Scope> = self.rows.iter().filter_map(Row::scope).collect();
        let index_of = |wanted: &Scope| places.iter().position(|scope| *scope == wanted);
        let Some((from, to)) = index_of(&shell.preferences.scope).zip(index_of(last)) else { return };
        let mut between: Vec<&Scope> = places[from.min(to)..=from.max(to)].to_vec();
        if to < from {
            between.reverse();
        }
        shell.also_selected = between.into_iter().skip(1).filter(|scope| shell.is_movable(scope)).cloned().collect();
        self.reveal(last);
    }

    /// Moves the selection's far end.
    pub fn extend(&mut self, shell: &mut Shell, steps: isize) {
        let end = shell.also_selected.last().unwrap_or(&shell.preferences.scope);
        let movable: Vec<&Scope> = self.places().filter(|scope| shell.is_movable(scope)).collect();
        let next =
            movable.iter().position(|scope| *scope == end).and_then(|at| movable.get(at.checked_add_signed(steps)?));
        if let Some(next) = next.copied().cloned().filter(|_| shell.is_movable(&shell.preferences.scope)) {
            self.select_up_to(shell, &next);
        }
    }

    /// The place `steps` rows from the current one, or the first or last.
    pub fn neighbour(&mut self, shell: &Shell, steps: isize) -> Option<Scope> {
        self.build(shell);
        // A feed in a closed folder counts as that folder.
        let current = &shell.preferences.scope;
        let around = if let Scope::Feed(id) = current { Some(shell.overview.folders_of(*id)) } else { None };
        let mut stand_ins = [current.clone()].into_iter().chain(around.into_iter().flatten().map(Scope::Folder));
        let at = stand_ins.find_map(|wanted| self.places().position(|scope| *scope == wanted)).unwrap_or(0);
        self.places().nth(at.saturating_add_signed(steps)).or(self.places().next_back()).cloned()
    }

    /// Once the current place is gone, the feed or folder that came after it in the rows last drawn.
    pub fn successor(&self, shell: &Shell) -> Option<Scope> {
        let mut later = self.places().skip_while(|scope| **scope != shell.preferences.scope);
        later.next().filter(|gone| matches!(gone, Scope::Feed(_) | Scope::Folder(_)))?;
        later.find(|scope| shell.name_of(scope).is_some()).cloned()
    }

    /// The next feed or closed folder after the current place that has something unread.
    pub fn next_with_unread(&self, shell: &Shell) -> Option<Scope> {
        let current = &shell.preferences.scope;
        let is_leaf = |scope: &Scope| {
            matches!(scope, Scope::Feed(_))
                || matches!(scope, Scope::Folder(id) if shell.preferences.collapsed.contains(id))
        };
        let round = self.places().skip_while(|scope| *scope != current).chain(self.places());
        round.filter(|scope| *scope != current).find(|scope| is_leaf(scope) && shell.count(scope) > 0).cloned()
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.build(shell);
        if shell.is_loaded() {
            self.follow_new_folder(shell);
        }
        toolbar(ui, shell);
        for view in &self.views {
            let rect = widgets::band(ui, theme::SIDEBAR_ROW_HEIGHT);
            row::show(ui, shell, rect, view);
        }
        let edge = widgets::band(ui, 4.0);
        if self.scroller.offset > 0.0 {
            ui.painter().hline(edge.x_range(), edge.bottom() - 0.5, colors(ui).line());
        }
        if self.revealed.as_ref() != Some(&shell.preferences.scope) && self.scroller.page > 0.0 && shell.is_loaded() {
            self.revealed = Some(shell.preferences.scope.clone());
            self.reveal(&shell.preferences.scope);
        }
        self.follow_drag(ui, shell);
        // One spare row, where something can be dropped to go last.
        self.scroller.rows(ui, "places", self.rows.len() + 1, theme::SIDEBAR_ROW_HEIGHT, |ui, index, rect| {
            if let Some(row) = self.rows.get(index) {
                return row::show(ui, shell, rect, row);
            }
            let rest = rect.with_max_y(ui.clip_rect().bottom().max(rect.bottom())).shrink2(vec2(theme::GAP, 0.0));
            let zone = ui.interact(rest, Id::unique("below the feeds"), Sense::hover());
            drop_zone(ui, shell, &zone, DropTarget::Between(rect.top()), None, None);
        });
    }

    /// Scrolls while something is dragged near an end, and shows what it is at the pointer.
    fn follow_drag(&mut self, ui: &Ui, shell: &Shell) {
        let Some((scope, pointer)) = DragAndDrop::payload::<Scope>(ui.ctx()).zip(ui.ctx().pointer_latest_pos()) else {
            return;
        };
        let inner = ui.available_rect_before_wrap().shrink(theme::SIDEBAR_ROW_HEIGHT).y_range();
        self.scroller.offset += f64::from(pointer.y - pointer.y.max(inner.min).min(inner.max)) / 3.0;
        ui.ctx().request_repaint();
        egui::Area::new(Id::unique("dragged"))
            .order(egui::Order::Tooltip)
            .interactable(false)
            .fixed_pos(pointer + vec2(14.0, 6.0))
            .show(ui.ctx(), |ui| {
                egui::Frame::popup(ui.style())
                    .show(ui, |ui| widgets::note(ui, &shell.name_of(&scope).unwrap_or_default(), colors(ui).text));
            });
    }
}

fn toolbar(ui: &mut Ui, shell: &mut Shell) {
    let bar = widgets::band(ui, theme::TOOLBAR_HEIGHT);
    let mut right = widgets::strip(ui, bar.shrink2(vec2(10.0, 0.0)), Align::Max, "sidebar");
    widgets::menu(&widgets::icon_button(&mut right, icons::MENU, t!("sidebar-menu")), |ui| {
        use Action::*;
        let groups: [&[Action]; 5] = [
            &[AddFeed, NewFolder, AddAccount],
            &[ToggleSidebar, HideReadFeeds, SortByName, CollapseAll, ExpandAll],
            &[Import, Export, ExportArticles, BackUp, Restore],
            &[Rules, PrepareOffline, WorkOffline],
            &[Undo, Palette, Help, Settings, Quit],
        ];
        shell.menu_groups(ui, &groups);
    });
    let is_refreshing = shell.is_syncing() || !shell.engine.live().feeds.is_empty();
    let (glyph, action) =
        if is_refreshing { (icons::STOP, Action::StopRefresh) } else { (icons::REFRESH, Action::RefreshAll) };
    shell.action_button(&mut right, glyph, action);
    shell.action_button(&mut right, icons::ADD, Action::AddFeed);
    let room = bar.with_max_x(right.min_rect().left()).with_min_x(bar.left() + theme::PADDING);
    widgets::title(&mut widgets::strip(ui, room, Align::Min, "sidebar"), "Dripfeed");
}
