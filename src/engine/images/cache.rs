//! A bounded folder of images, a file for each address. The least recently used go first.

use crate::engine::context::Context;
use crate::model::{Error, Result};
use crate::store::Reader;
use sha2::{Digest, Sha256};
use std::collections::HashSet;
use std::fs;

use std::time::{Duration, SystemTime};

/// An empty file says that there is no such icon. After this long it is asked for again.
const ABSENCE_LASTS: Duration = Duration::from_secs(14 * 24 * 3600);

pub fn name_of(url: &str) -> String {
    crate::files::hex(&Sha256::digest(url)[..16])
}

pub fn read(context: &Context, url: &str) -> Option<Vec<u8>> {
    let path = context.library.images().join(name_of(url));
    let bytes = fs::read(&path).ok()?;
    if bytes.is_empty() {
        return (path.metadata().ok()?.modified().ok()?.elapsed().ok()? < ABSENCE_LASTS).then_some(bytes);
    }
    // Only the order of eviction depends on this.
    let _ = fs::File::options().write(true).open(&path).and_then(|file| file.set_modified(SystemTime::now()));
    Some(bytes)
}

pub fn write(context: &Context, url: &str, bytes: &[u8]) -> Result<()> {
    let folder = context.library.images();
    // Not synced, since a lost image is only fetched again; but whole or absent.
    let written = fs::create_dir_all(&folder).and_then(|()| {
        let mut draft = tempfile::NamedTempFile::new_in(&folder)?;
        std::io::Write::write_all(&mut draft, bytes)?;
        Ok(draft.persist(folder.join(name_of(url)))?)
    });
    written.map(drop).map_err(Error::writing(&folder))
}

/// A trim leaves this much of the limit free, and the next is due once it has been filled.
pub fn slack_bytes(context: &Context) -> u64 {
    limit_bytes(context) / 20
}

fn limit_bytes(context: &Context) -> u64 {
    context.settings().image_cache_mb.saturating_mul(1_000_000)
}

/// Images that are kept for starred or prepared articles neither count nor go.
pub fn trim(context: &Context) {
    let Ok(kept) = context.read(Reader::kept_images).map(HashSet::<String>::from_iter) else { return };
    let files = fs::read_dir(context.library.images()).into_iter().flatten().flatten();
    let mut loose: Vec<_> = files
        .filter(|file| !kept.contains(&*file.file_name().to_string_lossy()))
        .filter_map(|file| file.metadata().and_then(|about| Ok((about.modified()?, about.len(), file.path()))).ok())
        .collect();
    loose.sort_unstable_by(|a, b| b.cmp(a));
    let mut room = Some(limit_bytes(context) - slack_bytes(context));
    for (_, bytes, path) in loose {
        room = room.and_then(|room| room.checked_sub(bytes));
        if room.is_none() {
            let _ = fs::remove_file(path);
        }
    }
}
