//! Files on the disk. One is written under another name, synced and renamed, so that none is ever half there.

use crate::model::{Error, MAX_DOCUMENT_MEBIBYTES, Result};
use sha2::{Digest, Sha256};
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// Files that are still being written begin so. Any that a killed process has left can go.
const DRAFT_PREFIX: &str = ".dripfeed-draft";
const CHUNK_BYTES: usize = 128 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub path: PathBuf,
    pub bytes: u64,
    pub sha256: String,
}

/// What to do where the target exists.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum IfExists {
    /// Leave it alone, and take a numbered name.
    #[default]
    Number,
    Replace,
}

#[derive(Clone, Copy, Default)]
pub struct Expected<'a> {
    /// How much of the part file is proven to be the start of these bytes.
    pub resume_at: u64,
    pub length: Option<u64>,
    pub sha256: Option<&'a str>,
    pub if_exists: IfExists,
}

pub fn part_of(target: &Path) -> PathBuf {
    target.with_added_extension("part")
}

/// `read` fills a buffer, and returns zero at the end. `progress` hears the running total.
/// After a failure the target is untouched, and the part is the caller's to keep or remove.
pub fn stream_to_file(
    target: &Path,
    expected: Expected,
    mut read: impl FnMut(&mut [u8]) -> Result<usize>,
    mut progress: impl FnMut(u64),
) -> Result<Saved> {
    let part = part_of(target);
    let disk = &Error::writing(&part);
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
        return Err(Error::WrongLength);
    }
    file.seek(io::SeekFrom::Start(bytes)).map_err(disk)?;
    let mut chunk = vec![0; CHUNK_BYTES];
    while let count @ 1.. = read(&mut chunk)? {
        hasher.update(&chunk[..count]);
        file.write_all(&chunk[..count]).map_err(disk)?;
        bytes += count as u64;
        progress(bytes);
    }
    if expected.length.is_some_and(|length| length != bytes) {
        return Err(Error::WrongLength);
    }
    let sha256 = hex(&hasher.finalize());
    if expected.sha256.is_some_and(|wanted| wanted != sha256) {
        return Err(Error::WrongHash);
    }
    // On macOS this is a full sync, which also empties the drive's own cache.
    file.sync_all().map_err(disk)?;
    drop(file);
    let path = place(&part, target, &sha256, expected.if_exists).map_err(disk)?;
    sync_name(&path);
    Ok(Saved { path, bytes, sha256 })
}

/// A new name lasts through a power cut only once its folder is synced. Windows has no such call.
pub fn sync_name(path: &Path) {
    if let Some(folder) = path.parent().and_then(|folder| File::open(folder).ok()) {
        let _ = folder.sync_all();
    }
}

/// Gives the part its name, or a numbered one where another program's file has taken that meanwhile.
fn place(part: &Path, target: &Path, sha256: &str, if_exists: IfExists) -> io::Result<PathBuf> {
    let is_free = |path: &PathBuf| {
        if_exists == IfExists::Replace
            || path.symlink_metadata().is_err()
            || sha256_of(path).is_ok_and(|there| there == sha256)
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

/// A new file for what can be made again, under a numbered name if need be. Syncing would take most of the time.
pub fn write_unsynced(target: &Path, bytes: &[u8]) -> Result<()> {
    let part = part_of(target);
    let name = || place(&part, target, &hex(&Sha256::digest(bytes)), IfExists::Number).map(drop);
    fs::write(&part, bytes).and_then(|()| name()).inspect_err(|_| discard_part(target)).map_err(Error::writing(target))
}

/// Like [`stream_to_file`], for bytes in memory. It leaves no part behind.
pub fn replace(target: &Path, mut bytes: &[u8]) -> Result<()> {
    let read = |buffer: &mut [u8]| Ok(bytes.read(buffer).unwrap_or(0));
    stream_to_file(target, Expected { if_exists: IfExists::Replace, ..Expected::default() }, read, |_| {})
        .map(drop)
        .inspect_err(|_| discard_part(target))
}

/// Replaces `target` at once with a file that only the user can read.
pub fn write_private(target: &Path, bytes: &[u8]) -> Result<()> {
    stream_private(target, |out| out.write_all(bytes).map_err(Error::writing(target)))
}

/// Like [`write_private`], for what `write` makes bit by bit.
pub fn stream_private<T>(target: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let disk = &Error::writing(target);
    let draft = draft_for(target)?;
    let mut out = io::BufWriter::with_capacity(CHUNK_BYTES, File::create(&draft).map_err(disk)?);
    let value = write(&mut out)?;
    out.into_inner().map_err(|failure| disk(failure.into_error()))?;
    persist(draft, target).map(|()| value)
}

/// An empty file beside `target` that only the user can read, and that goes unless it is given a name.
pub fn draft_for(target: &Path) -> Result<TempPath> {
    let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(target.parent().unwrap_or(target));
    Ok(draft.map_err(Error::writing(target))?.into_temp_path())
}

/// Gives a draft its name once it is safely on the disk.
pub fn persist(draft: TempPath, target: &Path) -> Result<()> {
    let disk = &Error::writing(target);
    File::options().write(true).open(&draft).and_then(|file| file.sync_all()).map_err(disk)?;
    draft.persist(target).map_err(|failure| disk(failure.error))?;
    sync_name(target);
    Ok(())
}

pub fn drafts_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    files_in(folder)
        .filter(|path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT_PREFIX)))
}

pub fn remove_drafts(folder: &Path) {
    // One that stays only takes room.
    drafts_in(folder).for_each(|path| drop(fs::remove_file(path)));
}

/// Nothing, for a folder that cannot be read.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path())
}

/// `library.db-wal` for `library.db`.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    [path.as_os_str(), suffix.as_ref()].join("".as_ref()).into()
}

/// A relative path as it is written on every system.
pub fn with_slashes(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|name| name.to_string_lossy())).join("/")
}

/// A folder that only the user can read, and that goes when it is dropped.
pub fn scratch_folder() -> Result<tempfile::TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("dripfeed-").tempdir().map_err(Error::writing(&std::env::temp_dir()))
}

/// Reads a feed or a list whole, within the limit for documents.
pub fn read_document(path: &Path) -> Result<Vec<u8>> {
    let limit = MAX_DOCUMENT_MEBIBYTES << 20;
    let bytes = read_start(path, limit + 1)?;
    if bytes.len() > limit { Err(Error::FileTooLarge(path.to_owned())) } else { Ok(bytes) }
}

pub fn read_start(path: &Path, most_bytes: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes as u64).read_to_end(&mut bytes))
        .map_err(Error::reading(path))?;
    Ok(bytes)
}

pub fn discard_part(target: &Path) {
    // It may never have been made.
    let _ = fs::remove_file(part_of(target));
}

pub fn sha256_of(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    feed_hasher(&mut hasher, File::open(path)?)?;
    Ok(hex(&hasher.finalize()))
}

fn feed_hasher(hasher: &mut Sha256, mut source: impl Read) -> io::Result<u64> {
    let mut chunk = vec![0; CHUNK_BYTES];
    let mut bytes = 0;
    while let count @ 1.. = source.read(&mut chunk)? {
        hasher.update(&chunk[..count]);
        bytes += count as u64;
    }
    Ok(bytes)
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The path in a `file:` address.
pub fn path_of_address(address: &str) -> Option<PathBuf> {
    url::Url::parse(address).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}
