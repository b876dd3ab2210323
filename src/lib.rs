//! Dripfeed, a feed reader. Each module imports only from the core, and from those listed before it.

#[macro_use(t)]
extern crate dripfeed_core;

pub use dripfeed_core::{article, catalog, feed, files, import, model, page, player, query, sync, tasks};

pub mod clock;

pub mod http;

pub mod secrets;

pub mod store;

pub mod engine;

pub mod logging;

pub mod wording;

pub mod desktop;

pub mod watch;

pub mod cli;

pub mod ui;
