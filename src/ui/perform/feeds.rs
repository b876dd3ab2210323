//! Actions on a feed, a folder, a tag or a saved search.

use crate::engine::{Command, Refresh};
use crate::model::{Feed, FeedOptions, Scope, SearchId, human};
use crate::query::Query;
use crate::store::Edit;
use crate::ui::action::Action;
use crate::ui::sheets::add_feed::AddFeed;
use crate::ui::sheets::feed_settings::FeedSettings;
use crate::ui::sheets::general::{Confirm, Prompt};
use crate::ui::sheets::move_to::Move;
use crate::ui::shell::After;
use crate::ui::window::Window;

fn search_prompt(id: Option<SearchId>, name: &str, query: &str) -> Prompt {
    Prompt::new("Saved search", "Save", &[("Name", name), ("Query", query)], move |shell, typed| {
        shell.edit(Edit::SaveSearch { id, name: typed[0].clone(), query: typed[1].clone() });
    })
}

impl Window {
    pub(super) fn act_on_place(&mut self, context: &egui::Context, action: Action, target: Scope) {
        let shell = &mut self.shell;
        let name = shell.name_of(&target).unwrap_or_default();
        // In a combined view, "this feed" is the open article's.
        let feed = match target {
            Scope::Feed(id) => Some(id),
            _ => self.list.model.cursor.and_then(|id| shell.entry(id)).map(|entry| entry.feed),
        };
        let feed = feed.and_then(|id| shell.overview.feed(id)).cloned();
        let (folder, parent) = match target {
            Scope::Folder(id) => (Some(id), shell.overview.folder(id).and_then(|folder| folder.parent)),
            Scope::Feed(_) => [feed.as_ref().and_then(|feed| feed.folder); 2].into(),
            _ => (None, None),
        };
        match (action, target.clone(), feed) {
            (Action::AddFeed, ..) => self.open(AddFeed::new(String::new(), folder)),
            (Action::NewFolder, ..) => {
                let parent = folder.filter(|_| matches!(target, Scope::Folder(_)));
                self.open(Prompt::new("New folder", "Create", &[("Name", "")], move |shell, typed| {
                    shell.edit(Edit::NewFolder { parent, name: typed[0].clone() })
                }));
            }
            (Action::SaveSearch, ..) => {
                let (typed, was_completed) =
                    (self.list.search.trim(), self.list.model.query != Query::parse(&self.list.search));
                let prompt = search_prompt(None, typed, &format!("{typed}{}", if was_completed { "*" } else { "" }));
                self.open(prompt.noting("A saved search looks everywhere. Narrow it with feed:, tag: or is:unread."));
            }
            (Action::Refresh, Scope::Folder(id), _) => {
                shell.send(Command::Refresh(Refresh::Folder(id)), After::Nothing)
            }
            (Action::Refresh, _, feed) => {
                shell.send(Command::Refresh(feed.map_or(Refresh::All, |feed| Refresh::Feed(feed.id))), After::Nothing)
            }
            (Action::ToggleFolder, ..) => {
                if let Some(id) = folder.filter(|id| !shell.preferences.collapsed.remove(id)) {
                    shell.preferences.collapsed.insert(id);
                }
            }
            (Action::FeedSettings, _, Some(feed)) => self.open(FeedSettings::new(&feed, false)),
            (Action::TogglePause, _, Some(feed)) => {
                shell.edit(Edit::ConfigureFeed(feed.id, FeedOptions { paused: !feed.options.paused, ..feed.options }))
            }
            (Action::Rename, Scope::Feed(id), _) => {
                let prompt = Prompt::new("Rename feed", "Rename", &[("Name", &name)], move |shell, typed| {
                    shell.edit(Edit::RenameFeed(id, typed[0].clone()))
                });
                self.open(prompt.noting("Leave it empty to use the feed's own name."));
            }
            (Action::Rename, Scope::Folder(id), _) => {
                self.open(Prompt::new("Rename folder", "Rename", &[("Name", &name)], move |shell, typed| {
                    shell.edit(Edit::RenameFolder(id, typed[0].clone()))
                }));
            }
            (Action::Rename, Scope::Tag(old), _) => {
                self.open(Prompt::new("Rename tag", "Rename", &[("Name", &name)], move |shell, typed| {
                    shell.edit(Edit::RenameTag { old: old.clone(), new: typed[0].clone() })
                }));
            }
            (Action::Rename, Scope::Search(id), _) => {
                let query =
                    shell.overview.searches.iter().find(|search| search.id == id).map(|search| search.query.clone());
                self.open(search_prompt(Some(id), &name, &query.unwrap_or_default()));
            }
            (Action::Move, Scope::Feed(_) | Scope::Folder(_), _) => {
                self.open(Move { what: target, from: parent, into: parent })
            }
            (Action::Remove, Scope::Feed(id), _) => shell.edit(Edit::Unsubscribe(id)),
            (Action::Remove, Scope::Folder(id), _) => {
                let is_inside = |feed: &&Feed| shell.overview.folders_of(feed.id).any(|folder| folder == id);
                match shell.overview.feeds.iter().filter(is_inside).count() {
                    0 => shell.edit(Edit::RemoveFolder(id)),
                    feeds => {
                        let text = format!(
                            "This unsubscribes from the {} in it. Starred and tagged articles are kept.",
                            human::plural(feeds, "feed")
                        );
                        self.open(Confirm::new(
                            format!("Remove “{name}”?"),
                            text,
                            "Remove and unsubscribe",
                            move |shell| shell.edit(Edit::RemoveFolder(id)),
                        ));
                    }
                }
            }
            (Action::OpenSite, _, Some(feed)) => shell.open_link(feed.site_url.as_ref().unwrap_or(&feed.url)),
            (Action::CopyFeedAddress, _, Some(feed)) => context.copy_text(feed.url),
            (Action::Remove, Scope::Search(id), _) => shell.edit(Edit::RemoveSearch(id)),
            (Action::Remove, Scope::Tag(name), _) => shell.edit(Edit::RemoveTag(name)),
            _ => shell.tell("Choose a feed in the sidebar first.", None),
        }
    }
}
