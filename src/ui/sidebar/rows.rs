//! The sidebar's rows, in order.

use crate::model::tree::Node;
use crate::model::{Concern, Feed, Scope};
use crate::ui::shell::Shell;
use std::collections::HashSet;

#[derive(Clone, PartialEq)]
pub enum Row {
    Heading(&'static str),
    /// The heading above the local feeds, where something can be dropped to go first.
    LocalFeeds(&'static str),
    /// An account's own folder, which heads its feeds.
    Account(Scope),
    /// With its depth.
    Place(Scope, usize),
    Trash,
}

impl Row {
    pub fn scope(&self) -> Option<&Scope> {
        if let Self::Place(scope, _) | Self::Account(scope) = self { Some(scope) } else { None }
    }
}

/// They stay in place while the rest scrolls.
pub fn views(shell: &Shell) -> Vec<Row> {
    let has_updates = shell.overview.has_updates || shell.preferences.scope == Scope::Updated;
    let views =
        [Scope::Today, Scope::Unread, Scope::Starred].into_iter().chain(shell.overview.saved_pages.map(Scope::Feed));
    let views = views.chain(has_updates.then_some(Scope::Updated));
    let has_highlights = shell.overview.count(&Scope::Highlights) > 0 || shell.preferences.scope == Scope::Highlights;
    views
        .chain(has_highlights.then_some(Scope::Highlights))
        .chain([Scope::All])
        .map(|scope| Row::Place(scope, 0))
        .collect()
}

pub fn below_views(shell: &Shell) -> Vec<Row> {
    let overview = &shell.overview;
    let (mut rows, local) = tree(shell);
    let has_local = overview
        .tree
        .iter()
        .any(|&(depth, node)| depth == 0 && !is_account(shell, node) && !is_among_views(shell, node));
    let heading = if overview.accounts.is_empty() { t!("sidebar-feeds") } else { t!("sidebar-local") };
    rows.extend(has_local.then_some(Row::LocalFeeds(heading)));
    rows.extend(local);
    rows.extend(overview.trash().next().map(|_| Row::Trash));
    let tags = overview.tags.iter().cloned().map(Scope::Tag);
    let named: Vec<Row> = tags
        .chain(overview.searches.iter().map(|search| Scope::Search(search.id)))
        .map(|scope| Row::Place(scope, 0))
        .collect();
    rows.extend((!named.is_empty()).then_some(Row::Heading(t!("sidebar-tags-and-searches"))));
    rows.extend(named);

    rows
}

fn is_among_views(shell: &Shell, node: Node) -> bool {
    matches!(node, Node::Feed(index) if shell.overview.saved_pages == Some(shell.overview.feeds[index].id))
}

fn is_account(shell: &Shell, node: Node) -> bool {
    matches!(node, Node::Folder(index) if shell.overview.folders[index].account.is_some())
}

/// The accounts' rows, and the local ones.
fn tree(shell: &Shell) -> (Vec<Row>, Vec<Row>) {
    let overview = &shell.overview;
    let hidden = hidden_places(shell);
    let (mut synced, mut local) = (Vec::new(), Vec::new());
    let mut is_in_account = false;
    let mut closed_at = usize::MAX;
    for &(depth, node) in &overview.tree {
        let scope = match node {
            Node::Folder(index) => Scope::Folder(overview.folders[index].id),
            Node::Feed(index) => Scope::Feed(overview.feeds[index].id),
        };
        if depth > closed_at {
            continue;
        }
        let is_closed = matches!(scope, Scope::Folder(id) if shell.preferences.collapsed.contains(&id));
        closed_at = if is_closed { depth } else { usize::MAX };
        is_in_account = if depth == 0 { is_account(shell, node) } else { is_in_account };
        match (is_in_account, depth) {
            (true, 0) => synced.push(Row::Account(scope)),
            _ if hidden.contains(&scope) || is_among_views(shell, node) => {}
            (true, _) => synced.push(Row::Place(scope, depth - 1)),
            (false, _) => local.push(Row::Place(scope, depth)),
        }
    }
    (synced, local)
}

/// Feeds with nothing unread, and the folders that hold only such. What is selected or in trouble stays.
fn hidden_places(shell: &Shell) -> HashSet<Scope> {
    if !shell.preferences.hides_read_feeds {
        return HashSet::new();
    }
    let overview = &shell.overview;
    let with_folders = |feed: &Feed| overview.folders_of(feed.id).map(Scope::Folder).chain([Scope::Feed(feed.id)]);
    let selected = shell.selection_with(&shell.preferences.scope);
    let stays = |feed: &&Feed| {
        let is_failing = feed.concern(shell.now).is_some_and(|concern| concern < Concern::Silent);
        feed.unread > 0 || is_failing || selected.contains(&Scope::Feed(feed.id))
    };
    let mut hidden: HashSet<Scope> = overview.feeds.iter().flat_map(with_folders).collect();
    let selected_folders =
        selected.iter().filter_map(|scope| if let Scope::Folder(id) = scope { Some(*id) } else { None });
    let around_selected = selected_folders.flat_map(|id| overview.folders_from(Some(id))).map(Scope::Folder);
    for scope in overview.feeds.iter().filter(stays).flat_map(with_folders).chain(around_selected) {
        hidden.remove(&scope);
    }
    hidden
}
