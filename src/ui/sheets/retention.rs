//! How long read articles are kept, for one feed or for all.

use super::form::explain;
use crate::model::{Edit, EntryId, Feed, FeedId};
use crate::ui::shell::Shell;
use crate::ui::shell::loader::{self, Loading};
use egui::Ui;
use std::collections::HashSet;
use std::time::Duration;

pub fn retention_options() -> [(Option<u32>, &'static str); 4] {
    [
        (Some(7), t!("retention-for-a-week")),
        (Some(30), t!("retention-for-a-month")),
        (Some(90), t!("retention-for-3-months")),
        (Some(365), t!("retention-for-a-year")),
    ]
}

/// Finds what a retention setting would remove, so that the user sees the number before agreeing to just those.
#[derive(Default)]
pub struct RetentionPreview {
    asked_for: Option<Option<u32>>,
    loading: Option<Loading<Vec<EntryId>>>,
    expired: Option<Vec<EntryId>>,
}

impl RetentionPreview {
    /// `days` is for `only` those feeds, or else for all that have no setting of their own.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, only: Option<&[FeedId]>, days: Option<u32>) {
        if self.asked_for != Some(days) {
            let general = shell.settings.retention_days;
            let now = shell.now;
            let only: Option<HashSet<FeedId>> = only.map(|feeds| feeds.iter().copied().collect());
            let days_for = move |feed: &Feed| match &only {
                Some(only) => days.or(general).filter(|_| only.contains(&feed.id)),
                None => days.filter(|_| feed.options.retention_days.is_none()),
            };
            *self = Self {
                asked_for: Some(days),
                loading: Some(shell.loader.start(move |reader| reader.expired(days_for, now))),
                expired: None,
            };
        }
        if let Some(loaded) = loader::take(&mut self.loading, Duration::ZERO) {
            self.expired = shell.accept(loaded);
        }
        let text = match &self.expired {
            Some(expired) => &t!("retention-preview", count = expired.len()),
            None => t!("retention-counting"),
        };
        explain(ui, text);
    }

    /// The edit that removes what was shown for `days`, once that has been counted.
    pub fn removal(&self, days: Option<u32>) -> Option<Edit> {
        self.expired.clone().filter(|_| self.asked_for == Some(days)).map(Edit::RemoveExpired)
    }
}
