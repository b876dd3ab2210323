//! Saved searches and rules.

use super::{RuleId, SearchId, Time};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedSearch {
    pub id: SearchId,
    pub name: String,
    pub query: String,
}

/// It displays as the command line spells it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleAction {
    Read,
    Star,
    Download,
    Notify,
    Tag(String),
    /// The name of a command under "Send to".
    Send(String),
}

impl RuleAction {
    pub fn parse(word: &str) -> Option<Self> {
        match word {
            "read" => Some(Self::Read),
            "star" => Some(Self::Star),
            "download" => Some(Self::Download),
            "notify" => Some(Self::Notify),
            _ => match word.split_once(':').map(|(kind, name)| (kind, name.trim().to_owned()))? {
                (_, name) if name.is_empty() => None,
                ("tag", name) => Some(Self::Tag(name)),
                ("send", name) => Some(Self::Send(name)),
                _ => None,
            },
        }
    }

    /// Whether it also makes sense for articles that are stored already.
    pub fn suits_stored_articles(&self) -> bool {
        !matches!(self, Self::Notify | Self::Send(_))
    }
}

impl std::fmt::Display for RuleAction {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Read => f.write_str("read"),
            Self::Star => f.write_str("star"),
            Self::Download => f.write_str("download"),
            Self::Notify => f.write_str("notify"),
            Self::Tag(name) => write!(f, "tag:{name}"),
            Self::Send(name) => write!(f, "send:{name}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    pub id: RuleId,
    pub query: String,
    pub action: RuleAction,
    pub expires: Option<Time>,
}

impl std::fmt::Display for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} → {}", self.query, self.action)
    }
}
