//! Gives an account's server feeds to follow: a new one, or local ones.

use super::round::is_refusal;
use super::session::{note_of, sync_after};
use crate::article::links;
use crate::article::privacy::safe_title;
use crate::engine::command::{Outcome, Reply};
use crate::engine::reply::Task;
use crate::feed::address;
use crate::model::{
    Account, AccountId, Edit, Error, Feed, FeedId, FolderId, Job, Note, Report, Result, Subscription, Summary,
};
use crate::sync::Server;

fn id_among(listed: &[Subscription], url: &str) -> Option<String> {
    let same = listed.iter().find(|each| links::without_scheme(&each.url) == links::without_scheme(url));
    same.map(|each| each.id.clone())
}

/// The server finds the feed, so its publisher gets no request from here.
pub fn add_feed(task: &Task, account: AccountId, typed: &str, folder: Option<&str>) -> Reply {
    let page = address::parse(typed)?.url;
    let url = address::well_known_feeds(&page).into_iter().next().map_or(page, |(_, url)| url);
    let ((id, is_new, name), record) = sync_after(task, account, |account, server| {
        if let Some(id) = id_among(&server.subscriptions()?, url.as_str()) {
            return Ok((id, false, account.name.clone()));
        }
        let id = server.subscribe(url.as_str())?;
        folder.map_or(Ok(()), |folder| server.move_feed(&id, Some(folder)))?;
        Ok((id, true, account.name.clone()))
    })?;
    let Some(feed) =
        task.context.read(|reader| reader.synced_feed(account, &id)?.map_or(Ok(None), |id| reader.feed(id)))?
    else {
        return Err(record.error.unwrap_or(Error::NoSuchFeed));
    };
    let title = safe_title(&feed.title);
    let report = if is_new {
        Report::from(Summary::Added { title, entries: feed.entries as usize })
            .undone_by(Edit::Unsubscribe(vec![feed.id]))
    } else {
        Summary::AlreadyFollowed(title).into()
    };
    Ok(Outcome::Following(feed.id, report.with_notes(note_of(&name, &Ok(record)))))
}

/// A feed that the server cannot fetch stays local. The others' marks go to the server as their articles come from it.
pub fn move_feeds(task: &Task, feeds: &[FeedId], into: FolderId) -> Reply {
    let account = task.context.read(|reader| reader.account_at(Some(into)))?.ok_or(Error::NoSuchAccount)?;
    let ((name, refusals), record) = sync_after(task, account, |account, server| {
        let listed = server.subscriptions()?;
        let mut refusals = Vec::new();
        for (done, &id) in feeds.iter().enumerate() {
            task.progress(Job::Syncing, done as u64, feeds.len() as u64);
            let feed = task.context.read(|reader| reader.existing_feed(id))?;
            match move_feed(task, server, &listed, &feed, (account, into)) {
                Err(error) if is_refusal(&error) || error == Error::AcrossAccounts => {
                    refusals.push(Note::NotMoved { title: safe_title(&feed.title), error })
                }
                other => other?,
            }
        }
        Ok((account.name.clone(), refusals))
    })?;
    let failure = note_of(&name, &Ok(record));
    let moved = feeds.len() - refusals.len();
    let report = Report::from(Summary::MovedToAccount { name, feeds: moved }).with_notes(refusals).with_notes(failure);
    Ok(if moved == 0 { Outcome::Incomplete(report) } else { Outcome::Done(report.irreversible()) })
}

fn move_feed(
    task: &Task,
    server: &mut dyn Server,
    listed: &[Subscription],
    feed: &Feed,
    (account, into): (&Account, FolderId),
) -> Result<()> {
    if !feed.can_join_account() {
        return Err(Error::AcrossAccounts);
    }
    let id = id_among(listed, &feed.url).map_or_else(|| server.subscribe(&feed.url), Ok)?;
    let now = task.context.now();
    task.context.write(|writer| {
        writer.move_to_account(feed.id, account, &id, now)?;
        let Some(id) = writer.synced_feed(account.id, &id)?.filter(|_| into != account.folder) else { return Ok(()) };
        writer.apply(&Edit::MoveFeed { id, into: Some(into), before: None }, now).map(drop)
    })
}
