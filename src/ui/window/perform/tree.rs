//! Actions on the order of feeds and folders, and on several of them at once.

use crate::model::tree::{self, Node};
use crate::model::{Edit, FeedId, Scope};
use crate::query::words::normalize;
use crate::ui::action::Action;
use crate::ui::sheets::general::Confirm;
use crate::ui::window::Window;

impl Window {
    pub(super) fn act_on_tree(&mut self, action: Action) {
        let shell = &mut self.shell;
        let overview = &shell.overview;
        match action {
            Action::CollapseAll => {
                shell.preferences.collapsed =
                    overview.folders.iter().filter(|folder| folder.account.is_none()).map(|folder| folder.id).collect();
            }
            Action::ExpandAll => shell.preferences.collapsed.clear(),
            Action::SortByName => shell.edit(tree::sorted_by_name(&overview.folders, &overview.feeds, normalize)),
            _ => self.move_among_siblings(action == Action::MoveDown),
        }
    }

    fn move_among_siblings(&mut self, is_down: bool) {
        let overview = &self.shell.overview;
        let current = self.shell.preferences.scope.clone();
        let spot = |&(_, node): &(usize, Node)| match node {
            Node::Folder(index) => {
                overview.folders.get(index).map(|each| (Scope::Folder(each.id), each.parent, each.position))
            }
            Node::Feed(index) => {
                overview.feeds.get(index).map(|each| (Scope::Feed(each.id), each.folder, each.position))
            }
        };
        let mut spots: Vec<_> = overview.tree.iter().filter_map(spot).collect();
        if !is_down {
            spots.reverse();
        }
        let mut onwards = spots.into_iter().skip_while(|(scope, ..)| *scope != current);
        let Some((_, folder, _)) = onwards.next() else { return };
        if let Some((.., position)) = onwards.find(|(_, parent, _)| *parent == folder) {
            self.shell.move_places(&current, folder, Some(position + i64::from(is_down)));
        }
    }

    /// Asks first where a folder takes feeds with it.
    pub(super) fn remove_places(&mut self, target: &Scope) {
        let shell = &mut self.shell;
        let places = shell.selection_with(target);
        let feeds: Vec<FeedId> = shell.feeds_at(target).map(|feed| feed.id).collect();
        let is_inside_another =
            |id| shell.overview.folders_from(Some(id)).skip(1).any(|above| places.contains(&Scope::Folder(above)));
        let folder = |place: &Scope| {
            if let Scope::Folder(id) = *place
                && !is_inside_another(id)
            {
                Some(Edit::RemoveFolder(id))
            } else {
                None
            }
        };
        let folders: Vec<Edit> = places.iter().filter_map(folder).collect();
        let must_ask = !folders.is_empty() && !feeds.is_empty();
        let (title, text) = match shell.name_of(target).filter(|_| places.len() == 1) {
            Some(name) => {
                (t!("window-remove-folder-title", name), t!("window-remove-folder-text", feeds = feeds.len()))
            }
            None => {
                (t!("window-remove-selected-title").to_owned(), t!("window-remove-selected-text", feeds = feeds.len()))
            }
        };
        let is_one_folder = places.len() == 1 && !folders.is_empty();
        let edit = Edit::All((!is_one_folder).then_some(Edit::Unsubscribe(feeds)).into_iter().chain(folders).collect());
        if must_ask {
            self.open(Confirm::new(title, text, t!("window-remove-and-unsubscribe"), move |shell| {
                shell.edit(edit.clone())
            }));
        } else {
            shell.edit(edit);
        }
    }
}
