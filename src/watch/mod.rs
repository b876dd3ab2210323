//! The engine with no window: a face that logs what happens, shows notifications, and makes way for a window.

mod journal;
mod once;
mod resident;

pub use journal::Journal;
pub use once::run_once;
pub use resident::{Remote, Stay, Watch};
