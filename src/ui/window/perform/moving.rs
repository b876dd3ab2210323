//! Moving through panes, feeds, lists and articles.

use crate::model::Scope;
use crate::ui::action::Action;
use crate::ui::kit::scroller::Scroller;
use crate::ui::shell::intent::Pane;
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
        if !matches!(self.shell.focus, Pane::List | Pane::Reader)
            && matches!(
                action,
                Action::Next | Action::Previous | Action::NextUnread | Action::ExtendDown | Action::ExtendUp
            )
        {
            self.shell.focus = Pane::List;
        }
        let focus = self.shell.focus;
        match action {
            Action::Next => self.step(Pane::List, 1),
            Action::Previous => self.step(Pane::List, -1),
            Action::NextFeed => self.step(Pane::Sidebar, 1),
            Action::PreviousFeed => self.step(Pane::Sidebar, -1),
            Action::Down => self.step(focus, 1),
            Action::Up => self.step(focus, -1),
            Action::PageDown => self.step(focus, ROWS_A_PAGE),
            Action::PageUp => self.step(focus, -ROWS_A_PAGE),
            Action::Top => self.step(focus, isize::MIN),
            Action::Bottom => self.step(focus, isize::MAX),
            Action::ReadBack => self.step(Pane::Reader, -ROWS_A_PAGE),
            Action::ReadOn if self.reader.is_behind() => {}
            Action::ReadOn if self.reader.scroller().is_some_and(|scroller| !scroller.is_at_end()) => {
                self.step(Pane::Reader, ROWS_A_PAGE)
            }
            Action::ReadOn => self.shell.act(Action::NextUnread),
            Action::NextUnread => self.next_unread(),
            Action::PaneLeft | Action::PaneRight if matches!(focus, Pane::Activity | Pane::Downloads) => {
                self.shell.focus = Pane::List
            }
            Action::PaneLeft => self.shell.focus = if focus == Pane::Reader { Pane::List } else { Pane::Sidebar },
            Action::PaneRight => {
                self.shell.focus =
                    if focus == Pane::Sidebar || self.list.model.cursor.is_none() { Pane::List } else { Pane::Reader };
                if self.list.model.cursor.is_none() {
                    self.shell.act(Action::Next);
                }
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

    fn step(&mut self, pane: Pane, steps: isize) {
        match pane {
            Pane::Sidebar => {
                self.expand_folders();
                if let Some(scope) = self.sidebar.neighbour(&self.shell, steps) {
                    self.go_to(scope);
                }
            }
            Pane::List => {
                if let Some(index) = self.list.model.step(steps) {
                    self.list.model.select(index);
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
            (Some(index), _) => self.list.model.select(index),
            (None, Some(scope)) => {
                self.go_to(scope);
                self.shell.act(Action::NextUnread);
            }
            (None, None) => self.shell.show_message(t!("window-nothing-more-unread-here")),
        }
    }
}
