//! What most dialogs are made of: fields, explanations and a row of buttons.

use crate::model::Error;
use crate::ui::kit::theme;
use crate::ui::kit::{controls, input, widgets};
use crate::wording::Describe;
use egui::{Align, Layout, Response, Ui, vec2};

/// A row of buttons at the right, the main one outermost.
pub fn footer<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(4.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center).with_main_wrap(true),
        buttons,
    )
    .inner
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    /// The second of two ways to go on.
    Other,
    Cancel,
}

/// The main button, which Enter presses too, and Cancel.
pub fn confirm(ui: &mut Ui, label: &str) -> Option<Answer> {
    choose(ui, label, None)
}

pub fn choose(ui: &mut Ui, label: &str, other: Option<&str>) -> Option<Answer> {
    // Enter takes the focus from a text field, so only another kind of control still has it here.
    let is_free = ui.memory(|memory| memory.focused().is_none()) && !ui.ctx().any_popup_open();
    let entered = is_free && input::enter_pressed(ui);
    footer(ui, |ui| {
        let main = widgets::primary_button(ui, label).clicked() || entered;
        let other = other.is_some_and(|other| ui.button(other).clicked());
        let cancel = ui.button(t!("dialog-cancel")).clicked();
        [(cancel, Answer::Cancel), (other, Answer::Other), (main, Answer::Yes)]
            .into_iter()
            .find_map(|(is_pressed, answer)| is_pressed.then_some(answer))
    })
}

/// Puts the caret in a field, once, as soon as the sheet is visible.
pub fn focus_once(ui: &Ui, field: &Response, pending: &mut bool) {
    if *pending && !ui.is_sizing_pass() {
        *pending = false;
        field.request_focus();
    }
}

pub fn text_field(ui: &mut Ui, label: &str, text: &mut String, hint: &str) -> Response {
    controls::field(ui, label, |ui| input::show(ui, label, input::line(text, hint)))
}

pub fn explain(ui: &mut Ui, text: &str) {
    widgets::note(ui, text, theme::colors(ui).secondary);
}

pub fn show_error(ui: &mut Ui, error: Option<&Error>) {
    if let Some(error) = error {
        widgets::note(ui, &error.describe(), theme::colors(ui).failed);
    }
}
