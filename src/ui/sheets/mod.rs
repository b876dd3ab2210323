//! Dialogs. One is open at a time, above the dimmed window.

pub mod add_feed;
pub mod feed_settings;
pub mod general;
pub mod help;
pub mod lightbox;
pub mod move_to;
pub mod mute;
pub mod palette;
pub mod prepare;
mod retention;
pub mod rules;
pub mod settings;
mod sign_in;
pub mod tags;

use super::kit::theme;
use super::kit::{icons, input, widgets};
use super::shell::Shell;
use crate::model::tree::{self, Node};
use crate::model::{DAY, FolderId, HOUR, MINUTE, Seconds};
use egui::{Align, Align2, Context, Id, Key, Layout, Modal, Response, Ui, vec2};
use sign_in::SignIn;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Stay,
    Close,
}

impl Flow {
    fn close_if(done: bool) -> Self {
        if done { Self::Close } else { Self::Stay }
    }
}

pub trait Sheet {
    fn title(&self) -> String;

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow;

    fn width(&self) -> f32 {
        500.0
    }

    /// Called once as it closes, by whatever means.
    fn closing(&mut self, _shell: &mut Shell) {}
}

pub fn show(context: &Context, shell: &mut Shell, sheet: &mut dyn Sheet) -> Flow {
    let (screen, title) = (context.content_rect(), sheet.title());
    let (id, top) = (Id::unique(("sheet", &title)), (screen.height() * 0.1).min(90.0));
    let frame = egui::Frame::popup(&context.global_style()).corner_radius(12).inner_margin(egui::Margin {
        left: 20,
        right: 20,
        top: 12,
        bottom: 20,
    });
    let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, top));
    let modal = Modal::new(id).area(area).frame(frame).backdrop_color(theme::SCRIM).show(context, |ui| {
        ui.set_width(sheet.width().min(screen.width() - 80.0));
        let bar = ui.allocate_space(vec2(ui.available_width(), 32.0)).1;
        widgets::title(&mut widgets::strip(ui, bar.with_max_x(bar.right() - 30.0), Align::Min, "sheet"), &title);
        let room = screen.height() - top - 100.0;
        let flow = egui::ScrollArea::vertical()
            .max_height(room)
            .min_scrolled_height(room)
            .show(ui, |ui| {
                let flow = sheet.body(ui, shell);
                let [up, down] =
                    [Key::PageUp, Key::PageDown].map(|key| ui.input(|input| input.num_presses(key)) as f32);
                if up != down {
                    ui.scroll_with_delta(vec2(0.0, (up - down) * room * 0.8));
                }
                flow
            })
            .inner;
        // Last, so that Tab reaches the fields first.
        let close = widgets::icon_button(
            &mut widgets::strip(ui, bar.translate(vec2(8.0, 0.0)), Align::Max, "sheet"),
            icons::CLOSE,
            "Close",
        );
        flow == Flow::Close || close.clicked()
    });
    let flow = Flow::close_if(modal.inner || modal.should_close());
    if flow == Flow::Close {
        sheet.closing(shell);
        context.request_repaint();
    }
    flow
}

/// A row of buttons at the right, the main one outermost.
fn footer<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(4.0);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 30.0), Layout::right_to_left(Align::Center), buttons).inner
}

/// The usual pair. `Some(true)` is the main button, which Enter presses too, and `Some(false)` is Cancel.
fn confirm(ui: &mut Ui, label: &str) -> Option<bool> {
    // Enter takes the focus from a text field, so only another kind of control still has it here.
    let is_free = ui.memory(|memory| memory.focused().is_none()) && !ui.ctx().any_popup_open();
    let entered = is_free && ui.input(|input| input.key_pressed(Key::Enter));
    footer(ui, |ui| {
        let (main, cancel) = (widgets::primary_button(ui, label).clicked() || entered, ui.button("Cancel").clicked());
        (main || cancel).then_some(!cancel)
    })
}

/// Puts the caret in a field, once, as soon as the sheet is visible.
fn focus_once(ui: &Ui, field: &Response, pending: &mut bool) {
    if !ui.is_sizing_pass() && std::mem::take(pending) {
        field.request_focus();
    }
}

fn text_field(ui: &mut Ui, label: &str, text: &mut String, hint: &str) -> Response {
    widgets::field(ui, label, |ui| input::show(ui, label, input::line(text, hint)))
}

fn explain(ui: &mut Ui, text: &str) {
    widgets::note(ui, text, theme::colors(ui).secondary);
}

fn complain(ui: &mut Ui, error: Option<&String>) {
    if let Some(error) = error {
        widgets::note(ui, error, theme::colors(ui).failed);
    }
}

/// Every folder by its path, after the choice of none.
fn folder_options(shell: &Shell) -> Vec<(Option<FolderId>, String)> {
    let (folders, paths) = (&shell.overview.folders, tree::paths(&shell.overview.folders));
    let ids = shell
        .overview
        .tree
        .iter()
        .filter_map(|(_, node)| if let Node::Folder(index) = node { Some(folders[*index].id) } else { None });
    [(None, "No folder".to_owned())]
        .into_iter()
        .chain(ids.filter_map(|id| Some((Some(id), paths.get(&id)?.join(" / ")))))
        .collect()
}

fn interval_options(automatic: &'static str) -> [(Option<Seconds>, &'static str); 8] {
    [
        (None, automatic),
        (Some(15 * MINUTE), "Every 15 minutes"),
        (Some(30 * MINUTE), "Every 30 minutes"),
        (Some(HOUR), "Every hour"),
        (Some(3 * HOUR), "Every 3 hours"),
        (Some(12 * HOUR), "Every 12 hours"),
        (Some(DAY), "Every day"),
        (Some(7 * DAY), "Every week"),
    ]
}
