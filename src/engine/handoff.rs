//! Runs a command exactly once, on whichever engine there is: another process's, or else one of our own.

use super::Engine;
use super::command::{Command, Event, Reply};
use super::options::Options;
use super::protocol::{self, Endpoint, FromEngine, FromSender, HEARTBEAT};
use crate::model::{Error, Job, Progress, Result};
use crate::store::{EngineLock, Library, Presence};
use interprocess::local_socket::Stream;
use interprocess::local_socket::prelude::*;
use std::io::BufReader;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

const RETRY_AFTER: Duration = Duration::from_millis(10);
/// How long the other engine may be silent before the user is told, and before the command is given up.
const TELL_AFTER: Duration = Duration::from_secs(3);
const GIVE_UP_AFTER: Duration = Duration::from_secs(20);
/// Time for a window that is starting to take the lock.
const MAKE_WAY_FOR: Duration = Duration::from_millis(250);

enum Turn {
    Answered(Box<Reply>),
    /// Nobody runs the engine, so it is ours to run.
    Ours(EngineLock),
}

pub fn run(library: &Library, options: &Options, command: &Command, show: &dyn Fn(Progress)) -> Reply {
    run_observed(library, options, command, show, &|_, _| {})
}

/// `observe` gets the other events, where the engine is our own.
pub fn run_observed(
    library: &Library,
    options: &Options,
    command: &Command,
    show: &dyn Fn(Progress),
    observe: &dyn Fn(&Engine, Event),
) -> Reply {
    loop {
        let lock = match take_turn(library, command, show)? {
            Turn::Answered(reply) => return *reply,
            Turn::Ours(lock) => lock,
        };
        match run_here(library, lock, options, command, show, observe) {
            Err(Error::Closed) => std::thread::sleep(MAKE_WAY_FOR),
            reply => return reply,
        }
    }
}

/// Gives [`Error::Closed`] if a window wanted the library before the command was done. That window then finishes it.
fn run_here(
    library: &Library,
    lock: EngineLock,
    options: &Options,
    command: &Command,
    show: &dyn Fn(Progress),
    observe: &dyn Fn(&Engine, Event),
) -> Reply {
    let mut engine = Engine::start(library, lock, options.clone(), |_| {})?;
    let ticket = engine.send(command.clone());
    loop {
        match engine.next_event(HEARTBEAT) {
            Some(Event::Done(done, reply)) if done == ticket => return reply,
            Some(Event::Raise(_)) => engine.stop(),
            event => {
                event.into_iter().for_each(|event| observe(&engine, event));
                let progress = engine.live().progress.get(&ticket).copied();
                progress.into_iter().for_each(show);
            }
        }
    }
}

/// The lock for a window that is starting, or `None` if one is open and has been raised.
pub fn claim_for_window(library: &Library, link: Option<String>) -> Result<Option<EngineLock>> {
    match take_turn(library, &Command::Raise(link), &|_| {})? {
        Turn::Ours(lock) => Ok(Some(lock)),
        Turn::Answered(reply) => reply.map(|_| None),
    }
}

/// Has any `watch` close the library, and stay away until the result is dropped.
pub fn send_watch_away(library: &Library) -> Result<Presence> {
    let front = library.locks().stand_in_front()?;
    take_turn(library, &Command::MakeWay, &|_| {}).map(|_| front)
}

fn take_turn(library: &Library, command: &Command, show: &dyn Fn(Progress)) -> Result<Turn> {
    let mut silence = Silence { lasted: Duration::ZERO, show };
    loop {
        if let Some(lock) = library.locks().try_engine()? {
            return Ok(Turn::Ours(lock));
        }
        // The other engine may be starting or stopping.
        match Endpoint::read(library).map_or(Err(Error::Closed), |endpoint| hand_over(endpoint, command, &mut silence))
        {
            Err(Error::Closed) => {
                std::thread::sleep(RETRY_AFTER);
                silence.add(RETRY_AFTER).ok_or(Error::EngineHung)?;
            }
            reply => return Ok(Turn::Answered(Box::new(reply))),
        }
    }
}

/// How long nothing has been heard from the other engine.
struct Silence<'a> {
    lasted: Duration,
    show: &'a dyn Fn(Progress),
}

impl Silence<'_> {
    /// `None` once it has lasted too long.
    fn add(&mut self, more: Duration) -> Option<()> {
        self.lasted += more;
        if self.lasted >= TELL_AFTER {
            (self.show)(Progress { job: Job::WaitingForEngine, ..Progress::default() });
        }
        (self.lasted < GIVE_UP_AFTER).then_some(())
    }
}

/// Gives [`Error::Closed`] only where the command may safely be offered again.
fn hand_over(endpoint: Endpoint, command: &Command, silence: &mut Silence) -> Reply {
    let offer = FromSender::Offer {
        key: endpoint.key.clone(),
        command: serde_json::to_value(command).map_err(|_| Error::OtherVersion)?,
    };
    let answers = connect(endpoint, offer)?;
    let mut has_started = false;
    loop {
        match answers.recv_timeout(HEARTBEAT) {
            Ok((stream, FromEngine::Ready)) => {
                protocol::send(&stream, &FromSender::Go).map_err(|_| Error::Closed)?;
                has_started = true;
            }
            Ok((_, FromEngine::Progress(progress))) => {
                silence.lasted = Duration::ZERO;
                (silence.show)(progress);
            }
            Ok((_, FromEngine::Done(reply))) => return *reply,
            Err(RecvTimeoutError::Timeout) => {
                silence.add(HEARTBEAT).ok_or(if has_started { Error::EngineLost } else { Error::EngineHung })?
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(if has_started && !command.is_repeatable() { Error::EngineLost } else { Error::Closed });
            }
        }
    }
}

/// Connects and listens on a thread of its own, since any call on the socket of a suspended process may block.
fn connect(endpoint: Endpoint, offer: FromSender) -> Result<Receiver<(Arc<Stream>, FromEngine)>> {
    let (sender, answers) = mpsc::channel();
    let listen = move || -> Option<()> {
        let stream = Arc::new(endpoint.name().and_then(Stream::connect).ok()?);
        protocol::send(&stream, &offer).ok()?;
        let mut lines = BufReader::new(&*stream);
        loop {
            let answer = protocol::receive(&mut lines)?;
            let is_last = matches!(answer, FromEngine::Done(_));
            sender.send((stream.clone(), answer)).ok()?;
            if is_last {
                return None;
            }
        }
    };
    std::thread::Builder::new().name("handoff".to_owned()).spawn(listen).map_err(|_| Error::Bug)?;
    Ok(answers)
}
