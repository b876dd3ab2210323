//! What a download must leave alone: the end of the disk and, if nobody has asked for it, a metered connection.

use crate::engine::context::Context;
use crate::model::{Download, Error, Result};
use std::path::Path;

/// Left free for the library, which may be on the same disk.
const SPARE_BYTES: u64 = 1 << 20;
/// An automatic download leaves a twentieth of the disk free, within these bounds.
const RESERVE: (u64, u64) = (4 << 20, 2_000_000_000);

pub fn check_network(context: &Context, download: &Download) -> Result<()> {
    let must_wait = download.is_unasked
        && !context.settings().downloads_when_metered
        && context.options.client.network.is_metered();
    if must_wait { Err(Error::Metered) } else { Ok(()) }
}

/// A disk that does not tell its size is taken to have room.
pub fn check_room(download: &Download, folder: &Path, needed: u64) -> Result<()> {
    let Ok(disk) = fs4::statvfs(folder) else { return Ok(()) };
    let free = disk.available_space();
    let reserve = (disk.total_space() / 20).clamp(RESERVE.0, RESERVE.1);
    if download.is_unasked && free < needed.saturating_add(reserve) {
        Err(Error::LowOnSpace { folder: folder.to_owned(), reserve })
    } else if free < needed.saturating_add(SPARE_BYTES) {
        Err(Error::NoRoom { folder: folder.to_owned(), needed, free })
    } else {
        Ok(())
    }
}
