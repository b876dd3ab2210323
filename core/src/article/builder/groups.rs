//! Elements that hold others and may mean something by it: quotes, callouts, folds, captions and galleries.

use super::code::language_of;
use super::inherited::Inherited;
use super::output::Role;
use super::walk::{Builder, is_block};
use crate::article::dom::{Element, Node};
use crate::article::{Fold, Kind, Nest, Text, Tone};

const CALLOUTS: [&str; 9] =
    ["callout", "kg-callout-card", "markdown-alert", "admonition", "alert", "notice", "note", "warning", "tip"];

const WARNINGS: [&str; 5] = ["warning", "danger", "caution", "error", "important"];
const GALLERIES: [&str; 5] = ["gallery", "carousel", "slideshow", "photoset", "npf_row"];
const CAPTIONS: [&str; 3] = ["caption-text", "gallery-caption", "tr-caption"];

fn is_folded(element: &Element) -> bool {
    element.name() == "details"
        || element.classes().any(|class| matches!(class, "kg-toggle-card" | "spoiler" | "bbCodeSpoiler"))
}

impl Builder<'_> {
    pub fn group(&mut self, element: &Element, at: &Inherited) {
        let name = element.name();
        let is_classed = element.attribute("class").is_some();
        match name {
            _ if self.out.role == Role::Single => self.children(element, at),
            _ if is_block(name) && is_folded(element) => self.fold(element, at),
            _ if is_block(name) && element.classes().any(|class| CALLOUTS.contains(&class)) => {
                self.callout(element, at)
            }
            "aside" => self.callout(element, at),
            "blockquote" => self.nested(Nest::Quote, element, at),
            _ if !is_classed => self.children(element, at),
            _ if !is_block(name) => self.side_note(element, at),
            _ if element.has_class_with(&CAPTIONS) => self.in_role(Role::Caption, element, at),
            _ if element.has_class_with(&GALLERIES) => self.gallery(element, at),
            "div" if element.has_class_with(&["pullquote"]) => self.nested(Nest::Quote, element, at),
            _ => self.part(element, at),
        }
    }

    /// Without the page's styles, a note in the margin or a card's label would run on from the word before it.
    fn side_note(&mut self, element: &Element, at: &Inherited) {
        let is_note = element.classes().any(|class| matches!(class, "sidenote" | "marginnote"));
        let [before, after] = match at.is_in_card {
            _ if is_note => [" (", ")"],
            true => [" ", " "],
            false => ["", ""],
        };
        self.out.words(before, at);
        self.children(element, at);
        self.out.words(after, at);
    }

    /// A part of a callout, or a wrapper that names the language of the code in it.
    fn part(&mut self, element: &Element, outer: &Inherited) {
        let mut at = outer.clone();
        at.style.bold |= element.has_class_with(&["alert-title", "admonition-title", "callout-title"]);
        let language = language_of(element).or_else(|| self.out.code_language.clone());
        let around = std::mem::replace(&mut self.out.code_language, language);
        self.children(element, &at);
        self.out.code_language = around;
        self.out.is_label |= element.has_class_with(&["emoji", "icon"])
            && self.out.text.string.chars().count() <= 3
            && !self.out.text.is_empty();
    }

    fn callout(&mut self, element: &Element, at: &Inherited) {
        let tone = if element.has_class_with(&WARNINGS) { Tone::Warning } else { Tone::Note };
        let id = self.out.new_group();
        self.nested(Nest::Callout(id, tone), element, at);
    }

    fn fold(&mut self, element: &Element, at: &Inherited) {
        let is_summary =
            |child: &&Element| child.name() == "summary" || child.has_class_with(&["heading", "title", "header"]);
        let head = element
            .elements()
            .find(|child| child.name() == "summary")
            .or_else(|| element.elements().next().filter(is_summary));
        let is_warning = element.has_class_with(&["poiler", "content-warning"]);
        let unnamed = if is_warning { t!("article-spoiler") } else { t!("article-details") };
        let summary = head.map(|head| self.single_text(head, at)).filter(|text| !text.is_empty());
        let id = self.out.new_group();
        let starts_open = element.attribute("open").is_some();
        self.out.push(Kind::Fold(Fold {
            id,
            summary: summary.unwrap_or_else(|| Text::plain(unnamed)),
            starts_open,
            is_warning,
        }));
        let is_head =
            |node: &&Node| matches!((node, head), (Node::Element(child), Some(head)) if std::ptr::eq(child, head));
        let depth = self.out.enter(Nest::Fold(id));
        self.nodes(element.children.iter().filter(|node| !is_head(node)), at);
        self.out.leave(depth);
    }
}
