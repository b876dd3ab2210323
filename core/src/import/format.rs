//! Tells a file's format by its content.

use super::record::{Record, Sink, SourceFeed};
use super::{lines, readers, saved_pages, stars};
use crate::feed::{self, Charset, decode, lists};
use crate::files;
use crate::model::{Error, FileKind, MAX_EXPORT_MEBIBYTES, Note, ParseError, Result};
use std::path::Path;

const BYTES_LOOKED_AT: usize = 8 << 10;

/// In the order that an archive's files are read: feeds before their articles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Database,
    Lines,
    Opml,
    Json,
    SavedPages,
    Zip,
    Other,
}

impl Format {
    pub fn of(file: &Path) -> Result<Self> {
        let start = files::read_start(file, BYTES_LOOKED_AT)?;
        let text = decode::decode(&start, Charset::default()).text;
        let is_json = text.trim_start().starts_with(['{', '[']);
        Ok(match feed::guess(&start) {
            FileKind::Database => Self::Database,
            FileKind::Zip => Self::Zip,
            _ if is_json && lines::is_export(&text) => Self::Lines,
            _ if is_json => Self::Json,
            _ if saved_pages::is_export(&text) => Self::SavedPages,
            FileKind::Opml => Self::Opml,
            _ => Self::Other,
        })
    }

    pub fn read(self, file: &Path, sink: &mut Sink) -> Result<()> {
        match self {
            Self::Database => readers::read(file, sink),
            Self::Lines => lines::read(file, sink),
            Self::Opml => read_opml(file, sink),
            Self::Json => stars::read(file, &text_of(file, sink)?, sink),
            Self::SavedPages => saved_pages::read(&text_of(file, sink)?, sink),
            Self::Zip | Self::Other => Err(Error::parsing(file)(ParseError::NoKnownLibrary)),
        }
    }
}

fn text_of(file: &Path, sink: &mut Sink) -> Result<String> {
    let limit = MAX_EXPORT_MEBIBYTES << 20;
    if file.metadata().map_err(Error::reading(file))?.len() > limit as u64 {
        return Err(Error::parsing(file)(ParseError::ExportTooLarge));
    }
    let bytes = files::read_start(file, limit)?;
    let decoded = decode::decode(&bytes, Charset::default());
    decoded.warnings.into_iter().try_for_each(|warning| sink(Record::Note(Note::Warning(warning))))?;
    Ok(decoded.text.into_owned())
}

fn read_opml(file: &Path, sink: &mut Sink) -> Result<()> {
    let list = lists::read(file)?;
    list.warnings.into_iter().try_for_each(|warning| sink(Record::Note(Note::Warning(warning))))?;
    let mut feeds = list.outlines.into_iter().filter(|outline| outline.url.is_some());
    feeds.try_for_each(|outline| SourceFeed::followed(outline).send([], sink))
}
