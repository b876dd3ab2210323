//! Builds a library of format 2 from one of format 1.

use crate::http::split_credentials;
use crate::model::{Credentials, DownloadId, Proxy, Result, Settings, Time};
use crate::secrets::{Secrets, Storage};
use crate::store::columns::Json;
use crate::store::ingest::file_key;
use crate::store::{Durability, Reader, Writer, format};
use rusqlite::functions::FunctionFlags;
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// What a conversion needs besides the old file.
pub struct Surroundings<'a> {
    pub secrets: &'a Secrets,
    pub downloads: PathBuf,
    pub now: Time,
}

/// Returns the new library as a draft in `folder`.
pub fn convert(old: &Path, folder: &Path, surroundings: &Surroundings) -> Result<TempPath> {
    let draft = format::empty_library_in(folder)?;
    let writer = Writer::new(Reader::open(&draft, surroundings.downloads.clone(), None)?)?;
    let connection = &writer.connection;
    let now = surroundings.now;
    connection.execute_batch("PRAGMA journal_mode = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -60000")?;
    connection.execute("ATTACH ? AS old", [old.to_string_lossy()])?;
    connection.create_scalar_function("file_key", 1, FunctionFlags::SQLITE_UTF8, |call| {
        Ok(call.get::<Option<String>>(0)?.as_deref().map(file_key))
    })?;
    connection.create_scalar_function("now", 0, FunctionFlags::SQLITE_DETERMINISTIC, move |_| Ok(now))?;
    writer.transaction(Durability::Deferred, || {
        connection.execute_batch(include_str!("from_1.sql"))?;
        move_secrets(&writer, surroundings.secrets)?;
        find_downloads(&writer)?;
        super::reread::reread_all(&writer)?;
        // Format 1 joined stories by their link alone.
        writer
            .group_stories(
                &writer
                    .column("SELECT story FROM main.entries WHERE story NOTNULL GROUP BY 1 HAVING count(*) > 1", [])?,
            )
            .map(drop)
    })?;
    connection.execute_batch("DETACH old; PRAGMA journal_mode = WAL")?;
    Ok(draft)
}

fn move_secrets(writer: &Writer, secrets: &Secrets) -> Result<()> {
    let save = |credentials: &Credentials| writer.add_secret(&secrets.save(credentials, Storage::Keyring)?);
    let sql = "SELECT id, credentials FROM old.feeds WHERE credentials IS NOT NULL";
    for (feed, Json(credentials)) in writer.rows(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))? {
        writer.set_secret(feed, Some(save(&credentials)?))?;
    }
    // These are read here, since the proxy's address may hold a password that must never reach the new file.
    let old = writer.value::<Json<Settings>>("SELECT value FROM old.settings WHERE name = 'engine'", [])?;
    let mut settings = old.map(|settings| settings.0).unwrap_or_default();
    if let Proxy::Address(address) = &settings.proxy
        && let Some((bare, credentials)) = split_credentials(address)
    {
        settings.proxy = Proxy::Address(bare);
        settings.proxy_secret = Some(save(&credentials)?);
    }
    writer.save_settings(&settings)
}

/// Format 1 stored whole paths, which a move of the data folder or the download folder has since made wrong.
fn find_downloads(writer: &Writer) -> Result<()> {
    let folder = writer.download_folder()?;
    let sql = "SELECT id, path FROM old.downloads WHERE path IS NOT NULL";
    for (id, stored) in writer.rows(sql, [], |row| Ok((row.get::<_, DownloadId>(0)?, row.get::<_, String>(1)?)))? {
        let old = PathBuf::from(&stored);
        // Each lies in its feed's folder.
        let names: Vec<&str> = stored.rsplit(['/', '\\']).take(2).collect();
        let moved = names.iter().rev().fold(folder.clone(), |path, name| path.join(name));
        let is_there = |path: &Path| path.exists() || crate::files::part_of(path).exists();
        // Where the folder was copied, the first may be deleted later.
        let size = |path: &Path| path.metadata().map(|about| about.len()).ok();
        let has_moved = !old.is_absolute() || (is_there(&moved) && (!is_there(&old) || size(&old) == size(&moved)));
        writer.set_download_path(id, if has_moved { &moved } else { &old })?;
    }
    Ok(())
}
