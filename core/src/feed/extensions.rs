//! What RSS and Atom share: categories, comments, iTunes, syndication hints, and people's names.

use super::media;
use super::parsed::{absolute, filled, joined_names};
use super::xml::{Element, Ns};
use crate::article::{line_from_maybe_html, links, text_to_html};
use crate::model::{DAY, HOUR, Incoming, Seconds};
use url::Url;

/// Fills what the format's own elements left empty.
pub fn complete(item: &mut Incoming, element: Element, base: Option<&Url>) {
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
    media::complete(item, element, base);
    add_details(item, element, base);
    if item.files().next().is_some() {
        item.details.extras = super::cues::extras(element, base);
    }
}

fn add_details(item: &mut Incoming, element: Element, base: Option<&Url>) {
    let is_category = |each: &Element| {
        each.is(element.ns(), "category") || each.is(Ns::Atom, "category") || each.is(Ns::DublinCore, "subject")
    };
    for category in element.children().filter(is_category) {
        item.add_category(
            &category.attribute("label").or_else(|| category.attribute("term")).unwrap_or_else(|| category.text()),
        );
    }
    let replies = || {
        element.children().filter(|link| link.name() == "link" && link.attribute("rel").as_deref() == Some("replies"))
    };
    let replies_page = || {
        replies()
            .filter(|link| link.attribute("type").is_some_and(|kind| kind.contains("html")))
            .find_map(|link| link.attribute("href"))
    };
    let number = |names: &[(Ns, &'static str)]| element.first(names, |each| each.line()?.parse().ok());
    let page = element
        .first(&[(Ns::Core, "comments")], Element::line)
        .filter(|text| text.parse::<u32>().is_err())
        .or_else(replies_page);
    let details = &mut item.details;
    details.comments_url = page.and_then(|url| absolute(base, &url)).filter(|url| links::is_web(url));
    details.comments = number(&[(Ns::Slash, "comments"), (Ns::Threading, "total")])
        .or_else(|| replies().find_map(|link| link.number("count")));
    details.season = number(&[(Ns::Itunes, "season"), (Ns::Podcast, "season")]);
    details.episode = number(&[(Ns::Itunes, "episode"), (Ns::Podcast, "episode")]);
}

/// Where a podcast says that it has moved.
pub fn new_url(channel: Element) -> Option<Url> {
    channel
        .first(&[(Ns::Itunes, "new-feed-url")], |each| links::resolve(None, &each.text()))
        .filter(|url| links::is_web(url.as_str()))
}

/// Everyone under the first of these names that has anyone.
pub fn people(element: Element, names: &[(Ns, &'static str)]) -> Option<String> {
    names.iter().find_map(|&(ns, name)| joined_names(element.all(ns, name).filter_map(person)))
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

fn person(element: Element) -> Option<String> {
    let part = |name: &str| element.children().find(|child| child.name() == name).and_then(Element::line);
    let has_parts = element.children().any(|child| matches!(child.name(), "name" | "email" | "uri"));
    let text = if has_parts { part("name").or_else(|| part("email"))? } else { element.text() };
    let text = line_from_maybe_html(&text);
    let several = text.split_inclusive(')').map(|one| one.trim_start_matches([',', ';', ' ']));
    if text.matches('@').count() > 1 { joined_names(several.filter_map(display_name)) } else { display_name(&text) }
}

/// From `mail@host (Name)`, `Name <mail@host>` or `Name (mail@host)`.
fn display_name(text: &str) -> Option<String> {
    let is_mail = |word: &str| {
        word.trim()
            .split_once('@')
            .is_some_and(|(user, host)| !user.is_empty() && !user.contains(' ') && host.contains('.'))
    };
    let name = match text.strip_suffix([')', '>']).and_then(|rest| rest.split_once(['(', '<'])) {
        Some((mail, name)) if is_mail(mail) => name,
        Some((name, mail)) if is_mail(mail) && !name.is_empty() => name,
        _ => text,
    };
    filled(name.to_owned())
}
