//! The controls for how articles are set, which the reader's toolbar and Settings share.

use super::kit::text;
use super::kit::widgets::{choice, field};
use crate::model::{Preferences, Typeface};
use egui::{Slider, Ui};

pub const TEXT_SIZES: std::ops::RangeInclusive<f32> = 12.0..=28.0;

pub fn show(ui: &mut Ui, preferences: &mut Preferences) {
    let usual = [
        (Typeface::Sans, t!("type-settings-settings-sans").to_owned()),
        (Typeface::Serif, t!("type-settings-settings-serif").to_owned()),
    ];
    let installed = text::family_names().into_iter().map(|name| (Typeface::Named(name.clone()), name));
    let faces: Vec<_> = usual.into_iter().chain(installed).collect();
    choice(ui, t!("type-settings-settings-typeface"), &mut preferences.typeface, &faces);
    let pixels = format!(" {}", t!("settings-pixels"));
    field(ui, t!("settings-text-size"), |ui| {
        ui.add(Slider::new(&mut preferences.text_size, TEXT_SIZES).integer().suffix(&pixels))
    });
    field(ui, t!("type-settings-settings-line-height"), |ui| {
        ui.add(Slider::new(&mut preferences.line_height, 1.2..=2.2).step_by(0.05).fixed_decimals(2))
    });
    field(ui, t!("settings-column-width"), |ui| {
        ui.add(Slider::new(&mut preferences.column_width, 440.0..=1200.0).integer().step_by(20.0).suffix(&pixels))
    });
}
