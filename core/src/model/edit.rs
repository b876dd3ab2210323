//! Every change to the library that needs no network, as data.

use super::{
    DownloadId, Enclosure, EntryId, FeedId, FeedOptions, Folder, FolderId, Highlight, HighlightId, Mark, NewFeed,
    Preferences, QueuedBy, Rule, RuleId, SearchId, SecretId, Settings,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Edit {
    All(Vec<Edit>),
    /// Reading one copy of a story reads them all.
    Mark {
        ids: Vec<EntryId>,
        mark: Mark,
    },
    /// Marks exactly these entries, as an undo must.
    MarkOnly {
        ids: Vec<EntryId>,
        mark: Mark,
    },
    ClearUpdated(EntryId),
    Tag {
        ids: Vec<EntryId>,
        name: String,
    },
    Untag {
        ids: Vec<EntryId>,
        name: String,
    },
    /// An empty note on the article is removed.
    SaveHighlight(Highlight),
    RemoveHighlight(HighlightId),
    /// The whole queue of episodes.
    SetUpNext(Vec<EntryId>),
    AddToUpNext(Vec<EntryId>),
    SetListening(EntryId, super::Listening),
    RemoveTag(String),
    /// Rules and saved searches follow.
    RenameTag {
        old: String,
        new: String,
    },
    Subscribe(Vec<NewFeed>),
    RenameFeed(FeedId, String),
    ConfigureFeed(FeedId, FeedOptions),
    SetSecret(FeedId, Option<SecretId>),
    SetAddress {
        id: FeedId,
        url: String,
        if_taken: IfTaken,
    },
    /// `before` is the position of what it goes in front of; without one it goes last.
    MoveFeed {
        id: FeedId,
        into: Option<FolderId>,
        before: Option<i64>,
    },
    /// Makes the folders that are missing. For a synced feed, the path begins within its account.
    FileFeed(FeedId, Vec<String>),
    MoveFolder {
        id: FolderId,
        into: Option<FolderId>,
        before: Option<i64>,
    },
    NewFolder {
        parent: Option<FolderId>,
        name: String,
    },
    RenameFolder(FolderId, String),
    /// Sets what feeds that join it are given. Those in it are configured one by one.
    ConfigureFolder(FolderId, Option<FeedOptions>),
    /// Gives new positions, each within its own folder.
    Arrange {
        folders: Vec<(FolderId, i64)>,
        feeds: Vec<(FeedId, i64)>,
    },
    /// Moves all feeds in it to the Trash too.
    RemoveFolder(FolderId),
    RestoreFolders {
        folders: Vec<Folder>,
        feeds: Vec<(FeedId, FolderId)>,
    },
    /// Moves the feeds to the Trash.
    Unsubscribe(Vec<FeedId>),
    RestoreFeeds(Vec<FeedId>),
    /// Deletes feeds in the Trash for good, but for the articles that the user has kept.
    Purge(Vec<FeedId>),
    /// Deletes those of these entries that are still read and that the user has not kept.
    RemoveExpired(Vec<EntryId>),
    /// Deletes entries as if they had never come, but for those that the user has kept.
    Forget(Vec<EntryId>),
    SaveSearch {
        id: Option<SearchId>,
        name: String,
        query: String,
    },
    RemoveSearch(SearchId),
    SaveRule(Rule),
    RemoveRule(RuleId),
    ApplyRule(Rule),
    ForgetRuleHits {
        ids: Vec<EntryId>,
        rule: String,
    },
    Unqueue(Vec<DownloadId>),
    /// Queues downloads that were cancelled.
    Requeue(Vec<(EntryId, Enclosure, QueuedBy)>),
    /// Leaves working offline, the download folder and the place of secrets alone: each has a command of its own.
    SaveSettings(Box<Settings>),
    SavePreferences(Box<Preferences>),
}

/// What to do where another feed has the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum IfTaken {
    Refuse,
    Merge,
}

/// How to take a change back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Undo {
    /// Nothing changed.
    #[default]
    Nothing,
    By(Box<Edit>),
    Impossible,
}

impl Undo {
    pub fn by(edit: Edit) -> Self {
        Self::By(Box::new(edit))
    }

    /// The undo of several changes that were made in this order.
    pub fn of_all(undos: impl DoubleEndedIterator<Item = Self>) -> Self {
        let mut edits = Vec::new();
        for undo in undos.rev() {
            match undo {
                Self::Nothing => {}
                Self::By(edit) => edits.push(*edit),
                Self::Impossible => return Self::Impossible,
            }
        }
        if edits.is_empty() { Self::Nothing } else { Self::by(Edit::All(edits)) }
    }
}

impl Edit {
    /// The edits that this one is made of, or itself.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::All(edits) => edits.iter().flat_map(Self::parts).collect(),
            _ => vec![self],
        }
    }
}
