//! Signing in to a feed that is followed.

use super::discover::{Answer, Finder, Found};
use super::lookup::{finder, refusal};
use super::passwords;
use super::reply::Task;
use super::requests::home_of;
use crate::http::Home;
use crate::model::{Credentials, Edit, Error, FeedId, Report, Result};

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
