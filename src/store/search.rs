//! The search index, and queries as SQL. Searches, saved searches and rules all come through here.

use super::{Result, Store};
use crate::article;
use crate::model::{EntryId, human};
use crate::query::{Clause, Field, Phrase, Query, Term, Test, words};
use rusqlite::types::Value;

/// An entry's text as the index wants it.
pub struct Words {
    title: String,
    author: String,
    body: String,
}

impl Words {
    pub fn new(title: &str, author: Option<&str>, text: &str) -> Self {
        Self { title: words::fold(title), author: words::fold(author.unwrap_or_default()), body: words::fold(text) }
    }
}

impl Store {
    pub(super) fn index(&self, mut entries: Vec<(EntryId, &Words)>) -> Result<()> {
        // FTS5 writes out a segment whenever a rowid is lower than the one before.
        entries.sort_unstable_by_key(|(id, _)| *id);
        let mut insert =
            self.connection.prepare_cached("INSERT INTO search (rowid, title, author, body) VALUES (?, ?, ?, ?)")?;
        for (id, words) in entries {
            insert.execute((id, &words.title, &words.author, &words.body))?;
        }
        Ok(())
    }

    /// Indexes an entry anew from what is stored, its full text included.
    pub(super) fn reindex(&self, id: EntryId) -> Result<()> {
        let Some(entry) = self.entry(id)? else { return Ok(()) };
        let text = self.searched_text(id)?;
        self.run("DELETE FROM search WHERE rowid = ?", [id])?;
        self.index(vec![(id, &Words::new(&entry.title, entry.author.as_deref(), &text))])
    }

    fn searched_text(&self, id: EntryId) -> Result<String> {
        let sql = "SELECT bodies.id FROM entries JOIN bodies ON bodies.id IN (body, full_text) WHERE entries.id = ?";
        let texts = self.column(sql, [id])?.into_iter().map(|body| Ok(article::digest(&self.body(body)?.html).text));
        Ok(texts.collect::<Result<Vec<_>>>()?.join("\n"))
    }

    /// The entry's text from just before the first place where it has the query's words.
    pub fn excerpt(&self, id: EntryId, query: &Query) -> Result<Option<String>> {
        const LEAD_CHARACTERS: usize = 24;
        const CHARACTERS: usize = 160;
        let text = self.searched_text(id)?.replace('\n', " ");
        let in_text = query.phrases().filter(|phrase| phrase.field.is_none());
        Ok(words::matches(&text, in_text).first().map(|found| {
            let lead = text[..found.start].char_indices().rev().nth(LEAD_CHARACTERS).map(|(at, _)| at);
            let start = lead.map_or(0, |at| text[at..found.start].find(' ').map_or(at, |space| at + space + 1));
            format!("{}{}", if start > 0 { "…" } else { "" }, human::shorten(&text[start..], CHARACTERS))
        }))
    }
}

/// A query over `status AS s`, built up condition by condition.
#[derive(Default)]
pub struct Selection {
    /// The words that every match must have. They drive the query, in date order, straight from the index.
    driver: Option<String>,
    conditions: Vec<String>,
    values: Vec<Value>,
}

impl Selection {
    pub fn new(query: &Query) -> Self {
        let mut selection = Self::default();
        let (mut wanted, mut unwanted, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for clause in &query.clauses {
            match (any_phrase(clause), clause.as_slice()) {
                (Some(expression), _) => wanted.push(expression),
                (_, [Term { negated: true, test: Test::Words(phrase) }]) => unwanted.push(expression(phrase)),
                _ => others.push(clause),
            }
        }
        let unwanted = (!unwanted.is_empty()).then(|| unwanted.join(" OR "));
        if !wanted.is_empty() {
            let except = unwanted.map(|unwanted| format!(" NOT ({unwanted})")).unwrap_or_default();
            selection.driver = Some(selection.bind(format!("({}){except}", wanted.join(" AND "))));
        } else if let Some(unwanted) = unwanted {
            let matches = selection.matches(unwanted);
            selection.require(format!("NOT {matches}"));
        }
        for clause in others {
            let terms: Vec<String> = clause.iter().map(|term| selection.condition(term)).collect();
            selection.require(terms.join(" OR "));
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

    /// The id column that the query runs along. Bounds and order belong on it.
    pub fn id(&self) -> &'static str {
        if self.driver.is_some() { "search.rowid" } else { "s.id" }
    }

    pub fn is_driven_by_words(&self) -> bool {
        self.driver.is_some()
    }

    pub fn select(&self, columns: &str, tail: &str) -> (String, rusqlite::ParamsFromIter<&Vec<Value>>) {
        let source = match &self.driver {
            Some(words) => format!("search CROSS JOIN status AS s ON s.id = search.rowid WHERE search MATCH {words}"),
            None => "status AS s WHERE 1".to_owned(),
        };
        let conditions: String = self.conditions.iter().map(|condition| format!(" AND {condition}")).collect();
        (format!("SELECT {columns} FROM {source}{conditions} {tail}"), rusqlite::params_from_iter(&self.values))
    }

    fn matches(&mut self, expression: String) -> String {
        format!("s.id IN (SELECT rowid FROM search({}))", self.bind(expression))
    }

    fn condition(&mut self, term: &Term) -> String {
        let test = match &term.test {
            Test::Words(phrase) => self.matches(expression(phrase)),
            Test::Feed(name) => format!(
                "s.feed IN (SELECT id FROM feeds WHERE instr(' ' || fold(title) || ' ', {}))",
                self.bind(format!(" {name}"))
            ),
            Test::Tag(name) => format!("s.id IN (SELECT entry FROM tags WHERE name = {})", self.bind(name.clone())),
            Test::Unread => "s.read = 0".to_owned(),
            Test::Starred => "s.starred = 1".to_owned(),
            Test::Updated => "s.updated > 0".to_owned(),
            Test::HasEnclosure => "s.has_enclosure".to_owned(),
            Test::Before(time) => format!("{} < {}", self.id(), self.bind(EntryId::first_at(*time).0)),
            Test::Since(time) => format!("{} >= {}", self.id(), self.bind(EntryId::first_at(*time).0)),
            Test::Nothing => "0".to_owned(),
        };
        if term.negated { format!("NOT ({test})") } else { test }
    }
}

/// The clause as one expression, if it only asks for words.
fn any_phrase(clause: &Clause) -> Option<String> {
    let phrases = clause.iter().map(|term| match term {
        Term { negated: false, test: Test::Words(phrase) } => Some(expression(phrase)),
        _ => None,
    });
    Some(format!("({})", phrases.collect::<Option<Vec<_>>>()?.join(" OR ")))
}

/// Folded words hold no quote, so inside quotes they are only ever text.
fn expression(phrase: &Phrase) -> String {
    let column = match phrase.field {
        Some(Field::Title) => "title : ",
        Some(Field::Author) => "author : ",
        None => "",
    };
    format!("{column}\"{}\"{}", phrase.words, if phrase.prefix { " *" } else { "" })
}
