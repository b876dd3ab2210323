//! An article as the window and the exports see it. It can hold no script, style or form.

use super::pictures::Image;
use super::spans::Text;
use std::ops::Range;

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

/// Tells one callout or fold from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GroupId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nest {
    Quote,
    List,
    /// A definition.
    Indent,
    Callout(GroupId, Tone),
    /// Shown while the fold that has this id is open.
    Fold(GroupId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Note,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(i64, Numerals),
    Task { is_done: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numerals {
    Decimal,
    LowerLetters,
    UpperLetters,
    LowerRoman,
    UpperRoman,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Paragraph(Text),
    /// Level 0 is the article's own title.
    Heading(u8, Text),
    Caption(Text),
    Code(Code),
    Image(Figure),
    Gallery(Vec<Figure>),
    Card(Box<Card>),
    Fold(Fold),
    Table(Table),
    Rule,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Code {
    pub text: Text,
    pub language: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub image: Image,
    pub caption: Text,
}

/// Stands for something that opens elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// `None` where the article has no page of its own to open.
    pub url: Option<String>,
    pub medium: Medium,
    pub title: Text,
    pub detail: Text,
    pub picture: Option<Image>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Page,
    Audio,
    Video,
    Embed,
    /// What only a browser can show. Its card opens the article's own page.
    Unshown,
}

/// The line that opens and closes the blocks behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct Fold {
    pub id: GroupId,
    pub summary: Text,
    pub starts_open: bool,
    /// A content warning. What is behind it stays out of snippets.
    pub is_warning: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// The cells that begin in each row.
    pub rows: Vec<Range<usize>>,
    pub columns: usize,
    pub is_right_to_left: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: Text,
    pub columns: Range<usize>,
    pub row_span: usize,
    pub is_header: bool,
}

impl Medium {
    pub fn label(self) -> &'static str {
        match self {
            Self::Page => t!("article-page"),
            Self::Audio => t!("article-audio"),
            Self::Video => t!("article-video"),
            Self::Embed => t!("article-embedded-content"),
            Self::Unshown => t!("article-unshown"),
        }
    }
}

impl Card {
    pub fn new(url: Option<String>, medium: Medium, title: &str) -> Self {
        Self { url, medium, title: Text::plain(title), detail: Text::default(), picture: None }
    }

    pub fn heading(&self) -> &str {
        if self.title.is_empty() { self.medium.label() } else { &self.title.string }
    }
}

impl Marker {
    pub fn label(self) -> String {
        match self {
            Self::Bullet => "•".to_owned(),
            Self::Task { is_done: true } => "☑".to_owned(),
            Self::Task { is_done: false } => "☐".to_owned(),
            Self::Number(number, numerals) => format!("{}.", numerals.spell(number)),
        }
    }
}

impl Numerals {
    fn spell(self, number: i64) -> String {
        match (self, u16::try_from(number)) {
            (Self::LowerLetters, Ok(number @ 1..)) => letters(number),
            (Self::UpperLetters, Ok(number @ 1..)) => letters(number).to_uppercase(),
            (Self::LowerRoman, Ok(number @ 1..4000)) => roman(number),
            (Self::UpperRoman, Ok(number @ 1..4000)) => roman(number).to_uppercase(),
            _ => number.to_string(),
        }
    }
}

fn letters(number: u16) -> String {
    let before = if number > 26 { letters((number - 1) / 26) } else { String::new() };
    format!("{before}{}", char::from(b'a' + ((number - 1) % 26) as u8))
}

fn roman(mut number: u16) -> String {
    #[rustfmt::skip]
    const SIGNS: [(u16, &str); 13] = [
        (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"),
        (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
    ];
    let mut spelt = String::new();
    for (value, sign) in SIGNS {
        spelt.push_str(&sign.repeat(usize::from(number / value)));
        number %= value;
    }
    spelt
}

impl Table {
    pub fn row(&self, index: usize) -> &[Cell] {
        &self.cells[self.rows[index].clone()]
    }
}

impl Block {
    pub fn new(kind: Kind) -> Self {
        Self { kind, nesting: Vec::new(), marker: None, anchors: Vec::new() }
    }

    /// One of its runs of text, counted in reading order.
    pub fn text(&self, index: usize) -> Option<&Text> {
        match (&self.kind, index) {
            (Kind::Paragraph(text) | Kind::Heading(_, text) | Kind::Caption(text), 0) => Some(text),
            (Kind::Code(code), 0) => Some(&code.text),
            (Kind::Fold(fold), 0) => Some(&fold.summary),
            (Kind::Card(card), 0) => Some(&card.title),
            (Kind::Card(card), 1) => Some(&card.detail),
            (Kind::Table(table), _) => table.cells.get(index).map(|cell| &cell.text),
            _ => self.figures().get(index).map(|figure| &figure.caption),
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        (0..).map_while(|index| self.text(index))
    }

    pub(super) fn texts_mut(&mut self) -> Vec<&mut Text> {
        match &mut self.kind {
            Kind::Paragraph(text) | Kind::Heading(_, text) | Kind::Caption(text) => vec![text],
            Kind::Code(code) => vec![&mut code.text],
            Kind::Fold(fold) => vec![&mut fold.summary],
            Kind::Card(card) => vec![&mut card.title, &mut card.detail],
            Kind::Table(table) => table.cells.iter_mut().map(|cell| &mut cell.text).collect(),
            Kind::Image(figure) => vec![&mut figure.caption],
            Kind::Gallery(figures) => figures.iter_mut().map(|figure| &mut figure.caption).collect(),
            Kind::Rule => Vec::new(),
        }
    }

    pub fn figures(&self) -> &[Figure] {
        match &self.kind {
            Kind::Image(figure) => std::slice::from_ref(figure),
            Kind::Gallery(figures) => figures,
            _ => &[],
        }
    }

    /// Those within lines of text and on cards too.
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        let on_card = if let Kind::Card(card) = &self.kind { card.picture.as_ref() } else { None };
        self.figures().iter().map(|figure| &figure.image).chain(on_card).chain(self.texts().flat_map(Text::images))
    }

    pub fn folds(&self) -> impl Iterator<Item = GroupId> {
        self.nesting.iter().filter_map(|nest| if let Nest::Fold(id) = nest { Some(*id) } else { None })
    }
}

impl Document {
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        self.blocks.iter().flat_map(Block::images)
    }

    /// The pictures that stand by themselves.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.blocks.iter().flat_map(Block::figures)
    }

    pub fn block_with_anchor(&self, anchor: &str) -> Option<usize> {
        self.blocks.iter().position(|block| block.anchors.iter().any(|each| each == anchor))
    }

    /// The blocks of the footnote that begins at `first`.
    pub fn note_at(&self, first: usize) -> &[Block] {
        const MOST_BLOCKS: usize = 8;
        let blocks = &self.blocks[first..];
        let belongs = |block: &&Block| {
            let is_within = block.nesting.starts_with(&blocks[0].nesting);
            let is_next_note = block.marker.is_some() && block.nesting.len() == blocks[0].nesting.len();
            is_within
                && !is_next_note
                && block.anchors.is_empty()
                && !matches!(block.kind, Kind::Heading(..) | Kind::Rule)
        };
        &blocks[..=blocks.iter().skip(1).take(MOST_BLOCKS).take_while(belongs).count()]
    }

    /// Changes the address of every link and card.
    pub fn map_links(&mut self, change: impl Fn(&str) -> String) {
        for block in &mut self.blocks {
            let spans = block.texts_mut().into_iter().flat_map(|text| &mut text.spans);
            spans.filter_map(|span| span.style.link.as_mut()).for_each(|link| *link = change(link).into());
            if let Kind::Card(card) = &mut block.kind {
                card.url = card.url.as_deref().map(&change);
            }
        }
    }

    pub fn reading_minutes(&self) -> usize {
        const BYTES_A_MINUTE: usize = 1350;
        self.blocks.iter().flat_map(Block::texts).map(|text| text.string.len()).sum::<usize>() / BYTES_A_MINUTE
    }
}
