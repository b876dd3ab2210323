//! The tests, in one binary so that they link once. They talk only to loopback servers that they start.

#![allow(clippy::unwrap_used, clippy::expect_used)]

mod articles;
mod command_line;
mod downloads;
mod fetching;
mod formats;
mod gate;
mod history;
mod identity;
mod languages;
mod library;
mod listening;
mod markup;
mod network;
mod news;
mod operations;
mod pages;
mod passwords;
mod rules;
mod schedule;
mod search;
#[cfg(unix)]
mod send_to;
mod structure;
mod subscribing;
mod support;
mod sync;
mod upgrade;
mod watch;
mod window;
