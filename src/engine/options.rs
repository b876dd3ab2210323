//! What the engine takes from the world. Tests replace parts of it.

use crate::clock::{SharedClock, SystemClock};
use crate::http::{Capacity, ClientOptions, retry};
use crate::player::{Speaker, SystemSpeaker};
use crate::secrets::{Keyring, SystemKeyring};
use crate::tasks::ThreadPriority;
use std::sync::Arc;

#[derive(Clone)]
pub struct Options {
    pub clock: SharedClock,
    pub client: ClientOptions,
    pub keyring: Arc<dyn Keyring>,
    pub speaker: Arc<dyn Speaker>,
    pub attempts: u32,
    /// Offline for this run, whatever the settings say.
    pub offline: bool,
    pub role: Role,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            clock: SystemClock::shared(),
            client: ClientOptions::default(),
            keyring: Arc::new(SystemKeyring::default()),
            speaker: Arc::new(SystemSpeaker),
            attempts: retry::DEFAULT_ATTEMPTS,
            offline: false,
            role: Role::Command,
        }
    }
}

/// Which face the engine runs for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Command,
    Window,
    /// With no window, and for months on end, so it spends time to save memory.
    Watch,
}

impl Role {
    /// Whether it also works unasked: the schedule, the download queue, backups.
    pub(super) fn works_in_background(self) -> bool {
        self != Self::Command
    }

    pub(super) fn capacity(self) -> Capacity {
        match self {
            Self::Command | Self::Window => Capacity::default(),
            Self::Watch => Capacity { bulk_requests: 12, backlog_bytes: 1 << 20 },
        }
    }

    /// For each connection to the library, where it is less than usual.
    pub(super) fn cache_kibibytes(self) -> Option<u32> {
        (self == Self::Watch).then_some(300)
    }

    /// Fetching and parsing give way to a window's frames.
    pub(super) fn thread_priority(self) -> ThreadPriority {
        match self {
            Self::Command => ThreadPriority::Usual,
            Self::Window | Self::Watch => ThreadPriority::Low,
        }
    }

    /// The writer sets the pace of a refresh, so it keeps a core. Beside a window, images must not wait on one feed.
    pub(super) fn parse_threads(self) -> usize {
        let spare_cores = std::thread::available_parallelism().map_or(2, usize::from) - 1;
        match self {
            Self::Command => spare_cores.clamp(1, 4),
            Self::Window => spare_cores.clamp(2, 4),
            Self::Watch => 1,
        }
    }

    /// Larger commits index faster. Beside a window they stay small, since a click's write waits behind one.
    pub(super) fn commit_bytes(self) -> usize {
        match self {
            Self::Command => 5 << 20,
            Self::Window => 2 << 20,
            Self::Watch => 256 << 10,
        }
    }
}
