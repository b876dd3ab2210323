//! Shares the speed limit between all downloads.

use crate::clock::{Clock, Signal};
use parking_lot::Mutex;
use std::time::Duration;

/// It holds the moment when more may be read.
#[derive(Default)]
pub struct Throttle(Mutex<Duration>);

impl Throttle {
    /// Waits for as long as reading `bytes` should have taken.
    pub fn wait(&self, clock: &dyn Clock, bytes: usize, bytes_per_second: u64) {
        let now = clock.monotonic();
        let mut free_at = self.0.lock();
        *free_at = (*free_at).max(now) + Duration::from_secs_f64(bytes as f64 / bytes_per_second as f64);
        let wait = *free_at - now;
        drop(free_at);
        clock.sleep(wait, &Signal::default());
    }
}
