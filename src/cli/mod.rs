//! The command line: a thin face of the engine. Commands that only read need no engine.

mod args;
mod lists;
mod output;

pub use args::Arguments;
pub use output::printable;

use crate::engine::{Command, Options, Outcome, Refresh, handoff};
use crate::feed;
use crate::model::{EntryId, Mark, Rule, RuleId};
use crate::store::{self, Edit, Library, Report};
use args::{MarkAs, RuleVerb, Verb};
use clap::CommandFactory;
use std::path::{Path, PathBuf};

pub fn run(verb: Verb, data_dir: Option<PathBuf>, options: &Options) -> Result<(), String> {
    let library = || Library::at(data_dir.clone()).inspect(|library| crate::logging::start(library.log()));
    let (open, now) = (|| library()?.open(), options.clock.now());
    let entries = |ids: Vec<i64>| {
        let store = open()?;
        let existing = |id| {
            store
                .entry(EntryId(id))?
                .map(|entry| entry.id)
                .ok_or(format!("There is no entry {id}. `dripfeed entries` lists them."))
        };
        ids.into_iter().map(existing).collect::<Result<Vec<_>, String>>()
    };
    // The engine may be another process's, with another working folder.
    let absolute =
        |path: &Path| std::path::absolute(path).map_err(|error| format!("Could not use {}: {error}.", path.display()));
    let mut flaws = Vec::new();
    let command = match verb {
        Verb::Add { .. } | Verb::Refresh { .. } | Verb::Download { .. } if options.offline => {
            return Err("This command needs the network, and --offline allows no request.".to_owned());
        }
        Verb::Add { url, folder } => Command::Add { address: url, folder: Vec::from_iter(folder) },
        Verb::Remove { feed } => {
            Command::Edit(Edit::All(vec![Edit::Unsubscribe(lists::find_feed(&open()?, &feed)?.id), Edit::EmptyTrash]))
        }
        Verb::Import { file } if file.to_string_lossy().contains("://") => {
            return Err("`import` reads a file. Save the list first, or use `add` for one feed's address.".to_owned());
        }
        Verb::Import { file } => {
            let list = feed::lists::read(&file)?;
            flaws = list.flaws;
            Command::Edit(Edit::Import(list.outlines))
        }
        Verb::Export { file: Some(file) } if file != Path::new("-") => Command::Export(absolute(&file)?),
        Verb::Refresh { due } => Command::Refresh(if due { Refresh::Due } else { Refresh::All }),
        Verb::Mark { state, ids } => Command::Edit(Edit::Mark { ids: entries(ids)?, mark: state.into() }),
        Verb::Download { ids } => Command::Download(entries(ids)?),
        Verb::ExportDownloads { dir } => Command::ExportDownloads { ids: None, folder: absolute(&dir)? },
        Verb::Rule(RuleVerb::Add { query, action }) => {
            Command::Edit(Edit::SaveRule(Rule { id: RuleId::default(), query, action, expires: None }))
        }
        Verb::Rule(RuleVerb::Remove { id }) => Command::Edit(Edit::RemoveRule(RuleId(id))),
        Verb::Backup { file } => Command::BackUp(absolute(&file)?),

        Verb::Feeds(format) => return lists::feeds(&open()?, format.json, now),
        Verb::Entries(filter) => return lists::entries(&open()?, &filter, now),
        Verb::Downloads(format) => return lists::downloads(&library()?, format.json),
        Verb::Rule(RuleVerb::List(format)) => return lists::rules(&open()?, format.json, now),
        Verb::Export { .. } => {
            let opml = feed::lists::write_opml(&open()?.outlines()?);
            return output::to_stdout(|out| out.write_all(opml.as_bytes()));
        }
        Verb::Inspect { file } => {
            let text = lists::inspect(&feed::read_file(&file)?)
                .map_err(|error| format!("Could not read {}: {error}.", file.display()))?;
            return output::to_stdout(|out| writeln!(out, "{text}"));
        }
        Verb::Restore { file } => return print(&store::restore(&library()?, &file, now)?),
        Verb::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "dripfeed", &mut script);
            return output::to_stdout(|out| out.write_all(&script));
        }
        Verb::Man => return output::to_stdout(|out| clap_mangen::Man::new(Arguments::command()).render(out)),
    };
    let mut meter = output::Meter::default();
    let outcome = handoff::run(&library()?, options, &command, |progress| meter.show(progress));
    drop(meter);
    match outcome? {
        Outcome::Done(report) | Outcome::Following(_, report) => {
            print(&Report { details: [flaws, report.details].concat(), ..report })
        }
        other => Err(format!("The engine gave an answer that is only for the window: {other:?}")),
    }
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

fn print(report: &Report) -> Result<(), String> {
    output::to_stdout(|out| {
        report.details.iter().chain([&report.message]).try_for_each(|line| writeln!(out, "{}", printable(line)))
    })
}
