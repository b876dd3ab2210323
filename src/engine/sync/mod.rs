//! Keeps accounts in step with their servers.

mod accounts;
mod feeds;
mod round;
mod schedule;
mod session;
mod transport;

pub use accounts::{add_account, remove_account, send_changes};
pub use feeds::{add_feed, move_feeds};
pub use schedule::{Schedule, is_due};
pub use session::{note_of, start};
