//! The service that decides when each account is synced unasked.

use super::session;
use crate::engine::context::Context;
use crate::engine::service::{Mailbox, Service};
use crate::model::{Account, AccountId, AccountStatus, Fault, MINUTE, Result, Seconds, Time};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

const EVERY: Seconds = 15 * MINUTE;
/// Long enough that a run of marks shares one sync.
const SEND_AFTER: Seconds = 15;
const FIRST_RETRY_AFTER: Seconds = 30;

pub enum Message {
    LibraryChanged,
    Ended(AccountId),
}

pub struct Schedule {
    context: Arc<Context>,
    mailbox: Mailbox<Message>,
    /// When each account was first seen to have changes to send.
    unsent_since: HashMap<AccountId, Time>,
    running: HashSet<AccountId>,
    /// When each account's last sync from here ended. It counts where the library could not record that.
    ended_at: HashMap<AccountId, Time>,
}

/// When the next sync is due if nothing is waiting to be sent. A last one in the future was made under a wrong clock.
fn next_sync(account: &Account, now: Time) -> Time {
    let wait = match &account.error {
        None => EVERY,
        Some(error) if error.fault() == Some(&Fault::NoNetwork) => FIRST_RETRY_AFTER,
        Some(_) => (FIRST_RETRY_AFTER << account.failures.saturating_sub(1).min(10)).min(EVERY),
    };
    account.last_sync.filter(|&last| last <= now).map_or(now, |last| last + wait)
}

pub fn is_due(account: &Account, now: Time) -> bool {
    next_sync(account, now) <= now || (account.pending > 0 && account.error.is_none())
}

impl Service for Schedule {
    type Message = Message;

    fn handle(&mut self, message: Message) {
        if let Message::Ended(account) = message {
            self.running.remove(&account);
            self.unsent_since.remove(&account);
            self.ended_at.insert(account, self.context.now());
        }
    }

    fn work(&mut self) -> Option<Duration> {
        if !self.context.may_fetch_unasked() {
            return None;
        }
        let next = self.start_due().inspect_err(|error| log::error!("{error:?}")).ok()?;
        next.map(|next| self.context.rest_until(next))
    }
}

impl Schedule {
    pub fn new(context: &Arc<Context>, mailbox: &Mailbox<Message>) -> Self {
        let listener = mailbox.clone();
        context.on_change(move |changes| {
            if changes.accounts || changes.subscriptions || changes.settings {
                listener.send(Message::LibraryChanged);
            }
        });
        Self {
            context: context.clone(),
            mailbox: mailbox.clone(),
            unsent_since: HashMap::new(),
            running: HashSet::new(),
            ended_at: HashMap::new(),
        }
    }

    /// Returns when to look again.
    fn start_due(&mut self) -> Result<Option<Time>> {
        let now = self.context.now();
        let mut later = Vec::new();
        for account in self.context.read(|reader| reader.accounts())? {
            match self.due_at(&account, now)? {
                Some(due) if due > now => later.push(due),
                Some(_) if self.context.account_turns.is_taken(account.id) => later.push(now + SEND_AFTER),
                Some(_) => self.start(account.id),
                None => {}
            }
        }
        Ok(later.into_iter().min())
    }

    /// The user's changes are sent even where nothing is refreshed automatically.
    fn due_at(&mut self, account: &Account, now: Time) -> Result<Option<Time>> {
        if account.status() == AccountStatus::SignedOut || self.running.contains(&account.id) {
            return Ok(None);
        }
        let regular = next_sync(account, now);
        let due = if self.context.read(|reader| reader.has_unsent(account))? {
            let since = self.unsent_since.entry(account.id).or_insert(now);
            *since = now.min(*since);
            Some(if account.error.is_some() { regular } else { regular.min(*since + SEND_AFTER) })
        } else {
            self.unsent_since.remove(&account.id);
            self.context.settings().refresh_automatically.then_some(regular)
        };
        let earliest = self.ended_at.get(&account.id).filter(|&&ended| ended <= now).map(|&ended| ended + SEND_AFTER);
        Ok(due.map(|due| due.max(earliest.unwrap_or(due))))
    }

    fn start(&mut self, account: AccountId) {
        self.running.insert(account);
        let mailbox = self.mailbox.clone();
        session::start(&self.context, account, move |_| mailbox.send(Message::Ended(account)));
    }
}
