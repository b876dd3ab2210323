//! Selecting and copying with the pointer.

use super::page::Page;
use super::paint::Drawn;
use super::shape::Placed;
use crate::article::{Point, Selection};
use crate::ui::action::Action;
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Pane;
use egui::{CursorIcon, Event, Pos2, Response, Ui, Vec2, vec2};

impl Page {
    /// The text that is nearest to the pointer, and where the pointer is from its corner.
    fn text_at(&self, texts: &[Drawn], pointer: Option<Pos2>) -> Option<(&Placed, Vec2)> {
        let pointer = pointer?;
        let distance = |drawn: &Drawn| (drawn.rect.clamp(pointer) - pointer).abs().dot(vec2(1.0, 1e4));
        let nearest = texts.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        Some((self.flow.slots[nearest.slot].shape.as_ref()?.texts.get(nearest.number)?, pointer - nearest.rect.min))
    }

    fn point_at(&self, texts: &[Drawn], pointer: Option<Pos2>) -> Option<Point> {
        self.text_at(texts, pointer).map(|(placed, within)| placed.start.after(placed.prose.laid.byte_at(within)))
    }

    pub(super) fn follow_pointer(&mut self, ui: &Ui, shell: &mut Shell, background: &Response, texts: &[Drawn]) {
        let (pointer, origin) = ui.input(|input| (input.pointer.interact_pos(), input.pointer.press_origin()));
        let is_over_text = pointer.is_some_and(|pointer| texts.iter().any(|drawn| drawn.rect.contains(pointer)));
        if background.hovered() && is_over_text && ui.output(|output| output.cursor_icon == CursorIcon::Default) {
            ui.ctx().set_cursor_icon(CursorIcon::Text);
        }
        if background.triple_clicked() {
            self.selection =
                self.point_at(texts, pointer).map(|point| Selection::within(Point { byte: 0, ..point }, 0..usize::MAX));
        } else if background.double_clicked() {
            self.selection = self
                .text_at(texts, pointer)
                .map(|(placed, within)| Selection::within(placed.start, placed.prose.laid.word_at(within)));
        } else if background.clicked() {
            let was_selecting = self.selection.take().is_some();
            self.clicked =
                self.point_at(texts, pointer).filter(|_| is_over_text && !was_selecting).map(|point| point.block);
        } else if background.dragged_by(egui::PointerButton::Primary) {
            let kept = self.selection.map(|selection| selection.from).filter(|_| !background.drag_started());
            let from = kept.or_else(|| self.point_at(texts, origin));
            self.selection = from.zip(self.point_at(texts, pointer)).map(|(from, to)| Selection { from, to });
            let inner = background.rect.shrink(12.0).y_range();
            // Not `clamp`, which panics when the pane is lower than its margins.
            self.scroller.offset +=
                pointer.map_or(0.0, |pointer| f64::from(pointer.y - pointer.y.max(inner.min).min(inner.max)) / 3.0);
            ui.ctx().request_repaint();
        }
        if background.clicked() || background.drag_started() {
            shell.focus = Pane::Reader;
        }
        self.offer_copy(ui, shell, background);
    }

    fn offer_copy(&self, ui: &Ui, shell: &mut Shell, background: &Response) {
        let mut copy = !ui.ctx().text_edit_focused() && ui.input(|input| input.events.contains(&Event::Copy));
        widgets::context_menu(background, |ui| {
            if self.selection.is_some() {
                copy |= widgets::menu_item(ui, t!("reader-copy"));
                shell.menu_items(ui, &[Action::Highlight, Action::Mute]);
                ui.separator();
            }
            shell.menu_items(ui, &[Action::Notes, Action::Find, Action::OpenInBrowser, Action::CopyLink]);
        });
        if copy && self.selection.is_some() {
            ui.ctx().copy_text(self.selected_text());
        }
    }
}
