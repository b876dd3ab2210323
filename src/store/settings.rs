//! The engine's settings and the window's preferences.

use super::columns::Json;
use super::{Reader, Writer};
use crate::model::{Preferences, Result, Settings};
use serde::{Serialize, de::DeserializeOwned};

impl Reader {
    pub fn settings(&self) -> Result<Settings> {
        self.setting("engine")
    }

    pub fn preferences(&self) -> Result<Preferences> {
        self.setting("window")
    }

    pub(super) fn setting<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        Ok(self
            .value::<Json<T>>("SELECT value FROM settings WHERE name = ?", [name])?
            .map(|json| json.0)
            .unwrap_or_default())
    }
}

impl Writer {
    pub fn save_settings(&self, settings: &Settings) -> Result<()> {
        self.note(|changes| changes.settings = true);
        self.save_setting("engine", settings)
    }

    pub(super) fn save_preferences(&self, preferences: &Preferences) -> Result<()> {
        self.save_setting("window", preferences)
    }

    pub(super) fn save_setting(&self, name: &str, value: impl Serialize) -> Result<()> {
        self.run("REPLACE INTO settings VALUES (?, ?)", (name, Json(value))).map(drop)
    }
}
