//! What stands within a line: words, links, footnote marks, quotations and ruby.

use super::inherited::Inherited;
use super::output::Role;
use super::walk::{Builder, is_block};
use crate::article::dom::{Element, Node};
use crate::article::{Object, Style, collapse_spaces, links};
use std::borrow::Cow;
use std::sync::Arc;
use url::Url;

const PARAGRAPH_SEPARATOR: char = '\u{2029}';
const LONGEST_MARK_BYTES: usize = 12;
const LONGEST_RUBY_BYTES: usize = 90;

/// Chinese and Japanese have no spaces, so the end of a line in the source stands for none.
fn without_source_breaks(words: &str) -> Cow<'_, str> {
    let is_spaceless =
        |c: char| matches!(c, '\u{3001}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff01}'..='\u{ff9f}');
    if words.is_ascii() || !words.contains('\n') {
        return Cow::Borrowed(words);
    }
    let mut joined = String::new();
    for (index, line) in words.split('\n').enumerate() {
        let is_tight = joined.ends_with(is_spaceless) && line.trim_ascii_start().starts_with(is_spaceless);
        joined.push_str(if index == 0 || is_tight { "" } else { "\n" });
        joined.push_str(if is_tight { line.trim_ascii_start() } else { line });
    }
    Cow::Owned(joined)
}

/// The bare label of what looks like a footnote's: `2`, `[a]` or `†`.
fn note_label(link: &Element) -> Option<String> {
    let text = link.text_within(LONGEST_MARK_BYTES)?;
    let label = text.trim().trim_start_matches(['[', '(', '^']).trim_end_matches([']', ')', '.', ':']);
    let is_number = label.len() <= 4 && label.chars().all(|c| c.is_ascii_digit());
    let is_letter = label.len() == 1 || (label.len() <= 4 && label.chars().all(|c| "ivx".contains(c)));
    let is_sign = label.chars().all(|c| "*†‡§⁰¹²³⁴⁵⁶⁷⁸⁹".contains(c));
    (!label.is_empty() && (is_number || is_letter || is_sign)).then(|| label.to_owned())
}

impl Builder<'_> {
    pub fn words(&mut self, words: &str, at: &Inherited) {
        if at.hides_text() {
            return;
        }
        let words = without_source_breaks(words);
        let marked = self.blank_lines_break.then(|| words.replace("\n\n", "\u{2029}"));
        for (index, paragraph) in marked.as_deref().unwrap_or(&words).split(PARAGRAPH_SEPARATOR).enumerate() {
            if index > 0 {
                self.out.end_text();
            }
            self.linked_words(paragraph, at);
        }
    }

    /// Adds words, making links of bare addresses.
    fn linked_words(&mut self, words: &str, at: &Inherited) {
        let mut done = 0;
        let separators = memchr::memchr_iter(b':', words.as_bytes()).filter(|&colon| words[colon..].starts_with("://"));
        for colon in separators.filter(|_| at.style.link.is_none() && !at.style.code) {
            let Some(scheme) = ["https", "http"].into_iter().find(|scheme| words[..colon].ends_with(scheme)) else {
                continue;
            };
            let start = colon - scheme.len();
            if start >= done {
                let address = bare_address(&words[start..]);
                self.out.words(&words[done..start], at);
                self.out.words(address, &at.with_style(Style { link: self.link_target(address), ..at.style.clone() }));
                done = start + address.len();
            }
        }
        self.out.words(&words[done..], at);
    }

    pub fn link_target(&self, href: &str) -> Option<Arc<str>> {
        let url = links::resolve(self.base(), href);
        if let Some((_, anchor)) = href.split_once('#') {
            let page =
                |url: &Url| links::without_query(links::without_scheme(url.as_str())).trim_end_matches('/').to_owned();
            // Footnotes often carry the article's whole address.
            let is_here = href.starts_with('#') || (url.is_some() && url.as_ref().map(page) == self.base().map(page));
            let decoded = percent_encoding::percent_decode_str(anchor).decode_utf8_lossy();
            if let Some(id) = [anchor, &decoded].into_iter().find(|id| is_here && self.ids.contains(id)) {
                return Some(format!("#{id}").into());
            }
        }
        let url = url.filter(links::has_openable_scheme)?;
        Some(links::without_tracking(url.as_str()).into())
    }

    pub fn link(&mut self, element: &Element, outer: &Inherited) {
        let href = element.attribute("href").unwrap_or_default();
        let at = &outer.with_style(Style { link: self.link_target(href), ..outer.style.clone() });
        let holds_blocks = self.out.role == Role::Paragraph && element.find(&|inner| is_block(inner.name())).is_some();
        match note_label(element).filter(|_| href.contains('#') && at.style.link.is_some()) {
            Some(label) if self.is_note_start(element, at) => {
                self.out.words(&format!("{label}."), &at.with_style(Style { shift: None, ..at.style.clone() }));
                self.out.is_label = true;
            }
            Some(label) if self.is_note_mark(element, at) => self.note_mark(label, at),
            _ if holds_blocks && at.style.link.is_some() => self.link_card(element, at),
            _ => self.children(element, at),
        }
    }

    /// A footnote begins with its number, which leads back to its mark.
    fn is_note_start(&self, link: &Element, at: &Inherited) -> bool {
        let leads_back = at.style.link.as_deref().is_some_and(|target| target.starts_with('#'));
        let has_anchor = link.attribute("id").or_else(|| link.attribute("name")).is_some();
        self.out.text.is_empty()
            && self.out.role == Role::Paragraph
            && leads_back
            && has_anchor
            && link.has_class_with(&["note"])
    }

    fn is_note_mark(&self, link: &Element, at: &Inherited) -> bool {
        let says_so =
            |name| link.attribute(name).is_some_and(|value| ["note", "fn"].iter().any(|part| value.contains(part)));
        let is_raised = at.style.shift.is_some() || link.child("sup").is_some();
        let is_bracketed = link.text_within(LONGEST_MARK_BYTES).is_some_and(|text| text.trim().starts_with('['));
        let touches_word = !self.out.text.string.ends_with([' ', '\n', '(', '#']);
        let stays_here = at.style.link.as_deref().is_some_and(|target| target.starts_with('#'));
        let is_mark = is_raised
            || ["class", "rel", "role"].into_iter().any(says_so)
            || (stays_here && (is_bracketed || touches_word));
        is_mark && !self.out.text.is_empty()
    }

    fn note_mark(&mut self, label: String, at: &Inherited) {
        let at = at.with_style(Style { shift: None, ..at.style.clone() });
        self.out.object(&format!("[{label}]"), Object::NoteMark(label), &at);
    }

    pub fn quotation(&mut self, element: &Element, at: &Inherited) {
        self.out.words("“", at);
        self.children(element, at);
        self.out.words("”", at);
    }

    /// Each reading belongs to the first base that has none yet.
    pub fn ruby(&mut self, element: &Element, at: &Inherited) {
        let mut bases: std::collections::VecDeque<String> = Default::default();
        let mut is_base_open = false;
        for child in &element.children {
            let (name, text) = match child {
                Node::Text(text) => ("", collapse_spaces(text)),
                Node::Element(inner) => (inner.name(), collapse_spaces(&inner.text())),
            };
            match (name, bases.back_mut()) {
                ("rp", _) => continue,
                ("rt" | "rtc", _) => self.annotated(&bases.pop_front().unwrap_or_default(), text, at),
                _ if text.is_empty() => continue,
                (_, Some(base)) if is_base_open && name != "rb" => base.push_str(&text),
                _ => bases.push_back(text),
            }
            is_base_open = !matches!(name, "rt" | "rtc" | "rb");
        }
        bases.iter().for_each(|base| self.out.words(base, at));
    }

    fn annotated(&mut self, base: &str, reading: String, at: &Inherited) {
        if reading.is_empty() {
            self.out.words(base, at);
        } else if base.is_empty() || base.len().max(reading.len()) > LONGEST_RUBY_BYTES {
            self.out.words(&format!("{base}({reading})"), at);
        } else {
            self.out.object(base, Object::Ruby(reading), at);
        }
    }
}

/// The address that begins `text`, without the punctuation of its sentence.
fn bare_address(text: &str) -> &str {
    let ends =
        |c: char| c.is_whitespace() || matches!(c, '"' | '<' | '>' | '\u{3000}'..='\u{303f}' | '\u{ff01}'..='\u{ff1f}');
    let word = text.split(ends).next().unwrap_or(text);
    let is_punctuation = |c: char| ".,;:!?'’”]".contains(c) || (c == ')' && !word.contains('('));
    word.trim_end_matches(is_punctuation)
}
