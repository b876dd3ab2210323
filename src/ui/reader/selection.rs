//! A stretch of an article's text, which may cross paragraphs and table cells.

use crate::article::{Document, Kind};
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;

/// A place between two characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub block: usize,
    /// Which of the block's texts.
    pub text: usize,
    pub char: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    pub from: Point,
    /// May lie before `from`.
    pub to: Point,
}

impl Selection {
    pub fn everything(document: &Document) -> Self {
        Self { from: Point::default(), to: Point { block: document.blocks.len(), ..Point::default() } }
    }

    pub fn within(point: Point, chars: Range<usize>) -> Self {
        Self { from: Point { char: chars.start, ..point }, to: Point { char: chars.end, ..point } }
    }

    pub fn word_at(document: &Document, point: Point) -> Option<Self> {
        let chars: Vec<char> = document.blocks.get(point.block)?.texts().get(point.text)?.string.chars().collect();
        let (before, after) = chars.split_at_checked(point.char)?;
        let in_word = |character: &&char| character.is_alphanumeric();
        Some(Self::within(
            point,
            point.char - before.iter().rev().take_while(in_word).count()
                ..point.char + after.iter().take_while(in_word).count(),
        ))
    }

    /// The characters that it covers of one text.
    pub fn chars_in(&self, block: usize, text: usize) -> Option<Range<usize>> {
        let start = self.from.min(self.to);
        let end = self.from.max(self.to);
        let first = start.max(Point { block, text, char: 0 });
        let last = end.min(Point { block, text, char: usize::MAX });
        (first < last).then_some(first.char..last.char)
    }

    /// A blank line between blocks; tabs between a table's cells, so that it pastes into a spreadsheet.
    pub fn text(&self, document: &Document) -> String {
        let blocks = document.blocks.iter().enumerate().map(|(index, block)| {
            let mut pieces = block.texts().into_iter().enumerate().map(|(number, text)| {
                self.chars_in(index, number)
                    .map(|chars| text.string.chars().skip(chars.start).take(chars.len()).collect::<String>())
            });
            let row_lengths =
                if let Kind::Table(rows) = &block.kind { rows.iter().map(Vec::len).collect() } else { vec![1] };
            let rows = row_lengths
                .into_iter()
                .map(|length| pieces.by_ref().take(length).flatten().collect::<Vec<_>>().join("\t"));
            rows.filter(|row| !row.is_empty()).collect::<Vec<_>>().join("\n")
        });
        blocks.filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n")
    }

    /// Every place where `wanted` stands, whatever its case and accents.
    pub fn find(document: &Document, wanted: &str) -> Vec<Self> {
        let lower = |text: &str| {
            text.chars()
                .map(|c| c.to_lowercase().nfd().next().filter(|base| *base < '\u{0500}').unwrap_or(c))
                .collect::<Vec<char>>()
        };
        let wanted = lower(wanted);
        let mut found = Vec::new();
        for (block, texts) in
            document.blocks.iter().map(|block| block.texts()).enumerate().filter(|_| !wanted.is_empty())
        {
            for (text, chars) in texts.iter().map(|text| lower(&text.string)).enumerate() {
                let starts = chars.windows(wanted.len()).enumerate().filter(|(_, window)| *window == wanted);
                found.extend(
                    starts.map(|(start, _)| Self::within(Point { block, text, char: 0 }, start..start + wanted.len())),
                );
            }
        }
        found
    }
}
