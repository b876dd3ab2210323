//! Typed ids, plain data and typed outcomes, shared by every other module.

mod account;
mod download;
mod edit;
mod entry;
mod episode;
mod error;
mod fault;
mod feed;
mod fetching;
mod highlight;
mod history;
mod ids;
mod incoming;
mod input;
mod log;
pub mod media;
mod network;
mod report;
mod rule;
mod send_to;
mod settings;
mod sql;
mod text;
mod time;
pub mod tree;

pub use account::*;
pub use download::*;
pub use edit::*;
pub use entry::*;
pub use episode::*;
pub use error::*;
pub use fault::*;
pub use feed::*;
pub use fetching::*;
pub use highlight::*;
pub use history::*;
pub use ids::*;
pub use incoming::*;
pub use input::*;
pub use log::*;
pub use network::*;
pub use report::*;
pub use rule::*;
pub use send_to::*;
pub use settings::*;
pub use text::*;
pub use time::*;

/// The interface and reading font. SVG images fall back to it too.
pub static INTER: &[u8] = include_bytes!("../../../assets/fonts/Inter.ttf");
