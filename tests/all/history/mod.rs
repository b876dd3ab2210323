//! Moving in from other programs, and taking everything out again.

mod exports;
mod own;
pub mod readers;

use crate::support::*;
use dripfeed::engine::Command;
use dripfeed::model::Report;
use std::path::{Path, PathBuf};

fn file(rig: &Rig, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = rig.path(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, bytes).unwrap();
    path
}

/// Imports twice. The second time must change nothing.
#[track_caller]
fn import(rig: &Rig, path: &Path) -> Report {
    let report = rig.run(Command::ImportFile(path.to_owned()));
    let before = (rig.entries(), rig.feeds());
    let again = rig.run(Command::ImportFile(path.to_owned()));
    assert!(again.describe().ends_with("nothing new to import."), "{}", again.describe());
    assert_eq!((rig.entries(), rig.feeds()), before);
    report
}

#[track_caller]
fn assert_empty(rig: &Rig) {
    let overview = rig.store().overview(START).unwrap();
    assert_eq!((overview.feeds, overview.folders, overview.tags, overview.rules), Default::default());
    assert_eq!(rig.titles(), [""; 0]);
}
