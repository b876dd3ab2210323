//! The kinds of file that players and viewers open without running anything.

/// By extension. The first type is the usual one.
#[rustfmt::skip]
const MEDIA: &[(&str, &[&str])] = &[
    ("mp3", &["audio/mpeg", "audio/mp3"]), ("m4a", &["audio/mp4", "audio/x-m4a", "audio/m4a"]),
    ("m4b", &["audio/mp4", "audio/x-m4b"]), ("aac", &["audio/aac"]), ("ogg", &["audio/ogg", "application/ogg"]),
    ("oga", &["audio/ogg"]), ("opus", &["audio/opus"]), ("flac", &["audio/flac"]),
    ("wav", &["audio/wav", "audio/x-wav"]), ("mp4", &["video/mp4"]), ("m4v", &["video/mp4", "video/x-m4v"]),
    ("mov", &["video/quicktime"]), ("webm", &["video/webm", "audio/webm"]), ("mkv", &["video/x-matroska"]),
    ("ogv", &["video/ogg"]), ("jpg", &["image/jpeg"]), ("jpeg", &["image/jpeg"]), ("png", &["image/png"]),
    ("gif", &["image/gif"]), ("webp", &["image/webp"]), ("avif", &["image/avif"]), ("pdf", &["application/pdf"]),
    ("epub", &["application/epub+zip"]), ("txt", &["text/plain"]),
];

pub fn type_of_extension(extension: &str) -> Option<&'static str> {
    MEDIA.iter().find(|(known, _)| known.eq_ignore_ascii_case(extension))?.1.first().copied()
}

pub fn extension_of_type(mime: &str) -> Option<&'static str> {
    MEDIA.iter().find(|(_, types)| types.contains(&mime)).map(|(extension, _)| *extension)
}

/// What the end of an address's path stands for.
pub fn type_of_address(address: &str) -> Option<&'static str> {
    let path = address.split(['?', '#']).next()?;
    let path = path.split_once("://").map_or(Some(path), |(_, rest)| Some(rest.split_once('/')?.1))?;
    type_of_extension(path.rsplit_once('.')?.1)
}

pub fn is_playable(mime: &str) -> bool {
    mime.starts_with("audio") || mime.starts_with("video") || mime.ends_with("/ogg")
}

pub fn is_image(mime: &str) -> bool {
    mime.starts_with("image")
}
