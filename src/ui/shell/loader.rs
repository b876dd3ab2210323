//! Runs queries off the frame.

use crate::http::{Manner, Pool};
use crate::store::{self, Interrupter, Library, Store};
use parking_lot::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// Asks for a frame from any thread. The engine starts before the window, so the context comes later.
#[derive(Clone, Default)]
pub struct Waker(pub Arc<OnceLock<egui::Context>>);

impl Waker {
    pub fn wake(&self, within: Duration) {
        if let Some(context) = self.0.get() {
            context.request_repaint_after(within);
        }
    }
}

pub struct Loader {
    library: Library,
    /// For what the user is waiting for.
    pool: Pool,
    /// Reloads are large and frequent. On one thread they reuse each other's memory.
    reloads: Pool,
    idle: Arc<Mutex<Vec<Store>>>,
    waker: Waker,
}

/// A result that is on its way. Dropping it stops the query.
pub struct Loading<T> {
    result: Receiver<store::Result<T>>,
    state: Arc<Mutex<State>>,
}

enum State {
    Queued,
    Running(Interrupter),
    Over,
}

impl Loader {
    pub fn new(library: Library, waker: Waker) -> Self {
        Self {
            library,
            pool: Pool::new("load", 2, Manner::Usual),
            reloads: Pool::new("reload", 1, Manner::Yielding),
            idle: Arc::default(),
            waker,
        }
    }

    pub fn start<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Store) -> store::Result<T> + Send + 'static,
    ) -> Loading<T> {
        self.start_in(&self.pool, query)
    }

    /// Freeing ten thousand feeds takes too long for a frame.
    pub fn discard(&self, value: impl Send + 'static) {
        self.reloads.run(move || drop(value));
    }

    fn start_in<T: Send + 'static>(
        &self,
        pool: &Pool,
        query: impl FnOnce(&Store) -> store::Result<T> + Send + 'static,
    ) -> Loading<T> {
        let ((sender, result), state) = (mpsc::channel(), Arc::new(Mutex::new(State::Queued)));
        let (library, idle, waker, shared) =
            (self.library.clone(), self.idle.clone(), self.waker.clone(), state.clone());
        pool.run(move || {
            let spare = idle.lock().pop();
            let answer = spare.map_or_else(|| library.open(), Ok).map(|store| {
                let wanted = matches!(
                    std::mem::replace(&mut *shared.lock(), State::Running(store.interrupter())),
                    State::Queued
                );
                let answer = wanted.then(|| query(&store));
                *shared.lock() = State::Over;
                // An interrupted transaction may not have been rolled back.
                idle.lock().extend(answer.as_ref().is_none_or(Result::is_ok).then_some(store));
                answer
            });
            if answer.transpose().is_some_and(|answer| sender.send(answer.flatten()).is_ok()) {
                waker.wake(Duration::ZERO);
            }
        });
        Loading { result, state }
    }
}

impl<T> Drop for Loading<T> {
    fn drop(&mut self) {
        let mut state = self.state.lock();
        if let State::Running(query) = std::mem::replace(&mut *state, State::Over) {
            query.interrupt();
        }
    }
}

/// The result in `slot`, if it comes within `patience`. A short wait spares a frame that shows nothing.
pub fn take<T>(slot: &mut Option<Loading<T>>, patience: Duration) -> Option<store::Result<T>> {
    let result = match slot.as_ref()?.result.recv_timeout(patience) {
        Ok(result) => result,
        Err(RecvTimeoutError::Timeout) => return None,
        Err(RecvTimeoutError::Disconnected) => {
            Err(store::Error::Refused("Reading the library ran into a fault in Dripfeed.".to_owned()))
        }
    };
    *slot = None;
    Some(result)
}

/// Keeps something loaded that goes out of date often, and spends only a share of the time on it.
pub struct Reloading<T> {
    slot: Option<Loading<(T, Duration)>>,
    pub stale: bool,
    not_before: Instant,
}

impl<T> Default for Reloading<T> {
    fn default() -> Self {
        Self { slot: None, stale: true, not_before: Instant::now() }
    }
}

impl<T: Send + 'static> Reloading<T> {
    const REST_PER_WORK: u32 = 4;

    /// Drops a load that is under way, whose result would be wrong, and loads again without delay.
    pub fn restart(&mut self) {
        *self = Self::default();
    }

    pub fn is_behind(&self) -> bool {
        self.stale || self.slot.is_some()
    }

    /// Starts a load if one is due. `query` is asked for only then.
    pub fn keep_fresh<Q>(&mut self, loader: &Loader, query: impl FnOnce() -> Q)
    where
        Q: FnOnce(&Store) -> store::Result<T> + Send + 'static,
    {
        let wait = self.not_before.saturating_duration_since(Instant::now());
        if !self.stale || self.slot.is_some() {
        } else if wait.is_zero() {
            let (query, started) = (query(), Instant::now());
            (self.stale, self.slot) =
                (false, Some(loader.start_in(&loader.reloads, move |store| Ok((query(store)?, started.elapsed())))));
        } else {
            loader.waker.wake(wait);
        }
    }

    pub fn take(&mut self, patience: Duration) -> Option<store::Result<T>> {
        let loaded = take(&mut self.slot, patience)?;
        self.not_before =
            Instant::now() + loaded.as_ref().map_or(Duration::from_secs(1), |(_, took)| *took * Self::REST_PER_WORK);
        Some(loaded.map(|(value, _)| value))
    }
}
