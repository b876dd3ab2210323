//! The service that sends what rules have queued, one article at a time.

use super::process;
use crate::engine::command::Event;
use crate::engine::context::Context;
use crate::engine::reply::Task;
use crate::engine::service::{Mailbox, Service};
use crate::model::{Note, Report, Result, SendTarget, Summary};
use crate::tasks::Cancel;
use std::sync::Arc;
use std::time::Duration;

/// Nobody is there to end a command that hangs, and the rest wait behind it.
const LONGEST_RUN: Duration = Duration::from_secs(3600);

pub enum Message {
    Queued,
    Ended,
}

pub struct Queue {
    context: Arc<Context>,
    mailbox: Mailbox<Message>,
    running: Option<Cancel>,
    may_have_more: bool,
}

impl Service for Queue {
    type Message = Message;

    fn handle(&mut self, message: Message) {
        match message {
            Message::Queued => self.may_have_more = true,
            Message::Ended => self.running = None,
        }
    }

    fn work(&mut self) -> Option<Duration> {
        if self.may_have_more && self.running.is_none() && self.context.options.role.works_in_background() {
            self.may_have_more = false;
            let cancel = self.running.insert(Cancel::default()).clone();
            let context = self.context.clone();
            let mailbox = self.mailbox.clone();
            self.context.tasks.run(move || {
                context.report_failure(|| send_queued(&context, &cancel));
                mailbox.send(Message::Ended);
            });
        }
        None
    }

    fn stop(&mut self) {
        self.running.iter().for_each(Cancel::cancel);
    }
}

impl Queue {
    pub fn new(context: &Arc<Context>, mailbox: &Mailbox<Message>) -> Self {
        let listener = mailbox.clone();
        context.on_change(move |changes| {
            if changes.sends || changes.settings {
                listener.send(Message::Queued);
            }
        });
        Self { context: context.clone(), mailbox: mailbox.clone(), running: None, may_have_more: true }
    }
}

/// For an engine that does not do it unasked. One that does is left to it.
pub fn all_queued(task: &Task) -> Result<Report> {
    if !task.context.options.role.works_in_background() {
        send_queued(&task.context, &task.cancel)?;
    }
    task.check_cancel().map(|()| Report::default())
}

fn send_queued(context: &Context, cancel: &Cancel) -> Result<()> {
    let mut has_alerted = false;
    while !cancel.is_cancelled()
        && !context.settings().offline
        && let Some((entry, name)) = context.read(|reader| reader.next_send())?
    {
        let article = context.read(|reader| reader.article(entry))?;
        // First, since the command outlives us and must not run twice.
        let was_queued = context.write(|writer| writer.unqueue_send(entry, &name))?;
        let Some(article) = article.filter(|_| was_queued) else { continue };
        let run =
            |target| process::run(&SendTarget { shows_output: false, ..target }, &article, cancel, Some(LONGEST_RUN));
        match context.library.send_target(&name).and_then(run) {
            Ok(_) => context.tell(|| Summary::Sent { target: name, count: 1 }.into()),
            Err(error) if error.is_cancelled() => {}
            Err(error) => {
                log::warn!("entry {entry} was not sent to {name}");
                let note = Note::NotSent { title: article.entry.headline(), target: name, error };
                // One alert serves a run of failures.
                let is_first = !std::mem::replace(&mut has_alerted, true);
                if is_first { context.emit(Event::Alert(note)) } else { context.tell(|| note.into()) }
            }
        }
    }
    Ok(())
}
