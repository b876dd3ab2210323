//! A run of text, and the styles and objects in it.

use super::pictures::Image;
use std::ops::Range;
use std::sync::Arc;

/// Stands in a text for an object that has no words.
pub const WORDLESS: &str = "\u{fffc}";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub string: String,
    /// They cover `string` from end to end.
    pub spans: Vec<Span>,
    /// `None` leaves it to the letters.
    pub direction: Option<Direction>,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Start,
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub bytes: Range<usize>,
    pub style: Style,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub strike: bool,
    pub underline: bool,
    pub highlight: bool,
    /// Covered until the reader asks for it.
    pub spoiler: bool,
    pub shift: Option<Shift>,
    pub change: Option<Change>,
    pub token: Option<Token>,
    /// It is ordered by itself, in this direction, whatever stands around it.
    pub isolate: Option<Direction>,
    /// A web or mail address, or `#anchor` for a place in the article.
    pub link: Option<Arc<str>>,
    /// What an abbreviation stands for.
    pub meaning: Option<Arc<str>>,
    pub language: Option<Arc<str>>,
    /// Shown in place of the span's words, which are how it reads as plain text.
    pub object: Option<Arc<Object>>,
}

#[derive(Debug, PartialEq)]
pub enum Object {
    Picture(Image),
    Formula(Formula),
    /// The label of a footnote.
    NoteMark(String),
    /// The reading that stands above the span's words.
    Ruby(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    pub tex: String,
    /// It has a line to itself.
    pub is_display: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Subscript,
    Superscript,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Added,
    Removed,
}

/// What a piece of code is, for its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Keyword,
    Name,
    Literal,
    String,
    Comment,
    Inserted,
    Deleted,
}

impl Direction {
    /// That of most of the letters, since a right-to-left sentence may well begin with "GPS".
    pub fn of(text: &str) -> Self {
        let runs_leftward =
            |c: &char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
        if text.is_ascii() {
            return Self::LeftToRight;
        }
        let letters = || text.chars().filter(|c| c.is_alphabetic());
        let leftward = letters().filter(runs_leftward).count();
        let share_needed = if letters().next().is_some_and(|first| runs_leftward(&first)) { 4 } else { 2 };
        if leftward * share_needed > letters().count() { Self::RightToLeft } else { Self::LeftToRight }
    }
}

impl Style {
    pub fn holding(&self, object: Object) -> Self {
        Self { object: Some(Arc::new(object)), ..self.clone() }
    }

    pub fn image(&self) -> Option<&Image> {
        if let Object::Picture(image) = self.object.as_deref()? { Some(image) } else { None }
    }

    pub fn is_note_mark(&self) -> bool {
        matches!(self.object.as_deref(), Some(Object::NoteMark(_)))
    }
}

impl Text {
    pub fn styled(string: &str, style: &Style) -> Self {
        let mut text = Self::default();
        text.push(string, style);
        text
    }

    pub fn plain(string: &str) -> Self {
        Self::styled(string, &Style::default())
    }

    pub fn is_empty(&self) -> bool {
        self.string.is_empty()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.direction.unwrap_or_else(|| Direction::of(&self.string)) == Direction::RightToLeft
    }

    pub fn push(&mut self, string: &str, style: &Style) {
        self.string.push_str(if string.is_empty() && style.object.is_some() { WORDLESS } else { string });
        self.cover(style);
    }

    pub fn append(&mut self, other: &Self) {
        other.pieces().for_each(|(piece, style)| self.push(piece, style));
    }

    /// Gives `style` to whatever was added to the string since the last span.
    pub(super) fn cover(&mut self, style: &Style) {
        let start = self.spans.last().map_or(0, |span| span.bytes.end);
        let end = self.string.len();
        match self.spans.last_mut() {
            Some(last) if style.object.is_none() && last.style == *style => last.bytes.end = end,
            _ if start < end => self.spans.push(Span { bytes: start..end, style: style.clone() }),
            _ => {}
        }
    }

    pub(super) fn trim_end(&mut self) {
        let end = self.string.trim_end().len();
        self.string.truncate(end);
        while self.spans.pop_if(|span| span.bytes.start >= end).is_some() {}
        if let Some(last) = self.spans.last_mut() {
            last.bytes.end = end;
        }
    }

    /// The spans that touch these bytes.
    pub fn spans_in(&self, bytes: &Range<usize>) -> &[Span] {
        let first = self.spans.partition_point(|span| span.bytes.end <= bytes.start);
        let end = self.spans.partition_point(|span| span.bytes.start < bytes.end);
        &self.spans[first..end.max(first)]
    }

    pub fn slice(&self, bytes: Range<usize>) -> Self {
        let mut part = Self { direction: self.direction, align: self.align, ..Self::default() };
        for span in self.spans_in(&bytes) {
            let shared = span.bytes.start.max(bytes.start)..span.bytes.end.min(bytes.end);
            if let Some(piece) = self.string.get(shared).filter(|piece| !piece.is_empty()) {
                part.push(piece, &span.style);
            }
        }
        part
    }

    /// The bytes and the address of each link, however its style changes along the way.
    pub fn links(&self) -> impl Iterator<Item = (Range<usize>, &Arc<str>)> {
        self.spans.chunk_by(|one, next| one.style.link == next.style.link).filter_map(|spans| {
            let first = spans.first()?;
            Some((first.bytes.start..spans.last()?.bytes.end, first.style.link.as_ref()?))
        })
    }

    pub fn pieces(&self) -> impl Iterator<Item = (&str, &Style)> {
        self.spans.iter().map(|span| (&self.string[span.bytes.clone()], &span.style))
    }

    pub fn images(&self) -> impl Iterator<Item = &Image> {
        self.spans.iter().filter_map(|span| span.style.image())
    }
}
