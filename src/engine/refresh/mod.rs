//! The service that checks feeds: which are due, which are on their way, and who waits for them.

mod commit;
mod fetch;
mod outcome;
mod portal;
mod relocate;
mod wanted;

use super::command::{Event, Refresh};
use super::context::Context;
use super::live::Phase;
use super::reply::Replier;
use super::service::{Mailbox, Service};
use super::sync;
use crate::http::Priority;
use crate::model::{
    Account, AccountId, EntryId, Error, Feed, FeedId, FeedStatus, HOUR, MINUTE, RefreshCounts, Result, SyncRecord,
    Time, Zone,
};
use crate::store::{Changes, Reader};
use crate::tasks::{Cancel, Pool};
pub use commit::Commits;
use fetch::Fetch;
use outcome::{End, Ended, Waiter};
use portal::{PortalWatch, Suspect, Verdict};
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;
use wanted::priority_of;

const MOST_LOOKUPS: usize = 8;
const KNOWN_HOSTS_OFFERED: usize = 20;

pub enum Message {
    Refresh(Vec<Refresh>, Replier),
    Stop(Replier),
    LibraryChanged(Arc<Changes>),
    Suspect(Box<Suspect>),
    Ended(Vec<Ended>),
    Synced(AccountId, Box<Result<SyncRecord>>),
}

pub struct Refreshes {
    context: Arc<Context>,
    mailbox: Mailbox<Message>,
    commits: Mailbox<commit::Message>,
    /// For checks that must wait: for the keyring, or on their way from a page to its feed.
    lookups: Pool,
    active: HashMap<FeedId, ActiveCheck>,
    checks_started: u64,
    waiters: Vec<Waiter>,
    portal: PortalWatch,
    to_announce: Vec<EntryId>,
    /// Feeds that the schedule leaves alone for a while, through no fault of theirs.
    postponed: HashMap<FeedId, Time>,
    /// When the schedule next looks for due feeds.
    look_at: Time,
}

struct ActiveCheck {
    /// Tells this check's result from that of an earlier one that was stopped.
    number: u64,
    url: String,
    cancel: Cancel,
}

impl Service for Refreshes {
    type Message = Message;

    fn handle(&mut self, message: Message) {
        match message {
            Message::Refresh(wishes, replier) => self.refresh(&wishes, replier),
            Message::Stop(replier) => {
                self.stop_all();
                replier.acknowledge();
            }
            Message::LibraryChanged(changes) => self.follow_changes(&changes),
            Message::Suspect(suspect) => {
                if self.is_current(suspect.checked.feed, suspect.checked.number) {
                    self.portal.add(*suspect);
                }
            }
            Message::Synced(account, result) => {
                self.waiters.iter_mut().for_each(|waiter| waiter.note_sync(account, &result))
            }
            Message::Ended(ends) => ends.into_iter().for_each(|ended| self.end(ended)),
        }
    }

    fn work(&mut self) -> Option<Duration> {
        self.judge_suspects();
        self.waiters.extract_if(.., |waiter| waiter.is_done()).for_each(Waiter::reply);
        self.waiters.iter().for_each(Waiter::show_progress);
        let settings = self.context.settings();
        if !self.context.may_fetch_unasked() || !settings.refresh_automatically {
            return None;
        }
        self.follow_schedule(self.context.now());
        Some(self.context.rest_until(self.look_at))
    }

    fn stop(&mut self) {
        self.active.values().for_each(|check| check.cancel.cancel());
    }
}

impl Refreshes {
    pub fn new(context: &Arc<Context>, mailbox: &Mailbox<Message>, commits: &Mailbox<commit::Message>) -> Self {
        let listener = mailbox.clone();
        context.on_change(move |changes| {
            if changes.subscriptions || changes.settings {
                listener.send(Message::LibraryChanged(changes.clone()));
            }
        });
        Self {
            context: context.clone(),
            mailbox: mailbox.clone(),
            commits: commits.clone(),
            lookups: Pool::new("lookup", MOST_LOOKUPS, context.options.role.thread_priority()),
            active: HashMap::new(),
            checks_started: 0,
            waiters: Vec::new(),
            portal: PortalWatch::default(),
            to_announce: Vec::new(),
            postponed: HashMap::new(),
            look_at: Time::default(),
        }
    }

    fn refresh(&mut self, wishes: &[Refresh], replier: Replier) {
        if self.context.settings().offline {
            return replier.fail(Error::WorkingOffline);
        }
        let now = self.context.now();
        let wanted = |reader: &Reader| wishes.iter().map(|&what| wanted::by(reader, what, now)).collect();
        let (feeds, accounts): (Vec<Vec<Feed>>, Vec<Vec<Account>>) = match self.context.read(wanted) {
            Ok(wanted) => wanted,
            Err(error) => return replier.fail(error),
        };
        let mut accounts = accounts.concat();
        accounts.sort_by_key(|account| account.id);
        accounts.dedup_by_key(|account| account.id);
        accounts.iter().for_each(|account| self.sync(account.id));
        self.waiters.push(Waiter::new(replier, feeds.iter().flatten().map(|feed| feed.id).collect(), accounts));
        feeds.into_iter().zip(wishes).for_each(|(feeds, &what)| self.start(feeds, what));
    }

    /// A sync that a command already waits for serves this one too.
    fn sync(&self, account: AccountId) {
        if !self.waiters.iter().any(|waiter| waiter.waits_for(account)) {
            let mailbox = self.mailbox.clone();
            sync::start(&self.context, account, move |result| mailbox.send(Message::Synced(account, Box::new(result))));
        }
    }

    fn follow_schedule(&mut self, now: Time) {
        // The upper bound notices a wall clock that was set back.
        if now < self.look_at && self.look_at <= now + MINUTE {
            return;
        }
        self.look_at = now + MINUTE;
        self.postponed.retain(|_, until| now < *until && *until <= now + HOUR);
        match self.context.read(|reader| Ok((reader.due_feeds(now)?, reader.next_due_after(now)?))) {
            Ok((mut due, next)) => {
                self.look_at = self.look_at.min(next.unwrap_or(self.look_at));
                due.retain(|feed| feed.is_polled() && !self.postponed.contains_key(&feed.id));
                self.start(due, Refresh::Due);
            }
            Err(error) => self.context.report_problem(error),
        }
    }

    fn start(&mut self, mut feeds: Vec<Feed>, what: Refresh) {
        if feeds.is_empty() {
            return;
        }
        // Those that a hold kept waiting go first, and the one that drew it goes last.
        feeds.sort_unstable_by_key(|feed| (feed.state.drew_hold_at, feed.state.status != FeedStatus::Held, feed.id));
        if self.active.is_empty() {
            self.begin_refresh(&feeds, what);
        }
        for feed in feeds {
            match self.active.get(&feed.id) {
                Some(check) if priority_of(what) == Priority::Urgent => self.context.fetcher.hurry(&check.cancel),
                Some(_) => {}
                None => self.start_check(feed, what),
            }
        }
    }

    fn begin_refresh(&mut self, feeds: &[Feed], what: Refresh) {
        self.context.update_live(|live| {
            live.refresh = RefreshCounts::default();
            live.interruption = None;
        });
        self.portal = PortalWatch::new(what);
        let answering =
            feeds.iter().filter(|feed| feed.state.worked_last_time() && feed.state.content_zone == Zone::Public);
        let hosts = answering
            .take(KNOWN_HOSTS_OFFERED)
            .filter_map(|feed| Some(url::Url::parse(&feed.url).ok()?.domain()?.to_owned()));
        hosts.for_each(|host| self.context.fetcher.client().add_known_host(&host));
    }

    fn start_check(&mut self, feed: Feed, what: Refresh) {
        self.checks_started += 1;
        let number = self.checks_started;
        let cancel = Cancel::default();
        self.active.insert(feed.id, ActiveCheck { number, url: feed.url.clone(), cancel: cancel.clone() });
        self.context.update_live(|live| {
            live.feeds.insert(feed.id, Phase::Waiting);
            live.refresh.total += 1;
        });
        let fetch = Fetch {
            context: self.context.clone(),
            refreshes: self.mailbox.clone(),
            commits: self.commits.clone(),
            lookups: self.lookups.clone(),
            feed: feed.id,
            number,
            cancel,
            priority: priority_of(what),
        };
        fetch.start(feed, what);
    }

    fn follow_changes(&mut self, changes: &Changes) {
        self.look_at = Time::default();
        if changes.settings {
            if self.context.settings().offline {
                self.stop_all();
            }
            self.postponed.clear();
        }
        // A check that is being stored may itself have changed the address.
        let is_unwanted = |(id, check): &(&FeedId, &ActiveCheck)| {
            let is_storing = || self.context.live.lock().feeds.get(*id) == Some(&Phase::Storing);
            let is_same = |feed: Feed| !feed.removed && feed.url == check.url;
            changes.feeds.contains(**id)
                && !is_storing()
                && self.context.read(|reader| reader.feed(**id)).is_ok_and(|feed| !feed.is_some_and(is_same))
        };
        self.cancel(self.active.iter().filter(is_unwanted).map(|(id, _)| *id).collect());
    }

    fn stop_all(&mut self) {
        let feeds: Vec<FeedId> = self.active.keys().copied().collect();
        self.postponed.extend(feeds.iter().map(|&id| (id, self.context.now() + HOUR)));
        self.portal = PortalWatch::default();
        self.context.account_turns.stop(|_| true);
        self.context.fetcher.end_cancelled();
        self.cancel(feeds);
    }

    /// Does not wait for them: one that is still connecting may take a while to notice.
    fn cancel(&mut self, feeds: Vec<FeedId>) {
        if feeds.is_empty() {
            return;
        }
        let checks: Vec<(FeedId, u64)> = feeds
            .into_iter()
            .filter_map(|feed| {
                let check = self.active.get(&feed)?;
                check.cancel.cancel();
                Some((feed, check.number))
            })
            .collect();
        // Before anyone is told that the refresh has ended.
        self.context.fetcher.end_cancelled();
        for (feed, number) in checks {
            self.portal.forget(feed);
            self.end(Ended { feed, number, title: String::new(), end: End::Interrupted(Error::Cancelled) });
        }
    }

    fn judge_suspects(&mut self) {
        match self.portal.verdict(self.active.len()) {
            Verdict::Wait => {}
            Verdict::AskOthers => {
                let feeds = self.context.read(|reader| reader.feeds()).unwrap_or_default();
                let others = self.portal.others_to_ask(feeds);
                others.into_iter().for_each(|feed| self.start_check(feed, Refresh::Due));
                self.judge_suspects();
            }
            Verdict::Blame(suspects) => suspects
                .into_iter()
                .for_each(|suspect| self.commits.send(commit::Message::Commit(Box::new(suspect.checked)))),
            Verdict::Portal(suspects) => suspects.into_iter().for_each(|suspect| self.end(suspect.interrupted())),
        }
    }

    fn is_current(&self, feed: FeedId, number: u64) -> bool {
        self.active.get(&feed).is_some_and(|check| check.number == number)
    }

    fn end(&mut self, ended: Ended) {
        if !self.is_current(ended.feed, ended.number) {
            return;
        }
        self.active.remove(&ended.feed);
        let now = self.context.now();
        let is_last = self.active.is_empty();
        self.postponed.extend(ended.end.pause().map(|pause| (ended.feed, now + pause)));
        match &ended.end {
            End::Stored { state, to_announce, .. } => {
                self.to_announce.extend(to_announce);
                self.look_at = self.look_at.min(now + 5);
                self.portal.note_answer(state);
            }
            End::NotStored(error) => self.context.report_problem(error.clone()),
            End::Interrupted(_) => {}
        }
        self.waiters.iter_mut().for_each(|waiter| waiter.note(&ended));
        self.context.tell(|| ended.report());
        self.context.update_live(|live| {
            live.feeds.remove(&ended.feed);
            ended.end.count(&mut live.refresh);
            live.refreshed_at = is_last.then_some(now);
            if let End::Interrupted(error) = &ended.end
                && !error.is_cancelled()
            {
                live.interruption = Some(error.clone());
            }
        });
        if is_last && !self.to_announce.is_empty() {
            self.context.emit(Event::News(std::mem::take(&mut self.to_announce)));
        }
    }
}
