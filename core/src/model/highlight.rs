//! What the user has marked in an article, and written about it.

use super::{EntryId, HighlightId};
use serde::{Deserialize, Serialize};

/// One without text is the note on the article as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Highlight {
    /// The default stands for a new one.
    pub id: HighlightId,
    pub entry: EntryId,
    pub quote: Quote,
    pub note: String,
}

/// A passage, by its words and those around it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Quote {
    /// As it was shown.
    pub text: String,
    /// These three are without case, accents and punctuation.
    pub before: String,
    pub words: String,
    pub after: String,
}

impl Highlight {
    pub fn is_on_article(&self) -> bool {
        self.quote.text.is_empty()
    }
}
