//! Every change to the library that needs no network, as data. Applying one may yield another that undoes it.

use super::{Result, Store};
use crate::model::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Edit {
    All(Vec<Edit>),
    Mark {
        ids: Vec<EntryId>,
        mark: Mark,
    },
    ClearUpdated(EntryId),
    Tag {
        ids: Vec<EntryId>,
        name: String,
        on: bool,
    },
    RemoveTag(String),
    RenameTag {
        old: String,
        new: String,
    },
    Import(Vec<Outline>),
    RenameFeed(FeedId, String),
    ConfigureFeed(FeedId, FeedOptions),
    SetCredentials(FeedId, Option<Credentials>),
    SetAddress(FeedId, String),
    /// `before` is the position of what it goes in front of; without one it goes last.
    MoveFeed {
        id: FeedId,
        into: Option<FolderId>,
        before: Option<i64>,
    },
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
    /// Unsubscribes from all that is in it too.
    RemoveFolder(FolderId),
    Unsubscribe(FeedId),
    Resubscribe {
        feeds: Vec<FeedId>,
        folders: Vec<Folder>,
    },
    /// Ends the chance to undo unsubscribing.
    EmptyTrash,
    ApplyRetention,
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
    SavePreferences(Box<Preferences>),
}

/// What a command did, in words for the user.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub message: String,
    /// A line for each thing that was skipped or failed.
    pub details: Vec<String>,
    pub undo: Option<Edit>,
}

impl Report {
    pub fn saying(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    fn undone_by(self, undo: Edit) -> Self {
        Self { undo: Some(undo), ..self }
    }
}

impl Edit {
    /// Whether it can change which feeds exist, or when they are due.
    pub fn touches_feeds(&self) -> bool {
        match self {
            Self::All(edits) => edits.iter().any(Self::touches_feeds),
            _ => {
                self.removes_entries()
                    || matches!(self, Self::Import(_) | Self::ConfigureFeed(..) | Self::Resubscribe { .. })
            }
        }
    }

    pub fn configured_feeds(&self) -> Vec<FeedId> {
        match self {
            Self::All(edits) => edits.iter().flat_map(Self::configured_feeds).collect(),
            Self::ConfigureFeed(id, _) => vec![*id],
            _ => Vec::new(),
        }
    }

    pub fn removes_entries(&self) -> bool {
        match self {
            Self::All(edits) => edits.iter().any(Self::removes_entries),
            _ => matches!(
                self,
                Self::Unsubscribe(_) | Self::RemoveFolder(_) | Self::SetAddress(..) | Self::ApplyRetention
            ),
        }
    }
}

impl Store {
    /// The caller provides the transaction.
    pub fn apply(&self, edit: &Edit, now: Time) -> Result<Report> {
        let articles = |ids: &[EntryId]| human::plural(ids.len(), "article");
        let quietly = |result: Result<()>| result.map(|()| Report::default());
        match edit {
            Edit::All(edits) => {
                let reports = edits.iter().map(|edit| self.apply(edit, now)).collect::<Result<Vec<_>>>()?;
                Ok(reports.into_iter().rfind(|report| !report.message.is_empty()).unwrap_or_default())
            }
            Edit::Mark { ids, mark } => {
                let ids = self.mark(ids, *mark)?;
                let message = format!("Marked {} {}.", articles(&ids), format!("{mark:?}").to_lowercase());
                Ok(Report::saying(message).undone_by(Edit::Mark { ids, mark: mark.opposite() }))
            }
            Edit::ClearUpdated(id) => quietly(self.clear_updated(*id)),
            Edit::Tag { ids, name, on } => {
                let ids = self.tag(ids, name, *on)?;
                let message = format!("{} {}.", if *on { "Tagged" } else { "Untagged" }, articles(&ids));
                Ok(Report::saying(message).undone_by(Edit::Tag { ids, name: name.clone(), on: !on }))
            }
            Edit::RemoveTag(name) => {
                self.apply(&Edit::Tag { ids: self.tagged(name)?, name: name.clone(), on: false }, now)
            }
            Edit::RenameTag { old, new } => {
                let ids = self.tag(&self.tagged(old)?, old, false)?;
                let gained = self.tag(&ids, new, true)?;
                let back = [(gained, new, false), (ids, old, true)].map(|(ids, name, on)| Edit::Tag {
                    ids,
                    name: name.clone(),
                    on,
                });
                Ok(Report::saying(format!("Renamed “{old}”.")).undone_by(Edit::All(back.into())))
            }
            Edit::Import(outlines) => self.import(outlines),
            Edit::RenameFeed(id, name) => {
                let message = format!("Renamed “{}”.", self.existing_feed(*id)?.title);
                Ok(Report::saying(message).undone_by(Edit::RenameFeed(*id, self.rename_feed(*id, name)?)))
            }
            Edit::ConfigureFeed(id, options) => quietly(self.configure_feed(*id, options)),
            Edit::SetCredentials(id, credentials) => quietly(self.set_credentials(*id, credentials.as_ref())),
            Edit::SetAddress(id, typed) => quietly(self.set_address(*id, typed)),
            Edit::MoveFeed { id, into, before } => {
                let feed = self.existing_feed(*id)?;
                self.move_feed(*id, *into, *before)?;
                let back = Edit::MoveFeed {
                    id: *id,
                    into: feed.folder,
                    before: place_left(feed.folder, feed.position, *into, *before),
                };
                Ok(Report::saying(format!("Moved “{}”.", feed.title)).undone_by(back))
            }
            Edit::MoveFolder { id, into, before } => {
                let folder = self.existing_folder(*id)?;
                self.move_folder(*id, *into, *before)?;
                let back = Edit::MoveFolder {
                    id: *id,
                    into: folder.parent,
                    before: place_left(folder.parent, folder.position, *into, *before),
                };
                Ok(Report::saying(format!("Moved “{}”.", folder.name)).undone_by(back))
            }
            Edit::NewFolder { parent, name } => {
                quietly(self.folder_in(*parent, name, || self.next_position()).map(drop))
            }
            Edit::RenameFolder(id, name) => {
                let old = self.existing_folder(*id)?.name;
                self.rename_folder(*id, name)?;
                Ok(Report::saying(format!("Renamed “{old}”.")).undone_by(Edit::RenameFolder(*id, old)))
            }
            Edit::RemoveFolder(id) => {
                let feeds = self.feeds_in(*id)?;
                self.unsubscribe(&feeds)?;
                let message = format!("Removed the folder and its {}.", human::plural(feeds.len(), "feed"));
                Ok(Report::saying(message).undone_by(Edit::Resubscribe { feeds, folders: self.delete_folder(*id)? }))
            }
            Edit::Unsubscribe(id) => {
                let message = format!("Unsubscribed from “{}”.", self.existing_feed(*id)?.title);
                self.unsubscribe(&[*id])?;
                Ok(Report::saying(message).undone_by(Edit::Resubscribe { feeds: vec![*id], folders: Vec::new() }))
            }
            Edit::Resubscribe { feeds, folders } => {
                quietly(self.restore_folders(folders).and_then(|()| self.resubscribe(feeds)))
            }
            Edit::EmptyTrash => quietly(self.empty_trash().and_then(|()| self.give_space_back())),
            Edit::ApplyRetention => {
                let removed = self.apply_retention(now)?;
                self.give_space_back()
                    .map(|()| Report::saying(format!("Removed {}.", human::plural(removed, "old article"))))
            }
            Edit::SaveSearch { id, name, query } => self
                .save_search(*id, name, query)
                .map(|()| Report::saying("Saved the search, which is in the sidebar.")),
            Edit::RemoveSearch(id) => {
                Ok(Report { undo: self.remove_search(*id)?, ..Report::saying("Removed the saved search.") })
            }
            Edit::SaveRule(rule) => {
                let id = self.save_rule(rule)?;
                let undo = (rule.id == RuleId::default()).then_some(Edit::RemoveRule(id));
                Ok(Report { undo, ..Report::saying(format!("Saved rule {id}: {}", rule.in_words())) })
            }
            Edit::RemoveRule(id) => {
                let rule = self.remove_rule(*id, now)?;
                Ok(Report::saying(format!("Removed the rule {}", rule.in_words())).undone_by(Edit::SaveRule(rule)))
            }
            Edit::ApplyRule(rule) => {
                let (matched, undo) = self.apply_rule(rule, now)?;
                Ok(Report::saying(format!("Applied the rule, which matches {}.", human::plural(matched, "article")))
                    .undone_by(undo))
            }
            Edit::ForgetRuleHits { ids, rule } => quietly(self.forget_rule_hits(ids, rule)),
            Edit::Unqueue(ids) => quietly(self.unqueue(ids)),
            Edit::SavePreferences(preferences) => quietly(self.save_preferences(preferences)),
        }
    }
}

/// Where the gap is that something left by moving. Moving it up within its folder pushed the gap down.
fn place_left(from: Option<FolderId>, position: i64, into: Option<FolderId>, before: Option<i64>) -> Option<i64> {
    Some(position + i64::from(from == into && before.is_some_and(|before| before <= position)))
}
