//! Finds what there is to import in a folder: a reader's library, or else exports.

use super::format::Format;
use super::readers;
use super::record::{Record, Sink};
use crate::model::{Error, LeftBehind, Note, ParseError, Result};
use std::path::{Path, PathBuf};

const MOST_DEPTH: usize = 4;
const MOST_FILES: usize = 10_000;

/// A reader keeps its backups beside its library or below it, so only the uppermost libraries count.
pub fn read(folder: &Path, sink: &mut Sink) -> Result<()> {
    let mut level = vec![folder.to_owned()];
    let mut others = Vec::new();
    for _ in 0..MOST_DEPTH {
        let mut below = Vec::new();
        let mut libraries = Vec::new();
        for each in &level {
            let (folders, files): (Vec<_>, Vec<_>) = children(each).into_iter().partition(|path| path.is_dir());
            let files = files.into_iter().filter(|path| path.is_file()).take(MOST_FILES.saturating_sub(others.len()));
            let files: Vec<(Format, PathBuf)> =
                files.map(|file| (Format::of(&file).unwrap_or(Format::Other), file)).collect();
            libraries.extend(library_among(&files));
            below.extend(folders);
            others.extend(files);
        }
        if !libraries.is_empty() {
            return libraries.iter().try_for_each(|library| readers::read(library, sink));
        }
        below.truncate(MOST_FILES);
        level = below;
    }
    others.sort();
    read_exports(folder, others, sink)
}

/// In order, without the hidden ones.
fn children(folder: &Path) -> Vec<PathBuf> {
    let all = folder.read_dir().into_iter().flatten().flatten();
    let shown = all.filter(|child| !child.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = shown.map(|child| child.path()).collect();
    paths.sort();
    paths
}

/// The database with a reader's usual name, else the latest that is a reader's.
fn library_among(files: &[(Format, PathBuf)]) -> Option<PathBuf> {
    let databases = || files.iter().filter(|(format, _)| *format == Format::Database).map(|(_, file)| file);
    let modified = |file: &&PathBuf| file.metadata().and_then(|facts| facts.modified()).ok();
    let by_content = || databases().filter(|file| readers::is_library(file)).max_by_key(modified);
    databases().find(|file| readers::has_usual_name(file)).or_else(by_content).cloned()
}

fn read_exports(folder: &Path, files: Vec<(Format, PathBuf)>, sink: &mut Sink) -> Result<()> {
    let mut unknown = Vec::new();
    for (format, file) in &files {
        match format.read(file, sink) {
            Err(Error::Parse { error: ParseError::NoKnownLibrary, .. }) => {
                unknown.push(file.strip_prefix(folder).unwrap_or(file).display().to_string())
            }
            other => other?,
        }
    }
    match unknown.len() {
        count if count == files.len() => Err(Error::parsing(folder)(ParseError::NoKnownLibrary)),
        0 => Ok(()),
        _ => sink(Record::Note(Note::LeftBehind(LeftBehind::OtherFiles(unknown)))),
    }
}
