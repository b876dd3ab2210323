//! Actions that change how the window looks.

use crate::model::{ListLayout, Order, Scope, Theme};
use crate::ui::action::Action;
use crate::ui::shell::intent::Pane;
use crate::ui::type_settings::TEXT_SIZES;
use crate::ui::window::Window;

const PANE_STEP: f32 = 20.0;

impl Window {
    pub(super) fn change_look(&mut self, action: Action) {
        let shell = &mut self.shell;
        let preferences = &mut shell.preferences;
        let resized = |by: f32| (preferences.text_size + by).clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end());
        match action {
            Action::UnreadOnly => shell.change_list_style(|style| style.unread_only ^= true),
            Action::Rows => self.set_layout(ListLayout::Rows),
            Action::Lines => self.set_layout(ListLayout::Lines),
            Action::Cards => self.set_layout(ListLayout::Cards),
            Action::NewestFirst => shell.change_list_style(|style| style.order = Order::Newest),
            Action::OldestFirst => shell.change_list_style(|style| style.order = Order::Oldest),
            Action::QuietFirst => {
                self.go_to(Scope::Unread);
                self.shell.change_list_style(|style| style.order = Order::QuietFirst);
            }
            Action::StyleAllLists => shell.style_all_lists(),
            Action::LightTheme => preferences.theme = Theme::Light,
            Action::DarkTheme => preferences.theme = Theme::Dark,
            Action::SystemTheme => preferences.theme = Theme::System,
            Action::LargerText => preferences.text_size = resized(1.0),
            Action::SmallerText => preferences.text_size = resized(-1.0),
            Action::HideReadFeeds => preferences.hides_read_feeds ^= true,
            Action::MarkReadOnScroll => preferences.mark_read_on_scroll ^= true,
            Action::ToggleSidebar => self.toggle_sidebar(),
            Action::FocusMode if self.list.model.cursor.is_none() => {
                shell.show_message(t!("window-open-an-article-first"))
            }
            Action::FocusMode => {
                shell.is_focus_mode ^= true;
                shell.focus = Pane::Reader;
            }
            Action::WidenPane => self.resize_pane(PANE_STEP),
            Action::NarrowPane => self.resize_pane(-PANE_STEP),
            _ => {}
        }
    }

    fn set_layout(&mut self, layout: ListLayout) {
        self.shell.change_list_style(|style| style.layout = layout);
        if self.shell.focus == Pane::Reader {
            self.shell.focus = Pane::List;
        }
    }

    /// In a narrow window it comes for a moment, in another pane's place.
    fn toggle_sidebar(&mut self) {
        let shell = &mut self.shell;
        let is_for_a_moment = shell.shown.is_narrow && (shell.focus == Pane::Sidebar) == shell.shown.sidebar;
        if !is_for_a_moment {
            shell.preferences.hides_sidebar = shell.shown.sidebar;
        }
        shell.is_focus_mode = false;
        if shell.shown.is_narrow || shell.focus == Pane::Sidebar {
            shell.focus = if shell.shown.sidebar { Pane::List } else { Pane::Sidebar };
        }
    }
}
