//! The user's notes on highlights, each below the block where its highlight ends.

use super::flow::Flow;
use crate::article::Selection;
use crate::model::Highlight;
use crate::ui::action::Action;
use crate::ui::kit::text::{Laid, Look};
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use egui::{Id, Rect, Sense, Ui, vec2};
use std::collections::BTreeMap;

const INDENT: f32 = 13.0;
const MOST_ROWS: usize = 8;

pub struct Annotations {
    /// By block: how much is kept free below it.
    pub heights: BTreeMap<usize, f32>,
    /// Each with its block, and how far below that it begins.
    notes: Vec<(usize, f32, String)>,
    look: Look,
    width: f32,
}

impl Annotations {
    /// `below_title` is kept free for others.
    pub fn new(ui: &Ui, highlighted: &[(Selection, Highlight)], width: f32, below_title: f32) -> Self {
        let look =
            Look { line_height: 20.0, ..Look::line(Face::Regular, theme::TEXT, colors(ui).icon) }.rows(MOST_ROWS);
        let mut all =
            Self { heights: BTreeMap::from([(0, below_title)]), notes: Vec::new(), look, width: width - INDENT };
        for (selection, highlight) in highlighted.iter().filter(|(_, highlight)| !highlight.note.is_empty()) {
            let used = all.heights.entry(selection.to.block).or_default();
            all.notes.push((selection.to.block, *used + theme::GAP, highlight.note.clone()));
            *used += theme::GAP + Laid::plain(ui, &highlight.note, &look, all.width).size.y;
        }
        all
    }

    /// `band` gives the place on the screen of a height in the page.
    pub fn show(&self, ui: &Ui, shell: &mut Shell, flow: &Flow, band: impl Fn(f64, f32) -> Rect) {
        for (index, (block, below, note)) in self.notes.iter().enumerate() {
            let laid = Laid::plain(ui, note, &self.look, self.width);
            let rect = band(flow.span_of(*block).end + f64::from(*below), laid.size.y);
            if flow.slots[flow.slots_of(*block).start].is_hidden || !ui.is_rect_visible(rect) {
                continue;
            }
            if widgets::row(ui, rect, Id::unique(("annotation", index)), Sense::click(), None, || note.clone())
                .clicked()
            {
                shell.act(Action::Notes);
            }
            ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 1.0, colors(ui).current_highlight());
            laid.paint(ui.painter(), rect.min + vec2(INDENT, 0.0));
        }
    }
}
