//! The real desktop.

use super::dialogs::{self, Picked, Wanted};
use super::interface::{Desktop, MediaCommand, MediaControls, Tray, TrayCommand};
use super::launch::Launch;
use super::login;
use super::notification::Notification;
use crate::catalog::Language;
use crate::import::UserFolders;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

pub struct SystemDesktop;

impl Desktop for SystemDesktop {
    fn pick(&self, title: &str, wanted: Wanted, folder: Option<PathBuf>, then: Box<dyn FnOnce(Picked) + Send>) {
        dialogs::pick(title, wanted, folder, then);
    }

    fn set_language(&self, language: Option<Language>) {
        language.unwrap_or_else(Language::of_system).set_for_process();
    }

    fn open(&self, target: &OsStr) -> io::Result<()> {
        open::that_detached(target)
    }

    fn notify(&self, notification: Notification) {
        notification.show();
    }

    fn user_folders(&self) -> Option<UserFolders> {
        UserFolders::of_system()
    }

    fn launch(&self, launch: &Launch) {
        launch.start();
    }

    #[cfg(target_os = "linux")]
    fn show_tray(&self, on_command: Box<dyn Fn(TrayCommand) + Send>) -> Box<dyn Tray> {
        Box::new(super::tray::StatusIcon::show(on_command))
    }

    #[cfg(not(target_os = "linux"))]
    fn show_tray(&self, _: Box<dyn Fn(TrayCommand) + Send>) -> Box<dyn Tray> {
        struct NoTray;
        impl Tray for NoTray {
            fn show_unread(&mut self, _: u64) {}
        }
        Box::new(NoTray)
    }

    #[cfg(target_os = "linux")]
    fn show_media_controls(&self, on_command: Box<dyn Fn(MediaCommand) + Send + Sync>) -> Box<dyn MediaControls> {
        Box::new(super::mpris::Mpris::show(on_command.into()))
    }

    #[cfg(not(target_os = "linux"))]
    fn show_media_controls(&self, _: Box<dyn Fn(MediaCommand) + Send + Sync>) -> Box<dyn MediaControls> {
        struct NoControls;
        impl MediaControls for NoControls {
            fn show(&mut self, _: &crate::model::NowPlaying, _: &str) {}
        }
        Box::new(NoControls)
    }

    fn starts_at_login(&self, data_dir: &Path) -> bool {
        login::is_on(&Launch::in_background(data_dir)).unwrap_or(false)
    }

    fn set_start_at_login(&self, data_dir: &Path, starts: bool) -> io::Result<()> {
        login::set(&Launch::in_background(data_dir), starts)
    }
}
