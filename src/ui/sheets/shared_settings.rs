//! The settings of a folder's feeds, or of several feeds that are selected.

use super::form::{Answer, confirm, explain};
use super::retention::RetentionPreview;
use super::{Flow, Sheet, feed_options};
use crate::model::{Edit, Feed, FeedId, FeedOptions, Folder, FolderId, Scope};
use crate::ui::shell::Shell;
use egui::Ui;

pub struct SharedSettings {
    title: String,
    feeds: Vec<FeedId>,
    folders: Vec<FolderId>,
    are_fetched: bool,
    /// For each feed, and then for each folder.
    before: Vec<FeedOptions>,
    options: Vec<FeedOptions>,
    retention: RetentionPreview,
}

impl SharedSettings {
    pub fn new(shell: &Shell, target: &Scope) -> Self {
        let places = shell.selection_with(target);
        let feeds: Vec<&Feed> = shell.feeds_at(target).collect();
        let is_meant = |folder: &&Folder| {
            shell.overview.folders_from(Some(folder.id)).any(|id| places.contains(&Scope::Folder(id)))
        };
        let folders: Vec<&Folder> = shell.overview.folders.iter().filter(is_meant).collect();
        // A folder without settings yet starts with what its feeds agree on.
        let agreed =
            feeds.first().map(|feed| &feed.options).filter(|first| feeds.iter().all(|feed| feed.options == **first));
        let agreed = FeedOptions {
            user_agent: None,
            certificate: None,
            page: None,
            charset_from: Default::default(),
            ..agreed.cloned().unwrap_or_default()
        };
        let of_folders = folders.iter().map(|folder| folder.options.clone().unwrap_or_else(|| agreed.clone()));
        let before: Vec<FeedOptions> = feeds.iter().map(|feed| feed.options.clone()).chain(of_folders).collect();
        let title = match shell.name_of(target).filter(|_| places.len() == 1) {
            Some(name) => t!("feed-settings-of-folder", name),
            None => t!("feed-settings-of-several", count = feeds.len()),
        };
        Self {
            title,
            are_fetched: feeds.is_empty() || feeds.iter().any(|feed| feed.is_fetched()),
            feeds: feeds.iter().map(|feed| feed.id).collect(),
            folders: folders.iter().map(|folder| folder.id).collect(),
            options: before.clone(),
            before,
            retention: RetentionPreview::default(),
        }
    }

    /// The number of days, if the user has changed it.
    fn new_retention(&self) -> Option<Option<u32>> {
        let mut days = self.options.iter().zip(&self.before).map(|(new, old)| (new.retention_days, old.retention_days));
        days.find(|(new, old)| new != old).map(|(new, _)| new)
    }

    fn edit(&self) -> Edit {
        let (of_feeds, of_folders) = self.options.split_at(self.feeds.len());
        let feeds = self.feeds.iter().zip(of_feeds).map(|(&id, options)| Edit::ConfigureFeed(id, options.clone()));
        let own = |options: &FeedOptions| {
            Some(FeedOptions { paused: false, ..options.clone() }).filter(|own| *own != FeedOptions::default())
        };
        let folders = self.folders.iter().zip(of_folders).map(|(&id, options)| Edit::ConfigureFolder(id, own(options)));
        Edit::All(
            feeds.chain(folders).chain(self.new_retention().and_then(|days| self.retention.removal(days))).collect(),
        )
    }
}

impl Sheet for SharedSettings {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let count = self.feeds.len();
        let reach = match self.folders.len() {
            0 => t!("feed-settings-reach", count),
            _ => t!("feed-settings-folder-reach", count),
        };
        explain(ui, &reach);
        feed_options::checking(ui, &mut self.options, self.are_fetched);
        feed_options::articles(ui, &mut self.options);
        if let Some(days) = self.new_retention() {
            self.retention.show(ui, shell, Some(&self.feeds), days);
        }
        let answer = confirm(ui, t!("feed-settings-save"));
        if answer == Some(Answer::Yes) {
            shell.edit(self.edit());
        }
        Flow::after(answer)
    }
}
