//! An article on the screen. Only the blocks in sight are laid out, and the line being read holds still
//! when others turn out taller or shorter than was guessed.

use super::paint::Painter;
use super::selection::{Point, Selection};
use super::shape::{Extent, Metrics, Slot};
use crate::article::{Block, Document, Kind};
use crate::model::{Entry, ImageError};
use crate::query::{Query, words};
use crate::ui::action::Action;
use crate::ui::kit::scroller::{Scroller, clipped};
use crate::ui::kit::{text, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Pane;
use crate::ui::shell::pictures::Picture;
use crate::wording::Describe;
use egui::{CursorIcon, Event, Id, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

/// Room for the byline above the title, and below the last block.
const TOP: f32 = 40.0;
const BOTTOM: f64 = 80.0;
/// A photograph is decoded no larger than this, whatever its shape.
const MOST_PIXELS_DOWN: u32 = 4096;

pub struct Page {
    /// Its first block is the title.
    pub document: Document,
    slots: Vec<Slot>,
    metrics: Metrics,
    pub scroller: Scroller,
    pub selection: Option<Selection>,
    pub found: Vec<Selection>,
    pub current_find: usize,
    /// A place to scroll to on the next frame.
    pub going_to: Option<Point>,
    /// The height of the cards between the title and the text.
    inset: f32,
}

/// Where the reader puts what is not the document's.
pub struct Frame {
    pub byline: Rect,
    pub inset: Rect,
}

impl Page {
    /// It opens at the first match of `query`, if there is one.
    pub fn new(document: Document, query: &Query) -> Self {
        let matches =
            |block: &Block| block.texts().iter().any(|text| !words::matches(&text.string, query.phrases()).is_empty());
        let going_to = document.blocks.iter().position(matches).map(|block| Point { block, ..Point::default() });
        let slots = document.blocks.iter().map(|_| Slot::default()).collect();
        Self {
            document,
            slots,
            metrics: Metrics::default(),
            scroller: Scroller::default(),
            selection: None,
            found: Vec::new(),
            current_find: 0,
            going_to,
            inset: 0.0,
        }
    }

    pub fn selected_text(&self) -> String {
        self.selection.map(|selection| selection.text(&self.document)).unwrap_or_default()
    }

    /// The top of each block, and last the end of the page.
    fn tops(&self) -> Vec<f64> {
        let mut tops = Vec::with_capacity(self.slots.len() + 1);
        let mut y = f64::from(TOP);
        for (index, slot) in self.slots.iter().enumerate() {
            tops.push(y + f64::from(slot.gap));
            y += f64::from(slot.gap + slot.height + if index == 0 { self.inset } else { 0.0 });
        }
        tops.push(y + BOTTOM);
        tops
    }

    fn measure(&mut self, ui: &Ui, index: usize) {
        let slot = &mut self.slots[index];
        slot.height =
            slot.shape.get_or_insert_with(|| self.metrics.shape(ui, &self.document.blocks[index], slot.extent)).size.y;
    }

    fn blocks_between(tops: &[f64], from: f64, to: f64) -> std::ops::Range<usize> {
        let blocks = &tops[..tops.len() - 1];
        blocks.partition_point(|&top| top <= from).saturating_sub(1)..blocks.partition_point(|&top| top < to)
    }

    /// Brings the layout up to date around what is in sight, and returns the blocks' tops.
    fn settle(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        entry: &Entry,
        view: Rect,
        metrics: Metrics,
        inset: f32,
    ) -> Vec<f64> {
        let tops = self.tops();
        self.scroller.update(ui, view, tops[tops.len() - 1]);
        let offset = self.scroller.offset;
        let page = self.scroller.page;
        let in_sight = Self::blocks_between(&tops, offset, offset + page);
        let is_being_read = |&index: &usize| {
            self.slots[index].shape.as_ref().is_some_and(|shape| !shape.texts.is_empty()) && tops[index + 1] > offset
        };
        let mut held = in_sight
            .clone()
            .find(is_being_read)
            .or(in_sight.clone().next())
            .filter(|_| offset > 0.0)
            .map(|index| (index, tops[index] - offset));

        self.inset = inset;
        if std::mem::replace(&mut self.metrics, metrics) != metrics {
            for (index, (slot, block)) in self.slots.iter_mut().zip(&self.document.blocks).enumerate() {
                let previous = index.checked_sub(1).map(|index| &self.document.blocks[index]);
                slot.shape = None;
                slot.height = metrics.estimate(block, slot.extent);
                slot.gap = metrics.gap_before(block, previous);
            }
        }
        if let Some(point) = self.going_to.take().filter(|point| point.block < self.slots.len()) {
            self.measure(ui, point.block);
            let text = self.slots[point.block].shape.as_ref().and_then(|shape| shape.texts.get(point.text));
            let down = text
                .and_then(|(at, laid)| Some(at.y + laid.rects(point.char..point.char + 1).first()?.top()))
                .unwrap_or(0.0);
            held = Some((point.block, page / 4.0 - f64::from(down)));
            self.scroller.jump(offset);
        }
        // Measuring changes what is in sight, so it goes on until nothing new comes in.
        loop {
            let tops = self.tops();
            let end = (tops[tops.len() - 1] - page).max(0.0);
            self.scroller.offset = held.map_or(0.0, |(index, from_top)| tops[index] - from_top).clamp(0.0, end);
            let offset = self.scroller.offset;
            Self::blocks_between(&tops, offset - page / 2.0, offset + 2.0 * page)
                .for_each(|index| self.look_for_image(shell, entry, index));
            let unmeasured: Vec<usize> = Self::blocks_between(&tops, offset, offset + page)
                .filter(|&index| self.slots[index].shape.is_none())
                .collect();
            if unmeasured.is_empty() {
                // Laid-out text is large, so only what is near is kept.
                let near = Self::blocks_between(&tops, offset - page, offset + 2.0 * page);
                self.slots
                    .iter_mut()
                    .enumerate()
                    .filter(|(index, _)| !near.contains(index))
                    .for_each(|(_, slot)| slot.shape = None);
                return tops;
            }
            unmeasured.into_iter().for_each(|index| self.measure(ui, index));
        }
    }

    fn picture(&self, shell: &mut Shell, entry: &Entry, index: usize) -> Option<Picture> {
        let Kind::Image(image) = &self.document.blocks[index].kind else { return None };
        if !shell.shows_images(entry.feed) && !image.url.starts_with("data:") {
            return Some(Picture::Failed(ImageError::SwitchedOff.describe()));
        }
        let across = (shell.preferences.column_width * self.metrics.pixels_per_point / 200.0).ceil() as u32 * 200;
        Some(shell.pictures.image(&shell.engine, &image.url, entry.feed, [across, MOST_PIXELS_DOWN]))
    }

    fn look_for_image(&mut self, shell: &mut Shell, entry: &Entry, index: usize) {
        let extent = match self.picture(shell, entry, index) {
            Some(Picture::Ready { natural_size, .. }) => Extent::Known(natural_size),
            Some(Picture::Failed(_)) => Extent::Absent,
            Some(Picture::Loading) | None => return,
        };
        let slot = &mut self.slots[index];
        if std::mem::replace(&mut slot.extent, extent) != extent {
            slot.shape = None;
        }
    }

    /// Draws the page in `view`, with `inset` points kept free below the title.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, entry: &Entry, query: &Query, inset: f32) -> Frame {
        let view = ui.max_rect();
        let margin = (view.width() * 0.07).clamp(20.0, 48.0);
        let width = (view.width() - 2.0 * margin).min(shell.preferences.column_width).max(100.0).floor();
        let dark = ui.visuals().dark_mode;
        let pixels_per_point = ui.pixels_per_point();
        let metrics = Metrics {
            text_size: shell.preferences.text_size,
            width,
            dark,
            pixels_per_point,
            atlas: text::atlas_generation(ui),
        };
        let background = ui.interact(view, Id::unique("page"), Sense::CLICK | Sense::DRAG);
        background.widget_info(|| WidgetInfo::labeled(Role::Document, true, t!("reader-article")));
        let tops = self.settle(ui, shell, entry, view, metrics, inset);
        let left = (view.center().x - width / 2.0).round();
        let scroller = self.scroller.clone();
        let band = |ui: &Ui, top: f64, height: f32| {
            Rect::from_min_size(pos2(left, scroller.to_screen(ui, view, top)), vec2(width, height))
        };

        let mut texts = Vec::new();
        let mut jump = None;
        for index in Self::blocks_between(&tops, scroller.offset, scroller.offset + scroller.page) {
            let picture = self.picture(shell, entry, index);
            let rect = band(ui, tops[index], self.slots[index].height);
            let found = &self.found[self.found.partition_point(|each| each.from.block < index)
                ..self.found.partition_point(|each| each.from.block <= index)];
            let current = self.found.get(self.current_find);
            let mut painter = Painter {
                shell,
                entry,
                query,
                metrics,
                index,
                blocks: &self.document.blocks,
                selection: self.selection,
                found,
                current,
                texts: &mut texts,
                jump: &mut jump,
            };
            painter.block(&mut clipped(ui, view, "block"), rect, &mut self.slots[index], picture);
        }
        if let Some(anchor) = jump {
            shell.focus = Pane::Reader;
            let block = self.document.blocks.iter().position(|block| block.anchors.contains(&anchor));
            self.going_to = block.map(|block| Point { block, ..Point::default() });
            ui.ctx().request_repaint();
        }
        self.follow_pointer(ui, shell, &background, &texts);
        self.scroller.bar(ui, view, Id::unique("page bar"));
        Frame {
            byline: band(ui, 10.0, 28.0),
            inset: band(ui, tops[0] + f64::from(self.slots.first().map_or(0.0, |title| title.height)), inset),
        }
    }

    fn point_at(&self, texts: &[(Point, Rect)], pointer: Pos2) -> Option<Point> {
        let distance = |rect: &Rect| (rect.clamp(pointer) - pointer).abs().dot(vec2(1.0, 1e4));
        let (point, rect) = texts.iter().min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))?;
        let (_, laid) = self.slots[point.block].shape.as_ref()?.texts.get(point.text)?;
        Some(Point { char: laid.char_at(pointer - rect.min), ..*point })
    }

    fn follow_pointer(&mut self, ui: &Ui, shell: &mut Shell, background: &Response, texts: &[(Point, Rect)]) {
        let (pointer, origin) = ui.input(|input| (input.pointer.interact_pos(), input.pointer.press_origin()));
        let at = |pointer: Option<Pos2>| self.point_at(texts, pointer?);
        if background.hovered()
            && pointer.is_some_and(|pointer| texts.iter().any(|(_, rect)| rect.contains(pointer)))
            && ui.output(|output| output.cursor_icon == CursorIcon::Default)
        {
            ui.ctx().set_cursor_icon(CursorIcon::Text);
        }
        if background.triple_clicked() {
            self.selection = at(pointer).map(|point| Selection::within(point, 0..usize::MAX));
        } else if background.double_clicked() {
            self.selection = at(pointer).and_then(|point| Selection::word_at(&self.document, point));
        } else if background.clicked() {
            self.selection = None;
        } else if background.dragged_by(egui::PointerButton::Primary) {
            let from = self
                .selection
                .map(|selection| selection.from)
                .filter(|_| !background.drag_started())
                .or_else(|| at(origin));
            self.selection = from.zip(at(pointer)).map(|(from, to)| Selection { from, to });
            self.scroller.offset += pointer.map_or(0.0, |pointer| {
                let inner = background.rect.shrink(12.0).y_range();
                // Not `clamp`, which panics when the pane is lower than its margins.
                f64::from(pointer.y - pointer.y.max(inner.min).min(inner.max)) / 3.0
            });
            ui.ctx().request_repaint();
        }
        if background.clicked() || background.drag_started() {
            shell.focus = Pane::Reader;
        }
        let mut copy = !ui.ctx().text_edit_focused() && ui.input(|input| input.events.contains(&Event::Copy));
        widgets::context_menu(background, |ui| {
            if self.selection.is_some() {
                copy |= widgets::menu_item(ui, t!("reader-copy"));
                shell.menu_items(ui, &[Action::Mute]);
                ui.separator();
            }
            shell.menu_items(ui, &[Action::Find, Action::OpenInBrowser, Action::CopyLink]);
        });
        if copy && self.selection.is_some() {
            ui.ctx().copy_text(self.selected_text());
        }
    }
}
