//! The controls for how articles are set, which the reader's toolbar and Settings share.

use super::kit::controls::{Scale, choice, slider};
use super::kit::text;
use crate::model::{Preferences, Typeface};
use crate::wording::human;
use egui::Ui;

pub const TEXT_SIZES: std::ops::RangeInclusive<f32> = 12.0..=28.0;

pub fn show(ui: &mut Ui, preferences: &mut Preferences) {
    let usual = [(Typeface::Sans, t!("type-sans").to_owned()), (Typeface::Serif, t!("type-serif").to_owned())];
    let installed = text::family_names().into_iter().map(|name| (Typeface::Named(name.clone()), name));
    let faces: Vec<_> = usual.into_iter().chain(installed).collect();
    choice(ui, t!("type-typeface"), &mut preferences.typeface, &faces);
    let pixels = |size: f32| format!("{} {}", human::decimal(size), t!("settings-pixels"));
    let Preferences { text_size, line_height, column_width, .. } = preferences;
    let shown = [pixels(*text_size), human::decimal(*line_height), pixels(*column_width)];
    slider(ui, t!("settings-text-size"), text_size, Scale { range: TEXT_SIZES, step: 1.0 }, &shown[0]);
    slider(ui, t!("type-line-height"), line_height, Scale { range: 1.2..=2.2, step: 0.05 }, &shown[1]);
    slider(ui, t!("settings-column-width"), column_width, Scale { range: 440.0..=1200.0, step: 20.0 }, &shown[2]);
}
