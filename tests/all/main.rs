//! The tests, in one binary so that they link once. They talk only to loopback servers that they start.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod articles;
mod command_line;
mod downloads;
mod fetching;
mod formats;
mod gate;
mod identity;
mod library;
mod network;
mod rules;
mod schedule;
mod search;
mod subscribing;
mod support;
mod window;
