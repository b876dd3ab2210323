//! Finds the picture behind an `img`, and tells it from a counter, a spacer and an icon.

use super::css::Css;
use crate::article::dom::Element;
use crate::article::math::{linear, tex_of_picture};
use crate::article::{Image, collapse_spaces, links};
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

/// The paths by which newsletters learn that they were opened.
const OPENINGS: &[&str] =
    &["/track/open", "/wf/open", "/open.php", "/open.aspx", "/open.gif", "/o.gif", "/e/o/", "/beacon", "/open?"];

/// Parts of the names of files that hold nothing to see.
const BLANKS: &[&str] = &["spacer", "blank", "1x1", "1px", "transparent", "clear", "shim", "pixel"];
/// No taller than this, a picture belongs within its line.
const TALLEST_IN_LINE: f32 = 48.0;
const WIDEST_IN_LINE: f32 = 200.0;

pub enum Picture {
    Block(Image),
    Inline(Image),
    /// The character itself is sharper, and needs no request.
    Emoji(String),
    /// It has no address that can be fetched.
    Missing(String),
}

/// `None` for what is not meant to be seen. `fallback` is a `source` beside it.
pub fn picture(element: &Element, fallback: Option<&Element>, base: Option<&Url>) -> Option<Picture> {
    let text = |name| collapse_spaces(element.attribute(name).unwrap_or_default());
    let [width, height] = declared_size(element);
    let alt = text("alt");
    if [width, height].iter().flatten().any(|&side| side <= 2.0) {
        return None;
    }
    let is_glyph = element.has_class_with(&["emoji", "smiley", "emoticon"]);
    if is_emoji(&alt) && (is_glyph || height.is_none_or(|height| height <= 72.0)) {
        return Some(Picture::Emoji(alt));
    }
    let Some(url) = address(element, base).or_else(|| address(fallback?, base)) else {
        return (element.attribute("src").is_some_and(|source| !source.is_empty()) || !alt.is_empty())
            .then_some(Picture::Missing(alt));
    };
    if is_counter(&url, &alt, width.zip(height)) {
        return None;
    }
    let image = Image { alt, title: text("title"), width, height, ..Image::at(&url) };
    Some(match tex_of_picture(element, &url) {
        Some(tex) => Picture::Inline(Image { alt: linear(&tex), title: String::new(), tex: Some(tex), ..image }),
        None if is_glyph => Picture::Inline(Image { width: None, height: Some(20.0), ..image }),
        None if is_small(width, height) => Picture::Inline(image),
        None if width.or(height).is_none() && is_icon(element) => {
            Picture::Inline(Image { height: Some(16.0), ..image })
        }
        None => Picture::Block(image),
    })
}

/// Its width and height, from its style or else its attributes.
pub fn declared_size(element: &Element) -> [Option<f32>; 2] {
    let css = Css::of(element);
    ["width", "height"].map(|side| match css.value(side) {
        Some(_) if let Some(length) = css.pixels(side) => Some(length),
        _ => element.attribute(side)?.trim_end_matches("px").parse().ok().filter(|length: &f32| length.is_finite()),
    })
}

pub fn is_small(width: Option<f32>, height: Option<f32>) -> bool {
    match (width, height) {
        (_, Some(height)) => height <= TALLEST_IN_LINE && width.is_none_or(|width| width <= WIDEST_IN_LINE),
        (width, None) => width.is_some_and(|width| width <= TALLEST_IN_LINE),
    }
}

fn is_icon(element: &Element) -> bool {
    element
        .classes()
        .any(|class| class.rsplit(['-', '_']).next().is_some_and(|last| matches!(last, "icon" | "favicon" | "avatar")))
}

fn is_emoji(alt: &str) -> bool {
    let is_part = |c: char| matches!(c, '\u{200d}' | '\u{20e3}' | '\u{fe0f}' | '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' | '\u{e0020}'..='\u{e007f}' | '©' | '®' | '™');
    !alt.is_empty() && alt.chars().all(is_part)
}

fn is_counter(url: &str, alt: &str, size: Option<(f32, f32)>) -> bool {
    if !links::is_web(url) {
        return false;
    }
    let name = links::without_query(url).rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
    let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
    let is_blank = |word: &str| BLANKS.contains(&word);
    let is_thin = size.is_some_and(|(width, height)| width.min(height) <= TALLEST_IN_LINE);
    let is_named_blank =
        is_blank(stem) || stem.split(['-', '_']).any(|word| word == "spacer" || (is_thin && is_blank(word)));
    let is_unlabelled_blank = alt.is_empty() && (is_named_blank || OPENINGS.iter().any(|path| url.contains(path)));
    is_unlabelled_blank || TRACKERS.iter().any(|tracker| url.contains(tracker))
}

fn address(element: &Element, base: Option<&Url>) -> Option<String> {
    let from_set = SOURCE_SETS.iter().filter_map(|name| best_of_set(element.attribute(name)?));
    let single = LAZY_SOURCES.iter().chain(&["src"]).filter_map(|name| element.attribute(name));
    let mut sources = from_set.chain(single).filter_map(|source| links::resolve(base, source));
    // A `data:` source beside a real one is a placeholder.
    let real = sources.clone().find(|url| links::is_web(url.as_str()));
    real.or_else(|| sources.find(|url| url.scheme() == "data")).map(String::from)
}

/// Whether two addresses name one picture, in whatever size and through whatever resizing service.
pub fn is_same_picture(one: &str, other: &str) -> bool {
    fn stem(url: &str) -> &str {
        let name = links::without_query(url).rsplit('/').next().unwrap_or(url);
        let name = name.rsplit("%2F").next().unwrap_or(name);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let is_size = |size: &str| {
            size == "scaled" || size.split_once('x').is_some_and(|(width, _)| width.parse::<u32>().is_ok())
        };
        stem.rsplit_once('-').filter(|(_, size)| is_size(size)).map_or(stem, |(stem, _)| stem)
    }
    const SHORTEST_TELLING_NAME: usize = 6;
    links::file_address(one) == links::file_address(other)
        || (stem(one) == stem(other) && stem(one).len() >= SHORTEST_TELLING_NAME)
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
