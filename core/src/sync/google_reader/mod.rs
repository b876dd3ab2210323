//! The Google Reader API, as Miniflux and FreshRSS speak it.

mod answers;
mod item;
mod sign_in;

use super::server::{Call, IdList, Lists, Server, Transport};
use crate::model::{Credentials, Error, Fault, Flag, Flags, Item, ItemId, Mark, Result, Subscription, SyncError};
use answers::{Added, Dialect, IdPage, SubscriptionList};
use item::Items;
pub use item::ReaderItem;
use serde::de::DeserializeOwned;
pub use sign_in::{SignedIn, sign_in};
use std::collections::HashSet;
use url::Url;

const READ: &str = "user/-/state/com.google/read";
const STARRED: &str = "user/-/state/com.google/starred";
const READING_LIST: &str = "user/-/state/com.google/reading-list";

/// Miniflux gives no more at once.
const IDS_PER_PAGE: &str = "10000";
const MOST_IDS: usize = 5_000_000;
/// PHP silently drops a form's fields past the thousandth.
const IDS_PER_FORM: usize = 250;

pub struct GoogleReader<'a> {
    api: Url,
    credentials: Credentials,
    transport: &'a dyn Transport,
    dialect: Dialect,
}

type Fields<'a> = [(&'a str, &'a str)];

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Get,
    Post,
}

fn label(name: &str) -> String {
    format!("user/-/label/{name}")
}

/// Lists give decimal ids, and calls take this form.
fn long_ids(ids: &[ItemId]) -> Vec<String> {
    ids.iter().map(|id| format!("tag:google.com,2005:reader/item/{:016x}", id.0)).collect()
}

fn has_status(error: &Error, statuses: &[u16]) -> bool {
    matches!(error.fault(), Some(Fault::Status(status)) if statuses.contains(status))
}

impl<'a> GoogleReader<'a> {
    pub fn new(api: Url, credentials: Credentials, transport: &'a dyn Transport) -> Self {
        Self { dialect: Dialect::at(&api), api, credentials, transport }
    }

    fn error(&self, error: SyncError) -> Error {
        Error::Sync(error, self.api.host_str().unwrap_or_default().to_owned())
    }

    fn send(&self, method: Method, name: &str, fields: &Fields) -> Result<Vec<u8>> {
        let Credentials::GoogleLogin { token, .. } = &self.credentials else {
            return Err(self.error(SyncError::SignedOut));
        };
        let mut url = sign_in::below(&self.api, &format!("reader/api/0/{name}"));
        url.query_pairs_mut().append_pair("output", "json");
        let form = match method {
            Method::Post => Some(sign_in::form(&[&[("T", token.as_str()), ("output", "json")], fields].concat())),
            Method::Get => {
                url.query_pairs_mut().extend_pairs(fields);
                None
            }
        };
        Ok(self.transport.send(Call { name, url, credentials: Some(&self.credentials), form })?.body)
    }

    /// A call that drew a 401 was not carried out, so even a mark may be sent once more.
    fn call(&mut self, method: Method, name: &str, fields: &Fields) -> Result<Vec<u8>> {
        let answer = match self.send(method, name, fields) {
            Err(error) if has_status(&error, &[401]) => {
                self.renew_token().and_then(|()| self.send(method, name, fields))
            }
            answer => answer,
        };
        answer.map_err(|error| match error {
            _ if has_status(&error, &[401]) => self.error(SyncError::SignedOut),
            _ if has_status(&error, &[503]) && self.dialect == Dialect::FreshRss => self.error(SyncError::ApiDisabled),
            other => other,
        })
    }

    fn renew_token(&mut self) -> Result<()> {
        let answer = self.send(Method::Get, "token", &[])?;
        let new = sign_in::token_in(&String::from_utf8_lossy(&answer)).ok_or_else(|| self.bad_answer("token"))?;
        if let Credentials::GoogleLogin { token, .. } = &mut self.credentials {
            *token = new;
        }
        Ok(())
    }

    fn bad_answer(&self, call: &str) -> Error {
        self.error(SyncError::BadAnswer(call.to_owned()))
    }

    fn ask<T: DeserializeOwned>(&mut self, method: Method, name: &str, fields: &Fields) -> Result<T> {
        let answer = self.call(method, name, fields)?;
        serde_json::from_str(&String::from_utf8_lossy(&answer)).map_err(|_| self.bad_answer(name))
    }

    /// Miniflux answers a call that it does not know with 200, so only the word counts.
    fn change(&mut self, name: &str, fields: &Fields) -> Result<()> {
        let answer = self.call(Method::Post, name, fields)?;
        if answer.trim_ascii() == b"OK" { Ok(()) } else { Err(self.bad_answer(name)) }
    }

    fn list(&mut self, stream: &Fields) -> Result<IdList> {
        const NAME: &str = "stream/items/ids";
        let mut list = IdList::default();
        let mut continuation: Option<String> = None;
        loop {
            let mut fields = [stream, &[("n", IDS_PER_PAGE)]].concat();
            fields.extend(continuation.as_deref().map(|continuation| ("c", continuation)));
            let page: IdPage = self.ask(Method::Get, NAME, &fields)?;
            let before = list.ids.len();
            list.ids.extend(page.ids().ok_or_else(|| self.bad_answer(NAME))?);
            continuation = page.continuation();
            if continuation.is_none() {
                return Ok(list);
            }
            // A list that never ends.
            if list.ids.len() == before || list.ids.len() > MOST_IDS {
                return Err(self.bad_answer(NAME));
            }
            list.may_have_gaps = true;
        }
    }
}

impl Server for GoogleReader<'_> {
    fn batch_size(&self) -> usize {
        IDS_PER_FORM
    }

    fn subscriptions(&mut self) -> Result<Vec<Subscription>> {
        let list: SubscriptionList = self.ask(Method::Get, "subscription/list", &[])?;
        self.dialect = list.dialect().unwrap_or(self.dialect);
        Ok(list.into_subscriptions(self.dialect))
    }

    fn subscribe(&mut self, url: &str) -> Result<String> {
        match self.ask::<Added>(Method::Post, "subscription/quickadd", &[("quickadd", url)]) {
            Ok(added) => added.id().ok_or_else(|| self.error(SyncError::FeedRefused)),
            Err(error) if has_status(&error, &[400, 500]) => Err(self.error(SyncError::FeedRefused)),
            Err(error) => Err(error),
        }
    }

    fn unsubscribe(&mut self, feed: &str) -> Result<()> {
        self.change("subscription/edit", &[("ac", "unsubscribe"), ("s", feed)])
    }

    fn rename(&mut self, feed: &str, title: &str) -> Result<()> {
        self.change("subscription/edit", &[("ac", "edit"), ("s", feed), ("t", title)])
    }

    /// Taking a feed's label away does nothing, so no folder means the server's default one.
    fn move_feed(&mut self, feed: &str, folder: Option<&str>) -> Result<()> {
        let label = label(folder.unwrap_or(self.dialect.default_folder()));
        self.change("subscription/edit", &[("ac", "edit"), ("s", feed), ("a", &label)])
    }

    fn remove_folder(&mut self, name: &str) -> Result<()> {
        self.change("disable-tag", &[("s", &label(name))])
    }

    fn lists(&mut self) -> Result<Lists> {
        let unread = self.list(&[("s", READING_LIST), ("xt", READ)])?;
        let starred = self.list(&[("s", STARRED)])?;
        let all = self.list(&[("s", READING_LIST)])?;
        Ok(Lists { unread, starred, all })
    }

    fn items(&mut self, ids: &[ItemId]) -> Result<Vec<Item>> {
        const NAME: &str = "stream/items/contents";
        let long = long_ids(ids);
        let fields: Vec<_> = long.iter().map(|id| ("i", id.as_str())).collect();
        match self.ask::<Items>(Method::Post, NAME, &fields) {
            Err(error) if ids.len() > 1 && matches!(error.fault(), Some(Fault::TooLarge { .. })) => {
                let (first, second) = ids.split_at(ids.len() / 2);
                Ok([self.items(first)?, self.items(second)?].concat())
            }
            answer => {
                let items =
                    answer?.items.into_iter().flatten().map(|item| item.into_item(self.dialect == Dialect::FreshRss));
                let mut items: Vec<Item> = items.collect::<Option<_>>().ok_or_else(|| self.bad_answer(NAME))?;
                let mut asked: HashSet<&ItemId> = ids.iter().collect();
                items.retain(|item| asked.remove(&item.id));
                Ok(items)
            }
        }
    }

    fn flags(&mut self, ids: &[ItemId]) -> Result<Vec<(ItemId, Flags)>> {
        match self.items(ids) {
            // An older Miniflux, where it has none of them.
            Err(error) if has_status(&error, &[400]) => Ok(Vec::new()),
            items => Ok(items?.iter().map(|item| (item.id, item.article.flags())).collect()),
        }
    }

    fn mark(&mut self, ids: &[ItemId], mark: Mark) -> Result<()> {
        let long = long_ids(ids);
        let change = (if mark.sets_flag() { "a" } else { "r" }, if mark.flag() == Flag::Read { READ } else { STARRED });
        let fields: Vec<_> = [change].into_iter().chain(long.iter().map(|id| ("i", id.as_str()))).collect();
        self.change("edit-tag", &fields)
    }

    fn credentials(&self) -> &Credentials {
        &self.credentials
    }
}
