//! How a feed's check ended, and the commands that wait for that.

use crate::article::privacy::safe_title;
use crate::engine::reply::Replier;
use crate::http::Lease;
use crate::model::{
    Account, AccountId, EntryId, Error, Fault, FeedId, FeedStatus, FetchState, Job, MINUTE, Note, RefreshCounts,
    Report, Result, Seconds, Summary, SyncRecord, Warning,
};
use crate::store::Check;
use std::collections::HashSet;

/// What a check has found, on its way to being stored.
pub struct Checked {
    pub feed: FeedId,
    pub number: u64,
    /// Two where the feed has named a new address, and that has answered.
    pub checks: Vec<Check>,
    pub lease: Option<Lease>,
}

impl Checked {
    pub fn bytes(&self) -> usize {
        self.lease.as_ref().map_or(0, Lease::bytes)
    }

    pub fn title(&self) -> String {
        self.checks.last().map(|check| check.feed.title.clone()).unwrap_or_default()
    }
}

pub struct Ended {
    pub feed: FeedId,
    pub number: u64,
    pub title: String,
    pub end: End,
}

impl Ended {
    fn notes(&self) -> Vec<Note> {
        let title = || safe_title(&self.title);
        let warning = |warning: &Warning| Note::FeedWarning { title: title(), warning: warning.clone() };
        match &self.end {
            End::Stored { state, .. } => match &state.error {
                Some(error) => vec![Note::FeedFailed { title: title(), error: error.clone() }],
                None => state.warnings.iter().map(warning).collect(),
            },
            End::Interrupted(error) if !error.is_cancelled() => {
                vec![Note::FeedNotChecked { title: title(), error: error.clone() }]
            }
            End::Interrupted(_) | End::NotStored(_) => Vec::new(),
        }
    }

    pub fn report(&self) -> Report {
        let summary = match &self.end {
            End::Stored { state, .. } if state.error.is_none() => {
                Summary::Checked { title: safe_title(&self.title), status: state.status, new: state.new_entries }
            }
            _ => Summary::Silent,
        };
        Report::from(summary).with_notes(self.notes())
    }
}

pub enum End {
    Stored {
        state: Box<FetchState>,
        new: usize,
        to_announce: Vec<EntryId>,
    },
    /// The feed was not checked, through no fault of its own.
    Interrupted(Error),
    NotStored(Error),
}

impl End {
    /// How long the schedule leaves the feed alone.
    pub fn pause(&self) -> Option<Seconds> {
        match self {
            Self::Stored { .. } => None,
            Self::Interrupted(error) if error.is_cancelled() => None,
            Self::Interrupted(Error::KeyringLocked | Error::NoKeyring) | Self::NotStored(_) => Some(15 * MINUTE),
            Self::Interrupted(error) if error.fault() == Some(&Fault::Portal) => Some(5 * MINUTE),
            Self::Interrupted(_) => Some(MINUTE),
        }
    }

    pub fn count(&self, counts: &mut RefreshCounts) {
        match self {
            Self::Stored { state, new, .. } => {
                counts.done += 1;
                counts.new += *new as u64;
                counts.not_modified += u64::from(state.status == FeedStatus::NotModified);
                counts.held += u64::from(state.status == FeedStatus::Held);
                counts.failed += u64::from(matches!(state.status, FeedStatus::Failed | FeedStatus::Gone));
            }
            Self::NotStored(_) => {
                counts.done += 1;
                counts.failed += 1;
            }
            Self::Interrupted(_) => counts.total -= 1,
        }
    }
}

/// A command that is answered once its feeds have been checked and its accounts synced.
pub struct Waiter {
    replier: Replier,
    pending: HashSet<FeedId>,
    counts: RefreshCounts,
    notes: Vec<(FeedId, Note)>,
    store_error: Option<Error>,
    accounts: Vec<Account>,
    account_notes: Vec<Note>,
}

impl Waiter {
    pub fn new(replier: Replier, feeds: HashSet<FeedId>, accounts: Vec<Account>) -> Self {
        Self {
            replier,
            counts: RefreshCounts { total: feeds.len() as u64, ..RefreshCounts::default() },
            pending: feeds,
            notes: Vec::new(),
            store_error: None,
            accounts,
            account_notes: Vec::new(),
        }
    }

    pub fn note(&mut self, ended: &Ended) {
        let was_pending = self.pending.remove(&ended.feed);
        if !was_pending {
            return;
        }
        ended.end.count(&mut self.counts);
        if let End::NotStored(error) = &ended.end {
            self.store_error = Some(error.clone());
        }
        self.notes.extend(ended.notes().into_iter().map(|note| (ended.feed, note)));
    }

    pub fn waits_for(&self, account: AccountId) -> bool {
        self.accounts.iter().any(|each| each.id == account)
    }

    pub fn note_sync(&mut self, id: AccountId, result: &Result<SyncRecord>) {
        let Some(account) = self.accounts.extract_if(.., |each| each.id == id).next() else { return };
        self.counts.new += result.as_ref().map_or(0, |record| record.new_entries as u64);
        let failure = crate::engine::sync::note_of(&account.name, result);
        self.counts.synced += u64::from(result.as_ref().is_ok_and(|record| record.error.is_none()));
        self.account_notes.extend(failure);
    }

    pub fn is_done(&self) -> bool {
        self.pending.is_empty() && self.accounts.is_empty()
    }

    pub fn show_progress(&self) {
        self.replier.progress(Job::Refreshing, self.counts.done, self.counts.total);
    }

    pub fn reply(mut self) {
        self.notes.sort_by_key(|(feed, _)| *feed);
        let report = Report::from(Summary::Refreshed(self.counts))
            .with_notes(self.notes.into_iter().map(|(_, note)| note))
            .with_notes(self.account_notes);
        self.replier.reply(self.store_error.map_or(Ok(report), Err));
    }
}
