//! The `send-to` commands.

use super::args::SendVerb;
use super::output;
use super::session::{Failure, Session};
use crate::engine::Command;
use crate::model::{Result, SendTarget, Summary};
use crate::wording::Describe;
use serde_json::json;

impl Session<'_> {
    pub fn send_to(&self, verb: SendVerb) -> Result<(), Failure> {
        let library = self.library()?;
        match verb {
            SendVerb::Add { name, show_output, command } => {
                library.save_send_target(SendTarget { name: name.clone(), command, shows_output: show_output })?;
                output::print(&Summary::TargetSaved(name).describe())?;
            }
            SendVerb::List(format) => {
                let record = |target: SendTarget| {
                    Ok(json!({ "name": target.name, "command": target.command, "shows_output": target.shows_output }))
                };
                output::list(
                    library.send_targets()?.into_iter().map(record),
                    format,
                    &["name", "shows_output", "command"],
                )?;
            }
            SendVerb::Remove { name } => {
                library.remove_send_target(&name)?;
                output::print(&Summary::TargetRemoved(name).describe())?;
            }
            SendVerb::Run { name, ids } => self.send(Command::SendTo(name, self.existing_entries(ids)?))?,
        }
        Ok(())
    }
}
