//! OPML, in and out.

use crate::article::{collapse_spaces, decode_entities, escape};
use crate::feed::xml::Element;
use crate::model::Outline;
use std::fmt::Write;

/// Our own attribute, for a page that is followed as a feed.
const SELECTORS: &str = "dripfeedSelectors";

pub fn read(root: Element) -> Vec<Outline> {
    let mut found = Vec::new();
    walk(root, &mut Vec::new(), &mut found);
    found
}

/// The first of `category="/Sea/Tides,/Daily"`.
fn category(element: Element) -> Vec<String> {
    let categories = element.attribute("category").unwrap_or_default();
    let first =
        categories.split(',').find(|category| !category.trim_matches([' ', '/']).is_empty()).unwrap_or_default();
    first.split('/').map(collapse_spaces).filter(|name| !name.is_empty()).collect()
}

fn walk(parent: Element, folder: &mut Vec<String>, found: &mut Vec<Outline>) {
    for element in parent.children() {
        let is_outline = element.name().eq_ignore_ascii_case("outline");
        // Exporters often escape titles twice.
        let title = element
            .attribute("text")
            .or_else(|| element.attribute("title"))
            .map(|title| collapse_spaces(&decode_entities(&title)));
        let is_feed_type = element
            .attribute("type")
            .is_some_and(|kind| ["rss", "atom", "pie"].contains(&kind.to_ascii_lowercase().as_str()));
        let url = element.attribute("xmlUrl").or_else(|| element.attribute("url").filter(|_| is_feed_type));
        let is_leaf = element.children().next().is_none();
        match (url, title) {
            (Some(url), title) if is_outline => {
                found.push(Outline {
                    url: Some(url),
                    title,
                    site_url: element.attribute("htmlUrl"),
                    folder: if folder.is_empty() { category(element) } else { folder.clone() },
                    page: element.attribute(SELECTORS).and_then(|json| serde_json::from_str(&json).ok()),
                });
                if element.descendants().any(|inner| inner.attribute("xmlUrl").is_some()) {
                    walk(element, folder, found);
                }
            }
            // Kept, so that the import reports it.
            (None, title) if is_outline && is_leaf && is_feed_type => {
                found.push(Outline { url: Some(String::new()), title, folder: folder.clone(), ..Outline::default() })
            }
            // A leaf with a type or a link is an episode or a bookmark, not an empty folder.
            _ if is_leaf && ["type", "url", "htmlUrl"].iter().any(|name| element.attribute(name).is_some()) => {}
            (_, Some(name)) if is_outline => {
                folder.push(name);
                found.push(Outline { folder: folder.clone(), ..Outline::default() });
                walk(element, folder, found);
                folder.pop();
            }
            _ => walk(element, folder, found),
        }
    }
}

/// `outlines` must name each folder before what is in it. It holds no date, so equal lists give equal bytes.
pub fn write_opml(outlines: &[Outline]) -> String {
    let mut out = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opml version=\"2.0\">\n");
    out.push_str("  <head>\n    <title>Dripfeed subscriptions</title>\n  </head>\n  <body>\n");
    let attribute = |name: &str, value: &str| {
        format!(" {name}=\"{}\"", escape(&collapse_spaces(value).replace(['\u{fffe}', '\u{ffff}'], "")))
    };
    let indent = |depth: usize| "  ".repeat(depth + 2);
    let close = |out: &mut String, from: usize, to: usize| {
        (to..from).rev().for_each(|depth| out.push_str(&format!("{}</outline>\n", indent(depth))))
    };
    let mut open = 0;
    for outline in outlines {
        let depth = outline.folder.len() - usize::from(outline.url.is_none() && !outline.folder.is_empty());
        close(&mut out, open, depth);
        let title = if outline.url.is_some() { outline.title.as_ref() } else { outline.folder.last() }
            .map_or("", String::as_str);
        let _ = write!(out, "{}<outline{}{}", indent(depth), attribute("text", title), attribute("title", title));
        let _ = match &outline.url {
            Some(url) => {
                let site = outline.site_url.as_ref().map(|site| attribute("htmlUrl", site)).unwrap_or_default();
                let page = outline.page.as_ref().map(|page| attribute(SELECTORS, &serde_json::json!(page).to_string()));
                writeln!(out, " type=\"rss\"{}{site}{}/>", attribute("xmlUrl", url), page.unwrap_or_default())
            }
            None => writeln!(out, ">"),
        };
        open = outline.folder.len();
    }
    close(&mut out, open, 0);
    out + "  </body>\n</opml>\n"
}
