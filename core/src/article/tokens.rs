//! Streams the tags and text of an HTML fragment to a [`Sink`].

use html5gum::{Emitter, Error, State, Tokenizer, naive_next_state};
use std::convert::Infallible;

pub trait Sink {
    fn open(&mut self, tag: &Tag);

    fn close(&mut self, name: &str);

    fn text(&mut self, text: &str);
}

#[derive(Clone, Debug, Default)]
pub struct Tag {
    name: Vec<u8>,
    /// Names and values in turn, each led by a zero byte, which HTML never lets into either.
    attributes: Vec<u8>,
    pub self_closing: bool,
}

impl Tag {
    pub fn name(&self) -> &str {
        str::from_utf8(&self.name).unwrap_or_default()
    }

    pub fn has_attributes(&self) -> bool {
        !self.attributes.is_empty()
    }

    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut parts =
            self.attributes.split(|&byte| byte == 0).skip(1).map(|part| str::from_utf8(part).unwrap_or_default());
        std::iter::from_fn(move || Some((parts.next()?, parts.next().unwrap_or_default())))
    }

    pub fn attribute(&self, wanted: &str) -> Option<&str> {
        let mut parts = self.attributes.split(|&byte| byte == 0).skip(1);
        while let Some(name) = parts.next() {
            let value = parts.next().unwrap_or_default();
            if name == wanted.as_bytes() {
                return str::from_utf8(value).ok().map(str::trim);
            }
        }
        None
    }
}

pub fn tokenize(html: &str, sink: &mut dyn Sink) {
    let feeder =
        Feeder { sink, tag: Tag::default(), closing: false, in_name: false, last_open: Vec::new(), text: Vec::new() };
    let Ok(()) = Tokenizer::new_with_emitter(html, feeder).finish();
}

struct Feeder<'a> {
    sink: &'a mut dyn Sink,
    tag: Tag,
    closing: bool,
    in_name: bool,
    last_open: Vec<u8>,
    text: Vec<u8>,
}

impl Feeder<'_> {
    fn flush_text(&mut self) {
        if !self.text.is_empty() {
            self.sink.text(str::from_utf8(&self.text).unwrap_or_default());
            self.text.clear();
        }
    }

    fn begin_tag(&mut self) {
        self.tag.name.clear();
        self.tag.attributes.clear();
        self.tag.self_closing = false;
        self.in_name = false;
    }

    fn end_attribute_name(&mut self) {
        if std::mem::take(&mut self.in_name) {
            self.tag.attributes.push(0);
        }
    }
}

impl Emitter for Feeder<'_> {
    type Token = Infallible;

    fn emit_current_tag(&mut self) -> Option<State> {
        self.flush_text();
        self.last_open.clear();
        if self.closing {
            self.sink.close(self.tag.name());
            return None;
        }
        self.sink.open(&self.tag);
        self.last_open.extend_from_slice(&self.tag.name);
        // We run no script, so noscript is markup. XHTML's `<iframe/>` must not swallow the rest.
        naive_next_state(&self.tag.name).filter(|_| !self.tag.self_closing && self.tag.name != b"noscript")
    }

    fn emit_eof(&mut self) {
        self.flush_text();
    }

    fn emit_string(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
    }

    fn init_start_tag(&mut self) {
        self.begin_tag();
        self.closing = false;
    }

    fn init_end_tag(&mut self) {
        self.begin_tag();
        self.closing = true;
    }

    fn set_self_closing(&mut self) {
        self.tag.self_closing = true;
    }

    fn push_tag_name(&mut self, name: &[u8]) {
        self.tag.name.extend_from_slice(name);
    }

    fn init_attribute(&mut self) {
        self.end_attribute_name();
        self.tag.attributes.push(0);
        self.in_name = true;
    }

    fn push_attribute_name(&mut self, name: &[u8]) {
        self.tag.attributes.extend_from_slice(name);
    }

    fn push_attribute_value(&mut self, value: &[u8]) {
        self.end_attribute_name();
        self.tag.attributes.extend_from_slice(value);
    }

    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        self.closing && !self.last_open.is_empty() && self.tag.name == self.last_open
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn pop_token(&mut self) -> Option<Infallible> {
        None
    }

    // Comments, doctypes and parse errors mean nothing to a reader.
    fn set_last_start_tag(&mut self, _: Option<&[u8]>) {}

    fn emit_error(&mut self, _: Error) {}

    fn init_comment(&mut self) {}

    fn push_comment(&mut self, _: &[u8]) {}

    fn emit_current_comment(&mut self) {}

    fn init_doctype(&mut self) {}

    fn push_doctype_name(&mut self, _: &[u8]) {}

    fn set_force_quirks(&mut self) {}

    fn set_doctype_public_identifier(&mut self, _: &[u8]) {}

    fn set_doctype_system_identifier(&mut self, _: &[u8]) {}

    fn push_doctype_public_identifier(&mut self, _: &[u8]) {}

    fn push_doctype_system_identifier(&mut self, _: &[u8]) {}

    fn emit_current_doctype(&mut self) {}

    fn init_processing_instruction(&mut self) {}

    fn push_processing_instruction_target(&mut self, _: &[u8]) {}

    fn push_processing_instruction_data(&mut self, _: &[u8]) {}

    fn emit_current_processing_instruction(&mut self) {}
}

/// Elements that start on a line of their own.
#[rustfmt::skip]
pub fn is_block(name: &str) -> bool {
    matches!(name, "p" | "div" | "li" | "ul" | "ol" | "dl" | "dt" | "dd" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6"
        | "blockquote" | "pre" | "hr" | "table" | "tr" | "td" | "th" | "caption" | "figure" | "figcaption" | "section"
        | "article" | "aside" | "header" | "footer" | "main" | "nav" | "address" | "details" | "summary" | "center")
}

/// Elements whose content is never shown as text.
#[rustfmt::skip]
pub fn is_unseen(name: &str) -> bool {
    matches!(name, "script" | "style" | "template" | "title" | "iframe" | "textarea" | "select" | "noembed" | "svg"
        | "annotation")
}

#[rustfmt::skip]
pub fn is_void(name: &str) -> bool {
    matches!(name, "br" | "img" | "hr" | "input" | "meta" | "link" | "source" | "track" | "embed" | "param" | "wbr"
        | "col" | "area" | "base")
}
