//! Keeps the overview up to date, reading only what has changed. All counting is the store's.

use super::Shell;
use super::loader::{Loader, Reloading};
use crate::catalog::Language;
use crate::model::{NewFeed, Time};
use crate::store::{Changes, Counter, Overview, OverviewUpdate, Reader};
use parking_lot::Mutex;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Waiting for the first overview spares a frame that shows an empty sidebar. This counts from when its load began.
const FIRST_PATIENCE: Duration = Duration::from_millis(100);

pub struct OverviewLoad {
    load: Reloading<OverviewUpdate>,
    began: Instant,
    counter: Arc<Mutex<Counter>>,
    /// What no load has been started for yet.
    unread_changes: Changes,
    /// How many of the expected counts the load under way will bear out.
    settles: usize,
}

impl Default for OverviewLoad {
    fn default() -> Self {
        Self {
            load: Reloading::default(),
            began: Instant::now(),
            counter: Arc::default(),
            unread_changes: Changes::everything(),
            settles: 0,
        }
    }
}

impl OverviewLoad {
    pub fn note(&mut self, changes: &Changes) {
        self.unread_changes.merge(changes);
        self.load.stale |= !changes.is_empty();
    }

    /// Articles leave Today as they age.
    pub fn note_time(&mut self) {
        self.load.stale = true;
    }

    /// The user is waiting for the counts, so the next load does not rest first.
    pub fn hurry(&mut self) {
        self.load.skip_rest();
    }

    pub fn start_if_due(&mut self, loader: &Loader, now: Time) {
        self.load.keep_fresh(loader, &loader.counts, || {
            let changes = std::mem::take(&mut self.unread_changes);
            let counter = self.counter.clone();
            move |reader: &Reader| reader.overview_update(&mut counter.lock(), &changes, now)
        });
    }
}

/// Their feed is stored under its English name, and shown in the user's language unless they have renamed it.
fn name_saved_pages(overview: &mut Overview) {
    let index = overview.saved_pages.and_then(|id| overview.feeds.binary_search_by_key(&id, |feed| feed.id).ok());
    let feed = index.map(|index| &mut overview.feeds[index]);
    if let Some(feed) = feed.filter(|feed| Some(&feed.title) == NewFeed::saved_pages().own_title.as_ref()) {
        feed.title = t!("feed-saved-pages").to_owned();
    }
}

impl Shell {
    pub(super) fn follow_overview(&mut self) {
        let patience = if self.is_loaded() {
            Duration::ZERO
        } else {
            FIRST_PATIENCE.saturating_sub(self.overview_load.began.elapsed())
        };
        match self.overview_load.load.take(patience) {
            Some(Ok(update)) => {
                self.loader.discard(self.overview.apply(update));
                name_saved_pages(&mut self.overview);
                self.overview_version += 1;
                self.expected_counts.settle(std::mem::take(&mut self.overview_load.settles));
            }
            Some(Err(error)) => {
                self.overview_load.unread_changes = Changes::everything();
                self.report_problem(error);
            }
            None => {}
        }
        if !self.is_reloading() && !self.is_marking() {
            self.expected_counts.settle(usize::MAX);
        }
        // A load that begins once every mark is stored needs no help.
        if !self.overview_load.load.is_loading() {
            self.overview_load.settles = if self.is_marking() { 0 } else { self.expected_counts.pending() };
        }
        self.overview_load.start_if_due(&self.loader, self.now);
    }

    pub fn set_language(&mut self, language: Option<Language>) {
        self.preferences.language = language;
        self.desktop.set_language(language);
        // Some of the overview's names, and all that was laid out from it, are in the old one.
        self.overview_load.note(&Changes::everything());
    }

    pub fn is_loaded(&self) -> bool {
        self.overview_version > 0
    }

    /// Whether the overview is behind the library.
    pub fn is_reloading(&self) -> bool {
        self.overview_load.load.is_behind()
    }
}
