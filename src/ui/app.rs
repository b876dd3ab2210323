//! What the window shows as a whole: the open library, its upgrade, or why it cannot be opened.

use super::kit::{fonts, icons, input, theme, widgets};
use super::shell::Shell;
use super::shell::intent::Intent;
use super::shell::loader::Waker;
use super::window::Window;
use crate::desktop::{Desktop, Launch};
use crate::engine::{Options, handoff};
use crate::model::{Error, Job, Preferences, Progress, Result};
use crate::store::{self, Library, Presence};
use crate::wording::Describe;
use parking_lot::Mutex;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

pub struct App {
    data_dir: Option<PathBuf>,
    options: Options,
    desktop: Rc<dyn Desktop>,
    waker: Waker,
    state: State,
    /// Keeps any `watch` away, also while the library is closed for a restore.
    in_front: Option<Presence>,
}

enum State {
    Open(Box<Window>),
    Upgrading(Upgrade),
    Closed { why: String, backup: String },
}

struct Upgrade {
    thread: JoinHandle<Result<()>>,
    progress: Arc<Mutex<Progress>>,
    /// What the launch was given, for once the library is open.
    link: Option<String>,
}

impl State {
    fn closed() -> Self {
        Self::Closed { why: String::new(), backup: String::new() }
    }
}

impl App {
    /// `None` where a window is already open on this library. It has been raised, and given the link.
    pub fn new(
        data_dir: Option<PathBuf>,
        options: Options,
        desktop: Rc<dyn Desktop>,
        link: Option<String>,
    ) -> Option<Self> {
        let mut app =
            Self { data_dir, options, desktop, waker: Waker::default(), state: State::closed(), in_front: None };
        app.in_front = app.library().and_then(|library| library.locks().stand_in_front()).ok();
        app.state = app.open(link)?;
        Some(app)
    }

    pub fn shown_in(self, context: &egui::Context) -> Self {
        context.set_fonts(fonts::built_in());
        theme::install(context);
        self.waker.0.get_or_init(|| context.clone());
        self
    }

    pub(super) fn preferences(&self) -> Preferences {
        if let State::Open(window) = &self.state { window.shell.preferences.clone() } else { Preferences::default() }
    }

    fn library(&self) -> Result<Library> {
        Library::at(self.data_dir.clone(), self.options.keyring.clone())
            .inspect(|library| crate::logging::start(library.log()))
    }

    /// `None` where there is nothing for this process to show.
    fn open(&self, link: Option<String>) -> Option<State> {
        self.try_to_open(link).unwrap_or_else(|error| Some(self.closed(&error)))
    }

    fn try_to_open(&self, link: Option<String>) -> Result<Option<State>> {
        let library = self.library()?;
        if library.needs_upgrade()? {
            return Ok(Some(State::Upgrading(self.start_upgrade(library, link))));
        }
        let Some(lock) = handoff::claim_for_window(&library, link.clone())? else { return Ok(None) };
        let mut shell = Shell::start(&library, lock, self.options.clone(), self.desktop.clone(), self.waker.clone())?;
        shell.intents.extend(link.map(Intent::Take));
        Ok(Some(State::Open(Box::new(Window::new(shell)))))
    }

    fn start_upgrade(&self, library: Library, link: Option<String>) -> Upgrade {
        let progress = Arc::<Mutex<Progress>>::default();
        let shown = progress.clone();
        let now = self.options.clock.now();
        Upgrade {
            thread: std::thread::spawn(move || library.upgrade(now, &|step| *shown.lock() = step)),
            progress,
            link,
        }
    }

    fn closed(&self, why: &Error) -> State {
        let backup = self.library().ok().and_then(|library| library.latest_backup());
        State::Closed {
            why: why.describe(),
            backup: backup.map(|path| path.to_string_lossy().into_owned()).unwrap_or_default(),
        }
    }

    fn reopen(&mut self, context: &egui::Context, link: Option<String>) {
        match self.open(link) {
            Some(state) => self.state = state,
            None => context.send_viewport_cmd(egui::ViewportCommand::Close),
        }
        context.request_repaint();
    }

    fn restore(&mut self, context: &egui::Context, backup: &Path) {
        self.state = State::closed();
        let result = self.library().and_then(|library| store::restore(&library, backup, self.options.clock.now()));
        self.reopen(context, None);
        match (&mut self.state, result) {
            (State::Open(window), Ok(report)) => window.shell.show_message(report.describe()),
            (State::Open(window), Err(error)) => window.shell.show_error(error.describe()),
            (State::Closed { why, .. }, Err(error)) => *why = error.describe(),
            _ => {}
        }
    }

    /// The part of a frame that also runs while the window is hidden.
    pub fn catch_up(&mut self, context: &egui::Context) {
        match &mut self.state {
            State::Open(window) => {
                window.catch_up(context);
                match (window.restore.take(), window.shell.damage.take()) {
                    (Some(backup), _) => self.restore(context, &backup),
                    (_, Some(error)) => self.state = self.closed(&error),
                    _ => {}
                }
            }
            State::Upgrading(upgrade) if upgrade.thread.is_finished() => self.end_upgrade(context),
            State::Upgrading(_) => context.request_repaint_after(Duration::from_millis(100)),
            State::Closed { .. } => {}
        }
    }

    fn end_upgrade(&mut self, context: &egui::Context) {
        let State::Upgrading(upgrade) = std::mem::replace(&mut self.state, State::closed()) else { return };
        match upgrade.thread.join().unwrap_or(Err(Error::Bug)) {
            Ok(()) => self.reopen(context, upgrade.link),
            Err(error) => self.state = self.closed(&error),
        }
        context.send_viewport_cmd(egui::ViewportCommand::InnerSize(self.preferences().window_size.into()));
    }

    pub fn show(&mut self, ui: &mut egui::Ui) {
        let request = match &mut self.state {
            State::Open(window) => return window.show(ui),
            State::Upgrading(upgrade) => {
                return egui::CentralPanel::default().show(ui, |ui| show_upgrade(ui, *upgrade.progress.lock())).inner;
            }
            State::Closed { why, backup } => {
                egui::CentralPanel::default().show(ui, |ui| show_closed(ui, why, backup)).inner
            }
        };
        match request {
            Some(Request::Retry) => self.reopen(ui.ctx(), None),
            Some(Request::Restore(backup)) => self.restore(ui.ctx(), &backup),
            None => {}
        }
    }
}

impl Drop for App {
    /// Hands the library on to the background, if it is to keep running.
    fn drop(&mut self) {
        let State::Open(window) = std::mem::replace(&mut self.state, State::closed()) else { return };
        let shell = &window.shell;
        let goes_on = shell.settings.keeps_running && !shell.is_quitting && !std::thread::panicking();
        let background =
            Launch::in_background(shell.library.folder()).offline_if(self.options.offline && shell.settings.offline);
        drop(window);
        self.in_front = None;
        if goes_on {
            self.desktop.launch(&background);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        self.catch_up(context);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

fn show_upgrade(ui: &mut egui::Ui, progress: Progress) {
    widgets::empty_state(ui, icons::REFRESH, &Job::Upgrading.describe(), t!("app-upgrade-advice"), |ui| {
        let track = ui.allocate_space(egui::vec2(240.0, 4.0)).1;
        widgets::progress_bar(
            ui,
            track,
            Some(progress.done as f32 / progress.total.max(1) as f32),
            theme::colors(ui).accent,
        );
    });
}

enum Request {
    Retry,
    Restore(PathBuf),
}

fn show_closed(ui: &mut egui::Ui, why: &str, backup: &mut String) -> Option<Request> {
    let mut request = None;
    widgets::empty_state(ui, icons::WARNING, t!("app-library-cannot-opened"), why, |ui| {
        if ui.button(t!("app-try-again")).clicked() {
            request = Some(Request::Retry);
        }
        ui.add_space(theme::PADDING);
        input::show(ui, t!("app-backup-file"), input::line(backup, t!("app-path-backup")));
        let restore = ui
            .add_enabled_ui(!backup.trim().is_empty(), |ui| widgets::primary_button(ui, t!("app-restore-this-backup")));
        if restore.inner.clicked() {
            request = Some(Request::Restore(backup.trim().into()));
        }
    });
    request
}
