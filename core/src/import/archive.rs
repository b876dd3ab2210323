//! Unpacks a zip file, so that it can be read as a folder.

use super::record::damaged;
use crate::files;
use crate::model::{Error, MAX_EXPORT_MEBIBYTES, ParseError, Result};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

const MOST_FILES: usize = 100_000;

/// Makes plain files only, and none outside the folder.
pub fn unpack(zip: &Path) -> Result<tempfile::TempDir> {
    let unreadable = &Error::parsing(zip);
    let file = io::BufReader::new(File::open(zip).map_err(Error::reading(zip))?);
    let mut archive = zip::ZipArchive::new(file).map_err(damaged).map_err(unreadable)?;
    if archive.len() > MOST_FILES {
        return Err(unreadable(ParseError::ExportTooLarge));
    }
    let folder = files::scratch_folder()?;
    let mut room = (MAX_EXPORT_MEBIBYTES as u64) << 20;
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(damaged).map_err(unreadable)?;
        let Some(name) = member.enclosed_name().filter(|_| member.is_file()) else { continue };
        let size = member.size();
        room = room.checked_sub(size).ok_or_else(|| unreadable(ParseError::ExportTooLarge))?;
        let target = folder.path().join(name);
        fs::create_dir_all(target.parent().unwrap_or(&target)).map_err(Error::writing(&target))?;
        let mut copy = File::create(&target).map_err(Error::writing(&target))?;
        // One byte more, since the checksum is compared at the end.
        io::copy(&mut member.take(size + 1), &mut copy).map_err(damaged).map_err(unreadable)?;
    }
    Ok(folder)
}

/// Names a file by its place in the archive, since its copy is about to go.
pub fn as_within(error: Error, unpacked: &Path, zip: &Path) -> Error {
    let Error::Parse { path, error } = error else { return error };
    let inner = path.strip_prefix(unpacked).unwrap_or(&path);
    Error::Parse { path: zip.iter().chain(inner).collect(), error }
}
