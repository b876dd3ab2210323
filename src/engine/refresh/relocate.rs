//! A feed's way to another address: the one that a podcast announces, or the feed of a page that was imported.

use crate::article::links;
use crate::engine::check::Attempt;
use crate::engine::context::Context;
use crate::engine::discover::{Answer, Finder, Found, Visited};
use crate::feed::ParsedFeed;
use crate::http::{Fetched, Priority};
use crate::model::{Error, Fault, Feed, FetchError, FileKind, ParseError, Result};
use crate::store::Check;
use crate::tasks::{Cancel, catch_panic};
use url::Url;

pub enum Lead {
    Announced(Url),
    Page(Box<Visited>),
}

impl Lead {
    pub fn announced(attempt: &Attempt, parsed: &ParsedFeed) -> Option<Self> {
        let own = attempt.trace.permanent_move(&attempt.url).unwrap_or(&attempt.url);
        let is_downgrade = |url: &Url| own.scheme() == "https" && url.scheme() != "https";
        // A paid feed often repeats its public twin's announcement, and must not be swapped for that.
        let is_private = attempt.feed.secret.is_some() || crate::article::privacy::looks_private(own.as_str());
        let is_usable = |url: &Url| {
            url != own && !is_downgrade(url) && (!is_private || crate::article::privacy::looks_private(url.as_str()))
        };
        parsed.new_url.clone().filter(is_usable).map(Self::Announced)
    }

    /// Only an address that has never given a feed is taken for a page's, and only where its own site has answered.
    pub fn page(attempt: &Attempt, error: &FetchError, body: &[u8], fetched: &Fetched) -> Option<Self> {
        let is_page =
            matches!(error.fault, Fault::Unreadable(ParseError::NotAFeed(FileKind::Html | FileKind::OtherJson)));
        // A portal's redirect is never a permanent one.
        let own = attempt.trace.permanent_move(&attempt.url).unwrap_or(&attempt.url);
        let is_own_site = links::site_name(own.as_str()) == links::site_name(attempt.final_url().as_str());
        (is_page && is_own_site && !attempt.feed.state.has_worked())
            .then(|| Self::Page(Box::new(Visited::new(attempt, body, fetched))))
    }
}

/// The checks to store: the one that was made, and that of the new address if it gave a feed.
pub fn follow(context: &Context, cancel: &Cancel, priority: Priority, mut check: Check, lead: Lead) -> Vec<Check> {
    match catch_panic(|| find(context, cancel, priority, &check.feed, lead)) {
        Some(Ok(Some(moved))) => return vec![Check { moved: None, ..check }, moved],
        Some(Err(error)) if error.is_temporary() => check.read_again_next_time(),
        _ => {}
    }
    vec![check]
}

fn find(context: &Context, cancel: &Cancel, priority: Priority, feed: &Feed, lead: Lead) -> Result<Option<Check>> {
    let home = context.request_for(&feed.url, Some(feed), priority)?.home.ok_or(Error::NoSuchFeed)?;
    // Guessing costs a site several requests, so it is done once.
    let finder =
        Finder { context, cancel, priority, home, subject: Some(feed.clone()), may_guess: feed.state.failures <= 1 };
    let found = match lead {
        Lead::Announced(url) => match finder.ask(&url, feed.state.content_zone)? {
            Answer::Found(found) => found,
            Answer::Page(_) => return Ok(None),
        },
        Lead::Page(visited) => {
            finder.first_working(finder.well_known().unwrap_or_else(|| finder.find_from(*visited))?)?.0
        }
    };
    let Found::Feed(check, announces) = found else { return Ok(None) };
    let has_articles = check.articles.as_ref().is_some_and(|articles| articles.article_count() > 0);
    let points_back = announces.is_some_and(|url| url.as_str() == feed.url);
    Ok((check.moved.is_some() && !points_back && (has_articles || !feed.state.has_worked())).then_some(*check))
}
