//! Lays the panes out.

use super::Window;
use crate::ui::kit::theme::{self, colors};
use crate::ui::shell::intent::Pane;
use crate::ui::status_bar;
use egui::{CentralPanel, Frame, Panel, Ui};

const NARROWEST_READER: f32 = 320.0;
const DOWNLOADS_WIDTH: f32 = 330.0;

impl Window {
    pub(super) fn panes(&mut self, ui: &mut Ui) {
        let colors = colors(ui);
        let size = ui.available_size();
        // A small window squeezes the panes, but only dragging changes the sizes that they return to.
        let fit = (size.x as u32, size.y as u32);
        let is_dragging = ui.ctx().dragged_id().is_some();
        let keep = |preferred: &mut f32, shown: f32| *preferred = if is_dragging { shown.round() } else { *preferred };
        let filled = |color| Frame::NONE.fill(color);
        Panel::bottom("status")
            .exact_size(theme::STATUS_BAR_HEIGHT)
            .resizable(false)
            .frame(filled(colors.sidebar))
            .show(ui, |ui| status_bar::show(ui, &mut self.shell));

        let sidebar = Panel::left(("sidebar", fit))
            .resizable(true)
            .default_size(self.shell.preferences.sidebar_width)
            .size_range(180.0..=(size.x * 0.25).clamp(180.0, 480.0));
        let shown = sidebar.frame(filled(colors.sidebar)).show(ui, |ui| {
            ui.take_available_space();
            self.offer_tab(ui, Pane::Sidebar);
            self.sidebar.show(ui, &mut self.shell);
        });
        keep(&mut self.shell.preferences.sidebar_width, shown.response.rect.width());

        if self.shows_activity || self.shows_downloads {
            let drawer = Panel::bottom(("drawer", fit))
                .resizable(true)
                .default_size(self.shell.preferences.drawer_height)
                .size_range(160.0..=(size.y - 290.0).max(160.0));
            let shown = drawer.frame(filled(colors.list)).show(ui, |ui| self.drawer(ui));
            keep(&mut self.shell.preferences.drawer_height, shown.response.rect.height());
        }

        let overview = &self.shell.overview;
        if self.shell.is_loaded() && overview.tree.is_empty() && overview.feeds.iter().all(|feed| feed.entries == 0) {
            self.offer_tab(ui, self.shell.focus);
            CentralPanel::default().frame(filled(colors.reader)).show(ui, |ui| self.welcome.show(ui, &mut self.shell));
            return;
        }

        let widest = (ui.available_width() - NARROWEST_READER).min(ui.available_width() * 0.47).max(240.0);
        let list = Panel::left(("list", fit))
            .resizable(true)
            .default_size(self.shell.preferences.list_width)
            .size_range(240.0..=widest);
        let shown = list.frame(filled(colors.list)).show(ui, |ui| {
            ui.take_available_space();
            self.offer_tab(ui, Pane::List);
            self.list.show(ui, &mut self.shell);
        });
        keep(&mut self.shell.preferences.list_width, shown.response.rect.width());

        self.read_opened();
        self.offer_tab(ui, Pane::Reader);
        let model = &self.list.model;
        self.reader.update(&mut self.shell, model.cursor.filter(|_| model.selected.len() <= 1), &model.query);
        CentralPanel::default()
            .frame(filled(colors.reader))
            .show(ui, |ui| self.reader.show(ui, &mut self.shell, model.selected.len()));
    }

    fn drawer(&mut self, ui: &mut Ui) {
        ui.take_available_space();
        self.offer_tab(ui, Pane::Downloads);
        if self.shows_activity && self.shows_downloads && ui.available_width() > 2.6 * DOWNLOADS_WIDTH {
            Panel::right("downloads")
                .exact_size(DOWNLOADS_WIDTH)
                .resizable(false)
                .frame(Frame::NONE)
                .show(ui, |ui| self.downloads.show(ui, &mut self.shell));
        } else if self.shows_downloads {
            self.shows_activity = false;
            return self.downloads.show(ui, &mut self.shell);
        }
        self.offer_tab(ui, Pane::Activity);
        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.activity.show(ui, &mut self.shell));
    }
}
