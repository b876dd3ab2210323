//! Folders and feeds in the order that the sidebar and exports show them.

use super::{Edit, Feed, Folder, FolderId};
use std::collections::HashMap;

/// An index into the list of folders or of feeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    Folder(usize),
    Feed(usize),
}

/// Every folder and subscribed feed with its depth, each folder before what is in it.
pub fn flatten(folders: &[Folder], feeds: &[Feed]) -> Vec<(usize, Node)> {
    let mut children: HashMap<Option<FolderId>, Vec<(i64, Node)>> = HashMap::new();
    for (index, folder) in folders.iter().enumerate() {
        children.entry(folder.parent).or_default().push((folder.position, Node::Folder(index)));
    }
    for (index, feed) in feeds.iter().enumerate().filter(|(_, feed)| !feed.removed) {
        children.entry(feed.folder).or_default().push((feed.position, Node::Feed(index)));
    }
    let mut last_first = |parent, depth: usize| {
        let mut list = children.remove(&parent).unwrap_or_default();
        list.sort_by_key(|(position, _)| *position);
        list.into_iter().rev().map(move |(_, node)| (depth, node))
    };
    let mut flat = Vec::new();
    let mut pending = Vec::from_iter(last_first(None, 0));
    while let Some((depth, node)) = pending.pop() {
        flat.push((depth, node));
        if let Node::Folder(index) = node {
            pending.extend(last_first(Some(folders[index].id), depth + 1));
        }
    }
    flat
}

/// The names from the top down to each folder.
pub fn paths(folders: &[Folder]) -> HashMap<FolderId, Vec<String>> {
    let mut paths: HashMap<FolderId, Vec<String>> = HashMap::new();
    for (_, node) in flatten(folders, &[]) {
        if let Node::Folder(index) = node {
            let Folder { id, parent, name, .. } = &folders[index];
            let above = parent.and_then(|parent| paths.get(&parent)).cloned().unwrap_or_default();
            paths.insert(*id, [above, vec![name.clone()]].concat());
        }
    }
    paths
}

/// The edit that puts folders before feeds, and each in the order of `key` for its name.
pub fn sorted_by_name<K: Ord>(folders: &[Folder], feeds: &[Feed], key: impl Fn(&str) -> K) -> Edit {
    let mut folders = Vec::from_iter(folders);
    let mut feeds = Vec::from_iter(feeds.iter().filter(|feed| !feed.removed));
    folders.sort_by_cached_key(|folder| key(&folder.name));
    feeds.sort_by_cached_key(|feed| key(&feed.title));
    let mut positions = 1..;
    Edit::Arrange {
        folders: folders.iter().map(|folder| folder.id).zip(&mut positions).collect(),
        feeds: feeds.iter().map(|feed| feed.id).zip(positions).collect(),
    }
}
