use dripfeed::clock::{Clock, Signal};

use dripfeed::model::{Seconds, Time};

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::SeqCst};
use std::time::Duration;

/// Noon UTC on a Saturday.
pub const START: Time = Time(1_798_891_200);

#[derive(Default)]
pub struct FakeClock {
    elapsed_ms: AtomicI64,
    asleep_ms: AtomicI64,
    /// Time then passes only when the test says so. Otherwise short waits are skipped.
    pub is_stopped: AtomicBool,
}

impl FakeClock {
    pub fn advance(&self, seconds: Seconds) {
        self.elapsed_ms.fetch_add(seconds * 1000, SeqCst);
    }

    /// The machine sleeps: the wall clock moves and the monotonic one does not.
    pub fn suspend(&self, seconds: Seconds) {
        self.asleep_ms.fetch_add(seconds * 1000, SeqCst);
    }
}

impl Clock for FakeClock {
    fn unix_ms(&self) -> i64 {
        START.0 * 1000 + self.elapsed_ms.load(SeqCst) + self.asleep_ms.load(SeqCst)
    }

    fn monotonic(&self) -> Duration {
        Duration::from_millis(self.elapsed_ms.load(SeqCst).cast_unsigned())
    }

    fn real_wait(&self, duration: Duration) -> Duration {
        duration.min(Duration::from_millis(50))
    }

    fn sleep(&self, duration: Duration, signal: &Signal) {
        let end = self.monotonic() + duration;
        // A stopped clock returns early: the test may have moved it since the caller read it.
        if !signal.wait(Duration::from_millis(2))
            && !self.is_stopped.load(SeqCst)
            && duration < Duration::from_secs(100)
        {
            // Rounded up from nanoseconds: a jittered wait that is left short never ends.
            self.elapsed_ms.fetch_max(end.as_nanos().div_ceil(1_000_000) as i64, SeqCst);
        }
    }
}
