//! gPodder.

use super::schema::{Contents, Schema, left};
use super::tree;
use crate::import::database::Database;
use crate::model::{LeftBehind, Program, Result};

pub const SCHEMA: Schema = Schema {
    program: Program::GPodder,
    file_name: "Database",
    tables: &["podcast", "episode"],
    version: "SELECT version FROM version",
    knows_version: |version| (1..=8).contains(&version),
    contents,
};

fn contents(database: &Database) -> Result<Contents> {
    // It picks these three sections itself.
    let feeds =
        "SELECT NULL AS id, id AS key, section AS parent, title, url, link AS site, pause_subscription AS paused
        FROM podcast UNION ALL SELECT DISTINCT section, NULL, NULL, section, NULL, NULL, NULL
        FROM podcast WHERE lower(section) NOT IN ('audio', 'video', 'other')";
    let html =
        if database.can_run("SELECT description_html FROM episode") { "description_html" } else { "description" };
    Ok(Contents {
        feeds: tree::feeds(database, feeds)?,
        index: "SELECT rowid AS row, podcast_id AS feed FROM episode".to_owned(),
        // An item without a guid has its link for one, or else its file's address.
        article: format!(
            "SELECT iif(guid NOT IN (link, url), guid) AS guid, title, link AS url, published, {html} AS html,
                description AS text, NOT is_new AS read, archive AS starred,
                url AS file, mime_type AS mime, file_size AS length, total_time AS duration
            FROM episode WHERE rowid = ?"
        ),
        tags: None,
        mend: |_, _| {},
        left: left(database.count("episode WHERE state = 1"), LeftBehind::DownloadedFiles),
    })
}
