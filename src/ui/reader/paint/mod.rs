//! Draws an article's strips, and notes what is asked of them.

mod blocks;
mod margins;
mod painter;
mod pictures;
mod words;

pub use painter::{Drawn, Marks, Painter, Request};
pub use pictures::picture_of;
