use dripfeed::clock::{Bell, Clock};
use dripfeed::http::Network;
use dripfeed::model::{Seconds, Time};
use parking_lot::Mutex;
use std::net::{IpAddr, Ipv4Addr};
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

    fn sleep(&self, duration: Duration, bell: &Bell) {
        let end = self.monotonic() + duration;
        // A stopped clock returns early: the test may have moved it since the caller read it.
        if !bell.wait(Duration::from_millis(2)) && !self.is_stopped.load(SeqCst) && duration < Duration::from_secs(100)
        {
            // Rounded up from nanoseconds: a jittered wait that is left short never ends.
            self.elapsed_ms.fetch_max(end.as_nanos().div_ceil(1_000_000) as i64, SeqCst);
        }
    }
}

/// It knows the test servers' names, and a few for the guard's tests that nothing connects to.
#[derive(Default)]
pub struct FakeNetwork {
    pub is_down: AtomicBool,
    pub looked_up: Mutex<Vec<String>>,
}

impl Network for FakeNetwork {
    fn resolve(&self, name: &str) -> Vec<IpAddr> {
        self.looked_up.lock().push(name.to_owned());
        match name {
            _ if self.is_down.load(SeqCst) => Vec::new(),
            "panic.example" => panic!("a fault while handling one feed"),
            "private.example" => vec![Ipv4Addr::new(10, 0, 0, 1).into()],
            "link-local.example" => vec![Ipv4Addr::new(169, 254, 0, 1).into()],
            _ if name.starts_with("host") && name.ends_with(".test") => vec![Ipv4Addr::LOCALHOST.into()],
            _ => Vec::new(),
        }
    }

    fn has_route(&self) -> bool {
        !self.is_down.load(SeqCst)
    }
}
