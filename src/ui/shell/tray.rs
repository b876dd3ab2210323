//! The tray icon, while the window is open and the app is set to keep running.

use super::{Shell, system};
use crate::desktop::{Tray, TrayWish};
use crate::engine::Refresh;
use crate::model::Scope;
use egui::Context;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

pub struct TrayIcon {
    icon: Box<dyn Tray>,
    wishes: Receiver<TrayWish>,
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
        for wish in tray.wishes.try_iter() {
            match wish {
                TrayWish::Open => system::raise_window(context),
                TrayWish::Refresh => self.refresh(Refresh::All),
                TrayWish::Quit => self.quit(context),
            }
        }
        self.tray = Some(tray);
    }

    fn new_tray(&self) -> TrayIcon {
        let (sender, wishes) = mpsc::channel();
        let waker = self.waker.clone();
        let on_wish = move |wish| {
            // This fails only once the icon has gone.
            let _ = sender.send(wish);
            waker.wake(Duration::ZERO);
        };
        TrayIcon { icon: self.desktop.show_tray(Box::new(on_wish)), wishes, shown_unread: None }
    }
}
