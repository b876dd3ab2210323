//! Says what a file seems to be, for messages about the ones that we cannot use.

use super::decode::{self, Charset};
use crate::model::FileKind;

const SIGNATURES: &[(&[u8], FileKind)] = &[
    (b"%PDF", FileKind::Pdf),
    (b"PK\x03\x04", FileKind::Zip),
    (b"\x1f\x8b", FileKind::Gzip),
    (b"\x89PNG", FileKind::Image),
    (b"\xff\xd8\xff", FileKind::Image),
    (b"GIF8", FileKind::Image),
    (b"ID3", FileKind::Audio),
    (b"SQLite format", FileKind::Database),
    (b"{\\rtf", FileKind::RichText),
];

pub fn guess(bytes: &[u8]) -> FileKind {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return *kind;
    }
    let head =
        decode::decode(&bytes[..bytes.len().min(4096)], Charset::default()).text.trim_start().to_ascii_lowercase();
    let markers = [
        ("<opml", FileKind::Opml),
        ("<rss", FileKind::Feed),
        ("<feed", FileKind::Feed),
        ("<rdf:rdf", FileKind::Feed),
        ("jsonfeed.org/version", FileKind::Feed),
        ("<!doctype html", FileKind::Html),
        ("<!doctype netscape-bookmark", FileKind::Html),
        ("<html", FileKind::Html),
        ("<head", FileKind::Html),
        ("<body", FileKind::Html),
    ];
    match markers.iter().filter_map(|(marker, kind)| Some((head.find(marker)?, *kind))).min_by_key(|(at, _)| *at) {
        _ if head.contains('\0') => FileKind::Binary,
        Some((_, kind)) => kind,
        None if head.is_empty() => FileKind::Empty,
        None if head.starts_with('<') => FileKind::OtherXml,
        None if head.starts_with(['{', '[']) => FileKind::OtherJson,
        None => FileKind::Text,
    }
}

/// Whether a page is a test for browsers, from one of the services that send theirs with a 200.
pub fn is_challenge(page: &[u8]) -> bool {
    const MARKS: [&str; 5] = [
        "/.within.website/x/cmd/anubis",
        "id=\"anubis_challenge\"",
        "window._cf_chl_opt",
        "/.well-known/sgcaptcha/",
        "/_Incapsula_Resource?SWUDNSAI",
    ];
    MARKS.iter().any(|mark| memchr::memmem::find(page, mark.as_bytes()).is_some())
}
