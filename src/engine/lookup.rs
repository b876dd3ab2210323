//! From what the user has typed to the server that it means.

use super::command::Lookup;
use super::discover::Finder;
use super::reply::Task;
use crate::feed::address::{self, Address};
use crate::http::{Home, Priority};
use crate::model::{Error, Fault, FetchError, Result, SyncError};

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

pub fn finder(task: &Task, home: Home) -> Finder<'_> {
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
    first_reachable(homes(lookup)?, |home| {
        let finder = finder(task, home);
        let found = find(&finder).map_err(|error| refusal(error, &finder.home))?;
        Ok((finder, found))
    })
}

/// Tries one address under each scheme, for as long as the scheme may be the trouble.
pub fn first_reachable<A, T>(addresses: Vec<A>, attempt: impl Fn(A) -> Result<T>) -> Result<T> {
    let mut failures = Vec::new();
    for address in addresses {
        let error = match attempt(address) {
            Ok(found) => return Ok(found),
            Err(error) => error,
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
    Err(failures.into_iter().nth(answered.unwrap_or(0)).unwrap_or(Error::NoWebPage))
}

/// A server that speaks only TLS answers plain HTTP with a 400, or with no HTTP at all.
fn may_be_wrong_scheme(error: &Error) -> bool {
    matches!(error, Error::Sync(SyncError::NotAServer, _))
        || error.fault().is_some_and(|fault| {
            fault.is_transport()
                || matches!(fault, Fault::Tls(_) | Fault::NotHttp(_) | Fault::Status(400) | Fault::Certificate { .. })
        })
}

pub fn refusal(error: Error, home: &Home) -> Error {
    match error {
        Error::Fetch(FetchError { host, fault: Fault::Status(401) }) if home.credentials.is_some() => {
            Error::PasswordRefused { host }
        }
        other => other,
    }
}
