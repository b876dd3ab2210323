//! Atom 0.3 and 1.0.

use super::parsed::{absolute, filled, showing_something};
use super::xml::{Element, Ns};
use super::{Format, ParsedFeed, extensions};
use crate::article::{line_from_html, line_from_maybe_html, links, text_to_html};
use crate::model::{Enclosure, Incoming};
use base64::Engine;
use url::Url;

pub fn read(root: Element, address: Option<&Url>) -> Option<ParsedFeed> {
    // Feeds that forget the namespace are still Atom.
    let ns = root.ns();
    let declared = root.declared_base(address);
    let base = declared.as_ref().or(address);
    let own_link = || links_of(root, ns, "self").find_map(|link| links::resolve(None, &link.attribute("href")?));
    let fallback = address.cloned().or_else(own_link);
    let author = extensions::people(root, &[(ns, "author")]);
    let entries = root.descendants().filter(|element| element.is(ns, "entry") && element.is_closed());
    let items = entries.map(|element| {
        let item = entry(element, declared.as_ref(), fallback.as_ref());
        Incoming { author: item.author.or_else(|| author.clone()), ..item }
    });
    Some(ParsedFeed {
        format: Format::Atom,
        title: root.first(&[(ns, "title")], title),
        site_url: page_link(root, ns, base.or(fallback.as_ref())),
        icon_url: root.first(&[(ns, "icon"), (ns, "logo")], |icon| absolute(base, &icon.text())),
        new_url: extensions::new_url(root),
        older: older_page(root, ns, base),
        is_wordpress: is_wordpress(root),
        period: extensions::update_period(root),
        items: items.collect(),
        ..ParsedFeed::default()
    })
}

fn entry(element: Element, declared: Option<&Url>, fallback: Option<&Url>) -> Incoming {
    let ns = element.ns();
    let own = element.declared_base(declared.or(fallback));
    let declared = own.as_ref().or(declared);
    let base = declared.or(fallback);
    let guid = element.first(&[(ns, "id")], Element::line);
    let source_author = || extensions::people(element.child(ns, "source")?, &[(ns, "author")]);
    let mut item = Incoming {
        title: element.first(&[(ns, "title")], title),
        url: page_link(element, ns, base).or_else(|| absolute(None, guid.as_ref().filter(|id| links::is_web(id))?)),
        author: extensions::people(element, &[(ns, "author"), (Ns::DublinCore, "creator")]).or_else(source_author),
        published: element
            .first(&[(ns, "published"), (ns, "issued"), (ns, "created"), (Ns::DublinCore, "date")], Element::date),
        updated: element.first(&[(ns, "updated"), (ns, "modified")], Element::date),
        guid,
        ..Incoming::default()
    };
    let body = element.first(&[(ns, "content"), (Ns::Content, "encoded"), (ns, "summary")], |body| {
        Some((html(body)?, body.declared_base(base)))
    });
    let (html, body_base) = body.unwrap_or_default();
    item.body.html = html;
    attach_enclosures(&mut item, element, ns, base);
    extensions::complete(&mut item, element, base);
    item.set_base(body_base.as_ref().or(declared), fallback);
    item
}

enum Construct {
    Text(String),
    Html(String),
    /// No type is given. That means text, but such feeds send HTML as often as not.
    Untyped(String),
}

fn construct(element: Element) -> Option<Construct> {
    let kind = element.attribute("type").map(|kind| kind.to_ascii_lowercase());
    let mode = element.attribute("mode");
    let text = || match mode.as_deref() {
        Some("base64") => {
            let packed: String = element.text().split_whitespace().collect();
            base64::prelude::BASE64_STANDARD
                .decode(packed)
                .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
                .ok()
        }
        _ => Some(element.html()),
    };
    match kind.as_deref() {
        None => text().map(Construct::Untyped),
        Some("xhtml" | "application/xhtml+xml") if !element.markup().contains('<') => text().map(Construct::Html),
        Some("xhtml" | "application/xhtml+xml") => Some(Construct::Html(without_prefixes(&element.markup()))),
        Some(kind) if kind.contains("html") => text().map(Construct::Html),
        Some(kind) if kind.starts_with("text") => {
            if mode.is_some() { text() } else { Some(element.text()) }.map(Construct::Text)
        }
        Some(_) => None,
    }
}

/// `<xhtml:p>` as `<p>`, going by the prefix of the wrapping `div`.
fn without_prefixes(xhtml: &str) -> String {
    let first_tag = xhtml.trim_start().strip_prefix('<').and_then(|tag| tag.split([' ', '>', '\n']).next());
    match first_tag.and_then(|name| name.strip_suffix("div")).filter(|prefix| prefix.ends_with(':')) {
        Some(prefix) => xhtml.replace(&format!("<{prefix}"), "<").replace(&format!("</{prefix}"), "</"),
        None => xhtml.to_owned(),
    }
}

fn title(element: Element) -> Option<String> {
    filled(match construct(element)? {
        Construct::Text(text) => crate::article::collapse_spaces(&text),
        Construct::Html(html) => line_from_html(&html),
        Construct::Untyped(field) => line_from_maybe_html(&field),
    })
}

fn html(element: Element) -> Option<String> {
    showing_something(match construct(element)? {
        Construct::Html(html) => html,
        Construct::Untyped(field) if field.contains("</") || field.contains("<br") || field.contains("<img") => field,
        Construct::Text(text) | Construct::Untyped(text) => text_to_html(&text),
    })
}

/// RFC 5005 has two names for it.
pub fn older_page(parent: Element, ns: Ns, base: Option<&Url>) -> Option<Url> {
    let mut links = links_of(parent, ns, "prev-archive").chain(links_of(parent, ns, "next"));
    links.find_map(|link| links::resolve(base, &link.attribute("href")?))
}

pub fn is_wordpress(parent: Element) -> bool {
    let mut generators = parent.children().filter(|child| child.name() == "generator");
    generators.any(|generator| generator.text().to_lowercase().contains("wordpress"))
}

fn links_of<'a>(parent: Element<'a>, ns: Ns, relation: &'static str) -> impl Iterator<Item = Element<'a>> {
    parent
        .all(ns, "link")
        .filter(move |link| link.attribute("rel").as_deref().unwrap_or("alternate").eq_ignore_ascii_case(relation))
}

fn target(link: Element, base: Option<&Url>) -> Option<String> {
    absolute(link.declared_base(base).as_ref().or(base), &link.attribute("href").or_else(|| link.line())?)
}

/// The web page that `parent` stands for.
pub fn page_link(parent: Element, ns: Ns, base: Option<&Url>) -> Option<String> {
    let is_page = |link: &Element| link.attribute("type").is_none_or(|kind| kind.contains("html"));
    let alternates = || links_of(parent, ns, "alternate");
    alternates().filter(is_page).chain(alternates()).find_map(|link| target(link, base))
}

pub fn attach_enclosures(item: &mut Incoming, parent: Element, ns: Ns, base: Option<&Url>) {
    for link in links_of(parent, ns, "enclosure") {
        if let Some(url) = target(link, base) {
            item.attach(Enclosure { url, mime: link.attribute("type"), length: link.number("length"), duration: None });
        }
    }
}
