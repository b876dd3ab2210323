//! Where each row of a list lies. It needs no row's content, since a place tells its day.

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
    Day(Time),
    Feed(FeedId),
}

#[derive(Clone, Debug)]
pub struct Section {
    pub heading: Heading,
    /// Indexes into the listing.
    pub shown: Range<usize>,
    /// How many more follow them, behind a row that opens.
    pub collapsed: usize,
    pub top: f64,
}

#[derive(Default)]
pub struct Layout {
    pub sections: Vec<Section>,
    pub row_height: f64,
    pub height: f64,
}

impl Layout {
    pub fn new(listing: &Listing, row_height: f32, opened: &HashSet<FeedId>) -> Self {
        let mut layout = Self { row_height: row_height.into(), ..Self::default() };
        let ids = &listing.ids;
        let places = &listing.places;
        for (run, &(start, feed)) in listing.runs.iter().enumerate() {
            let end = listing.runs.get(run + 1).map_or(ids.len(), |next| next.0);
            let collapsed = if opened.contains(&feed) || end - start <= ROWS_BEFORE_COLLAPSE + 1 {
                0
            } else {
                end - start - ROWS_BEFORE_COLLAPSE
            };
            layout.push(Heading::Feed(feed), start..end - collapsed, collapsed);
        }
        let mut start = 0;
        while listing.runs.is_empty() && start < ids.len() {
            let day = places[start].time().start_of_day();
            // A day may have 25 hours.
            let within = day..(day + DAY + 2 * HOUR).start_of_day();
            let end = start + places[start..].partition_point(|place| within.contains(&place.time())).max(1);
            layout.push(Heading::Day(day), start..end, 0);
            start = end;
        }
        layout
    }

    fn push(&mut self, heading: Heading, shown: Range<usize>, collapsed: usize) {
        let height = HEADING + shown.len() as f64 * self.row_height + if collapsed > 0 { HEADING } else { 0.0 };
        self.sections.push(Section { heading, shown, collapsed, top: self.height });
        self.height += height;
    }

    pub fn section_of(&self, index: usize) -> Option<&Section> {
        self.sections.get(self.sections.partition_point(|section| section.shown.start <= index).checked_sub(1)?)
    }

    pub fn top_of(&self, index: usize) -> f64 {
        self.section_of(index).map_or(0.0, |section| self.top_in(section, index))
    }

    pub fn top_in(&self, section: &Section, index: usize) -> f64 {
        section.top + HEADING + (index.min(section.shown.end) - section.shown.start) as f64 * self.row_height
    }

    /// The sections that reach into a span of the list, each with its rows that do.
    pub fn within(&self, span: Range<f64>) -> impl Iterator<Item = (&Section, Range<usize>)> {
        let first = self.sections.partition_point(|section| section.top <= span.start).saturating_sub(1);
        self.sections[first..].iter().take_while(move |section| section.top < span.end).map(move |section| {
            let index = |place: f64| (section.shown.start + place.max(0.0) as usize).min(section.shown.end);
            let rows = |y: f64| (y - section.top - HEADING) / self.row_height;
            (section, index(rows(span.start).floor())..index(rows(span.end).ceil()))
        })
    }

    pub fn first_row_from(&self, offset: f64) -> Option<usize> {
        self.within(offset..f64::MAX.min(self.height)).find_map(|(_, mut rows)| rows.next())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{EntryId, Place};

    #[test]
    fn the_last_of_a_million_rows_scrolls_by_single_pixels() {
        let mut listing = Listing::default();
        (0..1_000_000).for_each(|n| listing.push(EntryId(n), Place(7_000_000_000 - n * 100)));
        let layout = Layout::new(&listing, 88.0, &HashSet::new());
        let top = layout.top_of(999_999);
        assert_eq!(
            (top + 88.0, layout.first_row_from(top), layout.first_row_from(top - 1.0)),
            (layout.height, Some(999_999), Some(999_998))
        );
    }
}
