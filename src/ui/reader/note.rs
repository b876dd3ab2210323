//! A footnote, opened at its mark.

use super::flow::Flow;
use super::paint::{Painter, Request};
use super::prose::{Prose, Typesetter};
use crate::article::{Block, Style, Text};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::widgets;
use egui::{Id, Popup, PopupAnchor, PopupCloseBehavior, Rect, Ui, vec2};

const WIDTH: f32 = 380.0;
const TALLEST: f32 = 300.0;
const MOST_BYTES: usize = 4000;

pub struct Note {
    anchor: String,
    mark: Rect,
    texts: Vec<Prose>,
}

/// Its number and its arrow lead back to the mark, which is in sight.
fn without_way_back(text: &Text) -> Text {
    let leads_back = |(words, style): &(&str, &Style)| {
        style.link.as_deref().is_some_and(|link| link.starts_with('#'))
            && !style.is_note_mark()
            && words.chars().count() <= 4
    };
    let opening = text.slice(0..text.string.floor_char_boundary(MOST_BYTES));
    let mut kept = text.slice(0..0);
    for (words, style) in opening.pieces().filter(|piece| !leads_back(piece)) {
        kept.push(if kept.is_empty() { words.trim_start() } else { words }, style);
    }
    kept
}

impl Note {
    pub fn new(ui: &Ui, flow: &Flow, anchor: String, mark: Rect) -> Option<Self> {
        let size = (flow.metrics.text_size * 0.82).round();
        let look = Look {
            line_height: (size * 1.5).round(),
            ..Look::line(Face::Regular, size, colors(ui).text).rows(usize::MAX)
        };
        let setter = Typesetter { ui, extents: &flow.extents, query: &flow.query };
        let blocks = flow.document.note_at(flow.document.block_with_anchor(&anchor)?);
        let texts = blocks.iter().flat_map(Block::texts).take(12).map(without_way_back).filter(|text| !text.is_empty());
        let texts = texts.map(|text| setter.set(text, &look, WIDTH.min(flow.metrics.width))).collect();
        Some(Self { anchor, mark, texts })
    }

    /// Says whether it stays open.
    pub fn show(&self, ui: &Ui, painter: &mut Painter) -> bool {
        let id = Id::unique(("footnote", &self.anchor));
        let mut is_open = true;
        let popup = Popup::new(id, ui.ctx().clone(), PopupAnchor::ParentRect(self.mark), ui.layer_id());
        let frame = egui::Frame::popup(ui.style()).inner_margin(12).fill(colors(ui).reader);
        popup
            .open_bool(&mut is_open)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .gap(4.0)
            .frame(frame)
            .show(|ui| {
                let width = self.texts.iter().map(|prose| prose.laid.size.x).fold(120.0, f32::max);
                egui::ScrollArea::vertical().max_height(TALLEST).min_scrolled_height(TALLEST).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = theme::GAP;
                    for (number, prose) in self.texts.iter().enumerate() {
                        let rect = ui.allocate_space(vec2(width, prose.laid.size.y)).1;
                        let left = if prose.text.is_right_to_left() { width - prose.laid.size.x } else { 0.0 };
                        painter.prose(ui, rect.min + vec2(left, 0.0), prose, id.with(number), None);
                    }
                });
                if widgets::text_button(ui, None, t!("reader-go-to-note"), theme::SMALL_TEXT, colors(ui).accent)
                    .clicked()
                {
                    painter.requests.push(Request::Jump(self.anchor.clone()));
                }
            });
        is_open
    }
}
