//! Builds a query's conditions from its terms.

use super::tokens::{self, OPERATORS, Piece, QUOTES};
use super::{Condition, Field, Phrase, Query, words};
use crate::model::{DAY, HOUR, Seconds, Time};
use jiff::civil::Date;

/// SQLite limits how long and how deep an expression may be.
const MAX_TERMS: usize = 200;
const MAX_DEPTH: usize = 12;
/// What stands between two parentheses, or the whole query.
#[derive(Default)]
struct Group<'a> {
    is_negated: bool,
    /// As in `title:(tide OR fog)`, with its colon.
    operator: &'a str,
    /// Each holds the alternatives that `OR` joined.
    clauses: Vec<Vec<Condition>>,
    is_after_or: bool,
}

impl Group<'_> {
    fn add(&mut self, condition: Condition) {
        match self.clauses.last_mut() {
            Some(clause) if self.is_after_or => clause.push(condition),
            _ => self.clauses.push(vec![condition]),
        }
        self.is_after_or = false;
    }

    fn into_conditions(self) -> Vec<Condition> {
        self.clauses.into_iter().filter_map(|clause| joined(clause, Condition::Any)).collect()
    }
}

fn joined(mut parts: Vec<Condition>, join: fn(Vec<Condition>) -> Condition) -> Option<Condition> {
    if parts.len() > 1 { Some(join(parts)) } else { parts.pop() }
}

fn not(condition: Condition) -> Condition {
    match condition {
        Condition::Not(inner) => *inner,
        other => Condition::Not(Box::new(other)),
    }
}

#[derive(Default)]
struct Parser<'a> {
    current: Group<'a>,
    outer: Vec<Group<'a>>,
    too_deep_by: usize,
    unknown_terms: Vec<String>,
    empty_terms: Vec<String>,
}

pub fn query(text: &str) -> Query {
    let joined = tokens::joined_to_values(text);
    let mut parser = Parser::default();
    for Piece { opens, term, closes } in tokens::pieces(&joined).take(MAX_TERMS) {
        opens.into_iter().for_each(|prefix| parser.open(prefix));
        parser.add(term);
        (0..closes).for_each(|_| parser.close());
    }
    while !parser.outer.is_empty() {
        parser.close();
    }
    let mut conditions = parser.current.into_conditions();
    if conditions.is_empty() && !joined.is_empty() {
        conditions.push(Condition::Nothing);
    }
    Query { conditions, unknown_terms: parser.unknown_terms, empty_terms: parser.empty_terms }
}

impl<'a> Parser<'a> {
    fn open(&mut self, prefix: &'a str) {
        if self.outer.len() == MAX_DEPTH {
            self.too_deep_by += 1;
            return;
        }
        let operator = Some(prefix.trim_start_matches('-'))
            .filter(|operator| !operator.is_empty())
            .unwrap_or(self.current.operator);
        let inner = Group { is_negated: prefix.starts_with('-'), operator, ..Group::default() };
        self.outer.push(std::mem::replace(&mut self.current, inner));
    }

    fn close(&mut self) {
        if self.too_deep_by > 0 {
            self.too_deep_by -= 1;
            return;
        }
        let Some(outer) = self.outer.pop() else { return };
        let inner = std::mem::replace(&mut self.current, outer);
        let is_negated = inner.is_negated;
        if let Some(condition) = joined(inner.into_conditions(), Condition::All) {
            self.current.add(if is_negated { not(condition) } else { condition });
        }
    }

    fn add(&mut self, term: &str) {
        if term == "OR" && !self.current.clauses.is_empty() {
            self.current.is_after_or = true;
            return;
        }
        let bare = term.strip_prefix('-').unwrap_or(term);
        let whole = if bare.contains(':') { bare.to_owned() } else { format!("{}{bare}", self.current.operator) };
        let is_negated = term.starts_with('-');
        if (is_negated || self.current.is_negated) && has_unknown_operator(bare) {
            self.unknown_terms.push(bare.to_owned());
        }
        match self.condition(&whole) {
            Some(condition) => self.current.add(if is_negated { not(condition) } else { condition }),
            None => self.empty_terms.extend((!term.is_empty()).then(|| term.to_owned())),
        }
    }

    fn condition(&mut self, term: &str) -> Option<Condition> {
        let (operator, value) = term.split_once(':').unwrap_or_default();
        let operator = operator.to_ascii_lowercase();
        let bare = value.trim_matches(QUOTES);
        let special = match (operator.as_str(), bare.to_ascii_lowercase().as_str()) {
            (name, _) if !OPERATORS.contains(&name) => return phrase(None, term),
            (_, "") => return None,
            ("title", _) => phrase(Some(Field::Title), value),
            ("author", _) => phrase(Some(Field::Author), value),
            ("feed", _) => name_part(value).map(Condition::Feed),
            ("folder", _) => name_part(value).map(Condition::Folder),
            ("tag", _) => Some(Condition::Tag(bare.to_owned())),
            ("category", _) => Some(Condition::Category(words::normalize(bare))),
            ("is", "unread") => Some(Condition::Unread),
            ("is", "read") => Some(not(Condition::Unread)),
            ("is", "starred") => Some(Condition::Starred),
            ("is", "updated") => Some(Condition::Updated),
            ("is", "downloaded") => Some(Condition::Downloaded),
            ("has", "highlight" | "highlights") => Some(Condition::HasHighlight),
            ("has", "note") => Some(Condition::Note(String::new())),
            ("note", _) => name_part(value).map(Condition::Note),
            ("has", "enclosure") => Some(Condition::HasEnclosure),
            ("before", value) => {
                start_of(value).map(Condition::Before).or_else(|| span(value).map(Condition::Within).map(not))
            }
            ("after", value) => start_of(value).map(Condition::Since).or_else(|| span(value).map(Condition::Within)),
            _ => None,
        };
        if special.is_none() {
            self.unknown_terms.push(term.to_owned());
        }
        special.or_else(|| phrase(None, term))
    }
}

/// As in `tags:keep`. Taken for words and negated, it would match everything.
fn has_unknown_operator(term: &str) -> bool {
    term.split_once(':').is_some_and(|(name, value)| {
        let is_word = !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphabetic());
        is_word
            && !value.is_empty()
            && !value.starts_with("//")
            && !OPERATORS.contains(&name.to_ascii_lowercase().as_str())
    })
}

fn phrase(field: Option<Field>, text: &str) -> Option<Condition> {
    let words = words::normalize(text);
    (!words.is_empty()).then(|| Condition::Words(Phrase { field, words, prefix: text.ends_with('*') }))
}

fn name_part(value: &str) -> Option<String> {
    let name = Some(words::normalize(value)).filter(|name| !name.is_empty())?;
    Some(if value.ends_with(QUOTES) { name + " " } else { name })
}

/// `12h`, `7d`, `2w`, `3m` or `1y`.
fn span(text: &str) -> Option<Seconds> {
    let units = [('h', HOUR), ('d', DAY), ('w', 7 * DAY), ('m', 30 * DAY), ('y', 365 * DAY)];
    units.into_iter().find_map(|(letter, unit)| Some(i64::from(text.strip_suffix(letter)?.parse::<u32>().ok()?) * unit))
}

/// `2027`, `2027-01` or `2027-01-02`, in the user's time zone.
fn start_of(date: &str) -> Option<Time> {
    let mut parts = date.split(['-', '/']);
    let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let mut next = || parts.next().map_or(Some(1), |part| part.parse().ok());
    Time::start_of(Date::new(year, next()?, next()?).ok()?)
}
