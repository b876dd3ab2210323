//! RSS 0.9x, 1.0 and 2.0.

use super::parsed::{absolute, filled, showing_something};
use super::xml::{Element, Ns};
use super::{Format, ParsedFeed, atom, extensions, media};
use crate::article::{line_from_maybe_html, links};
use crate::model::{Enclosure, Incoming, MINUTE};
use url::Url;

pub fn read(root: Element, address: Option<&Url>) -> Option<ParsedFeed> {
    let is_rss = root.name().eq_ignore_ascii_case("rss");
    let channel =
        root.children().find(|child| child.name().eq_ignore_ascii_case("channel")).or(is_rss.then_some(root))?;
    let root_base = root.declared_base(address);
    let declared = channel.declared_base(root_base.as_ref().or(address)).or(root_base);
    let base = declared.as_ref().or(address);
    let site_url = channel
        .first(&[(Ns::Core, "link")], |link| absolute(base, &link.text()))
        .or_else(|| atom::page_link(channel, Ns::Atom, base));
    // Relative links mean the site, which may be far from a feed that a service hosts.
    let site = site_url.as_deref().filter(|url| links::is_web(url)).and_then(|url| Url::parse(url).ok());
    let fallback = site.as_ref().or(address);
    let image = channel.child(Ns::Core, "image").and_then(|image| image.child(Ns::Core, "url")).map(Element::text);
    let ttl = channel.first(&[(Ns::Core, "ttl")], |ttl| ttl.line()?.parse::<u32>().ok());
    let hours = channel
        .all(Ns::Core, "skipHours")
        .flat_map(Element::children)
        .filter_map(|hour| hour.line()?.parse::<u32>().ok());
    let items = root.descendants().filter(|element| element.is(Ns::Core, "item") && element.is_closed());
    Some(ParsedFeed {
        format: if is_rss { Format::Rss } else { Format::Rdf },
        title: title(channel),
        new_url: extensions::new_url(channel),
        older: atom::older_page(channel, Ns::Atom, base),
        is_wordpress: atom::is_wordpress(channel),
        icon_url: media::artwork(channel).or(image).and_then(|url| absolute(base, &url)),
        period: ttl.map(|minutes| i64::from(minutes) * MINUTE).max(extensions::update_period(channel)),
        skip_hours: hours.filter(|&hour| hour <= 24).fold(0, |bits, hour| bits | 1 << (hour % 24)),
        items: items.map(|element| item(element, declared.as_ref(), fallback)).collect(),
        site_url,
        ..ParsedFeed::default()
    })
}

fn title(element: Element) -> Option<String> {
    let names = [
        (Ns::Core, "title"),
        (Ns::DublinCore, "title"),
        (Ns::Atom, "title"),
        (Ns::Itunes, "title"),
        (Ns::Media, "title"),
    ];
    element.first(&names, |title| filled(line_from_maybe_html(&title.text())))
}

fn item(element: Element, declared: Option<&Url>, fallback: Option<&Url>) -> Incoming {
    let own = element.declared_base(declared.or(fallback));
    let declared = own.as_ref().or(declared);
    let base = declared.or(fallback);
    let guid = element.child(Ns::Core, "guid");
    let permalink = || {
        guid.filter(|guid| guid.attribute("isPermaLink").is_none_or(|flag| !flag.eq_ignore_ascii_case("false")))?.line()
    };
    let link = |link: Element| absolute(base, &link.line().or_else(|| link.attribute("href"))?);
    let authors = [(Ns::DublinCore, "creator"), (Ns::Core, "author"), (Ns::Atom, "author"), (Ns::Itunes, "author")];
    let published = [
        (Ns::Core, "pubDate"),
        (Ns::DublinCore, "date"),
        (Ns::DublinTerms, "issued"),
        (Ns::Atom, "published"),
        (Ns::DublinTerms, "created"),
    ];
    let bodies = [
        (Ns::Content, "encoded"),
        (Ns::Xhtml, "body"),
        (Ns::Core, "fullitem"),
        (Ns::Atom, "content"),
        (Ns::Core, "description"),
        (Ns::DublinCore, "description"),
        (Ns::Atom, "summary"),
    ];
    let mut item = Incoming {
        guid: guid
            .and_then(Element::line)
            .or_else(|| element.attribute("about"))
            .or_else(|| element.first(&[(Ns::Atom, "id")], Element::line)),
        title: title(element),
        url: element
            .first(&[(Ns::Core, "link")], link)
            .or_else(|| atom::page_link(element, Ns::Atom, base))
            .or_else(|| absolute(base, &permalink().filter(|guid| links::is_web(guid))?)),
        author: extensions::people(element, &authors),
        published: element.first(&published, Element::date),
        updated: element.first(&[(Ns::Atom, "updated"), (Ns::DublinTerms, "modified")], Element::date),
        ..Incoming::default()
    };
    item.body.html = element.first(&bodies, |body| showing_something(body.html())).unwrap_or_default();
    for file in element.all(Ns::Core, "enclosure").chain(element.all(Ns::Enclosure, "enclosure")) {
        if let Some(url) =
            file.attribute("url").or_else(|| file.attribute("resource")).and_then(|url| absolute(base, &url))
        {
            item.attach(Enclosure { url, mime: file.attribute("type"), length: file.number("length"), duration: None });
        }
    }
    atom::attach_enclosures(&mut item, element, Ns::Atom, base);
    extensions::complete(&mut item, element, base);
    item.set_base(declared, fallback);
    item
}
