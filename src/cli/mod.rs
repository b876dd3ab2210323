//! The command line: a thin face of the engine. Commands that only read need no engine.

mod accounts;
mod args;
mod feed_keys;
mod feeds;
mod inspect;
mod lists;
mod meter;
mod output;
mod playing;
mod send_to;
mod session;
mod transfer;
mod watching;

use crate::engine::{Command, Options, PrivateFeeds, handoff};
use crate::http::retry;
use crate::model::{Edit, EntryId, Error, Highlight, Quote, Result, Rule, RuleAction, RuleId, Summary};
use crate::secrets::Storage;
use crate::store::{self, Library};
use crate::wording::Describe;
pub use args::Arguments;
use args::{FeedVerb, PasswordStorage, RuleVerb, TagVerb, TrashVerb, Verb};
use clap::CommandFactory;
pub use output::warn;
use session::{Failure, Session, absolute};
use std::path::PathBuf;
pub use watching::{Background, run_in_background};

/// The number of attempts that the environment asks for.
pub fn retry_attempts() -> u32 {
    let wanted = std::env::var_os(retry::ATTEMPTS_VARIABLE).map(|value| value.to_string_lossy().into_owned());
    retry::attempts(wanted.as_deref()).unwrap_or_else(|| {
        warn(&t!("cli-bad-attempts", variable = retry::ATTEMPTS_VARIABLE, attempts = retry::DEFAULT_ATTEMPTS));
        retry::DEFAULT_ATTEMPTS
    })
}

/// The error is the message to print.
pub fn run(verb: Verb, data_dir: Option<PathBuf>, options: &Options) -> Result<(), String> {
    run_on(data_dir, verb, options).map_err(|failure| failure.describe())
}

/// A command that needs a library, where there is none, runs on an empty one aside. So a mistyped folder is not made.
fn run_on(data_dir: Option<PathBuf>, verb: Verb, options: &Options) -> Result<(), Failure> {
    let missing = if verb.needs_library() { Library::missing_at(data_dir.clone())? } else { None };
    let Some(folder) = missing else { return Session { data_dir, options }.run(verb) };
    let message = t!("cli-no-library", folder = folder.display().to_string());
    // An empty export must not replace a good one.
    if verb.writes_files() {
        return Err(Failure::Message(message));
    }
    warn(&message);
    let aside = crate::files::scratch_folder()?;
    let data_dir = if matches!(verb, Verb::Watch { once: false }) { folder } else { aside.path().to_owned() };
    Session { data_dir: Some(data_dir), options }.run(verb)
}

impl Session<'_> {
    fn run(&self, verb: Verb) -> Result<(), Failure> {
        let now = self.options.clock.now();
        match verb {
            Verb::Add(addition) => self.add(addition)?,
            Verb::Refresh(refreshing) => self.refresh(refreshing)?,
            Verb::Watch { once } => self.watch(once)?,
            Verb::Feed(FeedVerb::Set { feed, settings }) => self.set_feed(&feed, settings)?,
            Verb::Tag(TagVerb::Add { name, ids }) => self.edit(Edit::Tag { ids: self.existing_entries(ids)?, name })?,
            Verb::Tag(TagVerb::Remove { name, ids }) => {
                self.edit(Edit::Untag { ids: self.existing_entries(ids)?, name })?
            }
            Verb::SendTo(verb) => self.send_to(verb)?,
            Verb::Highlight { id, text, note } => self.highlight(EntryId(id), &text, note)?,
            Verb::Play { id, from, speed } => self.play(EntryId(id), from, speed)?,
            Verb::Verify => self.verify()?,
            Verb::Remove { feed } => self.edit(Edit::Unsubscribe(vec![lists::followed_feed(&self.open()?, &feed)?]))?,
            Verb::Trash(TrashVerb::List(format)) => lists::trash(&self.open()?, format)?,
            Verb::Trash(TrashVerb::Restore { feed }) => {
                self.edit(Edit::RestoreFeeds(vec![lists::trashed_feed(&self.open()?, &feed)?]))?
            }
            Verb::Trash(TrashVerb::Empty) => {
                self.edit(Edit::Purge(self.open()?.feeds()?.iter().map(|feed| feed.id).collect()))?
            }
            Verb::Import { path } if path.to_string_lossy().contains("://") => {
                return Err(Failure::Message(t!("cli-import-needs-file").to_owned()));
            }
            Verb::Import { path } => self.import(&path)?,
            Verb::Account(verb) => self.account(verb)?,
            Verb::ExportArticles { path, format, filter } => self.export_articles(&path, format, &filter)?,
            Verb::Export { file, without_private } => {
                self.export(file, if without_private { PrivateFeeds::LeaveOut } else { PrivateFeeds::Include })?
            }
            Verb::Feeds(format) => lists::feeds(&self.open()?, format, now, |_| true)?,
            Verb::Entries { filter, format } => lists::entries(&self.open()?, &filter, format, now)?,
            Verb::Show { id, format } => lists::show(&self.open()?, EntryId(id), format)?,
            Verb::Mark { state, ids } => {
                self.edit(Edit::Mark { ids: self.existing_entries(ids)?, mark: state.into() })?
            }
            Verb::Download { ids } => self.send_online(Command::Download(self.existing_entries(ids)?))?,
            Verb::Downloads(format) => lists::downloads(&self.library()?, format)?,
            Verb::ExportDownloads { dir } => {
                self.send(Command::ExportDownloads { ids: None, folder: absolute(&dir)? })?
            }
            Verb::Rule(RuleVerb::Add { query, action }) => {
                if let RuleAction::Send(name) = &action {
                    self.library()?.send_target(name)?;
                }
                self.edit(Edit::SaveRule(Rule { id: RuleId::default(), query, action, expires: None }))?
            }
            Verb::Rule(RuleVerb::List(format)) => lists::rules(&self.open()?, format, now)?,
            Verb::Rule(RuleVerb::Remove { id }) => self.edit(Edit::RemoveRule(RuleId(id)))?,
            Verb::Passwords { storage: PasswordStorage::Keyring } => {
                self.send(Command::StoreSecretsIn(Storage::Keyring))?
            }
            Verb::Passwords { storage: PasswordStorage::File } => self.send(Command::StoreSecretsIn(Storage::File))?,
            Verb::Inspect(inspection) => inspect::print(inspection)?,
            Verb::Save { page } => self.save(page)?,
            Verb::Backfill { feed } => {
                self.send_online(Command::Backfill(lists::followed_feed(&self.open()?, &feed)?))?
            }
            Verb::Backup { file } => self.send(Command::BackUp(absolute(&file)?))?,
            // A damaged library cannot be upgraded, and must still be replaceable.
            Verb::Restore { file } => {
                let library = self.library_as_it_is()?;
                let _in_front = handoff::send_watch_away(&library)?;
                output::print(&store::restore(&library, &file, now)?.describe())?
            }
            Verb::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "dripfeed", &mut script);
                output::to_stdout(|out| out.write_all(&script))?;
            }
            Verb::Man => output::to_stdout(|out| clap_mangen::Man::new(Arguments::command()).render(out))?,
        }
        Ok(())
    }

    fn highlight(&self, entry: EntryId, text: &str, note: Option<String>) -> Result<(), Failure> {
        let article = self.open()?.article(entry)?.ok_or(Error::NoSuchEntry(entry))?;
        let on_article = (text.is_empty() && note.is_some()).then(Quote::default);
        let quote = on_article.or_else(|| article.first_quote(text)).ok_or(Error::WordsNotFound)?;
        let highlight = Highlight { entry, quote, note: note.unwrap_or_default(), ..Highlight::default() };
        self.send(Command::Edit(Edit::SaveHighlight(highlight)))
    }

    fn verify(&self) -> Result<(), Failure> {
        let report = self.outcome_of(Command::VerifyDownloads)?.into_report().ok_or(Error::Bug)?;
        match report.summary {
            Summary::Verified { bad: 0, .. } => Ok(output::print(&report.describe())?),
            _ => Err(Failure::Message(report.describe())),
        }
    }
}
