//! Passwords and tokens, kept apart from the library: in the system's keyring, or else in a private file.

use crate::files;
use crate::model::{Credentials, Error, Result};
use parking_lot::Mutex;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

const SERVICE: &str = "Dripfeed";
/// Time for the user to answer the keyring's own prompt.
const KEYRING_WAIT: Duration = Duration::from_secs(30);
/// A keyring that has refused is left alone for this long, so that many feeds raise one prompt.
const REFUSAL_LASTS: Duration = Duration::from_secs(60);
/// The errors are [`Error::KeyringLocked`] and [`Error::NoKeyring`]. Tests replace it.
pub trait Keyring: Send + Sync {
    fn get(&self, name: &str) -> Result<Option<String>>;

    fn set(&self, name: &str, value: &str) -> Result<()>;

    fn delete(&self, name: &str) -> Result<()>;
}

#[derive(Default)]
pub struct SystemKeyring {
    refused_at: Mutex<Option<Instant>>,
}

impl SystemKeyring {
    /// `None` where there is no such entry. The call runs on its own thread, since a prompt blocks it.
    fn call<T: Send + 'static>(
        &self,
        name: &str,
        call: impl FnOnce(keyring::Entry) -> keyring::Result<T> + Send + 'static,
    ) -> Result<Option<T>> {
        let mut refused_at = self.refused_at.lock();
        if refused_at.is_some_and(|then| then.elapsed() < REFUSAL_LASTS) {
            return Err(Error::KeyringLocked);
        }
        let name = name.to_owned();
        let (sender, answer) = mpsc::channel();
        let ask = move || drop(sender.send(keyring::Entry::new(SERVICE, &name).and_then(call)));
        std::thread::Builder::new().name("keyring".to_owned()).spawn(ask).map_err(|_| Error::NoKeyring)?;
        match answer.recv_timeout(KEYRING_WAIT) {
            Ok(Ok(value)) => Ok(Some(value)),
            Ok(Err(keyring::Error::NoEntry)) => Ok(None),
            Ok(Err(keyring::Error::NoDefaultStore)) => Err(Error::NoKeyring),
            Ok(Err(_)) | Err(_) => {
                *refused_at = Some(Instant::now());
                Err(Error::KeyringLocked)
            }
        }
    }
}

impl Keyring for SystemKeyring {
    fn get(&self, name: &str) -> Result<Option<String>> {
        self.call(name, |entry| entry.get_password())
    }

    fn set(&self, name: &str, value: &str) -> Result<()> {
        let value = value.to_owned();
        self.call(name, move |entry| entry.set_password(&value))?.ok_or(Error::NoKeyring)
    }

    fn delete(&self, name: &str) -> Result<()> {
        self.call(name, |entry| entry.delete_credential()).map(drop)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Storage {
    Keyring,
    File,
}

/// All that the library knows of a secret. The name is random, so no library can ask for another's.
#[derive(Clone, Debug)]
pub struct SecretName {
    pub name: String,
    pub storage: Storage,
}

#[derive(Clone)]
pub struct Secrets {
    file: PathBuf,
    keyring: Arc<dyn Keyring>,
    cache: Arc<Mutex<HashMap<String, Credentials>>>,
    file_lock: Arc<Mutex<()>>,
}

/// Text that nobody can guess.
pub fn random_name() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|_| Error::Bug)?;
    Ok(files::hex(&bytes))
}

impl Secrets {
    pub fn new(file: PathBuf, keyring: Arc<dyn Keyring>) -> Self {
        Self { file, keyring, cache: Arc::default(), file_lock: Arc::default() }
    }

    /// A keyring that is absent or locked gives way to the file, since a password must never be lost.
    pub fn save(&self, credentials: &Credentials, wanted: Storage) -> Result<SecretName> {
        let name = random_name()?;
        match self.put(&name, credentials, wanted) {
            Ok(()) => Ok(SecretName { name, storage: wanted }),
            Err(_) => self.put(&name, credentials, Storage::File).map(|()| SecretName { name, storage: Storage::File }),
        }
    }

    pub fn put(&self, name: &str, credentials: &Credentials, storage: Storage) -> Result<()> {
        match storage {
            Storage::Keyring => self.keyring.set(name, &serde_json::json!(credentials).to_string()),
            Storage::File => self.change_file(|all| drop(all.insert(name.to_owned(), credentials.clone()))),
        }
    }

    /// `None` where this machine does not have it, as after a restore from another.
    pub fn load(&self, secret: &SecretName) -> Result<Option<Credentials>> {
        if let Some(known) = self.cache.lock().get(&secret.name) {
            return Ok(Some(known.clone()));
        }
        // A backup may be older than a move from one storage to the other, so both are asked.
        let found = match (self.read_file()?.unwrap_or_default().remove(&secret.name), secret.storage) {
            (Some(credentials), _) => Some(credentials),
            (None, Storage::Keyring) => self.read_keyring(&secret.name)?,
            (None, Storage::File) => self.read_keyring(&secret.name).unwrap_or_default(),
        };
        self.cache.lock().extend(found.clone().map(|credentials| (secret.name.clone(), credentials)));
        Ok(found)
    }

    pub fn delete(&self, secret: &SecretName) -> Result<()> {
        self.cache.lock().remove(&secret.name);
        match secret.storage {
            Storage::Keyring => self.keyring.delete(&secret.name),
            Storage::File => self.change_file(|all| drop(all.remove(&secret.name))),
        }
    }

    fn read_keyring(&self, name: &str) -> Result<Option<Credentials>> {
        Ok(self.keyring.get(name)?.and_then(|value| serde_json::from_str(&value).ok()))
    }

    /// `None` if the file is damaged. Its passwords are then asked for again.
    fn read_file(&self) -> Result<Option<BTreeMap<String, Credentials>>> {
        if !self.file.exists() {
            return Ok(Some(BTreeMap::new()));
        }
        let bytes = std::fs::read(&self.file).map_err(Error::reading(&self.file))?;
        Ok(serde_json::from_slice(&bytes).ok())
    }

    fn change_file(&self, change: impl FnOnce(&mut BTreeMap<String, Credentials>)) -> Result<()> {
        let _alone = self.file_lock.lock();
        let all = self.read_file()?;
        if all.is_none() {
            std::fs::rename(&self.file, self.file.with_extension("damaged")).map_err(Error::writing(&self.file))?;
        }
        let mut all = all.unwrap_or_default();
        change(&mut all);
        files::write_private(&self.file, serde_json::json!(all).to_string().as_bytes())
    }
}
