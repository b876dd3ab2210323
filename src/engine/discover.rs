//! From the address of a feed, a site or an article to a feed that has been fetched.

use super::check::{Attempt, hash_of};
use super::context::Context;
use crate::article::links;
use crate::feed::discovery::{self, Candidate, Page};
use crate::feed::{address, decode};
use crate::http::{Content, Fetched, Home, Priority, Request};
use crate::model::{Error, Fault, Feed, FileKind, NewFeed, ParseError, Result, Validators, Zone};
use crate::store::Check;
use crate::tasks::Cancel;
use url::Url;

/// Of a page's feeds, how many are tried where the user does not choose.
const CANDIDATES_TRIED: usize = 3;
const MOST_FORWARDS: usize = 3;

pub enum Found {
    /// With where it says that it has moved to.
    Feed(Box<Check>, Option<Url>),
    Followed(Box<Feed>),
    /// They may reach the zone of the page that offers them.
    Choices(Vec<Candidate>, Zone),
}

pub struct Visited {
    page: Page,
    url: Url,
    zone: Zone,
}

impl Visited {
    pub fn new(attempt: &Attempt, body: &[u8], fetched: &Fetched) -> Self {
        let url = attempt.final_url().clone();
        let text = decode::decode_page(body, fetched.charset.as_deref()).text;
        Self {
            page: discovery::read_page(&text, &fetched.links, Some(&url)),
            zone: attempt.trace.zone.unwrap_or_default(),
            url,
        }
    }
}

pub enum Answer {
    Found(Found),
    Page(Visited),
}

pub struct Finder<'a> {
    pub context: &'a Context,
    pub cancel: &'a Cancel,
    pub priority: Priority,
    /// The server that the user named.
    pub home: Home,
    /// The feed that a new address is sought for. Without one, what is found is a new subscription.
    pub subject: Option<Feed>,
    /// Whether to ask at the usual paths where a page names no feed.
    pub may_guess: bool,
}

impl Finder<'_> {
    pub fn find(&self) -> Result<Found> {
        if let Some(found) = self.well_known() {
            return found;
        }
        match self.ask(&self.home.url, Zone::Public)? {
            Answer::Found(found) => Ok(found),
            Answer::Page(visited) => self.find_from(visited),
        }
    }

    pub fn well_known(&self) -> Option<Result<Found>> {
        let known = address::well_known_feeds(&self.home.url)
            .into_iter()
            .map(|(title, url)| Candidate { url, title: title.to_owned() });
        self.choose(known.collect(), Zone::Public)
    }

    /// Goes on from a page: to its feeds, to where it forwards, to the site's front page, and to the usual paths.
    pub fn find_from(&self, mut visited: Visited) -> Result<Found> {
        let start = visited.url.clone();
        let mut failure = Error::NoFeedOnPage;
        let guessed = addresses_in_section(&visited);
        if let Some(found) = self.guess(&guessed, visited.zone)? {
            return Ok(found);
        }

        for _ in 0..=MOST_FORWARDS {
            match self.choose(visited.page.feeds.clone(), visited.zone) {
                Some(Err(error))
                    if error == Error::NoFeedOnPage || matches!(error.fault(), Some(Fault::Status(404 | 410))) =>
                {
                    failure = error
                }
                Some(found) => return found,
                None => {}
            }
            // Many sites declare their feed on the front page only.
            let may_go_up = visited.url == start && self.may_guess;
            let front = visited.url.join("/").ok().filter(|front| may_go_up && *front != visited.url);
            let Some(next) = visited.page.forwards_to.clone().or(front) else { break };
            match self.ask(&next, visited.zone) {
                Ok(Answer::Found(found)) => return Ok(found),
                Ok(Answer::Page(page)) => visited = page,
                Err(error) if error.is_interruption() => return Err(error),
                Err(_) => break,
            }
        }
        let site = if links::is_same_server(&start, &visited.url) { &start } else { &visited.url };
        let mut usual = discovery::usual_addresses(site);
        usual.retain(|url| {
            *url != start && !guessed.contains(url) && visited.page.feeds.iter().all(|named| named.url != *url)
        });
        self.guess(&usual, visited.zone)?.ok_or(failure)
    }

    fn guess(&self, addresses: &[Url], reach: Zone) -> Result<Option<Found>> {
        for url in addresses.iter().filter(|_| self.may_guess) {
            match self.ask(url, reach) {
                Ok(Answer::Found(found)) => return Ok(Some(found)),
                // A server that is in trouble, or has asked for a pause, is not asked on and on.
                Err(error) if error.is_temporary() => return Err(error),
                _ => {}
            }
        }
        Ok(None)
    }

    /// `None` where there is nothing to choose from.
    fn choose(&self, candidates: Vec<Candidate>, reach: Zone) -> Option<Result<Found>> {
        match &candidates[..] {
            [] => None,
            [only] => Some(self.feed_at(&only.url, reach)),
            _ => Some(Ok(Found::Choices(candidates, reach))),
        }
    }

    /// What should be a feed may be a page that names it, as a directory's record does.
    pub fn feed_at(&self, url: &Url, reach: Zone) -> Result<Found> {
        let mut answer = self.ask(url, reach)?;
        if let Answer::Page(Visited { page, zone, .. }) = &answer
            && let Some(named) = page.feeds.first().filter(|named| named.url != *url)
        {
            answer = self.ask(&named.url, *zone)?;
        }
        match answer {
            Answer::Found(found) => Ok(found),
            Answer::Page(_) => Err(Error::NoFeedOnPage),
        }
    }

    /// Of several choices, the first that works, and the others.
    pub fn first_working(&self, found: Found) -> Result<(Found, Vec<Candidate>)> {
        let Found::Choices(mut candidates, reach) = found else { return Ok((found, Vec::new())) };
        let mut failure = Error::NoFeedOnPage;
        for index in 0..candidates.len().min(CANDIDATES_TRIED) {
            match self.feed_at(&candidates[index].url, reach) {
                Ok(found) => {
                    candidates.remove(index);
                    return Ok((found, candidates));
                }
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    /// One request, or none for a feed that is followed already.
    pub fn ask(&self, url: &Url, reach: Zone) -> Result<Answer> {
        if let Some(followed) = self.followed(url)? {
            return Ok(followed);
        }
        let (attempt, mut fetched) = self.fetch(url, reach, Content::Feed)?;
        let body = fetched.body.take().unwrap_or_default();
        if let Some(followed) = self.followed(attempt.final_url())? {
            return Ok(followed);
        }
        let parsed = match attempt.parse(&body, &fetched) {
            Ok(parsed) => parsed,
            Err(error) => {
                let visited = Visited::new(&attempt, &body, &fetched);
                let is_page = error.fault == Fault::Unreadable(ParseError::NotAFeed(FileKind::Html));
                let leads_on = matches!(error.fault, Fault::Unreadable(_))
                    && (!visited.page.feeds.is_empty() || visited.page.forwards_to.is_some());
                return if is_page || leads_on { Ok(Answer::Page(visited)) } else { Err(error.into()) };
            }
        };
        let new_url = parsed.new_url.clone();
        let mut check = attempt.parsed(self.context, &fetched, parsed, hash_of(&body))?;
        if self.subject.is_none() {
            if new_url.as_ref().is_some_and(|new_url| new_url != attempt.final_url()) {
                check.read_again_next_time();
            }
            let is_at_home = links::is_same_server(&self.home.url, url);
            check.subscribe = Some(NewFeed {
                url: url.to_string(),
                reach: (!is_at_home).then_some(reach),
                certificate: self.home.certificate.clone().filter(|_| is_at_home),
                ..NewFeed::default()
            });
        }
        Ok(Answer::Found(Found::Feed(Box::new(check), new_url)))
    }

    pub fn fetch(&self, url: &Url, reach: Zone, content: Content) -> Result<(Attempt, Fetched)> {
        let request = Request {
            home: Some(self.home.clone()),
            cancel: self.cancel.clone(),
            user_agent: self.subject.as_ref().and_then(|feed| feed.options.user_agent.clone()),
            ..Request::new(url.clone(), self.priority, reach)
        };
        let (fetched, trace) = self.context.fetch_and_wait(request, content);
        Ok((Attempt { feed: self.feed_for(url)?, url: url.clone(), sent: Validators::default(), trace }, fetched?))
    }

    fn followed(&self, url: &Url) -> Result<Option<Answer>> {
        if self.subject.is_some() {
            return Ok(None);
        }
        Ok(self
            .context
            .read(|reader| reader.followed_at(url.as_str()))?
            .map(|feed| Answer::Found(Found::Followed(Box::new(feed)))))
    }

    fn feed_for(&self, url: &Url) -> Result<Feed> {
        if let Some(subject) = &self.subject {
            return Ok(subject.clone());
        }
        // An earlier subscription may have left articles, which must not come twice.
        let earlier = self.context.read(|reader| reader.feed_at(url.as_str()))?;
        Ok(Feed { id: earlier.map(|earlier| earlier.id).unwrap_or_default(), url: url.to_string(), ..Feed::default() })
    }
}

/// A section may have a feed that it does not declare, and that is not the front page's.
fn addresses_in_section(Visited { url: section, page, .. }: &Visited) -> Vec<Url> {
    let is_section = section.path().ends_with('/') && section.path() != "/";
    if !is_section || !page.feeds.is_empty() || page.forwards_to.is_some() {
        return Vec::new();
    }
    let usual = discovery::usual_addresses(section).into_iter().take(CANDIDATES_TRIED);
    usual.filter(|url| url.path().starts_with(section.path())).collect()
}
