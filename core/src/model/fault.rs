//! Why a request failed.

use super::{ParseError, Time, Zone};
use serde::{Deserialize, Serialize};

pub const MAX_REDIRECTS: usize = 20;
/// It names the host only, since addresses can hold secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FetchError {
    pub host: String,
    pub fault: Fault,
}

/// A `String` in one of these is the system's or a library's own detail, to be shown and never read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Cancelled,
    WorkingOffline,
    NoNetwork,
    /// The network answers with its own sign-in page.
    Portal,
    Proxy(ProxyFault),
    /// An earlier answer holds the host, so no request was made.
    Held {
        until: Time,
    },
    /// This answer began a hold.
    Throttled {
        status: u16,
        until: Time,
    },
    Status(u16),
    /// The site lets only a browser in.
    Challenge,
    /// The server takes a password only by Digest.
    DigestOnly,
    UnknownHost,
    /// The name leads nowhere on purpose, as a DNS blocker arranges.
    Blocked,
    Connect(String),
    ConnectTimeout,
    Silence,
    Cut,
    Certificate {
        problem: CertificateProblem,
        sha256: String,
    },
    Tls(String),
    Guarded(Zone),
    Scheme(String),
    InvalidAddress,
    InvalidRedirect,
    RedirectLoop,
    TooManyRedirects,
    TooSlow,
    TooLarge {
        mebibytes: usize,
    },
    NotHttp(String),
    DamagedBody(String),
    UnknownCompression,
    /// A 304 to a request that had no validators.
    NoStoredCopy,
    Unreadable(ParseError),
    /// For a page that is followed as a feed.
    NoList(super::ExtractError),
    PageInsteadOfFile,
    EmptyFile,
    /// Handling the answer panicked.
    Bug,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProxyFault {
    InvalidAddress,
    Unreachable,
    NeedsSignIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CertificateProblem {
    Expired,
    NotYetValid,
    WrongName,
    UnknownIssuer,
    Invalid,
}

impl Fault {
    /// Only these are worth another attempt.
    pub fn is_transport(&self) -> bool {
        matches!(self, Self::UnknownHost | Self::Connect(_) | Self::ConnectTimeout | Self::Silence | Self::Cut)
    }

    /// Whether the cause lies on our side of the network, so that no server is to blame.
    pub fn is_interruption(&self) -> bool {
        matches!(self, Self::Cancelled | Self::WorkingOffline | Self::NoNetwork | Self::Portal | Self::Proxy(_))
    }

    /// Whether the same request may well succeed later.
    pub fn is_temporary(&self) -> bool {
        self.is_transport()
            || self.is_interruption()
            || matches!(self, Self::Held { .. } | Self::Throttled { .. } | Self::Status(408 | 500..))
    }
}

/// What a sync server has refused, beyond a failed request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SyncError {
    WrongPassword,
    /// The token has expired, or the password has changed.
    SignedOut,
    ApiDisabled,
    NotAServer,
    /// The answer to this call was not what the protocol has.
    BadAnswer(String),
    /// The server could not subscribe to a feed.
    FeedRefused,
}
