//! From library format 1 to format 2.
//!
//! The new library is built in a file of its own and then takes the old one's name. So a kill leaves the old one whole,
//! and no password that format 1 stored stays behind in a free page.

mod convert;
mod reread;
mod scrub;

use super::format;
use crate::files::{self, files_in};
use crate::model::{Job, Progress, Result};
pub use convert::{Surroundings, convert};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::time::Duration;

const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub fn upgrade(
    database: &Path,
    backups: &Path,
    surroundings: &Surroundings,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<()> {
    let folder = database.parent().unwrap_or(database);
    let own_backup = backups.join("format-1.db");
    [folder, backups].into_iter().for_each(files::remove_drafts);
    // This moves the last commits from the write-ahead log into the file, and removes the log.
    rusqlite::Connection::open(database)?.pragma_update(None, "journal_mode", "DELETE")?;
    let older: Vec<PathBuf> = format_1_copies(folder, backups).into_iter().filter(|path| *path != own_backup).collect();
    let total = 2 * size(database) + older.iter().map(|path| size(path)).sum::<u64>();
    let finished = AtomicU64::new(0);
    let show = || {
        let done = finished.load(Ordering::Relaxed) + draft_bytes(backups) + draft_bytes(folder);
        progress(Progress { job: Job::Upgrading, done: done.min(total), total });
    };
    while_showing(show, || {
        scrub::copy_without_secrets(database, &own_backup)?;
        finished.fetch_add(size(database), Ordering::Relaxed);
        for copy in &older {
            // A backup that cannot be written to must not keep the library shut.
            if let Err(error) = scrub::rewrite_without_secrets(copy) {
                log::warn!("a backup could not be rewritten: {error:?}");
            }
            finished.fetch_add(size(copy), Ordering::Relaxed);
        }
        files::persist(convert(database, folder, surroundings)?, database)
    })?;
    // Format 1 handed commands over through this file.
    let _ = std::fs::remove_file(folder.join("doorbell"));
    Ok(())
}

/// The backups and set-aside libraries that Dripfeed itself has made.
fn format_1_copies(folder: &Path, backups: &Path) -> Vec<PathBuf> {
    let set_aside = files_in(folder)
        .filter(|path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("set-aside-")));
    let may_be_format_1 = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == "db")
            && format::version_of_file(path).map_or_else(|error| error.is_damage(), |version| version == 1)
    };
    files_in(backups).chain(set_aside).filter(may_be_format_1).collect()
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |about| about.len())
}

/// Nearly all the work is writing files of about the old ones' sizes, so their growth measures it.
fn draft_bytes(folder: &Path) -> u64 {
    files::drafts_in(folder).map(|path| size(&path)).sum()
}

fn while_showing<T>(show: impl Fn() + Send, work: impl FnOnce() -> T) -> T {
    std::thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            show();
            while ended.recv_timeout(PROGRESS_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
                show();
            }
        });
        work()
    })
}
