//! The one thread that writes. Checks that arrive close together share a commit.

use super::context::Context;
use super::refresh::Checked;
use super::{Change, Event};
use crate::store::{self, Store, Stored};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

/// How long a commit waits for one more check, and how long in all.
const LULL: Duration = Duration::from_millis(8);
const LONGEST_WAIT: Duration = Duration::from_millis(250);
/// Larger commits index faster. Beside a window they stay small, since a click's write waits behind one.
const BATCH_BYTES: usize = 5 << 20;
const ATTENDED_BATCH_BYTES: usize = 2 << 20;

pub enum Write {
    Call(Box<dyn FnOnce(&Store) + Send>),
    Check(Box<Checked>),
    Close,
}

pub fn run(context: &Context, store: &Store, writes: &Receiver<Write>) {
    let batch_bytes = if context.options.attended { ATTENDED_BATCH_BYTES } else { BATCH_BYTES };
    let mut waiting: Vec<Checked> = Vec::new();
    let mut oldest = Instant::now();
    let bytes = |checks: &[Checked]| checks.iter().map(Checked::bytes).sum::<usize>();
    loop {
        let is_last = context.live.lock().feeds.len() <= waiting.len();
        let is_due = is_last || bytes(&waiting) >= batch_bytes || oldest.elapsed() > LONGEST_WAIT;
        let next = match waiting.is_empty() {
            true => Some(writes.recv().unwrap_or(Write::Close)),
            // What is queued is taken first even then, so that a click overtakes a backlog of checks.
            false => writes.recv_timeout(if is_due { Duration::ZERO } else { LULL }).ok(),
        };
        match next {
            Some(Write::Call(call)) => drop(catch_unwind(AssertUnwindSafe(|| call(store)))),
            Some(Write::Check(checked)) => {
                oldest = if waiting.is_empty() { Instant::now() } else { oldest };
                waiting.push(*checked);
            }
            // Checks that were not committed advanced nothing, so they will simply be made again.
            Some(Write::Close) => return save_hosts(context, store),
            None => {
                let count =
                    (1..waiting.len()).find(|&count| bytes(&waiting[..count]) >= batch_bytes).unwrap_or(waiting.len());
                commit(context, store, waiting.drain(..count).collect());
            }
        }
    }
}

pub fn save_hosts(context: &Context, store: &Store) {
    let hosts = context.fetcher.gate().take_unsaved();
    if !hosts.is_empty()
        && let Err(error) = store.transaction(|| store.save_hosts(&hosts))
    {
        log::error!("{error}");
    }
}

fn commit(context: &Context, store: &Store, batch: Vec<Checked>) {
    // First and on their own: a hold must outlast a failure to store what came with it.
    save_hosts(context, store);
    let attempt = |batch: &[Checked]| {
        let checks: Vec<_> = batch.iter().map(|checked| &checked.check).collect();
        catch_unwind(AssertUnwindSafe(|| store.transaction(|| store.store_checks(&checks, context.now()))))
            .unwrap_or_else(|_| Err(store::Error::Refused("Storing a feed ran into a fault in Dripfeed.".to_owned())))
    };
    let results: Vec<store::Result<Stored>> = match attempt(&batch) {
        Ok(stored) => stored.into_iter().map(Ok).collect(),
        // One feed's trouble must not cost the others their commit.
        Err(_) => batch.chunks(1).map(|one| attempt(one).map(|mut stored| stored.pop().unwrap_or_default())).collect(),
    };
    let change = batch.iter().map(|checked| match &checked.check {
        check if check.moved_to.is_some() => Change::Removal,
        check if !check.new.is_empty() || !check.edits.is_empty() => Change::Entries,
        _ => Change::Overview,
    });
    context.emit(Event::Changed(change.max().unwrap_or(Change::Overview)));
    let settled: Vec<_> = batch.into_iter().zip(results).map(|(checked, result)| checked.settled(result)).collect();
    context.post(move |worker| settled.into_iter().for_each(|each| worker.settle(each)));
}
