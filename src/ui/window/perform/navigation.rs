//! Moving through panes, feeds, lists and articles.

use crate::model::{FolderId, Scope};
use crate::ui::action::Action;
use crate::ui::kit::scroller::Scroller;
use crate::ui::shell::intent::Pane;
use crate::ui::shell::visits::Visit;
use crate::ui::window::Window;

/// A page scroll leaves this much of the last page in sight.
const OVERLAP: f64 = 60.0;
const LINE_STEP: f64 = 54.0;
const ROWS_A_PAGE: isize = 8;
/// Past this many read rows, the library is asked rather than each row.
const ROWS_TRIED: usize = 200;

fn scroll(scroller: &mut Scroller, steps: isize) {
    match steps {
        1 | -1 => scroller.glide_by(steps as f64 * LINE_STEP),
        isize::MIN => scroller.jump(0.0),
        isize::MAX => scroller.jump(f64::MAX),
        _ => scroller.glide_by(steps.signum() as f64 * (scroller.page - OVERLAP).max(LINE_STEP)),
    }
}

impl Window {
    pub(super) fn travel(&mut self, action: Action) {
        let is_for_list = match action {
            Action::Next | Action::Previous | Action::NextUnread => true,
            Action::ExtendDown | Action::ExtendUp => self.shell.focus != Pane::Sidebar,
            _ => false,
        };
        if is_for_list && !matches!(self.shell.focus, Pane::List | Pane::Reader) {
            self.shell.focus = Pane::List;
        }
        let focus = self.shell.focus;
        // Up and down go from card to card too.
        let line = if focus == Pane::List { self.list.model.layout.shape.columns.cast_signed() } else { 1 };
        let page = if line > 1 { 2 * line } else { ROWS_A_PAGE };
        match action {
            Action::Next => self.step(Pane::List, 1),
            Action::Previous => self.step(Pane::List, -1),
            Action::NextFeed => self.step(Pane::Sidebar, 1),
            Action::PreviousFeed => self.step(Pane::Sidebar, -1),
            Action::Down => self.step(focus, line),
            Action::Up => self.step(focus, -line),
            Action::PageDown => self.step(focus, page),
            Action::PageUp => self.step(focus, -page),
            Action::Back => self.revisit(-1),
            Action::Forward => self.revisit(1),
            Action::Open if focus == Pane::Sidebar || self.list.model.cursor.is_none() || !self.shell.shown.reader => {
                self.go_deeper()
            }
            Action::Open => self.shell.act(Action::OpenInBrowser),
            Action::ReadOn if self.list.model.cursor.is_some() && !self.shell.shown.reader => {
                self.shell.focus = Pane::Reader
            }
            Action::Top => self.step(focus, isize::MIN),
            Action::Bottom => self.step(focus, isize::MAX),
            Action::ReadBack => self.step(Pane::Reader, -ROWS_A_PAGE),
            Action::ReadOn if self.reader.is_behind() => {}
            Action::ReadOn if self.reader.scroller().is_some_and(|scroller| !scroller.is_at_end()) => {
                self.step(Pane::Reader, ROWS_A_PAGE)
            }
            Action::ReadOn => self.shell.act(Action::NextUnread),
            Action::NextUnread => self.next_unread(),
            Action::PaneLeft => self.go_left(),
            Action::PaneRight => self.go_right(),
            Action::ExtendDown | Action::ExtendUp if focus == Pane::Sidebar => {
                self.sidebar.extend(&mut self.shell, if action == Action::ExtendDown { 1 } else { -1 })
            }
            Action::ExtendDown | Action::ExtendUp => {
                let model = &mut self.list.model;
                if let Some(index) = model.step(if action == Action::ExtendDown { 1 } else { -1 }) {
                    model.extend_to(index);
                }
            }
            Action::SelectAll if focus == Pane::Reader => self.reader.select_all(),
            Action::SelectAll => self.list.model.select_all(),
            _ => {}
        }
    }

    /// The current place, if it is a folder, and whether that is closed.
    fn current_folder(&self) -> Option<(FolderId, bool)> {
        let Scope::Folder(id) = self.shell.preferences.scope else { return None };
        Some((id, self.shell.preferences.collapsed.contains(&id)))
    }

    fn go_left(&mut self) {
        match (self.shell.focus, self.current_folder()) {
            (Pane::Sidebar, Some((id, false))) => drop(self.shell.preferences.collapsed.insert(id)),
            (Pane::Sidebar, folder) => {
                let around = match self.shell.preferences.scope {
                    Scope::Feed(id) => self.shell.overview.folders_of(id).next(),
                    _ => self.shell.overview.folders_from(folder.map(|(id, _)| id)).nth(1),
                };
                around.into_iter().for_each(|id| self.go_to(Scope::Folder(id)));
            }
            (Pane::List, _) if self.list.model.column_of_cursor().is_some_and(|column| column > 0) => {
                self.step(Pane::List, -1)
            }
            (Pane::List, _) => self.shell.focus = Pane::Sidebar,
            _ => self.shell.focus = Pane::List,
        }
    }

    fn go_right(&mut self) {
        match (self.shell.focus, self.current_folder()) {
            (Pane::Sidebar, Some((id, true))) => drop(self.shell.preferences.collapsed.remove(&id)),
            (Pane::List, _) if self.list.model.layout.shape.columns > 1 => self.step(Pane::List, 1),
            (Pane::Activity | Pane::Downloads, _) => self.shell.focus = Pane::List,
            _ => self.go_deeper(),
        }
    }

    /// From the sidebar to the list, and from there to the article.
    fn go_deeper(&mut self) {
        let has_article = self.list.model.cursor.is_some();
        self.shell.focus = if self.shell.focus != Pane::Sidebar && has_article { Pane::Reader } else { Pane::List };
        self.list.model.is_peeking = false;
        if !has_article {
            self.shell.act(Action::Next);
        }
    }

    fn revisit(&mut self, steps: isize) {
        let mut visits = std::mem::take(&mut self.shell.visits);
        let shell = &mut self.shell;
        let visit = visits.go(steps, |visit| {
            shell.name_of(&visit.scope).is_some() && visit.entry.is_none_or(|id| shell.entry(id).is_some())
        });
        self.shell.visits = visits;
        let Some(Visit { scope, search, entry }) = visit else { return };
        if scope != self.shell.preferences.scope {
            self.go_to(scope);
        }
        self.list.search = search;
        self.list.model.select_entry(entry);
        self.shell.focus = if entry.is_some() && !self.shell.shown.list || self.shell.shown.is_stacked {
            Pane::Reader
        } else {
            Pane::List
        };
    }

    fn step(&mut self, pane: Pane, steps: isize) {
        match pane {
            Pane::Sidebar => {
                if let Some(scope) = self.sidebar.neighbour(&self.shell, steps) {
                    self.go_to(scope);
                }
            }
            Pane::List => {
                if let Some(index) = self.list.model.step(steps) {
                    self.list.model.move_to(index);
                }
            }
            Pane::Reader => self.reader.scroller().into_iter().for_each(|scroller| scroll(scroller, steps)),
            Pane::Activity => scroll(self.activity.scroller(), steps),
            Pane::Downloads => scroll(&mut self.downloads.scroller, steps),
        }
    }

    /// The next unread row, going round to the top; failing that, the next feed that has one.
    fn next_unread(&mut self) {
        let listing = self.list.model.listing.clone();
        let cursor = self.list.model.cursor_index();
        let start = cursor.map_or(0, |index| index + 1);
        let order = || (start..listing.ids.len()).chain(0..cursor.unwrap_or(0));
        let mut found = order()
            .take(ROWS_TRIED)
            .find(|&index| self.shell.entry(listing.ids[index]).is_some_and(|entry| !entry.read));
        if found.is_none() && listing.ids.len() > ROWS_TRIED {
            let unread = self.shell.unread_ids();
            found = order().find(|&index| {
                unread.contains(&listing.ids[index])
                    && self.shell.entry(listing.ids[index]).is_some_and(|entry| !entry.read)
            });
        }
        let moves_on =
            matches!(self.shell.preferences.scope, Scope::Feed(_) | Scope::Folder(_)) && self.list.search.is_empty();
        match (found, self.sidebar.next_with_unread(&self.shell).filter(|_| moves_on)) {
            (Some(index), _) => {
                self.list.model.move_to(index);
                if self.shell.shown.is_stacked {
                    self.shell.focus = Pane::Reader;
                }
            }
            (None, Some(scope)) => {
                self.go_to(scope);
                self.shell.act(Action::NextUnread);
            }
            (None, None) => self.shell.show_message(t!("window-nothing-more-unread-here")),
        }
    }
}
