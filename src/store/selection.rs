//! Queries as SQL. Searches, saved searches and rules all come through here.

use crate::model::{Place, Time};
use crate::query::{Condition, Field, Phrase, Query};
use rusqlite::types::Value;

/// A query over `status AS s`, built up condition by condition.
pub struct Selection {
    /// The search index, or a scratch table like it.
    index: &'static str,
    /// The words that every match must have. They drive the query, in date order, straight from the index.
    driver: Option<String>,
    conditions: Vec<String>,
    values: Vec<Value>,
    uses_index: bool,
    now: Time,
}

impl Selection {
    pub fn new(query: &Query, index: &'static str, now: Time) -> Self {
        let mut selection =
            Self { index, driver: None, conditions: Vec::new(), values: Vec::new(), uses_index: false, now };
        let mut wanted = Vec::new();
        let mut unwanted = Vec::new();
        let mut others = Vec::new();
        for condition in query.conditions.iter().flat_map(conjuncts) {
            let negated = if let Condition::Not(inner) = condition { words_only(inner) } else { None };
            match (words_only(condition), negated) {
                (Some(words), _) => wanted.push(words),
                (_, Some(words)) => unwanted.push(words),
                _ => others.push(condition),
            }
        }
        let unwanted = (!unwanted.is_empty()).then(|| unwanted.join(" OR "));
        if !wanted.is_empty() {
            let except = unwanted.map(|unwanted| format!(" NOT ({unwanted})")).unwrap_or_default();
            selection.driver = Some(selection.bind(format!("({}){except}", wanted.join(" AND "))));
            selection.uses_index = true;
        } else if let Some(unwanted) = unwanted {
            let matches = selection.matches(unwanted);
            selection.require(format!("NOT {matches}"));
        }
        for condition in others {
            let sql = selection.sql_for(condition);
            selection.require(sql);
        }
        selection
    }

    /// Returns the placeholder for a value.
    pub fn bind(&mut self, value: impl Into<Value>) -> String {
        self.values.push(value.into());
        format!("?{}", self.values.len())
    }

    pub fn require(&mut self, condition: String) {
        self.conditions.push(format!("({condition})"));
    }

    pub fn require_condition(&mut self, condition: &Condition) {
        let sql = self.sql_for(condition);
        self.require(sql);
    }

    /// The column of places that the query runs along. Bounds and order belong on it.
    pub fn place(&self) -> &'static str {
        if self.driver.is_some() { "words.rowid" } else { "s.place" }
    }

    pub fn is_driven_by_words(&self) -> bool {
        self.driver.is_some()
    }

    pub fn uses_index(&self) -> bool {
        self.uses_index
    }

    pub fn select(&self, columns: &str, tail: &str) -> (String, rusqlite::ParamsFromIter<&Vec<Value>>) {
        let source = match &self.driver {
            Some(words) => format!("{}({words}) AS words CROSS JOIN status AS s ON s.place = words.rowid", self.index),
            None => "status AS s".to_owned(),
        };
        let conditions: String = self.conditions.iter().map(|condition| format!(" AND {condition}")).collect();
        (
            format!("SELECT {columns} FROM {source} WHERE NOT s.trashed{conditions} {tail}"),
            rusqlite::params_from_iter(&self.values),
        )
    }

    fn matches(&mut self, words: String) -> String {
        self.uses_index = true;
        let words = self.bind(words);
        format!("s.place IN (SELECT rowid FROM {}({words}))", self.index)
    }

    fn joined(&mut self, parts: &[Condition], operator: &str) -> String {
        parts.iter().map(|part| format!("({})", self.sql_for(part))).collect::<Vec<_>>().join(operator)
    }

    fn sql_for(&mut self, condition: &Condition) -> String {
        match condition {
            Condition::All(parts) => self.joined(parts, " AND "),
            Condition::Any(parts) => self.joined(parts, " OR "),
            Condition::Not(inner) => format!("NOT ({})", self.sql_for(inner)),
            Condition::Words(phrase) => self.matches(expression(phrase)),
            Condition::Feed(name) => {
                let name = self.bind(format!(" {name}"));
                format!("s.feed IN (SELECT id FROM feeds WHERE instr(' ' || normalize(title) || ' ', {name}))")
            }
            Condition::Folder(name) => format!(
                "s.feed IN (WITH RECURSIVE below (id) AS (
                     SELECT id FROM folders WHERE instr(' ' || normalize(name) || ' ', {})
                     UNION SELECT folders.id FROM folders JOIN below ON parent = below.id
                 ) SELECT id FROM feeds WHERE folder IN below AND NOT removed)",
                self.bind(format!(" {name}"))
            ),
            Condition::Downloaded => {
                "s.id IN (SELECT entry FROM downloads WHERE state = 'done' AND entry NOTNULL)".to_owned()
            }
            Condition::Within(span) => {
                format!("{} AND NOT s.backlog", self.sql_for(&Condition::Since(self.now.last_step() - *span)))
            }
            Condition::Tag(name) => {
                format!("s.id IN (SELECT entry FROM tags WHERE name = {})", self.bind(name.clone()))
            }
            Condition::Category(name) => format!(
                "EXISTS (SELECT 1 FROM categories WHERE entry = s.id AND normalize(name) = {})",
                self.bind(name.clone())
            ),
            Condition::HasHighlight => "s.id IN (SELECT entry FROM highlights WHERE quote != '')".to_owned(),
            Condition::Note(words) => format!(
                "s.id IN (SELECT entry FROM highlights WHERE note != '' AND instr(' ' || normalize(note) || ' ', {}))",
                self.bind(format!(" {words}"))
            ),
            Condition::Unread => "s.read = 0".to_owned(),
            Condition::Starred => "s.starred = 1".to_owned(),
            Condition::Updated => "s.updated > 0".to_owned(),
            Condition::HasEnclosure => "EXISTS (SELECT 1 FROM enclosures WHERE entry = s.id)".to_owned(),
            Condition::Before(time) => format!("{} < {}", self.place(), self.bind(Place::first_at(*time).0)),
            Condition::Since(time) => format!("{} >= {}", self.place(), self.bind(Place::first_at(*time).0)),
            Condition::Nothing => "0".to_owned(),
        }
    }
}

fn conjuncts(condition: &Condition) -> Vec<&Condition> {
    if let Condition::All(parts) = condition { parts.iter().flat_map(conjuncts).collect() } else { vec![condition] }
}

/// The condition as one expression for the index, if it only asks for words.
fn words_only(condition: &Condition) -> Option<String> {
    let joined = |parts: &[Condition], operator| {
        Some(format!("({})", parts.iter().map(words_only).collect::<Option<Vec<_>>>()?.join(operator)))
    };
    match condition {
        Condition::Words(phrase) => Some(expression(phrase)),
        Condition::All(parts) => joined(parts, " AND "),
        Condition::Any(parts) => joined(parts, " OR "),
        _ => None,
    }
}

/// Normalized words hold no quote, so inside quotes they are only ever text.
fn expression(phrase: &Phrase) -> String {
    let column = match phrase.field {
        Some(Field::Title) => "title : ",
        Some(Field::Author) => "author : ",
        None => "",
    };
    format!("{column}\"{}\"{}", phrase.words, if phrase.prefix { " *" } else { "" })
}
