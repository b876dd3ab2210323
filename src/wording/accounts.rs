//! How an account stands, and why a server could not be used.

use super::{Describe, human};
use crate::model::{Account, SyncError, SyncRecord, Time};

pub(super) fn sync_error(error: &SyncError, host: &str) -> String {
    match error {
        SyncError::WrongPassword => t!("sync-wrong-password", host),
        SyncError::SignedOut => t!("sync-signed-out", host),
        SyncError::ApiDisabled => t!("sync-api-disabled", host),
        SyncError::NotAServer => t!("sync-not-a-server", host),
        SyncError::BadAnswer(call) => t!("sync-bad-answer", host, call),
        SyncError::FeedRefused => t!("sync-feed-refused", host),
    }
}

pub(super) fn summary(error: &SyncError) -> &'static str {
    match error {
        SyncError::WrongPassword => t!("sync-summary-wrong-password"),
        SyncError::SignedOut => t!("sync-summary-signed-out"),
        SyncError::ApiDisabled => t!("sync-summary-api-disabled"),
        SyncError::NotAServer | SyncError::BadAnswer(_) => t!("sync-summary-bad-answer"),
        SyncError::FeedRefused => t!("sync-summary-feed-refused"),
    }
}

/// When it was synced, or why it was not, and what is waiting.
pub fn state(account: &Account, now: Time) -> String {
    let state = match (&account.error, account.last_sync) {
        (Some(error), _) => error.describe(),
        (None, Some(then)) => t!("sync-synced", ago = human::ago(then, now)),
        (None, None) => t!("sync-not-yet").to_owned(),
    };
    match account.pending {
        0 => state,
        pending => t!("sync-state-and-pending", state, pending),
    }
}

impl Describe for SyncRecord {
    fn describe(&self) -> String {
        match (&self.error, self.new_entries, self.marks_sent, self.marks_received) {
            (Some(error), ..) => error.describe(),
            (None, 0, 0, 0) => t!("sync-nothing-new").to_owned(),
            (None, new, sent, received) => t!("sync-result", new, sent, received),
        }
    }
}
