//! Builds the nodes of a tree from source that may be ill-formed.

use super::scanner::{Scanner, Token};
use super::{Node, Ns, attributes};
use crate::model::{MAX_ITEMS, MAX_NESTING, MAX_XML_ELEMENTS, ParseError, Result};
use std::collections::HashMap;

pub fn read<'a>(source: &'a str, roots: &[&str]) -> Result<Vec<Node<'a>>, ParseError> {
    let mut builder = Builder { source, ..Builder::default() };
    let mut scanner = Scanner::new(source);
    let mut at = 0;
    while let Some(start) = scanner.next_markup(at) {
        let (token, end) = scanner.token(start)?;
        at = end;
        match token {
            Token::Open { name, .. }
                if builder.nodes.is_empty() && !roots.iter().any(|root| root.eq_ignore_ascii_case(local(name))) => {}
            Token::Open { name, attributes, empty } => {
                let Some(ns) = builder.open(name, attributes, start..end)? else { continue };
                if empty || matches!(name, "br" | "hr" | "img") {
                    builder.close(name, end);
                } else if holds_prose(local(name), ns) {
                    at = scanner.end_of_prose(name, end)?.unwrap_or(end);
                }
            }
            Token::Close(name) => builder.close(name, start),
            Token::Other => {}
        }
    }
    while let Some(open) = builder.pop() {
        builder.nodes[open.node].end = builder.nodes.len();
    }
    Ok(builder.nodes)
}

fn local(name: &str) -> &str {
    name.split_once(':').map_or(name, |(_, local)| local)
}

fn is_item(name: &str) -> bool {
    name.eq_ignore_ascii_case("item") || name.eq_ignore_ascii_case("entry")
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
    items: usize,
}

impl<'a> Builder<'a> {
    /// Adds the element whose tag has that span, and returns its namespace. `None` if it lies outside the root.
    fn open(
        &mut self,
        name: &'a str,
        attributes: &'a str,
        tag: std::ops::Range<usize>,
    ) -> Result<Option<Ns>, ParseError> {
        if is_item(name) && self.open.iter().any(|open| open.name == name) {
            self.close(name, tag.start);
        }
        self.items += usize::from(is_item(local(name)));
        if self.items > MAX_ITEMS {
            return Err(ParseError::TooManyItems);
        }
        if self.nodes.len() >= MAX_XML_ELEMENTS {
            return Err(ParseError::TooManyElements);
        }
        if self.open.len() >= MAX_NESTING {
            return Err(ParseError::TooDeep);
        }
        if self.open.is_empty() && !self.nodes.is_empty() {
            // Some generators close the root and carry on, and some people join two lists.
            if !is_item(name) && name != "outline" {
                return Ok(None);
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
        self.open.push(Open { node, name, content_start: tag.end, declared });
        Ok(Some(ns))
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

fn holds_prose(name: &str, ns: Ns) -> bool {
    matches!(name, "description" | "encoded" | "summary" | "title" | "subtitle")
        || (name == "content" && ns != Ns::Media)
        || (name == "body" && ns == Ns::Xhtml)
}
