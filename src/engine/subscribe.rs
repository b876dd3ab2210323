//! From what the user has typed to a subscription, and signing in to one.

use super::command::{Lookup, Outcome, Preview, Reply};
use super::discover::{Answer, Finder, Found};
use super::passwords;
use super::reply::Task;
use super::requests::home_of;
use crate::article::{links, privacy};
use crate::feed::address::{self, Address};
use crate::http::{Home, Priority};
use crate::model::{
    AddressError, Credentials, Edit, Error, Fault, Feed, FeedId, FetchError, NewFeed, Note, Report, Result, SecretId,
    Summary, Zone,
};
use crate::store::Check;
use parking_lot::Mutex;
use url::Url;

pub const TITLES_PREVIEWED: usize = 5;
/// The last feed that was previewed, ready to be stored.
pub type PreviewSlot = Mutex<Option<(Check, Home)>>;
/// The servers that an address may mean, the likelier first. There are two where it has no scheme.
pub fn homes(lookup: Lookup) -> Result<Vec<Home>> {
    let address: Address = address::parse(&lookup.address)?;
    let is_at_home = address.is_at_home();
    let credentials = lookup.credentials.or(address.credentials);
    let mut plain = address.url.clone();
    let can_be_plain = plain.set_scheme("http").is_ok() && address.scheme_guessed && lookup.certificate.is_none();
    let urls = match (can_be_plain, is_at_home) {
        (true, true) => vec![plain, address.url],
        // A password does not fall back to travelling in the clear.
        (true, false) if credentials.is_none() => vec![address.url, plain],
        _ => vec![address.url],
    };
    Ok(urls
        .into_iter()
        .map(|url| Home {
            url,
            is_typed: true,
            credentials: credentials.clone(),
            certificate: lookup.certificate.clone(),
        })
        .collect())
}

fn finder(task: &Task, home: Home) -> Finder<'_> {
    Finder {
        context: &task.context,
        cancel: &task.cancel,
        priority: Priority::Urgent,
        home,
        subject: None,
        may_guess: true,
    }
}

/// Searches at the first server that can be reached.
pub fn search<'a, T>(task: &'a Task, lookup: Lookup, find: impl Fn(&Finder) -> Result<T>) -> Result<(Finder<'a>, T)> {
    let mut failures = Vec::new();
    for home in homes(lookup)? {
        let finder = finder(task, home);
        let error = match find(&finder) {
            Ok(found) => return Ok((finder, found)),
            Err(error) => refusal(error, &finder.home),
        };

        let is_wrong_scheme = may_be_wrong_scheme(&error);
        failures.push(error);
        if !is_wrong_scheme {
            break;
        }
    }
    // What a server has said tells more than a failure to reach one.
    let answered = failures.iter().position(|error| {
        !error.fault().is_some_and(|fault| fault.is_transport() || matches!(fault, Fault::Tls(_) | Fault::NotHttp(_)))
    });
    Err(failures.into_iter().nth(answered.unwrap_or(0)).unwrap_or(Error::NoFeedOnPage))
}

/// A server that speaks only TLS answers plain HTTP with a 400, or with no HTTP at all.
pub fn may_be_wrong_scheme(error: &Error) -> bool {
    error.fault().is_some_and(|fault| {
        fault.is_transport()
            || matches!(fault, Fault::Tls(_) | Fault::NotHttp(_) | Fault::Status(400) | Fault::Certificate { .. })
    })
}

fn refusal(error: Error, home: &Home) -> Error {
    match error {
        Error::Fetch(FetchError { host, fault: Fault::Status(401) }) if home.credentials.is_some() => {
            Error::PasswordRefused { host }
        }
        other => other,
    }
}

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
            let headlines =
                check.articles.as_ref().map(|articles| articles.headlines(task.context.now())).unwrap_or_default();
            let preview = Preview {
                url: check.feed.url.clone(),
                title: title_of(&check),
                entries: headlines.len(),
                latest: headlines.into_iter().take(TITLES_PREVIEWED).collect(),
                sources: Vec::new(),
            };
            task.check_cancel()?;
            *slot.lock() = Some((*check, finder.home));
            Ok(Outcome::Preview(preview))
        }
    }
}

pub fn to_preview(task: &Task, slot: &PreviewSlot, url: &str, folder: Vec<String>) -> Reply {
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

/// A stored password is replaced only by one that has just worked.
pub fn sign_in(task: &Task, id: FeedId, credentials: Credentials) -> Result<Report> {
    let feed = task.context.read(|reader| reader.existing_feed(id))?;
    if feed.state.wants_digest {
        return Err(feed.state.error.unwrap_or(Error::Bug));
    }
    let home = Home { credentials: Some(credentials.clone()), ..home_of(&feed)? };
    let finder = Finder { subject: Some(feed.clone()), ..finder(task, home) };
    let check = match finder.ask(&finder.home.url, feed.reach.unwrap_or_default()) {
        Ok(Answer::Found(Found::Feed(check, _))) => Some(check),
        // With none to replace, a password can wait for its server to be reachable.
        Err(error) if error.is_temporary() && feed.secret.is_none() => None,
        Err(error) => return Err(refusal(error, &finder.home)),
        Ok(_) => {
            return Err(Error::PasswordRefused { host: finder.home.url.host_str().unwrap_or_default().to_owned() });
        }
    };
    let secret = passwords::save(&task.context, &credentials)?;
    let now = task.context.now();
    task.write(|writer| {
        let report = writer.apply(&Edit::SetSecret(id, Some(secret)), now)?;
        writer.save_checks(check.as_deref().as_slice(), now).map(|_| report)
    })
}
