//! Requests on a feed's behalf.

use super::context::Context;
use crate::article::links;
use crate::http::{Content, Fetched, Home, Priority, Request, Trace};
use crate::model::{AddressError, Fault, Feed, FetchError, Result, Validators, Zone};
use crate::page::{self, Extracted};
use std::sync::mpsc;
use url::Url;

fn web_address(address: &str) -> Result<Url> {
    let url = Url::parse(address).map_err(|_| AddressError::NotAnAddress)?;
    if links::is_web(url.as_str()) { Ok(url) } else { Err(AddressError::Scheme(url.scheme().to_owned()).into()) }
}

/// A feed's own server, without its password.
pub fn home_of(feed: &Feed) -> Result<Home> {
    Ok(Home {
        url: web_address(&feed.url)?,
        is_typed: feed.reach.is_none(),
        credentials: None,
        certificate: feed.options.certificate.clone(),
    })
}

/// The user's own server, which may be on any network. It gets no token from this.
pub fn home_of_account(api: &str, certificate: Option<String>) -> Result<Home> {
    Ok(Home { url: web_address(api)?, is_typed: true, credentials: None, certificate })
}

/// The article on a web page, and the zone that the page came from.
pub fn article_at(context: &Context, request: Request) -> Result<(Extracted, Zone)> {
    let start = request.url.clone();
    let (fetched, trace) = context.fetch_and_wait(request, Content::Page);
    let fetched = fetched?;
    let body = fetched.body.as_deref().unwrap_or_default();
    Ok((article_in(body, fetched.charset.as_deref(), Some(trace.final_url(&start)))?, trace.zone.unwrap_or_default()))
}

pub fn article_in(bytes: &[u8], charset: Option<&str>, address: Option<&Url>) -> Result<Extracted> {
    let decoded = page::text_of(bytes, charset)?;
    Ok(Extracted { warnings: decoded.warnings, ..page::article_in(&decoded.text, address)? })
}

impl Context {
    /// A request for an address that a feed's content named. Without the feed it may reach public hosts only.
    /// For a feed with a password, this may wait for the keyring.
    pub fn request_for(&self, address: &str, feed: Option<&Feed>, priority: Priority) -> Result<Request> {
        let mut request = Request::new(web_address(address)?, priority, Zone::Public);
        let Some(feed) = feed else { return Ok(request) };
        request.reach = feed.state.content_zone;
        request.user_agent = feed.options.user_agent.clone();
        // A sync server may stand in for its articles' images.
        let server = feed.account.map(|id| self.read(|reader| reader.server_of(id))).transpose()?.flatten();
        let server = server.map(|(api, certificate)| home_of_account(&api, certificate)).transpose()?;
        if let Some(server) = server.filter(|server| links::is_same_server(&server.url, &request.url)) {
            return Ok(Request { home: Some(server), ..request });
        }
        request.home = home_of(feed).ok();
        if let Some(home) = &mut request.home
            && !feed.state.wants_digest
        {
            match self.credentials(feed.secret) {
                Ok(credentials) => home.credentials = credentials,
                Err(error) if links::is_same_server(&home.url, &request.url) => return Err(error),
                // Another server would not have been sent the password anyway.
                Err(_) => {}
            }
        }
        Ok(request)
    }

    pub fn fetch_and_wait(&self, request: Request, content: Content) -> (Result<Fetched, FetchError>, Trace) {
        let (sender, result) = mpsc::channel();
        self.fetcher.fetch(
            request,
            Validators::default(),
            content,
            || {},
            move |fetched, trace| drop(sender.send((fetched, trace))),
        );
        result
            .recv()
            .unwrap_or_else(|_| (Err(FetchError { host: String::new(), fault: Fault::Cancelled }), Trace::default()))
    }
}
