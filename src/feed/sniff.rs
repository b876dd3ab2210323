//! Says what a file seems to be, for messages about the ones that we cannot use.

use super::decode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Html,
    Feed,
    Opml,
    Other(&'static str),
}

impl std::fmt::Display for Guess {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Html => "a web page (HTML)",
            Self::Feed => "a single feed",
            Self::Opml => "a subscription list (OPML)",
            Self::Other(what) => what,
        })
    }
}

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a ZIP archive"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"\x89PNG", "a PNG image"),
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"GIF8", "a GIF image"),
    (b"ID3", "an MP3 file"),
    (b"SQLite format", "an SQLite database"),
    (b"{\\rtf", "a rich text document"),
];

pub fn guess(bytes: &[u8]) -> Guess {
    if let Some((_, what)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Guess::Other(what);
    }
    let head = decode::decode(&bytes[..bytes.len().min(4096)], None).text.trim_start().to_ascii_lowercase();
    let markers = [
        ("<opml", Guess::Opml),
        ("<rss", Guess::Feed),
        ("<feed", Guess::Feed),
        ("<rdf:rdf", Guess::Feed),
        ("jsonfeed.org/version", Guess::Feed),
        ("<!doctype html", Guess::Html),
        ("<!doctype netscape-bookmark", Guess::Html),
        ("<html", Guess::Html),
        ("<head", Guess::Html),
        ("<body", Guess::Html),
    ];
    match markers.iter().filter_map(|(marker, guess)| Some((head.find(marker)?, *guess))).min_by_key(|(at, _)| *at) {
        _ if head.contains('\0') => Guess::Other("binary data"),
        Some((_, guess)) => guess,
        None if head.is_empty() => Guess::Other("empty"),
        None if head.starts_with('<') => Guess::Other("some other kind of XML"),
        None if head.starts_with(['{', '[']) => Guess::Other("some other kind of JSON"),
        None => Guess::Other("plain text"),
    }
}
