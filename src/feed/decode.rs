//! Bytes to text, by the format's own labels and with no guessing.

use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

const LABEL_SEARCH_BYTES: usize = 2048;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The encoding's name, if some bytes were not valid in it.
    pub failed_in: Option<&'static str>,
}

/// The byte-order mark, then the XML declaration, then the HTTP charset, else UTF-8.
pub fn decode<'a>(bytes: &'a [u8], charset: Option<&str>) -> Decoded<'a> {
    // A declaration after the root's start is only something that an article quotes.
    let head = &bytes[..bytes.len().min(LABEL_SEARCH_BYTES)];
    let root = ["<rss", "<feed", "<rdf:", "<opml", "\"items\""].map(|mark| memchr::memmem::find(head, mark.as_bytes()));
    let prolog = &head[..root.into_iter().flatten().min().unwrap_or(head.len())];
    decode_as(bytes, declared(prolog, "<?xml", "encoding").or_else(|| labelled(charset)))
}

/// For a web page: the byte-order mark, then the HTTP charset, then its `meta` element, else UTF-8.
pub fn decode_page<'a>(bytes: &'a [u8], charset: Option<&str>) -> Decoded<'a> {
    decode_as(bytes, labelled(charset).or_else(|| declared(bytes, "<meta", "charset")))
}

fn decode_as<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Decoded<'a> {
    let (text, used, failed) = encoding.unwrap_or(UTF_8).decode(bytes);
    Decoded { text, failed_in: failed.then(|| used.name()) }
}

fn labelled(label: Option<&str>) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(label?.as_bytes())
}

fn declared(bytes: &[u8], tag: &str, attribute: &str) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(LABEL_SEARCH_BYTES)]).to_ascii_lowercase();
    let value = head.split(tag).skip(1).find_map(|rest| Some(rest.split('>').next()?.split_once(attribute)?.1))?;
    let label =
        value.trim_start_matches(['=', '"', '\'', ' ', '\t', '\r', '\n']).split(['"', '\'', ' ', ';', '/', '?']).next();
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    labelled(label).map(|encoding| if encoding.name().starts_with("UTF-16") { UTF_8 } else { encoding })
}
