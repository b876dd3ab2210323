//! What must be known of a reader's library to read it.

use crate::article::links;
use crate::import::database::{Cells, Database};
use crate::import::record::SourceFeed;
use crate::model::{Enclosure, Incoming, LeftBehind, Program, Result};

pub struct Schema {
    pub program: Program,
    pub file_name: &'static str,
    /// In lower case. Any two of them tell the program.
    pub tables: &'static [&'static str],
    /// A query for the schema's number.
    pub version: &'static str,
    pub knows_version: fn(i64) -> bool,
    pub contents: fn(&Database) -> Result<Contents>,
}

pub struct Contents {
    /// In the user's order, each with the key that its articles name it by.
    pub feeds: Vec<(String, SourceFeed)>,
    /// A query for every article's `row` and `feed`.
    pub index: String,
    /// A query for the article at a row. It may name `guid`, `title`, `url`, `author`, `published`, `html`, `text`,
    /// `base`, `read`, `starred`, `deleted`, `file`, `mime`, `length` and `duration`.
    pub article: String,
    /// A query for the `row` and the `name` of each tag, where the library has what it needs.
    pub tags: Option<&'static str>,
    /// Mends what is peculiar to the program.
    pub mend: fn(&mut Incoming, &Cells),
    pub left: Vec<LeftBehind>,
}

/// A count of things that stay behind, unless there are none.
pub fn left(count: usize, what: fn(usize) -> LeftBehind) -> Vec<LeftBehind> {
    Vec::from_iter((count > 0).then(|| what(count)))
}

/// Two readers give an item that has no link its feed's host.
pub fn drop_bare_host(article: &mut Incoming, cells: &Cells) {
    let is_bare_host = cells.text("url").split_once("://").is_some_and(|(_, rest)| !rest.contains(['/', '?']));
    if is_bare_host {
        article.url = None;
    }
}

pub fn enclosure(url: &str, mime: Option<&str>, length: Option<u64>) -> Option<Enclosure> {
    Some(Enclosure {
        url: links::web_address(url)?,
        mime: mime.filter(|mime| !mime.is_empty()).map(str::to_owned),
        length: length.filter(|&length| length > 0),
        duration: None,
    })
}
