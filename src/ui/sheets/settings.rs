//! The settings. A change applies at once, but for typed text and for what deletes articles.

use super::background::Background;
use super::feed_fields::interval_options;
use super::form::{explain, text_field};
use super::retention::{RetentionPreview, retention_options};
use super::{Flow, Sheet};
use crate::catalog::Language;
use crate::engine::Command;
use crate::model::{Edit, ListLayout, Preferences, Proxy, Settings, Theme};
use crate::secrets::Storage;
use crate::ui::action::Action;
use crate::ui::kit::controls::{choice, choose, field, switch};
use crate::ui::kit::widgets;
use crate::ui::shell::intent::{Intent, PathRequest};
use crate::ui::shell::{OnReply, Shell};
use crate::wording::human;
use egui::Ui;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Reading,
    Fetching,
    Accounts,
    Downloads,
    Library,
}

pub struct SettingsSheet {
    tab: Tab,
    proxy_address: String,
    /// Typing in the address takes effect once the field is left.
    is_proxy_edited: bool,
    retention_days: Option<u32>,
    retention: RetentionPreview,
    background: Background,
}

impl SettingsSheet {
    pub fn new(settings: &Settings) -> Self {
        let proxy_address = if let Proxy::Address(address) = &settings.proxy { address.clone() } else { String::new() };
        Self {
            tab: Tab::default(),
            proxy_address,
            retention_days: settings.retention_days,
            is_proxy_edited: false,
            retention: RetentionPreview::default(),
            background: Background::default(),
        }
    }

    /// The stored password belongs to the address before, and goes with it.
    fn take_proxy_address(&mut self, settings: &mut Settings) {
        if let Proxy::Address(address) = &mut settings.proxy
            && self.is_proxy_edited
        {
            address.clone_from(&self.proxy_address);
            settings.proxy_secret = None;
            self.is_proxy_edited = false;
        }
    }

    fn fetching(&mut self, ui: &mut Ui, settings: &mut Settings) {
        switch(ui, &mut settings.refresh_automatically, t!("settings-check-feeds-automatically"));
        choice(
            ui,
            t!("settings-schedule"),
            &mut settings.interval,
            &interval_options(t!("settings-by-how-often-each")),
        );
        choice(
            ui,
            t!("settings-pace-at-one-host"),
            &mut settings.host_interval_ms,
            &[1, 2, 5, 10].map(|seconds| (seconds * 1000, t!("settings-pace", seconds))),
        );
        let typed = if let Proxy::Address(_) = settings.proxy {
            settings.proxy.clone()
        } else {
            Proxy::Address(self.proxy_address.clone())
        };
        choice(
            ui,
            t!("settings-proxy"),
            &mut settings.proxy,
            &[
                (Proxy::Environment, t!("settings-from-the-environment")),
                (Proxy::Direct, t!("settings-none")),
                (typed, t!("settings-at-this-address")),
            ],
        );
        if let Proxy::Address(_) = settings.proxy {
            let field =
                text_field(ui, t!("settings-proxy-address"), &mut self.proxy_address, t!("settings-proxy-hint"));
            self.is_proxy_edited |= field.changed();
            if field.lost_focus() {
                self.take_proxy_address(settings);
            }
        }
        switch(ui, &mut settings.remote_images, t!("settings-load-remote-images-site"));
        choice(
            ui,
            t!("settings-image-cache"),
            &mut settings.image_cache_mb,
            &[100, 300, 1000, 3000].map(|size| (size, human::bytes(size * 1_000_000))),
        );
    }

    fn library(&mut self, ui: &mut Ui, shell: &mut Shell) {
        field(ui, t!("settings-folder"), |ui| {
            widgets::note(ui, &shell.library.folder().to_string_lossy(), ui.visuals().text_color())
        });
        field(ui, t!("settings-backups"), |ui| {
            for action in [Action::BackUp, Action::Restore] {
                if ui.button(action.label()).clicked() {
                    shell.act(action);
                }
            }
        });
        let mut settings = shell.settings.clone();
        switch(ui, &mut settings.secrets_in_file, t!("settings-keep-passwords-private-file"));
        explain(ui, t!("settings-they-are-otherwise-systems"));
        if settings != shell.settings {
            let storage = if settings.secrets_in_file { Storage::File } else { Storage::Keyring };
            shell.change_settings(settings, Command::StoreSecretsIn(storage), OnReply::ShowFailure);
        }
        choice(
            ui,
            t!("settings-keep-read-articles"),
            &mut self.retention_days,
            &[&[(None, t!("settings-for-ever"))], &retention_options()[..]].concat(),
        );
        let settings = Settings { retention_days: self.retention_days, ..shell.settings.clone() };
        if self.retention_days.is_none() || settings == shell.settings {
            return shell.save_settings(settings);
        }
        self.retention.show(ui, shell, None, self.retention_days);
        if super::form::footer(ui, |ui| widgets::primary_button(ui, t!("settings-apply-and-remove")).clicked())
            && let Some(removal) = self.retention.removal(self.retention_days)
        {
            let edit = Edit::All(vec![Edit::SaveSettings(Box::new(settings.clone())), removal]);
            shell.change_settings(settings, Command::Edit(edit), OnReply::ShowReport);
        }
    }
}

fn language(ui: &mut Ui, shell: &mut Shell) {
    let mut options = vec![(None, t!("settings-follow-the-system"))];
    options.extend(Language::ALL.map(|language| (Some(language), language.own_name())));
    if let Some(chosen) = choose(ui, t!("settings-language"), Some(&shell.preferences.language), &options) {
        shell.set_language(chosen);
        ui.ctx().request_repaint();
    }
}

fn reading(ui: &mut Ui, preferences: &mut Preferences) {
    choice(
        ui,
        t!("settings-theme"),
        &mut preferences.theme,
        &[
            (Theme::System, t!("settings-follow-the-system")),
            (Theme::Light, t!("settings-light")),
            (Theme::Dark, t!("settings-dark")),
        ],
    );
    crate::ui::type_settings::show(ui, preferences);
    choice(
        ui,
        t!("settings-interface-zoom"),
        &mut preferences.zoom,
        &[0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0]
            .map(|zoom: f32| (zoom, human::percent((zoom * 100.0).round() as u64, 100))),
    );
    let layouts =
        [(ListLayout::Rows, Action::Rows), (ListLayout::Lines, Action::Lines), (ListLayout::Cards, Action::Cards)];
    choice(
        ui,
        t!("settings-lists"),
        &mut preferences.list_style.layout,
        &layouts.map(|(layout, action)| (layout, action.label())),
    );
    switch(ui, &mut preferences.mark_read_on_scroll, t!("settings-mark-rows-read-as"));
}

fn downloads(ui: &mut Ui, shell: &mut Shell, settings: &mut Settings) {
    let folder = settings.download_folder.clone().unwrap_or_else(|| shell.library.downloads());
    field(ui, t!("settings-download-folder"), |ui| {
        widgets::note(ui, &folder.to_string_lossy(), ui.visuals().text_color())
    });
    field(ui, "", |ui| {
        shell
            .intents
            .extend(ui.button(t!("settings-choose")).clicked().then_some(Intent::Pick(PathRequest::DownloadFolder)));
        if settings.download_folder.is_some() && ui.button(t!("settings-use-the-usual-folder")).clicked() {
            shell.intents.push(Intent::SetDownloadFolder(None));
        }
    });
    choice(
        ui,
        t!("settings-at-the-same-time"),
        &mut settings.downloads_at_once,
        &[1, 2, 3, 4, 6].map(|count| (count, t!("settings-download-count", count))),
    );
    let limits = [None, Some(100), Some(500), Some(1000), Some(2000), Some(5000), Some(10_000)];
    choice(
        ui,
        t!("settings-speed-limit"),
        &mut settings.speed_limit_kb_per_s,
        &limits
            .map(|limit| (limit, limit.map_or(t!("settings-no-limit").to_owned(), |limit| human::speed(limit * 1000)))),
    );
    switch(ui, &mut settings.downloads_when_metered, t!("settings-metered"));
}

impl Sheet for SettingsSheet {
    fn title(&self) -> String {
        t!("settings-settings").to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        ui.horizontal_wrapped(|ui| {
            widgets::tabs(
                ui,
                &mut self.tab,
                &[
                    (Tab::Reading, t!("settings-reading")),
                    (Tab::Fetching, t!("settings-fetching")),
                    (Tab::Accounts, t!("settings-accounts")),
                    (Tab::Downloads, t!("settings-downloading")),
                    (Tab::Library, t!("settings-library")),
                ],
            );
        });
        let mut settings = shell.settings.clone();
        match self.tab {
            Tab::Reading => {
                language(ui, shell);
                reading(ui, &mut shell.preferences);
                if field(ui, "", |ui| ui.button(t!("settings-keys")).clicked()) {
                    shell.act(Action::Help);
                }
            }
            Tab::Fetching => {
                self.background.show(ui, shell, &mut settings);
                self.fetching(ui, &mut settings);
            }
            Tab::Downloads => downloads(ui, shell, &mut settings),
            Tab::Accounts => super::accounts::show(ui, shell),
            Tab::Library => self.library(ui, shell),
        }
        if self.tab != Tab::Library {
            shell.save_settings(settings);
        }
        Flow::Stay
    }

    fn closing(&mut self, shell: &mut Shell) {
        let mut settings = shell.settings.clone();
        self.take_proxy_address(&mut settings);
        shell.save_settings(settings);
    }
}
