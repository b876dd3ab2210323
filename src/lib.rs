//! Dripfeed, a feed reader. Each module imports only from those listed before it.

#[macro_use]
pub mod catalog;

pub mod model;

pub mod clock;

pub mod tasks;

pub mod files;

pub mod article;

pub mod query;

pub mod http;

pub mod feed;

pub mod page;

pub mod sync;

pub mod import;

pub mod secrets;

pub mod store;

pub mod player;

pub mod engine;

pub mod logging;

pub mod wording;

pub mod desktop;

pub mod watch;

pub mod cli;

pub mod ui;
