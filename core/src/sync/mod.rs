//! Sync servers: what any protocol must offer, and deciding which marks go which way. It never touches the library.

pub mod google_reader;
mod marks;
mod server;

pub use marks::{Comparison, Plan};
pub use server::{Answer, Call, IdList, Lists, Server, Transport};

use crate::model::Credentials;

/// The protocol for an account. There is one so far.
pub fn connect<'a>(api: url::Url, credentials: Credentials, transport: &'a dyn Transport) -> Box<dyn Server + 'a> {
    Box::new(google_reader::GoogleReader::new(api, credentials, transport))
}
