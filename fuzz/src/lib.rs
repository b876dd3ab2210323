//! The readers alone. Instrumenting the whole crate would take in the window's libraries too.

#[macro_use]
#[path = "../../src/catalog/mod.rs"]
pub mod catalog;

#[path = "../../src/article/mod.rs"]
pub mod article;
#[path = "../../src/feed/mod.rs"]
pub mod feed;
#[path = "../../src/files.rs"]
pub mod files;
#[path = "../../src/import/mod.rs"]
pub mod import;
#[path = "../../src/model/mod.rs"]
pub mod model;
#[path = "../../src/page/mod.rs"]
pub mod page;
#[path = "../../src/player/mod.rs"]
pub mod player;
#[path = "../../src/query/mod.rs"]
pub mod query;
#[path = "../../src/sync/mod.rs"]
pub mod sync;
#[path = "../../src/tasks/mod.rs"]
pub mod tasks;

pub fn file_of(bytes: &[u8]) -> tempfile::TempPath {
    let file = tempfile::NamedTempFile::new().expect("a temporary file").into_temp_path();
    std::fs::write(&file, bytes).expect("room on the disk");
    file
}
