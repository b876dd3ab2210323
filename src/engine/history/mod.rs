//! A person's whole history, into the library and out of it.

mod export;
mod import;

pub use export::{export, write_lines};
pub use import::import;
