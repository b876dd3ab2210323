//! Tables: those of data stay tables, and those that only lay a page out become plain blocks.

use super::code::is_gutter;
use super::css::Css;
use super::inherited::Inherited;
use super::output::Role;
use super::pictures::{declared_size, is_small};
use super::visibility::is_left_out;
use super::walk::{Builder, is_block};
use crate::article::dom::{Element, Node};
use crate::article::{Align, Cell, Direction, Kind, Marker, Table};

const MAX_SPAN: usize = 50;
/// Further out a cell spans nothing, so that a few bytes cannot make a vast grid.
const LAST_SPANNING_COLUMN: usize = 100;
const LONGEST_DATUM_BYTES: usize = 1500;
/// A row of a page's layout with only so much in each cell stays on one line.
const LONGEST_LABEL_BYTES: usize = 40;

/// In the order in which a browser shows them.
fn rows(table: &Element) -> Vec<&Element> {
    let mut sections: Vec<&Element> = table.elements().collect();
    sections.sort_by_key(|section| (section.name() != "thead", section.name() == "tfoot"));
    let parts = sections.into_iter().flat_map(|child| std::iter::once(child).chain(child.elements()));
    parts.filter(|element| element.name() == "tr" && is_shown(element)).collect()
}

fn is_shown(element: &Element) -> bool {
    !is_left_out(element, &Css::of(element))
}

fn is_cell(element: &Element) -> bool {
    matches!(element.name(), "td" | "th")
}

fn cells(row: &Element) -> impl Iterator<Item = &Element> {
    row.elements().filter(|cell| is_cell(cell) && is_shown(cell))
}

/// Whether something stands among its rows and cells that is neither, which a grid has no place for.
fn has_strays(part: &Element) -> bool {
    part.children.iter().any(|child| match child {
        Node::Text(text) => !text.trim().is_empty(),
        Node::Element(inner) => match inner.name() {
            "thead" | "tbody" | "tfoot" | "tr" => has_strays(inner),
            "td" | "th" => part.name() != "tr",
            "caption" | "colgroup" | "col" | "script" | "style" | "br" => false,
            _ => !inner.children.is_empty() || inner.name() == "img",
        },
    })
}

/// The text of a row that is a list item in all but name.
fn bulleted(row: &Element) -> Option<&Element> {
    let mut filled = cells(row).filter(|cell| cell.elements().next().is_some() || cell.text_within(0).is_none());
    let sign = filled.next()?.text_within(4)?;
    let is_bullet = matches!(sign.trim(), "•" | "·" | "●" | "▪" | "■" | "◦" | "‣" | "*");
    filled.next().filter(|_| is_bullet && filled.next().is_none())
}

fn holds_data(table: &Element, rows: &[&Element]) -> bool {
    let is_large_picture = |inner: &Element| {
        let [width, height] = declared_size(inner);
        inner.name() == "img" && !is_small(width, height) && !inner.has_class_with(&["emoji", "latex", "icon"])
    };
    let is_page_part =
        |inner: &Element| matches!(inner.name(), "table" | "pre" | "iframe" | "h1" | "h2" | "h3" | "blockquote");
    let all_cells = || rows.iter().flat_map(|row| cells(row));
    let has_columns = rows.iter().any(|row| cells(row).nth(1).is_some());
    if matches!(table.attribute("role"), Some("presentation" | "none")) || !has_columns || has_strays(table) {
        return false;
    }
    let is_headed = rows.len() > 1 && (all_cells().any(|cell| cell.name() == "th") || table.child("thead").is_some());
    let is_grid = rows.len() > 2 && rows.iter().all(|row| cells(row).nth(2).is_some());
    let is_plain = |cell: &Element| {
        cell.find(&|inner| is_page_part(inner) || (!is_grid && is_large_picture(inner))).is_none()
            && cell.text_within(LONGEST_DATUM_BYTES).is_some()
    };
    is_headed || (rows.len() > 1 && !rows.iter().all(|row| bulleted(row).is_some()) && all_cells().all(is_plain))
}

fn is_number(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || ",.%+-−$€£¥ \u{a0}".contains(c);
    text.contains(|c: char| c.is_ascii_digit()) && text.chars().all(is_part)
}

/// Numbers line up at the right, and a column's heading stands over them.
fn align_numbers(table: &mut Table) {
    let mut is_numeric: Vec<Option<bool>> = vec![None; table.columns];
    let is_single = |cell: &Cell| cell.columns.len() == 1;
    for cell in table.cells.iter().filter(|cell| is_single(cell) && !cell.is_header && !cell.text.is_empty()) {
        *is_numeric[cell.columns.start].get_or_insert(true) &= is_number(&cell.text.string);
    }
    for cell in table.cells.iter_mut().filter(|cell| cell.text.align == Align::Start) {
        if is_single(cell) && is_numeric[cell.columns.start] == Some(true) {
            cell.text.align = Align::Right;
        } else if cell.is_header && !is_single(cell) {
            cell.text.align = Align::Center;
        }
    }
}

impl Builder<'_> {
    pub fn table(&mut self, table: &Element, at: &Inherited) {
        let rows = rows(table);
        let is_listing = !rows.is_empty()
            && rows.iter().all(|row| cells(row).next().is_some_and(is_gutter) && cells(row).nth(1).is_some());
        if is_listing {
            self.code(table, at);
        } else if self.out.role != Role::Single && holds_data(table, &rows) {
            table.elements().filter(|child| child.name() == "caption").for_each(|caption| self.element(caption, at));
            let grid = self.grid(&rows, at);
            self.out.push(Kind::Table(grid));
        } else {
            self.children(table, at);
        }
    }

    fn grid(&mut self, rows: &[&Element], outer: &Inherited) -> Table {
        let mut table = Table::default();
        // For each column, the first row that no cell from above covers.
        let mut free_from: Vec<usize> = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let at = outer.within(row, &Css::of(row), true);
            let first = table.cells.len();
            let mut column = 0;
            for cell in cells(row) {
                column += free_from.iter().skip(column).take_while(|&&free| free > index).count();
                let most = if column > LAST_SPANNING_COLUMN { 1 } else { MAX_SPAN };
                let span = |name| cell.attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1).clamp(1, most);
                let columns = column..column + span("colspan");
                let row_span = span("rowspan").min(rows.len() - index);
                free_from.resize(free_from.len().max(columns.end), 0);
                free_from[columns.clone()].fill(index + row_span);
                column = columns.end;
                table.cells.push(Cell {
                    text: self.single_text(cell, &at),
                    columns,
                    row_span,
                    is_header: cell.name() == "th",
                });
            }
            table.rows.push(first..table.cells.len());
        }
        table.columns = free_from.len();
        let first_words = table.cells.iter().find(|cell| cell.text.string.contains(char::is_alphabetic));
        let direction = outer.direction.or_else(|| Some(Direction::of(&first_words?.text.string)));
        table.is_right_to_left = direction == Some(Direction::RightToLeft);
        align_numbers(&mut table);
        table
    }

    /// A row of a table that only lays out.
    pub fn layout_row(&mut self, row: &Element, at: &Inherited) {
        let is_label = |cell: &Element| {
            cell.text_within(LONGEST_LABEL_BYTES).is_some() && cell.find(&|inner| is_block(inner.name())).is_none()
        };
        if let Some(text) = bulleted(row) {
            self.item(Marker::Bullet, true, |builder| builder.element(text, at));
        } else if cells(row).nth(1).is_some() && !has_strays(row) && cells(row).all(is_label) {
            for cell in cells(row) {
                self.element_as(cell, at, false);
                self.out.words(" ", at);
            }
        } else {
            self.children(row, at);
        }
    }
}
