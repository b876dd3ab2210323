//! Now and sleep behind one trait, so that tests never wait for real time to pass.

use crate::model::Time;
use parking_lot::{Condvar, Mutex};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub type SharedClock = Arc<dyn Clock>;

pub trait Clock: Send + Sync {
    /// Wall time in milliseconds since 1970. It jumps when the machine sleeps or the user sets it.
    fn unix_ms(&self) -> i64;

    /// Time since an arbitrary start. It never goes back.
    fn monotonic(&self) -> Duration;

    /// Returns once `duration` has passed or `signal` is raised.
    fn sleep(&self, duration: Duration, signal: &Signal);

    /// How long to block, in real time, on something other than this clock before `duration` may have passed on it.
    fn real_wait(&self, duration: Duration) -> Duration {
        duration
    }

    fn now(&self) -> Time {
        Time(self.unix_ms().div_euclid(1000))
    }
}

pub struct SystemClock(Instant);

impl SystemClock {
    pub fn shared() -> SharedClock {
        Arc::new(Self(Instant::now()))
    }
}

impl Clock for SystemClock {
    fn unix_ms(&self) -> i64 {
        jiff::Timestamp::now().as_millisecond()
    }

    fn monotonic(&self) -> Duration {
        self.0.elapsed()
    }

    fn sleep(&self, duration: Duration, signal: &Signal) {
        signal.wait(duration);
    }
}

/// Wakes a sleeper. A signal that comes before the sleep is kept for it.
#[derive(Default)]
pub struct Signal {
    raised: Mutex<bool>,
    sleeper: Condvar,
}

impl Signal {
    pub fn raise(&self) {
        *self.raised.lock() = true;
        self.sleeper.notify_one();
    }

    /// Waits in real time, and says whether the signal was raised.
    pub fn wait(&self, at_most: Duration) -> bool {
        let mut raised = self.raised.lock();
        if !*raised {
            self.sleeper.wait_for(&mut raised, at_most);
        }
        std::mem::take(&mut *raised)
    }
}
