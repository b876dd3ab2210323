//! Writes a document as Markdown, HTML or a book's chapter. All are built from blocks, so no script can get through.

pub mod epub;
mod html;
mod markdown;
mod xml;

pub use html::{chapter, html};
pub use markdown::markdown;
