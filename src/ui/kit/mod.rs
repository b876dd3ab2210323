//! The window's building blocks. They know nothing of feeds.

mod bidi_input;
pub mod controls;
pub mod editable_row;
pub mod fonts;
pub mod icons;
pub mod input;
pub mod scroller;
pub mod tab_order;
pub mod text;
pub mod theme;
pub mod widgets;
