//! What a refresh asks for: feeds from their publishers, and accounts from their servers.

use crate::engine::command::Refresh;
use crate::engine::sync;
use crate::http::Priority;
use crate::model::{Account, Feed, Result, Time};
use crate::store::Reader;

pub fn by(reader: &Reader, what: Refresh, now: Time) -> Result<(Vec<Feed>, Vec<Account>)> {
    let mut feeds = match what {
        Refresh::All => reader.feeds(),
        Refresh::Due => reader.due_feeds(now),
        Refresh::Folder(folder) => reader.feeds_in(folder)?.into_iter().map(|id| reader.existing_feed(id)).collect(),
        Refresh::Feed(id) | Refresh::InFull(id) | Refresh::DespiteHold(id) => reader.feed(id).map(Vec::from_iter),
    }?;
    let in_folder = if let Refresh::Folder(folder) = what { reader.account_at(Some(folder))? } else { None };
    let mut accounts = reader.accounts()?;
    accounts.retain(|account| match what {
        Refresh::All => true,
        Refresh::Due => sync::is_due(account, now),
        _ => in_folder == Some(account.id) || feeds.iter().any(|feed| feed.account == Some(account.id)),
    });
    feeds.retain(if priority_of(what) == Priority::Urgent { Feed::is_fetched } else { Feed::is_polled });
    Ok((feeds, accounts))
}

pub fn priority_of(what: Refresh) -> Priority {
    match what {
        Refresh::Due => Priority::Background,
        Refresh::All | Refresh::Folder(_) => Priority::Asked,
        Refresh::Feed(_) | Refresh::InFull(_) | Refresh::DespiteHold(_) => Priority::Urgent,
    }
}
