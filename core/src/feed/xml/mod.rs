//! A forgiving XML tree that borrows from its source. Text is decoded only when it is asked for.

mod attributes;
mod namespaces;
mod reader;
mod scanner;

pub use namespaces::Ns;

use super::parsed::filled;
use crate::article::{self, decode_entities, links};
use crate::model::{ParseError, Time};
use std::borrow::Cow;
use url::Url;

struct Node<'a> {
    name: &'a str,
    ns: Ns,
    attributes: &'a str,
    /// The source between its tags.
    inner: &'a str,
    /// Nodes lie in document order; this is the index after its last descendant.
    end: usize,
    closed: bool,
}

pub struct Tree<'a> {
    nodes: Vec<Node<'a>>,
}

impl<'a> Tree<'a> {
    /// Reads from the first element that has one of the `roots` names, skipping any junk before it.
    pub fn parse(source: &'a str, roots: &[&str]) -> Result<Option<Self>, ParseError> {
        let nodes = reader::read(source, roots)?;
        Ok((!nodes.is_empty()).then_some(Self { nodes }))
    }

    pub fn root(&self) -> Element<'_> {
        Element { nodes: &self.nodes, index: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    nodes: &'a [Node<'a>],
    index: usize,
}

impl<'a> Element<'a> {
    fn node(self) -> &'a Node<'a> {
        &self.nodes[self.index]
    }

    /// The name without its prefix.
    pub fn name(self) -> &'a str {
        self.node().name
    }

    pub fn is(self, ns: Ns, name: &str) -> bool {
        self.node().ns == ns && self.name().eq_ignore_ascii_case(name)
    }

    pub fn ns(self) -> Ns {
        self.node().ns
    }

    /// False where the document stops inside this element.
    pub fn is_closed(self) -> bool {
        self.node().closed
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let within = move |index: usize| (index < self.node().end).then_some(Self { index, ..self });
        std::iter::successors(within(self.index + 1), move |child| within(child.node().end))
    }

    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index + 1..self.node().end).map(move |index| Self { index, ..self })
    }

    pub fn all(self, ns: Ns, name: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.is(ns, name))
    }

    pub fn child(self, ns: Ns, name: &'static str) -> Option<Self> {
        self.all(ns, name).next()
    }

    /// The first value that `read` gets from a child, trying the names in order.
    pub fn first<T>(self, names: &[(Ns, &'static str)], read: impl Fn(Self) -> Option<T>) -> Option<T> {
        names.iter().find_map(|&(ns, name)| self.all(ns, name).find_map(&read))
    }

    /// Names match in any letter case, and a prefix that the wanted name lacks is ignored.
    pub fn attribute(self, wanted: &str) -> Option<String> {
        let matches = |name: &str| {
            let local = name.split_once(':').filter(|(prefix, _)| *prefix != "xmlns").map_or(name, |(_, local)| local);
            name.eq_ignore_ascii_case(wanted) || local.eq_ignore_ascii_case(wanted)
        };
        let (_, value) = attributes::split(self.node().attributes).find(|(name, _)| matches(name))?;
        // Runs of spaces stay, since in an address each one counts.
        filled(decode_entities(value).replace(['\t', '\r', '\n'], " ").replace(char::is_control, ""))
    }

    pub fn number<T: std::str::FromStr>(self, attribute: &str) -> Option<T> {
        self.attribute(attribute)?.parse().ok()
    }

    /// The base in force inside this element, if it declares one.
    pub fn declared_base(self, outer: Option<&Url>) -> Option<Url> {
        links::resolve(outer, &self.attribute("xml:base")?)
    }

    /// The content with CDATA unwrapped and references decoded. Tags that should have been escaped stay.
    pub fn text(self) -> String {
        self.content(decode_entities, Cow::Borrowed)
    }

    /// The content as HTML, where the child elements are the markup and the text is only text.
    pub fn markup(self) -> String {
        self.content(Cow::Borrowed, article::escape)
    }

    /// The content of an element that holds HTML, escaped as it should be or not.
    pub fn html(self) -> String {
        let unescaped = self.sections().any(|(plain, _)| plain.contains("</") || plain.contains("/>"));
        let inner = self.node().inner.trim_start();
        let opens_with_tag = inner.starts_with('<') && !inner.starts_with("<!");
        let is_cdata_escaped = inner.starts_with("&lt;![CDATA[");
        if is_cdata_escaped {
            self.text().replacen("<![CDATA[", "", 1).trim_end().trim_end_matches("]]>").to_owned()
        } else if unescaped && (opens_with_tag || !inner.contains("&lt;/")) {
            self.content(Cow::Borrowed, Cow::Borrowed)
        } else {
            self.text()
        }
    }

    /// The text on one line, if there is any.
    pub fn line(self) -> Option<String> {
        filled(article::collapse_spaces(&self.text()))
    }

    pub fn date(self) -> Option<Time> {
        super::dates::parse(&self.text())
    }

    fn content(self, plain: impl Fn(&'a str) -> Cow<'a, str>, cdata: impl Fn(&'a str) -> Cow<'a, str>) -> String {
        let mut content = String::with_capacity(self.node().inner.len());
        for (outside, inside) in self.sections() {
            content.push_str(&plain(outside));
            content.push_str(&cdata(inside));
        }
        if content.contains('\r') { content.replace("\r\n", "\n").replace('\r', "\n") } else { content }
    }

    /// Each run of plain content with the CDATA section that follows it. Comments are left out.
    fn sections(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let mut rest = self.node().inner;
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let opens = |at: &usize| rest[*at..].starts_with("<![CDATA[") || rest[*at..].starts_with("<!--");
            let start = memchr::memchr_iter(b'<', rest.as_bytes()).find(opens).unwrap_or(rest.len());
            let (plain, special) = rest.split_at(start);
            let (cdata, after) = match special.strip_prefix("<![CDATA[") {
                Some(section) => scanner::split_at_first(section, "]]>").unwrap_or((section, "")),
                None => ("", scanner::split_at_first(special, "-->").map_or("", |(_, after)| after)),
            };
            rest = after;
            Some((plain, cdata))
        })
    }
}
