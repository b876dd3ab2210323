use super::{EntryId, FeedId, FolderId, RuleId, SearchId, Seconds, Time};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Enclosure {
    pub url: String,
    pub mime: Option<String>,
    pub length: Option<u64>,
    pub duration: Option<Seconds>,
}

impl Enclosure {
    pub fn is_image(&self) -> bool {
        self.mime.as_ref().is_some_and(|mime| mime.starts_with("image"))
    }
}

/// What a list shows of an entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub id: EntryId,
    pub feed: FeedId,
    /// Empty for a post that has none.
    pub title: String,
    pub snippet: String,
    pub url: Option<String>,
    pub author: Option<String>,
    /// The feed's date for it, else when it was first seen.
    pub published: Time,
    pub enclosures: Vec<Enclosure>,
    pub read: bool,
    pub starred: bool,
    /// Changed by its publisher since it was last opened.
    pub updated: bool,
    pub revisions: u32,
    pub duplicate_of: Option<EntryId>,
    pub tags: Vec<String>,
}

impl Entry {
    pub fn headline(&self) -> String {
        super::human::headline(&self.title, &self.snippet)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub html: String,
    /// What relative addresses in `html` are relative to.
    pub base: Option<String>,
    /// Artwork or a thumbnail that the feed gave beside the text.
    pub image: Option<String>,
}

/// An earlier version of an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub replaced_at: Time,
    pub title: String,
    pub html: String,
}

/// Hashes by which an item is recognised in a later document.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// Covers every field: it tells which version this is.
    pub fingerprint: i64,
    pub guid: Option<i64>,
    /// The guid without http or https.
    pub loose_guid: Option<i64>,
    /// The link without its scheme and tracking parameters, else the first enclosure without its query.
    pub link: Option<i64>,
    pub title: Option<i64>,
    pub text: Option<i64>,
    pub date: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Read,
    Unread,
    Starred,
    Unstarred,
}

impl Mark {
    pub fn opposite(self) -> Self {
        match self {
            Self::Read => Self::Unread,
            Self::Unread => Self::Read,
            Self::Starred => Self::Unstarred,
            Self::Unstarred => Self::Starred,
        }
    }
}

/// A place in the sidebar.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scope {
    Today,
    #[default]
    Unread,
    Starred,
    Updated,
    All,
    Feed(FeedId),
    Folder(FolderId),
    Tag(String),
    Search(SearchId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedSearch {
    pub id: SearchId,
    pub name: String,
    pub query: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleAction {
    Read,
    Star,
    Download,
    Notify,
    Tag(String),
}

impl std::fmt::Display for RuleAction {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Read => f.write_str("read"),
            Self::Star => f.write_str("star"),
            Self::Download => f.write_str("download"),
            Self::Notify => f.write_str("notify"),
            Self::Tag(name) => write!(f, "tag:{name}"),
        }
    }
}

impl std::str::FromStr for RuleAction {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        match (word, word.strip_prefix("tag:").map(str::trim)) {
            ("read", _) => Ok(Self::Read),
            ("star", _) => Ok(Self::Star),
            ("download", _) => Ok(Self::Download),
            ("notify", _) => Ok(Self::Notify),
            (_, Some(name)) if !name.is_empty() => Ok(Self::Tag(name.to_owned())),
            _ => Err("the action must be read, star, download, notify or tag:NAME".to_owned()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    pub id: RuleId,
    pub query: String,
    pub action: RuleAction,
    pub expires: Option<Time>,
}
