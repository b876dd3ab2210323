//! Puts the engine's events into lines of a log, and into notifications.

use crate::catalog::in_english;
use crate::desktop::{Desktop, Notification};
use crate::engine::{Engine, Event};
use crate::store::Library;
use crate::wording::Describe;

pub struct Journal<'a> {
    pub library: &'a Library,
    pub desktop: &'a dyn Desktop,
    pub write_line: &'a dyn Fn(&str),
}

impl Journal<'_> {
    /// The log is in English, whatever language the notifications are in.
    pub fn write<T: AsRef<str>>(&self, text: impl FnOnce() -> T) {
        in_english(text).as_ref().lines().for_each(self.write_line);
    }

    pub fn note(&self, engine: &Engine, event: Event) {
        let data_dir = self.library.folder();
        match event {
            Event::Did(report) => self.write(|| report.describe()),
            Event::Problem(error) | Event::NotPlayed(_, error) => self.write(|| error.describe()),
            Event::Alert(note) => {
                self.write(|| note.describe());
                self.desktop.notify(Notification::of_alert(data_dir, &note));
            }
            Event::News(ids) => match engine.read(|reader| Notification::of_news(reader, data_dir, &ids)) {
                Ok(Some(news)) => {
                    self.write(|| t!("watch-notified", title = &news.title));
                    self.desktop.notify(news);
                }
                Ok(None) => {}
                Err(error) => self.write(|| error.describe()),
            },
            Event::Done(..) | Event::Changed(_) | Event::Image(..) | Event::Raise(_) | Event::MakeWay => {}
        }
    }
}
