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
}

impl RuleAction {
    pub fn parse(word: &str) -> Option<Self> {
        match word {
            "read" => Some(Self::Read),
            "star" => Some(Self::Star),
            "download" => Some(Self::Download),
            "notify" => Some(Self::Notify),
            _ => word
                .strip_prefix("tag:")
                .map(str::trim)
                .filter(|name| !name.is_empty())
                .map(|name| Self::Tag(name.to_owned())),
        }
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
