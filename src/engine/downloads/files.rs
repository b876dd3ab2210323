//! Finished files: checking them, and removing those that are ours to remove.

use crate::engine::Change;
use crate::engine::context::Context;
use crate::engine::reply::Task;
use crate::http::file;
use crate::model::{Download, DownloadId, DownloadState, FeedId, Integrity, human};
use crate::store::{Report, Store};
use std::sync::Arc;

fn integrity(download: &Download) -> Option<Integrity> {
    Some(match file::sha256_of(download.path.as_ref()?) {
        Ok(found) if &found == download.sha256.as_ref()? => Integrity::Intact,
        Ok(_) => Integrity::Changed,
        Err(_) => Integrity::Missing,
    })
}

pub fn discard_part(download: &Download) {
    if let Some(path) = &download.path {
        file::discard_part(path);
    }
}

pub fn verify(task: &Task) -> Result<Report, String> {
    let mut finished = task.context.read(Store::downloads)?;
    finished.retain(|download| download.state == DownloadState::Done);
    let (total, mut done, mut checked, mut details) =
        (finished.iter().map(|download| download.bytes).sum(), 0, 0_usize, Vec::new());
    for download in finished.into_iter().take_while(|_| !task.cancel.is_cancelled()) {
        task.progress("Verifying", done, total, true);
        let found = integrity(&download);
        match found {
            Some(Integrity::Changed) => {
                details.push(format!("“{}” has changed since it was downloaded.", download.title))
            }
            Some(Integrity::Missing) => details.push(format!("“{}” is missing.", download.title)),
            _ => {}
        }
        (done, checked) = (done + download.bytes, checked + 1);
        task.context.write_and_wait(Change::Overview, move |store| {
            // It may have been replaced while it was hashed.
            let current = store.download(download.id)?.filter(|current| current.sha256 == download.sha256);
            current.map_or(Ok(()), |current| store.save_download(&Download { integrity: found, ..current }))
        })?;
    }
    let verdict =
        if details.is_empty() { "all intact".to_owned() } else { format!("{} changed or missing", details.len()) };
    Ok(Report { details, ..Report::saying(format!("Verified {}: {verdict}.", human::plural(checked, "file"))) })
}

/// Forgets a download and removes its file, unless something else has since taken the file's name.
pub fn delete(context: &Context, id: DownloadId) -> Result<Report, String> {
    let Some(download) = context.read(|store| store.download(id))? else { return Ok(Report::default()) };
    let mut message = format!("Deleted “{}”.", download.title);
    if let Some(path) = &download.path {
        file::discard_part(path);
        match integrity(&download) {
            Some(Integrity::Intact) => {
                std::fs::remove_file(path).map_err(|error| format!("Could not delete {}: {error}.", path.display()))?
            }
            Some(Integrity::Changed) => {
                message = format!("{} is not the file that was downloaded, so it was left there.", path.display())
            }
            _ => {}
        }
    }
    context.write_and_wait(Change::Overview, move |store| store.forget_download(id))?;
    Ok(Report::saying(message))
}

/// Applies a feed's "keep only the latest".
pub fn remove_surplus(context: &Arc<Context>, feed: Option<FeedId>) {
    let Some(feed) = feed else { return };
    let context = context.clone();
    context.tasks.clone().run(move || {
        let keep = |store: &Store| store.feed(feed).map(|feed| feed?.options.keep_latest_downloads);
        let surplus = context
            .read(|store| keep(store)?.map_or(Ok(Vec::new()), |keep| store.surplus_downloads(feed, keep.max(1))));
        for download in surplus.unwrap_or_default() {
            let _ = delete(&context, download.id).inspect_err(|why| log::warn!("{why}"));
        }
    });
}
