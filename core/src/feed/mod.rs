//! Bytes to a feed: a file for each format, and dates, discovery and subscription lists.

pub mod address;
mod atom;
pub mod cues;
pub mod dates;
pub mod decode;
pub mod discovery;
mod extensions;
mod json;
pub mod lists;
mod media;
mod parsed;
mod rss;
mod sniff;
mod xml;

use crate::model::{FileKind, ParseError, Result, Warning};
pub use decode::Charset;
pub use parsed::{Format, ParsedFeed};
pub use sniff::{guess, is_challenge};
use url::Url;

/// Reads a feed of any format. `address` is where the bytes came from.
pub fn parse(bytes: &[u8], charset: Charset, address: Option<&Url>) -> Result<ParsedFeed, ParseError> {
    let decoded = decode::decode(bytes, charset);
    let not_a_feed = || match guess(bytes) {
        FileKind::Feed => ParseError::Damaged,
        other => ParseError::NotAFeed(other),
    };
    let is_json = decoded.text.trim_start().starts_with('{');
    let tree = if is_json { None } else { xml::Tree::parse(&decoded.text, &["rss", "feed", "RDF"])? };
    let Some(tree) = tree else {
        if !is_json && guess(bytes) != FileKind::Feed {
            return Err(not_a_feed());
        }
        // JSON is UTF-8, whatever the server says.
        let decoded = decode::decode(bytes, Charset::default());
        let mut feed = json::read(&decoded.text, address)?.ok_or_else(not_a_feed)?;
        feed.warnings.extend(decoded.warnings);
        return Ok(feed);
    };
    let read = if tree.root().name().eq_ignore_ascii_case("feed") { atom::read } else { rss::read };
    let mut feed = read(tree.root(), address).ok_or_else(not_a_feed)?;
    // A page that merely shows an unclosed `<rss>` is still a page.
    if feed.items.is_empty() && guess(bytes) == FileKind::Html {
        return Err(not_a_feed());
    }
    feed.warnings.extend((!tree.root().is_closed()).then_some(Warning::EndsEarly));
    feed.warnings.extend(decoded.warnings.clone());
    Ok(feed)
}
