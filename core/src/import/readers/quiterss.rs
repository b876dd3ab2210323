//! QuiteRSS.

use super::schema::{Contents, Schema, drop_bare_host, left};
use super::tree;
use crate::import::database::Database;
use crate::model::{LeftBehind, Program, Result};

pub const SCHEMA: Schema = Schema {
    program: Program::QuiteRss,
    file_name: "feeds.db",
    tables: &["news", "feeds_ex", "news_ex", "labels"],
    version: "SELECT value FROM info WHERE name = 'version'",
    knows_version: |version| (1..=17).contains(&version),
    contents,
};

fn contents(database: &Database) -> Result<Contents> {
    let feeds = "SELECT iif(coalesce(xmlUrl, '') = '', id) AS id, iif(xmlUrl != '', id) AS key, parentId AS parent,
            text AS title, title AS own_title, xmlUrl AS url, htmlUrl AS site
        FROM feeds ORDER BY parentId = 0, parentId, rowToParent";
    Ok(Contents {
        feeds: tree::feeds(database, feeds)?,
        index: "SELECT rowid AS row, feedId AS feed FROM news".to_owned(),
        // `published` is in UTC, though it does not say so.
        article: "SELECT guid, title, coalesce(nullif(link_href, ''), link_alternate) AS url, author_name AS author,
                unixepoch(published) AS published, coalesce(nullif(content, ''), description) AS html, read, starred,
                deleted, enclosure_url AS file, enclosure_type AS mime, enclosure_length AS length
            FROM news WHERE rowid = ?"
            .to_owned(),
        tags: Some(
            "SELECT news.rowid AS row, name FROM news CROSS JOIN labels WHERE instr(label, ',' || labels.id || ',')",
        ),
        mend: drop_bare_host,
        left: left(database.count("filters"), LeftBehind::Filters),
    })
}
