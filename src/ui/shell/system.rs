//! Handing links, files and news to the desktop.

use super::Shell;
use crate::article::links;
use crate::model::EntryId;
use std::ffi::OsStr;

const TITLES_ANNOUNCED: usize = 3;

impl Shell {
    pub(super) fn announce(&mut self, ids: &[EntryId]) {
        let titles: Vec<String> = ids
            .iter()
            .rev()
            .take(TITLES_ANNOUNCED)
            .filter_map(|&id| self.entry(id))
            .map(|entry| entry.headline())
            .collect();
        self.desktop.notify(&t!("window-notification", count = ids.len()), &titles.join("\n"));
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
