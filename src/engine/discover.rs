//! From a pasted address to a subscription.

use super::check::Attempt;
use super::context::Context;
use super::refresh::FEED_TYPES;
use super::reply::Task;
use super::{Change, Outcome, Reply};
use crate::feed::discovery::{self, Candidate};
use crate::feed::{self, Guess, address, decode};
use crate::http::{self, Fault, Limit, Priority, Request, shares_credentials};
use crate::model::{Credentials, Feed, FeedStatus, Validators, Zone, human};
use crate::store::{Check, NewFeed, Report, Store};
use url::{Host, Url};

const TITLES_PREVIEWED: usize = 5;
/// Of a page's feeds, how many `add` tries before it gives up.
const CANDIDATES_TRIED: usize = 3;

enum Found {
    Feed(Box<Check>),
    Followed(Box<Feed>),
    Choices(Vec<Candidate>, Zone),
}

enum Miss {
    Http(http::Error),
    Other(String),
}

impl From<crate::store::Error> for Miss {
    fn from(error: crate::store::Error) -> Self {
        Self::Other(error.into())
    }
}

impl From<Miss> for String {
    fn from(miss: Miss) -> Self {
        match miss {
            Miss::Http(error) => error.to_string(),
            Miss::Other(message) => message,
        }
    }
}

struct Search<'a> {
    task: &'a Task,
    /// What was typed. The credentials belong to its origin.
    url: Url,
    credentials: Option<Credentials>,
    /// Where to try if https was only our guess and does not connect.
    fallback: Option<Url>,
}

impl<'a> Search<'a> {
    fn new(task: &'a Task, typed: &str, credentials: Option<Credentials>) -> Result<Self, String> {
        let address = address::parse(typed).map_err(|why| format!("This cannot be added: {why}."))?;
        let credentials = credentials.or(address.credentials);
        let mut plain = address.url.clone();
        let plain = (address.scheme_guessed && plain.set_scheme("http").is_ok()).then_some(plain);
        // A bare IP address or an odd port is a server at home, which seldom has a certificate.
        let is_local = address.url.port().is_some()
            || !matches!(address.url.host(), Some(Host::Domain(name)) if name != "localhost");
        let (url, fallback) = match plain {
            Some(plain) if is_local => (plain, Some(address.url)),
            // A password does not fall back to travelling in the clear.
            plain => (address.url, plain.filter(|_| credentials.is_none())),
        };
        Ok(Self { task, url, credentials, fallback })
    }

    fn run(&self) -> Result<Found, Miss> {
        let known: Vec<_> = address::well_known_feeds(&self.url)
            .into_iter()
            .map(|(title, url)| Candidate { url, title: title.to_owned() })
            .collect();
        let found = match (known.is_empty(), &self.fallback) {
            (false, _) => Found::Choices(known, Zone::Public),
            (true, None) => self.look(&self.url, None)?,
            (true, Some(fallback)) => self.look(&self.url, None).or_else(|miss| match &miss {
                Miss::Http(error) if error.fault.is_transport() || matches!(error.fault, Fault::Tls(_)) => {
                    self.look(fallback, None).map_err(|_| miss)
                }
                _ => Err(miss),
            })?,
        };
        let found = match (found, self.url.join("/")) {
            // Many sites declare their feed on the front page only.
            (Found::Choices(none, zone), Ok(front)) if none.is_empty() && front != self.url => {
                self.look(&front, None).unwrap_or(Found::Choices(none, zone))
            }
            (found, _) => found,
        };
        match found {
            Found::Choices(none, _) if none.is_empty() => Err(Miss::Other(
                "That is a web page (HTML), not a feed, and it links to none. Look on the site for its feed's address."
                    .to_owned(),
            )),
            Found::Choices(one, zone) if one.len() == 1 => self.feed_at(&one[0].url, zone),
            found => Ok(found),
        }
    }

    fn feed_at(&self, url: &Url, reach: Zone) -> Result<Found, Miss> {
        match self.look(url, Some(reach))? {
            Found::Choices(..) => {
                Err(Miss::Other("The page's feed link leads to another web page (HTML), not to a feed.".to_owned()))
            }
            found => Ok(found),
        }
    }

    /// One request, or none for a feed that is followed already.
    fn look(&self, url: &Url, reach: Option<Zone>) -> Result<Found, Miss> {
        let context = &self.task.context;
        let followed = |url: &Url| {
            context.read(|store| store.followed_at(url.as_str())).map(|feed| feed.map(Box::new).map(Found::Followed))
        };
        if let Some(found) = followed(url)? {
            return Ok(found);
        }
        let credentials = self.credentials.clone().filter(|_| shares_credentials(&self.url, url));
        let mut request = Request::new(url.clone(), Priority::Urgent, reach);
        (request.accept, request.cancel, request.credentials) =
            (FEED_TYPES, self.task.cancel.clone(), Some(url.clone()).zip(credentials.clone()));
        let (fetched, trace) = context.fetch_and_wait(request, Limit::DOCUMENT);
        let mut fetched = fetched.map_err(Miss::Http)?;
        let (body, end) = (fetched.body.take().unwrap_or_default(), trace.final_url(url).clone());
        if let Some(found) = followed(&end)? {
            return Ok(found);
        }
        // An earlier subscription may have left starred articles, which must not come twice.
        let id = context.read(|store| store.feed_at(url.as_str()))?.map(|earlier| earlier.id).unwrap_or_default();
        let zone = trace.zones.map(|(_, last)| last).unwrap_or_default();
        let attempt = Attempt {
            feed: Feed { id, url: url.to_string(), ..Feed::default() },
            url: url.clone(),
            sent: Validators::default(),
            trace,
        };
        match attempt.parse(&body, &fetched) {
            Ok(parsed) => {
                let check = attempt.parsed(context, &fetched, parsed, xxhash_rust::xxh3::xxh3_64(&body))?;
                Ok(Found::Feed(Box::new(Check {
                    subscribe: Some(NewFeed { url: url.to_string(), credentials, ..NewFeed::default() }),
                    ..check
                })))
            }
            Err(error) => {
                let candidates =
                    discovery::feeds_on(&decode::decode_page(&body, fetched.charset.as_deref()).text, Some(&end));
                if candidates.is_empty() && feed::guess(&body) != Guess::Html {
                    Err(Miss::Http(error))
                } else {
                    Ok(Found::Choices(candidates, zone))
                }
            }
        }
    }
}

fn title_of(check: &Check) -> String {
    let own = check.head.as_ref().and_then(|head| head.title.clone());
    own.or_else(|| crate::article::links::site_name(&check.feed.url)).unwrap_or_default()
}

fn already(feed: &Feed) -> Outcome {
    Outcome::Following(feed.id, Report::saying(format!("You already follow “{}”.", feed.title)))
}

pub fn preview(task: &Task, typed: &str, credentials: Option<Credentials>, choice: Option<(Url, Zone)>) -> Reply {
    let search = Search::new(task, typed, credentials)?;
    match choice.map_or_else(|| search.run(), |(url, zone)| search.feed_at(&url, zone)) {
        Ok(Found::Followed(feed)) => Ok(already(&feed)),
        Ok(Found::Choices(candidates, zone)) => Ok(Outcome::Choices(candidates, zone)),
        Ok(Found::Feed(check)) => {
            let mut drafts: Vec<_> = check.new.iter().collect();
            drafts.sort_by_key(|draft| std::cmp::Reverse(draft.sort_time(task.context.now())));
            let latest = drafts.iter().take(TITLES_PREVIEWED).map(|draft| draft.headline()).collect();
            let preview = Outcome::Preview {
                url: check.feed.url.clone(),
                title: title_of(&check),
                entries: check.new.len(),
                latest,
            };
            if !task.cancel.is_cancelled() {
                *task.context.previewed.lock() = Some(*check);
            }
            Ok(preview)
        }
        Err(Miss::Http(error)) if error.fault == Fault::Status(401) => {
            let refused =
                search.credentials.map(|_| format!("{} refused that user name, password or token.", error.host));
            Ok(Outcome::NeedsSignIn(refused.unwrap_or_else(|| error.to_string())))
        }
        Err(miss) => Err(miss.into()),
    }
}

pub fn subscribe_to_preview(context: &Context, url: &str, folder: Vec<String>) -> Reply {
    let check = context.previewed.lock().take_if(|check| check.feed.url == url);
    subscribe(context, check.ok_or("The preview is out of date. Look the address up again.")?, folder, Vec::new())
}

pub fn add(task: &Task, typed: &str, folder: Vec<String>) -> Reply {
    let search = Search::new(task, typed, None)?;
    let mut found = search.run();
    let mut others = Vec::new();
    if let Ok(Found::Choices(candidates, zone)) = &found {
        let (candidates, zone) = (candidates.clone(), *zone);
        for candidate in candidates.iter().take(CANDIDATES_TRIED) {
            found = search.feed_at(&candidate.url, zone);
            if found.is_ok() {
                others = candidates
                    .iter()
                    .filter(|other| *other != candidate)
                    .map(|other| format!("The page also offers {} {}", other.url, other.title))
                    .collect();
                break;
            }
        }
    }
    match found? {
        Found::Feed(check) => subscribe(&task.context, *check, folder, others),
        Found::Followed(feed) => sign_in_again(&search, &feed),
        Found::Choices(..) => Err("The page offers no feed that could be read.".to_owned()),
    }
}

/// Adding a followed feed with a password is how the command line mends its sign-in. One that works is kept.
fn sign_in_again(search: &Search, feed: &Feed) -> Reply {
    let is_its_origin = Url::parse(&feed.url).is_ok_and(|url| shares_credentials(&search.url, &url));
    if search.credentials.is_none() || search.credentials == feed.credentials || !is_its_origin {
        return Ok(already(feed));
    }
    let (id, credentials) = (feed.id, search.credentials.clone());
    let result = if feed.credentials.is_some() && matches!(feed.state.status, FeedStatus::Ok | FeedStatus::NotModified)
    {
        "Its stored sign-in still works, and was kept."
    } else {
        let store_them = move |store: &Store| store.set_credentials(id, credentials.as_ref());
        search.task.context.write_and_wait(Change::Overview, store_them)?;
        "It will sign in with this user name and password."
    };
    Ok(Outcome::Following(id, Report::saying(format!("You already follow “{}”. {result}", feed.title))))
}

fn subscribe(context: &Context, mut check: Check, folder: Vec<String>, mut details: Vec<String>) -> Reply {
    check.subscribe = check.subscribe.map(|new| NewFeed { folder, ..new });
    details.extend(check.feed.state.flaw.clone());
    let (title, url, now) = (title_of(&check), check.feed.url.clone(), context.now());
    let (id, new) = context.write_and_wait(Change::Entries, move |store| {
        let stored = store.store_checks(&[&check], now)?.pop().unwrap_or_default();
        Ok((stored.feed.or(store.feed_at(&url)?.map(|feed| feed.id)).unwrap_or_default(), stored.new.len()))
    })?;
    context.post(|worker| worker.look_again(true));
    Ok(Outcome::Following(
        id,
        Report { message: format!("Added “{title}” with {}.", human::plural(new, "article")), details, undo: None },
    ))
}
