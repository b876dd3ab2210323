//! Runs the engine whenever no window does.

use super::journal::Journal;
use crate::desktop::{Launch, Tray, TrayCommand};
use crate::engine::{Command, Engine, Event, Options, Refresh, Role};
use crate::model::Result;
use crate::store::{EngineLock, Reader};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// During a refresh, the tray's count is read no more often than this.
const RECOUNT_AFTER: Duration = Duration::from_secs(1);

/// How long it stays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stay {
    UntilStopped,
    /// For "Keep running": the window starts it again when it closes.
    UntilWindowOpens,
}

enum Message {
    EngineHasNews,
    Turn(Result<EngineLock>),
    Tray(TrayCommand),
}

/// Why it gave the engine up.
#[derive(PartialEq, Eq)]
enum Ending {
    Stopped,
    Window,
    Restore,
}

/// Reaches a [`Watch`] from another thread.
#[derive(Clone)]
pub struct Remote(Sender<Message>);

impl Remote {
    pub fn stop(&self) {
        self.send(Message::Tray(TrayCommand::Quit));
    }

    fn send(&self, message: Message) {
        // This fails only once it has stopped.
        let _ = self.0.send(message);
    }
}

pub struct Watch {
    remote: Remote,
    messages: Receiver<Message>,
}

impl Default for Watch {
    fn default() -> Self {
        let (sender, messages) = mpsc::channel();
        Self { remote: Remote(sender), messages }
    }
}

impl Watch {
    pub fn remote(&self) -> Remote {
        self.remote.clone()
    }

    pub fn run(&self, journal: &Journal, options: &Options, stay: Stay) -> Result<()> {
        let _watching = journal.library.locks().start_watching()?;
        while let Some(lock) = self.wait_for_turn(journal)? {
            let ending = self.serve(journal, options, lock)?;
            if ending == Ending::Stopped || (ending == Ending::Window && stay == Stay::UntilWindowOpens) {
                break;
            }
        }
        journal.write(|| t!("watch-stopped"));
        Ok(())
    }

    /// `None` if it is stopped first.
    fn wait_for_turn(&self, journal: &Journal) -> Result<Option<EngineLock>> {
        if let Some(lock) = journal.library.locks().try_engine_behind()? {
            return Ok(Some(lock));
        }
        journal.write(|| t!("watch-waiting"));
        let library = journal.library.clone();
        let remote = self.remote();
        std::thread::spawn(move || remote.send(Message::Turn(library.locks().wait_for_engine_behind())));
        loop {
            match self.messages.recv() {
                Ok(Message::Turn(lock)) => return lock.map(Some),
                Ok(Message::Tray(TrayCommand::Quit)) | Err(_) => return Ok(None),
                Ok(_) => {}
            }
        }
    }

    fn serve(&self, journal: &Journal, options: &Options, lock: EngineLock) -> Result<Ending> {
        let library = journal.library;
        let remote = self.remote();
        let wake = move |_| remote.send(Message::EngineHasNews);
        let engine = Engine::start(library, lock, Options { role: Role::Watch, ..options.clone() }, wake)?;
        journal.write(|| t!("watch-watching", folder = library.folder().display().to_string()));
        journal.desktop.set_language(engine.read(Reader::preferences)?.language);
        let mut tray = None;
        let mut recount_at = Some(Instant::now());
        loop {
            while let Some(event) = engine.next_event(Duration::ZERO) {
                match event {
                    Event::Raise(_) => return Ok(Ending::Window),
                    Event::MakeWay => return Ok(Ending::Restore),
                    Event::Changed(changes) if changes.settings || (tray.is_some() && !changes.entries.is_empty()) => {
                        recount_at.get_or_insert(Instant::now() + RECOUNT_AFTER);
                    }
                    event => journal.note(&engine, event),
                }
            }
            if recount_at.take_if(|at| *at <= Instant::now()).is_some() {
                self.update_tray(journal, &engine, &mut tray);
            }
            let message = match recount_at {
                Some(at) => self.messages.recv_timeout(at.saturating_duration_since(Instant::now())).ok(),
                None => self.messages.recv().ok(),
            };
            let Some(Message::Tray(command)) = message else { continue };
            match command {
                TrayCommand::Open => {
                    journal.desktop.launch(&Launch::window(library.folder(), None).offline_if(options.offline))
                }
                TrayCommand::Refresh => drop(engine.send(Command::Refresh(Refresh::All))),
                TrayCommand::Quit => return Ok(Ending::Stopped),
            }
        }
    }

    fn update_tray(&self, journal: &Journal, engine: &Engine, tray: &mut Option<Box<dyn Tray>>) {
        if !engine.settings().keeps_running {
            *tray = None;
        } else if let Ok(unread) = engine.read(Reader::unread_stories) {
            let remote = self.remote();
            let on_command = Box::new(move |command| remote.send(Message::Tray(command)));
            tray.get_or_insert_with(|| journal.desktop.show_tray(on_command)).show_unread(unread);
        }
    }
}
