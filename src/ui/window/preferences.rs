//! Applies the user's preferences, and saves where they left the window.

use crate::engine::Command;
use crate::model::{Edit, Preferences, Theme};
use crate::ui::shell::{OnReply, Shell};
use egui::{Context, ThemePreference};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Preferences are saved once they have been still for this long.
const SAVE_DELAY: Duration = Duration::from_millis(400);

pub struct Saver {
    saved: Preferences,
    changed: Option<(Preferences, Instant)>,
    applied_zoom: Option<f32>,
    /// This file is there while a window is open, and so also after one has died.
    open_marker: PathBuf,
}

/// A smaller size for a window that has just opened, if it and its title bar do not fit beside the desktop's panels.
fn fitted(context: &Context, preferences: &Preferences) -> Option<egui::Vec2> {
    const ROOM_AROUND: egui::Vec2 = egui::vec2(40.0, 110.0);
    let is_opening = context.cumulative_frame_nr() < 2 && !preferences.maximized;
    let room = context.input(|input| input.viewport().monitor_size).filter(|_| is_opening)? - ROOM_AROUND;
    let size = context.content_rect().size();
    let is_usual = preferences.window_size == Preferences::default().window_size;
    Some(size.min(room)).filter(|&fitted| fitted != size && is_usual)
}

impl Saver {
    pub fn start(shell: &mut Shell) -> Self {
        let open_marker = shell.library.folder().join("window.open");
        let saved = shell.preferences.clone();
        // The open article may be what the last run died on.
        if open_marker.exists() {
            shell.preferences.selected = None;
        }
        // Without it, the next start only opens the article as usual.
        let _ = std::fs::write(&open_marker, "");
        Self { saved, changed: None, applied_zoom: None, open_marker }
    }

    pub fn apply(&mut self, context: &Context, preferences: &mut Preferences) {
        context.set_theme(match preferences.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        if self.applied_zoom == Some(preferences.zoom) {
            // egui's own Ctrl and plus may have changed it.
            preferences.zoom = context.zoom_factor();
        } else {
            context.set_zoom_factor(preferences.zoom);
        }
        self.applied_zoom = Some(preferences.zoom);
    }

    pub fn remember(&mut self, context: &Context, shell: &mut Shell) {
        let preferences = &mut shell.preferences;
        if let Some(size) = fitted(context, preferences) {
            context.send_viewport_cmd(egui::ViewportCommand::InnerSize(size));
        }
        // X11 ignores the wish while the window is hidden, as it is until its first frame.
        if preferences.maximized && context.cumulative_frame_nr() < 2 {
            context.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
            return;
        }
        preferences.maximized = context.input(|input| input.viewport().maximized).unwrap_or(false);
        // The larger size may arrive a frame before the news that it is maximised.
        preferences.window_size = match preferences.maximized {
            true => self.saved.window_size,
            false => (context.content_rect().size() * context.zoom_factor()).round().into(),
        };
        if *preferences == self.saved {
            self.changed = None;
            return;
        }
        self.changed.take_if(|(seen, _)| seen != preferences);
        let (_, since) = self.changed.get_or_insert_with(|| (preferences.clone(), Instant::now()));
        match SAVE_DELAY.checked_sub(since.elapsed()) {
            Some(left) => context.request_repaint_after(left),
            None => self.save(shell),
        }
    }

    fn save(&mut self, shell: &mut Shell) {
        if self.saved != shell.preferences {
            self.saved = shell.preferences.clone();
            shell.send(Command::Edit(Edit::SavePreferences(Box::new(self.saved.clone()))), OnReply::Ignore);
        }
    }

    pub fn finish(&mut self, shell: &mut Shell) {
        self.save(shell);
        if !std::thread::panicking() {
            let _ = std::fs::remove_file(&self.open_marker);
        }
    }
}
