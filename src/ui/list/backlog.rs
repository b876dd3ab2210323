//! After a big import, the offer to mark all but the last week read.

use crate::model::{DAY, EntryId, FeedStatus, Mark, Scope};
use crate::query::{Condition, Query};
use crate::store::View;
use crate::ui::kit::theme::colors;
use crate::ui::kit::widgets;
use crate::ui::shell::loader::{self, Loading};
use crate::ui::shell::{OnReply, Shell};
use egui::Ui;
use std::time::Duration;

/// Fewer can be read.
const WORTH_OFFERING: usize = 100;

#[derive(Default)]
pub struct Backlog {
    counting: Option<Loading<Vec<EntryId>>>,
    older: Vec<EntryId>,
}

impl Backlog {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.count_once_fetched(shell);
        if self.older.len() < WORTH_OFFERING {
            return;
        }
        let text = t!("list-backlog", count = self.older.len());
        let buttons = [t!("list-backlog-mark"), t!("list-backlog-keep")];
        match widgets::banner(ui, &text, colors(ui).accent, &buttons) {
            Some(0) => shell.mark(std::mem::take(&mut self.older), Mark::Read, OnReply::ShowReport),
            Some(_) => self.older = Vec::new(),
            None => {}
        }
    }

    /// A list of feeds has its articles only after their first check.
    fn count_once_fetched(&mut self, shell: &mut Shell) {
        let is_settled = || !shell.is_reloading() && shell.engine.live().feeds.is_empty();
        let has_articles = || {
            shell
                .overview
                .feeds
                .iter()
                .all(|feed| !feed.is_polled() || feed.entries > 0 || feed.state.status != FeedStatus::New)
        };
        if shell.has_imported && is_settled() && has_articles() {
            shell.has_imported = false;
            let query =
                Query { conditions: vec![Condition::Not(Box::new(Condition::Within(7 * DAY)))], ..Query::default() };
            let view = View { query, hides_duplicates: true, ..View::of(Scope::Unread) };
            let now = shell.now;
            self.counting = Some(shell.loader.start(move |reader| Ok(reader.list(&view, None, now)?.ids)));
        }
        if let Some(older) = loader::take(&mut self.counting, Duration::ZERO) {
            self.older = shell.accept(older).unwrap_or_default();
        }
        // The import has been undone, or its articles have been marked some other way.
        if shell.count(&Scope::Unread) < WORTH_OFFERING as u64 && !shell.is_reloading() {
            self.older.clear();
        }
    }
}
