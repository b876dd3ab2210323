//! The window: a thin face of the engine.

mod action;
mod activity;
mod app;

mod download_item;
mod downloads;
mod kit;
mod list;
mod player_bar;
mod reader;
mod remedy;
mod sheets;
mod shell;
mod sidebar;
mod status_bar;
mod system_theme;
mod toast;
mod type_settings;
mod welcome;
mod window;

use crate::engine::{self, Options};
use crate::wording::Describe;
pub use app::App;
use kit::{fonts, theme};
use std::path::PathBuf;
use std::rc::Rc;

/// The error is the message to print.
pub fn run(data_dir: Option<PathBuf>, options: Options, link: Option<String>) -> Result<(), String> {
    // The library's first queries run while the window system starts up.
    let Some(app) = App::new(data_dir, options, Rc::new(crate::desktop::SystemDesktop), link) else { return Ok(()) };
    let preferences = app.preferences();
    let icon =
        engine::decode_image(include_bytes!("../../assets/icon.svg"), [128; 2]).map_err(|error| error.describe())?;
    let viewport = egui::ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("dripfeed")
        .with_inner_size(preferences.window_size)
        .with_min_inner_size(theme::MIN_WINDOW)
        .with_maximized(preferences.maximized)
        .with_icon(egui::IconData { rgba: icon.rgba, width: icon.size[0] as u32, height: icon.size[1] as u32 });
    let native =
        eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, dithering: false, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|start| {
        start.egui_ctx.set_font_providers(fonts::from_system());
        system_theme::follow(start.egui_ctx.clone());
        Ok(Box::new(app.shown_in(&start.egui_ctx)))
    });
    eframe::run_native(NAME, native, create).map_err(|error| t!("app-no-window", detail = error.to_string()))
}

const NAME: &str = "Dripfeed";
