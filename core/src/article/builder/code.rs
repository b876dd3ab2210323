//! Blocks of code, without the line numbers that highlighters put beside them.

use super::inherited::Inherited;
use super::output::Role;
use super::walk::{Builder, is_block};
use crate::article::Style;
use crate::article::dom::{Element, Node};
use crate::article::syntax::token_of_class;

const LANGUAGE_PREFIXES: [&str; 5] = ["language-", "lang-", "highlight-source-", "highlight-", "src-"];
/// Beside one of these, a bare class names the language.
const HIGHLIGHTERS: [&str; 5] = ["sourceCode", "hljs", "highlight", "brush:", "code"];
const GUTTER_CLASSES: [&str; 7] = ["lineno", "gutter", "line-num", "linenum", "blob-num", "-ln-n", "-nums"];

/// The language that an element names for the code within it.
pub fn language_of(element: &Element) -> Option<String> {
    let declared = ["data-lang", "data-language"].iter().find_map(|name| element.attribute(name));
    let prefixed =
        || element.classes().find_map(|class| LANGUAGE_PREFIXES.iter().find_map(|prefix| class.strip_prefix(prefix)));
    let bare = || {
        let is_highlighted = element.classes().any(|class| HIGHLIGHTERS.contains(&class));
        element.classes().find(|class| is_highlighted && !HIGHLIGHTERS.contains(class))
    };
    declared.or_else(prefixed).or_else(bare).map(|name| name.trim_end_matches(';').to_lowercase())
}

/// Whether it holds the numbers of the lines, and nothing else.
pub fn is_gutter(element: &Element) -> bool {
    let is_marked = |part: &Element| {
        part.has_class_with(&GUTTER_CLASSES) || part.classes().any(|class| matches!(class, "ln" | "lnt"))
    };
    let is_named_so = is_marked(element) || (element.name() == "td" && element.find(&is_marked).is_some());
    is_named_so && element.text().chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == '.' || c == ':')
}

impl Builder<'_> {
    pub fn code(&mut self, element: &Element, outer: &Inherited) {
        let at = &outer.with_style(Style { code: true, ..outer.style.clone() });
        if self.out.role == Role::Single {
            return self.code_text(&element.text(), at);
        }
        let inner =
            || element.find(&|inner| inner.name() == "code" && language_of(inner).is_some()).and_then(language_of);
        let language = inner().or_else(|| language_of(element)).or_else(|| self.out.code_language.clone());
        let around = std::mem::replace(&mut self.out.code_language, language);
        self.in_role(Role::Code, element, at);
        self.out.code_language = around;
    }

    pub fn code_text(&mut self, text: &str, at: &Inherited) {
        let kept: String = text.chars().filter(|&c| !c.is_control() || c == '\n' || c == '\t').collect();
        let kept = kept.replace('\t', "    ").replace('\u{a0}', " ");
        let kept = if self.out.text.is_empty() { kept.trim_start_matches('\n') } else { &kept };
        self.out.text.push(kept, &Style { code: self.out.role != Role::Code, ..at.style.clone() });
    }

    /// An element within a block of code.
    pub fn code_part(&mut self, element: &Element, outer: &Inherited) {
        let token = element.classes().find_map(token_of_class).or(outer.style.token);
        let link =
            element.attribute("href").and_then(|href| self.link_target(href)).or_else(|| outer.style.link.clone());
        let at = &outer.with_style(Style { token, link, ..outer.style.clone() });
        match element.name() {
            "br" => self.out.line_break(&at.style),
            "img" => self.image(element, None, at),
            "button" | "svg" => {}
            _ if is_gutter(element) => {}
            // The spaces between a table's parts are not the code's.
            "table" | "tbody" | "tr" => self.nodes(
                element.children.iter().filter(|node| !matches!(node, Node::Text(text) if text.trim().is_empty())),
                at,
            ),
            name if is_block(name) => self.code_line(element, at),
            _ => self.children(element, at),
        }
    }

    /// Highlighters wrap each line in a block, and an empty one is an empty line.
    fn code_line(&mut self, element: &Element, at: &Inherited) {
        self.out.block_edge();
        let before = self.out.text.string.len();
        self.children(element, at);
        if self.out.text.string.len() == before {
            self.out.line_break(&at.style);
        }
        self.out.block_edge();
    }
}
