//! Liferea.

use super::schema::{Contents, Schema, enclosure, left};
use super::tree;
use crate::import::database::{Cells, Database};
use crate::model::{Enclosure, Incoming, LeftBehind, Program, Result};
use serde_json::Value;

pub const SCHEMA: Schema = Schema {
    program: Program::Liferea,
    file_name: "liferea.db",
    tables: &["node", "subscription", "items", "subscription_metadata"],
    version: "SELECT value FROM info WHERE name = 'schemaVersion'",
    knows_version: |version| (10..=12).contains(&version),
    contents,
};

fn contents(database: &Database) -> Result<Contents> {
    database.run("CREATE INDEX IF NOT EXISTS imported_metadata ON metadata (item_id, key)")?;
    let feeds = "SELECT iif(type IN ('folder', 'source'), node_id) AS id,
            iif(type NOT IN ('folder', 'source') AND source NOTNULL, node_id) AS key,
            parent_id AS parent, title, source AS url,
            (SELECT value FROM subscription_metadata WHERE node_id = node.node_id AND key = 'homepage') AS site
        FROM node LEFT JOIN subscription USING (node_id) ORDER BY node.rowid";
    Ok(Contents {
        feeds: tree::feeds(database, feeds)?,
        index: "SELECT rowid AS row, node_id AS feed FROM items WHERE NOT coalesce(comment, 0)".to_owned(),
        article: "SELECT source_id AS guid, title, source AS url, date AS published, description AS html, read,
                marked AS starred,
                (SELECT value FROM metadata WHERE item_id = items.item_id AND key IN ('author', 'creator')) AS author,
                (SELECT group_concat(value, char(10)) FROM metadata WHERE item_id = items.item_id AND key = 'enclosure')
                    AS files
            FROM items WHERE rowid = ?"
            .to_owned(),
        // A news bin holds copies that the user has filed.
        tags: Some(
            "SELECT items.rowid AS row, node.title AS name FROM items JOIN node USING (node_id) WHERE type = 'newsbin'",
        ),
        mend,
        left: left(database.count("node WHERE type = 'vfolder'"), LeftBehind::Filters),
    })
}

fn mend(article: &mut Incoming, cells: &Cells) {
    article.enclosures = cells.text("files").lines().filter_map(file).collect();
    article.author = article.author.as_deref().map(crate::article::line_from_html);
    let wrapped = article.body.html.strip_prefix("<div xmlns=").and_then(|rest| rest.strip_suffix("</div>"));
    if let Some((_, inner)) = wrapped.and_then(|rest| rest.split_once('>')) {
        article.body.html = inner.to_owned();
    }
}

/// `enc:0:MIME:SIZE:URL`, or JSON in later versions, or a bare address in early ones.
fn file(text: &str) -> Option<Enclosure> {
    if let Ok(json) = serde_json::from_str::<Value>(text) {
        return enclosure(json["url"].as_str()?, json["mime"].as_str(), json["size"].as_u64());
    }
    match text.splitn(5, ':').collect::<Vec<_>>()[..] {
        ["enc", _, mime, size, url] => enclosure(url, Some(mime), size.parse().ok()),
        _ => enclosure(text, None, None),
    }
}
