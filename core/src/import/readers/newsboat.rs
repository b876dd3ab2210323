//! Newsboat: articles in `cache.db`, and the subscriptions in a text file called `urls`.

use super::schema::{Contents, Schema};
use super::tree;
use crate::feed::{Charset, dates, decode};
use crate::files;
use crate::import::database::{Cells, Database};
use crate::import::record::{SourceFeed, line};
use crate::model::{Incoming, Outline, Program, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub const SCHEMA: Schema = Schema {
    program: Program::Newsboat,
    file_name: "cache.db",
    tables: &["rss_feed", "rss_item"],
    version: "SELECT db_schema_version_major FROM metadata",
    knows_version: |version| version == 2,
    contents,
};

fn contents(database: &Database) -> Result<Contents> {
    let cached =
        tree::feeds(database, "SELECT rssurl AS key, rssurl AS url, title AS own_title, url AS site FROM rss_feed")?;
    let listed = urls_file(&database.path).map(|file| listed_feeds(&file, &cached)).transpose()?;
    Ok(Contents {
        // The file is empty where the subscriptions are a server's.
        feeds: listed.filter(|listed| !listed.is_empty()).unwrap_or(cached),
        index: "SELECT rowid AS row, feedurl AS feed FROM rss_item".to_owned(),
        // It has no stars, so any flag counts as one.
        article: "SELECT guid, title, url, author, pubDate AS published, content AS html, base, NOT unread AS read,
            flags != '' AS starred, deleted, enclosure_url AS file, enclosure_type AS mime
            FROM rss_item WHERE rowid = ?"
            .to_owned(),
        tags: None,
        mend,
        left: Vec::new(),
    })
}

fn urls_file(cache: &Path) -> Option<PathBuf> {
    let folder = cache.parent()?;
    let home = folder.ancestors().nth(3).filter(|_| folder.ends_with(".local/share/newsboat"));
    let own = directories::BaseDirs::new().filter(|own| own.data_dir().join("newsboat") == folder);
    let configuration = own.map(|own| own.config_dir().to_owned()).or(home.map(|home| home.join(".config")));
    let mut files = [folder.join("urls")].into_iter().chain(configuration.map(|folder| folder.join("newsboat/urls")));
    files.find(|file| file.is_file())
}

/// A line is an address and then tags: the first plain one is the folder, and `~Name` is the title.
fn listed_feeds(file: &Path, cached: &[(String, SourceFeed)]) -> Result<Vec<(String, SourceFeed)>> {
    let cached: HashMap<&String, &SourceFeed> = cached.iter().map(|(key, feed)| (key, feed)).collect();
    let feed = |text: &str| {
        let words = crate::feed::lists::words(text);
        let (address, tags) = words.split_first()?;
        let mut feed =
            cached.get(address).map_or_else(|| SourceFeed::followed(Outline::default()), |&feed| feed.clone());
        feed.outline.url = Some(address.clone());
        feed.outline.title = tags.iter().find_map(|tag| line(tag.strip_prefix('~')?));
        feed.outline.folder =
            Vec::from_iter(tags.iter().filter(|tag| !tag.starts_with(['~', '!'])).find_map(|tag| line(tag)));
        Some((address.clone(), feed))
    };
    let bytes = files::read_document(file)?;
    Ok(decode::decode(&bytes, Charset::default()).text.split(['\n', '\r']).filter_map(feed).collect())
}

/// For an item without a guid it stores the link and the date as written, else the link, else the title.
fn mend(article: &mut Incoming, cells: &Cells) {
    let link = cells.text("url");
    article.guid.take_if(|guid| match guid.strip_prefix(&link).filter(|_| !link.is_empty()) {
        Some(rest) => rest.is_empty() || dates::parse(rest).is_some(),
        None => *guid == cells.text("title").trim(),
    });
}
