//! Finds the picture behind an `img`, and the page behind an embed.

use super::Medium;
use super::dom::Element;
use super::tokens::Tag;
use super::{Image, Kind, collapse_spaces, links};
use url::Url;

const LAZY_SOURCES: &[&str] = &["data-src", "data-lazy-src", "data-original", "data-lazy", "data-actualsrc"];
const SOURCE_SETS: &[&str] = &["data-srcset", "data-lazy-srcset", "srcset"];

/// Twice the widest column, for dense screens.
const WANTED_WIDTH: f32 = 1360.0;

/// Counters and share buttons that give no size away.
#[rustfmt::skip]
const TRACKERS: &[&str] = &[
    "feedburner.com/~r/", "feedburner.com/~ff/", "feedburner.com/~f/", "feedburner.com/~a/", "feedproxy.google.com/~r/",
    "pixel.wp.com/", "stats.wordpress.com/", "feeds.wordpress.com/1.0/", "medium.com/_/stat", "feedsportal.com/",
    "doubleclick.net/", "google-analytics.com/", "feedblitz.com/~/i/", "assets.feedblitz.com/i/", "pheedo.com/",
    "blogger.googleusercontent.com/tracker/", "facebook.com/tr?", "pixel.quantserve.com/", "/piwik.php", "/matomo.php",
    "vgwort.de/", "/tracking/rss-pixel", "counter.theconversation.com/", "feedpress.me/link/",
];

pub enum Picture {
    Block(Image),
    /// An emoji or a formula drawn as an image: its alt text reads better in the line.
    Inline(String),
}

pub fn picture(tag: &Tag, base: Option<&Url>) -> Option<Picture> {
    let size = |name| tag.attribute(name)?.trim_end_matches("px").parse::<u32>().ok();
    let text = |name| collapse_spaces(tag.attribute(name).unwrap_or_default());
    let width = size("width");
    let height = size("height");
    if [width, height].iter().flatten().any(|&side| side <= 2) {
        return None;
    }
    let class = tag.attribute("class").unwrap_or_default();
    let is_glyph = ["emoji", "smiley", "latex"].iter().any(|kind| class.contains(kind));
    if (is_glyph || height.is_some_and(|height| height <= 20)) && !text("alt").is_empty() {
        return Some(Picture::Inline(text("alt")));
    }
    let from_set = SOURCE_SETS.iter().filter_map(|name| best_of_set(tag.attribute(name)?));
    let single = LAZY_SOURCES.iter().chain(&["src"]).filter_map(|name| tag.attribute(name));
    let sources: Vec<_> = from_set.chain(single).filter_map(|source| links::resolve(base, source)).collect();
    // A `data:` source beside a real one is a placeholder.
    let url = sources
        .iter()
        .find(|url| links::is_web(url.as_str()))
        .or_else(|| sources.iter().find(|url| url.scheme() == "data"))?;
    let url = url.to_string();
    let is_tracker = TRACKERS.iter().any(|tracker| url.contains(tracker));
    (!is_tracker)
        .then(|| Picture::Block(Image { url, alt: text("alt"), title: text("title"), width, height, link: None }))
}

/// The smallest candidate that is wide enough, else the widest. Addresses may hold commas.
fn best_of_set(set: &str) -> Option<&str> {
    const WIDTH_AT_1X: f32 = WANTED_WIDTH / 2.0;
    let mut candidates = Vec::new();
    let mut rest = set;
    loop {
        rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        if rest.is_empty() {
            break;
        }
        let (address, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let (descriptor, after) =
            if address.ends_with(',') { ("", after) } else { after.split_once(',').unwrap_or((after, "")) };
        let number = |unit| descriptor.trim().strip_suffix(unit)?.parse::<f32>().ok();
        let width = number('w').unwrap_or_else(|| number('x').unwrap_or(1.0) * WIDTH_AT_1X);
        candidates.push((width, address.trim_end_matches(',')));
        rest = after;
    }
    candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
    candidates.iter().find(|(width, _)| *width >= WANTED_WIDTH).or(candidates.last()).map(|&(_, address)| address)
}

pub fn embed(element: &Element, base: Option<&Url>) -> Option<Kind> {
    let source =
        |tag: &Tag| ["src", "data-src", "data"].iter().find_map(|name| links::resolve(base, tag.attribute(name)?));
    let url = source(&element.tag).or_else(|| element.elements().find_map(|child| source(&child.tag)))?;
    let is_pixel = ["width", "height"].iter().any(|side| matches!(element.tag.attribute(side), Some("0" | "1")));
    if !links::is_web(url.as_str()) || is_pixel {
        return None;
    }
    let site = links::site_name(url.as_str())?;
    let id_after = |prefix| url.path().strip_prefix(prefix).filter(|id| !id.is_empty() && *id != "videoseries");
    let page = match site.as_str() {
        "youtube.com" | "youtube-nocookie.com" => {
            id_after("/embed/").or(id_after("/v/")).map(|id| format!("https://www.youtube.com/watch?v={id}"))
        }
        "player.vimeo.com" => id_after("/video/").map(|id| format!("https://vimeo.com/{id}")),
        _ => None,
    };
    let medium = match element.tag.name() {
        "audio" => Medium::Audio,
        name if name == "video" || page.is_some() => Medium::Video,
        _ => Medium::Other,
    };
    Some(Kind::Embed { url: page.unwrap_or_else(|| links::without_tracking(url.as_str()).into_owned()), medium })
}
