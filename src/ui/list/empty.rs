//! What a list without articles says.

use super::List;
use crate::model::Scope;
use crate::ui::action::Action;
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use egui::Ui;

impl List {
    pub(super) fn empty(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let view = self.view(shell);
        let (glyph, heading, advice) = match view.scope {
            _ if !view.query.is_empty() => (icons::SEARCH, t!("list-no-matches"), t!("list-try-fewer-words-or")),
            _ if !shell.engine.live().feeds.is_empty() => {
                (icons::REFRESH, t!("list-fetching"), t!("list-articles-appear-here-as"))
            }
            Scope::Starred => (icons::STAR, t!("list-nothing-starred"), t!("list-star-article-keep-here")),
            Scope::Highlights => (icons::HIGHLIGHT, t!("list-no-highlights"), t!("list-how-to-highlight")),
            Scope::Updated => (icons::UPDATED, t!("list-no-updates"), t!("list-articles-appear-here-when")),
            Scope::Today if !view.unread_only => {
                (icons::TODAY, t!("list-nothing-yet-today"), t!("list-refresh-ask-your-feeds"))
            }
            Scope::Unread => (icons::DONE, t!("list-all-read"), t!("list-new-articles-appear-here")),
            _ if view.unread_only => (icons::DONE, t!("list-all-read"), t!("list-read-articles-are-hidden")),
            _ => (icons::UNREAD, t!("list-no-articles"), t!("list-refresh-ask-some-now")),
        };
        let everywhere = &mut self.field.everywhere;
        widgets::empty_state(ui, glyph, heading, advice, |ui| {
            if !view.query.is_empty() {
                *everywhere |= !*everywhere && ui.button(t!("list-search-everywhere")).clicked();
            } else if view.unread_only
                && view.scope != Scope::Unread
                && ui.button(t!("list-show-read-articles")).clicked()
            {
                shell.act(Action::UnreadOnly);
            }
        });
    }
}
