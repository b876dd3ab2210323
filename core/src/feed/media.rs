//! An item's pictures, sound and video beyond its enclosures: Media RSS, iTunes, and a link that is a file.

use super::parsed::absolute;
use super::xml::{Element, Ns};
use crate::article::line_from_maybe_html;
use crate::article::links;
use crate::model::{Enclosure, Incoming, Photo, Seconds, media};
use url::Url;

const MAX_PHOTOS: usize = 100;
/// A thumbnail no wider than this is its author's avatar.
const WIDEST_ICON: u32 = 64;

/// The type of sound or video that an address's ending stands for.
fn playable_type(url: &str) -> Option<&'static str> {
    media::type_of_address(url).filter(|mime| media::is_playable(mime))
}

fn names_picture(url: &str) -> bool {
    media::type_of_address(url).is_some_and(media::is_image)
}

/// Anything but a cover or a handout.
fn may_be_episode(file: &Enclosure) -> bool {
    let is_document = [file.mime.as_deref(), media::type_of_address(&file.url)].contains(&Some("application/pdf"));
    !file.is_image() && !is_document && !names_picture(&file.url)
}

/// The same for each size of one picture.
fn picture_key<'a>(content: Element, url: &'a str) -> Vec<&'a str> {
    let sizes = ["width", "height"].map(|name| content.attribute(name));
    let is_size = |part: &&str| {
        part.trim_start_matches(['w', 'h']).split('x').any(|number| sizes.iter().flatten().any(|size| size == number))
    };
    links::file_address(url).split(|c: char| !c.is_alphanumeric()).filter(|part| !is_size(part)).collect()
}

fn declares(content: Element, kind: &str) -> bool {
    ["medium", "type"].iter().any(|name| content.attribute(name).is_some_and(|value| value.starts_with(kind)))
}

fn declares_playable(content: Element) -> bool {
    declares(content, "audio") || declares(content, "video")
}

fn is_playable(content: Element) -> bool {
    declares_playable(content) || content.attribute("url").is_some_and(|url| playable_type(&url).is_some())
}

/// The Guardian and others give a picture no type, only an address and a width.
fn is_picture(content: Element) -> bool {
    let is_untyped = content.attribute("medium").or_else(|| content.attribute("type")).is_none();
    let is_named_so = content.attribute("url").is_some_and(|url| names_picture(&url));
    declares(content, "image")
        || (is_untyped && !is_playable(content) && (is_named_so || content.attribute("width").is_some()))
}

fn file(content: Element, base: Option<&Url>) -> Option<Enclosure> {
    let url = absolute(base, &content.attribute("url")?)?;
    let mime = content.attribute("type").or_else(|| playable_type(&url).map(str::to_owned));
    Some(Enclosure { url, mime, length: content.number("fileSize"), duration: content.number("duration") })
}

pub fn artwork(element: Element) -> Option<String> {
    element.first(&[(Ns::Itunes, "image")], |image| image.attribute("href"))
}

pub fn complete(item: &mut Incoming, element: Element, base: Option<&Url>) {
    let things = distinct_things(element);
    add_pictures(item, element, &things, base);
    add_files(item, element, &things, base);
    let episode = item.enclosures.iter_mut().chain(&mut item.other_files).find(|file| may_be_episode(file));
    if let Some(episode) = episode {
        episode.duration =
            element.first(&[(Ns::Itunes, "duration")], |each| duration(&each.line()?)).or(episode.duration);
    }
}

/// Each is the renditions of one thing: a group's members, or a lone `media:content`.
fn distinct_things(element: Element) -> Vec<Vec<Element>> {
    let alone = element.all(Ns::Media, "content").map(|content| vec![content]);
    alone.chain(element.all(Ns::Media, "group").map(|group| group.all(Ns::Media, "content").collect())).collect()
}

fn add_files(item: &mut Incoming, element: Element, things: &[Vec<Element>], base: Option<&Url>) {
    // Beside an enclosed episode, Media RSS lists other renditions of the same thing.
    if item.enclosures.iter().any(may_be_episode) {
        return;
    }
    let first = element.descendants().find(|each| each.is(Ns::Media, "content") && declares_playable(*each));
    if let Some(first) = first.filter(|_| item.enclosures.is_empty()).and_then(|first| file(first, base)) {
        item.attach(first);
    }
    let playable = things.iter().filter_map(|renditions| {
        renditions
            .iter()
            .find(|content| declares_playable(**content))
            .or(renditions.iter().find(|content| is_playable(**content)))
    });
    playable.filter_map(|content| file(*content, base)).for_each(|file| item.show_message_with(file));
    let linked = item.url.as_ref().and_then(|url| {
        Some(Enclosure { url: url.clone(), mime: Some(playable_type(url)?.to_owned()), ..Enclosure::default() })
    });
    // A wiki's page about a file ends as the file does.
    if let Some(linked) = linked.filter(|file| !file.url.contains("/wiki/") && !item.files().any(may_be_episode)) {
        item.show_message_with(linked);
    }
}

fn add_pictures(item: &mut Incoming, element: Element, things: &[Vec<Element>], base: Option<&Url>) {
    let width = |content: &Element| content.number::<u32>("width");
    let mut chosen: Vec<(Element, String)> = Vec::new();
    for renditions in things.iter().take(MAX_PHOTOS) {
        let widest = renditions.iter().rev().copied().filter(|content| is_picture(*content)).max_by_key(width);
        let Some((content, url)) =
            widest.and_then(|content| Some((content, absolute(base, &content.attribute("url")?)?)))
        else {
            continue;
        };
        // Siblings whose addresses differ only in their sizes are sizes of one picture too.
        let is_same = |(known, address): &&mut (Element, String)| {
            picture_key(*known, address) == picture_key(content, &url)
                && (*address == url || width(known) != width(&content))
        };
        match chosen.iter_mut().find(is_same) {
            _ if is_avatar(&url) => {}
            Some(known) if width(&known.0) < width(&content) => *known = (content, url),
            Some(_) => {}
            None => chosen.push((content, url)),
        }
    }
    let alt = |content: Element| {
        content
            .first(&[(Ns::Media, "description"), (Ns::Media, "title")], Element::line)
            .map(|text| line_from_maybe_html(&text))
    };
    let credit = |content: Element| {
        [content, element].iter().find_map(|holder| holder.first(&[(Ns::Media, "credit")], Element::line))
    };
    let photo = |(content, url)| Photo {
        url,
        alt: alt(content).unwrap_or_default(),
        credit: line_from_maybe_html(&credit(content).unwrap_or_default()),
    };
    item.body.photos = chosen.into_iter().map(photo).collect();
    let is_icon = |thumbnail: &Element| width(thumbnail).is_some_and(|width| width <= WIDEST_ICON);
    let thumbnails = element.descendants().filter(|each| each.is(Ns::Media, "thumbnail") && !is_icon(each));
    let thumbnail =
        || thumbnails.filter_map(|each| each.attribute("url")).find(|url| !is_avatar(url)).or_else(|| artwork(element));
    item.body.image = item.body.photos.first().map(|photo| photo.url.clone()).or_else(|| absolute(base, &thumbnail()?));
}

fn is_avatar(url: &str) -> bool {
    url.contains("gravatar.com/")
}

/// Seconds, `M:SS` or `H:MM:SS`.
fn duration(text: &str) -> Option<Seconds> {
    let mut parts = text.split('.').next()?.splitn(3, ':');
    parts
        .try_fold(0, |sum, part| Some(sum * 60 + i64::from(part.trim().parse::<u32>().ok()?)))
        .filter(|&seconds| seconds > 0)
}
