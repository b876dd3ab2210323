//! A service is a thread with its own state, which others reach by its messages alone.

use crate::model::{Error, Result};
use crate::tasks::catch_panic;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

/// A flood of messages must not put [`Service::work`] off for ever.
const MESSAGES_BETWEEN_WORK: usize = 1000;
const REST_AFTER_PANIC: Duration = Duration::from_secs(60);

pub trait Service: Send + 'static {
    type Message: Send + 'static;

    fn handle(&mut self, message: Self::Message);

    /// Does what is due, at the start and after each few messages. Returns how soon to be called again.
    fn work(&mut self) -> Option<Duration> {
        None
    }

    /// Called once every message that came before the stop has been handled.
    fn stop(&mut self) {}
}

/// `None` asks the service to stop.
pub struct Mailbox<M>(Sender<Option<M>>);

pub struct Inbox<M> {
    messages: Receiver<Option<M>>,
    mailbox: Mailbox<M>,
}

/// Dropping it stops the service, and waits for that.
pub struct Running {
    ask_to_stop: Box<dyn Fn() + Send>,
    thread: Option<JoinHandle<()>>,
}

pub fn mailbox<M>() -> (Mailbox<M>, Inbox<M>) {
    let (sender, messages) = mpsc::channel();
    (Mailbox(sender.clone()), Inbox { messages, mailbox: Mailbox(sender) })
}

impl<M> Mailbox<M> {
    /// A message to a service that has stopped is dropped, and with it any replier, which then says so.
    pub fn send(&self, message: M) {
        let _ = self.0.send(Some(message));
    }
}

impl<M> Clone for Mailbox<M> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<M: Send + 'static> Inbox<M> {
    pub fn spawn(self, name: &str, service: impl Service<Message = M>) -> Result<Running> {
        let Self { messages, mailbox } = self;
        let thread = std::thread::Builder::new()
            .name(name.to_owned())
            .spawn(move || serve(service, &messages))
            .map_err(|_| Error::Bug)?;
        Ok(Running { ask_to_stop: Box::new(move || drop(mailbox.0.send(None))), thread: Some(thread) })
    }
}

fn serve<S: Service>(mut service: S, messages: &Receiver<Option<S::Message>>) {
    loop {
        let first = match catch_panic(|| service.work()).unwrap_or(Some(REST_AFTER_PANIC)) {
            Some(rest) => messages.recv_timeout(rest).ok(),
            None => messages.recv().ok(),
        };
        for message in first.into_iter().chain(messages.try_iter().take(MESSAGES_BETWEEN_WORK)) {
            let Some(message) = message else { return service.stop() };
            catch_panic(|| service.handle(message));
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        (self.ask_to_stop)();
        // A panic has been logged.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
