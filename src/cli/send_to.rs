//! The `send-to` commands.

use super::args::SendVerb;
use super::output;
use super::session::{self, Failure, Session};
use crate::engine;
use crate::model::{Result, SendTarget, Summary};
use crate::tasks::Cancel;
use crate::wording::Describe;
use serde_json::json;

impl Session<'_> {
    pub fn send_to(&self, verb: SendVerb) -> Result<(), Failure> {
        let library = self.library()?;
        match verb {
            SendVerb::Add { name, show_output, mut command } => {
                // It will run in another folder.
                if let Some(program) = command.first_mut().filter(|program| program.contains(std::path::is_separator)) {
                    *program = session::absolute(program.as_ref())?.to_string_lossy().into_owned();
                }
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
            SendVerb::Run { name, ids } => {
                let reader = library.open()?;
                let (target, entries) = (library.send_target(&name)?, self.existing_entries(ids)?);
                session::print(engine::send_each(target, &entries, |id| reader.article(id), &Cancel::default())?)?;
            }
        }
        Ok(())
    }
}
