//! The commands that add, set up and refresh feeds.

use super::args::{Addition, Refreshing};
use super::feed_keys::Setting;
use super::lists;
use super::output::{self, warn};
use super::session::{Failure, Session, needs_network};
use crate::engine::{Chore, Command, Lookup, Refresh};
use crate::model::{AccountId, Edit, Error, Feed, FeedId, Note, Result, Selectors, Summary};
use crate::wording::Describe;
use std::collections::HashSet;

impl Session<'_> {
    pub fn add(&self, Addition { url, folder, anyway, trust, account, page, select }: Addition) -> Result<(), Failure> {
        if let Some(account) = account.map(AccountId) {
            return self.send_online(Command::AddToAccount { account, address: url, folder });
        }
        let lookup = Lookup { address: url, credentials: None, certificate: trust };
        let folder = Vec::from_iter(folder);
        if page {
            let selectors = select.map(|items| Selectors { items, ..Selectors::default() });
            return self.send_online(Command::FollowPage { lookup, selectors, folder });
        }
        let added = self.send_online(Command::Add { lookup: lookup.clone(), folder: folder.clone() });
        match added {
            Err(Failure::Error(Error::Fetch(error))) if anyway => warn(&error.describe()),
            Err(Failure::Message(_)) if anyway => {}
            Err(Failure::Error(error @ Error::NoFeedOnPage)) => {
                return Err(Failure::Message(t!("cli-try-page", error = error.describe())));
            }
            other => return other,
        }
        self.send(Command::AddUnchecked { lookup, folder })
    }

    pub fn set_feed(&self, name: &str, settings: Vec<Setting>) -> Result<(), Failure> {
        let reader = self.open()?;
        let feed = reader.existing_feed(lists::followed_feed(&reader, name)?)?;
        let mut options = feed.options.clone();
        let mut edits: Vec<Edit> = settings.into_iter().filter_map(|each| each.apply(feed.id, &mut options)).collect();
        edits.extend((options != feed.options).then_some(Edit::ConfigureFeed(feed.id, options)));
        self.outcome_of(Command::Edit(Edit::All(edits)))?;
        output::print(&Summary::Configured(reader.existing_feed(feed.id)?.title).describe())?;
        self.send_changes()
    }

    pub fn refresh(&self, Refreshing { feeds, due, quiet, format }: Refreshing) -> Result<(), Failure> {
        if self.options.offline {
            return Err(needs_network());
        }
        let reader = self.open()?;
        let now = self.options.clock.now();
        let named = feeds.iter().map(|name| lists::followed_feed(&reader, name)).collect::<Result<Vec<_>>>()?;
        let mut listed: HashSet<FeedId> = named.iter().copied().collect();
        if due && format.json {
            listed.extend(reader.due_feeds(now)?.iter().map(|feed| feed.id));
        }
        if reader.due_backup(&self.library()?, now)?.is_some() {
            self.warn_of(Command::Chore(Chore::BackUp));
        }
        let command = match (feeds.is_empty(), due) {
            (false, _) => Command::RefreshFeeds(named),
            (true, true) => Command::Refresh(Refresh::Due),
            (true, false) => Command::Refresh(Refresh::All),
        };
        let report = self.outcome_of(command)?.into_report().ok_or(Error::Bug)?;
        if !quiet && !format.json {
            return Ok(output::print(&report.describe())?);
        }
        let failures = report.notes.iter().filter(|note| !matches!(note, Note::FeedWarning { .. }));
        failures.for_each(|note| warn(&note.describe()));
        let is_listed =
            |feed: &Feed| listed.contains(&feed.id) || (feeds.is_empty() && (!due || feed.account.is_some()));
        if format.json { Ok(lists::feeds(&reader, format, now, is_listed)?) } else { Ok(()) }
    }
}
