//! What a command under "Send to" has printed for the article: beside it, or below where the pane is narrow.

use crate::model::EntryId;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use egui::{Align, Frame, Panel, ScrollArea, Ui, vec2};

const WIDE: f32 = 640.0;
const SHARE: f32 = 0.42;
/// More would take too long to lay out. Copying gives all of it.
const MOST_SHOWN_BYTES: usize = 40_000;

pub fn show(ui: &mut Ui, shell: &mut Shell, entry: EntryId) {
    let Some(index) = shell.outputs.iter().position(|output| output.entry == entry) else { return };
    let room = ui.available_size();
    let panel = match room.x >= WIDE {
        true => Panel::right("output beside").exact_size(room.x * SHARE),
        false => Panel::bottom("output below").exact_size(room.y * SHARE),
    };
    let output = &shell.outputs[index];
    let shown = panel.resizable(false).frame(Frame::NONE.fill(colors(ui).list)).show(ui, |ui| {
        let is_closed = header(ui, &output.target, &output.text);
        ScrollArea::vertical().id_salt(entry).auto_shrink(false).show(ui, |ui| {
            Frame::NONE.inner_margin(vec2(theme::PADDING, 0.0)).show(ui, |ui| paragraphs(ui, &output.text));
        });
        is_closed
    });
    if shown.inner {
        shell.outputs.remove(index);
    }
}

/// Says whether it was closed.
fn header(ui: &mut Ui, title: &str, text: &str) -> bool {
    let bar = widgets::band(ui, theme::TOOLBAR_HEIGHT).shrink2(vec2(theme::PADDING, 0.0));
    let mut right = widgets::strip(ui, bar, Align::Max, "output");
    let is_closed = widgets::icon_button(&mut right, icons::CLOSE, t!("send-close-output")).clicked();
    if widgets::icon_button(&mut right, icons::COPY, t!("send-copy-output")).clicked() {
        ui.ctx().copy_text(text.to_owned());
    }
    widgets::title(&mut widgets::strip(ui, bar.with_max_x(right.min_rect().left()), Align::Min, "output"), title);
    is_closed
}

fn paragraphs(ui: &mut Ui, text: &str) {
    let look =
        Look { line_height: 22.0, ..Look::line(Face::Regular, theme::TITLE_TEXT, colors(ui).text) }.rows(usize::MAX);
    let shown = &text[..text.floor_char_boundary(MOST_SHOWN_BYTES)];
    for line in shown.lines().filter(|line| !line.trim().is_empty()) {
        widgets::words(ui, line.trim_end(), &look);
    }
    if shown.trim().is_empty() {
        widgets::note(ui, t!("send-no-output"), colors(ui).secondary);
    } else if shown.len() < text.len() {
        widgets::note(ui, t!("send-more-output"), colors(ui).secondary);
    }
}
