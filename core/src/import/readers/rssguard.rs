//! RSS Guard 4 and 5.

use super::schema::{Contents, Schema, drop_bare_host, enclosure, left};
use super::tree;
use crate::import::database::{Cells, Database};
use crate::model::{Enclosure, Incoming, LeftBehind, Program, Result};
use base64::Engine;
use serde_json::Value;

const FIRST_OF_VERSION_5: i64 = 100;

pub const SCHEMA: Schema = Schema {
    program: Program::RssGuard,
    file_name: "database.db",
    tables: &["messages", "information", "categories"],
    version: "SELECT inf_value FROM Information WHERE inf_key = 'schema_version'",
    knows_version: |version| matches!(version, 1..=19 | FIRST_OF_VERSION_5..=119),
    contents,
};

const LABELS_IN_COLUMN: &str = "SELECT Messages.rowid AS row, name FROM Messages CROSS JOIN Labels USING (account_id)
    WHERE instr(Messages.labels, '.' || Labels.custom_id || '.')";
const LABELS_BY_CUSTOM_ID: &str = "SELECT Messages.rowid AS row, name FROM LabelsInMessages AS link
    JOIN Labels ON Labels.custom_id = label AND Labels.account_id = link.account_id
    JOIN Messages ON Messages.custom_id = message AND Messages.account_id = link.account_id";
const LABELS_BY_ID: &str =
    "SELECT message AS row, name FROM LabelsInMessages JOIN Labels ON Labels.id = LabelsInMessages.label";

fn contents(database: &Database) -> Result<Contents> {
    let is_version_5 = database.number(SCHEMA.version) >= Some(FIRST_OF_VERSION_5);
    let key = if is_version_5 { "id" } else { "custom_id" };
    let feeds = format!(
        "SELECT id, NULL AS key, parent_id AS parent, title, NULL AS url FROM Categories
        UNION ALL SELECT NULL, account_id || ' ' || {key}, category, title, source FROM Feeds"
    );
    let labels = [LABELS_IN_COLUMN, if is_version_5 { LABELS_BY_ID } else { LABELS_BY_CUSTOM_ID }];
    Ok(Contents {
        feeds: tree::feeds(database, &feeds)?,
        index: "SELECT rowid AS row, account_id || ' ' || feed AS feed FROM Messages".to_owned(),
        // An item without a guid has its row's id for one, and one from a server has the server's.
        article: "SELECT iif(custom_id != id || '' AND account_id IN (SELECT id FROM Accounts WHERE type = 'std-rss'),
                custom_id) AS guid,
            title, url, author, date_created / 1000 AS published, contents AS html, is_read AS read,
            is_important AS starred, is_deleted OR is_pdeleted AS deleted, enclosures FROM Messages WHERE rowid = ?"
            .to_owned(),
        tags: labels.into_iter().find(|sql| database.can_run(sql)),
        mend,
        left: left(database.count("MessageFilters"), LeftBehind::Filters),
    })
}

fn mend(article: &mut Incoming, cells: &Cells) {
    drop_bare_host(article, cells);
    let files = cells.text("enclosures");
    article.enclosures = match serde_json::from_str::<Vec<Value>>(&files) {
        Ok(list) => {
            list.iter().filter_map(|file| enclosure(file["url"].as_str()?, file["mime"].as_str(), None)).collect()
        }
        Err(_) => files.split('#').filter_map(encoded_file).collect(),
    };
}

/// `base64(mime)&base64(url)`, or the address alone.
fn encoded_file(text: &str) -> Option<Enclosure> {
    let decoded = |part| String::from_utf8(base64::prelude::BASE64_STANDARD.decode(part).ok()?).ok();
    let (mime, url) = text.split_once('&').unwrap_or(("", text));
    enclosure(&decoded(url)?, decoded(mime).as_deref(), None)
}
