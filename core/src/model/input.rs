//! What can be wrong with a document, a list or an address from outside.

use super::Program;
use serde::{Deserialize, Serialize};

/// The deepest nesting of XML or HTML that is read.
pub const MAX_NESTING: usize = 512;
pub const MAX_ITEMS: usize = 100_000;
pub const MAX_XML_ELEMENTS: usize = 2_000_000;
pub const MAX_PAGE_ELEMENTS: usize = 60_000;
pub const MAX_DOCUMENT_MEBIBYTES: usize = 64;
/// For another program's export, which is read whole, and for all that an archive holds.
pub const MAX_EXPORT_MEBIBYTES: usize = 1024;
pub const MAX_IMAGE_MEBIBYTES: usize = 20;
pub const MAX_MEGAPIXELS: u64 = 50;
/// What a file seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    Html,
    Feed,
    Opml,
    Pdf,
    Zip,
    Gzip,
    Image,
    Audio,
    Database,
    RichText,
    Binary,
    Empty,
    OtherXml,
    OtherJson,
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ParseError {
    NotAFeed(FileKind),
    NotAList(FileKind),
    NoAddresses,
    TextBeforeJson,
    /// A read-later service's export, whose addresses are articles and not feeds.
    SavedPages,
    Damaged,
    /// A folder, an archive or a database that holds no library or export that is known.
    NoKnownLibrary,
    UnknownSchema {
        program: Program,
        version: Option<i64>,
    },
    /// Dripfeed's own library, which is restored and not imported.
    OwnLibrary,
    /// The detail is a library's own text.
    DamagedSource {
        detail: String,
    },
    /// An export that lacks its last line.
    CutShort,
    ExportTooLarge,
    TooDeep,
    TooManyItems,
    TooManyElements,
}

/// Something wrong with a document that was still read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Warning {
    EndsEarly,
    ListEndsEarly,
    BrokenJson {
        line: usize,
    },
    Undecodable {
        encoding: String,
    },
    /// The document and the server name different encodings.
    CharsetConflict {
        used: String,
        other: String,
    },
    /// As library format 1 stored it.
    Verbatim(String),
}

/// None of these repeats the address, which may hold a password.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AddressError {
    NotAnAddress,
    UnescapedPassword,
    Scheme(String),
    UnreadableBytes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImageError {
    SwitchedOff,
    NotAnImage,
    TooLarge,
    TooManyPixels,
    TooDeep,
    DeclaresEntities,
    Damaged,
}

/// Why a page gave no article, or no list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExtractError {
    TooDeep,
    TooManyElements,
    NoArticle,
    /// As a consent page or a paywall is.
    ShorterThanFeed,
    NotAPage(FileKind),
    NoList,
    /// The selectors that it is followed by match nothing.
    ListIsGone,
    BadSelector,
}
