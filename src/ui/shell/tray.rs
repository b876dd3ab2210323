//! The tray icon, while the window is open and the app is set to keep running.

use super::{Shell, system};
use crate::desktop::{Tray, TrayCommand};
use crate::engine::Refresh;
use crate::model::Scope;
use egui::Context;
use std::sync::mpsc::Receiver;

pub struct TrayIcon {
    icon: Box<dyn Tray>,
    commands: Receiver<TrayCommand>,
    shown_unread: Option<u64>,
}

impl Shell {
    pub(super) fn follow_tray(&mut self, context: &Context) {
        if !self.settings.keeps_running || !self.is_loaded() {
            self.tray = None;
            return;
        }
        let mut tray = self.tray.take().unwrap_or_else(|| self.new_tray());
        let unread = self.count(&Scope::Unread);
        if tray.shown_unread.replace(unread) != Some(unread) {
            tray.icon.show_unread(unread);
        }
        for command in tray.commands.try_iter() {
            match command {
                TrayCommand::Open => system::raise_window(context),
                TrayCommand::Refresh => self.refresh(Refresh::All),
                TrayCommand::Quit => self.quit(context),
            }
        }
        self.tray = Some(tray);
    }

    fn new_tray(&self) -> TrayIcon {
        let (on_command, commands) = self.waker.channel();
        TrayIcon { icon: self.desktop.show_tray(Box::new(on_command)), commands, shown_unread: None }
    }
}
