//! Dripfeed, a feed reader. Each module imports only from those listed before it.

pub mod model;

pub mod clock;

pub mod article;

pub mod feed;

pub mod query;

pub mod http;

pub mod store;

pub mod engine;

pub mod logging;

pub mod cli;

pub mod ui;
