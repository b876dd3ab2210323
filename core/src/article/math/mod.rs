//! Formulas. Whatever their markup, they become TeX, which is typeset in the window and read out as one line elsewhere.

mod delimiters;
mod linear;
mod markup;
mod mathml;

pub use delimiters::with_formulas;
pub use linear::{linear, shifted};
pub use markup::{formula_in, tex_of_picture};
