//! All that surrounds a sync: the account's turn, its tokens, and the record.

use super::round::Round;
use super::transport::HttpTransport;
use crate::article::links;
use crate::engine::command::Event;
use crate::engine::context::Context;
use crate::engine::passwords;
use crate::engine::reply::{Replier, Task};
use crate::engine::requests::home_of_account;
use crate::model::{Account, AccountId, Credentials, Error, Job, Note, Report, Result, Summary, SyncError, SyncRecord};
use crate::sync::Server;
use crate::tasks::catch_panic;
use std::sync::Arc;

/// Syncs on a task thread. `done` hears how it went, unless the engine stops first.
pub fn start(context: &Arc<Context>, id: AccountId, done: impl FnOnce(Result<SyncRecord>) + Send + 'static) {
    Replier::to_nobody(context).run_task(move |task| {
        done(catch_panic(|| sync(task, id)).unwrap_or(Err(Error::Bug)));
        Ok(Report::default())
    });
}

pub fn sync(task: &Task, id: AccountId) -> Result<SyncRecord> {
    sync_after(task, id, |_, _| Ok(())).map(|((), record)| record)
}

/// Why a sync failed, unless the user stopped it.
pub fn note_of(name: &str, result: &Result<SyncRecord>) -> Option<Note> {
    let error = result.as_ref().map_or_else(Some, |record| record.error.as_ref())?;
    (!error.is_cancelled()).then(|| Note::SyncFailed { name: name.to_owned(), error: error.clone() })
}

/// Does `first` with the server, and syncs if that worked. The sync's own failure is in its record.
pub fn sync_after<T>(
    task: &Task,
    id: AccountId,
    first: impl FnOnce(&Account, &mut dyn Server) -> Result<T>,
) -> Result<(T, SyncRecord)> {
    let context = &task.context;
    let _turn = context.account_turns.wait_for(id, &task.cancel);
    let account = context.read(|reader| reader.account(id))?;
    if context.settings().offline {
        return Err(Error::WorkingOffline);
    }
    if let Some(error) = account.error.clone().filter(Error::is_signed_out) {
        return Err(error);
    }
    task.progress(Job::Syncing, 0, 0);
    let began = context.options.clock.monotonic();
    let home = home_of_account(&account.api, account.certificate.clone())?;
    let api = home.url.clone();
    let transport = HttpTransport::new(task, home);
    let mut round = Round::new(task, &account);
    let value = credentials_of(context, &account).and_then(|credentials| {
        let mut server = crate::sync::connect(api, credentials.clone(), &transport);
        let value = first(&account, &mut *server)?;
        round.run(&mut *server);
        keep_tokens(context, id, &credentials, server.credentials()).map(|()| value)
    });
    let (mut record, news) = round.finish();
    if let Err(error) = &value {
        // One feed that the server cannot have says nothing about the account.
        if matches!(error, Error::Sync(SyncError::FeedRefused, _)) {
            return Err(error.clone());
        }
        record.error = Some(error.clone());
    }
    record.at = context.now();
    record.millis = context.options.clock.monotonic().saturating_sub(began).as_millis() as u64;
    record.requests = transport.into_requests();
    context.write(|writer| writer.record_sync(&record))?;
    context.tell(|| match record.error.clone() {
        Some(error) => Note::SyncFailed { name: account.name.clone(), error }.into(),
        None => Summary::Synced { name: account.name.clone(), new: record.new_entries }.into(),
    });
    if !news.is_empty() {
        context.emit(Event::News(news));
    }
    Ok((value?, record))
}

/// A library that was restored on another machine has none.
fn credentials_of(context: &Context, account: &Account) -> Result<Credentials> {
    let signed_out = || Error::Sync(SyncError::SignedOut, links::site_name(&account.api).unwrap_or_default());
    context.credentials(account.secret)?.ok_or_else(signed_out)
}

fn keep_tokens(context: &Context, id: AccountId, old: &Credentials, new: &Credentials) -> Result<()> {
    if old == new {
        return Ok(());
    }
    let secret = passwords::save(context, new)?;
    context.write(|writer| writer.set_account_secret(id, secret))
}
