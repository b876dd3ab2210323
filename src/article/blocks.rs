//! An article as the window and the exports see it. It can hold no script, style or form.

use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    pub blocks: Vec<Block>,
}

/// Blocks lie in one list and name what encloses them, so that a long article can be laid out piecemeal.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub kind: Kind,
    /// Outermost first.
    pub nesting: Vec<Nest>,
    /// Set on the first block of a list item.
    pub marker: Option<Marker>,
    /// The ids by which links in the article jump here.
    pub anchors: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nest {
    Quote,
    List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(i64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Paragraph(Text),
    Heading(u8, Text),
    Code(Text),
    Caption(Text),
    Image(Image),
    Embed { url: String, medium: Medium },
    Table(Vec<Vec<Cell>>),
    Rule,
}

/// What an embed holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Audio,
    Video,
    Other,
}

impl Medium {
    pub fn label(self) -> &'static str {
        match self {
            Self::Audio => t!("article-audio"),
            Self::Video => t!("article-video"),
            Self::Other => t!("article-embedded-content"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    pub url: String,
    pub alt: String,
    pub title: String,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub link: Option<Arc<str>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: Text,
    pub columns: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub string: String,
    /// They cover `string` from end to end.
    pub spans: Vec<Span>,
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
    pub shift: Option<Shift>,
    pub change: Option<Change>,
    /// A web or mail address, or `#anchor` for a place in the article.
    pub link: Option<Arc<str>>,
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

impl Text {
    pub fn styled(string: &str, style: &Style) -> Self {
        let mut text = Self::default();
        text.push(string, style);
        text
    }

    pub fn plain(string: &str) -> Self {
        Self::styled(string, &Style::default())
    }

    pub fn push(&mut self, string: &str, style: &Style) {
        self.string.push_str(string);
        self.cover(style);
    }

    /// Gives `style` to whatever was added to the string since the last span.
    pub(super) fn cover(&mut self, style: &Style) {
        let start = self.spans.last().map_or(0, |span| span.bytes.end);
        let end = self.string.len();
        match self.spans.last_mut() {
            Some(last) if last.style == *style => last.bytes.end = end,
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

    /// The words and the address of each link, however its style changes along the way.
    pub fn links(&self) -> impl Iterator<Item = (&str, &str)> {
        self.spans.chunk_by(|one, next| one.style.link == next.style.link).filter_map(|spans| {
            let first = spans.first()?;
            let last = spans.last()?;
            Some((&self.string[first.bytes.start..last.bytes.end], first.style.link.as_deref()?))
        })
    }

    pub fn pieces(&self) -> impl Iterator<Item = (&str, &Style)> {
        self.spans.iter().map(|span| (&self.string[span.bytes.clone()], &span.style))
    }
}

impl Image {
    /// Comics put their joke in the title.
    pub fn caption(&self) -> &str {
        if self.title.is_empty() { &self.alt } else { &self.title }
    }
}

impl Block {
    pub fn new(kind: Kind) -> Self {
        Self { kind, nesting: Vec::new(), marker: None, anchors: Vec::new() }
    }

    /// Its runs of text in reading order: one, or one for each cell of a table.
    pub fn texts(&self) -> Vec<&Text> {
        match &self.kind {
            Kind::Paragraph(text) | Kind::Heading(_, text) | Kind::Code(text) | Kind::Caption(text) => vec![text],
            Kind::Table(rows) => rows.iter().flatten().map(|cell| &cell.text).collect(),
            Kind::Image(_) | Kind::Embed { .. } | Kind::Rule => Vec::new(),
        }
    }
}

impl Document {
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        self.blocks.iter().filter_map(|block| if let Kind::Image(image) = &block.kind { Some(image) } else { None })
    }

    /// The text as the window shows it, with an empty line between blocks.
    pub fn plain_text(&self) -> String {
        let cells = |row: &Vec<Cell>| row.iter().map(|cell| cell.text.string.as_str()).collect::<Vec<_>>().join("\t");
        let text_of = |block: &Block| match &block.kind {
            Kind::Table(rows) => Some(rows.iter().map(cells).collect::<Vec<_>>().join("\n")),
            _ => Some(block.texts().first()?.string.clone()),
        };
        self.blocks.iter().filter_map(text_of).collect::<Vec<_>>().join("\n\n")
    }

    /// Changes the address of every link and embed.
    pub fn map_links(&mut self, change: impl Fn(&str) -> String) {
        let in_text = |text: &mut Text| {
            for link in text.spans.iter_mut().filter_map(|span| span.style.link.as_mut()) {
                *link = change(link).into();
            }
        };
        for block in &mut self.blocks {
            match &mut block.kind {
                Kind::Paragraph(text) | Kind::Heading(_, text) | Kind::Code(text) | Kind::Caption(text) => {
                    in_text(text)
                }
                Kind::Table(rows) => rows.iter_mut().flatten().for_each(|cell| in_text(&mut cell.text)),
                Kind::Image(image) => image.link = image.link.as_deref().map(|link| change(link).into()),
                Kind::Embed { url, .. } => *url = change(url),
                Kind::Rule => {}
            }
        }
    }

    pub fn reading_minutes(&self) -> usize {
        const BYTES_A_MINUTE: usize = 1350;
        self.blocks.iter().flat_map(Block::texts).map(|text| text.string.len()).sum::<usize>() / BYTES_A_MINUTE
    }
}
