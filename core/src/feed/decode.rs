//! Bytes to text, by the format's own labels and with no guessing.

use crate::model::{CharsetFrom, Warning};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

const LABEL_SEARCH_BYTES: usize = 2048;

/// Pages put their `meta` element behind any amount of style and script.
const PAGE_LABEL_SEARCH_BYTES: usize = 1 << 20;
/// The server's label, and whether it counts above the document's.
#[derive(Clone, Copy, Default)]
pub struct Charset<'a> {
    pub header: Option<&'a str>,
    pub prefer: CharsetFrom,
}

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub warnings: Vec<Warning>,
}

/// The byte-order mark, then the XML declaration, then the HTTP charset, else UTF-8.
pub fn decode<'a>(bytes: &'a [u8], charset: Charset) -> Decoded<'a> {
    // A declaration after the root's start is only something that an article quotes.
    let head = &bytes[..bytes.len().min(LABEL_SEARCH_BYTES)];
    let root = ["<rss", "<feed", "<rdf:", "<opml", "\"items\""].map(|mark| memchr::memmem::find(head, mark.as_bytes()));
    let prolog = &head[..root.into_iter().flatten().min().unwrap_or(head.len())];
    let mut labels = [declared(prolog, "<?xml", "encoding"), labelled(charset.header)];
    if charset.prefer == CharsetFrom::Server {
        labels.reverse();
    }
    let mut decoded = decode_as(bytes, labels[0].or(labels[1]));
    if let [Some(used), Some(other)] = labels
        && used != other
        && !bytes.is_ascii()
        && Encoding::for_bom(bytes).is_none()
    {
        decoded
            .warnings
            .push(Warning::CharsetConflict { used: used.name().to_owned(), other: other.name().to_owned() });
    }
    decoded
}

/// For a web page: the byte-order mark, then the HTTP charset, then its `meta` element, else UTF-8.
pub fn decode_page<'a>(bytes: &'a [u8], charset: Option<&str>) -> Decoded<'a> {
    let head = &bytes[..bytes.len().min(PAGE_LABEL_SEARCH_BYTES)];
    decode_as(bytes, labelled(charset).or_else(|| declared(head, "<meta", "charset")))
}

fn decode_as<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Decoded<'a> {
    let (text, used, failed) = encoding.unwrap_or(UTF_8).decode(bytes);
    Decoded {
        text,
        warnings: Vec::from_iter(failed.then(|| Warning::Undecodable { encoding: used.name().to_owned() })),
    }
}

fn labelled(label: Option<&str>) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(label?.as_bytes())
}

fn declared(bytes: &[u8], tag: &str, attribute: &str) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(bytes).to_ascii_lowercase();
    let value = head.split(tag).skip(1).find_map(|rest| Some(rest.split('>').next()?.split_once(attribute)?.1))?;
    let label =
        value.trim_start_matches(['=', '"', '\'', ' ', '\t', '\r', '\n']).split(['"', '\'', ' ', ';', '/', '?']).next();
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    labelled(label).map(|encoding| if encoding.name().starts_with("UTF-16") { UTF_8 } else { encoding })
}
