//! Bytes to a feed: a file for each format, and dates, identity, discovery and subscription lists.

pub mod address;
mod atom;
pub mod dates;
pub mod decode;
pub mod discovery;
mod extensions;
pub mod identity;
mod json;
pub mod lists;
mod parsed;
mod rss;
mod sniff;
mod xml;

pub use parsed::{Format, Item, ParseError, ParsedFeed};
pub use sniff::{Guess, guess};

use std::io::Read;
use std::path::Path;
use url::Url;

const MAX_FILE_MEBIBYTES: u64 = 64;

pub fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    match std::fs::File::open(path).and_then(|file| file.take((MAX_FILE_MEBIBYTES << 20) + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 <= MAX_FILE_MEBIBYTES << 20 => Ok(bytes),
        Ok(_) => Err(format!("{} is past the limit of {MAX_FILE_MEBIBYTES} MiB.", path.display())),
        Err(error) => Err(format!("Could not read {}: {error}.", path.display())),
    }
}

/// Reads a feed of any format. `charset` is the HTTP header's, and `address` is where the bytes came from.
pub fn parse(bytes: &[u8], charset: Option<&str>, address: Option<&Url>) -> Result<ParsedFeed, ParseError> {
    let decoded = decode::decode(bytes, charset);
    let not_a_feed = || match guess(bytes) {
        Guess::Feed => ParseError::Damaged,
        other => ParseError::NotAFeed(other),
    };
    let is_json = decoded.text.trim_start().starts_with('{');
    let tree = if is_json { None } else { xml::Tree::parse(&decoded.text, &["rss", "feed", "RDF"])? };
    let mut feed = if let Some(tree) = tree {
        let read = if tree.root().name().eq_ignore_ascii_case("feed") { atom::read } else { rss::read };
        let feed = read(tree.root(), address).ok_or_else(not_a_feed)?;
        // A page that merely shows an unclosed `<rss>` is still a page.
        if feed.items.is_empty() && guess(bytes) == Guess::Html {
            return Err(not_a_feed());
        }
        ParsedFeed { ends_early: !tree.root().is_closed(), ..feed }
    } else if is_json || guess(bytes) == Guess::Feed {
        json::read(&decoded.text, address).ok_or_else(not_a_feed)?
    } else {
        return Err(not_a_feed());
    };
    feed.undecodable = decoded.failed_in;
    Ok(feed)
}
