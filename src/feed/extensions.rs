//! What RSS and Atom share: Media RSS, iTunes, syndication hints, and people's names.

use super::Item;
use super::parsed::{absolute, filled};
use super::xml::{Element, Ns};
use crate::article::{line_from_maybe_html, text_to_html};
use crate::model::{DAY, Enclosure, HOUR, Seconds};
use url::Url;

/// Fills what the format's own elements left empty.
pub fn complete(item: &mut Item, element: Element, base: Option<&Url>) {
    let media = |name: &'static str| element.descendants().filter(move |each| each.is(Ns::Media, name));
    if item.body.html.is_empty() {
        let description = element
            .all(Ns::Itunes, "summary")
            .chain(media("description"))
            .chain(element.all(Ns::Itunes, "subtitle"))
            .find_map(|each| {
                let text = filled(each.text())?;
                Some(if text.contains("</") || text.contains("<br") { text } else { text_to_html(&text) })
            });
        item.body.html = description.unwrap_or_default();
    }
    let is_kind = |content: &Element, kind: &str| {
        ["medium", "type"].iter().any(|name| content.attribute(name).is_some_and(|value| value.starts_with(kind)))
    };
    let picture = media("content")
        .filter(|content| is_kind(content, "image"))
        .chain(media("thumbnail"))
        .find_map(|each| each.attribute("url"));
    let picture = picture.filter(|url| !url.contains("gravatar.com/")).or_else(|| artwork(element));
    item.body.image = picture.and_then(|url| absolute(base, &url));
    // Beside an enclosure, Media RSS lists other renditions of the same thing.
    if item.enclosures.is_empty()
        && let Some(content) = media("content").find(|content| is_kind(content, "audio") || is_kind(content, "video"))
        && let Some(url) = content.attribute("url").and_then(|url| absolute(base, &url))
    {
        item.attach(Enclosure {
            url,
            mime: content.attribute("type"),
            length: content.number("fileSize"),
            duration: content.number("duration"),
        });
    }
    if let Some(first) = item.enclosures.first_mut() {
        first.duration = element.first(&[(Ns::Itunes, "duration")], |each| duration(&each.line()?)).or(first.duration);
    }
}

pub fn artwork(element: Element) -> Option<String> {
    element.first(&[(Ns::Itunes, "image")], |image| image.attribute("href"))
}

/// Seconds, `M:SS` or `H:MM:SS`.
fn duration(text: &str) -> Option<Seconds> {
    let mut parts = text.split('.').next()?.splitn(3, ':');
    parts
        .try_fold(0, |sum, part| Some(sum * 60 + i64::from(part.trim().parse::<u32>().ok()?)))
        .filter(|&seconds| seconds > 0)
}

pub fn update_period(channel: Element) -> Option<Seconds> {
    let period = match channel.child(Ns::Syndication, "updatePeriod")?.line()?.to_ascii_lowercase().as_str() {
        "hourly" => HOUR,
        "daily" => DAY,
        "weekly" => 7 * DAY,
        "monthly" => 30 * DAY,
        "yearly" => 365 * DAY,
        _ => return None,
    };
    let frequency = channel.first(&[(Ns::Syndication, "updateFrequency")], |each| each.line()?.parse::<i64>().ok());
    Some(period / frequency.unwrap_or(1).max(1))
}

/// A display name from `<name>`, `mail@host (Name)`, `Name <mail@host>` or `Name (mail@host)`.
pub fn person(element: Element) -> Option<String> {
    let part = |name: &str| element.children().find(|child| child.name() == name).and_then(Element::line);
    let has_parts = element.children().any(|child| matches!(child.name(), "name" | "email" | "uri"));
    let text = if has_parts { part("name").or_else(|| part("email"))? } else { element.text() };
    let text = line_from_maybe_html(&text);
    let is_mail = |word: &str| {
        word.trim()
            .split_once('@')
            .is_some_and(|(user, host)| !user.is_empty() && !user.contains(' ') && host.contains('.'))
    };
    let name = match text.strip_suffix([')', '>']).and_then(|rest| rest.split_once(['(', '<'])) {
        Some((mail, name)) if is_mail(mail) => name,
        Some((name, mail)) if is_mail(mail) && !name.is_empty() => name,
        _ => &text,
    };
    filled(name.to_owned())
}
