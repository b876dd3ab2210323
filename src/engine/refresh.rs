//! Refreshes: which feeds are on their way, and who waits for them.

use super::check::Attempt;
use super::context::{Context, request_for};
use super::reply::Replier;
use super::worker::Worker;
use super::writer::Write;
use super::{Event, Phase, Progress, Refresh, Run};
use crate::http::{self, Cancel, Fault, Fetched, Lease, Limit, Priority, Request};
use crate::model::{DAY, EntryId, Feed, FeedId, FeedStatus, HOUR, MINUTE, Seconds, Time, Validators, Zone, human};
use crate::store::{self, Check, Report, Stored};
use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

pub const FEED_TYPES: &str =
    "application/atom+xml, application/rss+xml, application/feed+json, application/xml;q=0.9, */*;q=0.8";
/// Some servers freeze their validators, so after this long one request goes without them.
const TRUST_304S_FOR: Seconds = 14 * DAY;

#[derive(Default)]
pub struct Refreshes {
    flights: HashMap<FeedId, Flight>,
    flights_started: u64,
    waiters: Vec<Waiter>,
    notable: Vec<EntryId>,
    /// Feeds that the schedule leaves alone for a while, through no fault of theirs.
    pub deferred: HashMap<FeedId, Time>,
    /// When the schedule next looks for due feeds.
    pub look_at: Time,
}

struct Flight {
    number: u64,
    url: String,
    cancel: Cancel,
}

struct Waiter {
    replier: Replier,
    pending: HashSet<FeedId>,
    run: Run,
    problems: Vec<(FeedId, String)>,
    store_error: Option<String>,
}

/// A check on its way to the writer.
pub struct Checked {
    pub check: Check,
    flight: u64,
    lease: Option<Lease>,
}

/// How a flight ended.
pub struct Settled {
    feed: FeedId,
    flight: u64,
    end: End,
}

enum End {
    Stored { status: FeedStatus, problem: Option<String>, stored: Stored },
    Interrupted(String, Fault),
    NotStored(store::Error),
}

impl Checked {
    pub fn bytes(&self) -> usize {
        self.lease.as_ref().map_or(0, Lease::bytes)
    }

    pub fn settled(self, result: store::Result<Stored>) -> Settled {
        let feed = self.check.feed;
        let problem = feed.state.error.map(|error| format!("{}: {error}", name_of(&feed.title)));
        let end =
            result.map_or_else(End::NotStored, |stored| End::Stored { status: feed.state.status, problem, stored });
        Settled { feed: feed.id, flight: self.flight, end }
    }
}

/// A feed that has no title yet goes by its address, which may hold a token.
fn name_of(title: &str) -> String {
    url::Url::parse(title).ok().filter(url::Url::has_host).map_or_else(|| title.to_owned(), |url| http::redact(&url))
}

impl Refreshes {
    pub fn cancel_all(&self) {
        self.flights.values().for_each(|flight| flight.cancel.cancel());
    }
}

impl Worker {
    pub fn refresh(&mut self, what: Refresh, replier: Replier) {
        if self.context.settings().offline {
            return replier.reply(Err("Dripfeed is working offline, so nothing was refreshed.".to_owned()));
        }
        let now = self.context.now();
        let feeds = self.context.read(|store| match what {
            Refresh::All => store.feeds(),
            Refresh::Due => store.due_feeds(now),
            Refresh::Folder(folder) => {
                store.feeds_in(folder)?.into_iter().filter_map(|id| store.feed(id).transpose()).collect()
            }
            Refresh::Feed(id) | Refresh::InFull(id) | Refresh::DespiteHold(id) => store.feed(id).map(Vec::from_iter),
        });
        let mut feeds = match feeds {
            Ok(feeds) => feeds,
            Err(error) => return replier.report(Err(error)),
        };
        let is_single = !matches!(what, Refresh::All | Refresh::Due | Refresh::Folder(_));
        feeds.retain(|feed| if is_single { !feed.removed && !feed.is_sample() } else { feed.is_polled() });
        let pending: HashSet<FeedId> = feeds.iter().map(|feed| feed.id).collect();
        let run = Run { total: pending.len() as u64, ..Run::default() };
        self.refreshes.waiters.push(Waiter { replier, pending, run, problems: Vec::new(), store_error: None });
        self.start_fetches(feeds, what, if is_single { Priority::Urgent } else { Priority::Asked });
        self.answer_waiters();
    }

    pub fn follow_schedule(&mut self, now: Time) {
        // The second test notices a wall clock that was set back.
        if now < self.refreshes.look_at && self.refreshes.look_at <= now + MINUTE {
            return;
        }
        self.refreshes.look_at = now + MINUTE;
        self.refreshes.deferred.retain(|_, until| *until > now);
        match self.context.read(|store| Ok((store.due_feeds(now)?, store.next_due_after(now)?))) {
            Ok((mut due, next)) => {
                self.refreshes.look_at = self.refreshes.look_at.min(next.unwrap_or(now + MINUTE));
                due.retain(|feed| !self.refreshes.deferred.contains_key(&feed.id));
                self.start_fetches(due, Refresh::Due, Priority::Background);
            }
            Err(error) => self.context.complain(&error),
        }
    }

    fn start_fetches(&mut self, mut feeds: Vec<Feed>, what: Refresh, priority: Priority) {
        // Those that a hold kept waiting go first, and the one that drew it goes last.
        feeds.sort_unstable_by_key(|feed| (feed.state.drew_hold_at, feed.state.status != FeedStatus::Held, feed.id));
        if self.refreshes.flights.is_empty() && !feeds.is_empty() {
            self.context.live.lock().run = Run::default();
            let answering =
                feeds.iter().filter(|feed| feed.state.address_zone == Some(Zone::Public) && feed.state.failures == 0);
            let hosts =
                answering.take(20).filter_map(|feed| Some(url::Url::parse(&feed.url).ok()?.domain()?.to_owned()));
            hosts.for_each(|host| self.context.fetcher.client().add_witness(&host));
        }
        for feed in feeds {
            match self.refreshes.flights.get(&feed.id) {
                Some(flight) if priority == Priority::Urgent => self.context.fetcher.hurry(&flight.cancel),
                Some(_) => {}
                None => self.start_fetch(feed, what, priority),
            }
        }
    }

    fn start_fetch(&mut self, mut feed: Feed, what: Refresh, priority: Priority) {
        self.refreshes.flights_started += 1;
        let (id, flight, cancel) = (feed.id, self.refreshes.flights_started, Cancel::default());
        self.refreshes.flights.insert(id, Flight { number: flight, url: feed.url.clone(), cancel: cancel.clone() });
        self.context.update_live(|live| {
            live.feeds.insert(id, Phase::Waiting);
            live.run.total += 1;
        });
        let request = match request_for(&feed.url, Some(&feed), priority) {
            Ok(request) => Request {
                reach: feed.state.address_zone,
                accept: FEED_TYPES,
                despite_hold: what == Refresh::DespiteHold(id),
                cancel,
                ..request
            },
            Err(why) => {
                return self.settle(Settled { feed: id, flight, end: End::NotStored(store::Error::Refused(why)) });
            }
        };
        let is_stale = feed.state.last_full_check.is_some_and(|then| self.context.now() - then >= TRUST_304S_FOR);
        if what == Refresh::InFull(id) {
            feed.state.body_hash = None;
        }
        let sent =
            if is_stale || what == Refresh::InFull(id) { Validators::default() } else { feed.validators.clone() };
        let (url, for_start, context) = (request.url.clone(), self.context.clone(), self.context.clone());
        let began = move || {
            for_start.update_live(|live| {
                if let Some(phase) = live.feeds.get_mut(&id) {
                    *phase = Phase::Fetching;
                }
            })
        };
        self.context.fetcher.fetch(request, sent.clone(), Limit::DOCUMENT, began, move |result, trace| {
            let (attempt, has_body) =
                (Attempt { feed, url, sent, trace }, result.as_ref().is_ok_and(|fetched| fetched.body.is_some()));
            if has_body {
                context.cpu.clone().run(move || land(&context, &attempt, result, flight))
            } else {
                land(&context, &attempt, result, flight)
            }
        });
    }

    pub fn stop_refresh(&mut self) {
        let flights: Vec<FeedId> = self.refreshes.flights.keys().copied().collect();
        self.refreshes.deferred.extend(flights.iter().map(|&id| (id, self.context.now() + HOUR)));
        self.abandon(flights);
    }

    /// Ends the fetches of feeds that were unsubscribed or given another address.
    pub fn drop_unwanted_fetches(&mut self) {
        let is_wanted = |id, flight: &Flight| {
            self.context
                .read(|store| store.feed(id))
                .is_ok_and(|feed| feed.is_some_and(|feed| !feed.removed && feed.url == flight.url))
        };
        self.abandon(
            self.refreshes.flights.iter().filter(|(id, flight)| !is_wanted(**id, flight)).map(|(id, _)| *id).collect(),
        );
    }

    /// Does not wait for them: one that is still connecting may take a while to notice.
    fn abandon(&mut self, feeds: Vec<FeedId>) {
        let mut ends = Vec::new();
        for feed in feeds {
            let Some(flight) = self.refreshes.flights.get(&feed) else { continue };
            flight.cancel.cancel();
            ends.push(Settled { feed, flight: flight.number, end: End::Interrupted(String::new(), Fault::Cancelled) });
        }
        // Before anyone is told that the refresh has ended.
        self.context.fetcher.sweep();
        for end in ends {
            self.settle(end);
        }
    }

    pub fn settle(&mut self, Settled { feed, flight, end }: Settled) {
        if self.refreshes.flights.get(&feed).is_none_or(|current| current.number != flight) {
            return;
        }
        self.refreshes.flights.remove(&feed);
        let now = self.context.now();
        match &end {
            End::Stored { stored, .. } => {
                self.refreshes.notable.extend(&stored.notable);
                self.refreshes.look_at = self.refreshes.look_at.min(now + 5);
                if !stored.new.is_empty() {
                    self.look_again(false);
                }
            }
            End::Interrupted(_, Fault::Cancelled) => {}
            End::Interrupted(..) => drop(self.refreshes.deferred.insert(feed, now + MINUTE)),
            End::NotStored(error) => {
                self.refreshes.deferred.insert(feed, now + 15 * MINUTE);
                self.context.complain(error);
            }
        }
        for waiter in self.refreshes.waiters.iter_mut().filter(|waiter| waiter.pending.contains(&feed)) {
            waiter.pending.remove(&feed);
            end.tally(&mut waiter.run);
            match &end {
                End::Stored { problem, .. } => waiter.problems.extend(problem.clone().map(|problem| (feed, problem))),
                End::Interrupted(_, Fault::Cancelled) => {}
                End::Interrupted(problem, _) => waiter.problems.push((feed, problem.clone())),
                End::NotStored(error) => waiter.store_error = Some(error.to_string()),
            }
        }
        let is_last = self.refreshes.flights.is_empty();
        self.context.update_live(|live| {
            live.feeds.remove(&feed);
            end.tally(&mut live.run);
            live.run.finished_at = is_last.then_some(now);
            live.network_down = matches!(end, End::Interrupted(_, Fault::NoNetwork | Fault::Proxy(_)));
        });
        if is_last && !self.refreshes.notable.is_empty() {
            self.context.emit(Event::Notable(std::mem::take(&mut self.refreshes.notable)));
        }
        self.answer_waiters();
    }

    fn answer_waiters(&mut self) {
        for Waiter { replier, run, mut problems, store_error, .. } in
            self.refreshes.waiters.extract_if(.., |waiter| waiter.pending.is_empty())
        {
            problems.sort();
            let (feeds, new) = (human::plural(run.done, "feed"), human::plural(run.new, "new article"));
            let held = if run.held == 0 { String::new() } else { format!(", {} on hold", human::count(run.held)) };
            let message = format!(
                "Checked {feeds}: {new}, {} unchanged (304), {} failed{held}.",
                human::count(run.not_modified),
                human::count(run.failed)
            );
            replier.report(store_error.map_or(
                Ok(Report { message, details: problems.into_iter().map(|(_, line)| line).collect(), undo: None }),
                Err,
            ));
        }
        for Waiter { replier, run, .. } in &self.refreshes.waiters {
            replier.progress(Progress {
                label: "Refreshing".to_owned(),
                done: run.done,
                total: run.total,
                ..Progress::default()
            });
        }
    }
}

impl End {
    fn tally(&self, run: &mut Run) {
        match self {
            Self::Stored { status, stored, .. } => {
                run.done += 1;
                run.new += stored.new.len() as u64;
                run.not_modified += u64::from(*status == FeedStatus::NotModified);
                run.held += u64::from(*status == FeedStatus::Held);
                run.failed += u64::from(matches!(status, FeedStatus::Failed | FeedStatus::Gone));
            }
            Self::NotStored(_) => (run.done, run.failed) = (run.done + 1, run.failed + 1),
            Self::Interrupted(..) => run.total -= 1,
        }
    }
}

/// Takes a fetch's result to the writer, or straight back to the worker if there is nothing to store.
fn land(context: &Arc<Context>, attempt: &Attempt, result: Result<Fetched, http::Error>, flight: u64) {
    let feed = attempt.feed.id;
    let settle = |end| context.post(move |worker| worker.settle(Settled { feed, flight, end }));
    let (check, lease) = match result {
        Err(error) if error.fault.is_interruption() => {
            return settle(End::Interrupted(
                format!("{} was not checked. {error}", name_of(&attempt.feed.title)),
                error.fault,
            ));
        }
        Err(error) => (Ok(attempt.failed(context, &error, 0)), None),
        Ok(mut fetched) => {
            let crashed = |_| {
                Ok(attempt.failed(context, &attempt.unusable("reading it ran into a fault in Dripfeed".to_owned()), 0))
            };
            (
                catch_unwind(AssertUnwindSafe(|| attempt.answered(context, &mut fetched))).unwrap_or_else(crashed),
                Some(fetched.lease),
            )
        }
    };
    match check {
        Ok(check) => {
            if check.feed.state.status == FeedStatus::Failed {
                log::warn!("feed {feed}: {}", check.feed.state.error.as_deref().unwrap_or_default());
            }
            context.send_to_writer(Write::Check(Box::new(Checked { check, flight, lease })));
        }
        Err(error) => settle(End::NotStored(error)),
    }
}
