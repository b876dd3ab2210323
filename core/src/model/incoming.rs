//! An article on its way into the library, from whatever source.

use super::{Body, Details, Enclosure, Flags, Time};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Incoming {
    pub guid: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub author: Option<String>,
    pub published: Option<Time>,
    pub updated: Option<Time>,
    pub body: Body,
    /// The files that the item declares. They help to tell which article it is.
    pub enclosures: Vec<Enclosure>,
    /// Further files that it offers, which do not.
    pub other_files: Vec<Enclosure>,
    pub details: Details,
    /// The state that a new entry starts with, where the source knows one.
    pub read: bool,
    pub starred: bool,
}

impl Incoming {
    pub fn date(&self) -> Option<Time> {
        self.published.or(self.updated)
    }

    pub fn flags(&self) -> Flags {
        Flags { read: self.read, starred: self.starred }
    }

    pub fn files(&self) -> impl Iterator<Item = &Enclosure> {
        self.enclosures.iter().chain(&self.other_files)
    }
}

/// How articles came. It decides what follows from storing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    FirstFetch,
    LaterFetch,
    FirstSync,
    LaterSync,
    Import,
    /// A feed's older posts. They arrive read.
    Backfill,
    SavedPage,
}

impl Origin {
    /// Only news is downloaded or announced unasked.
    pub fn can_be_news(self) -> bool {
        matches!(self, Self::LaterFetch | Self::LaterSync)
    }

    /// History may be older than what is stored, and says for itself what has been read.
    pub fn is_history(self) -> bool {
        matches!(self, Self::Import | Self::FirstSync | Self::Backfill)
    }

    /// A server's ids tell its articles apart, however alike they look.
    pub fn is_sync(self) -> bool {
        matches!(self, Self::FirstSync | Self::LaterSync)
    }

    /// What comes from the user's own history keeps the state that it had, and a saved page waits for its text.
    pub fn runs_rules(self) -> bool {
        !matches!(self, Self::Import | Self::Backfill | Self::SavedPage)
    }
}
