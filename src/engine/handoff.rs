//! One process runs the engine. Any other hands its command to that one, so there is one gate for them all.

use super::{Command, Engine, Event, Options, Progress, Reply, doorbell};
use crate::store::{self, EngineLock, Handed, Library};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(10);

enum Turn {
    Answered(Reply),
    /// Nobody runs the engine, so it is ours to run.
    Ours(EngineLock),
}

/// Runs a command on whichever engine there is, or on one of our own, and waits for the reply.
pub fn run(library: &Library, options: &Options, command: &Command, mut show: impl FnMut(Progress)) -> Reply {
    loop {
        let lock = match take_turn(library, command, &mut show)? {
            Turn::Answered(reply) => return reply,
            Turn::Ours(lock) => lock,
        };
        let engine = Engine::start(library, lock, options.clone(), |_| {})?;
        let ticket = engine.send(command.clone());
        loop {
            match engine.next_event(10 * POLL) {
                Some(Event::Done(done, reply)) if done == ticket => return reply,
                Some(Event::Raise(_)) => break,
                _ => {
                    let progress = engine.live().progress.get(&ticket).cloned();
                    if let Some(progress) = progress {
                        show(progress);
                    }
                }
            }
        }
        // A window wants the library. Once it has it, it finishes our command for us.
        drop(engine);
        std::thread::sleep(25 * POLL);
    }
}

/// The lock for a window that is starting, or `None` if one is open and has been raised.
pub fn claim_for_window(library: &Library, link: Option<String>) -> store::Result<Option<EngineLock>> {
    Ok(match take_turn(library, &Command::Raise(link), &mut |_| {})? {
        Turn::Ours(lock) => Some(lock),
        Turn::Answered(_) => None,
    })
}

fn take_turn(library: &Library, command: &Command, show: &mut impl FnMut(Progress)) -> store::Result<Turn> {
    if let Some(lock) = library.try_engine_lock()? {
        return Ok(Turn::Ours(lock));
    }
    let store = library.open()?;
    let hand_over = || store.hand_over(command).and_then(|request| doorbell::ring(library).map(|()| request));
    let mut request = hand_over()?;
    loop {
        std::thread::sleep(POLL);
        // The lock is tried first: a holder that answers and then exits must not have its work done twice.
        let lock = library.try_engine_lock()?;
        match (store.handed(request)?, lock) {
            (Handed::Answered(reply), _) => return store.withdraw(request).map(|()| Turn::Answered(reply)),
            (_, Some(lock)) => return Ok(Turn::Ours(lock)),
            (Handed::Pending(Some(progress)), None) => show(progress),
            (Handed::Pending(None), None) => {}
            (Handed::Dropped, None) => request = hand_over()?,
        }
    }
}
