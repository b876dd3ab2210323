//! The message that floats above the status bar.

use super::kit::theme::{self, colors};
use super::kit::{icons, widgets};
use super::shell::Shell;
use egui::{Align2, Context, Id, vec2};
use std::time::Duration;

const TOAST_LASTS: Duration = Duration::from_secs(7);

/// It stays while the pointer is on it, and an error stays longer than news.
pub fn show(context: &Context, shell: &mut Shell) {
    let bars = theme::STATUS_BAR_HEIGHT + shell.playing.as_ref().map_or(0.0, |_| super::player_bar::HEIGHT);
    let Some(toast) = &mut shell.toast else { return };
    let mut close = false;
    let mut pressed = None;
    let area = egui::Area::new(Id::unique("toast"))
        .order(egui::Order::Tooltip)
        .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -bars - theme::PADDING));
    let shown = area.show(context, |ui| {
        egui::Frame::popup(ui.style()).inner_margin(egui::Margin { left: 14, right: 6, top: 6, bottom: 6 }).show(
            ui,
            |ui| {
                ui.horizontal(|ui| {
                    let look = super::kit::text::Look::line(
                        theme::Face::Regular,
                        theme::TEXT,
                        if toast.is_error { colors(ui).failed } else { colors(ui).text },
                    );
                    ui.scope(|ui| {
                        let for_buttons =
                            toast.buttons.iter().map(|(label, _)| widgets::text_width(ui, label) + 36.0).sum::<f32>()
                                + 80.0;
                        ui.set_max_width((context.content_rect().width() - for_buttons).min(560.0));
                        widgets::words(ui, &toast.text, &look.rows(8));
                    });
                    for (label, intent) in &toast.buttons {
                        if ui.button(*label).clicked() {
                            pressed = Some(intent.clone());
                        }
                    }
                    close = widgets::icon_button(ui, icons::CLOSE, t!("toast-dismiss")).clicked();
                });
            },
        );
    });
    if shown.response.contains_pointer() {
        toast.since = std::time::Instant::now();
    }
    let left = if toast.is_error { 3 * TOAST_LASTS } else { TOAST_LASTS }.saturating_sub(toast.since.elapsed());
    if pressed.is_some() || close || left.is_zero() {
        shell.toast = None;
        shell.intents.extend(pressed);
        context.request_repaint();
    } else {
        context.request_repaint_after(left);
    }
}
