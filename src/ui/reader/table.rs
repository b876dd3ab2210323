//! Lays out a table: its columns once, and its rows as they come into sight.

use super::shape::{Shape, Shaper};
use crate::article::Point;
use crate::article::{Cell, Table, Text};

use egui::{Rangef, Rect, Vec2, vec2};
use std::ops::Range;

const CELL_PADDING: Vec2 = vec2(10.0, 6.0);
/// A table scrolls sideways rather than squeeze its prose columns below this.
const NARROWEST_PROSE: f32 = 150.0;
/// Of a column's cells only those with the most characters are measured, so many by each of two counts.
const CELLS_MEASURED: usize = 6;
const MOST_BYTES_MEASURED: usize = 400;
/// In a table wider than this, fewer are.
const MANY_COLUMNS: usize = 60;

/// An object counts as a long word.
fn lengths(text: &Text) -> [usize; 2] {
    let longest = |parts: &mut dyn Iterator<Item = &str>| parts.map(|part| part.chars().count()).max().unwrap_or(0);
    let objects = if text.spans.iter().any(|span| span.style.object.is_some()) { 20 } else { 0 };
    [longest(&mut text.string.split(' ')) + objects, longest(&mut text.string.lines()) + objects]
}

/// The cells that may decide the widths of their columns.
fn widest_cells(table: &Table) -> Vec<&Cell> {
    let kept = if table.columns > MANY_COLUMNS { 1 } else { CELLS_MEASURED };
    let mut best: Vec<[Vec<(usize, usize)>; 2]> = vec![Default::default(); table.columns];
    for (index, cell) in table.cells.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty()) {
        for (ranking, length) in best[cell.columns.start].iter_mut().zip(lengths(&cell.text)) {
            let length = length / cell.columns.len();
            let rank = ranking.partition_point(|(longer, _)| *longer >= length);
            if rank < kept {
                ranking.insert(rank, (length, index));
                ranking.truncate(kept);
            }
        }
    }
    let headings = table.rows.first().cloned().unwrap_or_default();
    let mut chosen: Vec<usize> = best.iter().flatten().flatten().map(|(_, index)| *index).chain(headings).collect();
    chosen.sort_unstable();
    chosen.dedup();
    chosen.into_iter().map(|index| &table.cells[index]).collect()
}

impl Shaper<'_> {
    /// From the side where the table begins: where each column starts, and last where the table ends.
    pub fn column_edges(&self, table: &Table) -> Vec<f32> {
        let mut ranges = vec![Rangef::point(0.0); table.columns];
        for cell in widest_cells(table) {
            let opening = cell.text.slice(0..cell.text.string.floor_char_boundary(MOST_BYTES_MEASURED));
            let words = self.setter.set(opening, &self.look, self.width).laid.width_range();
            // Cells that were not measured may have wider letters.
            let share = |width: f32| {
                ((width * 1.04 + 2.0 * CELL_PADDING.x + 2.0).min(self.width) / cell.columns.len() as f32).ceil()
            };
            for range in &mut ranges[cell.columns.clone()] {
                *range = Rangef::new(
                    range.min.max(share(words.min.max(words.max.min(NARROWEST_PROSE)))),
                    range.max.max(share(words.max)),
                );
            }
        }
        let least: f32 = ranges.iter().map(|range| range.min).sum();
        let wanted: f32 = ranges.iter().map(|range| range.max).sum();
        let share = ((self.width - least) / (wanted - least).max(1.0)).clamp(0.0, 1.0);
        let mut edges = vec![0.0];
        ranges.iter().for_each(|range| edges.push(edges[edges.len() - 1] + (range.min + range.span() * share).floor()));
        edges
    }

    /// A cell that spans rows has its text in the first of them.
    pub(super) fn rows(&self, shape: &mut Shape, table: &Table, rows: Range<usize>, edges: &[f32]) {
        let whole = edges.last().copied().unwrap_or(0.0);
        shape.size.x = if table.is_right_to_left { whole.max(self.width) } else { whole };
        let end = shape.size.x;
        let across = |cell: &Cell| {
            let [from, to] = [cell.columns.start, cell.columns.end].map(|column| edges[column]);
            if table.is_right_to_left { Rangef::new(end - to, end - from) } else { Rangef::new(from, to) }
        };
        for row in rows {
            let top = shape.size.y;
            for number in table.rows[row].clone() {
                let cell = &table.cells[number];
                let prose = self.setter.set(
                    cell.text.clone(),
                    &self.look,
                    (across(cell).span() - 2.0 * CELL_PADDING.x).max(1.0),
                );
                let bottom = shape.place(
                    vec2(across(cell).min, top) + CELL_PADDING,
                    Point { text: number, ..self.start },
                    prose,
                );
                shape.size.y = shape.size.y.max(bottom + CELL_PADDING.y);
            }
            let bottom = shape.size.y;
            shape.boxes.extend(table.row(row).iter().map(|cell| Rect::from_x_y_ranges(across(cell), top..=bottom)));
        }
    }
}
