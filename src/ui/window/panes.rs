//! Lays the panes out.

use super::Window;
use crate::model::ListLayout;
use crate::ui::kit::theme::{self, colors};
use crate::ui::shell::arrangement::{Arrangement, Circumstances};
use crate::ui::shell::intent::Pane;
use crate::ui::{player_bar, status_bar};
use egui::{CentralPanel, Color32, Frame, Panel, Rect, Ui};

const NARROWEST_READER: f32 = 340.0;
const DOWNLOADS_WIDTH: f32 = 330.0;

fn filled(color: Color32) -> Frame {
    Frame::NONE.fill(color)
}

/// A small window squeezes a pane, but only dragging changes the size that it returns to.
fn keep_size(ui: &Ui, preferred: &mut f32, shown: f32) {
    if ui.ctx().dragged_id().is_some() {
        *preferred = shown.round();
    }
}

impl Window {
    fn is_empty(&self) -> bool {
        let overview = &self.shell.overview;
        self.shell.is_loaded() && overview.tree.is_empty() && overview.feeds.iter().all(|feed| feed.entries == 0)
    }

    pub(super) fn arrange(&mut self, width: f32) {
        let has_article = self.list.model.cursor.is_some();
        let shell = &mut self.shell;
        if matches!(shell.focus, Pane::Sidebar | Pane::List | Pane::Reader) {
            self.front = shell.focus;
        }
        shell.is_focus_mode &= has_article && self.front == Pane::Reader;
        shell.shown = Arrangement::of(Circumstances {
            width,
            front: self.front,
            hides_sidebar: shell.preferences.hides_sidebar,
            has_cards: shell.list_style().layout == ListLayout::Cards,
            has_article,
            is_focus_mode: shell.is_focus_mode,
        });
        let is_hidden = match shell.focus {
            Pane::Sidebar => !shell.shown.sidebar,
            Pane::Reader => !shell.shown.reader,
            Pane::Activity => !self.shows_activity,
            Pane::Downloads => !self.shows_downloads,
            Pane::List => false,
        };
        if is_hidden {
            shell.focus = Pane::List;
        }
    }

    pub(super) fn panes(&mut self, ui: &mut Ui) {
        let colors = colors(ui);
        let shown = self.shell.shown;
        self.regions.clear();
        self.shell.buttons.clear();
        if !self.shell.is_focus_mode {
            let bar = Panel::bottom("status").exact_size(theme::STATUS_BAR_HEIGHT).resizable(false);
            bar.frame(filled(colors.sidebar)).show(ui, |ui| status_bar::show(ui, &mut self.shell));
        }
        if let Some(playing) = self.shell.playing.clone() {
            let bar = Panel::bottom("player").exact_size(player_bar::HEIGHT).resizable(false);
            bar.frame(filled(colors.list)).show(ui, |ui| {
                ui.take_available_space();
                player_bar::show(ui, &mut self.shell, &playing);
            });
        }
        if shown.sidebar && !shown.list && !shown.reader {
            CentralPanel::default().frame(filled(colors.sidebar)).show(ui, |ui| self.pane(ui, Pane::Sidebar));
            return;
        }
        if shown.sidebar {
            self.side_pane(ui, Pane::Sidebar, 180.0..=(ui.available_width() * 0.33).clamp(180.0, 480.0));
        }
        if (self.shows_activity || self.shows_downloads) && !self.shell.is_focus_mode {
            self.drawer(ui);
        }
        if self.is_empty() {
            self.regions.push((Pane::List, ui.available_rect_before_wrap()));
            CentralPanel::default().frame(filled(colors.reader)).show(ui, |ui| self.welcome.show(ui, &mut self.shell));
            return;
        }
        if shown.list && shown.reader {
            let widest = (ui.available_width() - NARROWEST_READER).min(ui.available_width() * 0.47);
            self.side_pane(ui, Pane::List, 260.0..=widest.max(260.0));
        } else if !shown.list {
            self.list.update(&mut self.shell);
        }
        let (pane, color) = if shown.reader { (Pane::Reader, colors.reader) } else { (Pane::List, colors.list) };
        self.follow_selection();
        CentralPanel::default().frame(filled(color)).show(ui, |ui| self.pane(ui, pane));
    }

    fn side_pane(&mut self, ui: &mut Ui, pane: Pane, widths: std::ops::RangeInclusive<f32>) {
        let color = if pane == Pane::Sidebar { colors(ui).sidebar } else { colors(ui).list };
        let preferred = *self.preferred_width(pane);
        // egui remembers a panel's size by its name, which must not outrank a key's change or a wider window.
        let name = (
            pane as u8,
            ui.available_width() as u32 * u32::from(pane == Pane::Sidebar),
            *widths.end() as u32,
            self.resizes,
        );
        let panel = Panel::left(name).resizable(true).default_size(preferred).size_range(widths);
        let shown = panel.frame(filled(color)).show(ui, |ui| self.pane(ui, pane));
        keep_size(ui, self.preferred_width(pane), shown.response.rect.width());
    }

    fn preferred_width(&mut self, pane: Pane) -> &mut f32 {
        let preferences = &mut self.shell.preferences;
        if pane == Pane::Sidebar { &mut preferences.sidebar_width } else { &mut preferences.list_width }
    }

    /// Changes the size of the pane that has the keys.
    pub(super) fn resize_pane(&mut self, by: f32) {
        let size_of = |wanted: Pane| self.regions.iter().find(|(pane, _)| *pane == wanted).map(|(_, rect)| rect.size());
        let pane = if self.shell.focus == Pane::Reader { Pane::List } else { self.shell.focus };
        let Some(size) = size_of(pane) else { return };
        match self.shell.focus {
            Pane::Activity | Pane::Downloads => self.shell.preferences.drawer_height = size.y + by,
            Pane::Reader => *self.preferred_width(pane) = size.x - by,
            _ => *self.preferred_width(pane) = size.x + by,
        }
        self.resizes += 1;
    }

    fn pane(&mut self, ui: &mut Ui, pane: Pane) {
        ui.take_available_space();
        self.regions.push((pane, ui.max_rect()));
        let shell = &mut self.shell;
        match pane {
            Pane::Sidebar => self.sidebar.show(ui, shell),
            Pane::List => self.list.show(ui, shell),
            Pane::Reader => self.reader.show(ui, shell, self.list.model.selected.len()),
            Pane::Activity => self.activity.show(ui, shell),
            Pane::Downloads => self.downloads.show(ui, shell),
        }
    }

    fn drawer(&mut self, ui: &mut Ui) {
        let room = ui.available_height();
        let drawer = Panel::bottom(("drawer", room as u32, self.resizes))
            .resizable(true)
            .default_size(self.shell.preferences.drawer_height)
            .size_range(160.0..=(room - 260.0).max(160.0));
        let shown = drawer.frame(filled(colors(ui).list)).show(ui, |ui| {
            ui.take_available_space();
            self.shows_activity &= !self.shows_downloads || ui.available_width() > 2.6 * DOWNLOADS_WIDTH;
            if self.shows_activity && self.shows_downloads {
                let side = Panel::right("downloads").exact_size(DOWNLOADS_WIDTH).resizable(false);
                side.frame(Frame::NONE).show(ui, |ui| self.pane(ui, Pane::Downloads));
            }
            let pane = if self.shows_activity { Pane::Activity } else { Pane::Downloads };
            CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.pane(ui, pane));
        });
        keep_size(ui, &mut self.shell.preferences.drawer_height, shown.response.rect.height());
    }

    /// The panes of the last frame in reading order, and the one that has the keys.
    pub(super) fn regions_in_order(&mut self) -> (Vec<Rect>, usize) {
        self.regions.sort_by_key(|(pane, _)| *pane as u8);
        let current = self.regions.iter().position(|(pane, _)| *pane == self.shell.focus);
        (self.regions.iter().map(|(_, rect)| *rect).collect(), current.unwrap_or(0))
    }
}
