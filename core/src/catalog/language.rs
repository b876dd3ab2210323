//! The languages that there are catalogues for, and which one is in use.

use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    German,
    French,
    Spanish,
    Japanese,
    SimplifiedChinese,
}

static OF_PROCESS: AtomicUsize = AtomicUsize::new(Language::English as usize);
thread_local!(static OF_THREAD: Cell<Option<Language>> = const { Cell::new(None) });

impl Language {
    /// In the order of their declaration.
    pub const ALL: [Self; 6] =
        [Self::English, Self::German, Self::French, Self::Spanish, Self::Japanese, Self::SimplifiedChinese];

    /// Its BCP 47 tag, its name for itself, and its catalogue.
    fn facts(self) -> (&'static str, &'static str, &'static str) {
        macro_rules! facts {
            ($tag:literal, $name:literal) => {
                ($tag, $name, include_str!(concat!("../../../assets/locales/", $tag, "/dripfeed.ftl")))
            };
        }
        match self {
            Self::English => facts!("en", "English"),
            Self::German => facts!("de", "Deutsch"),
            Self::French => facts!("fr", "Français"),
            Self::Spanish => facts!("es", "Español"),
            Self::Japanese => facts!("ja", "日本語"),
            Self::SimplifiedChinese => facts!("zh-Hans", "简体中文"),
        }
    }

    pub fn tag(self) -> &'static str {
        self.facts().0
    }

    pub fn own_name(self) -> &'static str {
        self.facts().1
    }

    pub fn catalogue(self) -> &'static str {
        self.facts().2
    }

    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::of_locale(&locale)).unwrap_or(Self::English)
    }

    /// `locale` is like "de-AT". Traditional Chinese has no catalogue.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let parts: Vec<&str> = locale.split('-').collect();
        match parts[..] {
            ["C" | "POSIX"] => Some(Self::English),
            ["zh", "Hant" | "TW" | "HK" | "MO", ..] => None,
            _ => Self::ALL.into_iter().find(|language| language.tag().split('-').next() == parts.first().copied()),
        }
    }

    /// English, until another is set.
    pub fn current() -> Self {
        OF_THREAD.get().unwrap_or_else(|| Self::ALL[OF_PROCESS.load(Ordering::Relaxed)])
    }

    pub fn set_for_process(self) {
        OF_PROCESS.store(self as usize, Ordering::Relaxed);
    }

    /// Runs `work` with this as the thread's language.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                OF_THREAD.set(self.0);
            }
        }
        let _restore = Restore(OF_THREAD.replace(Some(self)));
        work()
    }
}

/// For what programs read, and what is stored: JSON, the log and the search index.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    Language::English.during(work)
}
