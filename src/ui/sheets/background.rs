//! The settings for running without the window.

use super::form::explain;
use crate::model::Settings;
use crate::ui::kit::controls::switch;
use crate::ui::shell::Shell;
use egui::Ui;

#[derive(Default)]
pub struct Background {
    /// Read from the system once.
    starts_at_login: Option<bool>,
}

impl Background {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, settings: &mut Settings) {
        switch(ui, &mut settings.keeps_running, t!("settings-keep-running"));
        let folder = shell.library.folder();
        let before = *self.starts_at_login.get_or_insert_with(|| shell.desktop.starts_at_login(folder));
        let mut wanted = before;
        switch(ui, &mut wanted, t!("settings-start-at-login"));
        if wanted != before {
            self.starts_at_login = None;
            if let Err(error) = shell.desktop.set_start_at_login(folder, wanted) {
                shell.show_error(t!("settings-login-failed", detail = error.to_string()));
            }
        }
        if settings.keeps_running {
            explain(ui, t!("settings-keep-running-explained"));
        }
    }
}
