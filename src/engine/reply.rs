//! The way back from a command to its sender, and the tasks that take it.

use super::command::{Event, Outcome, Reply, Ticket};
use super::context::Context;
use crate::model::{Error, Job, Progress, Report, Result};
use crate::tasks::Cancel;
use std::sync::Arc;
use std::sync::mpsc::Sender;

/// It replies when dropped, so that neither a panic nor a stop leaves the sender waiting.
pub struct Replier {
    pub ticket: Ticket,
    /// Set when the user stops the command, or its sender has gone.
    pub cancel: Cancel,
    pub context: Arc<Context>,
    /// Set for a command from another process.
    remote: Option<Sender<Reply>>,
    reply: Option<Reply>,
}

impl Replier {
    pub fn to_face(context: &Arc<Context>) -> Self {
        Self {
            ticket: context.next_ticket(),
            cancel: Cancel::default(),
            context: context.clone(),
            remote: None,
            reply: None,
        }
    }

    pub fn to_other_process(context: &Arc<Context>, remote: Sender<Reply>) -> Self {
        let mut replier = Self::to_face(context);
        replier.remote = Some(remote);
        replier
    }

    /// For work that no command waits for.
    pub fn to_nobody(context: &Arc<Context>) -> Self {
        Self::to_other_process(context, std::sync::mpsc::channel().0)
    }

    pub fn reply(mut self, reply: Result<impl Into<Outcome>>) {
        self.reply = Some(reply.map(Into::into));
    }

    pub fn fail(mut self, error: Error) {
        self.reply = Some(Err(error));
    }

    /// Replies that it is done, with nothing to say.
    pub fn acknowledge(self) {
        self.reply(Ok(Report::default()));
    }

    pub fn progress(&self, job: Job, done: u64, total: u64) {
        self.context.update_live(|live| _ = live.progress.insert(self.ticket, Progress { job, done, total }));
    }

    /// Runs a job on a task thread, where the user can stop it, and replies with its result.
    pub fn run_task<T: Into<Outcome>>(self, job: impl FnOnce(&Task) -> Result<T> + Send + 'static) {
        self.context.running_tasks.lock().insert(self.ticket, self.cancel.clone());
        self.context.tasks.clone().run(move || {
            let reply = self.check_cancel().and_then(|()| job(&self));
            self.reply(reply);
        });
    }

    pub fn check_cancel(&self) -> Result<()> {
        if self.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Like [`Context::write`], but nothing is stored for a sender that has given up while this waited its turn.
    pub fn write<T>(&self, change: impl FnOnce(&crate::store::Writer) -> Result<T>) -> Result<T> {
        self.context.write(|writer| self.check_cancel().and_then(|()| change(writer)))
    }
}

/// A command that runs step by step on a thread of its own.
pub type Task = Replier;

impl Drop for Replier {
    fn drop(&mut self) {
        self.context.live.lock().progress.remove(&self.ticket);
        self.context.running_tasks.lock().remove(&self.ticket);
        let reply = match self.reply.take() {
            Some(Err(error)) if error.is_cancelled() && self.context.is_closing() => Err(Error::Closed),
            Some(reply) => reply,
            None if std::thread::panicking() => Err(Error::Bug),
            None => Err(Error::Closed),
        };
        match &self.remote {
            Some(remote) => drop(remote.send(reply)),
            None => self.context.emit(Event::Done(self.ticket, reply)),
        }
    }
}
