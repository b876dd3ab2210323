//! The settings. A change applies at once, but for typed text and for what deletes articles.

use super::retention::{Cull, RETENTION_OPTIONS};
use super::{Flow, Sheet, explain, interval_options, text_field};
use crate::model::{Preferences, Proxy, Settings, Theme, human};
use crate::store::Edit;
use crate::ui::action::Action;
use crate::ui::kit::widgets::{self, choice, field, switch};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::{Errand, Intent};
use egui::{Slider, Ui};

pub const TEXT_SIZES: std::ops::RangeInclusive<f32> = 12.0..=28.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Reading,
    Fetching,
    Downloads,
    Library,
}

pub struct SettingsSheet {
    tab: Tab,
    proxy_address: String,
    retention_days: Option<u32>,
    cull: Cull,
}

impl SettingsSheet {
    pub fn new(settings: &Settings) -> Self {
        let proxy_address = if let Proxy::Address(address) = &settings.proxy { address.clone() } else { String::new() };
        Self { tab: Tab::default(), proxy_address, retention_days: settings.retention_days, cull: Cull::default() }
    }

    fn fetching(&mut self, ui: &mut Ui, settings: &mut Settings) {
        switch(ui, &mut settings.refresh_automatically, "Check feeds automatically");
        choice(ui, "Schedule", &mut settings.interval, &interval_options("By how often each posts"));
        choice(
            ui,
            "Pace at one host",
            &mut settings.host_interval_ms,
            &[1, 2, 5, 10].map(|seconds| (seconds * 1000, format!("A request every {seconds} s"))),
        );
        let typed = if let Proxy::Address(_) = settings.proxy {
            settings.proxy.clone()
        } else {
            Proxy::Address(self.proxy_address.clone())
        };
        choice(
            ui,
            "Proxy",
            &mut settings.proxy,
            &[(Proxy::Environment, "From the environment"), (Proxy::Direct, "None"), (typed, "At this address")],
        );
        if let Proxy::Address(address) = &mut settings.proxy
            && text_field(ui, "Proxy address", &mut self.proxy_address, "http://host:8080 or socks5://host:1080")
                .lost_focus()
        {
            address.clone_from(&self.proxy_address);
        }
        switch(ui, &mut settings.remote_images, "Load remote images and site icons");
        choice(
            ui,
            "Image cache",
            &mut settings.image_cache_mb,
            &[100, 300, 1000, 3000].map(|size| (size, human::bytes(size * 1_000_000))),
        );
    }

    fn library(&mut self, ui: &mut Ui, shell: &mut Shell, settings: &mut Settings) -> bool {
        field(ui, "Folder", |ui| {
            widgets::note(ui, &shell.library.folder().to_string_lossy(), ui.visuals().text_color())
        });
        field(ui, "Backups", |ui| {
            for action in [Action::BackUp, Action::Restore] {
                if ui.button(action.label()).clicked() {
                    shell.act(action);
                }
            }
        });
        choice(
            ui,
            "Keep read articles",
            &mut self.retention_days,
            &[&[(None, "For ever")], &RETENTION_OPTIONS[..]].concat(),
        );
        if self.retention_days.is_none() {
            settings.retention_days = None;
        } else if self.retention_days != settings.retention_days {
            self.cull.show(ui, shell, None, self.retention_days);
            if self.cull.count.is_some()
                && super::footer(ui, |ui| widgets::primary_button(ui, "Apply and remove").clicked())
            {
                settings.retention_days = self.retention_days;
                return true;
            }
        }
        false
    }
}

fn reading(ui: &mut Ui, preferences: &mut Preferences) {
    choice(
        ui,
        "Theme",
        &mut preferences.theme,
        &[(Theme::System, "Follow the system"), (Theme::Light, "Light"), (Theme::Dark, "Dark")],
    );
    field(ui, "Text size", |ui| ui.add(Slider::new(&mut preferences.text_size, TEXT_SIZES).integer().suffix(" px")));
    field(ui, "Column width", |ui| {
        ui.add(Slider::new(&mut preferences.column_width, 440.0..=1200.0).integer().step_by(20.0).suffix(" px"))
    });
    choice(
        ui,
        "Interface zoom",
        &mut preferences.zoom,
        &[0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0].map(|zoom: f32| (zoom, format!("{:.0}%", zoom * 100.0))),
    );
    switch(ui, &mut preferences.compact, "Compact rows");
    switch(ui, &mut preferences.mark_read_on_scroll, "Mark rows read as they scroll past");
}

fn downloads(ui: &mut Ui, shell: &mut Shell, settings: &mut Settings) {
    let folder = settings.download_folder.clone().unwrap_or_else(|| shell.library.downloads());
    field(ui, "Download folder", |ui| widgets::note(ui, &folder.to_string_lossy(), ui.visuals().text_color()));
    field(ui, "", |ui| {
        shell.intents.extend(ui.button("Choose…").clicked().then_some(Intent::Pick(Errand::DownloadFolder)));
        settings.download_folder.take_if(|_| ui.button("Use the usual folder").clicked());
    });
    choice(
        ui,
        "At the same time",
        &mut settings.downloads_at_once,
        &[1, 2, 3, 4, 6].map(|count| (count, human::plural(count, "download"))),
    );
    let limits = [None, Some(100), Some(500), Some(1000), Some(2000), Some(5000), Some(10_000)];
    choice(
        ui,
        "Speed limit",
        &mut settings.speed_limit_kb_per_s,
        &limits
            .map(|limit| (limit, limit.map_or("None".to_owned(), |limit| format!("{}/s", human::bytes(limit * 1000))))),
    );
    explain(ui, "Files that are already downloaded stay where they are.");
}

impl Sheet for SettingsSheet {
    fn title(&self) -> String {
        "Settings".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        ui.horizontal(|ui| {
            widgets::tabs(
                ui,
                &mut self.tab,
                &[
                    (Tab::Reading, "Reading"),
                    (Tab::Fetching, "Fetching"),
                    (Tab::Downloads, "Downloading"),
                    (Tab::Library, "Library"),
                ],
            );
            if widgets::text_button(ui, None, "Keys…", crate::ui::kit::theme::TEXT, ui.visuals().weak_text_color())
                .clicked()
            {
                shell.act(Action::Help);
            }
        });
        let (mut settings, mut cull) = (shell.settings.clone(), false);
        match self.tab {
            Tab::Reading => reading(ui, &mut shell.preferences),
            Tab::Fetching => self.fetching(ui, &mut settings),
            Tab::Downloads => downloads(ui, shell, &mut settings),
            Tab::Library => cull = self.library(ui, shell, &mut settings),
        }
        shell.change_settings(|current| *current = settings);
        if cull {
            shell.edit(Edit::ApplyRetention);
        }
        Flow::Stay
    }

    fn closing(&mut self, shell: &mut Shell) {
        shell.change_settings(|settings| {
            if let Proxy::Address(address) = &mut settings.proxy {
                address.clone_from(&self.proxy_address);
            }
        });
    }
}
