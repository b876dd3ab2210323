//! One search language for search, saved searches and rules. No text is a syntax error.

mod parse;
mod tokens;
pub mod words;

use crate::model::{Error, Result, Seconds, Time};
pub use tokens::QUOTES;
pub use tokens::{as_value, rename_tag};

/// Every condition must hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub conditions: Vec<Condition>,
    /// Terms like `is:stared`, whose value means nothing. They are searched for as words.
    pub unknown_terms: Vec<String>,
    /// Terms like `title:` or `$$$`, which ask for nothing.
    pub empty_terms: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    Words(Phrase),
    /// Part of a feed's title, normalized, from the start of a word. A space at the end stands for the end of one.
    Feed(String),
    /// Likewise for a folder's name. The folders within it count.
    Folder(String),
    Tag(String),
    Category(String),
    Unread,
    Starred,
    Updated,
    HasEnclosure,
    HasHighlight,
    /// Words in a note. Without any, every note matches.
    Note(String),
    Downloaded,
    /// Not older than this. An undated article that came with its feed's first ones is not known to be.
    Within(Seconds),
    Before(Time),
    /// From this moment on.
    Since(Time),
    /// Only punctuation was typed.
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub field: Option<Field>,
    /// Normalized, with a space between words.
    pub words: String,
    /// The last word may be the start of a longer one.
    pub prefix: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Author,
}

impl Query {
    pub fn parse(text: &str) -> Self {
        parse::query(text)
    }

    /// A rule acts unseen, so a slip that could make it match nearly everything is refused.
    pub fn for_rule(text: &str) -> Result<Self> {
        let query = Self::parse(text);
        let wants_words = query.phrases().next().is_some();
        match query.unknown_terms.first().or(query.empty_terms.first().filter(|_| !wants_words)) {
            Some(term) => Err(Error::UnknownTerm(term.clone())),
            None if query.is_empty() => Err(Error::EmptyRule),
            None => Ok(query),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.conditions.is_empty()
    }

    pub fn and(mut self, other: Self) -> Self {
        self.conditions.extend(other.conditions);
        self
    }

    /// This query with its last word taken as unfinished, if it ends in one.
    pub fn completing(&self) -> Option<Self> {
        let mut query = self.clone();
        let mut last = query.conditions.last_mut()?;
        while let Condition::All(parts) | Condition::Any(parts) = last {
            last = parts.last_mut()?;
        }
        match last {
            Condition::Words(phrase) if !phrase.prefix && phrase.words.len() > 1 => phrase.prefix = true,
            _ => return None,
        }
        Some(query)
    }

    /// Whether any of its conditions, at any depth, is such a one.
    pub fn has(&self, is_such: impl Fn(&Condition) -> bool) -> bool {
        self.conditions.iter().any(|condition| condition.has(&is_such))
    }

    /// What to highlight in a match.
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.conditions.iter().flat_map(Condition::phrases)
    }
}

impl Condition {
    fn has(&self, is_such: &impl Fn(&Self) -> bool) -> bool {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().any(|part| part.has(is_such)),
            Self::Not(inner) => inner.has(is_such),
            _ => is_such(self),
        }
    }

    fn phrases(&self) -> Vec<&Phrase> {
        match self {
            Self::Words(phrase) => vec![phrase],
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::phrases).collect(),
            _ => Vec::new(),
        }
    }
}
