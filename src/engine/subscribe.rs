//! Previewing a feed, and subscribing to it.

use super::command::{Lookup, Outcome, Preview, Reply};
use super::discover::Found;
use super::lookup::{homes, search};
use super::passwords;
use super::reply::Task;
use super::sign_in::sign_in;
use crate::article::{links, privacy};
use crate::feed::address;
use crate::http::Home;
use crate::model::{AddressError, Credentials, Error, Feed, NewFeed, Note, Report, Result, SecretId, Summary, Zone};
use crate::store::Check;
use parking_lot::Mutex;
use url::Url;

pub const TITLES_PREVIEWED: usize = 5;
/// The last feed that was previewed, ready to be stored.
pub type PreviewSlot = Mutex<Option<(Check, Home)>>;

fn title_of(check: &Check) -> String {
    check
        .head
        .as_ref()
        .and_then(|head| head.title.clone())
        .or_else(|| links::site_name(&check.feed.url))
        .unwrap_or_default()
}

fn already_followed(feed: &Feed) -> Outcome {
    Outcome::Following(feed.id, Summary::AlreadyFollowed(privacy::safe_title(&feed.title)).into())
}

pub fn preview(task: &Task, slot: &PreviewSlot, lookup: Lookup, choice: Option<(Url, Zone)>) -> Reply {
    let (finder, found) = search(task, lookup, |finder| match &choice {
        Some((url, reach)) => finder.feed_at(url, *reach),
        None => finder.find(),
    })?;
    match found {
        Found::Followed(feed) => Ok(already_followed(&feed)),
        Found::Choices(candidates, reach) => Ok(Outcome::Choices(candidates, reach)),
        Found::Feed(check, _) => {
            let newest =
                |articles| task.context.read(|reader| reader.headlines(articles, TITLES_PREVIEWED, task.context.now()));
            let preview = Preview {
                url: check.feed.url.clone(),
                title: title_of(&check),
                entries: check.articles.as_ref().map_or(0, |articles| articles.article_count()),
                latest: check.articles.as_ref().map(newest).transpose()?.unwrap_or_default(),
                sources: Vec::new(),
            };
            task.check_cancel()?;
            *slot.lock() = Some((*check, finder.home));
            Ok(Outcome::Preview(preview))
        }
    }
}

pub fn confirm_preview(task: &Task, slot: &PreviewSlot, url: &str, folder: Vec<String>) -> Reply {
    let (check, home) = slot.lock().take_if(|(check, _)| check.feed.url == url).ok_or(Error::PreviewExpired)?;
    store(task, check, &home, folder, Vec::new())
}

pub fn add(task: &Task, lookup: Lookup, folder: Vec<String>) -> Reply {
    let (finder, found) = search(task, lookup, |finder| finder.find())?;
    match finder.first_working(found)? {
        (Found::Feed(check, _), others) => {
            let notes = others.into_iter().map(|other| Note::AlsoOffered { url: other.url.into(), title: other.title });
            store(task, *check, &finder.home, folder, notes.collect())
        }
        // Adding a followed feed with a password is how the command line mends its sign-in.
        (Found::Followed(feed), _) => match credentials_for(&feed.url, &finder.home) {
            Some(credentials) => Ok(Outcome::Following(feed.id, sign_in(task, feed.id, credentials.clone())?)),
            None => Ok(already_followed(&feed)),
        },
        (Found::Choices(..), _) => Err(Error::NoFeedOnPage),
    }
}

pub fn add_unchecked(task: &Task, lookup: Lookup, folder: Vec<String>) -> Reply {
    let home = homes(lookup)?.into_iter().next().ok_or(AddressError::NotAnAddress)?;
    let url =
        address::well_known_feeds(&home.url).into_iter().next().map_or(home.url.clone(), |(_, url)| url).to_string();
    if let Some(feed) = task.context.read(|reader| reader.followed_at(&url))? {
        return Ok(already_followed(&feed));
    }
    let new = NewFeed {
        secret: passwords::save_untried(&task.context, &url, credentials_for(&url, &home))?,
        certificate: home.certificate,
        url,
        folder,
        ..NewFeed::default()
    };
    task.write(|writer| {
        let last_folder = writer.last_folder()?;
        let id = writer.add_feed(&new, task.context.now())?;
        let summary = Summary::AddedUnchecked(privacy::safe_title(&new.url));
        Ok(Outcome::Following(id, Report { undo: writer.undo_of_adding(vec![id], last_folder)?, ..summary.into() }))
    })
}

/// What was typed belongs to the server that it was typed for.
fn credentials_for<'a>(address: &str, home: &'a Home) -> Option<&'a Credentials> {
    home.credentials.as_ref().filter(|_| Url::parse(address).is_ok_and(|url| links::is_same_server(&home.url, &url)))
}

fn save_credentials(task: &Task, address: &str, home: &Home) -> Result<Option<SecretId>> {
    credentials_for(address, home).map(|credentials| passwords::save(&task.context, credentials)).transpose()
}

pub fn store(task: &Task, mut check: Check, home: &Home, folder: Vec<String>, mut notes: Vec<Note>) -> Reply {
    let secret = save_credentials(task, &check.feed.url, home)?;
    check.subscribe = check.subscribe.map(|new| NewFeed { folder, secret, ..new });
    notes.extend(check.feed.state.warnings.iter().cloned().map(Note::Warning));
    task.write(|writer| {
        let last_folder = writer.last_folder()?;
        let id = writer
            .save_checks(&[&check], task.context.now())?
            .pop()
            .and_then(|saved| saved.feed)
            .ok_or(Error::NoSuchFeed)?;
        let summary = Summary::Added { title: title_of(&check), entries: writer.existing_feed(id)?.entries as usize };
        Ok(Outcome::Following(id, Report { summary, notes, undo: writer.undo_of_adding(vec![id], last_folder)? }))
    })
}
