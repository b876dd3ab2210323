//! Subscription lists into and out of the library.

use super::{NewFeed, Report, Result, Store};
use crate::feed::address;
use crate::model::tree::{self, Node};
use crate::model::{Outline, human};
use std::collections::HashMap;

impl Store {
    pub(super) fn import(&self, outlines: &[Outline]) -> Result<Report> {
        let (mut added, mut skipped) = (0_usize, Vec::new());
        let mut position = self.next_position()?;
        let mut next_position = || {
            position += 1;
            position
        };
        let mut folders = HashMap::new();
        for outline in outlines {
            let address = outline.url.as_deref().map(address::parse);
            // What failed to parse may hold a password, so it is named only from its host on.
            let name = || {
                outline
                    .title
                    .clone()
                    .or_else(|| Some(human::shorten(outline.url.as_ref()?.rsplit('@').next()?, 80)))
                    .unwrap_or_default()
            };
            let address = match address.transpose() {
                Ok(Some(address)) if self.followed_at(address.url.as_str())?.is_some() => {
                    Err("it is already followed".to_owned())
                }
                Ok(Some(address)) if address.url.as_str().contains("%EF%BF%BD") => {
                    Err("its address holds bytes that could not be read".to_owned())
                }
                other => other,
            };
            let address = match address {
                Ok(address) => address,
                Err(why) => {
                    skipped.push(format!("Skipped “{}”: {why}.", name()));
                    continue;
                }
            };
            let folder = match folders.get(&outline.folder) {
                Some(&known) => known,
                None => outline
                    .folder
                    .iter()
                    .try_fold(None, |parent, name| self.folder_in(parent, name, || Ok(next_position())))?,
            };
            folders.insert(&outline.folder, folder);
            if let Some(address) = address {
                // Some exporters put the address, password and all, where the title belongs.
                let title =
                    outline.title.clone().filter(|title| Some(title) != outline.url.as_ref() && !title.is_empty());
                let site_url =
                    outline.site_url.as_deref().and_then(|site| address::parse(site).ok()).map(|site| site.url.into());
                let new = NewFeed {
                    url: address.url.into(),
                    title,
                    site_url,
                    credentials: address.credentials,
                    folder: Vec::new(),
                };
                self.add_feed_at(&new, folder, next_position())?;
                added += 1;
            }
        }
        let also = if skipped.is_empty() { String::new() } else { format!(" and skipped {}", skipped.len()) };
        Ok(Report {
            message: format!("Added {}{also}.", human::plural(added, "feed")),
            details: skipped,
            ..Report::default()
        })
    }

    /// The subscriptions in sidebar order. Addresses hold no credentials.
    pub fn outlines(&self) -> Result<Vec<Outline>> {
        let (folders, mut feeds) = self.snapshot(|| Ok((self.folders()?, self.feeds()?)))?;
        feeds.retain(|feed| !feed.is_sample());
        let paths = tree::paths(&folders);
        let path = |folder: Option<_>| folder.and_then(|id| paths.get(&id)).cloned().unwrap_or_default();
        let outline = |(_, node)| match node {
            Node::Folder(index) => Outline { folder: path(Some(folders[index].id)), ..Outline::default() },
            Node::Feed(index) => {
                let feed = &feeds[index];
                Outline {
                    url: Some(feed.url.clone()),
                    title: Some(feed.title.clone()),
                    site_url: feed.site_url.clone(),
                    folder: path(feed.folder),
                }
            }
        };
        Ok(tree::flatten(&folders, &feeds).into_iter().map(outline).collect())
    }
}
