//! The window: a thin face of the engine.

mod action;
mod activity;
pub mod desktop;
mod downloads;
mod kit;
mod list;
mod perform;
mod reader;
mod sheets;
mod shell;
mod sidebar;
mod status_bar;
mod toast;
mod welcome;
mod window;

use crate::engine::{self, Options, handoff};
use crate::store::{self, Library};
use desktop::Desktop;
use kit::{fonts, icons, input, theme, widgets};
use shell::Shell;
use shell::intent::Intent;
use shell::loader::Waker;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;
use window::Window;

pub struct App {
    data_dir: Option<PathBuf>,
    options: Options,
    desktop: Rc<dyn Desktop>,
    waker: Waker,
    state: State,
}

enum State {
    Open(Box<Window>),
    /// The library cannot be used, for this reason.
    Closed {
        why: String,
        backup: String,
    },
}

pub fn run(data_dir: Option<PathBuf>, options: Options, link: Option<String>) -> Result<(), String> {
    // Fonts are listed, and the library's first queries run, while the window system starts up.
    let system_fonts = fonts::from_system();
    let Some(app) = App::new(data_dir, options, Rc::new(desktop::SystemDesktop), link) else { return Ok(()) };
    let preferences =
        if let State::Open(window) = &app.state { window.shell.preferences.clone() } else { Default::default() };
    let icon = engine::decode_image(include_bytes!("../../assets/icon.svg"), [128; 2])?;
    let viewport = egui::ViewportBuilder::default()
        .with_title("Dripfeed")
        .with_app_id("dripfeed")
        .with_inner_size(preferences.window_size)
        .with_min_inner_size(theme::MIN_WINDOW)
        .with_maximized(preferences.maximized)
        .with_icon(egui::IconData { rgba: icon.rgba, width: icon.size[0] as u32, height: icon.size[1] as u32 });
    let native = eframe::NativeOptions {
        viewport,
        renderer: eframe::Renderer::Glow,
        dithering: false,
        system_font_fallback: false,
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|start| {
        start.egui_ctx.set_font_providers(system_fonts);
        desktop::follow_system_theme(start.egui_ctx.clone());
        Ok(Box::new(app.shown_in(&start.egui_ctx)))
    });
    eframe::run_native("Dripfeed", native, create).map_err(|error| {
        format!("The window could not be opened: {error}. The commands in `dripfeed --help` need no display.")
    })
}

impl App {
    /// `None` where a window is already open on this library. It has been raised, and given the link.
    pub fn new(
        data_dir: Option<PathBuf>,
        options: Options,
        desktop: Rc<dyn Desktop>,
        link: Option<String>,
    ) -> Option<Self> {
        let mut app = Self {
            data_dir,
            options,
            desktop,
            waker: Waker::default(),
            state: State::Closed { why: String::new(), backup: String::new() },
        };
        app.open(link).then_some(app)
    }

    pub fn shown_in(self, context: &egui::Context) -> Self {
        context.set_fonts(fonts::built_in());
        theme::install(context);
        self.waker.0.get_or_init(|| context.clone());
        self
    }

    fn library(&self) -> store::Result<Library> {
        Library::at(self.data_dir.clone()).inspect(|library| crate::logging::start(library.log()))
    }

    /// Says whether there is anything for this process to show.
    fn open(&mut self, link: Option<String>) -> bool {
        let shell = self.library().and_then(|library| {
            let lock = handoff::claim_for_window(&library, link.clone())?;
            lock.map(|lock| {
                Shell::start(&library, lock, self.options.clone(), self.desktop.clone(), self.waker.clone())
            })
            .transpose()
        });
        match shell {
            Ok(Some(mut shell)) => {
                shell.intents.extend(link.map(Intent::Take));
                self.state = State::Open(Box::new(Window::new(shell)));
            }
            Ok(None) => return false,
            Err(error) => self.close(error.into()),
        }
        true
    }

    fn close(&mut self, why: String) {
        let backup = self.library().ok().and_then(|library| library.latest_backup());
        self.state =
            State::Closed { why, backup: backup.map(|path| path.to_string_lossy().into_owned()).unwrap_or_default() };
    }

    fn restore(&mut self, backup: &Path) {
        self.close(String::new());
        let attempt = || self.library().and_then(|library| store::restore(&library, backup, self.options.clock.now()));
        // Our own last queries may take a moment to let go of the library.
        let is_busy = |result: &store::Result<_>| {
            matches!(result, Err(store::Error::InUse)).then(|| std::thread::sleep(Duration::from_millis(50))).is_some()
        };
        let result = std::iter::repeat_with(attempt)
            .take(30)
            .find(|result| !is_busy(result))
            .unwrap_or(Err(store::Error::InUse));
        self.open(None);
        match (&mut self.state, result) {
            (State::Open(window), Ok(report)) => window.shell.tell(report.message, None),
            (State::Open(window), Err(error)) => window.shell.complain(error.into()),
            (State::Closed { why, .. }, Err(error)) => *why = error.into(),
            (State::Closed { .. }, Ok(_)) => {}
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

impl App {
    /// The part of a frame that also runs while the window is hidden.
    pub fn catch_up(&mut self, context: &egui::Context) {
        let State::Open(window) = &mut self.state else { return };
        window.catch_up(context);
        match (window.restore.take(), window.shell.damage.take()) {
            (Some(backup), _) => self.restore(&backup),
            (_, Some(why)) => self.close(why),
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut egui::Ui) {
        let (why, backup) = match &mut self.state {
            State::Open(window) => return window.show(ui),
            State::Closed { why, backup } => (why, backup),
        };
        let (mut restore, mut retry) = (false, false);
        egui::CentralPanel::default().show(ui, |ui| {
            widgets::empty_state(ui, icons::WARNING, "The library cannot be opened", why, |ui| {
                retry = ui.button("Try again").clicked();
                ui.add_space(theme::PADDING);
                input::show(ui, "Backup file", input::line(backup, "The path of a backup"));
                restore = ui
                    .add_enabled_ui(!backup.trim().is_empty(), |ui| widgets::primary_button(ui, "Restore this backup"))
                    .inner
                    .clicked();
            });
        });
        if restore {
            let backup = PathBuf::from(backup.trim());
            self.restore(&backup);
        } else if retry && !self.open(None) {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
        }
    }
}
