//! The commands that the user has set up to take an article.

use super::{EntryId, Error, Result};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SendTarget {
    pub name: String,
    /// The program and its arguments. No shell reads them.
    pub command: Vec<String>,
    #[serde(default)]
    pub shows_output: bool,
}

impl SendTarget {
    /// Quotes keep the words of one argument together.
    pub fn words_of(line: &str) -> Result<Vec<String>> {
        // On Windows a backslash is part of a path.
        let line = if cfg!(windows) { line.replace('\\', r"\\") } else { line.to_owned() };
        shlex::split(&line).ok_or(Error::UnclosedQuote)
    }

    pub fn command_line(&self) -> String {
        shlex::try_join(self.command.iter().map(String::as_str)).unwrap_or_default()
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.trim().to_lowercase()
    }
}

/// What a command printed for an article.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SendOutput {
    pub entry: EntryId,
    pub target: String,
    pub text: String,
}
