use super::{EntryId, Extras, FeedId, FolderId, Listening, Millis, Place, SearchId, Seconds, Time, headline, media};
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
    /// Many feeds give no type, or one that says nothing. The address then tells.
    fn media_type(&self) -> Option<&str> {
        let declared = self.mime.as_deref().filter(|mime| media::is_playable(mime) || media::is_image(mime));
        declared.or_else(|| media::type_of_address(&self.url))
    }

    pub fn is_video(&self) -> bool {
        self.media_type().is_some_and(|mime| mime.starts_with("video"))
    }

    pub fn is_playable(&self) -> bool {
        [self.media_type(), media::type_of_address(&self.url)].into_iter().flatten().any(media::is_playable)
    }

    pub fn is_image(&self) -> bool {
        self.media_type().is_some_and(media::is_image)
    }
}

/// What a feed may say of an article besides its title and text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub categories: Vec<String>,
    pub comments_url: Option<String>,
    pub comments: Option<u32>,
    pub season: Option<u32>,
    pub episode: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extras: Option<Box<Extras>>,
}

/// What a list shows of an entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub id: EntryId,
    pub feed: FeedId,
    pub place: Place,
    /// Empty for a post that has none.
    pub title: String,
    pub snippet: String,
    pub thumbnail: Option<String>,
    pub url: Option<String>,
    pub author: Option<String>,
    /// The feed's date for it, else when it was first seen.
    pub published: Time,
    pub enclosures: Vec<Enclosure>,
    pub details: Details,
    pub read: bool,
    pub starred: bool,
    /// Changed by its publisher since it was last opened.
    pub updated: bool,
    pub revisions: u32,
    /// The fullest copy of its story, if that is another entry.
    pub duplicate_of: Option<EntryId>,
    pub tags: Vec<String>,
    pub listening: Listening,
}

impl Entry {
    /// The file that playing it plays: sound if it has any, and else video.
    pub fn episode(&self) -> Option<&Enclosure> {
        self.enclosures.iter().filter(|file| file.is_playable()).min_by_key(|file| file.is_video())
    }

    pub fn duration(&self) -> Option<Millis> {
        self.listening.duration.or_else(|| Some(Millis::from_seconds(self.episode()?.duration? as f64)))
    }

    pub fn headline(&self) -> String {
        headline(&self.title, &self.snippet)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Body {
    pub html: String,
    /// What relative addresses in `html` are relative to.
    pub base: Option<String>,
    /// Artwork or a thumbnail that the feed gave beside the text.
    pub image: Option<String>,
    /// Pictures that the feed attached to the text, as Mastodon does.
    pub photos: Vec<Photo>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Photo {
    pub url: String,
    pub alt: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub credit: String,
}

/// An earlier version of an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub replaced_at: Time,
    pub title: String,
    pub html: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Read,
    Unread,
    Starred,
    Unstarred,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flag {
    Read,
    Starred,
}

impl Flag {
    pub const BOTH: [Self; 2] = [Self::Read, Self::Starred];

    /// The mark that sets or clears it.
    pub fn mark(self, is_set: bool) -> Mark {
        let setting = if self == Self::Read { Mark::Read } else { Mark::Starred };
        if is_set { setting } else { setting.opposite() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    pub read: bool,
    pub starred: bool,
}

impl Flags {
    pub fn has(self, flag: Flag) -> bool {
        if flag == Flag::Read { self.read } else { self.starred }
    }
}

impl Mark {
    pub const ALL: [Self; 4] = [Self::Read, Self::Unread, Self::Starred, Self::Unstarred];

    pub fn flag(self) -> Flag {
        if matches!(self, Self::Read | Self::Unread) { Flag::Read } else { Flag::Starred }
    }

    pub fn sets_flag(self) -> bool {
        matches!(self, Self::Read | Self::Starred)
    }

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
    Highlights,
    All,
    Feed(FeedId),
    Folder(FolderId),
    Tag(String),
    Search(SearchId),
}

impl Scope {
    /// Whether it lists and counts its articles whether they are read or not.
    pub fn ignores_reading(&self) -> bool {
        matches!(self, Self::Starred | Self::Updated | Self::Highlights)
    }
}
