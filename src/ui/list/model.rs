//! The ids in the current view, and which of them are selected.

use super::layout::{Heading, Layout, Shape};
use super::merge::merged;
use crate::model::{EntryId, FeedId, Order, Result, Time};
use crate::query::{Condition, Query};
use crate::store::{Changes, Listing, Reader, View};
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::theme;
use crate::ui::shell::Shell;
use crate::ui::shell::loader::{self, Loading, Reloading};
use std::cell::Cell;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

/// Shown while the rest of a long list is still being read.
const FIRST_PAGE: usize = 200;
/// Moving by key keeps so many rows in sight beyond the cursor.
const ROWS_AHEAD: f64 = 2.0;
const PATIENCE: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct Model {
    view: Option<View>,
    pub listing: Arc<Listing>,
    /// The query that the listing answers, which may have a completed last word.
    pub query: Query,
    pub layout: Layout,
    pub scroller: Scroller,
    /// Whether the listing is all of the current view.
    pub is_complete: bool,
    is_current: bool,
    first_page: Option<Loading<(Listing, Query)>>,
    whole: Reloading<(Listing, Query)>,
    lost_entries: bool,
    /// The view was loaded while marks were still being stored, so it may hold rows that they take out.
    entered_early: bool,
    /// The cursor is to be brought into sight once the list's height is known.
    must_reveal: bool,
    opened: HashSet<FeedId>,
    /// The entry that is open in the reader.
    pub cursor: Option<EntryId>,
    /// The last entry that was looked for, and its row. A search of a million takes too long for each frame.
    last_found: Cell<Option<(EntryId, Option<usize>)>>,
    /// Where a range selection began.
    anchor: Option<EntryId>,
    pub selected: HashSet<EntryId>,
    /// The row was chosen only for its menu, which does not count as reading it.
    pub is_peeking: bool,
    /// How many articles have arrived above those in sight.
    pub new_above: usize,
}

/// A last word that matches nothing is taken for one that is still being typed.
fn load(reader: &Reader, mut view: View, limit: Option<usize>, now: Time) -> Result<(Listing, Query)> {
    let mut listing = reader.list(&view, limit, now)?;
    if let Some(query) = view.query.completing().filter(|_| listing.ids.is_empty()) {
        view.query = query;
        listing = reader.list(&view, limit, now)?;
    }
    Ok((listing, view.query))
}

impl Model {
    pub fn new(selected: Option<EntryId>) -> Self {
        Self { cursor: selected, anchor: selected, selected: selected.into_iter().collect(), ..Self::default() }
    }

    pub fn note(&mut self, changes: &Changes) {
        let follows_downloads = self.query.has(|condition| *condition == Condition::Downloaded);
        self.whole.stale |= !changes.entries.is_empty()
            || changes.subscriptions
            || (follows_downloads && !changes.downloads.is_empty());
        if changes.lost_places {
            self.lost_entries = true;
            self.whole.restart();
        }
    }

    /// Makes the next update load the view afresh, without the rows that were only kept.
    pub fn reenter(&mut self) {
        self.view = None;
    }

    pub fn update(&mut self, shell: &mut Shell, view: View) {
        let now = shell.now;
        let mut patience = Duration::ZERO;
        let is_untouched = self.cursor.is_none() && self.scroller.offset == 0.0;
        if self.entered_early && !shell.is_marking() {
            self.entered_early = false;
            if is_untouched {
                self.reenter();
            }
        }
        if self.view.as_ref() != Some(&view) {
            self.entered_early = shell.is_marking();
            let first = view.clone();
            self.first_page = (view.order != Order::QuietFirst)
                .then(|| shell.loader.start(move |reader| load(reader, first, Some(FIRST_PAGE), now)));
            self.whole.restart();
            self.opened.clear();
            self.view = Some(view.clone());
            self.is_complete = false;
            self.is_current = false;
            self.new_above = 0;
            patience = PATIENCE;
        }

        if let Some(loaded) = loader::take(&mut self.first_page, patience).and_then(|loaded| shell.accept(loaded)) {
            shell.loader.discard(self.replace(loaded));
        }
        // After the first page, so that a row which is read there meanwhile is kept.
        if self.first_page.is_none() {
            self.keep_whole_fresh(shell, view);
        }
        if let Some(loaded) = self.whole.take(Duration::ZERO).and_then(|loaded| shell.accept(loaded)) {
            shell.loader.discard(self.replace(loaded));
            self.selected = match self.selected.iter().collect::<Vec<_>>()[..] {
                // The open article is back in the list, as when a search that hid it ends.
                [] => self.cursor.filter(|&id| !self.is_complete && self.position(id).is_some()).into_iter().collect(),
                [&only] => self.position(only).map(|_| only).into_iter().collect(),
                _ => self.listing.ids.iter().copied().filter(|id| self.selected.contains(id)).collect(),
            };
            self.cursor.take_if(|id| !self.selected.contains(id) && shell.entry(*id).is_none());
            self.must_reveal |= !self.is_complete && self.scroller.offset == 0.0;
            self.is_complete = true;
            self.lost_entries = false;
        }
    }

    fn keep_whole_fresh(&mut self, shell: &Shell, view: View) {
        let old = self.is_current.then(|| self.listing.clone());
        let lost_entries = self.lost_entries;
        let now = shell.now;
        self.whole.keep_fresh(&shell.loader, &shell.loader.reloads, || {
            move |reader: &Reader| {
                let order = view.order;
                let (listing, query) = load(reader, view, None, now)?;
                Ok(match old {
                    Some(old) if lost_entries => (merged(&reader.still_there(&old, now)?, listing, order), query),
                    Some(old) => (merged(&old, listing, order), query),
                    None => (listing, query),
                })
            }
        });
    }

    /// Swaps the listing in. Within one view, what is in sight stays where it is. Returns the old one.
    fn replace(&mut self, (listing, query): (Listing, Query)) -> Arc<Listing> {
        let held = self
            .held_row()
            .filter(|_| self.is_current)
            .map(|(index, from_top)| (self.listing.ids[index], index, from_top));
        let replaced = std::mem::replace(&mut self.listing, Arc::new(listing));
        self.query = query;
        self.last_found.set(None);
        self.layout = Layout::new(&self.listing, self.layout.shape, &self.opened);
        if let Some((id, old, from_top)) = held
            && let Some(index) = self.position(id)
        {
            self.scroller.offset = self.layout.top_of(index) - from_top;
            self.new_above += index.saturating_sub(old);
        } else if !self.is_current {
            self.scroller.jump(0.0);
        }
        self.is_current = true;
        replaced
    }

    /// The row that must stay where it is, and how far that is below the top of the pane.
    fn held_row(&self) -> Option<(usize, f64)> {
        let offset = self.scroller.offset;
        let index = self.cursor_in_sight().or_else(|| self.layout.first_row_from(offset).filter(|_| offset > 0.0))?;
        Some((index, self.layout.top_of(index) - offset))
    }

    pub fn reshape(&mut self, shape: Shape) {
        if shape != self.layout.shape {
            let held = self.held_row();
            self.must_reveal |= self.cursor_in_sight().is_some();
            self.layout = Layout::new(&self.listing, shape, &self.opened);
            self.scroller.jump(held.map_or(0.0, |(index, from_top)| self.layout.top_of(index) - from_top));
        }
    }

    /// Follows the wheel. A cursor that was in sight stays so when the pane shrinks.
    /// Says whether the user has scrolled down. Going to the cursor is not that.
    pub fn scroll(&mut self, ui: &egui::Ui, view: egui::Rect) -> bool {
        let before = self.scroller.offset;
        let was_in_sight = self.cursor_in_sight().is_some();
        let page = self.scroller.page;
        self.scroller.update(ui, view, self.layout.height + f64::from(theme::GAP));
        let has_scrolled_down = self.scroller.offset > before && !self.must_reveal;
        if self.must_reveal || (was_in_sight && self.scroller.page < page) {
            self.must_reveal = false;
            self.reveal_cursor(0.0);
        }
        self.new_above = self.new_above.min(self.layout.first_row_from(self.scroller.offset).unwrap_or(0));
        has_scrolled_down
    }

    fn cursor_in_sight(&self) -> Option<usize> {
        let sight = self.scroller.offset..self.scroller.offset + self.scroller.page;
        self.cursor_index().filter(|&index| sight.contains(&self.layout.top_of(index)))
    }

    fn position(&self, id: EntryId) -> Option<usize> {
        if let Some((_, index)) = self.last_found.get().filter(|(known, _)| *known == id) {
            return index;
        }
        let index = self.listing.ids.iter().position(|&listed| listed == id);
        self.last_found.set(Some((id, index)));
        index
    }

    pub fn is_current(&self) -> bool {
        self.is_current
    }

    pub fn cursor_index(&self) -> Option<usize> {
        self.position(self.cursor?)
    }

    /// The selection in list order, or the open article where that is not in the list.
    pub fn chosen(&self) -> Vec<EntryId> {
        match self.selected.len() {
            0 => Vec::from_iter(self.cursor),
            1 => self.selected.iter().copied().collect(),
            _ => self.listing.ids.iter().copied().filter(|id| self.selected.contains(id)).collect(),
        }
    }

    pub fn clear_selection(&mut self) {
        self.cursor = None;
        self.anchor = None;
        self.selected = HashSet::new();
    }

    pub fn select(&mut self, index: usize) {
        let Some(&id) = self.listing.ids.get(index) else { return };
        self.cursor = Some(id);
        self.anchor = Some(id);
        self.selected = HashSet::from([id]);
        self.last_found.set(Some((id, Some(index))));
        self.is_peeking = false;
        self.reveal_cursor(0.0);
    }

    /// Selects by key.
    pub fn move_to(&mut self, index: usize) {
        self.select(index);
        self.reveal_cursor(ROWS_AHEAD);
    }

    /// It need not be in the list.
    pub fn select_entry(&mut self, id: Option<EntryId>) {
        self.cursor = id;
        self.anchor = id;
        self.selected = id.into_iter().collect();
        self.is_peeking = false;
        self.must_reveal = true;
    }

    pub fn column_of_cursor(&self) -> Option<usize> {
        self.cursor_index().map(|index| self.layout.column_of(index))
    }

    pub fn toggle(&mut self, id: EntryId) {
        if self.selected.contains(&id) {
            self.selected.remove(&id);
        } else {
            self.selected.insert(id);
        }
        self.cursor = if self.selected.contains(&id) { Some(id) } else { self.selected.iter().next().copied() };
        self.anchor = self.cursor;
    }

    pub fn extend_to(&mut self, index: usize) {
        let Some(&id) = self.listing.ids.get(index) else { return };
        let from = self.position(self.anchor.unwrap_or(id)).unwrap_or(index);
        self.anchor.get_or_insert(id);
        self.cursor = Some(id);
        self.selected = self.listing.ids[from.min(index)..=from.max(index)].iter().copied().collect();
        self.reveal_cursor(0.0);
    }

    pub fn select_all(&mut self) {
        self.selected = self.listing.ids.iter().copied().collect();
    }

    /// The row `steps` from the cursor, or the first in sight where there is none.
    pub fn step(&self, steps: isize) -> Option<usize> {
        let last = self.listing.ids.len().checked_sub(1)?;
        match self.cursor_index() {
            Some(index) => Some(index.saturating_add_signed(steps).min(last)),
            None if steps.unsigned_abs() > last => Some(if steps < 0 { 0 } else { last }),
            None => self.layout.first_row_from(self.scroller.offset),
        }
    }

    pub fn expand(&mut self, feed: FeedId) {
        self.opened.insert(feed);
        self.layout = Layout::new(&self.listing, self.layout.shape, &self.opened);
    }

    fn reveal_cursor(&mut self, rows_around: f64) {
        let Some((index, section)) =
            self.cursor_index().and_then(|index| Some((index, self.layout.section_of(index)?.clone())))
        else {
            return;
        };
        if let (Heading::Feed(feed), false) = (section.heading, section.shown.contains(&index)) {
            self.expand(feed);
        }
        let top = self.layout.top_of(index);
        let height = self.layout.shape.row_height;
        let margin = (rows_around * height).min((self.scroller.page - height) / 3.0).max(0.0);
        let upper = if top == section.rows_top { section.top } else { top };
        self.scroller.reveal((upper - margin).max(0.0), (top + height + margin).min(self.layout.height));
    }
}
