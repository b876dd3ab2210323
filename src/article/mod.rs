//! HTML to blocks and spans, and to plain text.

mod blocks;
mod builder;
pub mod diff;
mod dom;
mod entities;
pub mod export;
pub mod extract;
pub mod links;
mod media;
pub mod privacy;
mod tables;
mod text;
pub mod tokens;

pub use blocks::*;
pub use builder::parse;
pub use entities::{decode_entities, escape};
pub use text::{Digest, collapse_spaces, digest, line_from_html, line_from_maybe_html, same_words, text_to_html};
