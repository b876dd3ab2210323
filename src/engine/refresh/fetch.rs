//! One feed's check, from its request to what is handed on for storing.

use super::outcome::{Checked, End, Ended};
use super::portal::Suspect;
use super::relocate::{self, Lead};
use super::{Message, commit};
use crate::engine::check::{Attempt, hash_of};
use crate::engine::command::Refresh;
use crate::engine::context::Context;
use crate::engine::live::Phase;
use crate::engine::service::Mailbox;
use crate::http::{Content, Fetched, Lease, Priority, Request};
use crate::model::{DAY, Fault, Feed, FeedId, FetchError, Result, Seconds, Validators};
use crate::store::Check;
use crate::tasks::{Cancel, Pool, catch_panic};
use std::sync::Arc;

/// Some servers freeze their validators, so after this long one request goes without them.
const TRUST_304S_FOR: Seconds = 14 * DAY;

pub struct Fetch {
    pub context: Arc<Context>,
    pub refreshes: Mailbox<Message>,
    pub commits: Mailbox<commit::Message>,
    pub lookups: Pool,
    pub feed: FeedId,
    pub number: u64,
    pub cancel: Cancel,
    pub priority: Priority,
}

/// What an answer came to.
struct Reading {
    check: Check,
    lead: Option<Lead>,
    body_hash: Option<u64>,
}

impl From<Check> for Reading {
    fn from(check: Check) -> Self {
        Self { check, lead: None, body_hash: None }
    }
}

impl Fetch {
    pub fn start(self, feed: Feed, what: Refresh) {
        // The keyring may keep a feed that has a password waiting.
        if feed.secret.is_some() {
            self.lookups.clone().run(move || self.request(feed, what))
        } else {
            self.request(feed, what)
        }
    }

    fn request(self, mut feed: Feed, what: Refresh) {
        let id = feed.id;
        let request = match self.context.request_for(&feed.url, Some(&feed), self.priority) {
            Ok(request) => Request {
                reach: feed.reach.unwrap_or_default(),
                has_worked: feed.state.worked_last_time(),
                despite_hold: what == Refresh::DespiteHold(id),
                cancel: self.cancel.clone(),
                ..request
            },
            Err(error) => return self.end(&feed, End::Interrupted(error)),
        };
        let is_stale = feed.state.last_full_check.is_some_and(|then| self.context.now() - then >= TRUST_304S_FOR);
        if what == Refresh::InFull(id) {
            feed.state.body_hash = None;
        }
        let sent =
            if is_stale || what == Refresh::InFull(id) { Validators::default() } else { feed.validators.clone() };
        let url = request.url.clone();
        let context = self.context.clone();
        let began = move || set_phase(&context, id, Phase::Fetching);
        self.context.fetcher.clone().fetch(request, sent.clone(), Content::Feed, began, move |result, trace| {
            let attempt = Attempt { feed, url, sent, trace };
            if result.as_ref().is_ok_and(|fetched| fetched.body.is_some()) {
                self.context.cpu.clone().run(move || self.receive(&attempt, result))
            } else {
                self.receive(&attempt, result)
            }
        });
    }

    fn receive(self, attempt: &Attempt, result: Result<Fetched, FetchError>) {
        let context = &self.context;
        let (reading, lease) = match result {
            Err(error) if error.fault.is_interruption() => {
                return self.end(&attempt.feed, End::Interrupted(error.into()));
            }
            Err(error) => (Ok(attempt.failed(context, error, 0).into()), None),
            Ok(mut fetched) => {
                let reading = catch_panic(|| read(context, attempt, &mut fetched));
                (
                    reading.unwrap_or_else(|| Ok(attempt.failed(context, attempt.error(Fault::Bug), 0).into())),
                    Some(fetched.lease),
                )
            }
        };
        match reading {
            Ok(Reading { check, lead: Some(lead), .. }) => self.lookups.clone().run(move || {
                let checks = relocate::follow(&self.context, &self.cancel, self.priority, check, lead);
                self.commit(checks, None);
            }),
            Ok(Reading { check, body_hash, .. }) if Suspect::fits(attempt, &check) => {
                let suspect = Suspect::new(attempt, self.checked(vec![check], None), body_hash);
                self.refreshes.send(Message::Suspect(Box::new(suspect)));
            }
            Ok(Reading { check, .. }) => self.commit(vec![check], lease),
            Err(error) => self.end(&attempt.feed, End::NotStored(error)),
        }
    }

    fn checked(&self, checks: Vec<Check>, lease: Option<Lease>) -> Checked {
        Checked { feed: self.feed, number: self.number, checks, lease }
    }

    fn commit(&self, checks: Vec<Check>, lease: Option<Lease>) {
        set_phase(&self.context, self.feed, Phase::Storing);
        self.commits.send(commit::Message::Commit(Box::new(self.checked(checks, lease))));
    }

    fn end(&self, feed: &Feed, end: End) {
        self.refreshes.send(Message::Ended(vec![Ended {
            feed: feed.id,
            number: self.number,
            title: feed.title.clone(),
            end,
        }]));
    }
}

fn set_phase(context: &Context, feed: FeedId, phase: Phase) {
    context.update_live(|live| {
        live.feeds.entry(feed).and_modify(|current| *current = phase);
    });
}

fn read(context: &Context, attempt: &Attempt, fetched: &mut Fetched) -> Result<Reading> {
    let Some(body) = fetched.body.take() else { return Ok(attempt.not_modified(context, fetched).into()) };
    let hash = hash_of(&body);
    if attempt.feed.state.body_hash == Some(hash) && fetched.status != 404 {
        return Ok(attempt.same_body(context, fetched).into());
    }
    match attempt.parse(&body, fetched) {
        Ok(parsed) => {
            drop(body);
            let lead = Lead::announced(attempt, &parsed);
            Ok(Reading { check: attempt.parsed(context, fetched, parsed, hash)?, lead, body_hash: None })
        }
        Err(error) => {
            let lead = Lead::page(attempt, &error, &body, fetched);
            Ok(Reading { check: attempt.failed(context, error, fetched.transferred), lead, body_hash: Some(hash) })
        }
    }
}
