//! Tells the engine that another process has handed it a command, so that an idle engine can sleep.

use crate::store::{self, Library};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

pub fn ring(library: &Library) -> store::Result<()> {
    std::fs::write(library.doorbell(), "\n").map_err(|source| store::Error::Io { path: library.doorbell(), source })
}

/// Calls `rung` after each ring, for as long as the result is kept. `None` where the system cannot watch the file.
pub fn listen(library: &Library, rung: impl Fn() + Send + 'static) -> Option<RecommendedWatcher> {
    ring(library).ok()?;
    let mut watcher = notify::recommended_watcher(move |_| rung()).ok()?;
    watcher.watch(&library.doorbell(), RecursiveMode::NonRecursive).ok()?;
    Some(watcher)
}
