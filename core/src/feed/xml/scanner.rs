//! Finds the markup in source that may be ill-formed, in time that grows with its length however broken it is.

use super::attributes;
use crate::model::{MAX_NESTING, ParseError};
use quick_xml::{Reader, events::Event};

/// Searches that fail may read the source this many times over before it counts as too damaged.
const MOST_PASSES: usize = 64;
/// The marks around a comment, a CDATA section and a processing instruction.
const SECTIONS: [(&str, &str); 3] = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];

pub enum Token<'a> {
    Open { name: &'a str, attributes: &'a str, empty: bool },
    Close(&'a str),
    Other,
}

pub struct Scanner<'a> {
    source: &'a str,
    /// For each of [`SECTIONS`], the last search for its end: where that began, and what it found.
    section_ends: [Option<(usize, Option<usize>)>; 3],
    wasted_bytes: usize,
}

pub fn split_at_first<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    memchr::memmem::find(text.as_bytes(), mark.as_bytes()).map(|at| (&text[..at], &text[at + mark.len()..]))
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a str) -> Self {
        let last_markup = memchr::memrchr(b'>', source.as_bytes()).map_or(0, |at| at + 1);
        Self { source: &source[..last_markup], section_ends: [None; 3], wasted_bytes: 0 }
    }

    /// Text needs no look here, so each step goes straight to the next markup.
    pub fn next_markup(&self, from: usize) -> Option<usize> {
        memchr::memchr(b'<', &self.source.as_bytes()[from..]).map(|offset| from + offset)
    }

    fn waste(&mut self, bytes: usize) -> Result<(), ParseError> {
        self.wasted_bytes += bytes;
        if self.wasted_bytes > MOST_PASSES * self.source.len().max(1 << 20) { Err(ParseError::Damaged) } else { Ok(()) }
    }

    /// The markup at `start`, and where it ends.
    pub fn token(&mut self, start: usize) -> Result<(Token<'a>, usize), ParseError> {
        if let Some(end) = self.section_end(start, &["item", "entry"]) {
            return Ok((Token::Other, end));
        }
        let source = &self.source[start..];
        let first = source[1..].chars().next().unwrap_or(' ');
        let opens = first.is_alphabetic() || first == '_';
        if !opens && first != '/' && !source.starts_with("<!DOCTYPE") {
            return Ok((Token::Other, start + 1));
        }
        // A well-formed tag ends before the next begins. Only a doctype holds others.
        let is_prolog = first == '!' && start < 4096;
        let next = self.next_markup(start + 1).filter(|_| !is_prolog).unwrap_or(self.source.len());
        let mut reader = Reader::from_str(&self.source[start..next]);
        reader.config_mut().allow_unmatched_ends = true;
        let event = reader.read_event();
        let length = reader.buffer_position() as usize;
        Ok(match (event, source.get(1..length.saturating_sub(1))) {
            (Ok(Event::Start(_) | Event::Empty(_)), Some(tag)) => (open_tag(tag), start + length),
            (Ok(Event::End(_)), Some(tag)) => (Token::Close(tag[1..].trim()), start + length),
            (Ok(Event::DocType(_)), _) => (Token::Other, start + length),
            // A stray quote or `<` in a value has hidden where the tag ends.
            _ if opens => match attributes::tag_length(&source[1..]) {
                Some(length) => (open_tag(&source[1..length]), start + length + 1),
                None => {
                    self.waste(source.len())?;
                    (Token::Other, start + 1)
                }
            },
            _ => (Token::Other, start + 1),
        })
    }

    /// Where the section that begins at `start` ends, or just its `<` if it forgot its end. `None` if none begins here.
    /// `around` names the element that it stands in.
    fn section_end(&mut self, start: usize, around: &[&str]) -> Option<usize> {
        let kind = SECTIONS.iter().position(|(opener, _)| self.source[start..].starts_with(opener))?;
        let (opener, closer) = SECTIONS[kind];
        let from = start + opener.len();
        let known =
            self.section_ends[kind].filter(|&(began, found)| began <= from && found.is_none_or(|found| found >= from));
        let found = known.map_or_else(
            || split_at_first(&self.source[from..], closer).map(|(inner, _)| from + inner.len()),
            |(_, found)| found,
        );
        self.section_ends[kind] = Some((from, found));
        let Some(end) = found else { return Some(start + 1) };
        let inner = &self.source[from..end];
        // The end that was found then belongs to a section in a later element.
        let is_foreign = match opener {
            "<?" => inner.contains("</"),
            _ => split_at_first(inner, opener)
                .is_some_and(|(before, _)| around.iter().any(|name| before.contains(&format!("</{name}>")))),
        };
        Some(if is_foreign { start + 1 } else { end + closer.len() })
    }

    /// Finds the end tag of an element whose content may be any broken HTML, without reading that as XML.
    pub fn end_of_prose(&mut self, name: &str, from: usize) -> Result<Option<usize>, ParseError> {
        let mut at = from;
        let mut depth = 0_usize;
        let mut quoted_items = 0_usize;
        let named = |rest: &str, name: &str| {
            rest.strip_prefix(name).is_some_and(|after| after.starts_with(['>', ' ', '\t', '\r', '\n']))
        };
        while depth < MAX_NESTING
            && let Some(start) = self.next_markup(at)
        {
            at = start + 1;
            let rest = &self.source[at..];
            match rest.strip_prefix('/') {
                Some(closing) if named(closing, name) && depth == 0 => return Ok(Some(start)),
                Some(closing) if named(closing, name) => depth -= 1,
                Some(closing) if (named(closing, "item") || named(closing, "entry")) && quoted_items == 0 => break,
                Some(closing) if named(closing, "item") || named(closing, "entry") => quoted_items -= 1,
                None if named(rest, name) => depth += 1,
                None if named(rest, "item") || named(rest, "entry") => quoted_items += 1,
                None if rest.starts_with('!') => at = self.section_end(start, &[name]).unwrap_or(at),
                _ => {}
            }
        }
        self.waste(at - from).map(|()| None)
    }
}

fn open_tag(tag: &str) -> Token<'_> {
    let (name, attributes) = tag.split_at(tag.find([' ', '\t', '\r', '\n', '/']).unwrap_or(tag.len()));
    Token::Open { name, attributes, empty: attributes.trim_end().ends_with('/') }
}
