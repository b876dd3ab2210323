//! An episode's file, which comes by the usual download.

use crate::engine::context::Context;
use crate::engine::downloads;
use crate::engine::service::Mailbox;
use crate::files;
use crate::model::{Download, DownloadState, Entry, Error, PlayError, QueuedBy, Result};
use crate::player::{Availability, Origin};
use std::sync::Arc;

/// Starts its download, unless it is there.
pub fn fetch(context: &Arc<Context>, downloads: &Mailbox<downloads::Message>, entry: &Entry) -> Result<Origin> {
    let file = entry.episode().ok_or(Error::NoEpisode(entry.id))?;
    if file.is_video() {
        return Err(PlayError::Unsupported.into());
    }
    let known = context.read(|reader| reader.downloads_of(&[entry.id]))?.into_iter().find(|each| each.url == file.url);
    if let Some(path) = known.filter(Download::has_file).and_then(|download| download.path) {
        return Ok(Arc::new(move || Ok(Availability::Whole(path.clone()))));
    }
    let id = context.write(|writer| {
        let id = writer.queue_download(entry, file, QueuedBy::User)?.ok_or(Error::NoSuchFeed)?;
        downloads::requeue_missing(writer, &[id]).map(|_| id)
    })?;
    let is_offline = context.settings().offline;
    if !is_offline {
        downloads.send(downloads::Message::Hurry(id));
    }
    let context = context.clone();
    Ok(Arc::new(move || availability(context.read(|reader| reader.download(id))?, is_offline)))
}

fn availability(download: Option<Download>, is_offline: bool) -> Result<Availability> {
    let Download { state, path, error, .. } = download.ok_or(Error::Cancelled)?;
    match (state, error) {
        (DownloadState::Done, _) => Ok(Availability::Whole(path.unwrap_or_default())),
        _ if is_offline => Err(Error::WorkingOffline),
        (DownloadState::Paused | DownloadState::Failed, Some(error)) => Err(error),
        _ => Ok(Availability::Arriving(path.as_deref().map(files::part_of))),
    }
}
