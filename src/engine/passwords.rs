//! Keeps the library's list of secrets and the secrets themselves in step.

use super::context::Context;
use crate::model::{Credentials, Error, Report, Result, SecretId, Settings, Summary};
use crate::secrets::{SecretName, Storage};

/// The secret is stored before the library names it, so that no kill can leave a feed without its password.
pub fn save(context: &Context, credentials: &Credentials) -> Result<SecretId> {
    let storage = if context.settings().secrets_in_file { Storage::File } else { Storage::Keyring };
    let name = context.library.secrets().save(credentials, storage)?;
    context.write(|writer| writer.add_secret(&name))
}

/// For a password that has not been tried. It replaces none, not even that of a feed in the Trash.
pub fn save_untried(context: &Context, url: &str, credentials: Option<&Credentials>) -> Result<Option<SecretId>> {
    let Some(credentials) = credentials else { return Ok(None) };
    let is_wanted = context.read(|reader| {
        Ok(reader.followed_at(url)?.is_none() && reader.feed_at(url)?.is_none_or(|feed| feed.secret.is_none()))
    })?;
    is_wanted.then(|| save(context, credentials)).transpose()
}

pub fn move_all(context: &Context, storage: Storage) -> Result<Report> {
    let secrets = context.library.secrets();
    for (id, old) in context.read(|reader| reader.secrets())?.into_iter().filter(|(_, old)| old.storage != storage) {
        let Some(credentials) = secrets.load(&old)? else { continue };
        match secrets.put(&old.name, &credentials, storage) {
            Err(Error::NoKeyring) => break,
            result => result?,
        }
        context.write(|writer| writer.set_secret_storage(id, storage))?;
        secrets.delete(&old)?;
    }
    context.write(|writer| {
        writer.save_settings(&Settings { secrets_in_file: storage == Storage::File, ..writer.settings()? })
    })?;
    Ok(Report::from(Summary::SettingsSaved).irreversible())
}

/// A replaced password stays until the engine stops, since an undo may want it back.
pub fn delete_unused(context: &Context) -> Result<()> {
    let unused: Vec<(SecretId, SecretName)> = context.read(|reader| reader.unused_secrets())?;
    for (id, name) in unused {
        context.library.secrets().delete(&name)?;
        context.write(|writer| writer.forget_secret(id))?;
    }
    Ok(())
}
