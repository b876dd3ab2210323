//! The commands under "Send to".
//!
//! The commands are in a file of their own, so that no backup, import or sync can bring one.

use super::Library;
use crate::files;
use crate::model::{Error, Result, SendTarget};
use std::path::PathBuf;

impl Library {
    pub(super) fn targets_file(&self) -> PathBuf {
        self.folder().join("send-to.json")
    }

    pub fn send_targets(&self) -> Result<Vec<SendTarget>> {
        let file = self.targets_file();
        if !file.exists() {
            return Ok(Vec::new());
        }
        serde_json::from_slice(&files::read_document(&file)?).map_err(|error| Error::reading(&file)(error.into()))
    }

    pub fn send_target(&self, name: &str) -> Result<SendTarget> {
        let found = self.send_targets()?.into_iter().find(|target| target.is_named(name));
        found.ok_or_else(|| Error::NoSuchTarget(name.to_owned()))
    }

    /// It takes the place of one with its name.
    pub fn save_send_target(&self, mut target: SendTarget) -> Result<()> {
        target.name = target.name.trim().to_owned();
        if target.name.is_empty() || target.command.first().is_none_or(String::is_empty) {
            return Err(Error::IncompleteTarget);
        }
        let mut targets = self.send_targets()?;
        match targets.iter_mut().find(|known| known.is_named(&target.name)) {
            Some(known) => *known = target,
            None => targets.push(target),
        }
        self.write_targets(&targets)
    }

    pub fn remove_send_target(&self, name: &str) -> Result<()> {
        let removed = self.send_target(name)?;
        let mut targets = self.send_targets()?;
        targets.retain(|target| *target != removed);
        self.write_targets(&targets)
    }

    fn write_targets(&self, targets: &[SendTarget]) -> Result<()> {
        files::write_private(&self.targets_file(), &serde_json::to_vec_pretty(targets).map_err(|_| Error::Bug)?)
    }
}
