//! A forgiving tree of HTML elements, with the end tags that HTML lets authors leave out.

use super::tokens::{Sink, Tag, is_block, is_void, tokenize};
use crate::model::MAX_NESTING;

pub enum Node {
    Text(String),
    Element(Element),
}

#[derive(Default)]
pub struct Element {
    pub tag: Tag,
    pub children: Vec<Node>,
}

impl Element {
    pub fn elements(&self) -> impl Iterator<Item = &Element> {
        self.children.iter().filter_map(|node| if let Node::Element(element) = node { Some(element) } else { None })
    }

    pub fn name(&self) -> &str {
        self.tag.name()
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.tag.attribute(name)
    }

    pub fn classes(&self) -> impl Iterator<Item = &str> {
        self.attribute("class").unwrap_or_default().split_ascii_whitespace()
    }

    /// Whether the name of one of its classes holds one of these.
    pub fn has_class_with(&self, parts: &[&str]) -> bool {
        self.attribute("class").is_some_and(|class| parts.iter().any(|part| class.contains(part)))
    }

    pub fn child(&self, name: &str) -> Option<&Element> {
        self.elements().find(|child| child.name() == name)
    }

    /// All the text within it, as written.
    pub fn text(&self) -> String {
        self.text_within(usize::MAX).unwrap_or_default()
    }

    /// Its text if that has at most so many bytes, which costs no more than that to find out.
    pub fn text_within(&self, most: usize) -> Option<String> {
        let mut text = String::new();
        self.gather_text(&mut text, most).map(|()| text)
    }

    fn gather_text(&self, text: &mut String, most: usize) -> Option<()> {
        self.children.iter().try_for_each(|child| match child {
            Node::Element(element) => element.gather_text(text, most),
            Node::Text(more) if more.trim().is_empty() && most < usize::MAX => Some(()),
            Node::Text(more) => (text.len() + more.trim().len() <= most).then(|| text.push_str(more)),
        })
    }

    /// The first descendant that `wanted` accepts.
    pub fn find(&self, wanted: &impl Fn(&Element) -> bool) -> Option<&Element> {
        self.elements().find_map(|child| if wanted(child) { Some(child) } else { child.find(wanted) })
    }
}

pub struct Tree {
    pub root: Element,
    /// Tags past the nesting limit were ignored; their text was kept.
    pub too_deep: bool,
}

/// It builds nothing, so that a page can be refused before it takes any memory.
pub fn count_elements(html: &str) -> usize {
    struct Count(usize);

    impl Sink for Count {
        fn open(&mut self, _: &Tag) {
            self.0 += 1;
        }

        fn close(&mut self, _: &str) {}

        fn text(&mut self, _: &str) {}
    }

    let mut count = Count(0);
    tokenize(html, &mut count);
    count.0
}

pub fn is_too_deep(html: &str) -> bool {
    parse(html).too_deep
}

pub fn parse(html: &str) -> Tree {
    let mut builder = Builder { open: Vec::new(), tree: Tree { root: Element::default(), too_deep: false } };
    tokenize(html, &mut builder);
    builder.close_down_to(0);
    builder.tree
}

struct Builder {
    open: Vec<Element>,
    tree: Tree,
}

impl Builder {
    fn append(&mut self, node: Node) {
        self.open.last_mut().unwrap_or(&mut self.tree.root).children.push(node);
    }

    fn close_down_to(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(element) = self.open.pop()
        {
            self.append(Node::Element(element));
        }
    }

    /// Closes the nearest open element among `names`, unless one that `stops` the search is nearer.
    fn close_nearest(&mut self, names: &[&str], stops: impl Fn(&str) -> bool) -> bool {
        let nearest = self.open.iter().rposition(|open| names.contains(&open.tag.name()) || stops(open.tag.name()));
        let found = nearest.filter(|&depth| names.contains(&self.open[depth].tag.name()));
        found.map(|depth| self.close_down_to(depth)).is_some()
    }
}

const HEADINGS: &[&str] = &["h1", "h2", "h3", "h4", "h5", "h6"];

impl Sink for Builder {
    fn open(&mut self, tag: &Tag) {
        let name = tag.name();
        if is_block(name) {
            self.close_nearest(&["p"], is_block);
        }
        match name {
            "li" => self.close_nearest(&["li"], |open| matches!(open, "ul" | "ol" | "table")),
            "dt" | "dd" => self.close_nearest(&["dt", "dd"], |open| open == "dl"),
            "td" | "th" => self.close_nearest(&["td", "th"], |open| open == "table"),
            "tr" => self.close_nearest(&["tr"], |open| open == "table"),
            "a" => self.close_nearest(&["a"], is_block),
            "rt" | "rp" | "rb" => self.close_nearest(&["rt", "rp", "rb"], |open| open == "ruby"),
            _ => false,
        };
        let element = Element { tag: tag.clone(), children: Vec::new() };
        if is_void(name) || tag.self_closing {
            self.append(Node::Element(element));
        } else if self.open.len() < MAX_NESTING {
            self.open.push(element);
        } else {
            self.tree.too_deep = true;
        }
    }

    fn close(&mut self, name: &str) {
        let table_part = matches!(name, "table" | "tr" | "tbody" | "thead" | "tfoot");
        let names = if HEADINGS.contains(&name) { HEADINGS } else { &[name] };
        if !self.close_nearest(names, |open| !table_part && matches!(open, "td" | "th")) && name == "p" {
            self.append(Node::Text("\u{2029}".to_owned()));
        }
    }

    fn text(&mut self, text: &str) {
        self.append(Node::Text(text.to_owned()));
    }
}
