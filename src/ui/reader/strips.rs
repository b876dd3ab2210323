//! Cuts an article into strips that are each quick to lay out, however long a paragraph, a listing or a table is.

use super::metrics::{CARD_HEIGHT, Extents, Metrics};
use crate::article::Point;
use crate::article::{Block, Document, Figure, Image, Kind, Text};
use std::ops::Range;

/// A paragraph is cut only where it is longer than any that people write, since its line ends early there.
const MOST_BYTES: usize = 6000;
const MOST_LINES: usize = 50;
const MOST_CELLS: usize = 80;

/// A piece of a block.
#[derive(Clone)]
pub struct Strip {
    pub block: usize,
    /// Of a table its rows, of a gallery its pictures, and of any other block the bytes of its first text.
    pub part: Range<usize>,
    pub is_last: bool,
}

pub fn cut(document: &Document) -> Vec<Strip> {
    let strips_of = |(index, block): (usize, &Block)| {
        let parts = parts(block);
        let last = parts.len() - 1;
        parts.into_iter().enumerate().map(move |(number, part)| Strip { block: index, part, is_last: number == last })
    };
    document.blocks.iter().enumerate().flat_map(strips_of).collect()
}

/// There is at least one.
fn parts(block: &Block) -> Vec<Range<usize>> {
    match &block.kind {
        Kind::Table(table) => {
            let step = (MOST_CELLS * table.rows.len() / table.cells.len().max(1)).max(1);
            split(table.rows.len(), |start| start + step)
        }
        // Never one picture alone in the last row.
        Kind::Gallery(figures) => split(figures.len(), |start| start + if figures.len() - start == 4 { 2 } else { 3 }),
        Kind::Paragraph(text) | Kind::Heading(_, text) | Kind::Caption(text) => {
            split(text.string.len(), |start| end_of_part(text, start))
        }
        Kind::Code(code) => split(code.text.string.len(), |start| end_of_part(&code.text, start)),
        _ => split(block.text(0).map_or(0, |text| text.string.len()), |_| usize::MAX),
    }
}

fn split(length: usize, end_from: impl Fn(usize) -> usize) -> Vec<Range<usize>> {
    let part_from = |start: usize| start..end_from(start).min(length);
    std::iter::successors(Some(part_from(0)), |last| (last.end < length).then(|| part_from(last.end))).collect()
}

/// After a line if there is one, else a sentence, else a word, and never within an object.
fn end_of_part(text: &Text, start: usize) -> usize {
    let reach = &text.string[start..text.string.floor_char_boundary(start + MOST_BYTES)];
    let after = |mark: &str| reach.rfind(mark).map(|at| at + mark.len());
    let length = match reach.match_indices('\n').nth(MOST_LINES - 1) {
        Some((at, _)) => at + 1,
        None if start + reach.len() == text.string.len() => reach.len(),
        None => ["\n", ". ", "。", " "].into_iter().find_map(after).unwrap_or(reach.len()),
    };
    let end = start + length;
    text.spans_in(&(end - end.min(1)..end))
        .iter()
        .find(|span| span.style.object.is_some())
        .map_or(end, |span| span.bytes.end)
}

impl Strip {
    pub fn is_first(&self) -> bool {
        self.part.start == 0
    }

    /// Which of its block's texts it shows.
    pub fn texts(&self, block: &Block) -> Range<usize> {
        match &block.kind {
            Kind::Table(table) if !self.part.is_empty() => {
                table.rows[self.part.start].start..table.rows[self.part.end - 1].end
            }
            Kind::Gallery(_) => self.part.clone(),
            _ => 0..block.texts().count(),
        }
    }

    /// The first place in the article's text that it shows.
    pub fn start(&self, block: &Block) -> Point {
        let is_cut_by_bytes = !matches!(block.kind, Kind::Table(_) | Kind::Gallery(_));
        Point {
            block: self.block,
            text: self.texts(block).start,
            byte: if is_cut_by_bytes { self.part.start } else { 0 },
        }
    }

    pub fn figures<'a>(&self, block: &'a Block) -> &'a [Figure] {
        if let Kind::Gallery(figures) = &block.kind { &figures[self.part.clone()] } else { block.figures() }
    }

    pub fn images<'a>(&self, block: &'a Block) -> Vec<&'a Image> {
        match &block.kind {
            Kind::Table(_) | Kind::Gallery(_) => {
                let in_texts = self.texts(block).filter_map(|number| block.text(number)).flat_map(Text::images);
                self.figures(block).iter().map(|figure| &figure.image).chain(in_texts).collect()
            }
            _ if self.is_first() && self.is_last => block.images().collect(),
            _ => {
                block.texts().flat_map(|text| text.spans_in(&self.part)).filter_map(|span| span.style.image()).collect()
            }
        }
    }

    /// A guess that costs little, for a strip that is out of sight.
    pub fn estimated_height(&self, block: &Block, metrics: &Metrics, extents: &Extents) -> f32 {
        let breaks = || block.text(0).map_or(0, |text| text.string[self.part.clone()].matches('\n').count()) as f32;
        match &block.kind {
            Kind::Image(figure) => metrics.image_size(&figure.image, extents.of(&figure.image), metrics.width).y,
            Kind::Gallery(_) => metrics.width / 3.0,
            Kind::Table(_) => self.part.len() as f32 * 1.2 * metrics.line_height(),
            Kind::Code(_) => breaks().max(1.0) * 1.2 * metrics.text_size,
            Kind::Card(_) | Kind::Fold(_) | Kind::Rule => CARD_HEIGHT,
            _ => {
                (self.part.len() as f32 * metrics.text_size * 0.5 / metrics.width).ceil().max(breaks())
                    * metrics.line_height()
            }
        }
    }
}
