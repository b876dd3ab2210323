use super::sql::Json;
use super::{Result, Store};
use crate::model::{Preferences, Settings};
use serde::{Serialize, de::DeserializeOwned};

impl Store {
    pub fn settings(&self) -> Result<Settings> {
        self.setting("engine")
    }

    pub fn save_settings(&self, settings: &Settings) -> Result<()> {
        self.save_setting("engine", settings)
    }

    pub fn preferences(&self) -> Result<Preferences> {
        self.setting("window")
    }

    pub(super) fn save_preferences(&self, preferences: &Preferences) -> Result<()> {
        self.save_setting("window", preferences)
    }

    fn setting<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        Ok(self
            .value::<Json<T>>("SELECT value FROM settings WHERE name = ?", [name])?
            .map(|json| json.0)
            .unwrap_or_default())
    }

    fn save_setting(&self, name: &str, value: impl Serialize) -> Result<()> {
        self.run("REPLACE INTO settings VALUES (?, ?)", (name, Json(value))).map(drop)
    }
}
