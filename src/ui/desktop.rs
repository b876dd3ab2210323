//! What the window asks of the desktop around it. Tests replace it.

use crate::import::UserFolders;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};

/// No person cancels a dialog this fast, so there was none.
const NO_DIALOG_WITHIN: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    File,
    /// With a suggested name.
    NewFile(&'static str),
    Folder,
}

#[derive(Clone, Debug)]
pub enum Picked {
    Path(PathBuf),
    Cancelled,
    NoDialog,
}

pub trait Desktop {
    /// Shows a file dialog without holding up the frame. It opens in `folder`, else the home folder.
    fn pick(&self, title: &str, wanted: Wanted, folder: Option<PathBuf>, then: Box<dyn FnOnce(Picked) + Send>);

    /// Opens an address, a file or a folder in the system's program for it.
    fn open(&self, target: &OsStr) -> std::io::Result<()>;

    fn notify(&self, title: &str, text: &str);

    /// Where to look for other readers' libraries.
    fn user_folders(&self) -> Option<UserFolders>;
}

pub struct SystemDesktop;

impl Desktop for SystemDesktop {
    fn user_folders(&self) -> Option<UserFolders> {
        UserFolders::of_system()
    }

    fn pick(&self, title: &str, wanted: Wanted, folder: Option<PathBuf>, then: Box<dyn FnOnce(Picked) + Send>) {
        // macOS wants the dialog made on the main thread; only the waiting is done elsewhere.
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(title)
            .set_directory(folder.or_else(std::env::home_dir).unwrap_or_default());
        let answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match wanted {
            Wanted::File => Box::pin(dialog.pick_file()),
            Wanted::NewFile(name) => Box::pin(dialog.set_file_name(name).save_file()),
            Wanted::Folder => Box::pin(dialog.pick_folder()),
        };
        let asked = Instant::now();
        std::thread::spawn(move || {
            then(match pollster::block_on(answer) {
                Some(file) => Picked::Path(file.path().to_owned()),
                None if asked.elapsed() < NO_DIALOG_WITHIN => Picked::NoDialog,
                None => Picked::Cancelled,
            });
        });
    }

    fn open(&self, target: &OsStr) -> std::io::Result<()> {
        open::that_detached(target)
    }

    fn notify(&self, title: &str, text: &str) {
        // Linux desktops read the text as markup.
        let text = if cfg!(any(windows, target_os = "macos")) {
            text.to_owned()
        } else {
            quick_xml::escape::partial_escape(text).into_owned()
        };
        let title = title.to_owned();
        std::thread::spawn(move || {
            let shown = notify_rust::Notification::new()
                .appname("Dripfeed")
                .icon("dripfeed")
                .summary(&title)
                .body(&text)
                .show();
            let _ = shown.inspect_err(|error| log::warn!("a notification could not be shown: {error}"));
        });
    }
}

/// On Linux the window system does not say whether the desktop is light or dark, so the desktop is asked.
pub fn follow_system_theme(context: egui::Context) {
    context.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    std::thread::spawn(move || {
        let adopt = |mode| {
            context.options_mut(|options| {
                options.fallback_theme = egui::Theme::from_dark_mode(mode == dark_light::Mode::Dark)
            });
            context.request_repaint();
        };
        if let Ok(mode) = dark_light::detect() {
            adopt(mode);
        }
        if let Ok(changes) = dark_light::subscribe() {
            changes.iter().for_each(adopt);
        }
    });
}
