//! Feeds and folders that a library keeps as rows with a parent.

use crate::import::database::{Cells, Database};
use crate::import::record::SourceFeed;
use crate::model::{FeedOptions, Outline, Result};
use std::collections::HashMap;

const MOST_DEPTH: usize = 32;

/// The query's rows with an `id` are folders, and those with a `key` are feeds. Either has a `title` and a `parent`.
/// A feed has a `url`, and may have `own_title`, `site` and `paused`.
pub fn feeds(database: &Database, sql: &str) -> Result<Vec<(String, SourceFeed)>> {
    let folder = |cells: Cells| Some((cells.line("id")?, (cells.line("title")?, cells.text("parent"))));
    let folders: HashMap<String, (String, String)> = database.rows(sql, [], folder)?.into_iter().flatten().collect();
    let feed = |cells: Cells| {
        let key = cells.line("key")?;
        let around = std::iter::successors(folders.get(&cells.text("parent")), |(_, parent)| folders.get(parent));
        let mut folder: Vec<String> = around.take(MOST_DEPTH).map(|(name, _)| name.clone()).collect();
        folder.reverse();
        let own_title = cells.line("own_title");
        let title = cells.line("title").filter(|title| Some(title) != own_title.as_ref());
        let outline = Outline { url: cells.line("url"), title, site_url: cells.line("site"), folder, page: None };
        let options = Some(FeedOptions { paused: cells.is("paused"), ..FeedOptions::default() });
        Some((key, SourceFeed { outline, own_title, options, ..SourceFeed::default() }))
    };
    Ok(database.rows(sql, [], feed)?.into_iter().flatten().collect())
}
