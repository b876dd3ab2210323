//! Notifications, and what a click on one opens.

use super::launch::Launch;
use crate::article::privacy::safe_title;
use crate::model::{EntryId, Note, Result};
use crate::store::Reader;
use crate::wording::Describe;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;

const TITLES_ANNOUNCED: usize = 3;
/// A command that ends right after must not take its notification with it.
const SHOWN_WITHIN: Duration = Duration::from_millis(300);
/// Each that can be clicked keeps a thread, and some desktops keep them for ever.
const MOST_AWAITED: usize = 50;
static AWAITED: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notification {
    pub title: String,
    pub text: String,
    pub on_click: Launch,
}

impl Notification {
    /// It names the newest articles, and opens the first that it names.
    pub fn of_news(reader: &Reader, data_dir: &Path, ids: &[EntryId]) -> Result<Option<Self>> {
        let mut entries = ids.iter().filter_map(|&id| reader.entry(id).transpose()).collect::<Result<Vec<_>>>()?;
        entries.sort_by_key(|entry| std::cmp::Reverse((entry.published, entry.id)));
        let Some(first) = entries.first() else { return Ok(None) };
        let (title, text) = if entries.len() == 1 {
            (first.headline(), safe_title(&reader.existing_feed(first.feed)?.title))
        } else {
            let titles: Vec<String> = entries.iter().take(TITLES_ANNOUNCED).map(|entry| entry.headline()).collect();
            (t!("window-notification", count = entries.len()), titles.join("\n"))
        };
        Ok(Some(Self { title, text, on_click: Launch::window(data_dir, Some(first.id)) }))
    }

    pub fn of_alert(data_dir: &Path, note: &Note) -> Self {
        Self { title: "Dripfeed".to_owned(), text: note.describe(), on_click: Launch::window(data_dir, None) }
    }

    pub(super) fn show(self) {
        let (shown, is_shown) = mpsc::channel::<()>();
        std::thread::spawn(move || match super::notify::show(&self) {
            Ok(handle) => {
                drop(shown);
                if AWAITED.fetch_add(1, Ordering::Relaxed) < MOST_AWAITED && handle.wait_for_click() {
                    self.on_click.start();
                }
                AWAITED.fetch_sub(1, Ordering::Relaxed);
            }
            Err(error) => log::warn!("a notification could not be shown: {error}"),
        });
        let _ = is_shown.recv_timeout(SHOWN_WITHIN);
    }
}
