//! The one reading of an article's HTML, as blocks and spans, and all that is made from it.

mod anchors;
mod blocks;
mod builder;
pub mod diff;
mod digest;
mod dom;
pub mod domains;
mod entities;
pub mod export;

pub mod links;
mod math;
mod pictures;
mod plain;
pub mod privacy;
mod selection;
mod spans;
mod strings;
pub mod syntax;
mod thumbnail;
mod timed;
pub mod tokens;

pub use anchors::Words;
pub use blocks::*;
pub use builder::parse;
pub use digest::{Digest, digest, line_from_html, line_from_maybe_html};
pub use dom::{count_elements, is_too_deep};
pub use entities::{decode_entities, escape};
pub use pictures::Image;
pub use selection::{Point, Selection};
pub use spans::*;
pub use strings::{collapse_spaces, same_words, text_to_html};
pub use timed::time_in;
