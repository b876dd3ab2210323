//! Paced, retried and bounded requests. It knows nothing of feeds, and no ureq type leaves it.

mod budget;
mod buffered;
mod client;
mod congestion;
mod error;
mod fetcher;
pub mod file;
mod gate;
mod guard;
mod pool;
mod proxy;
mod queue;
mod redact;
mod request;
mod response;
pub mod retry;
mod transport;

pub use budget::Lease;
pub use buffered::{Fetched, Limit, conditions};
pub use client::{Client, Roots};
pub use error::{Error, Fault, status_words};
pub use fetcher::{Fetcher, HostLoad};
pub use gate::Gate;
pub use guard::{Network, SystemNetwork, zone_of};
pub use pool::{Manner, Pool};
pub use redact::redact;
pub use request::{Cancel, Lane, Priority, Request, Trace, Transfer, shares_credentials};
pub use response::Response;

pub const USER_AGENT: &str = concat!("Dripfeed/", env!("CARGO_PKG_VERSION"));
