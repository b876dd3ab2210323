use super::{FeedId, Time};
use serde::{Deserialize, Serialize};

/// What a server gave us to ask "has it changed?" with. Opaque bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Validators {
    pub etag: Option<Vec<u8>>,
    pub last_modified: Option<Vec<u8>>,
}

impl Validators {
    pub fn is_empty(&self) -> bool {
        self.etag.is_none() && self.last_modified.is_none()
    }

    /// After a 304: adopts what it carried and keeps the rest.
    pub fn updated_by(&self, newer: &Self) -> Self {
        Self {
            etag: newer.etag.clone().or_else(|| self.etag.clone()),
            last_modified: newer.last_modified.clone().or_else(|| self.last_modified.clone()),
        }
    }

    pub fn etag_text(&self) -> Option<String> {
        self.etag.as_deref().map(|bytes| String::from_utf8_lossy(bytes).into_owned())
    }

    pub fn last_modified_text(&self) -> Option<String> {
        self.last_modified.as_deref().map(|bytes| String::from_utf8_lossy(bytes).into_owned())
    }
}

impl std::fmt::Display for Validators {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.etag_text(), self.last_modified_text()) {
            (Some(etag), Some(date)) => write!(f, "ETag {etag}, Last-Modified {date}"),
            (Some(etag), None) => write!(f, "ETag {etag}"),
            (None, Some(date)) => write!(f, "Last-Modified {date}"),
            (None, None) => f.write_str("none"),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Credentials {
    Basic { user: String, password: String },
    Bearer(String),
}

impl std::fmt::Debug for Credentials {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Credentials(hidden)")
    }
}

/// The kind of network that an address is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Zone {
    #[default]
    Public,
    Private,
    LinkLocal,
    Loopback,
}

/// What the gate remembers of a host between runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HostRecord {
    pub name: String,
    pub admitted: u64,
    pub last_slot_unix_ms: i64,
    pub held_until: Option<Time>,
    /// The interval that the host got when it last throttled, and when that was.
    pub widened: Option<(u64, Time)>,
}

/// One finished fetch. It holds no secret: addresses are redacted before they get here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LogLine {
    pub at: Time,
    pub feed: FeedId,
    pub url: String,
    pub http_status: Option<u16>,
    pub result: String,
    pub failed: bool,
    pub attempts: u32,
    pub millis: u64,
    pub bytes: u64,
    pub redirects: Vec<(u16, String)>,
    pub sent: String,
    pub received: String,
}

impl std::fmt::Display for LogLine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        writeln!(f, "{} GET {}", self.at, self.url)?;
        for (status, to) in &self.redirects {
            writeln!(f, "  {status} to {to}")?;
        }
        writeln!(f, "  {} ({} ms, {} bytes, attempts: {})", self.result, self.millis, self.bytes, self.attempts)?;
        write!(f, "  sent: {}\n  received: {}", self.sent, self.received)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub requests: u64,
    pub not_modified: u64,
    pub bytes_fetched: u64,
    pub bytes_saved: u64,
    pub new_entries: u64,
}
