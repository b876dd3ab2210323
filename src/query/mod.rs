//! One search language for search, saved searches and rules. No text is a syntax error.

pub mod words;

use crate::model::Time;
use jiff::civil::Date;

/// Every clause must hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub clauses: Vec<Clause>,
}

/// One of its terms must hold.
pub type Clause = Vec<Term>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub negated: bool,
    pub test: Test,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Test {
    Words(Phrase),
    /// Part of a feed's title, folded, from the start of a word. A space at the end stands for the end of one.
    Feed(String),
    Tag(String),
    Unread,
    Starred,
    Updated,
    HasEnclosure,
    Before(Time),
    /// From this moment on.
    Since(Time),
    /// Only punctuation was typed.
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub field: Option<Field>,
    /// Folded, with a space between words.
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
    /// SQLite limits how deep an expression may be.
    const MAX_TERMS: usize = 200;

    pub fn parse(text: &str) -> Self {
        let text = joined_to_values(text);
        let pieces = split(&text);
        let mut clauses: Vec<Clause> = Vec::new();
        let mut alternative = false;
        for (index, piece) in pieces.iter().enumerate().take(Self::MAX_TERMS) {
            if *piece == "OR" && !clauses.is_empty() {
                alternative = index + 1 < pieces.len();
            } else if let Some(term) = term(piece) {
                match clauses.last_mut() {
                    Some(clause) if std::mem::take(&mut alternative) => clause.push(term),
                    _ => clauses.push(vec![term]),
                }
            }
        }
        if clauses.is_empty() && !pieces.is_empty() {
            clauses.push(vec![Term { negated: false, test: Test::Nothing }]);
        }
        Self { clauses }
    }

    pub fn is_empty(&self) -> bool {
        self.clauses.is_empty()
    }

    pub fn and(mut self, other: Self) -> Self {
        self.clauses.extend(other.clauses);
        self
    }

    /// This query with its last word taken as unfinished, if it ends in one.
    pub fn completing(&self) -> Option<Self> {
        let mut query = self.clone();
        match query.clauses.last_mut()?.last_mut()? {
            Term { negated: false, test: Test::Words(phrase) } if !phrase.prefix && phrase.words.len() > 1 => {
                phrase.prefix = true
            }
            _ => return None,
        }
        Some(query)
    }

    /// What to highlight in a match.
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.clauses.iter().flatten().filter_map(|term| match term {
            Term { negated: false, test: Test::Words(phrase) } => Some(phrase),
            _ => None,
        })
    }
}

const OPERATORS: [&str; 8] = ["title", "author", "feed", "tag", "is", "has", "before", "after"];

/// `title: word` as `title:word`.
fn joined_to_values(text: &str) -> String {
    let is_bare_operator = |piece: &str| {
        let name = piece.trim_start_matches(['-', '(']).strip_suffix(':');
        name.is_some_and(|name| OPERATORS.iter().any(|operator| operator.eq_ignore_ascii_case(name)))
    };
    split(text).into_iter().flat_map(|piece| [piece, if is_bare_operator(piece) { "" } else { " " }]).collect()
}

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// Splits at spaces outside quotes. A quote without a partner is only punctuation.
fn split(text: &str) -> Vec<&str> {
    let mut quotes_left = text.matches(QUOTES).count();
    let mut quoted = false;
    let separates = |character: char| {
        if QUOTES.contains(&character) {
            quotes_left -= 1;
            quoted = !quoted && quotes_left > 0;
        }
        character.is_whitespace() && !quoted
    };
    text.split(separates).filter(|piece| !piece.is_empty()).collect()
}

fn term(piece: &str) -> Option<Term> {
    let piece = piece.trim_start_matches('(').trim_end_matches(')');
    let (negated, piece) = piece.strip_prefix('-').map_or((false, piece), |rest| (true, rest));
    let phrase = |field, text: &str| {
        let words = words::fold(text);
        (!words.is_empty()).then(|| Test::Words(Phrase { field, words, prefix: text.ends_with('*') }))
    };
    let (operator, value) = piece.split_once(':').unwrap_or_default();
    let bare = value.trim_matches(QUOTES);
    let special = match (operator.to_ascii_lowercase().as_str(), bare.to_ascii_lowercase().as_str()) {
        (name, "") if OPERATORS.contains(&name) => return None,
        ("title", _) => phrase(Some(Field::Title), value),
        ("author", _) => phrase(Some(Field::Author), value),
        ("feed", _) => Some(words::fold(value))
            .filter(|name| !name.is_empty())
            .map(|name| Test::Feed(if value.ends_with(QUOTES) { name + " " } else { name })),
        ("tag", _) => Some(Test::Tag(bare.to_owned())),
        ("is", "unread") => Some(Test::Unread),
        ("is", "read") => return Some(Term { negated: !negated, test: Test::Unread }),
        ("is", "starred") => Some(Test::Starred),
        ("is", "updated") => Some(Test::Updated),
        ("has", "enclosure") => Some(Test::HasEnclosure),
        ("before", _) => start_of(bare).map(Test::Before),
        ("after", _) => start_of(bare).map(Test::Since),
        _ => None,
    };
    Some(Term { negated, test: special.or_else(|| phrase(None, piece))? })
}

/// `2027`, `2027-01` or `2027-01-02`, in the user's time zone.
fn start_of(date: &str) -> Option<Time> {
    let mut parts = date.split(['-', '/']);
    let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let mut next = || parts.next().map_or(Some(1), |part| part.parse().ok());
    Time::start_of(Date::new(year, next()?, next()?).ok()?)
}
