//! Namespaces, known by their address.

use crate::article::links;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ns {
    /// The format's own elements: RSS in any version, or OPML.
    Core,
    Atom,
    Content,
    DublinCore,
    DublinTerms,
    Media,
    Itunes,
    Syndication,
    Enclosure,
    Podcast,
    Podlove,
    Slash,
    Threading,
    Xhtml,
    Other,
}

/// Addresses lack their scheme and closing mark, which feeds vary. The prefix serves where none is declared.
const KNOWN: &[(Ns, &str, &[&str])] = &[
    (Ns::Core, "", &["", "purl.org/rss/1.0", "my.netscape.com/rdf/simple/0.9", "channel.netscape.com/rdf/simple/0.9"]),
    (Ns::Atom, "atom", &["www.w3.org/2005/atom", "purl.org/atom/ns"]),
    (Ns::Content, "content", &["purl.org/rss/1.0/modules/content"]),
    (Ns::DublinCore, "dc", &["purl.org/dc/elements/1.1", "purl.org/dc/elements/1.0"]),
    (Ns::DublinTerms, "dcterms", &["purl.org/dc/terms"]),
    (Ns::Media, "media", &["search.yahoo.com/mrss", "video.search.yahoo.com/mrss", "www.rssboard.org/media-rss"]),
    (Ns::Itunes, "itunes", &["www.itunes.com/dtds/podcast-1.0.dtd"]),
    (Ns::Syndication, "sy", &["purl.org/rss/1.0/modules/syndication"]),
    (Ns::Enclosure, "enc", &["purl.oclc.org/net/rss_2.0/enc"]),
    (
        Ns::Podcast,
        "podcast",
        &["podcastindex.org/namespace/1.0", "github.com/podcastindex-org/podcast-namespace/blob/main/docs/1.0.md"],
    ),
    (Ns::Podlove, "psc", &["podlove.org/simple-chapters"]),
    (Ns::Slash, "slash", &["purl.org/rss/1.0/modules/slash"]),
    (Ns::Threading, "thr", &["purl.org/syndication/thread/1.0"]),
    (Ns::Xhtml, "xhtml", &["www.w3.org/1999/xhtml"]),
];

impl Ns {
    pub fn at(address: &str) -> Self {
        let address = links::without_scheme(address.trim()).trim_end_matches(['/', '#']);
        let known =
            KNOWN.iter().find(|(_, _, addresses)| addresses.iter().any(|known| known.eq_ignore_ascii_case(address)));
        known.map_or(Self::Other, |(ns, ..)| *ns)
    }

    pub fn usually_called(prefix: &str) -> Self {
        KNOWN.iter().find(|(_, usual, _)| usual.eq_ignore_ascii_case(prefix)).map_or(Self::Other, |(ns, ..)| *ns)
    }
}
