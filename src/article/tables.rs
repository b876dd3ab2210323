//! Finds a table's rows and cells, and tells data from layout.

use super::dom::Element;
use super::tokens::Tag;

pub fn rows(table: &Element) -> Vec<&Element> {
    let sections = table.elements().flat_map(|child| std::iter::once(child).chain(child.elements()));
    sections.filter(|element| element.tag.name() == "tr").collect()
}

pub fn cells(row: &Element) -> impl Iterator<Item = &Element> {
    row.elements().filter(|cell| matches!(cell.tag.name(), "td" | "th"))
}

/// Newsletters and forums use tables for layout; those read best as plain blocks.
pub fn holds_data(table: &Element) -> bool {
    let is_layout =
        |tag: &Tag| matches!(tag.name(), "table" | "img" | "pre" | "iframe" | "h1" | "h2" | "h3" | "blockquote");
    let rows = rows(table);
    table.tag.attribute("role") != Some("presentation")
        && rows.len() > 1
        && rows.iter().any(|row| cells(row).count() > 1)
        && table.find(&is_layout).is_none()
}
