//! Actions on a feed, a folder, a tag or a saved search.

use crate::article::collapse_spaces;
use crate::engine::{Command, Refresh};
use crate::model::{Edit, Error, Fault, FeedId, FeedOptions, FetchError, Scope, SearchId};
use crate::query::Query;
use crate::ui::action::Action;
use crate::ui::sheets::add_feed::AddFeed;
use crate::ui::sheets::feed_settings::FeedSettings;
use crate::ui::sheets::follow_page::FollowPage;
use crate::ui::sheets::general::{Confirm, Prompt};
use crate::ui::sheets::move_to::Move;
use crate::ui::sheets::shared_settings::SharedSettings;
use crate::ui::shell::intent::Intent;
use crate::ui::shell::{OnReply, Shell};
use crate::ui::window::Window;

fn search_prompt(id: Option<SearchId>, name: &str, query: &str) -> Prompt {
    Prompt::new(
        t!("window-saved-search"),
        t!("window-save"),
        &[(t!("window-name"), name), (t!("window-query"), query)],
        move |shell, typed| {
            shell.edit(Edit::SaveSearch { id, name: typed[0].clone(), query: typed[1].clone() });
        },
    )
}

fn rename_prompt(shell: &Shell, target: &Scope) -> Option<Prompt> {
    let name = shell.name_of(target).unwrap_or_default();
    let fields = [(t!("window-name"), name.as_str())];
    let button = t!("window-rename");
    Some(match target.clone() {
        Scope::Feed(id) => Prompt::new(t!("window-rename-feed"), button, &fields, move |shell, typed| {
            shell.edit(Edit::RenameFeed(id, typed[0].clone()))
        })
        .noting(t!("window-leave-empty-use-feeds")),
        Scope::Folder(id) => Prompt::new(t!("window-rename-folder"), button, &fields, move |shell, typed| {
            shell.edit(Edit::RenameFolder(id, typed[0].clone()))
        }),
        Scope::Tag(old) => Prompt::new(t!("window-rename-tag"), button, &fields, move |shell, typed| {
            let new = collapse_spaces(&typed[0]);
            if shell.preferences.scope == Scope::Tag(old.clone()) {
                shell.intents.push(Intent::FollowRename(Scope::Tag(new.clone())));
            }
            shell.edit(Edit::RenameTag { old: old.clone(), new })
        }),
        Scope::Search(id) => {
            search_prompt(Some(id), &name, &shell.overview.searches.iter().find(|search| search.id == id)?.query)
        }
        _ => return None,
    })
}

impl Window {
    pub(super) fn act_on_place(&mut self, context: &egui::Context, action: Action, target: Scope) {
        let shell = &mut self.shell;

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
                self.open(Prompt::new(
                    t!("window-new-folder"),
                    t!("window-create"),
                    &[(t!("window-name"), "")],
                    move |shell, typed| shell.edit(Edit::NewFolder { parent, name: typed[0].clone() }),
                ));
            }
            (Action::SaveSearch, ..) => {
                let typed = self.list.search.trim();
                let was_completed = self.list.model.query != Query::parse(&self.list.search);
                let prompt = search_prompt(None, typed, &format!("{typed}{}", if was_completed { "*" } else { "" }));
                self.open(prompt.noting(t!("window-saved-search-looks-everywhere")));
            }
            (Action::Backfill, _, Some(feed)) => shell.send(Command::Backfill(feed.id), OnReply::ShowReport),
            (Action::ChooseList, _, Some(feed)) if feed.options.page.is_some() => self.open(FollowPage::of_feed(&feed)),
            (Action::Refresh, Scope::Folder(id), _) => shell.refresh(Refresh::Folder(id)),
            (Action::Refresh, _, feed) => shell.refresh(feed.map_or(Refresh::All, |feed| Refresh::Feed(feed.id))),
            (Action::ToggleFolder, ..) => {
                let collapsed = &mut shell.preferences.collapsed;
                match folder {
                    Some(id) if collapsed.contains(&id) => drop(collapsed.remove(&id)),
                    _ => collapsed.extend(folder),
                }
            }
            (Action::FeedSettings, ..)
                if matches!(target, Scope::Folder(_)) || shell.selection_with(&target).len() > 1 =>
            {
                let sheet = SharedSettings::new(shell, &target);
                self.open(sheet)
            }
            (Action::FeedSettings, _, Some(feed)) => self.open(FeedSettings::new(&feed)),
            (Action::TogglePause, _, Some(feed)) => {
                shell.edit(Edit::ConfigureFeed(feed.id, FeedOptions { paused: !feed.options.paused, ..feed.options }))
            }
            (Action::Rename, ..) if let Some(prompt) = rename_prompt(shell, &target) => self.open(prompt),
            (Action::Move, Scope::Feed(_) | Scope::Folder(_), _) => {
                self.open(Move { what: target, from: parent, into: parent })
            }
            (Action::Remove, ..) if let Some(account) = shell.account_of(&target).cloned() => {
                self.ask_to_remove_account(&account)
            }
            (Action::Remove, Scope::Feed(_) | Scope::Folder(_), _) => self.remove_places(&target),
            (Action::OpenSite, _, Some(feed)) => shell.open_link(feed.site_url.as_ref().unwrap_or(&feed.url)),
            (Action::CopyFeedAddress, _, Some(feed)) => context.copy_text(feed.url),
            (Action::Remove, Scope::Search(id), _) => shell.edit(Edit::RemoveSearch(id)),
            (Action::Remove, Scope::Tag(name), _) => shell.edit(Edit::RemoveTag(name)),
            _ => shell.show_message(t!("window-choose-feed-sidebar-first")),
        }
    }

    pub(super) fn ask_to_trust(&mut self, id: FeedId) {
        let Some(feed) = self.shell.overview.feed(id) else { return };
        let Some(Error::Fetch(FetchError { host, fault: Fault::Certificate { sha256, .. } })) = &feed.state.error
        else {
            return;
        };
        let text = t!("window-trust-text", sha256);
        let title = t!("window-trust-title", host);
        let edit = Edit::ConfigureFeed(id, FeedOptions { certificate: Some(sha256.clone()), ..feed.options.clone() });
        self.open(Confirm::new(title, text, t!("window-trust"), move |shell| {
            shell.send(Command::Edit(edit.clone()), OnReply::Refresh(id))
        }));
    }
}
