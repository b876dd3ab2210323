//! Handing links, files and news to the desktop.

use super::Shell;
use crate::article::links;
use crate::desktop::Notification;
use crate::model::EntryId;
use egui::{Context, ViewportCommand};
use std::ffi::OsStr;

pub fn raise_window(context: &Context) {
    context.send_viewport_cmd(ViewportCommand::Minimized(false));
    context.send_viewport_cmd(ViewportCommand::Focus);
}

impl Shell {
    pub(super) fn announce(&mut self, ids: &[EntryId]) {
        let news = self.engine.read(|reader| Notification::of_news(reader, self.library.folder(), ids));
        if let Some(news) = self.accept(news).flatten() {
            self.desktop.notify(news);
        }
    }

    pub fn quit(&mut self, context: &Context) {
        self.is_quitting = true;
        context.send_viewport_cmd(ViewportCommand::Close);
    }

    pub fn open_link(&mut self, url: &str) {
        match url::Url::parse(&links::without_tracking(url)) {
            Ok(url) if links::is_openable(url.as_str()) => self.open(url.as_str().as_ref()),
            _ => self.show_error(t!("window-only-http-https-mailto")),
        }
    }

    pub fn open(&mut self, target: &OsStr) {
        if let Err(error) = self.desktop.open(target) {
            self.show_error(t!("window-cannot-open", detail = error.to_string()));
        }
    }
}
