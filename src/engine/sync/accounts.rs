//! Signing in to an account, and removing one.

use super::session::{note_of, sync};
use super::transport::HttpTransport;
use crate::article::links;
use crate::engine::command::{Login, Lookup};
use crate::engine::lookup;
use crate::engine::passwords;
use crate::engine::reply::Task;
use crate::model::{Account, AccountFeeds, AccountId, Credentials, Report, Result, Summary};
use crate::sync::google_reader::{self, SignedIn};

/// The password is sent once and never stored.
pub fn add_account(task: &Task, login: Login) -> Result<Report> {
    let context = &task.context;
    let (typed, SignedIn { api, zone, credentials }) = sign_in(task, &login)?;
    let account = Account {
        name: links::site_name(api.as_str()).unwrap_or_default(),
        url: typed,
        user: login.user,
        api: api.into(),
        zone,
        secret: Some(passwords::save(context, &credentials)?),
        certificate: login.certificate,
        ..Account::default()
    };
    let id = task.write(|writer| writer.save_account(&account))?;
    let result = sync(task, id);
    let (name, feeds) = context.read(|reader| Ok((reader.account(id)?.name, reader.remote_feeds(id)?.len())))?;
    let note = note_of(&name, &result);
    let entries = result.map_or(0, |record| record.new_entries);
    Ok(Report::from(Summary::SignedIn { name, feeds, entries }).with_notes(note))
}

/// Returns the address that was meant too.
fn sign_in(task: &Task, login: &Login) -> Result<(String, SignedIn)> {
    // With a password, an address on the internet does not fall back to plain http.
    let credentials = Some(Credentials::Bearer(String::new()));
    let lookup = Lookup { address: login.address.clone(), credentials, certificate: login.certificate.clone() };
    lookup::first_reachable(lookup::homes(lookup)?, |home| {
        let url = home.url.clone();
        let signed_in = google_reader::sign_in(&url, &login.user, &login.password, &HttpTransport::new(task, home))?;
        Ok((as_typed(&login.address, url), signed_in))
    })
}

/// Without the slash that parsing adds to a bare host.
fn as_typed(typed: &str, url: url::Url) -> String {
    if typed.trim().ends_with('/') { url.into() } else { url.as_str().trim_end_matches('/').to_owned() }
}

pub fn remove_account(task: &Task, id: AccountId, feeds: AccountFeeds) -> Result<Report> {
    let context = &task.context;
    context.account_turns.stop(|account| account == id);
    context.fetcher.end_cancelled();
    let _turn = context.account_turns.wait_for(id, &task.cancel);
    task.write(|writer| writer.remove_account(id, feeds, context.now()))
}

/// A failure is only a note: the changes wait for the next sync.
pub fn send_changes(task: &Task) -> Result<Report> {
    let mut notes = Vec::new();
    for account in task.context.read(|reader| reader.accounts())? {
        if !task.context.settings().offline && task.context.read(|reader| reader.has_unsent(&account))? {
            notes.extend(note_of(&account.name, &sync(task, account.id)));
        }
    }
    Ok(Report::default().with_notes(notes))
}
