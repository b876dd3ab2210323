//! What a person brings from another reader, or from an export.

use super::Body;
use serde::{Deserialize, Serialize};

/// The program that made a library or an export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Program {
    Dripfeed,
    Newsboat,
    Liferea,
    RssGuard,
    QuiteRss,
    GPodder,
    NetNewsWire,
}

impl Program {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dripfeed => "Dripfeed",
            Self::Newsboat => "Newsboat",
            Self::Liferea => "Liferea",
            Self::RssGuard => "RSS Guard",
            Self::QuiteRss => "QuiteRSS",
            Self::GPodder => "gPodder",
            Self::NetNewsWire => "NetNewsWire",
        }
    }
}

/// What the user did to an article that is being imported, besides reading and starring it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Handling {
    pub tags: Vec<String>,
    pub is_deleted: bool,
    pub full_text: Option<Body>,
    pub listening: Option<super::Listening>,
    /// With their notes.
    pub highlights: Vec<(super::Quote, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportCounts {
    pub feeds: usize,
    pub articles: usize,
    /// Of the articles.
    pub starred: usize,
    /// Articles that were here already.
    pub known: usize,
    /// Those of them that gained a mark or a tag.
    pub marked: usize,
}

/// Something in an import's source that was not brought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LeftBehind {
    /// A query, a command or a filter that stands where a feed's address would.
    NotAFeed(String),
    DeletedArticles(usize),
    /// Articles of feeds that the user no longer followed, and had not starred.
    UnfollowedArticles(usize),
    DownloadedFiles(usize),
    Filters(usize),
    RowsWithoutAddress(usize),
    /// Files in an archive or a folder that are no export.
    OtherFiles(Vec<String>),
}
