use super::Time;
use serde::{Deserialize, Serialize};

/// What a server gave us to ask "has it changed?" with. Opaque bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Validators {
    pub etag: Option<Vec<u8>>,
    pub last_modified: Option<Vec<u8>>,
}

impl Validators {
    /// After a 304: adopts what it carried and keeps the rest.
    pub fn updated_by(&self, newer: &Self) -> Self {
        Self {
            etag: newer.etag.clone().or_else(|| self.etag.clone()),
            last_modified: newer.last_modified.clone().or_else(|| self.last_modified.clone()),
        }
    }

    /// As the log shows them.
    pub fn as_headers(&self) -> String {
        let etag = self.etag_text().map(|etag| format!("ETag {etag}"));
        let date = self.last_modified_text().map(|date| format!("Last-Modified {date}"));
        Vec::from_iter(etag.into_iter().chain(date)).join(", ")
    }

    pub fn etag_text(&self) -> Option<String> {
        self.etag.as_deref().map(|bytes| String::from_utf8_lossy(bytes).into_owned())
    }

    pub fn last_modified_text(&self) -> Option<String> {
        self.last_modified.as_deref().map(|bytes| String::from_utf8_lossy(bytes).into_owned())
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Credentials {
    Basic {
        user: String,
        password: String,
    },
    Bearer(String),
    /// The two tokens of the Google Reader API.
    GoogleLogin {
        auth: String,
        token: String,
    },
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
    /// With the port, unless that is the usual one. `*.example.org` stands for all below it.
    pub name: String,
    pub admitted: u64,
    pub last_slot_unix_ms: i64,
    /// When a rate limit that has been used up starts anew.
    pub limit_resets_unix_ms: i64,
    pub held_until: Option<Time>,
    /// The interval that the host got when it last throttled, and when that was.
    pub widened: Option<(u64, Time)>,
}
