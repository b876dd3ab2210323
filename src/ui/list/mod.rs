//! The middle pane: the search field and the articles of the current view.

mod articles;
mod backlog;
mod card;
mod empty;
mod excerpts;
mod layout;
mod merge;
mod model;
mod notice;
mod parts;
mod row;
mod search;
mod suggestions;
mod toolbar;

use super::shell::Shell;
use crate::model::{EntryId, Order, Scope};
use crate::query::Query;
use crate::store::View;
use backlog::Backlog;
use egui::Ui;
use excerpts::Excerpts;
use model::Model;
use search::SearchField;

#[derive(Default)]
pub struct List {
    pub model: Model,
    pub search: String,
    pub field: SearchField,
    /// The articles that were in sight on the last frame, for marking on scroll.
    in_sight: Vec<EntryId>,
    /// Where the list was scrolled to on the last frame.
    last_offset: f64,
    excerpts: Excerpts,
    backlog: Backlog,
}

impl List {
    pub fn new(selected: Option<EntryId>) -> Self {
        Self { model: Model::new(selected), ..Self::default() }
    }

    pub fn view(&self, shell: &Shell) -> View {
        let style = shell.list_style();
        let query = Query::parse(&self.search);
        let is_everywhere = self.field.everywhere && !query.is_empty();
        let scope = if is_everywhere { Scope::All } else { shell.preferences.scope.clone() };
        let order =
            if style.order == Order::QuietFirst && scope != Scope::Unread { Order::Newest } else { style.order };
        let unread_only = style.unread_only && !is_everywhere && !scope.ignores_reading();
        View { hides_duplicates: !matches!(scope, Scope::Feed(_)), scope, query, unread_only, order }
    }

    pub fn update(&mut self, shell: &mut Shell) {
        let view = self.view(shell);
        self.model.update(shell, view);
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let room_for_search = self.toolbar(ui, shell);
        self.field.show(ui, shell, &mut self.search, room_for_search);
        notice::show(ui, shell);
        self.backlog.show(ui, shell);
        self.update(shell);
        if !self.model.listing.ids.is_empty() {
            self.articles(ui, shell);
        } else if self.model.is_current() {
            self.empty(ui, shell);
        }
    }
}
