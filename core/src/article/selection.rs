//! A stretch of an article's text, which may cross paragraphs and table cells.

use super::blocks::{Block, Document, Kind};
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;

/// A place between two characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub block: usize,
    /// Which of the block's texts.
    pub text: usize,
    pub byte: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    pub from: Point,
    /// May lie before `from`.
    pub to: Point,
}

impl Point {
    pub fn after(self, bytes: usize) -> Self {
        Self { byte: self.byte.saturating_add(bytes), ..self }
    }
}

/// One character for each, without its case and its accent.
pub(super) fn folded(character: char) -> char {
    match character {
        '\u{a0}' => ' ',
        '’' => '\'',
        _ if character.is_ascii() => character.to_ascii_lowercase(),
        _ => character.to_lowercase().nfd().next().filter(|base| *base < '\u{0500}').unwrap_or(character),
    }
}

impl Selection {
    pub fn everything(document: &Document) -> Self {
        Self { from: Point::default(), to: Point { block: document.blocks.len(), ..Point::default() } }
    }

    /// `bytes` count from `start`.
    pub fn within(start: Point, bytes: Range<usize>) -> Self {
        Self { from: start.after(bytes.start), to: start.after(bytes.end) }
    }

    /// What it covers of so many bytes from `start`, counted from there.
    pub fn bytes_in(&self, start: Point, length: usize) -> Option<Range<usize>> {
        let first = self.from.min(self.to).max(start);
        let last = self.from.max(self.to).min(start.after(length));
        (first < last).then(|| first.byte - start.byte..last.byte - start.byte)
    }

    /// A blank line between blocks; tabs between a table's cells, so that it pastes into a spreadsheet.
    pub fn text(&self, document: &Document) -> String {
        let of_block = |(index, block): (usize, &Block)| {
            let piece = |number: usize| {
                let text = block.text(number)?;
                let start = Point { block: index, text: number, byte: 0 };
                let is_passed = self.from.min(self.to) <= start && start < self.from.max(self.to);
                self.bytes_in(start, text.string.len())
                    .map(|bytes| text.slice(bytes).to_plain())
                    .or(is_passed.then(String::new))
            };
            let row = |numbers: Range<usize>| numbers.filter_map(piece).collect::<Vec<_>>().join("\t");
            let lines: Vec<String> = match &block.kind {
                Kind::Table(table) => table.rows.iter().cloned().map(row).collect(),
                _ => (0..block.texts().count()).filter_map(piece).collect(),
            };
            lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
        };
        document
            .blocks
            .iter()
            .enumerate()
            .map(of_block)
            .filter(|block| !block.is_empty())
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    /// Every place where `wanted` stands, whatever its case and accents.
    pub fn find(document: &Document, wanted: &str) -> Vec<Self> {
        let wanted: String = wanted.chars().map(folded).collect();
        let mut found = Vec::new();
        for (block, texts) in document.blocks.iter().map(Block::texts).enumerate().filter(|_| !wanted.is_empty()) {
            for (number, text) in texts.enumerate() {
                let plain: String = text.string.chars().map(folded).collect();
                let ends =
                    |string: &str| string.char_indices().map(|(at, _)| at).chain([string.len()]).collect::<Vec<_>>();
                let mut places = None;
                for (at, _) in plain.match_indices(&wanted) {
                    let (in_plain, in_text) = places.get_or_insert_with(|| (ends(&plain), ends(&text.string)));
                    let [start, end] =
                        [at, at + wanted.len()].map(|byte| in_text[in_plain.partition_point(|&each| each < byte)]);
                    found.push(Self::within(Point { block, text: number, byte: 0 }, start..end));
                }
            }
        }
        found
    }
}
