//! The place's name and count, and the list's buttons.

use super::List;
use crate::model::{ListLayout, Scope};
use crate::ui::action::Action;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use crate::wording::human;
use egui::{Align, Id, Rect, Ui, vec2};

/// From this width on, the search field stands in the toolbar.
const WIDE: f32 = 720.0;
const SEARCH_WIDTH: f32 = 240.0;

impl List {
    /// Returns the room for the search field, if it has some.
    pub(super) fn toolbar(&self, ui: &mut Ui, shell: &mut Shell) -> Option<Rect> {
        let bar = widgets::band(ui, theme::TOOLBAR_HEIGHT).shrink2(vec2(10.0, 0.0));
        let mut right = widgets::strip(ui, bar, Align::Max, "list");
        self.buttons(&mut right, shell);
        let search = (bar.width() > WIDE).then(|| {
            right.add_space(theme::GAP);
            right.allocate_space(vec2(SEARCH_WIDTH, 30.0)).1
        });

        let count = self.count(shell);
        let room = bar.with_max_x(right.min_rect().left() - widgets::text_width(ui, &count) - 12.0);
        let mut left = widgets::strip(ui, room, Align::Min, "list");
        if shell.shown.sidebar {
            left.add_space(if shell.list_style().layout == ListLayout::Cards { 14.0 } else { 4.0 });
        } else {
            shell.action_button(&mut left, icons::SIDEBAR, Action::ToggleSidebar);
        }
        let scope = self.view(shell).scope;
        if let Scope::Feed(id) = scope {
            let spot = left.allocate_space(vec2(20.0, 20.0)).1;
            shell.feed_icon(ui, spot.center(), id);
        }
        let title = widgets::title(&mut left, &shell.name_of(&scope).unwrap_or_default());
        let look = Look::line(Face::Regular, theme::TEXT, colors(ui).secondary);
        let shown =
            widgets::line(ui, title.rect.right_center() + vec2(theme::GAP, 0.5), Align::Min, &count, &look, 140.0);
        widgets::announce(ui, shown, Id::unique("list count"), || count.clone());
        search
    }

    fn count(&self, shell: &Shell) -> String {
        let is_searching = !self.search.trim().is_empty();
        match shell.count(&shell.preferences.scope) {
            _ if is_searching && self.model.is_complete => t!("list-found", count = self.model.listing.ids.len()),
            count @ 1.. if !is_searching => human::count(count),
            _ => String::new(),
        }
    }

    fn buttons(&self, ui: &mut Ui, shell: &mut Shell) {
        use Action::*;
        let tint = |is_on| if is_on { colors(ui).accent } else { colors(ui).icon };
        let [filter_tint, layout_tint] =
            [self.view(shell).unread_only, shell.list_style().layout == ListLayout::Cards].map(tint);
        let mark_all = widgets::icon_button(ui, icons::MARK_ALL, MarkAllRead.label());
        if mark_all.clicked() {
            shell.act(MarkAllRead);
        }
        let older: &[Action] = &[MarkOlderThanDay, MarkOlderThanWeek, MarkOlderThanMonth];
        widgets::context_menu(&mark_all, |ui| shell.menu_groups(ui, &[&[MarkAllRead, MarkAllReadAndGoOn], older]));
        widgets::menu(&widgets::tinted_button(ui, icons::SORT, t!("list-sort-and-filter"), filter_tint), |ui| {
            shell.menu_groups(
                ui,
                &[&[NewestFirst, OldestFirst, QuietFirst], &[UnreadOnly, MarkReadOnScroll], older, &[Refresh]],
            );
        });
        widgets::menu(&widgets::tinted_button(ui, icons::CARDS, t!("list-layout"), layout_tint), |ui| {
            shell.menu_groups(ui, &[&[Rows, Lines, Cards], &[StyleAllLists]]);
        });
    }
}
