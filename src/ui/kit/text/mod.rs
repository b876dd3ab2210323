//! Text in any script. parley lays it out, and its glyphs are drawn into textures of our own, since egui's layout
//! knows no directions, no objects within a line and no breaks in Thai.

mod atlas;
mod formula;
mod installed;
mod laid;
mod look;
mod shaping;
mod source;

pub use formula::Typeset;
pub use installed::{family_names, font_with, typeface};
pub use laid::Laid;
pub use look::Look;
pub use source::Room;
