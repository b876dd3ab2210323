//! The service that stores checks, and what the gate has learnt. Checks that arrive close together share a commit.

use super::outcome::{Checked, End, Ended};
use crate::engine::context::Context;
use crate::engine::service::{Mailbox, Service};
use crate::model::{Feed, FeedStatus, Result};
use crate::store::{Check, Durability, Saved};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How long a commit waits for one more check, and how long in all.
const WAIT_FOR_NEXT: Duration = Duration::from_millis(8);
const LONGEST_WAIT: Duration = Duration::from_millis(250);

pub enum Message {
    Commit(Box<Checked>),
    GateChanged,
}

pub struct Commits {
    context: Arc<Context>,
    refreshes: Mailbox<super::Message>,
    waiting: Vec<Checked>,
    first_arrival: Instant,
    last_arrival: Instant,
    gate_changed_at: Option<Instant>,
}

impl Service for Commits {
    type Message = Message;

    fn handle(&mut self, message: Message) {
        match message {
            Message::Commit(checked) => {
                self.last_arrival = Instant::now();
                if self.waiting.is_empty() {
                    self.first_arrival = self.last_arrival;
                }
                self.waiting.push(*checked);
            }
            Message::GateChanged => {
                self.gate_changed_at.get_or_insert_with(Instant::now);
            }
        }
    }

    fn work(&mut self) -> Option<Duration> {
        if self.waiting.is_empty() {
            let wait = LONGEST_WAIT.saturating_sub(self.gate_changed_at?.elapsed());
            if wait.is_zero() {
                self.save_gate();
            }
            return Some(wait);
        }
        let most_bytes = self.context.options.role.commit_bytes();
        let mut totals = self.waiting.iter().scan(0, |bytes, checked| {
            *bytes += checked.bytes();
            Some(*bytes)
        });
        let full_at = totals.position(|bytes| bytes >= most_bytes);
        let are_the_last = self.context.live.lock().feeds.len() <= self.waiting.len();
        let wait = WAIT_FOR_NEXT.saturating_sub(self.last_arrival.elapsed());
        if full_at.is_none() && !are_the_last && !wait.is_zero() && self.first_arrival.elapsed() < LONGEST_WAIT {
            return Some(wait);
        }
        let batch = self.waiting.drain(..full_at.map_or(self.waiting.len(), |index| index + 1)).collect();
        self.commit(batch);
        Some(Duration::ZERO)
    }

    /// Checks that were not committed advanced nothing, so they will simply be made again.
    fn stop(&mut self) {
        self.save_gate();
    }
}

impl Commits {
    pub fn new(context: &Arc<Context>, mailbox: &Mailbox<Message>, refreshes: &Mailbox<super::Message>) -> Self {
        let mailbox = mailbox.clone();
        context.fetcher.gate().on_unsaved(move || mailbox.send(Message::GateChanged));
        Self {
            context: context.clone(),
            refreshes: refreshes.clone(),
            waiting: Vec::new(),
            first_arrival: Instant::now(),
            last_arrival: Instant::now(),
            gate_changed_at: None,
        }
    }

    fn save_gate(&mut self) {
        self.gate_changed_at = None;
        let hosts = self.context.fetcher.gate().take_unsaved();
        if hosts.is_empty() {
            return;
        }
        if let Err(error) = self.context.commit(Durability::Deferred, |writer| writer.save_hosts(&hosts)) {
            log::error!("{error:?}");
        }
    }

    fn commit(&mut self, batch: Vec<Checked>) {
        // First and on its own: a hold must outlast a failure to store what came with it.
        self.save_gate();
        let results = match self.save(&batch) {
            Ok(saved) => saved.into_iter().map(Ok).collect(),
            // One feed's trouble must not cost the others their commit.
            Err(_) => batch.chunks(1).map(|one| Ok(self.save(one)?.pop().unwrap_or_default())).collect::<Vec<_>>(),
        };
        self.refreshes.send(super::Message::Ended(
            batch.into_iter().zip(results).map(|(checked, result)| ended(checked, result)).collect(),
        ));
    }

    fn save(&self, batch: &[Checked]) -> Result<Vec<Vec<Saved>>> {
        let checks: Vec<&Check> = batch.iter().flat_map(|checked| &checked.checks).collect();
        let mut saved = self
            .context
            .commit(Durability::Deferred, |writer| writer.save_checks(&checks, self.context.now()))?
            .into_iter();
        Ok(batch.iter().map(|checked| saved.by_ref().take(checked.checks.len()).collect()).collect())
    }
}

fn ended(mut checked: Checked, result: Result<Vec<Saved>>) -> Ended {
    let Feed { title, state, .. } = checked.checks.pop().unwrap_or_default().feed;
    if let Some(error) = state.error.as_ref().filter(|_| state.status == FeedStatus::Failed) {
        log::warn!("feed {}: {error:?}", checked.feed);
    }
    let stored = |saved: Vec<Saved>| End::Stored {
        state: Box::new(state),
        new: saved.iter().map(|each| each.ingested.new.len()).sum(),
        to_announce: saved.into_iter().flat_map(|each| each.ingested.to_announce).collect(),
    };
    Ended { feed: checked.feed, number: checked.number, title, end: result.map_or_else(End::NotStored, stored) }
}
