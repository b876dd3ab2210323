//! Writes a document as Markdown or HTML. Both are built from blocks, so no script can get through.

mod html;
mod markdown;

pub use html::html;
pub use markdown::markdown;
