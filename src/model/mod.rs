//! Typed ids and plain data, shared by every other module.

mod download;
mod entry;
mod feed;
mod fetching;
pub mod human;
mod ids;
mod network;
mod settings;
mod time;
pub mod tree;

pub use download::*;
pub use entry::*;
pub use feed::*;
pub use fetching::*;
pub use ids::*;
pub use network::*;
pub use settings::*;
pub use time::*;

/// The deepest nesting of XML or HTML that is read.
pub const MAX_NESTING: usize = 512;

/// The interface and reading font. SVG images fall back to it too.
pub static INTER: &[u8] = include_bytes!("../../assets/fonts/Inter.ttf");
