//! What stands beside and behind a block: quote bars, callouts' boxes and list markers.

use super::painter::Painter;
use crate::article::{Block, Kind, Marker, Nest, Tone};
use crate::ui::kit::text::{Laid, Look};
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::reader::flow::Slot;
use crate::ui::reader::metrics::CALLOUT_PADDING;
use egui::{Align, CornerRadius, Id, Pos2, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

/// Round only where a box that is drawn in strips begins or ends.
pub fn corners(is_top: bool, is_bottom: bool) -> CornerRadius {
    let [top, bottom] = [is_top, is_bottom].map(|is_end| if is_end { theme::CARD_RADIUS as u8 } else { 0 });
    CornerRadius { nw: top, ne: top, sw: bottom, se: bottom }
}

fn is_mirrored(slot: &Slot, block: &Block) -> bool {
    let first = || slot.shape.as_ref()?.texts.first();
    let runs_leftward = match &block.kind {
        Kind::Table(table) => table.is_right_to_left,
        _ => first().is_some_and(|placed| placed.prose.text.is_right_to_left()),
    };
    !block.nesting.is_empty() && runs_leftward
}

impl Painter<'_> {
    /// Returns what is left of the column for the strip itself.
    pub fn margins(&self, ui: &Ui, column: Rect, index: usize) -> Rect {
        let flow = self.flow;
        let slot = &flow.slots[index];
        let block = flow.block_of(index);
        let is_mirrored = is_mirrored(slot, block);
        let x = |inward: f32| if is_mirrored { column.right() - inward } else { column.left() + inward };
        let previous = flow.slots[..index].iter().rfind(|slot| !slot.is_hidden);
        let next = flow.slots[index + 1..].iter().find(|slot| !slot.is_hidden);
        let mut inward = 0.0;
        for (depth, &nest) in block.nesting.iter().enumerate() {
            let is_within = |other: &&Slot| {
                flow.document.blocks[other.strip.block].nesting.get(..=depth) == block.nesting.get(..=depth)
            };
            let onward = next.filter(is_within).map(|next| next.gap);
            match nest {
                Nest::Quote => {
                    let bar = Rect::from_two_pos(
                        pos2(x(inward), column.top()),
                        pos2(x(inward + 3.0), column.bottom() + onward.unwrap_or(0.0)),
                    );
                    ui.painter().rect_filled(bar, 0.0, colors(ui).muted());
                }
                Nest::Callout(_, tone) => {
                    let is_top = previous.filter(is_within).is_none();
                    let top = column.top() - if is_top { CALLOUT_PADDING.y } else { 0.0 };
                    let area = Rect::from_two_pos(
                        pos2(x(inward), top),
                        pos2(x(column.width()), column.bottom() + onward.unwrap_or(CALLOUT_PADDING.y)),
                    );
                    let tint = if tone == Tone::Warning { colors(ui).waiting } else { colors(ui).accent };
                    ui.painter().rect_filled(
                        area,
                        corners(is_top, onward.is_none()),
                        colors(ui).reader.lerp_to_gamma(tint, 0.11),
                    );
                }
                _ => {}
            }
            inward += flow.metrics.indent_step(nest);
            let is_innermost_list = block.nesting.iter().rposition(|&nest| nest == Nest::List) == Some(depth);
            if let Some(marker) = block.marker.filter(|_| is_innermost_list && slot.strip.is_first()) {
                self.marker(
                    ui,
                    pos2(x(inward - 9.0), column.top()),
                    if is_mirrored { Align::Min } else { Align::Max },
                    marker,
                    index,
                );
            }
        }
        let [start, end] = flow.metrics.indents(block);
        Rect::from_two_pos(pos2(x(start), column.top()), pos2(x(column.width() - end), column.bottom()))
    }

    fn marker(&self, ui: &Ui, at: Pos2, side: Align, marker: Marker, index: usize) {
        let colors = colors(ui);
        let block = self.flow.block_of(index);
        let look = Look { color: colors.secondary, ..self.flow.metrics.look(ui, block) };
        let first = self.flow.slots[index]
            .shape
            .as_ref()
            .and_then(|shape| shape.texts.first())
            .filter(|_| block.figures().is_empty());
        let middle = at
            + vec2(
                0.0,
                first.map_or(look.line_height / 2.0, |placed| {
                    placed.at.y + placed.prose.laid.baseline - look.size * 0.36
                }),
            );
        let depth = block.nesting.iter().filter(|&&nest| nest == Nest::List).count();
        let label = match marker {
            Marker::Task { is_done } => {
                return tick_box(
                    ui,
                    egui::Align2([side, Align::Center]).anchor_size(middle, Vec2::splat(look.size * 0.88)),
                    is_done,
                    index,
                );
            }
            Marker::Bullet => ["▪", "•", "◦"][depth % 3].to_owned(),
            Marker::Number(..) if side == Align::Min => format!(".{}", marker.label().trim_end_matches('.')),
            Marker::Number(..) => marker.label(),
        };
        let laid = Laid::plain(ui, &label, &look.rows(1), 80.0);
        let top = middle.y + look.size * 0.36 - laid.baseline;
        let shown = egui::Align2([side, Align::Min]).anchor_size(pos2(at.x, top), laid.size);
        laid.paint(ui.painter(), shown.min);
        widgets::announce(ui, shown, Id::unique(("marker", index)), || marker.label());
    }
}

fn tick_box(ui: &Ui, rect: Rect, is_done: bool, index: usize) {
    let colors = colors(ui);
    if is_done {
        ui.painter().rect_filled(rect, 3.0, colors.accent);
        widgets::icon(ui, rect.center(), icons::CHECK, rect.height() * 0.85, colors.reader);
    } else {
        ui.painter().rect_stroke(rect, 3.0, (1.5, colors.secondary), StrokeKind::Inside);
    }
    let name = if is_done { t!("reader-task-done") } else { t!("reader-task-open") };
    widgets::announce(ui, rect, Id::unique(("marker", index)), || name.to_owned());
}
