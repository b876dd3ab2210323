//! The command line: a thin face of the engine. Commands that only read need no engine.

mod args;
mod inspect;
mod lists;
mod output;

use crate::engine::{self, ArticleFormat, Command, Login, Lookup, Options, Outcome, PrivateFeeds, Refresh, handoff};
use crate::http::retry;
use crate::model::{AccountFeeds, AccountId, Edit, EntryId, Error, Mark, Note, Result, Rule, RuleId};
use crate::secrets::Storage;
use crate::store::{self, Library, Reader};
use crate::wording::Describe;
pub use args::Arguments;
use args::{AccountVerb, Addition, EntryFilter, ExportAs, MarkAs, PasswordStorage, RuleVerb, TrashVerb, Verb};
use clap::CommandFactory;
use output::Meter;
pub use output::warn;
use std::path::{Path, PathBuf};

enum Failure {
    Error(Error),
    Message(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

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
    Session { data_dir, options }.run(verb).map_err(|failure| match failure {
        Failure::Error(error) => error.describe(),
        Failure::Message(message) => message,
    })
}

struct Session<'a> {
    data_dir: Option<PathBuf>,
    options: &'a Options,
}

impl Session<'_> {
    fn run(&self, verb: Verb) -> Result<(), Failure> {
        let now = self.options.clock.now();
        match verb {
            Verb::Add(addition) => self.add(addition)?,
            Verb::Refresh { .. } | Verb::Download { .. } if self.options.offline => return Err(needs_network()),
            Verb::Refresh { due } => self.send(Command::Refresh(if due { Refresh::Due } else { Refresh::All }))?,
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
            Verb::Feeds(format) => lists::feeds(&self.open()?, format, now)?,
            Verb::Entries { filter, format } => lists::entries(&self.open()?, &filter, format, now)?,
            Verb::Show { id, format } => lists::show(&self.open()?, EntryId(id), format)?,
            Verb::Mark { state, ids } => {
                self.edit(Edit::Mark { ids: self.existing_entries(ids)?, mark: state.into() })?
            }
            Verb::Download { ids } => self.send(Command::Download(self.existing_entries(ids)?))?,
            Verb::Downloads(format) => lists::downloads(&self.library()?, format)?,
            Verb::ExportDownloads { dir } => {
                self.send(Command::ExportDownloads { ids: None, folder: absolute(&dir)? })?
            }
            Verb::Rule(RuleVerb::Add { query, action }) => {
                self.edit(Edit::SaveRule(Rule { id: RuleId::default(), query, action, expires: None }))?
            }
            Verb::Rule(RuleVerb::List(format)) => lists::rules(&self.open()?, format, now)?,
            Verb::Rule(RuleVerb::Remove { id }) => self.edit(Edit::RemoveRule(RuleId(id)))?,
            Verb::Passwords { storage: PasswordStorage::Keyring } => {
                self.send(Command::StoreSecretsIn(Storage::Keyring))?
            }
            Verb::Passwords { storage: PasswordStorage::File } => self.send(Command::StoreSecretsIn(Storage::File))?,
            Verb::Inspect { file } => inspect::print(&file)?,
            Verb::Backup { file } => self.send(Command::BackUp(absolute(&file)?))?,
            // A damaged library cannot be upgraded, and must still be replaceable.
            Verb::Restore { file } => {
                output::print(&store::restore(&self.library_as_it_is()?, &file, now)?.describe())?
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

    fn library_as_it_is(&self) -> Result<Library> {
        Library::at(self.data_dir.clone(), self.options.keyring.clone())
            .inspect(|library| crate::logging::start(library.log()))
    }

    fn library(&self) -> Result<Library> {
        let library = self.library_as_it_is()?;
        let meter = Meter::default();
        library.upgrade(self.options.clock.now(), &|progress| meter.show(progress))?;
        Ok(library)
    }

    fn open(&self) -> Result<Reader> {
        self.library()?.open()
    }

    fn existing_entries(&self, ids: Vec<i64>) -> Result<Vec<EntryId>> {
        let reader = self.open()?;
        reader.snapshot(|| {
            ids.into_iter().map(EntryId).map(|id| reader.entry(id)?.map(|_| id).ok_or(Error::NoSuchEntry(id))).collect()
        })
    }

    fn edit(&self, edit: Edit) -> Result<(), Failure> {
        self.send(Command::Edit(edit))?;
        self.send_changes()
    }

    /// What cannot be sent now waits for the next refresh, so it is only warned of.
    fn send_changes(&self) -> Result<(), Failure> {
        if self.options.offline || self.open()?.accounts()?.is_empty() {
            return Ok(());
        }
        let notes = match self.outcome_of(Command::SendChanges) {
            Ok(outcome) => outcome.into_report().unwrap_or_default().notes,
            Err(error) => vec![Note::Error(error)],
        };
        notes.iter().for_each(|note| warn(&note.describe()));
        Ok(())
    }

    fn outcome_of(&self, command: Command) -> Result<Outcome> {
        let library = self.library()?;
        let meter = Meter::default();
        handoff::run(&library, self.options, &command, &|progress| meter.show(progress))
    }

    fn send(&self, command: Command) -> Result<(), Failure> {
        match self.outcome_of(command)? {
            Outcome::Incomplete(report) => Err(Failure::Message(report.describe())),
            outcome => Ok(output::print(&outcome.into_report().ok_or(Error::Bug)?.describe())?),
        }
    }

    fn add(&self, Addition { url, folder, anyway, trust, account }: Addition) -> Result<(), Failure> {
        if let Some(account) = account.map(AccountId) {
            return self.send_online(Command::AddToAccount { account, address: url, folder });
        }
        let lookup = Lookup { address: url, credentials: None, certificate: trust };
        let folder = Vec::from_iter(folder);
        let added = self.send_online(Command::Add { lookup: lookup.clone(), folder: folder.clone() });
        match added {
            Err(Failure::Error(Error::Fetch(error))) if anyway => warn(&error.describe()),
            Err(Failure::Message(_)) if anyway => {}
            other => return other,
        }
        self.send(Command::AddUnchecked { lookup, folder })
    }

    fn send_online(&self, command: Command) -> Result<(), Failure> {
        if self.options.offline { Err(needs_network()) } else { self.send(command) }
    }

    fn account(&self, verb: AccountVerb) -> Result<(), Failure> {
        match verb {
            AccountVerb::Add { url, user, trust } => {
                let password = output::ask_for_password().map_err(Failure::Message)?;
                self.send_online(Command::AddAccount(Login { address: url, user, password, certificate: trust }))
            }
            AccountVerb::List(format) => Ok(lists::accounts(&self.open()?, format)?),
            AccountVerb::Move { id, feeds } => {
                let reader = self.open()?;
                let feeds = feeds.iter().map(|name| lists::followed_feed(&reader, name)).collect::<Result<_>>()?;
                self.send_online(Command::MoveToAccount { feeds, into: reader.account(AccountId(id))?.folder })
            }
            AccountVerb::Remove { id, keep_feeds } => {
                let feeds = if keep_feeds { AccountFeeds::KeepAsLocal } else { AccountFeeds::MoveToTrash };
                self.send(Command::RemoveAccount(AccountId(id), feeds))
            }
        }
    }

    fn import(&self, path: &Path) -> Result<(), Failure> {
        // A list is read here, since it may be this process's standard input.
        let is_stored = path.is_file() || path.is_dir();
        if !is_stored || !crate::import::holds_history(path)? {
            return self.send(Command::Import(crate::feed::lists::read(path)?));
        }
        self.send(Command::ImportFile(std::fs::canonicalize(path).map_err(Error::reading(path))?))
    }

    fn export_articles(&self, path: &Path, format: ExportAs, filter: &EntryFilter) -> Result<(), Failure> {
        let now = self.options.clock.now();
        let ids = (!filter.is_empty()).then(|| lists::chosen_entries(&self.open()?, filter, now)).transpose()?;
        if format != ExportAs::Jsonl || path != Path::new("-") {
            return self.send(Command::ExportArticles { ids, format: format.into(), path: absolute(path)? });
        }
        let reader = self.open()?;
        let (_, notes) =
            output::lines_to_stdout(|out| engine::write_lines(&reader, ids.as_deref(), now, out, &|_, _| Ok(())))?;
        notes.iter().for_each(|note| warn(&note.describe()));
        Ok(())
    }

    fn export(&self, file: Option<PathBuf>, private: PrivateFeeds) -> Result<(), Failure> {
        if let Some(file) = file.filter(|file| file != Path::new("-")) {
            return self.send(Command::Export { file: absolute(&file)?, private });
        }
        let (opml, _, notes) = engine::opml(&self.open()?, private)?;
        notes.iter().for_each(|note| warn(&note.describe()));
        Ok(output::to_stdout(|out| out.write_all(opml.as_bytes()))?)
    }
}

fn needs_network() -> Failure {
    Failure::Message(t!("cli-needs-network").to_owned())
}

/// The engine may be another process's, with another working folder.
fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path).map_err(Error::writing(path))
}

impl From<MarkAs> for Mark {
    fn from(state: MarkAs) -> Self {
        match state {
            MarkAs::Read => Self::Read,
            MarkAs::Unread => Self::Unread,
            MarkAs::Starred => Self::Starred,
            MarkAs::Unstarred => Self::Unstarred,
        }
    }
}

impl From<ExportAs> for ArticleFormat {
    fn from(format: ExportAs) -> Self {
        match format {
            ExportAs::Jsonl => Self::JsonLines,
            ExportAs::Markdown => Self::Markdown,
            ExportAs::Html => Self::Html,
        }
    }
}
