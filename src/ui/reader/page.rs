//! An article on the screen: scrolling it, going to a place in it, and doing what is asked of what is painted.

use super::annotations::Annotations;
use super::colouring::Colouring;
use super::flow::{Flow, Hold};
use super::metrics::{Extent, Metrics};
use super::note::Note;
use super::paint::{Marks, Painter, Request, picture_of};
use crate::article::{Block, Document, Image, Words};
use crate::article::{Point, Selection};
use crate::model::{Bookmark, Entry, EntryId, Highlight};
use crate::query::{Query, words};
use crate::ui::kit::scroller::{Scroller, clipped};
use crate::ui::kit::{text, theme};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::{Intent, Pane, Slides};
use crate::ui::shell::pictures::Picture;
use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap, HashSet};

/// Where to scroll on the next frame.
#[derive(Clone, Copy)]
pub enum Goal {
    Point(Point),
    Bookmark(Bookmark),
}

pub struct Page {
    pub flow: Flow,
    pub scroller: Scroller,
    pub selection: Option<Selection>,
    pub found: Vec<Selection>,
    pub highlighted: Vec<(Selection, Highlight)>,
    /// The line of the transcript that is being said.
    pub spoken: Option<usize>,
    /// The block that has just been clicked.
    pub clicked: Option<usize>,
    pub current_find: usize,
    pub going_to: Option<Goal>,
    /// By block: how far code and tables are scrolled sideways, and how wide they have turned out.
    sideways: HashMap<usize, (Scroller, f32)>,
    /// The blocks whose spoilers are uncovered.
    revealed: HashSet<usize>,
    note: Option<Note>,
    colouring: Option<Colouring>,
}

/// Where the reader puts what is not the document's.
pub struct Frame {
    pub byline: Rect,
    pub inset: Rect,
}

fn first_match(document: &Document, query: &Query) -> Option<Point> {
    query.phrases().next()?;
    let in_block = |(block, each): (usize, &Block)| {
        let mut texts = each.texts().enumerate();
        texts.find_map(|(text, each)| {
            Some(Point { block, text, byte: words::matches(&each.string, query.phrases()).first()?.start })
        })
    };
    document.blocks.iter().enumerate().find_map(in_block)
}

fn metrics_for(ui: &Ui, shell: &Shell) -> Metrics {
    let room = ui.max_rect().width();
    let margin = (room * 0.07).clamp(20.0, 48.0);
    let preferences = &shell.preferences;
    Metrics {
        family: text::typeface(&preferences.typeface),
        text_size: preferences.text_size,
        leading: preferences.line_height,
        width: (room - 2.0 * margin).min(preferences.column_width).max(100.0).floor(),
        is_dark: ui.visuals().dark_mode,
        pixels_per_point: ui.pixels_per_point(),
    }
}

impl Page {
    pub fn shows_note(&self) -> bool {
        self.note.is_some()
    }

    /// It opens at the first match of `query`, or else where it was left.
    pub fn new(document: Document, query: &Query, bookmark: Option<Bookmark>, shell: &Shell) -> Self {
        let bookmark = bookmark.filter(|bookmark| bookmark.block < document.blocks.len());
        Self {
            going_to: first_match(&document, query).map(Goal::Point).or(bookmark.map(Goal::Bookmark)),
            colouring: Colouring::start(&document, &shell.waker),
            flow: Flow::new(document, query),
            scroller: Scroller::default(),
            selection: None,
            found: Vec::new(),
            highlighted: Vec::new(),
            spoken: None,
            clicked: None,
            current_find: 0,
            sideways: HashMap::new(),
            revealed: HashSet::new(),
            note: None,
        }
    }

    pub fn document(&self) -> &Document {
        &self.flow.document
    }

    /// Keeps those whose words it has.
    pub fn place_highlights<'a>(&mut self, passages: impl Iterator<Item = &'a Highlight>) {
        let words = LazyCell::new(|| Words::of(&self.flow.document));
        self.highlighted = passages.filter_map(|each| Some((words.locate(&each.quote)?, each.clone()))).collect();
    }

    pub fn selected_text(&self) -> String {
        self.selection.map(|selection| selection.text(self.document())).unwrap_or_default()
    }

    pub fn is_title_out_of_sight(&self) -> bool {
        self.scroller.offset > self.flow.span_of(0).end
    }

    /// `None` at its top and at its end, since a finished article is read again from the start.
    pub fn bookmark(&self, entry: EntryId) -> Option<Bookmark> {
        let offset = self.scroller.offset;
        let slot = *self.flow.slots_between(offset, offset + 1.0).first()?;
        let block = self.flow.slots[slot].strip.block;
        let span = self.flow.span_of(block);
        let share = ((offset - span.start) / (span.end - span.start).max(1.0)) as f32;
        (self.is_title_out_of_sight() && !self.scroller.is_at_end()).then_some(Bookmark { entry, block, share })
    }

    fn hold_for(&mut self, ui: &Ui, goal: Goal) -> Hold {
        let flow = &mut self.flow;
        match goal {
            Goal::Point(point) => {
                flow.uncover(point.block);
                let slot = flow.slot_at(point);
                flow.measure(ui, slot);
                let texts = flow.slots[slot].shape.iter().flat_map(|shape| &shape.texts);
                let spot = texts.filter(|placed| placed.start.text == point.text).find_map(|placed| {
                    let byte = point.byte.checked_sub(placed.start.byte)?;
                    Some(placed.at + placed.prose.laid.rects(byte..byte + 1).first()?.min.to_vec2())
                });
                let spot = spot.unwrap_or_default();
                let (across, _) = self.sideways.entry(point.block).or_insert_with(|| (Scroller::sideways(), 0.0));
                across.jump(f64::from(spot.x - flow.metrics.width / 2.0).max(0.0));
                Hold { slot, from_top: self.scroller.page / 4.0 - f64::from(spot.y) }
            }
            Goal::Bookmark(Bookmark { block, share, .. }) => {
                flow.uncover(block);
                let slots = flow.slots_of(block);
                let place = share.max(0.0) * slots.len() as f32;
                let slot = (slots.start + place as usize).min(slots.end - 1);
                flow.measure(ui, slot);
                Hold { slot, from_top: -f64::from((place - (slot - slots.start) as f32) * flow.slots[slot].height) }
            }
        }
    }

    /// Follows the wheel, and brings the layout up to date around what is in sight.
    fn settle(&mut self, ui: &Ui, shell: &mut Shell, entry: &Entry, insets: BTreeMap<usize, f32>) {
        for (block, text) in self.colouring.iter().flat_map(Colouring::finished) {
            self.flow.set_code(block, text);
        }
        let before = self.scroller.offset;
        self.scroller.update(ui, ui.max_rect(), self.flow.height());
        self.note.take_if(|_| self.scroller.offset != before);
        let mut held = self.flow.hold_at(self.scroller.offset, self.scroller.page);
        self.flow.set_measures(metrics_for(ui, shell), insets);
        if let Some(goal) = self.going_to.take() {
            held = Some(self.hold_for(ui, goal));
            self.scroller.jump(0.0);
        }
        let mut extent_of = |image: &Image| match picture_of(ui, shell, entry, image) {
            Picture::Ready { natural_size, .. } => Extent::Known(natural_size),
            Picture::Failed(_) => Extent::Absent,
            Picture::Loading => Extent::Unknown,
        };
        self.scroller.offset = self.flow.settle(ui, held, self.scroller.page, &mut extent_of);
        self.scroller.set_content(self.flow.height());
    }

    /// Draws the page, with `inset` points kept free below the title.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, entry: &Entry, inset: f32) -> Frame {
        let view = ui.max_rect();
        let background = ui.interact(view, Id::unique("page"), Sense::CLICK | Sense::DRAG);
        background.widget_info(|| WidgetInfo::labeled(Role::Document, true, t!("reader-article")));
        let annotations = Annotations::new(ui, &self.highlighted, metrics_for(ui, shell).width, inset);
        self.settle(ui, shell, entry, annotations.heights.clone());
        let width = self.flow.metrics.width;
        let left = (view.center().x - width / 2.0).round();
        let scroller = self.scroller.clone();
        let band = |ui: &Ui, top: f64, height: f32| {
            Rect::from_min_size(pos2(left, scroller.to_screen(ui, view, top)), vec2(width, height))
        };
        if let Some(span) = self.spoken.map(|block| self.flow.span_of(block)) {
            let line = band(ui, span.start, (span.end - span.start) as f32).expand2(vec2(8.0, 4.0));
            ui.painter().rect_filled(line, theme::RADIUS, theme::colors(ui).selection);
        }
        let marks = Marks {
            selection: self.selection,
            found: &self.found,
            highlighted: &self.highlighted,
            current: self.found.get(self.current_find),
            revealed: &self.revealed,
        };
        let mut painter = Painter {
            shell,
            entry,
            flow: &self.flow,
            marks,
            sideways: &mut self.sideways,
            texts: Vec::new(),
            requests: Vec::new(),
        };
        for slot in self.flow.slots_between(scroller.offset, scroller.offset + scroller.page) {
            let column = band(ui, self.flow.tops[slot], self.flow.slots[slot].height);
            painter.strip(&mut clipped(ui, view, "block"), column, slot);
        }
        self.note.take_if(|note| !note.show(ui, &mut painter));
        let Painter { texts, requests, .. } = painter;
        annotations.show(ui, shell, &self.flow, |top, height| band(ui, top, height));
        for request in requests {
            self.handle(ui, shell, entry, request);
        }
        self.follow_pointer(ui, shell, &background, &texts);
        self.scroller.bar(ui, view, Id::unique("page bar"));
        Frame { byline: band(ui, 10.0, 28.0), inset: band(ui, self.flow.span_of(0).end, inset) }
    }

    fn handle(&mut self, ui: &Ui, shell: &mut Shell, entry: &Entry, request: Request) {
        shell.focus = Pane::Reader;
        ui.ctx().request_repaint();
        match request {
            Request::Jump(anchor)
                if let Some(time) = crate::article::time_in(&anchor).filter(|_| entry.episode().is_some()) =>
            {
                shell.play(entry, Some(time))
            }
            Request::Jump(anchor) => {
                self.note = None;
                self.going_to = self
                    .document()
                    .block_with_anchor(&anchor)
                    .map(|block| Goal::Point(Point { block, ..Point::default() }));
            }
            Request::OpenNote(anchor, mark) => self.note = Note::new(ui, &self.flow, anchor, mark),
            Request::Toggle(fold) => self.flow.toggle(fold),
            Request::Reveal(block) => _ = self.revealed.insert(block),
            Request::Enlarge(image) => {
                let is_open = |block: &&Block| block.folds().all(|fold| !self.flow.closed.contains(&fold));
                let slides = Slides::of(self.document().blocks.iter().filter(is_open), entry.feed);
                shell.intents.push(Intent::Enlarge(slides.at(&image)));
            }
        }
    }
}
