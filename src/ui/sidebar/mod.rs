//! The left pane: views, saved searches, tags, folders and feeds.

mod dropping;
mod menu;
mod row;

use super::action::Action;
use super::kit::scroller::Scroller;
use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::{icons, widgets};
use super::shell::Shell;
use crate::model::Scope;
use crate::model::tree::Node;
use dropping::{DropTarget, drop_zone};
use egui::{Align, DragAndDrop, Id, Sense, Ui, vec2};
use row::place;

#[derive(Clone, PartialEq)]
enum Row {
    Heading(&'static str),
    Place(Scope, usize),
    Trash,
}

#[derive(Default)]
pub struct Sidebar {
    rows: Vec<Row>,
    /// What the rows were built from.
    built_for: Option<(u64, usize, bool)>,
    scroller: Scroller,
    revealed: Option<Scope>,
}

impl Sidebar {
    fn build(&mut self, shell: &Shell) {
        let overview = &shell.overview;
        let collapsed = &shell.preferences.collapsed;
        let has_updates = overview.has_updates || shell.preferences.scope == Scope::Updated;
        let inputs = Some((shell.overview_version, collapsed.len(), has_updates));
        if self.built_for == inputs {
            return;
        }
        self.built_for = inputs;
        let height = f64::from(theme::SIDEBAR_ROW_HEIGHT);
        let top = (self.scroller.offset / height) as usize;
        let anchor = self.rows.get(top).filter(|_| top > 0).cloned();
        let views = [Scope::Today, Scope::Unread, Scope::Starred]
            .into_iter()
            .chain(has_updates.then_some(Scope::Updated))
            .chain([Scope::All]);
        let named = overview
            .searches
            .iter()
            .map(|search| Scope::Search(search.id))
            .chain(overview.tags.iter().cloned().map(Scope::Tag));
        self.rows = views.chain(named).map(|scope| Row::Place(scope, 0)).collect();
        self.rows.extend(overview.trash().next().map(|_| Row::Trash));
        self.rows.extend((!overview.tree.is_empty()).then_some(Row::Heading(t!("sidebar-feeds"))));
        let mut hidden_below = usize::MAX;
        for &(depth, node) in &overview.tree {
            if depth <= hidden_below {
                let scope = match node {
                    Node::Folder(index) => Scope::Folder(overview.folders[index].id),
                    Node::Feed(index) => Scope::Feed(overview.feeds[index].id),
                };
                hidden_below =
                    if matches!(scope, Scope::Folder(id) if collapsed.contains(&id)) { depth } else { usize::MAX };
                self.rows.push(Row::Place(scope, depth));
            }
        }
        // A place that comes or goes above what is in sight moves nothing.
        if let Some(index) = anchor.and_then(|anchor| self.rows.iter().position(|row| *row == anchor)) {
            self.scroller.offset += (index as f64 - top as f64) * height;
        }
    }

    fn places(&self) -> impl DoubleEndedIterator<Item = &Scope> {
        self.rows.iter().filter_map(|row| if let Row::Place(scope, _) = row { Some(scope) } else { None })
    }

    /// The place `steps` rows from the current one, or the first or last.
    pub fn neighbour(&mut self, shell: &Shell, steps: isize) -> Option<Scope> {
        self.build(shell);
        let at = self.places().position(|scope| *scope == shell.preferences.scope).unwrap_or(0);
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
        toolbar(ui, shell);
        let height = f64::from(theme::SIDEBAR_ROW_HEIGHT);
        if self.revealed.as_ref() != Some(&shell.preferences.scope) && self.scroller.page > 0.0 {
            self.revealed = Some(shell.preferences.scope.clone());
            if let Some(index) = self
                .rows
                .iter()
                .position(|row| matches!(row, Row::Place(scope, _) if *scope == shell.preferences.scope))
            {
                self.scroller.reveal(index as f64 * height, (index + 1) as f64 * height);
            }
        }
        self.follow_drag(ui, shell);
        // One spare row, where something can be dropped to go last.
        self.scroller.rows(ui, "places", self.rows.len() + 1, theme::SIDEBAR_ROW_HEIGHT, |ui, index, rect| {
            let rect = rect.shrink2(vec2(theme::GAP, 0.5));
            match self.rows.get(index) {
                Some(Row::Place(scope, depth)) => return place(ui, shell, rect, scope, *depth),
                Some(Row::Trash) => return row::trash(ui, shell, rect),
                Some(Row::Heading(text)) => {
                    let look = Look::line(Face::Semibold, theme::SMALL_TEXT, colors(ui).secondary);
                    widgets::line(
                        ui,
                        rect.left_center() + vec2(theme::GAP, 5.0),
                        Align::Min,
                        text,
                        &look,
                        rect.width(),
                    );
                }
                None => {}
            }
            let area = if index == self.rows.len() {
                rect.with_max_y(ui.clip_rect().bottom().max(rect.bottom()))
            } else {
                rect
            };
            let zone = ui.interact(area, Id::unique(("top level", index)), Sense::hover());
            drop_zone(ui, shell, &zone, DropTarget::Between(rect.top()), None, (index < self.rows.len()).then_some(0));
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
        shell.menu_items(ui, &[Action::AddFeed, Action::NewFolder, Action::AddAccount]);
        ui.separator();
        shell.menu_items(ui, &[Action::Import, Action::Export, Action::ExportArticles]);
        ui.separator();
        shell.menu_items(ui, &[Action::Rules, Action::PrepareOffline, Action::WorkOffline]);
        ui.separator();
        shell.menu_items(ui, &[Action::BackUp, Action::Restore]);
        ui.separator();
        shell.menu_items(ui, &[Action::Undo, Action::Palette, Action::Help, Action::Settings, Action::Quit]);
    });
    let is_refreshing = shell.is_syncing() || !shell.engine.live().feeds.is_empty();
    let (glyph, action) =
        if is_refreshing { (icons::STOP, Action::StopRefresh) } else { (icons::REFRESH, Action::RefreshAll) };
    shell.action_button(&mut right, glyph, action);
    shell.action_button(&mut right, icons::ADD, Action::AddFeed);
    let room = bar.with_max_x(right.min_rect().left()).with_min_x(bar.left() + theme::PADDING);
    widgets::title(&mut widgets::strip(ui, room, Align::Min, "sidebar"), "Dripfeed");
}
