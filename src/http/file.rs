//! The one way that bytes become a file: into `NAME.part`, hashed on the way, checked, synced and renamed.

use super::Fault;
use sha2::{Digest, Sha256};
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

const CHUNK_BYTES: usize = 128 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub path: PathBuf,
    pub bytes: u64,
    pub sha256: String,
}

#[derive(Clone, Copy, Default)]
pub struct Expected<'a> {
    /// How much of the part file is proven to be the start of these bytes.
    pub resume_at: u64,
    pub length: Option<u64>,
    pub sha256: Option<&'a str>,
    /// Whether the file at the target is ours to replace. Otherwise one that is there is left alone.
    pub replace: bool,
}

pub fn part_of(target: &Path) -> PathBuf {
    target.with_added_extension("part")
}

/// `read` fills a buffer, and returns zero at the end. `progress` hears the running total.
/// After a failure the target is untouched, and the part is the caller's to keep or remove.
pub fn stream_to_file(
    target: &Path,
    expected: Expected,
    mut read: impl FnMut(&mut [u8]) -> Result<usize, Fault>,
    mut progress: impl FnMut(u64),
) -> Result<Saved, Fault> {
    let part = part_of(target);
    let disk = |error| Fault::disk(&part, &error);
    let mut file = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(expected.resume_at == 0)
        .open(&part)
        .map_err(disk)?;
    let mut hasher = Sha256::new();
    let mut bytes = feed_hasher(&mut hasher, (&file).take(expected.resume_at)).map_err(disk)?;
    if bytes != expected.resume_at {
        return Err(Fault::Cut("the part that was kept has shrunk".to_owned()));
    }
    file.seek(io::SeekFrom::Start(bytes)).map_err(disk)?;
    let mut chunk = vec![0; CHUNK_BYTES];
    while let count @ 1.. = read(&mut chunk)? {
        hasher.update(&chunk[..count]);
        file.write_all(&chunk[..count]).map_err(disk)?;
        bytes += count as u64;
        progress(bytes);
    }
    if let Some(length) = expected.length.filter(|&length| length != bytes) {
        return Err(Fault::Cut(format!("{bytes} bytes came of {length}")));
    }
    let sha256 = hex(hasher);
    if expected.sha256.is_some_and(|wanted| wanted != sha256) {
        return Err(Fault::Unusable("it no longer has the stored sha256".to_owned()));
    }
    file.sync_all().map_err(disk)?;
    drop(file);
    let path = place(&part, target, &sha256, expected.replace).map_err(disk)?;
    // The new name lasts through a power cut only once its folder is synced. Windows has no such call.
    if let Some(folder) = path.parent().and_then(|folder| File::open(folder).ok()) {
        let _ = folder.sync_all();
    }
    Ok(Saved { path, bytes, sha256 })
}

/// Gives the part its name, or a numbered one where another program's file has taken that meanwhile.
fn place(part: &Path, target: &Path, sha256: &str, replace: bool) -> io::Result<PathBuf> {
    let is_free = |path: &PathBuf| {
        replace || path.symlink_metadata().is_err() || sha256_of(path).is_ok_and(|there| there == sha256)
    };
    let path = numbered(target).find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(part, &path)?;
    Ok(path)
}

/// `name.ext`, `name (2).ext`, `name (3).ext` and so on.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().map(|extension| format!(".{}", extension.to_string_lossy())).unwrap_or_default();
    std::iter::once(path.to_owned())
        .chain((2..100_000).map(move |number| path.with_file_name(format!("{stem} ({number}){extension}"))))
}

/// Writes bytes that are already in memory the same way, leaving no part behind.
pub fn write_whole(target: &Path, mut bytes: &[u8], replace: bool) -> Result<Saved, Fault> {
    let read = |buffer: &mut [u8]| Ok(bytes.read(buffer).unwrap_or(0));
    stream_to_file(target, Expected { replace, ..Expected::default() }, read, |_| {})
        .inspect_err(|_| discard_part(target))
}

pub fn discard_part(target: &Path) {
    // It may never have been made.
    let _ = fs::remove_file(part_of(target));
}

pub fn sha256_of(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    feed_hasher(&mut hasher, File::open(path)?)?;
    Ok(hex(hasher))
}

fn feed_hasher(hasher: &mut Sha256, mut source: impl Read) -> io::Result<u64> {
    let (mut chunk, mut bytes) = (vec![0; CHUNK_BYTES], 0);
    while let count @ 1.. = source.read(&mut chunk)? {
        hasher.update(&chunk[..count]);
        bytes += count as u64;
    }
    Ok(bytes)
}

fn hex(hasher: Sha256) -> String {
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
