//! One round of all that is due, for cron.

use super::journal::Journal;
use crate::engine::{Chore, Command, Options, Refresh, handoff};
use crate::model::Result;
use crate::wording::Describe;
use std::cell::Cell;

/// A step that fails keeps no later one from running. The error is the first such failure.
pub fn run_once(journal: &Journal, options: &Options) -> Result<()> {
    let reader = journal.library.open()?;
    journal.desktop.set_language(reader.preferences()?.language);
    let is_offline = options.offline || reader.settings()?.offline;
    let mut commands = Vec::new();
    if is_offline {
        journal.write(|| t!("watch-offline"));
    } else {
        commands.push(Command::Refresh(Refresh::Due));
        commands.extend([Chore::Prefetch, Chore::Download, Chore::Send].map(Command::Chore));
    }
    commands.push(Command::Chore(Chore::Upkeep));
    let results: Vec<Result<()>> = commands.iter().map(|command| run_step(journal, options, command)).collect();
    results.into_iter().collect()
}

fn run_step(journal: &Journal, options: &Options, command: &Command) -> Result<()> {
    let has_logged = Cell::new(false);
    let outcome = handoff::run_observed(journal.library, options, command, &|_| {}, &|engine, event| {
        has_logged.set(true);
        journal.note(engine, event);
    })?;
    // Where another process runs the engine, its reply is all that we hear.
    if let Some(report) = outcome.into_report().filter(|report| !has_logged.get() && !report.is_idle()) {
        journal.write(|| report.describe());
    }
    Ok(())
}
