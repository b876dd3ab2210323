//! One of NetNewsWire's account folders: articles in `DB.sqlite3`, and the feeds in `Subscriptions.opml`.

use super::schema::{Contents, Schema};
use super::tree;
use crate::feed::lists;
use crate::import::database::{Cells, Database};
use crate::import::record::{SourceFeed, is_made_up};
use crate::model::{Incoming, Program, Result};

pub const SCHEMA: Schema = Schema {
    program: Program::NetNewsWire,
    file_name: "DB.sqlite3",
    tables: &["articles", "statuses"],
    version: "SELECT NULL",
    knows_version: |_| true,
    contents,
};

fn contents(database: &Database) -> Result<Contents> {
    let opml = database.path.with_file_name("Subscriptions.opml");
    let feeds = if opml.is_file() {
        let outlines = lists::read(&opml)?.outlines.into_iter();
        outlines.filter_map(|outline| Some((outline.url.clone()?, SourceFeed::followed(outline)))).collect()
    } else {
        tree::feeds(database, "SELECT DISTINCT feedID AS key, feedID AS url FROM articles")?
    };
    Ok(Contents {
        feeds,
        index: "SELECT rowid AS row, feedID AS feed FROM articles".to_owned(),
        // An RSS item's link is the external address, and the other is its guid. In other formats the other is the link.
        article: "SELECT uniqueID AS guid, title, datePublished AS published, read, starred, contentText AS text,
                iif(url ISNULL OR url = uniqueID, coalesce(externalURL, url), url) AS url,
                coalesce(contentHTML, iif(contentText ISNULL, summary)) AS html
            FROM articles LEFT JOIN statuses USING (articleID) WHERE articles.rowid = ?"
            .to_owned(),
        tags: None,
        mend,
        left: Vec::new(),
    })
}

fn mend(article: &mut Incoming, _: &Cells) {
    if is_made_up::<md5::Md5>(article) {
        article.guid = None;
    }
    article.title = article.title.as_deref().map(crate::article::line_from_maybe_html);
}
