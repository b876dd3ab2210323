//! Paced, retried and bounded requests. It knows nothing of feeds or files, and no ureq type leaves it.

mod body;
mod budget;
mod buffered;
mod client;
mod congestion;
mod connect;
mod error;
mod fetcher;
mod gate;
mod guard;
mod headers;
mod job;
mod network;
mod proxy;
mod queue;
mod request;
mod response;
pub mod retry;
mod service;
mod tls;
mod transport;

pub use budget::Lease;
pub use buffered::{Content, Fetched, conditions};
pub use client::{Client, ClientOptions};
pub use error::status_phrase;
pub use fetcher::{Fetcher, HostLoad, most_threads};
pub use gate::Gate;
pub use guard::{zone_of, zone_of_literal};
pub use network::{Network, SystemNetwork};
pub use proxy::split_credentials;
pub use request::{Address, Form, Home, Lane, Priority, Request, Trace, Transfer};
pub use response::Response;
pub use service::service_of;
pub use tls::Roots;

pub const USER_AGENT: &str = concat!("Dripfeed/", env!("CARGO_PKG_VERSION"));
pub use budget::Capacity;
