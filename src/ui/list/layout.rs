//! Where each row of a list lies. It needs only the ids, since an id tells its day.

use crate::model::{DAY, EntryId, FeedId, HOUR, Order, Time};
use crate::store::Listing;
use crate::ui::kit::theme;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// With "quiet feeds first", a feed shows this many rows before the rest fold away.
const BURST_ROWS: usize = 3;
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
    pub folded: usize,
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
        for (run, &(start, feed)) in listing.runs.iter().enumerate() {
            let end = listing.runs.get(run + 1).map_or(ids.len(), |next| next.0);
            let folded =
                if opened.contains(&feed) || end - start <= BURST_ROWS + 1 { 0 } else { end - start - BURST_ROWS };
            layout.push(Heading::Feed(feed), start..end - folded, folded);
        }
        let mut start = 0;
        while listing.runs.is_empty() && start < ids.len() {
            let day = ids[start].time().start_of_day();
            // A day may have 25 hours.
            let within = day..(day + DAY + 2 * HOUR).start_of_day();
            let end = start + ids[start..].partition_point(|id| within.contains(&id.time())).max(1);
            layout.push(Heading::Day(day), start..end, 0);
            start = end;
        }
        layout
    }

    fn push(&mut self, heading: Heading, shown: Range<usize>, folded: usize) {
        let height = HEADING + shown.len() as f64 * self.row_height + if folded > 0 { HEADING } else { 0.0 };
        self.sections.push(Section { heading, shown, folded, top: self.height });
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

pub fn position(listing: &Listing, id: EntryId) -> Option<usize> {
    let ids = &listing.ids;
    if !listing.runs.is_empty() {
        ids.iter().position(|&listed| listed == id)
    } else if ids.first() > ids.last() {
        ids.binary_search_by(|listed| id.cmp(listed)).ok()
    } else {
        ids.binary_search(&id).ok()
    }
}

/// `new` with the rows of `old` still in it and in their places, so that nothing leaves a list while it is in view.
pub fn keeping(old: &Listing, mut new: Listing, order: Order) -> Listing {
    if order != Order::QuietFirst {
        // Both are in order. The list may be a million long, so it grows in place, from its end.
        let is_before = |a: &EntryId, b: &EntryId| if order == Order::Oldest { a < b } else { a > b };
        let mut listed = new.ids.iter().peekable();
        let is_missing = |id: &&EntryId| {
            while listed.next_if(|listed| is_before(listed, id)).is_some() {}
            listed.peek() != Some(id)
        };
        let missing = old.ids.iter().filter(is_missing).count();
        let (mut unplaced, mut kept) = (new.ids.len(), old.ids.iter().rev().peekable());
        new.ids.reserve_exact(missing);
        new.ids.resize(unplaced + missing, EntryId::default());
        for place in (0..new.ids.len()).rev() {
            let last = unplaced.checked_sub(1).map(|index| new.ids[index]);
            let id = kept.next_if(|id| last.is_none_or(|last| !is_before(id, &last))).copied().or(last);
            unplaced -= usize::from(id == last);
            new.ids[place] = id.unwrap_or_default();
        }
        return new;
    }
    let (mut feeds, mut runs) = (Vec::new(), HashMap::<FeedId, Vec<EntryId>>::new());
    for listing in [old, &new] {
        for (run, &(start, feed)) in listing.runs.iter().enumerate() {
            feeds.extend((!runs.contains_key(&feed)).then_some(feed));
            runs.entry(feed)
                .or_default()
                .extend(&listing.ids[start..listing.runs.get(run + 1).map_or(listing.ids.len(), |next| next.0)]);
        }
    }
    let mut merged = Listing::default();
    for (feed, mut ids) in feeds.into_iter().filter_map(|feed| Some((feed, runs.remove(&feed)?))) {
        ids.sort_by(|a, b| b.cmp(a));
        ids.dedup();
        merged.runs.push((merged.ids.len(), feed));
        merged.ids.extend(ids);
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn keeping_is_the_union_in_order() {
        let mut random = fastrand::Rng::with_seed(5);
        for order in [Order::Newest, Order::Oldest].repeat(200) {
            let [old, new] =
                [(); 2].map(|()| (0..random.u8(0..12)).map(|_| EntryId(random.i64(1..15))).collect::<BTreeSet<_>>());
            let listed = |ids: &BTreeSet<EntryId>| Listing {
                ids: if order == Order::Oldest {
                    ids.iter().copied().collect()
                } else {
                    ids.iter().rev().copied().collect()
                },
                runs: Vec::new(),
            };
            assert_eq!(keeping(&listed(&old), listed(&new), order).ids, listed(&(&old | &new)).ids);
        }
    }

    #[test]
    fn the_last_of_a_million_rows_scrolls_by_single_pixels() {
        let listing =
            Listing { ids: (0..1_000_000).map(|n| EntryId(7_000_000_000 - n * 100)).collect(), runs: Vec::new() };
        let layout = Layout::new(&listing, 88.0, &HashSet::new());
        let top = layout.top_of(999_999);
        assert_eq!(
            (top + 88.0, layout.first_row_from(top), layout.first_row_from(top - 1.0)),
            (layout.height, Some(999_999), Some(999_998))
        );
    }
}
