//! File names that are readable and valid everywhere.

use crate::article::links;
use crate::model::{Download, Time, headline, media};
use std::path::{Path, PathBuf};

/// Leaves room for a number, an extension and `.part` within the usual 255, and within Windows' paths.
const LONGEST_NAME_BYTES: usize = 110;

const PAGE_EXTENSIONS: &[&str] = &["html", "htm", "php", "asp", "aspx", "jsp", "cgi", "shtml", "xhtml"];

/// Text as one part of a path.
pub fn safe(text: &str, otherwise: &str) -> String {
    // Direction marks could make "gpj.exe" read as "exe.jpg".
    let visible =
        text.replace(|c| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    let options = sanitize_filename::Options { windows: true, truncate: false, replacement: " " };
    let clean =
        |text: &str| crate::article::collapse_spaces(&sanitize_filename::sanitize_with_options(text, options.clone()));
    let name = clean(&visible);
    // Again, since cutting and trimming can uncover a reserved name.
    let name = clean(name[..name.floor_char_boundary(LONGEST_NAME_BYTES)].trim_matches(['.', ' ', '-']));
    if name.is_empty() { otherwise.to_owned() } else { name }
}

/// `2027-01-02 Title`
pub fn stem(published: Time, title: &str) -> String {
    safe(&format!("{} {title}", published.local().date()), &headline("", ""))
}

fn extension_in(url: &str) -> Option<String> {
    let (_, path) = links::without_query(links::without_scheme(url)).split_once('/')?;
    let extension = path.rsplit('/').next()?.rsplit_once('.')?.1.to_ascii_lowercase();
    let is_plain = (1..=8).contains(&extension.len()) && extension.chars().all(|c| c.is_ascii_alphanumeric());
    Some(extension)
        .filter(|extension| is_plain && extension != "part" && !PAGE_EXTENSIONS.contains(&extension.as_str()))
}

/// Whether a web page is a fair answer: it is for a link, but not for an episode or a file with a type.
pub fn may_be_a_page(download: &Download) -> bool {
    download.mime.as_ref().is_some_and(|mime| mime.contains("html")) && extension_in(&download.url).is_none()
}

/// `Feed/2027-01-02 Title.ext`. The server's own idea of a name is never used.
pub fn relative_path(download: &Download, served_mime: Option<&str>) -> PathBuf {
    let of_mime = |mime: Option<&str>| media::extension_of_type(mime?).map(str::to_owned);
    let page = || (served_mime == Some("text/html")).then(|| "html".to_owned());
    // The end of `episode.20417` or `play.v2` is no type.
    let (known, unknown) = match extension_in(&download.url) {
        Some(own) if media::type_of_extension(&own).is_some() => (Some(own), None),
        other => (None, other),
    };
    let by_type = of_mime(download.mime.as_deref())
        .or_else(|| of_mime(served_mime))
        .filter(|by_type| by_type != "txt" || unknown.is_none());
    let extension =
        known.or(by_type).or(unknown.filter(|own| !own.bytes().all(|byte| byte.is_ascii_digit()))).or_else(page);
    let file = format!("{}.{}", stem(download.published, &download.title), extension.as_deref().unwrap_or("bin"));
    Path::new(&safe(&download.feed_title, "Feed")).join(file)
}
