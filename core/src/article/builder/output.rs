//! The blocks that have been built so far, and the run of text under way.

use super::inherited::Inherited;
use crate::article::math::with_formulas;
use crate::article::strings::push_collapsed;
use crate::article::{Align, Block, Code, Direction, GroupId, Kind, Marker, Nest, Object, Style, Text};
use std::mem::take;

/// Deeper quotes and lists would leave no room for their text.
const MAX_INDENTS: usize = 8;
/// Mail has no headings, only short lines in large type.
const SMALLEST_HEADING_PIXELS: f32 = 22.0;
const LONGEST_HEADING_BYTES: usize = 200;

/// What the text under way will be.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Paragraph,
    Heading(u8),
    Code,
    Caption,
    /// A cell, a summary or a card. Blocks within it become lines.
    Single,
}

#[derive(Default)]
pub struct Output {
    pub blocks: Vec<Block>,
    pub text: Text,
    pub role: Role,
    pub marker: Option<Marker>,
    pub anchors: Vec<String>,
    pub code_language: Option<String>,
    /// The text so far is a footnote's number or a callout's sign, and the next block goes on its line.
    pub is_label: bool,
    nesting: Vec<Nest>,
    /// The smallest size of the words in the text.
    font_size: Option<f32>,
    groups: u32,
}

impl Output {
    pub fn new_group(&mut self) -> GroupId {
        self.groups += 1;
        GroupId(self.groups)
    }

    /// Returns the depth to go back to.
    pub fn enter(&mut self, nest: Nest) -> usize {
        let depth = self.nesting.len();
        if depth < MAX_INDENTS {
            self.nesting.push(nest);
        }
        depth
    }

    pub fn leave(&mut self, depth: usize) {
        self.end_text();
        self.nesting.truncate(depth);
    }

    fn begin(&mut self, at: &Inherited) {
        if self.text.is_empty() {
            self.text.direction = at.direction;
            self.text.align = at.align;
            self.font_size = at.font_size;
        }
        self.font_size = self.font_size.zip(at.font_size).map(|(known, new)| known.min(new));
    }

    /// Adds words with each run of spaces as one.
    pub fn words(&mut self, words: &str, at: &Inherited) {
        if !words.trim_ascii().is_empty() {
            self.begin(at);
            self.is_label = false;
        }
        push_collapsed(&mut self.text.string, words, |c| c.is_ascii_whitespace());
        self.text.cover(&at.style);
    }

    pub fn object(&mut self, words: &str, object: Object, at: &Inherited) {
        self.begin(at);
        self.is_label = false;
        self.text.push(words, &at.style.holding(object));
    }

    pub fn line_break(&mut self, style: &Style) {
        if self.role != Role::Code && self.text.string.ends_with('\n') {
            self.end_text();
        } else if !self.text.is_empty() {
            self.text.push("\n", style);
        }
    }

    /// At the edge of an element that starts on a line of its own.
    pub fn block_edge(&mut self) {
        match self.role {
            Role::Code if self.text.is_empty() || self.text.string.ends_with('\n') => {}
            Role::Code => self.text.push("\n", &Style::default()),
            _ if self.is_label && self.text.string.ends_with(' ') => {}
            _ if self.is_label => self.text.push(" ", &Style::default()),
            _ => self.end_text(),
        }
    }

    /// The text so far, which no block is made of.
    pub fn take_text(&mut self) -> Text {
        self.text.trim_end();
        self.is_label = false;
        let text = take(&mut self.text);
        if self.role == Role::Code { text } else { with_formulas(&text).unwrap_or(text) }
    }

    pub fn end_text(&mut self) {
        if self.text.is_empty() {
            return;
        }
        if self.role == Role::Single {
            self.text.trim_end();
            return self.line_break(&Style::default());
        }
        let text = self.take_text();
        let is_unseen =
            |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}' | '\u{34f}' | '\u{ad}');
        let is_large = self.font_size.is_some_and(|size| size >= SMALLEST_HEADING_PIXELS);
        match self.role {
            _ if text.string.chars().all(is_unseen) => {}
            Role::Heading(level) => self.add(Kind::Heading(level, text)),
            Role::Caption => self.add(Kind::Caption(text)),
            Role::Code => {
                let text = Text { direction: Some(Direction::LeftToRight), align: Align::Start, ..text };
                self.add(Kind::Code(Code { text, language: self.code_language.clone() }));
            }
            _ if is_large && text.string.len() <= LONGEST_HEADING_BYTES => self.add(Kind::Heading(2, text)),
            _ => self.add_paragraph(text),
        }
    }

    /// A displayed formula gets a paragraph to itself, with the stop that ends its sentence.
    fn add_paragraph(&mut self, text: Text) {
        let is_displayed = |style: &Style| match style.object.as_deref() {
            Some(Object::Formula(formula)) => formula.is_display,
            Some(Object::Picture(image)) => image.tex.is_some() && text.spans.len() == 1,
            _ => false,
        };
        let displayed: Vec<_> =
            text.spans.iter().filter(|span| is_displayed(&span.style)).map(|span| span.bytes.clone()).collect();
        if displayed.is_empty() {
            return self.add(Kind::Paragraph(text));
        }
        let mut start = 0;
        for formula in displayed {
            let has_stop = text.string[formula.end..].starts_with(['.', ','])
                && text.spans_in(&(formula.end..formula.end + 1)).iter().all(|span| span.style.object.is_none());
            let end = formula.end + usize::from(has_stop);
            self.add_trimmed(text.slice(start..formula.start));
            self.add(Kind::Paragraph(Text { align: Align::Center, ..text.slice(formula.start..end) }));
            start = end;
        }
        self.add_trimmed(text.slice(start..text.string.len()));
    }

    fn add_trimmed(&mut self, mut text: Text) {
        text.trim_end();
        let start = text.string.len() - text.string.trim_start().len();
        if !text.is_empty() {
            self.add(Kind::Paragraph(text.slice(start..text.string.len())));
        }
    }

    pub fn push(&mut self, kind: Kind) {
        self.end_text();
        self.add(kind);
    }

    fn add(&mut self, kind: Kind) {
        let nesting = self.nesting.clone();
        self.blocks.push(Block { kind, nesting, marker: self.marker.take(), anchors: take(&mut self.anchors) });
    }
}
