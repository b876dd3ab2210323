//! The way back from a command to its sender, and the jobs that take it.

use super::context::{Context, closing};
use super::{Event, Outcome, Progress, Reply, Ticket};
use crate::http::Cancel;
use crate::store::{Report, RequestId};
use std::sync::Arc;

/// The way back to whoever sent a command. It replies when dropped, so that not even a panic leaves them waiting.
pub struct Replier {
    pub ticket: Ticket,
    /// Set for a command from another process.
    request: Option<RequestId>,
    context: Arc<Context>,
    reply: Option<Reply>,
}

impl Replier {
    pub fn new(context: &Arc<Context>, request: Option<RequestId>) -> Self {
        Self { ticket: context.next_ticket(), request, context: context.clone(), reply: None }
    }

    pub fn reply(mut self, reply: Reply) {
        self.reply = Some(reply);
    }

    pub fn report(self, report: Result<Report, impl Into<String>>) {
        self.reply(report.map(Outcome::Done).map_err(Into::into));
    }

    /// Replies that it is done, with nothing to say.
    pub fn acknowledge(self) {
        self.reply(Ok(Outcome::Done(Report::default())));
    }

    pub fn progress(&self, progress: Progress) {
        self.context.update_live(|live| drop(live.progress.insert(self.ticket, progress)));
    }

    /// Runs a job on a task thread, where the user can stop it, and replies with its result.
    pub fn run_task(self, job: impl FnOnce(&Task) -> Reply + Send + 'static) {
        let (context, cancel) = (self.context.clone(), Cancel::default());
        context.stoppable.lock().insert(self.ticket, cancel.clone());
        context.tasks.clone().run(move || {
            let task = Task { context, cancel, replier: self };
            let reply = job(&task);
            task.replier.reply(reply);
        });
    }
}

impl Drop for Replier {
    fn drop(&mut self) {
        self.context.live.lock().progress.remove(&self.ticket);
        self.context.stoppable.lock().remove(&self.ticket);
        let crashed = || {
            std::thread::panicking()
                .then(|| Err("This ran into a fault in Dripfeed. Its log file has the details.".to_owned()))
        };
        match (self.request, self.reply.take().or_else(crashed)) {
            (Some(request), Some(reply)) => self.context.write(move |store| store.answer(request, &reply), drop),
            // The engine is stopping. The sender will find the lock free and run the command itself.
            (Some(_), None) => {}
            (None, reply) => {
                self.context.emit(Event::Done(self.ticket, reply.unwrap_or_else(|| Err(closing().into()))))
            }
        }
    }
}

/// A job that runs step by step on a thread of its own.
pub struct Task {
    pub context: Arc<Context>,
    pub cancel: Cancel,
    replier: Replier,
}

impl Task {
    pub fn progress(&self, label: impl Into<String>, done: u64, total: u64, in_bytes: bool) {
        self.replier.progress(Progress { label: label.into(), done, total, in_bytes, stoppable: true });
    }
}
