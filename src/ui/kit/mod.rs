//! The window's building blocks. They know nothing of feeds.

pub mod bidi;
pub mod fonts;
pub mod icons;
pub mod input;
mod look;
pub mod scroller;
pub mod text;
pub mod theme;
pub mod widgets;
