//! Subscription lists: OPML in and out, and plain text files of addresses.

use super::xml::{Element, Tree};
use super::{Guess, ParseError, address, decode, guess};
use crate::article::{collapse_spaces, decode_entities, escape};
use crate::model::Outline;
use std::fmt::Write;

#[derive(Debug, Default, PartialEq)]
pub struct List {
    pub outlines: Vec<Outline>,
    /// What was wrong with the file, though it could be read.
    pub flaws: Vec<String>,
}

pub fn read(path: &std::path::Path) -> Result<List, String> {
    parse(&super::read_file(path)?).map_err(|error| format!("Could not import {}: {error}.", path.display()))
}

pub fn parse(bytes: &[u8]) -> Result<List, ParseError> {
    let decoded = decode::decode(bytes, None);
    let mut list = List::default();
    let seems = guess(bytes);
    if seems == Guess::Other("plain text") {
        list.outlines = decoded.text.split(['\n', '\r']).flat_map(line).collect();
        if !list.outlines.iter().any(|outline| outline.url.as_deref().is_some_and(looks_like_address)) {
            return Err(ParseError::NotAList(Guess::Other("plain text with no addresses in it")));
        }
    } else {
        let tree = Tree::parse(&decoded.text, &["opml"])?.ok_or(ParseError::NotAList(seems))?;
        walk(tree.root(), &mut Vec::new(), &mut list.outlines);
        if !tree.root().is_closed() {
            list.flaws.push("The file ends early, so some feeds may be missing from it.".to_owned());
        }
    }
    list.flaws.extend(decoded.failed_in.map(|encoding| format!("Some bytes are not valid {encoding} and show as �.")));
    Ok(list)
}

fn looks_like_address(word: &str) -> bool {
    let word = word.trim_end_matches(['.', ':']);
    let is_number = word.chars().all(|c| c.is_ascii_digit() || c == ')');
    !is_number && address::parse(word).is_ok_and(|address| !address.scheme_guessed || word.contains(['.', ':']))
}

fn walk(parent: Element, folder: &mut Vec<String>, found: &mut Vec<Outline>) {
    for element in parent.children() {
        let is_outline = element.name().eq_ignore_ascii_case("outline");
        // Exporters often escape titles twice.
        let title = element
            .attribute("text")
            .or_else(|| element.attribute("title"))
            .map(|title| collapse_spaces(&decode_entities(&title)));
        let is_feed_type = element
            .attribute("type")
            .is_some_and(|kind| ["rss", "atom", "pie"].contains(&kind.to_ascii_lowercase().as_str()));
        let url = element.attribute("xmlUrl").or_else(|| element.attribute("url").filter(|_| is_feed_type));
        let is_leaf = element.children().next().is_none();
        match (url, title) {
            (Some(url), title) if is_outline => {
                found.push(Outline {
                    url: Some(url),
                    title,
                    site_url: element.attribute("htmlUrl"),
                    folder: folder.clone(),
                });
                if element.descendants().any(|inner| inner.attribute("xmlUrl").is_some()) {
                    walk(element, folder, found);
                }
            }
            // Kept, so that the import reports it.
            (None, title) if is_outline && is_leaf && is_feed_type => {
                found.push(Outline { url: Some(String::new()), title, site_url: None, folder: folder.clone() })
            }
            // A leaf with a type or a link is an episode or a bookmark, not an empty folder.
            _ if is_leaf && ["type", "url", "htmlUrl"].iter().any(|name| element.attribute(name).is_some()) => {}
            (_, Some(name)) if is_outline => {
                folder.push(name);
                found.push(Outline { folder: folder.clone(), ..Outline::default() });
                walk(element, folder, found);
                folder.pop();
            }
            _ => walk(element, folder, found),
        }
    }
}

/// An address, then Newsboat's tags: `"~Title"` names the feed, and the first plain tag is its folder.
/// Any other line gives each whole address on it, or else itself, so that the import says why it is skipped.
fn line(line: &str) -> Vec<Outline> {
    let line = line.trim();
    let quoted = line.split('"').enumerate();
    let words =
        quoted.flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
    let words: Vec<&str> = words.take_while(|word| !word.starts_with('#')).flat_map(fields).collect();
    let feed = |url: &str| Outline { url: Some(url.to_owned()), ..Outline::default() };
    let whole: Vec<&str> = words.iter().copied().filter(|word| is_whole_address(word)).collect();
    match words.as_slice() {
        [] => Vec::new(),
        [url, tags @ ..] if looks_like_address(url) && whole.iter().all(|other| other == url) => {
            let is_folder = |tag: &&&str| !tag.starts_with(['~', '!']) && !matches!(**tag, "-" | "–" | "—" | "|");
            // What follows a dash or a comma is a remark, not a tag.
            let folder = tags.iter().take_while(|tag| tag.starts_with(['~', '!']) || is_folder(tag)).find(is_folder);
            let folder = folder.filter(|_| !line.contains(&format!("{url},")) && !line.contains(&format!("{url};")));
            vec![Outline {
                title: tags.iter().find_map(|tag| tag.strip_prefix('~')).map(collapse_spaces),
                folder: folder.map(|tag| collapse_spaces(tag)).into_iter().collect(),
                ..feed(url)
            }]
        }
        [first, ..] if whole.is_empty() => vec![feed(first.trim_end_matches(['.', ':']))],
        _ => whole.into_iter().map(feed).collect(),
    }
}

fn is_whole_address(word: &str) -> bool {
    address::parse(word).is_ok_and(|address| !address.scheme_guessed)
}

/// Splits where a comma or semicolon comes before an address. Other ones may be part of an address.
fn fields(word: &str) -> Vec<&str> {
    let is_break = |at: &usize| word[at + 1..].starts_with("http://") || word[at + 1..].starts_with("https://");
    let breaks = word.match_indices([',', ';']).map(|(at, _)| at).filter(is_break).chain([word.len()]);
    let pieces = breaks.scan(0, |start, end| Some(&word[std::mem::replace(start, end)..end]));
    pieces.map(|piece| piece.trim_matches([',', ';'])).filter(|piece| !piece.is_empty()).collect()
}

/// `outlines` must name each folder before what is in it. It holds no date, so equal lists give equal bytes.
pub fn write_opml(outlines: &[Outline]) -> String {
    let mut out = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opml version=\"2.0\">\n");
    out.push_str("  <head>\n    <title>Dripfeed subscriptions</title>\n  </head>\n  <body>\n");
    let attribute = |name: &str, value: &str| {
        format!(" {name}=\"{}\"", escape(&collapse_spaces(value).replace(['\u{fffe}', '\u{ffff}'], "")))
    };
    let indent = |depth: usize| "  ".repeat(depth + 2);
    let close = |out: &mut String, from: usize, to: usize| {
        (to..from).rev().for_each(|depth| out.push_str(&format!("{}</outline>\n", indent(depth))))
    };
    let mut open = 0;
    for outline in outlines {
        let depth = outline.folder.len() - usize::from(outline.url.is_none() && !outline.folder.is_empty());
        close(&mut out, open, depth);
        let title = if outline.url.is_some() { outline.title.as_ref() } else { outline.folder.last() }
            .map_or("", String::as_str);
        let _ = write!(out, "{}<outline{}{}", indent(depth), attribute("text", title), attribute("title", title));
        let _ = match &outline.url {
            Some(url) => {
                let site = outline.site_url.as_ref().map(|site| attribute("htmlUrl", site)).unwrap_or_default();
                writeln!(out, " type=\"rss\"{}{site}/>", attribute("xmlUrl", url))
            }
            None => writeln!(out, ">"),
        };
        open = outline.folder.len();
    }
    close(&mut out, open, 0);
    out + "  </body>\n</opml>\n"
}
