//! The readers alone. Instrumenting the whole crate would take in the window's libraries too.

#[path = "../../src/article/mod.rs"]
pub mod article;
#[path = "../../src/feed/mod.rs"]
pub mod feed;
#[path = "../../src/model/mod.rs"]
pub mod model;
#[path = "../../src/query/mod.rs"]
pub mod query;
