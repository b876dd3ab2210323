//! The readers alone. Instrumenting the whole crate would take in the window's libraries too.

#[macro_use]
#[path = "../../src/catalog.rs"]
pub mod catalog;

#[path = "../../src/article/mod.rs"]
pub mod article;
#[path = "../../src/feed/mod.rs"]
pub mod feed;
#[path = "../../src/files.rs"]
pub mod files;
#[path = "../../src/model/mod.rs"]
pub mod model;
#[path = "../../src/query/mod.rs"]
pub mod query;
#[path = "../../src/tasks/mod.rs"]
pub mod tasks;
