//! How a feed stands, and how its fetches went.

use super::{Describe, faults};
use crate::model::{Error, Feed, FeedStatus, LogLine, Reason, Warning};
use std::fmt::Write;

impl Describe for Reason {
    fn describe(&self) -> String {
        let text = match self {
            Self::NeverChecked => t!("state-never-checked"),
            Self::PostsOften => t!("state-posts-often"),
            Self::PostsDaily => t!("state-posts-daily"),
            Self::PostsWeekly => t!("state-posts-weekly"),
            Self::PostsRarely => t!("state-posts-rarely"),
            Self::UserInterval => t!("state-your-interval"),
            Self::MissedArticles => t!("state-articles-were-missed"),
            Self::MaxAge => t!("state-servers-max-age"),
            Self::FeedPeriod => t!("state-feeds-own-hint"),
            Self::SkipHours => t!("state-feeds-quiet-hours"),
            Self::BackingOff => t!("state-backing-off"),
            Self::Never304 => t!("state-never-answers-304"),
            Self::ServerAsked => t!("state-server-asked"),
            Self::Gone => t!("state-feed-is-gone"),
        };
        text.to_owned()
    }
}

/// A few words for an error.
pub fn error_summary(error: &Error) -> String {
    match error {
        Error::Fetch(error) => faults::summary(&error.fault),
        Error::Sync(error, _) => super::accounts::summary(error).to_owned(),
        Error::KeyringLocked | Error::NoKeyring => t!("state-keyring-locked").to_owned(),
        _ => t!("state-failed").to_owned(),
    }
}

/// A check's result in a few words, like "200, 3 new".
pub fn result(status: FeedStatus, new_entries: u32, error: Option<&Error>) -> String {
    match (error, status, new_entries) {
        (Some(error), ..) => error_summary(error),
        (_, FeedStatus::New, _) => t!("state-not-checked-yet").to_owned(),
        (_, FeedStatus::NotModified, _) => t!("state-unchanged").to_owned(),
        (.., 0) => t!("state-nothing-new").to_owned(),
        (.., count) => t!("state-new", count),
    }
}

/// Why the last check failed, or else what is wrong with the stored copy.
pub fn trouble(error: Option<&Error>, warnings: &[Warning]) -> Option<String> {
    error
        .map(Error::describe)
        .or_else(|| warnings.iter().map(Warning::describe).reduce(|all, next| format!("{all} {next}")))
}

pub fn trouble_of(feed: &Feed) -> Option<String> {
    trouble(feed.state.error.as_ref(), &feed.state.warnings)
}

pub fn log_result(line: &LogLine) -> String {
    if let Some(error) = &line.error {
        return error.describe();
    }
    let result = result(line.status, line.new_entries, None);
    trouble(None, &line.warnings).map_or_else(|| result.clone(), |trouble| format!("{result}: {trouble}"))
}

impl Describe for LogLine {
    fn describe(&self) -> String {
        let mut text = format!("{} GET {}\n", self.at, self.url);
        let or_none = |headers: &str| if headers.is_empty() { t!("state-no-validators") } else { headers }.to_owned();
        let redirects = self.redirects.iter().map(|(status, url)| t!("state-log-redirect", status, url));
        let result = t!(
            "state-log-result",
            result = log_result(self),
            millis = self.millis,
            bytes = self.bytes,
            attempts = self.attempts
        );
        for line in redirects.chain([
            result,
            t!("state-log-sent", headers = or_none(&self.sent)),
            t!("state-log-received", headers = or_none(&self.received)),
        ]) {
            let _ = writeln!(text, "  {line}");
        }
        text.trim_end().to_owned()
    }
}
