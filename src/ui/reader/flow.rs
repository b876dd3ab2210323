//! Where each strip of an article stands. Only those in sight are laid out, and the line being read holds still when
//! others turn out taller or shorter than was guessed.

use super::metrics::{Extent, Extents, Metrics};
use super::prose::Typesetter;
use super::shape::{Shape, Shaper};
use super::strips::{self, Strip};
use crate::article::Point;
use crate::article::{Block, Document, GroupId, Image, Kind, Text};
use crate::query::Query;
use crate::ui::kit::theme;
use egui::Ui;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

/// Room for the byline above the title, and below the last block.
const TOP: f64 = 40.0;
const BOTTOM: f64 = 80.0;

/// A strip's place on the page. Its height is a guess until it has a shape.
pub struct Slot {
    pub strip: Strip,
    pub shape: Option<Shape>,
    pub height: f32,
    pub gap: f32,
    /// Behind a closed fold.
    pub is_hidden: bool,
}

/// A strip that stays so far below the top of the view.
#[derive(Clone, Copy)]
pub struct Hold {
    pub slot: usize,
    pub from_top: f64,
}

pub struct Flow {
    /// Its first block is the title.
    pub document: Document,
    pub slots: Vec<Slot>,
    pub metrics: Metrics,
    pub extents: Extents,
    pub query: Query,
    pub closed: HashSet<GroupId>,
    /// The top of each strip, and last the end of the page.
    pub tops: Vec<f64>,
    /// By block, the height that is kept free below it: for the files after the title, and for the user's notes.
    insets: BTreeMap<usize, f32>,
    column_edges: HashMap<usize, Vec<f32>>,
    shaped: Vec<usize>,
}

impl Flow {
    pub fn new(document: Document, query: &Query) -> Self {
        let slot = |strip| Slot { strip, shape: None, height: 0.0, gap: 0.0, is_hidden: false };
        let closed = document.blocks.iter().filter_map(|block| match &block.kind {
            Kind::Fold(fold) if !fold.starts_open => Some(fold.id),
            _ => None,
        });
        let mut flow = Self {
            slots: strips::cut(&document).into_iter().map(slot).collect(),
            closed: closed.collect(),
            document,
            metrics: Metrics::default(),
            extents: Extents::default(),
            query: query.clone(),
            tops: Vec::new(),
            insets: BTreeMap::new(),
            column_edges: HashMap::new(),
            shaped: Vec::new(),
        };
        flow.stack();
        flow
    }

    pub fn block_of(&self, slot: usize) -> &Block {
        &self.document.blocks[self.slots[slot].strip.block]
    }

    pub fn height(&self) -> f64 {
        self.tops[self.slots.len()]
    }

    pub fn slots_of(&self, block: usize) -> Range<usize> {
        self.slots.partition_point(|slot| slot.strip.block < block)
            ..self.slots.partition_point(|slot| slot.strip.block <= block)
    }

    /// The top and the bottom of a block.
    pub fn span_of(&self, block: usize) -> Range<f64> {
        let slots = self.slots_of(block);
        self.tops[slots.start]..self.tops[slots.end - 1] + f64::from(self.slots[slots.end - 1].height)
    }

    pub fn slot_at(&self, point: Point) -> usize {
        self.slots
            .partition_point(|slot| slot.strip.start(&self.document.blocks[slot.strip.block]) <= point)
            .saturating_sub(1)
    }

    pub fn slots_between(&self, from: f64, to: f64) -> Vec<usize> {
        let tops = &self.tops[..self.slots.len()];
        let after = tops.partition_point(|&top| top <= from);
        let first = self.slots[..after].iter().rposition(|slot| !slot.is_hidden).unwrap_or(0);
        (first..tops.partition_point(|&top| top < to)).filter(|&index| !self.slots[index].is_hidden).collect()
    }

    fn stack(&mut self) {
        let mut y = TOP;
        self.tops.clear();
        for (index, slot) in self.slots.iter().enumerate() {
            let (gap, height) = if slot.is_hidden { (0.0, 0.0) } else { (slot.gap, slot.height) };
            self.tops.push(y + f64::from(gap));
            let ends_block = self.slots.get(index + 1).is_none_or(|next| next.strip.block != slot.strip.block);
            let inset = self.insets.get(&slot.strip.block).filter(|_| ends_block && !slot.is_hidden);
            y += f64::from(gap + height + inset.unwrap_or(&0.0));
        }
        self.tops.push(y + BOTTOM);
    }

    /// Follows the folds.
    fn space_out(&mut self) {
        let mut previous: Option<&Block> = None;
        for slot in &mut self.slots {
            let block = &self.document.blocks[slot.strip.block];
            slot.is_hidden = block.folds().any(|fold| self.closed.contains(&fold));
            slot.gap = match previous {
                Some(previous) if slot.strip.is_first() => self.metrics.gap_between(previous, block),
                _ if matches!(block.kind, Kind::Gallery(_)) => theme::GAP,
                _ => 0.0,
            };
            previous = if slot.is_hidden { previous } else { Some(block) };
        }
        self.stack();
    }

    pub fn toggle(&mut self, fold: GroupId) {
        if !self.closed.remove(&fold) {
            self.closed.insert(fold);
        }
        self.space_out();
    }

    /// Opens the folds around a block.
    pub fn uncover(&mut self, block: usize) {
        self.document.blocks[block].folds().for_each(|fold| _ = self.closed.remove(&fold));
        self.space_out();
    }

    pub fn set_measures(&mut self, metrics: Metrics, insets: BTreeMap<usize, f32>) {
        if self.insets != insets {
            self.insets = insets;
            self.stack();
        }
        if std::mem::replace(&mut self.metrics, metrics) == metrics {
            return;
        }
        self.column_edges.clear();
        for slot in &mut self.slots {
            slot.shape = None;
            slot.height = slot.strip.estimated_height(&self.document.blocks[slot.strip.block], &metrics, &self.extents);
        }
        self.space_out();
    }

    pub fn clear_matches(&mut self) {
        if std::mem::take(&mut self.query).phrases().next().is_some() {
            self.slots.iter_mut().for_each(|slot| slot.shape = None);
        }
    }

    pub fn set_code(&mut self, block: usize, text: Text) {
        if let Kind::Code(code) = &mut self.document.blocks[block].kind {
            code.text = text;
        }
        let slots = self.slots_of(block);
        self.slots[slots].iter_mut().for_each(|slot| slot.shape = None);
    }

    pub fn measure(&mut self, ui: &Ui, index: usize) {
        let slot = &mut self.slots[index];
        let block = &self.document.blocks[slot.strip.block];
        let shaper = Shaper {
            setter: Typesetter { ui, extents: &self.extents, query: &self.query },
            metrics: &self.metrics,
            look: self.metrics.look(ui, block),
            width: self.metrics.width_for(block),
            start: slot.strip.start(block),
        };
        let edges: &[f32] = match &block.kind {
            Kind::Table(table) => {
                self.column_edges.entry(slot.strip.block).or_insert_with(|| shaper.column_edges(table))
            }
            _ => &[],
        };
        slot.height = slot.shape.insert(shaper.shape(&slot.strip, block, edges)).size.y;
        self.shaped.push(index);
    }

    /// Lays out anew whatever holds a picture whose size has become known.
    fn follow_pictures(&mut self, near: &[usize], extent_of: &mut dyn FnMut(&Image) -> Extent) {
        let images = |slot: &Slot| slot.strip.images(&self.document.blocks[slot.strip.block]);
        let mut has_news = false;
        for image in near.iter().flat_map(|&index| images(&self.slots[index])) {
            let extent = extent_of(image);
            has_news |= extent != Extent::Unknown && self.extents.set(image, extent);
        }
        let stale: Vec<usize> =
            self.shaped.iter().copied().filter(|&index| has_news && !images(&self.slots[index]).is_empty()).collect();
        for index in stale {
            let block = self.slots[index].strip.block;
            let slots =
                if self.column_edges.remove(&block).is_some() { self.slots_of(block) } else { index..index + 1 };
            self.slots[slots].iter_mut().for_each(|slot| slot.shape = None);
        }
    }

    /// The first strip in sight that has words, since a picture may yet change its height.
    pub fn hold_at(&self, offset: f64, page: f64) -> Option<Hold> {
        let in_sight = self.slots_between(offset, offset + page);
        let is_being_read = |&&index: &&usize| {
            let has_words = self.slots[index].shape.as_ref().is_some_and(|shape| !shape.texts.is_empty());
            has_words && self.block_of(index).figures().is_empty() && self.tops[index + 1] > offset
        };
        let slot = *in_sight.iter().find(is_being_read).or(in_sight.first()).filter(|_| offset > 0.0)?;
        Some(Hold { slot, from_top: self.tops[slot] - offset })
    }

    /// Lays out all that is in sight, and returns the offset at which `held` is where it should be.
    pub fn settle(
        &mut self,
        ui: &Ui,
        held: Option<Hold>,
        page: f64,
        extent_of: &mut dyn FnMut(&Image) -> Extent,
    ) -> f64 {
        // Measuring changes what is in sight, so it goes on until nothing new comes in.
        loop {
            let offset = held
                .map_or(0.0, |held| self.tops[held.slot] - held.from_top)
                .clamp(0.0, (self.height() - page).max(0.0));
            self.follow_pictures(&self.slots_between(offset - page / 2.0, offset + 2.0 * page), extent_of);
            let mut unmeasured = self.slots_between(offset, offset + page);
            unmeasured.retain(|&index| self.slots[index].shape.is_none());
            if unmeasured.is_empty() {
                self.forget_beyond(offset - page..offset + 2.0 * page);
                return offset;
            }
            unmeasured.into_iter().for_each(|index| self.measure(ui, index));
            self.stack();
        }
    }

    /// Laid-out text is large, so only what is near is kept.
    fn forget_beyond(&mut self, near: Range<f64>) {
        self.shaped.sort_unstable();
        self.shaped.dedup();
        for index in
            self.shaped.extract_if(.., |&mut index| self.tops[index + 1] < near.start || self.tops[index] > near.end)
        {
            self.slots[index].shape = None;
        }
    }
}
