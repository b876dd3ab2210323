//! Builds the nodes of a tree from source that may be ill-formed.

use super::{Node, Ns, attributes};
use crate::feed::ParseError;
use crate::model::MAX_NESTING;
use quick_xml::{Reader, events::Event};
use std::collections::HashMap;

/// Each of these may have cost a scan to the end of the source.
const MAX_FAULTS: usize = 200;

pub fn read<'a>(source: &'a str, roots: &[&str]) -> Result<Vec<Node<'a>>, ParseError> {
    let mut builder = Builder { source, ..Builder::default() };
    let mut at = 0;
    // Text needs no look here, so each step goes straight to the next markup.
    while builder.faults < MAX_FAULTS
        && let Some(start) = memchr::memchr(b'<', &source.as_bytes()[at..]).map(|offset| at + offset)
    {
        let (token, length) = token(&source[start..]);
        at = start + length;
        match token {
            Token::Open { name, .. }
                if builder.nodes.is_empty() && !roots.iter().any(|root| root.eq_ignore_ascii_case(local(name))) => {}
            Token::Open { name, attributes, empty } => at = builder.open(name, attributes, empty, start, at)?,
            Token::Close(name) => builder.close(name, start),
            Token::Fault => builder.faults += 1,
            Token::Other => {}
        }
    }
    while let Some(open) = builder.pop() {
        builder.nodes[open.node].end = builder.nodes.len();
    }
    Ok(builder.nodes)
}

enum Token<'a> {
    Open { name: &'a str, attributes: &'a str, empty: bool },
    Close(&'a str),
    Other,
    Fault,
}

/// The markup at the start of `source`, and its length.
fn token(source: &str) -> (Token<'_>, usize) {
    let first = source[1..].chars().next().unwrap_or(' ');
    let opens = first.is_alphabetic() || first == '_';
    if !opens && !matches!(first, '/' | '!' | '?') {
        return (Token::Other, 1);
    }
    let mut reader = Reader::from_str(source);
    reader.config_mut().allow_unmatched_ends = true;
    let event = reader.read_event();
    let length = reader.buffer_position() as usize;
    match (event, source.get(1..length.saturating_sub(1))) {
        (Ok(Event::Start(_) | Event::Empty(_)), Some(tag)) if !tag.contains('<') => (open_tag(tag), length),
        // A stray quote or `<` in a value has hidden where the tag ends.
        _ if opens => match attributes::tag_length(&source[1..]) {
            Some(length) => (open_tag(&source[1..length]), length + 1),
            None => (Token::Fault, 1),
        },
        (Ok(Event::End(_)), Some(tag)) => (Token::Close(tag[1..].trim()), length),
        // A `<?` that forgot its end must not run on to a later item's.
        (Ok(Event::PI(_)), Some(tag)) if tag.contains("</") => (Token::Fault, 1),
        (Ok(_), Some(_)) => (Token::Other, length),
        _ => (Token::Fault, 1),
    }
}

fn open_tag(tag: &str) -> Token<'_> {
    let (name, attributes) = tag.split_at(tag.find([' ', '\t', '\r', '\n', '/']).unwrap_or(tag.len()));
    Token::Open { name, attributes, empty: attributes.trim_end().ends_with('/') }
}

fn local(name: &str) -> &str {
    name.split_once(':').map_or(name, |(_, local)| local)
}

fn is_item(name: &str) -> bool {
    name.eq_ignore_ascii_case("item") || name.eq_ignore_ascii_case("entry")
}

pub fn split_at_first<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    memchr::memmem::find(text.as_bytes(), mark.as_bytes()).map(|at| (&text[..at], &text[at + mark.len()..]))
}

struct Open<'a> {
    node: usize,
    name: &'a str,
    content_start: usize,
    declared: Vec<&'a str>,
}

#[derive(Default)]
struct Builder<'a> {
    source: &'a str,
    nodes: Vec<Node<'a>>,
    open: Vec<Open<'a>>,
    bindings: HashMap<&'a str, Vec<Ns>>,
    faults: usize,
}

impl<'a> Builder<'a> {
    /// Adds the element whose tag spans `start..after`, and returns where to read on.
    fn open(
        &mut self,
        name: &'a str,
        attributes: &'a str,
        empty: bool,
        start: usize,
        after: usize,
    ) -> Result<usize, ParseError> {
        if is_item(name) && self.open.iter().any(|open| open.name == name) {
            self.close(name, start);
        }
        if self.open.len() >= MAX_NESTING {
            return Err(ParseError::TooDeep);
        }
        if self.open.is_empty() && !self.nodes.is_empty() {
            // Some generators close the root and carry on, and some people join two lists.
            if !is_item(name) && name != "outline" {
                return Ok(after);
            }
            self.open.push(Open { node: 0, name: "", content_start: 0, declared: Vec::new() });
        }
        let declared = self.declare(name, attributes);
        let prefix = name.split_once(':').map_or("", |(prefix, _)| prefix);
        let ns = self
            .bindings
            .get(prefix)
            .and_then(|bound| bound.last().copied())
            .unwrap_or_else(|| Ns::usually_called(prefix));
        let node = self.nodes.len();
        self.nodes.push(Node { name: local(name), ns, attributes, inner: "", end: node + 1, closed: false });
        self.open.push(Open { node, name, content_start: after, declared });
        if empty || matches!(name, "br" | "hr" | "img") {
            self.close(name, after);
        } else if holds_prose(local(name), ns) {
            return Ok(self.end_of_prose(name, after).unwrap_or(after));
        }
        Ok(after)
    }

    fn declare(&mut self, name: &str, attributes: &'a str) -> Vec<&'a str> {
        let mut declared = Vec::new();
        let at_root = self.nodes.is_empty();
        if attributes.contains("xmlns") {
            for (attribute, address) in attributes::split(attributes) {
                let Some(prefix) = attribute.strip_prefix("xmlns").map(|rest| rest.trim_start_matches(':')) else {
                    continue;
                };
                // RSS 2.0 has no namespace, but many generators give it one.
                let is_roots = at_root && name.split_once(':').map_or("", |(prefix, _)| prefix) == prefix;
                let is_unknown = prefix.is_empty() && Ns::at(address) == Ns::Other;
                let is_own = (is_roots && local(name) == "rss") || (at_root && is_unknown);
                // Tools that paste one tree into another leave these, and mean nothing by them.
                if !at_root && (is_item(name) || name == "channel") && (is_unknown || address.is_empty()) {
                    continue;
                }
                self.bindings.entry(prefix).or_default().push(if is_own { Ns::Core } else { Ns::at(address) });
                declared.push(prefix);
            }
        }
        declared
    }

    /// Finds the end tag of an element whose content may be any broken HTML, without reading that as XML.
    fn end_of_prose(&mut self, name: &str, from: usize) -> Option<usize> {
        let (mut at, mut depth, mut quoted_items) = (from, 0_usize, 0_usize);
        let named = |rest: &str, name: &str| {
            rest.strip_prefix(name).is_some_and(|after| after.starts_with(['>', ' ', '\t', '\r', '\n']))
        };
        while depth < MAX_NESTING
            && let Some(start) = memchr::memchr(b'<', &self.source.as_bytes()[at..]).map(|offset| at + offset)
        {
            at = start + 1;
            let rest = &self.source[at..];
            if let Some(closing) = rest.strip_prefix('/') {
                if named(closing, name) {
                    let Some(outer) = depth.checked_sub(1) else { return Some(start) };
                    depth = outer;
                } else if named(closing, "item") || named(closing, "entry") {
                    quoted_items = quoted_items.checked_sub(1)?;
                }
            } else if named(rest, name) {
                depth += 1;
            } else if named(rest, "item") || named(rest, "entry") {
                quoted_items += 1;
            } else if rest.starts_with("![CDATA[") {
                at += section_length(rest, "![CDATA[", "]]>", name);
            } else if rest.starts_with("!--") {
                at += section_length(rest, "!--", "-->", name);
            }
        }
        self.faults += 1;
        None
    }

    fn pop(&mut self) -> Option<Open<'a>> {
        let open = self.open.pop()?;
        for prefix in &open.declared {
            self.bindings.get_mut(prefix).and_then(Vec::pop);
        }
        Some(open)
    }

    fn close(&mut self, name: &str, at: usize) {
        let Some(depth) = self.open.iter().rposition(|open| open.name.eq_ignore_ascii_case(name)) else { return };
        while self.open.len() > depth
            && let Some(open) = self.pop()
        {
            let end = self.nodes.len();
            let node = &mut self.nodes[open.node];
            node.inner = &self.source[open.content_start..at];
            node.closed = true;
            let forgot_its_end =
                self.open.len() > depth && !is_item(node.name) && !matches!(node.name, "channel" | "body" | "outline");
            if forgot_its_end {
                // What followed it were its siblings.
                node.inner = node.inner.split('<').next().unwrap_or_default();
            } else {
                node.end = end;
            }
        }
    }
}

/// How much of `rest` a CDATA section or comment inside the element `name` takes: nothing, if it forgot its end.
fn section_length(rest: &str, opener: &str, closer: &str, name: &str) -> usize {
    let section = split_at_first(rest, closer).map_or("", |(section, _)| section);
    // Its end is then missing, or belongs to a section in a later element.
    let reopened = section.get(opener.len()..).and_then(|inner| split_at_first(inner, &format!("<{opener}")));
    if reopened.is_some_and(|(before, _)| before.contains(&format!("</{name}>"))) { 0 } else { section.len() }
}

fn holds_prose(name: &str, ns: Ns) -> bool {
    matches!(name, "description" | "encoded" | "summary" | "title" | "subtitle")
        || (name == "content" && ns != Ns::Media)
        || (name == "body" && ns == Ns::Xhtml)
}
