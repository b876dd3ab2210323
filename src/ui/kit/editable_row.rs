//! A line of a list in a dialog, with buttons to edit it and to remove it.

use super::text::Look;
use super::theme::{self, Face, colors};
use super::{icons, widgets};
use egui::{Align, Ui, vec2};

pub enum RowButton {
    Edit,
    Remove,
}

/// The names of the two buttons are for screen readers, and also tell this row's from the others'.
pub fn show(ui: &mut Ui, text: &str, is_being_edited: bool, [edit, remove]: [&str; 2]) -> Option<RowButton> {
    let row = ui.allocate_space(vec2(ui.available_width(), 24.0)).1;
    let mut right = widgets::strip(ui, row, Align::Max, (edit, text));
    let is_removed = widgets::icon_button(&mut right, icons::DELETE, remove).clicked();
    let is_edited = widgets::icon_button(&mut right, icons::EDIT, edit).clicked();
    let look =
        Look::line(Face::Regular, theme::TEXT, if is_being_edited { colors(ui).accent } else { colors(ui).text });
    widgets::words(
        &mut widgets::strip(ui, row.with_max_x(right.min_rect().left()), Align::Min, (edit, text)),
        text,
        &look,
    );
    is_removed.then_some(RowButton::Remove).or(is_edited.then_some(RowButton::Edit))
}
