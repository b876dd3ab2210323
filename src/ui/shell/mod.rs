//! What every part of the window shares: the engine, the library as last read, and the user's preferences.

pub mod arrangement;
mod commands;
mod counts;
pub mod intent;
pub mod loader;
pub mod menus;
mod messages;
mod overview;
pub mod pictures;
mod places;
mod player;
mod rows;
mod send_to;
mod styles;
mod system;
mod tray;
mod undo;
pub mod visits;

use super::action::Action;
use crate::clock::SharedClock;
use crate::desktop::Desktop;
use crate::engine::{Engine, Event, Options, Role};
use crate::model::{Entry, Error, Preferences, Result, Scope, SendOutput, SendTarget, Settings, Time};
use crate::store::{Changes, EngineLock, Library, Overview};
use crate::wording::Describe;
use arrangement::Arrangement;
pub use commands::OnReply;
use egui::Context;
use intent::{Intent, Pane};
use loader::{Loader, Waker};
use pictures::Pictures;
use std::rc::Rc;
use std::time::Duration;
use visits::Visits;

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
    pub shown: Arrangement,
    pub is_focus_mode: bool,
    /// The first of the selected articles.
    pub chosen: Vec<Entry>,
    /// The feeds and folders that are selected together with the current place.
    pub also_selected: Vec<Scope>,
    pub visits: Visits,
    /// Where actions have their buttons, so that a popover can open at its own.
    pub buttons: Vec<(Action, egui::Rect)>,
    /// Many articles have been brought in, or are about to be.
    pub has_imported: bool,
    pub intents: Vec<Intent>,
    pub toast: Option<messages::Toast>,
    /// What the pointer was on in the last frame, for the status bar.
    pub shown_hint: Option<String>,
    next_hint: Option<String>,
    /// Set once the library turns out to be damaged.
    pub damage: Option<Error>,
    /// The user has asked for the app to end, and not only for the window to close.
    pub is_quitting: bool,
    pub send_targets: Vec<SendTarget>,
    /// What commands have printed for articles, until the user closes it. The latest is last.
    pub outputs: Vec<SendOutput>,
    /// As of this frame.
    pub playing: Option<crate::model::NowPlaying>,
    media_keys: Option<player::MediaKeys>,
    tray: Option<tray::TrayIcon>,
    clock: SharedClock,
    overview_load: overview::OverviewLoad,
    expected_counts: counts::ExpectedCounts,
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
        let preferences = reader.preferences()?;
        desktop.set_language(preferences.language);
        let clock = options.clock.clone();
        let for_engine = waker.clone();
        let engine = Engine::start(library, lock, Options { role: Role::Window, ..options }, move |within| {
            for_engine.wake(within)
        })?;
        let mut shell = Self {
            settings: engine.settings(),
            preferences,
            loader: Loader::new(library.clone(), waker.clone()),
            library: library.clone(),
            overview: Overview::default(),
            overview_version: 0,
            pictures: Pictures::default(),
            now: clock.now(),
            focus: Pane::List,
            shown: Arrangement::default(),
            is_focus_mode: false,
            chosen: Vec::new(),
            also_selected: Vec::new(),
            visits: Visits::default(),
            buttons: Vec::new(),
            has_imported: false,
            intents: Vec::new(),
            toast: None,
            shown_hint: None,
            next_hint: None,
            damage: None,
            is_quitting: false,
            send_targets: Vec::new(),
            outputs: Vec::new(),
            playing: None,
            media_keys: None,
            tray: None,
            overview_load: overview::OverviewLoad::default(),
            expected_counts: counts::ExpectedCounts::default(),
            rows: rows::Rows::new(reader),
            replies: commands::Replies::default(),
            undos: undo::UndoStack::default(),
            engine,
            waker,
            desktop,
            clock,
        };
        shell.read_send_targets();
        shell.overview_load.start_if_due(&shell.loader, shell.now);
        Ok(shell)
    }

    /// Takes in what the engine and the loader have finished. Returns what has changed in the library.
    pub fn catch_up(&mut self, context: &Context) -> Changes {
        let before = std::mem::replace(&mut self.now, self.clock.now());
        let mut changes = Changes::default();
        if before.last_step() != self.now.last_step() {
            self.overview_load.note_time();
        }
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
                Event::Alert(note) => self.show_error(note.describe()),
                Event::NotPlayed(entry, error) => self.tell_not_played(entry, &error),
                Event::Did(_) | Event::MakeWay => {}
                Event::Raise(link) => {
                    system::raise_window(context);
                    self.intents.extend(link.map(Intent::Take));
                }
            }
        }
        self.follow_settings();
        self.follow_overview();
        self.follow_tray(context);
        self.follow_player(context);
        changes
    }
}
