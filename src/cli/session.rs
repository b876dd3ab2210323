//! What the commands share: opening the library, and running a command on whichever engine there is.

use super::meter::Meter;
use super::output::{self, warn};
use crate::engine::{Command, Options, Outcome, handoff};
use crate::model::{Edit, EntryId, Error, Note, Result};
use crate::store::{Library, Reader};
use crate::wording::Describe;
use std::path::{Path, PathBuf};

pub enum Failure {
    Error(Error),
    Message(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl Describe for Failure {
    fn describe(&self) -> String {
        match self {
            Self::Error(error) => error.describe(),
            Self::Message(message) => message.clone(),
        }
    }
}

pub struct Session<'a> {
    pub data_dir: Option<PathBuf>,
    pub options: &'a Options,
}

impl Session<'_> {
    pub fn library_as_it_is(&self) -> Result<Library> {
        Library::at(self.data_dir.clone(), self.options.keyring.clone())
            .inspect(|library| crate::logging::start(library.log()))
    }

    pub fn library(&self) -> Result<Library> {
        let library = self.library_as_it_is()?;
        let meter = Meter::default();
        library.upgrade(self.options.clock.now(), &|progress| meter.show(progress))?;
        Ok(library)
    }

    pub fn open(&self) -> Result<Reader> {
        self.library()?.open()
    }

    pub fn existing_entries(&self, ids: Vec<i64>) -> Result<Vec<EntryId>> {
        let reader = self.open()?;
        reader.snapshot(|| {
            ids.into_iter().map(EntryId).map(|id| reader.entry(id)?.map(|_| id).ok_or(Error::NoSuchEntry(id))).collect()
        })
    }

    pub fn edit(&self, edit: Edit) -> Result<(), Failure> {
        self.send(Command::Edit(edit))?;
        self.send_changes()
    }

    /// What cannot be sent now waits for the next refresh, so it is only warned of.
    pub fn send_changes(&self) -> Result<(), Failure> {
        if self.options.offline || self.open()?.accounts()?.is_empty() {
            return Ok(());
        }
        self.warn_of(Command::SendChanges);
        Ok(())
    }

    /// Runs a command whose failure is not that of what the user asked for.
    pub fn warn_of(&self, command: Command) {
        let notes = match self.outcome_of(command) {
            Ok(outcome) => outcome.into_report().unwrap_or_default().notes,
            Err(error) => vec![Note::Error(error)],
        };
        notes.iter().for_each(|note| warn(&note.describe()));
    }

    pub fn outcome_of(&self, command: Command) -> Result<Outcome> {
        let library = self.library()?;
        let meter = Meter::default();
        handoff::run(&library, self.options, &command, &|progress| meter.show(progress))
    }

    pub fn send(&self, command: Command) -> Result<(), Failure> {
        print(self.outcome_of(command)?)
    }

    pub fn send_online(&self, command: Command) -> Result<(), Failure> {
        if self.options.offline { Err(needs_network()) } else { self.send(command) }
    }
}

pub fn print(outcome: Outcome) -> Result<(), Failure> {
    match outcome {
        Outcome::Incomplete(report) => Err(Failure::Message(report.describe())),
        Outcome::Output(outputs, report) => {
            outputs.iter().try_for_each(|each| output::print(each.text.trim_end()))?;
            if report.notes.is_empty() { Ok(()) } else { Err(Failure::Message(report.describe())) }
        }
        outcome => Ok(output::print(&outcome.into_report().ok_or(Error::Bug)?.describe())?),
    }
}

pub fn needs_network() -> Failure {
    Failure::Message(t!("cli-needs-network").to_owned())
}

/// The engine may be another process's, with another working folder.
pub fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path).map_err(Error::writing(path))
}
