//! "Send to": handing articles to the user's own commands, when asked and by rule.

mod process;
mod queue;

use super::command::{Outcome, Reply};
use super::reply::{Replier, Task};
use crate::model::{EntryId, Error, Note, Report, SendOutput, Summary};
pub use queue::{Queue, all_queued};

/// It has a thread of its own, since a player may run for hours.
pub fn start(replier: Replier, target: String, entries: Vec<EntryId>) {
    replier.context.running_tasks.lock().insert(replier.ticket, replier.cancel.clone());
    // Without a thread, the replier says that nothing was done.
    let _ = std::thread::Builder::new().name("send".to_owned()).spawn(move || {
        let reply = send_each(&replier, &target, &entries);
        replier.reply(reply);
    });
}

fn send_each(task: &Task, target: &str, entries: &[EntryId]) -> Reply {
    let target = task.context.library.send_target(target)?;
    let mut outputs = Vec::new();
    let mut failures = Vec::new();
    for &entry in entries {
        let article = task.context.read(|reader| reader.article(entry))?.ok_or(Error::NoSuchEntry(entry))?;
        match process::run(&target, &article, &task.cancel, None) {
            Ok(text) => outputs.push(SendOutput { entry, target: target.name.clone(), text }),
            // Not `Closed`, which would have it sent again.
            Err(Error::Cancelled) => return Err(Error::EngineLost),
            Err(error) => {
                failures.push(Note::NotSent { title: article.entry.headline(), target: target.name.clone(), error })
            }
        }
    }
    if target.shows_output && failures.is_empty() {
        return Ok(Outcome::Output(outputs));
    }
    let summary = match outputs.len() {
        0 => Summary::Silent,
        count => Summary::Sent { target: target.name, count },
    };
    Ok(Outcome::judged(Report::from(summary).with_notes(failures)))
}
