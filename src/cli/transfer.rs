//! The commands that import and export.

use super::args::{EntryFilter, ExportAs};
use super::lists;
use super::output::{self, warn};
use super::session::{Failure, Session, absolute};
use crate::engine::{self, Command, Outcome, PageSource, PrivateFeeds};
use crate::model::{Error, Result, Summary};
use crate::wording::Describe;
use std::path::{Path, PathBuf};

impl Session<'_> {
    pub fn import(&self, path: &Path) -> Result<(), Failure> {
        // A list is read here, since it may be this process's standard input.
        let is_stored = path.is_file() || path.is_dir();
        if !is_stored || !crate::import::holds_history(path)? {
            return self.send(Command::Import(crate::feed::lists::read(path)?));
        }
        self.send(Command::ImportFile(std::fs::canonicalize(path).map_err(Error::reading(path))?))
    }

    /// Only the id goes to standard output, for scripts.
    pub fn save(&self, page: String) -> Result<(), Failure> {
        let from_address = crate::files::path_of_address(&page);
        let path = from_address.clone().unwrap_or_else(|| PathBuf::from(&page));
        let is_meant_as_file = page.starts_with(['.', '/']) || (!page.contains('/') && page.contains(".htm"));
        let source = match path.exists() || is_meant_as_file || from_address.is_some() {
            true => PageSource::File(absolute(&path)?),
            false => PageSource::Typed(page),
        };
        let command = if self.options.offline { Command::SavePageOffline(source) } else { Command::SavePage(source) };
        let Outcome::Saved(id, report) = self.outcome_of(command)? else {
            return Err(Error::Bug.into());
        };
        report.notes.iter().for_each(|note| warn(&note.describe()));
        if !matches!(report.summary, Summary::PageSaved(_)) {
            warn(&report.summary.describe());
        }
        Ok(output::print(&id.to_string())?)
    }

    pub fn export_articles(&self, path: &Path, format: Option<ExportAs>, filter: &EntryFilter) -> Result<(), Failure> {
        let is_book = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("epub"));
        let format = format.unwrap_or(if is_book { ExportAs::Epub } else { ExportAs::Jsonl });
        if path == Path::new("-") && format != ExportAs::Jsonl {
            return Err(Failure::Message(t!("cli-only-lines-to-output").to_owned()));
        }
        let now = self.options.clock.now();
        let ids = (!filter.is_empty()).then(|| lists::chosen_entries(&self.open()?, filter, now)).transpose()?;
        if path != Path::new("-") {
            return self.send(Command::ExportArticles { ids, format: format.into(), path: absolute(path)? });
        }
        let reader = self.open()?;
        let (_, notes) =
            output::lines_to_stdout(|out| engine::write_lines(&reader, ids.as_deref(), now, out, &|_, _| Ok(())))?;
        notes.iter().for_each(|note| warn(&note.describe()));
        Ok(())
    }

    pub fn export(&self, file: Option<PathBuf>, private: PrivateFeeds) -> Result<(), Failure> {
        if let Some(file) = file.filter(|file| file != Path::new("-")) {
            return self.send(Command::Export { file: absolute(&file)?, private });
        }
        let (opml, _, notes) = engine::opml(&self.open()?, private)?;
        notes.iter().for_each(|note| warn(&note.describe()));
        Ok(output::to_stdout(|out| out.write_all(opml.as_bytes()))?)
    }
}
