//! `watch`, and the background process that outlives the window.

use super::output;
use super::session::{Failure, Session};
use crate::desktop::SystemDesktop;
use crate::engine::Options;
use crate::model::{Error, Result};
use crate::watch::{Journal, Stay, Watch, run_once};
use crate::wording::Describe;
use std::path::PathBuf;

#[derive(PartialEq, Eq)]
pub enum Background {
    Ended,
    /// "Keep running" is off, so a start at login opens the window.
    NotWanted,
}

/// The error is the message to print.
pub fn run_in_background(data_dir: Option<PathBuf>, options: &Options) -> Result<Background, String> {
    let session = Session { data_dir, options };
    // Whatever keeps the library from opening, the window says.
    if !session.open().and_then(|reader| reader.settings()).is_ok_and(|settings| settings.keeps_running) {
        return Ok(Background::NotWanted);
    }
    let run = || match session.library()?.locks().is_attended()? {
        true => Ok(()),
        false => session.with_journal(|journal| stay(journal, options, Stay::UntilWindowOpens)),
    };
    run().map(|()| Background::Ended).map_err(|error| error.describe())
}

impl Session<'_> {
    pub fn watch(&self, once: bool) -> Result<(), Failure> {
        Ok(self.with_journal(|journal| match once {
            true => run_once(journal, self.options),
            false => stay(journal, self.options, Stay::UntilStopped),
        })?)
    }

    fn with_journal(&self, run: impl FnOnce(&Journal) -> Result<()>) -> Result<()> {
        // The work goes on where the log cannot be written.
        let write_line = |line: &str| drop(output::print(&format!("{} {line}", self.options.clock.now())));
        run(&Journal { library: &self.library()?, desktop: &SystemDesktop, write_line: &write_line })
    }
}

fn stay(journal: &Journal, options: &Options, stay: Stay) -> Result<()> {
    let watch = Watch::default();
    let remote = watch.remote();
    ctrlc::set_handler(move || remote.stop()).map_err(|_| Error::Bug)?;
    watch.run(journal, options, stay)
}
