//! Tells a network's sign-in page from a feed that has broken.
//!
//! A page or a bad certificate in place of a feed that worked is not stored at once. If any feed on that kind of
//! network answers, the failure is real. If none does and several hosts fail so, the network is to blame.

use super::outcome::{Checked, End, Ended};
use crate::engine::check::Attempt;
use crate::engine::command::Refresh;
use crate::http::service_of;
use crate::model::{Fault, Feed, FeedId, FetchError, FetchState, ParseError, Zone};
use crate::store::Check;
use std::collections::HashSet;
use url::Url;

/// This many hosts do not break at once. Two do not either, if they give the very same answer.
const HOSTS_THAT_PROVE_IT: usize = 3;

pub struct Suspect {
    pub checked: Checked,
    host: String,
    zone: Zone,
    sign: Sign,
}

/// What a portal's answers have in common.
#[derive(PartialEq, Eq, Hash)]
enum Sign {
    RedirectTo(String),
    Page(Option<u64>),
    Certificate(String),
}

impl Suspect {
    pub fn fits(attempt: &Attempt, check: &Check) -> bool {
        let is_foreign = matches!(
            check.feed.state.fault(),
            Some(
                Fault::Unreadable(ParseError::NotAFeed(_))
                    | Fault::NoList(_)
                    | Fault::Certificate { .. }
                    | Fault::Guarded(_)
            )
        );
        is_foreign && attempt.feed.state.has_worked() && attempt.feed.state.failures == 0
    }

    pub fn new(attempt: &Attempt, checked: Checked, body_hash: Option<u64>) -> Self {
        let host = service_of(&attempt.url);
        let answering = service_of(attempt.final_url());
        let sign = match checked.checks.last().and_then(|check| check.feed.state.fault()) {
            _ if answering != host => Sign::RedirectTo(answering),
            Some(Fault::Certificate { sha256, .. }) => Sign::Certificate(sha256.clone()),
            _ => Sign::Page(body_hash),
        };
        Self { checked, host, zone: attempt.feed.state.content_zone, sign }
    }

    pub fn interrupted(self) -> Ended {
        Ended {
            feed: self.checked.feed,
            number: self.checked.number,
            title: self.checked.title(),
            end: End::Interrupted(FetchError { host: self.host, fault: Fault::Portal }.into()),
        }
    }
}

pub enum Verdict {
    Wait,
    /// Too few feeds were due to tell.
    AskOthers,
    Blame(Vec<Suspect>),
    Portal(Vec<Suspect>),
}

/// The evidence of one refresh.
#[derive(Default)]
pub struct PortalWatch {
    suspects: Vec<Suspect>,
    answering_zones: HashSet<Zone>,
    may_ask_others: bool,
}

impl PortalWatch {
    /// Only the schedule may add feeds of its own choice to a refresh.
    pub fn new(what: Refresh) -> Self {
        Self { may_ask_others: what == Refresh::Due, ..Self::default() }
    }

    pub fn add(&mut self, suspect: Suspect) {
        self.suspects.push(suspect);
    }

    pub fn forget(&mut self, feed: FeedId) {
        self.suspects.retain(|suspect| suspect.checked.feed != feed);
    }

    pub fn note_answer(&mut self, state: &FetchState) {
        if state.worked_last_time() {
            self.answering_zones.insert(state.content_zone);
        }
    }

    /// `active` is how many checks have not ended, the suspects included.
    pub fn verdict(&mut self, active: usize) -> Verdict {
        let real: Vec<Suspect> =
            self.suspects.extract_if(.., |suspect| self.answering_zones.contains(&suspect.zone)).collect();
        if !real.is_empty() {
            return Verdict::Blame(real);
        }
        if self.suspects.is_empty() || self.suspects.len() < active {
            return Verdict::Wait;
        }
        if self.may_ask_others {
            return Verdict::AskOthers;
        }
        let hosts = self.suspects.iter().map(|suspect| &suspect.host).collect::<HashSet<_>>().len();
        let signs = self.suspects.iter().map(|suspect| &suspect.sign).collect::<HashSet<_>>().len();
        let is_portal = hosts >= HOSTS_THAT_PROVE_IT || (hosts > 1 && signs == 1);
        let suspects = std::mem::take(&mut self.suspects);
        if is_portal { Verdict::Portal(suspects) } else { Verdict::Blame(suspects) }
    }

    /// Two working feeds on other hosts, whose answers will tell.
    pub fn others_to_ask(&mut self, mut feeds: Vec<Feed>) -> Vec<Feed> {
        self.may_ask_others = false;
        let mut hosts: HashSet<String> = self.suspects.iter().map(|suspect| suspect.host.clone()).collect();
        feeds.retain(|feed| {
            feed.is_polled()
                && feed.state.worked_last_time()
                && self.suspects.iter().any(|suspect| suspect.zone == feed.state.content_zone)
        });
        feeds.sort_by_key(|feed| feed.state.next_check);
        feeds
            .into_iter()
            .filter(|feed| Url::parse(&feed.url).is_ok_and(|url| hosts.insert(service_of(&url))))
            .take(HOSTS_THAT_PROVE_IT - 1)
            .collect()
    }
}
