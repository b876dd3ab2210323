//! The desktop as the rest of the app sees it. Tests replace it.

use super::dialogs::{Picked, Wanted};
use super::launch::Launch;
use super::notification::Notification;
use crate::catalog::Language;
use crate::engine::PlayerCommand;
use crate::import::UserFolders;
use crate::model::NowPlaying;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

pub trait Desktop {
    /// Shows a file dialog without holding up the frame. It opens in `folder`, else the home folder.
    fn pick(&self, title: &str, wanted: Wanted, folder: Option<PathBuf>, then: Box<dyn FnOnce(Picked) + Send>);

    /// For the whole process. `None` is the system's.
    fn set_language(&self, language: Option<Language>);

    /// Opens an address, a file or a folder in the system's program for it.
    fn open(&self, target: &OsStr) -> io::Result<()>;

    /// Waits a moment at most for it to be shown.
    fn notify(&self, notification: Notification);

    /// Where to look for other readers' libraries.
    fn user_folders(&self) -> Option<UserFolders>;

    fn launch(&self, launch: &Launch);

    /// The icon is there until it is dropped, wherever and whenever the desktop has a tray.
    fn show_tray(&self, on_command: Box<dyn Fn(TrayCommand) + Send>) -> Box<dyn Tray>;

    /// The desktop's media keys and controls reach us until it is dropped.
    fn show_media_controls(&self, on_command: Box<dyn Fn(MediaCommand) + Send + Sync>) -> Box<dyn MediaControls>;

    fn starts_at_login(&self, data_dir: &Path) -> bool;

    fn set_start_at_login(&self, data_dir: &Path, starts: bool) -> io::Result<()>;
}

pub trait MediaControls {
    fn show(&mut self, playing: &NowPlaying, podcast: &str);
}

pub enum MediaCommand {
    Player(PlayerCommand),
    Raise,
}

pub trait Tray {
    fn show_unread(&mut self, count: u64);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrayCommand {
    Open,
    Refresh,
    Quit,
}
