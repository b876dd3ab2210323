//! A text as parley is given it: a placeholder for each object, and marks around what is ordered by itself.

use crate::article::{Direction, Text, WORDLESS};
use egui::Vec2;
use std::ops::Range;

const WORD_JOINER: char = '\u{2060}';
const END_OF_ISOLATE: char = '\u{2069}';

/// What an object takes up in its line.
#[derive(Clone, Copy)]
pub struct Room {
    pub size: Vec2,
    /// From its top.
    pub baseline: f32,
}

/// Where one of the text's spans lies in the source.
pub struct Part {
    pub in_text: Range<usize>,
    pub in_source: Range<usize>,
    pub room: Option<Room>,
}

#[derive(Default)]
pub struct Source {
    pub string: String,
    /// One for each span.
    pub parts: Vec<Part>,
}

impl Source {
    /// `room_for` is asked about each span that holds an object. Where it gives none, the span's words are shown.
    pub fn new(text: &Text, mut room_for: impl FnMut(usize) -> Option<Room>) -> Self {
        let mut source = Self::default();
        let mut isolate = None;
        for (index, span) in text.spans.iter().enumerate() {
            if span.style.isolate != isolate {
                source.string.extend(isolate.map(|_| END_OF_ISOLATE));
                isolate = span.style.isolate;
                source
                    .string
                    .extend(isolate.map(|side| if side == Direction::LeftToRight { '\u{2066}' } else { '\u{2067}' }));
            }
            let room = span.style.object.as_ref().and_then(|_| room_for(index));
            // A footnote's mark never begins a line.
            source.string.extend(span.style.is_note_mark().then_some(WORD_JOINER));
            let start = source.string.len();
            source.string.push_str(if room.is_some() { WORDLESS } else { &text.string[span.bytes.clone()] });
            source.parts.push(Part { in_text: span.bytes.clone(), in_source: start..source.string.len(), room });
        }
        source
    }

    /// Ends it with an ellipsis at this byte.
    pub fn cut(&mut self, end: usize) {
        let end = self.string[..end].trim_end().len();
        self.string.truncate(end);
        self.string.push('…');
        self.parts.retain(|part| part.in_source.start < end);
        if let Some(last) = self.parts.last_mut() {
            last.in_source.end = last.in_source.end.min(end);
        }
    }

    /// The bytes that show these bytes of the text. An object is shown whole or not at all.
    pub fn bytes_for(&self, in_text: Range<usize>) -> Option<Range<usize>> {
        let first = self.parts.get(self.parts.partition_point(|part| part.in_text.end <= in_text.start))?;
        let last = &self.parts[self.parts.partition_point(|part| part.in_text.start < in_text.end).checked_sub(1)?];
        let within = |part: &Part, byte: usize| {
            (byte.saturating_sub(part.in_text.start)).min(part.in_source.len()) + part.in_source.start
        };
        let start = if first.room.is_some() { first.in_source.start } else { within(first, in_text.start) };
        let end = if last.room.is_some() { last.in_source.end } else { within(last, in_text.end) };
        (start < end).then_some(start..end)
    }

    pub fn byte_of_text(&self, in_source: usize) -> usize {
        let Some(part) = self.parts.get(self.parts.partition_point(|part| part.in_source.end <= in_source)) else {
            return self.parts.last().map_or(0, |last| last.in_text.end);
        };
        let within = if part.room.is_some() { 0 } else { in_source.saturating_sub(part.in_source.start) };
        part.in_text.start + within
    }
}
