//! What every part of the window shares: the engine, the library as last read, and the user's preferences.

mod commands;
pub mod intent;
pub mod loader;
mod menus;
mod messages;
mod overview;
pub mod pictures;
mod places;
mod rows;
mod system;
mod undo;

use super::desktop::Desktop;
use crate::clock::SharedClock;
use crate::engine::{Engine, Event, Options, Role};
use crate::model::{Error, Preferences, Result, Settings, Time};
use crate::store::{Changes, EngineLock, Library, Overview};
pub use commands::OnReply;
use egui::Context;
use intent::{Intent, Pane};
use loader::{Loader, Waker};
use pictures::Pictures;
use std::rc::Rc;
use std::time::Duration;

pub struct Shell {
    pub engine: Engine,
    pub library: Library,
    pub loader: Loader,
    pub waker: Waker,
    pub desktop: Rc<dyn Desktop>,
    pub overview: Overview,
    /// Rises whenever the overview changes. It is zero until the first has been read.
    pub overview_version: u64,
    pub preferences: Preferences,
    pub settings: Settings,
    pub pictures: Pictures,
    pub now: Time,
    pub focus: Pane,
    pub intents: Vec<Intent>,
    pub toast: Option<messages::Toast>,
    /// What the pointer is on, for the status bar: as of the last frame, and of this one.
    pub hints: [Option<String>; 2],
    /// Set once the library turns out to be damaged.
    pub damage: Option<Error>,
    clock: SharedClock,
    overview_load: overview::OverviewLoad,
    rows: rows::Rows,
    replies: commands::Replies,
    undos: undo::UndoStack,
}

impl Shell {
    pub fn start(
        library: &Library,
        lock: EngineLock,
        options: Options,
        desktop: Rc<dyn Desktop>,
        waker: Waker,
    ) -> Result<Self> {
        let reader = library.open()?;
        let clock = options.clock.clone();
        let for_engine = waker.clone();
        let engine = Engine::start(library, lock, Options { role: Role::Window, ..options }, move |within| {
            for_engine.wake(within)
        })?;
        let mut shell = Self {
            settings: engine.settings(),
            preferences: reader.preferences()?,
            loader: Loader::new(library.clone(), waker.clone()),
            library: library.clone(),
            overview: Overview::default(),
            overview_version: 0,
            pictures: Pictures::default(),
            now: clock.now(),
            focus: Pane::List,
            intents: Vec::new(),
            toast: None,
            hints: Default::default(),
            damage: None,
            overview_load: overview::OverviewLoad::default(),
            rows: rows::Rows::new(reader),
            replies: commands::Replies::default(),
            undos: undo::UndoStack::default(),
            engine,
            waker,
            desktop,
            clock,
        };
        shell.overview_load.start_if_due(&shell.loader, shell.now);
        Ok(shell)
    }

    /// Takes in what the engine and the loader have finished. Returns what has changed in the library.
    pub fn catch_up(&mut self, context: &Context) -> Changes {
        let before = std::mem::replace(&mut self.now, self.clock.now());
        let mut changes =
            if before.start_of_day() == self.now.start_of_day() { Changes::default() } else { Changes::everything() };
        self.overview_load.note(&changes);
        while let Some(event) = self.engine.next_event(Duration::ZERO) {
            match event {
                Event::Changed(more) => {
                    self.rows.forget(&more.entries);
                    self.overview_load.note(&more);
                    changes.merge(&more);
                }
                Event::Done(ticket, reply) => self.finish(ticket, reply),
                Event::Image(key, pixels) => self.pictures.arrive(context, key, pixels),
                Event::Problem(error) => self.report_problem(error),
                Event::News(ids) => self.announce(&ids),
                Event::Raise(link) => {
                    context.send_viewport_cmd(egui::ViewportCommand::Minimized(false));
                    context.send_viewport_cmd(egui::ViewportCommand::Focus);
                    self.intents.extend(link.map(Intent::Take));
                }
            }
        }
        self.follow_settings();
        self.follow_overview();
        changes
    }
}
