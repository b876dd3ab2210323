//! Dripfeed's data, and its readers for all that comes from outside. It is a crate of its own so that it is optimised
//! for speed, and fuzzed, without the window. Each module imports only from those listed before it.

#[macro_use]
pub mod catalog;

pub mod model;

pub mod tasks;

pub mod files;

pub mod article;

pub mod query;

pub mod feed;

pub mod page;

pub mod sync;

pub mod import;

pub mod player;
