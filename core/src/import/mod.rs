//! Reads other programs' libraries and exports, and our own export. It changes no source, and never touches the library.

mod archive;
mod database;
mod folder;
mod format;
pub mod lines;
mod places;
mod readers;
mod record;
mod saved_pages;
mod stars;

use crate::model::Result;
use format::Format;
pub use places::{UserFolders, find_readers};
use record::Sink;
pub use record::{Record, SourceFeed};
use std::path::Path;

/// Whether a path is for [`read`]. Anything else can only be a list of feeds.
pub fn holds_history(path: &Path) -> Result<bool> {
    Ok(path.is_dir() || !matches!(Format::of(path)?, Format::Opml | Format::Other))
}

/// Gives `sink` all that a file or a folder holds, and stops at its first error.
pub fn read(path: &Path, sink: &mut Sink) -> Result<()> {
    if path.is_dir() {
        return folder::read(path, sink);
    }
    match Format::of(path)? {
        Format::Zip => {
            let unpacked = archive::unpack(path)?;
            folder::read(unpacked.path(), sink).map_err(|error| archive::as_within(error, unpacked.path(), path))
        }
        format => format.read(path, sink),
    }
}
