//! Where each article of a list lies. It needs no article's content, since a place tells its day.

use crate::model::{DAY, FeedId, HOUR, Time};
use crate::store::Listing;
use crate::ui::kit::theme;
use std::collections::HashSet;
use std::ops::Range;

/// With "quiet feeds first", a feed shows this many rows before the rest are collapsed.
const ROWS_BEFORE_COLLAPSE: usize = 3;

const HEADING: f64 = theme::LIST_HEADING_HEIGHT as f64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    None,
    Day(Time),
    Feed(FeedId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub columns: usize,
    pub row_height: f64,
    pub has_days: bool,
}

impl Default for Shape {
    fn default() -> Self {
        Self { columns: 1, row_height: theme::LIST_ROW_HEIGHT.into(), has_days: true }
    }
}

#[derive(Clone, Debug)]
pub struct Section {
    pub heading: Heading,
    /// Indexes into the listing.
    pub shown: Range<usize>,
    /// How many more follow them, behind a row that opens.
    pub collapsed: usize,
    pub top: f64,
    pub rows_top: f64,
    pub rows_bottom: f64,
}

#[derive(Default)]
pub struct Layout {
    pub sections: Vec<Section>,
    pub shape: Shape,
    pub height: f64,
}

impl Layout {
    pub fn new(listing: &Listing, shape: Shape, opened: &HashSet<FeedId>) -> Self {
        let mut layout = Self { shape, ..Self::default() };
        let places = &listing.places;
        let most_shown = ROWS_BEFORE_COLLAPSE.next_multiple_of(shape.columns);
        for (run, &(start, feed)) in listing.runs.iter().enumerate() {
            let end = listing.runs.get(run + 1).map_or(places.len(), |next| next.0);
            let is_whole = opened.contains(&feed) || end - start <= most_shown + 1;
            let collapsed = if is_whole { 0 } else { end - start - most_shown };
            layout.push(Heading::Feed(feed), start..end - collapsed, collapsed);
        }
        let mut start = if listing.runs.is_empty() { 0 } else { places.len() };
        while shape.has_days && start < places.len() {
            let day = places[start].time().start_of_day();
            // A day may have 25 hours.
            let within = day..(day + DAY + 2 * HOUR).start_of_day();
            let end = start + places[start..].partition_point(|place| within.contains(&place.time())).max(1);
            layout.push(Heading::Day(day), start..end, 0);
            start = end;
        }
        if start < places.len() {
            layout.push(Heading::None, start..places.len(), 0);
        }
        layout
    }

    fn push(&mut self, heading: Heading, shown: Range<usize>, collapsed: usize) {
        let top = self.height;
        let rows_top = top + if heading == Heading::None { 2.0 } else { HEADING };
        let rows_bottom = rows_top + shown.len().div_ceil(self.shape.columns) as f64 * self.shape.row_height;
        self.height = rows_bottom + if collapsed > 0 { HEADING } else { 0.0 };
        self.sections.push(Section { heading, shown, collapsed, top, rows_top, rows_bottom });
    }

    pub fn section_of(&self, index: usize) -> Option<&Section> {
        self.sections.get(self.sections.partition_point(|section| section.shown.start <= index).checked_sub(1)?)
    }

    pub fn top_of(&self, index: usize) -> f64 {
        self.section_of(index).map_or(0.0, |section| {
            let row = (index.min(section.shown.end) - section.shown.start) / self.shape.columns;
            section.rows_top + row as f64 * self.shape.row_height
        })
    }

    pub fn column_of(&self, index: usize) -> usize {
        self.section_of(index).map_or(0, |section| (index - section.shown.start) % self.shape.columns)
    }

    /// The sections that reach into a span of the list, each with its articles that do.
    pub fn within(&self, span: Range<f64>) -> impl Iterator<Item = (&Section, Range<usize>)> {
        let first = self.sections.partition_point(|section| section.top <= span.start).saturating_sub(1);
        self.sections[first..].iter().take_while(move |section| section.top < span.end).map(move |section| {
            let index =
                |row: f64| (section.shown.start + row.max(0.0) as usize * self.shape.columns).min(section.shown.end);
            let rows = |y: f64| (y - section.rows_top) / self.shape.row_height;
            (section, index(rows(span.start).floor())..index(rows(span.end).ceil()))
        })
    }

    pub fn first_row_from(&self, offset: f64) -> Option<usize> {
        self.within(offset..self.height).find_map(|(_, mut rows)| rows.next())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{EntryId, Place};

    #[test]
    fn the_last_of_a_million_rows_or_cards_scrolls_by_single_pixels() {
        let mut listing = Listing::default();
        (0..1_000_000).for_each(|n| listing.push(EntryId(n), Place(7_000_000_000 - n * 100)));
        for (columns, has_days) in [(1, true), (4, false)] {
            let layout = Layout::new(&listing, Shape { columns, row_height: 88.0, has_days }, &HashSet::new());
            let top = layout.top_of(999_999);
            assert_eq!(
                (top + 88.0, layout.first_row_from(top), layout.first_row_from(top - 1.0)),
                (layout.height, Some(1_000_000 - columns), Some(1_000_000 - 2 * columns))
            );
        }
    }
}
