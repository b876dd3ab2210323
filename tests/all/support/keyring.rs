use dripfeed::model::{Error, Result};
use dripfeed::secrets::Keyring;
use parking_lot::Mutex;
use std::collections::HashMap;

#[derive(Default)]
pub struct FakeKeyring {
    pub items: Mutex<HashMap<String, String>>,
    /// What every call fails with, if the keyring is locked or absent.
    pub refusal: Mutex<Option<Error>>,
}

impl FakeKeyring {
    fn open(&self) -> Result<parking_lot::MutexGuard<'_, HashMap<String, String>>> {
        self.refusal.lock().clone().map_or_else(|| Ok(self.items.lock()), Err)
    }
}

impl Keyring for FakeKeyring {
    fn get(&self, name: &str) -> Result<Option<String>> {
        Ok(self.open()?.get(name).cloned())
    }

    fn set(&self, name: &str, value: &str) -> Result<()> {
        self.open()?.insert(name.to_owned(), value.to_owned());
        Ok(())
    }

    fn delete(&self, name: &str) -> Result<()> {
        self.open()?.remove(name);
        Ok(())
    }
}
