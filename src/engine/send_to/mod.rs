//! "Send to": handing articles to the user's own commands, when asked and by rule.

mod process;
mod queue;

use super::command::{Outcome, Reply};
use super::reply::Replier;
use crate::model::{EntryId, Error, Note, Report, Result, SendOutput, SendTarget, Summary};
use crate::store::Article;
use crate::tasks::Cancel;
pub use queue::{Queue, all_queued};

/// It has a thread of its own, since a player may run for hours.
pub fn start(replier: Replier, target: String, entries: Vec<EntryId>) {
    replier.context.running_tasks.lock().insert(replier.ticket, replier.cancel.clone());
    // Without a thread, the replier says that nothing was done.
    let _ = std::thread::Builder::new().name("send".to_owned()).spawn(move || {
        let read = |id| replier.context.read(|reader| reader.article(id));
        let target = replier.context.library.send_target(&target);
        let reply = target.and_then(|target| send_each(target, &entries, read, &replier.cancel));
        replier.reply(reply);
    });
}

/// It needs no engine, so that a command line can wait for its program without keeping the library from others.
pub fn send_each(
    target: SendTarget,
    entries: &[EntryId],
    read: impl Fn(EntryId) -> Result<Option<Article>>,
    cancel: &Cancel,
) -> Reply {
    let mut outputs = Vec::new();
    let mut failures = Vec::new();
    for &entry in entries {
        let article = read(entry)?.ok_or(Error::NoSuchEntry(entry))?;
        match process::run(&target, &article, cancel, None) {
            Ok(text) => outputs.push(SendOutput { entry, target: target.name.clone(), text }),
            // Not `Closed`, which would have it sent again.
            Err(Error::Cancelled) => return Err(Error::EngineLost),
            Err(error) => {
                failures.push(Note::NotSent { title: article.entry.headline(), target: target.name.clone(), error })
            }
        }
    }
    if target.shows_output && !outputs.is_empty() {
        return Ok(Outcome::Output(outputs, Report::default().with_notes(failures)));
    }
    let summary = match outputs.len() {
        0 => Summary::Silent,
        count => Summary::Sent { target: target.name, count },
    };
    Ok(Outcome::judged(Report::from(summary).with_notes(failures)))
}
