//! Walks the tree, and chooses what each element is.

use super::css::Css;
use super::inherited::Inherited;
use super::output::{Output, Role};
use super::visibility::is_left_out;
use crate::article::dom::{Element, Node};
use crate::article::math::{formula_in, linear};
use crate::article::{Block, Kind, Marker, Nest, Object, Text, tokens};
use std::cell::OnceCell;
use std::collections::HashSet;
use std::mem::replace;
use url::Url;

pub struct Builder<'a> {
    pub out: Output,
    pub ids: HashSet<&'a str>,
    /// Text with only links or emphasis in it still has its blank lines.
    pub blank_lines_break: bool,
    /// The next item's marker, and the step to the one after.
    pub numbering: Option<(Marker, i64)>,
    pub base_address: Option<&'a str>,
    base: OnceCell<Option<Url>>,
}

pub fn blocks_of(root: &Element, base_address: Option<&str>) -> Vec<Block> {
    let mut builder = Builder {
        out: Output::default(),
        ids: HashSet::new(),
        blank_lines_break: root.find(&|element| is_block(element.name()) || element.name() == "br").is_none(),
        numbering: None,
        base_address,
        base: OnceCell::new(),
    };
    collect_ids(root, &mut builder.ids);
    builder.children(root, &Inherited::default());
    builder.out.end_text();
    builder.out.blocks
}

pub fn is_block(name: &str) -> bool {
    tokens::is_block(name)
        || matches!(name, "form" | "fieldset" | "legend" | "hgroup" | "menu" | "body" | "html" | "xmp" | "dialog")
}

fn id_of(element: &Element) -> Option<&str> {
    element.attribute("id").or_else(|| element.attribute("name").filter(|_| element.name() == "a"))
}

fn collect_ids<'a>(element: &'a Element, ids: &mut HashSet<&'a str>) {
    ids.extend(id_of(element));
    element.elements().for_each(|child| collect_ids(child, ids));
}

impl Builder<'_> {
    pub fn base(&self) -> Option<&Url> {
        self.base.get_or_init(|| Url::parse(self.base_address?).ok()).as_ref()
    }

    pub fn children(&mut self, element: &Element, at: &Inherited) {
        self.nodes(element.children.iter(), at);
    }

    pub fn nodes<'n>(&mut self, nodes: impl Iterator<Item = &'n Node>, at: &Inherited) {
        for node in nodes {
            match node {
                Node::Text(text) if self.out.role == Role::Code => self.code_text(text, at),
                Node::Text(text) => self.words(text, at),
                Node::Element(element) => self.element(element, at),
            }
        }
    }

    pub fn element(&mut self, element: &Element, outer: &Inherited) {
        let breaks = is_block(element.name());
        self.element_as(element, outer, breaks);
    }

    /// `breaks` says whether it starts on a line of its own.
    pub fn element_as(&mut self, element: &Element, outer: &Inherited, breaks: bool) {
        let css = Css::of(element);
        if let Some(formula) = formula_in(element).filter(|_| !css.hides()) {
            return self.out.object(&linear(&formula.tex), Object::Formula(formula), outer);
        }
        if is_left_out(element, &css) {
            return;
        }
        let at = &outer.within(element, &css, is_block(element.name()));
        if self.out.role == Role::Code {
            return self.code_part(element, at);
        }
        let breaks = breaks || css.value("display") == Some("block");
        if breaks {
            self.out.block_edge();
        }
        self.out.anchors.extend(id_of(element).map(str::to_owned));
        self.content(element, at);
        if breaks {
            self.out.block_edge();
        }
    }

    fn content(&mut self, element: &Element, at: &Inherited) {
        match element.name() {
            "br" => self.out.line_break(&at.style),
            "hr" if self.out.role != Role::Single => self.out.push(Kind::Rule),
            "a" => self.link(element, at),
            "q" => self.quotation(element, at),
            "ruby" => self.ruby(element, at),
            "input" => self.input(element, at),
            "img" | "amp-img" => self.image(element, None, at),
            "picture" => self.picture(element, at),
            "noscript" if self.is_lazy_twin(element) => {}
            "svg" => self.drawing(element, at),
            "iframe" | "video" | "audio" | "embed" | "object" | "lite-youtube" | "lite-vimeo" => {
                self.embed(element, at)
            }
            "canvas" | "form" | "applet" | "model-viewer" => self.unshown(element, at),
            name @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6") => {
                self.in_role(Role::Heading(name.as_bytes()[1] - b'0'), element, at)
            }
            "figcaption" | "caption" => self.in_role(Role::Caption, element, at),
            "pre" | "xmp" | "textarea" => self.code(element, at),
            "dd" => self.nested(Nest::Indent, element, at),
            "ul" | "ol" | "menu" if !element.has_class_with(&["gallery"]) => self.list(element, at),
            "li" if !element.has_class_with(&["gallery"]) => self.list_item(element, at),
            "table" => self.table(element, at),
            "tr" => self.layout_row(element, at),
            _ => self.group(element, at),
        }
    }

    pub fn in_role(&mut self, role: Role, element: &Element, at: &Inherited) {
        if self.out.role == Role::Single {
            return self.children(element, at);
        }
        let outer = replace(&mut self.out.role, role);
        self.children(element, at);
        self.out.end_text();
        self.out.role = outer;
    }

    pub fn nested(&mut self, nest: Nest, element: &Element, at: &Inherited) {
        let depth = self.out.enter(nest);
        self.children(element, at);
        self.out.leave(depth);
    }

    /// All that is within an element, as one run of text.
    pub fn single_text(&mut self, element: &Element, outer: &Inherited) -> Text {
        let role = replace(&mut self.out.role, Role::Single);
        let under_way = std::mem::take(&mut self.out.text);
        self.out.anchors.extend(id_of(element).map(str::to_owned));
        self.children(element, &outer.within(element, &Css::of(element), true));
        let text = self.out.take_text();
        self.out.text = under_way;
        self.out.role = role;
        text
    }
}
