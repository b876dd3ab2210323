//! Puts outcomes into words, for both faces. The words themselves are in the catalogue.

pub mod accounts;
mod errors;
mod faults;
pub mod human;
mod imports;
mod reports;
pub mod states;

pub trait Describe {
    fn describe(&self) -> String;
}

fn shown(path: &std::path::Path) -> String {
    path.display().to_string()
}
