//! Fetches a page that is to be saved.

use crate::article::{links, privacy};
use crate::engine::context::Context;
use crate::engine::lookup;
use crate::engine::requests;
use crate::http::{Priority, Request};
use crate::model::{FeedId, Result, Zone};
use crate::page::Extracted;
use crate::tasks::Cancel;
use url::Url;

/// There are two where the address has no scheme.
pub fn typed(address: &str, priority: Priority) -> Result<Vec<Request>> {
    let request = |home: crate::http::Home| {
        let url = home.url.clone();
        Request { home: Some(home), ..Request::new(url, priority, Zone::Public) }
    };
    Ok(lookup::homes(address.into())?.into_iter().map(request).collect())
}

pub fn linked(context: &Context, address: &str, feed: FeedId) -> Result<Vec<Request>> {
    let feed = context.read(|reader| reader.feed(feed))?;
    Ok(vec![context.request_for(&links::without_tracking(address), feed.as_ref(), Priority::Urgent)?])
}

/// Without what tells two links to one page apart.
pub fn plain_address(url: &Url) -> String {
    links::without_tracking(&url[..url::Position::AfterQuery]).into_owned()
}

/// Returns the zone that it came from too, which its images may reach. Its guid is the address that was asked for.
pub fn fetch(context: &Context, cancel: &Cancel, requests: Vec<Request>) -> Result<(Extracted, Zone)> {
    let asked = requests.first().map(|request| plain_address(&request.url));
    let article_at = |request| requests::article_at(context, Request { cancel: cancel.clone(), ..request });
    let (mut page, zone) = lookup::first_reachable(requests, article_at)?;
    let article = &mut page.article;
    article.url = article.url.as_deref().and_then(|url| Url::parse(url).ok()).as_ref().map(plain_address);
    article.title = article.title.take().or_else(|| asked.as_deref().map(privacy::safe_title));
    article.guid = asked;
    Ok((page, zone))
}
