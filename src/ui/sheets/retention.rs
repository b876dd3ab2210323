//! How long read articles are kept, for one feed or for all.

use super::explain;
use crate::model::{FeedId, human};
use crate::ui::shell::Shell;
use crate::ui::shell::loader::{self, Loading};
use egui::Ui;
use std::time::Duration;

pub const RETENTION_OPTIONS: [(Option<u32>, &str); 4] =
    [(Some(7), "For a week"), (Some(30), "For a month"), (Some(90), "For 3 months"), (Some(365), "For a year")];

/// Counts what a retention setting would remove, so that the user sees the number before agreeing.
#[derive(Default)]
pub struct Cull {
    asked_for: Option<Option<u32>>,
    loading: Option<Loading<usize>>,
    pub count: Option<usize>,
}

impl Cull {
    /// `days` is for `feed`, or else for all feeds.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, feed: Option<FeedId>, days: Option<u32>) {
        if self.asked_for.replace(days) != Some(days) {
            let (general, now) = (if feed.is_some() { shell.settings.retention_days } else { days }, shell.now);
            self.count = None;
            self.loading = Some(
                shell.loader.start(move |store| Ok(store.expired(general, feed.map(|feed| (feed, days)), now)?.len())),
            );
        }
        self.count =
            loader::take(&mut self.loading, Duration::ZERO).and_then(|count| shell.accept(count)).or(self.count);
        let now = self.count.map_or_else(
            || "Counting…".to_owned(),
            |count| format!("This removes {} now.", human::plural(count, "article")),
        );
        explain(ui, &format!("{now} Unread, starred, tagged and downloaded articles are always kept."));
    }
}
