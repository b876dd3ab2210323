//! How many requests run at once: many on a fast link, few on a slow one.

use std::sync::LazyLock;
use std::time::Duration;

/// Each request takes a file descriptor, and the rest of the app needs some too.
pub static MOST_AT_ONCE: LazyLock<usize> = LazyLock::new(|| {
    let allowed = rlimit::increase_nofile_limit(1024).unwrap_or(256);
    allowed.saturating_sub(96).clamp(AT_FIRST as u64, 256) as usize
});

const FEWEST_AT_ONCE: usize = 4;
const AT_FIRST: usize = 40;

const QUICK: Duration = Duration::from_millis(1500);
const SLOW: Duration = Duration::from_secs(6);
pub const SAMPLE: Duration = Duration::from_secs(1);
/// A link that carries less than this in a sample is idle: what is running waits on slow servers, not on it.
const IDLE_BYTES: u64 = 8 << 10;

pub struct Congestion {
    window: usize,
    sampled_at: Duration,
    sampled_bytes: u64,
    link_busy: bool,
}

impl Default for Congestion {
    fn default() -> Self {
        Self { window: AT_FIRST, sampled_at: Duration::ZERO, sampled_bytes: 0, link_busy: false }
    }
}

impl Congestion {
    pub fn window(&self) -> usize {
        self.window
    }

    /// `received` is the running total of bytes, and `running` how many requests are under way.
    pub fn sample(&mut self, now: Duration, received: u64, running: usize) {
        if running == 0 {
            // The next burst may be on another network.
            *self = Self { sampled_at: now, sampled_bytes: received, ..Self::default() };
        } else if now >= self.sampled_at + SAMPLE {
            self.link_busy = received - self.sampled_bytes >= IDLE_BYTES * (now - self.sampled_at).as_secs();
            self.sampled_at = now;
            self.sampled_bytes = received;
            if !self.link_busy && running >= self.window {
                self.window = (self.window * 2).min(*MOST_AT_ONCE);
            }
        }
    }

    pub fn finished_in(&mut self, elapsed: Duration) {
        if elapsed < QUICK {
            self.window = (self.window + 6).min(*MOST_AT_ONCE);
        } else if elapsed > SLOW && self.link_busy {
            self.window = (self.window * 3 / 4).max(FEWEST_AT_ONCE);
        }
    }

    /// After a timeout: says whether our own many requests may have caused it, and if so allows fewer.
    pub fn caused_timeout(&mut self, running: usize) -> bool {
        let crowded = self.link_busy && running > 1;
        if crowded {
            self.window = FEWEST_AT_ONCE;
        }
        crowded
    }
}
