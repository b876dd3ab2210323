//! Other readers' libraries, a file for each. A file says where things are; reading them is the same for all.

mod articles;
mod gpodder;
mod liferea;
mod netnewswire;
mod newsboat;
mod quiterss;
mod rssguard;
mod schema;
mod tree;

use super::database::Database;
use super::record::{Record, Sink};
use crate::model::{Error, Note, ParseError, Result};
use schema::Schema;
use std::path::Path;

const SCHEMAS: [Schema; 6] =
    [newsboat::SCHEMA, liferea::SCHEMA, rssguard::SCHEMA, quiterss::SCHEMA, gpodder::SCHEMA, netnewswire::SCHEMA];

pub fn has_usual_name(file: &Path) -> bool {
    SCHEMAS.iter().any(|schema| file.ends_with(schema.file_name))
}

pub fn is_library(file: &Path) -> bool {
    Database::open(file).and_then(|database| schema_of(&database)).is_ok()
}

fn schema_of(database: &Database) -> Result<&'static Schema> {
    let tables = database.tables()?;
    let has = |name: &str| tables.iter().any(|table| table == name);
    if has("feed_state") || (has("feeds") && has("entries") && has("hosts")) {
        return Err(database.refusal(ParseError::OwnLibrary));
    }
    let schemas: &'static [Schema] = &SCHEMAS;
    let known = schemas.iter().find(|schema| schema.tables.iter().filter(|name| has(name)).count() >= 2);
    known.ok_or_else(|| database.refusal(ParseError::NoKnownLibrary))
}

pub fn read(file: &Path, sink: &mut Sink) -> Result<()> {
    let database = Database::open(file)?;
    let schema = schema_of(&database)?;
    database.require_whole()?;
    let version = database.number(schema.version);
    let unknown = database.refusal(ParseError::UnknownSchema { program: schema.program, version });
    let tables = database.tables()?;
    let has_tables = schema.tables.iter().all(|name| tables.iter().any(|table| table == name));
    if !has_tables || version.is_some_and(|version| !(schema.knows_version)(version)) {
        return Err(unknown);
    }
    let contents = match (schema.contents)(&database) {
        // The file is whole, so what fails is a query for a column that this version lacks.
        Err(Error::Parse { path, .. }) if path == file => return Err(unknown),
        contents => contents?,
    };
    if !database.can_run(&contents.index) || !database.can_run(&contents.article) {
        return Err(unknown);
    }
    articles::read(&database, &contents, sink)?;
    contents.left.into_iter().try_for_each(|left| sink(Record::Note(Note::LeftBehind(left))))
}
