//! Subscription lists: OPML in and out, and tables and plain text files of addresses.

mod lines;
mod opml;
pub mod table;

use super::xml::Tree;
use super::{Charset, decode, guess};
use crate::model::{Error, FileKind, Outline, ParseError, Result, Warning};
pub use lines::words;
pub use opml::write_opml;
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct List {
    pub outlines: Vec<Outline>,
    pub warnings: Vec<Warning>,
}

pub fn read(path: &Path) -> Result<List> {
    parse(&crate::files::read_document(path)?).map_err(Error::parsing(path))
}

pub fn parse(bytes: &[u8]) -> Result<List, ParseError> {
    let decoded = decode::decode(bytes, Charset::default());
    let mut list = List::default();
    let kind = guess(bytes);
    if kind == FileKind::Text {
        // Below a comment or in a Markdown fence, an export's links would pass for feeds.
        if decoded
            .text
            .lines()
            .take(3)
            .any(|line| line.starts_with("[{") || line.starts_with("{\"") || line == "[" || line == "{")
        {
            return Err(ParseError::TextBeforeJson);
        }
        list.outlines = table::read(&decoded.text)?.unwrap_or_else(|| lines::read(&decoded.text));
        if !list.outlines.iter().any(|outline| outline.url.as_deref().is_some_and(lines::looks_like_address)) {
            return Err(ParseError::NoAddresses);
        }
    } else {
        let tree = Tree::parse(&decoded.text, &["opml"])?.ok_or(ParseError::NotAList(kind))?;
        list.outlines = opml::read(tree.root());
        list.warnings.extend((!tree.root().is_closed()).then_some(Warning::ListEndsEarly));
    }
    list.warnings.extend(decoded.warnings);
    Ok(list)
}
