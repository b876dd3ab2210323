//! Everything that the sidebar and the panels show, and keeping it up to date by reading only what has changed.

use super::{Changes, Counter, Reader, Touched};
use crate::model::tree::{self, Node};
use crate::model::{
    Account, AccountId, Download, DownloadId, Feed, FeedId, FeedStatus, Folder, FolderId, NewFeed, Result, Rule,
    SavedSearch, Scope, Time,
};
use std::collections::HashMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    pub accounts: Vec<Account>,
    pub folders: Vec<Folder>,
    /// By id, unsubscribed ones too.
    pub feeds: Vec<Feed>,
    pub tree: Vec<(usize, Node)>,
    /// Kept, like the next, so that no frame looks through all feeds.
    pub failing: Vec<FeedId>,
    pub last_check: Option<Time>,
    pub tags: Vec<String>,
    pub searches: Vec<SavedSearch>,
    pub rules: Vec<Rule>,
    /// By id.
    pub downloads: Vec<Download>,
    /// The number beside each place but a feed: its unread stories, or all for Starred, the unseen for Updated.
    pub counts: HashMap<Scope, u64>,
    pub has_updates: bool,
    pub up_next: Vec<crate::model::EntryId>,
    /// The feed that holds them, if there is one.
    pub saved_pages: Option<FeedId>,
}

/// One state of the library, with only those feeds and downloads that changed.
pub struct OverviewUpdate {
    rest: Overview,
    feeds: Rows<FeedId, Feed>,
    downloads: Rows<DownloadId, Download>,
}

enum Rows<Id, T> {
    All(Vec<T>),
    /// `None` for one that is gone.
    These(Vec<(Id, Option<T>)>),
}

impl<Id: Ord + Copy, T> Rows<Id, T> {
    fn read(
        touched: &Touched<Id>,
        all: impl Fn() -> Result<Vec<T>>,
        one: impl Fn(Id) -> Result<Option<T>>,
    ) -> Result<Self> {
        match touched {
            Touched::All => all().map(Self::All),
            Touched::These(ids) => ids.iter().map(|&id| Ok((id, one(id)?))).collect::<Result<_>>().map(Self::These),
        }
    }

    /// Takes the rows out of `old`, unless all are new.
    fn applied_to(self, old: &mut Vec<T>, id_of: impl Fn(&T) -> Id) -> Vec<T> {
        let changed = match self {
            Self::All(rows) => return rows,
            Self::These(changed) => changed,
        };
        let mut rows = std::mem::take(old);
        for (id, row) in changed.into_iter().rev() {
            match (rows.binary_search_by_key(&id, &id_of), row) {
                (Ok(at), Some(row)) => rows[at] = row,
                (Err(at), Some(row)) => rows.insert(at, row),
                (Ok(at), None) => drop(rows.remove(at)),
                (Err(_), None) => {}
            }
        }
        rows
    }
}

impl Overview {
    /// Returns what was replaced, which may be too large to free during a frame.
    pub fn apply(&mut self, update: OverviewUpdate) -> Self {
        let shape = |feeds: &[Feed]| {
            feeds.iter().map(|feed| (feed.id, feed.folder, feed.position, feed.removed)).collect::<Vec<_>>()
        };
        let old_shape = shape(&self.feeds);
        let feeds = update.feeds.applied_to(&mut self.feeds, |feed| feed.id);
        let downloads = update.downloads.applied_to(&mut self.downloads, |download| download.id);
        let is_same_tree = shape(&feeds) == old_shape && update.rest.folders == self.folders;
        let tree =
            if is_same_tree { std::mem::take(&mut self.tree) } else { tree::flatten(&update.rest.folders, &feeds) };
        let is_failing = |feed: &&Feed| feed.state.status == FeedStatus::Failed && feed.is_polled();
        let failing = feeds.iter().filter(is_failing).map(|feed| feed.id).collect();
        let last_check = feeds.iter().filter_map(|feed| feed.state.last_check).max();
        std::mem::replace(self, Self { feeds, downloads, tree, failing, last_check, ..update.rest })
    }

    pub fn feed(&self, id: FeedId) -> Option<&Feed> {
        self.feeds.get(self.feeds.binary_search_by_key(&id, |feed| feed.id).ok()?)
    }

    pub fn folder(&self, id: FolderId) -> Option<&Folder> {
        self.folders.get(self.folders.binary_search_by_key(&id, |folder| folder.id).ok()?)
    }

    /// The folders around a feed, from the inside out.
    pub fn folders_of(&self, feed: FeedId) -> impl Iterator<Item = FolderId> {
        let innermost = self.feed(feed).filter(|feed| !feed.removed).and_then(|feed| feed.folder);
        self.folders_from(innermost)
    }

    /// A folder and those around it.
    pub fn folders_from(&self, innermost: Option<FolderId>) -> impl Iterator<Item = FolderId> {
        std::iter::successors(innermost, |&id| self.folder(id)?.parent).take(self.folders.len())
    }

    pub fn account(&self, id: AccountId) -> Option<&Account> {
        self.accounts.iter().find(|account| account.id == id)
    }

    /// The account that a folder is, or lies in.
    pub fn account_at(&self, folder: Option<FolderId>) -> Option<&Account> {
        self.account(self.folder(self.folders_from(folder).last()?)?.account?)
    }

    pub fn trash(&self) -> impl Iterator<Item = &Feed> {
        self.feeds.iter().filter(|feed| feed.trashed_at.is_some())
    }

    pub fn count(&self, scope: &Scope) -> u64 {
        match scope {
            Scope::Feed(id) => self.feed(*id).map_or(0, |feed| feed.unread),
            _ => self.counts.get(scope).copied().unwrap_or(0),
        }
    }
}

impl Reader {
    pub fn overview(&self, now: Time) -> Result<Overview> {
        let mut overview = Overview::default();
        overview.apply(self.overview_update(&mut Counter::default(), &Changes::everything(), now)?);
        Ok(overview)
    }

    /// `changes` are all since the last update with this counter.
    pub fn overview_update(&self, counter: &mut Counter, changes: &Changes, now: Time) -> Result<OverviewUpdate> {
        self.snapshot(|| {
            let folders = self.folders()?;
            let tags = self.tags()?;
            let searches = self.saved_searches()?;
            let named =
                tags.iter().cloned().map(Scope::Tag).chain(searches.iter().map(|search| Scope::Search(search.id)));
            let counts = self.counts(counter, changes, named, &folders, now)?;
            let has_updates = self.exists("SELECT 1 FROM status WHERE updated > 0 AND NOT trashed", [])?;
            Ok(OverviewUpdate {
                rest: Overview {
                    accounts: self.accounts()?,
                    folders,
                    tags,
                    searches,
                    rules: self.rules(now)?,
                    counts,
                    has_updates,
                    up_next: self.up_next()?,
                    saved_pages: self.followed_at(&NewFeed::saved_pages().url)?.map(|feed| feed.id),
                    ..Overview::default()
                },
                feeds: Rows::read(&changes.feeds, || self.feeds(), |id| self.feed(id))?,
                downloads: Rows::read(&changes.downloads, || self.downloads(), |id| self.download(id))?,
            })
        })
    }
}
