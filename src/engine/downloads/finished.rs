//! Finished files: checking them, and removing those that are ours to remove.

use super::folder;
use crate::engine::context::Context;
use crate::engine::reply::Task;
use crate::files;
use crate::model::{Download, DownloadId, DownloadState, Error, FeedId, Integrity, Job, Note, Report, Result, Summary};
use crate::store::Reader;
use std::sync::Arc;

/// `None` for a download that has not finished.
fn integrity(download: &Download) -> Option<std::io::Result<Integrity>> {
    let (path, stored) = download.path.as_ref().zip(download.sha256.as_ref())?;
    Some(files::sha256_of(path).map(|found| if &found == stored { Integrity::Intact } else { Integrity::Changed }))
}

pub fn verify(task: &Task) -> Result<Report> {
    verify_these(task, task.context.read(Reader::downloads)?)
}

pub fn verify_these(task: &Task, mut finished: Vec<Download>) -> Result<Report> {
    task.context.read(folder::present)?;
    finished.retain(|download| download.state == DownloadState::Done);
    let total = finished.iter().map(|download| download.bytes).sum();
    let mut done = 0;
    let mut checked = 0;
    let mut notes = Vec::new();
    for download in finished.into_iter().take_while(|_| !task.cancel.is_cancelled()) {
        task.progress(Job::Verifying, done, total);
        let found = integrity(&download).map(|found| found.unwrap_or(Integrity::Missing));
        match found {
            Some(Integrity::Changed) => notes.push(Note::FileChanged(download.title)),
            Some(Integrity::Missing) => notes.push(Note::FileMissing(download.title)),
            _ => {}
        }
        done += download.bytes;
        checked += 1;
        task.context.write(|writer| {
            // It may have been replaced while it was hashed.
            let current = writer.download(download.id)?.filter(|current| current.sha256 == download.sha256);
            current.map_or(Ok(()), |current| writer.save_download(&Download { integrity: found, ..current }))
        })?;
    }
    Ok(Report::from(Summary::Verified { files: checked, bad: notes.len() }).with_notes(notes))
}

/// Forgets a download and removes its file, unless something else has since taken the file's name.
pub fn delete(context: &Context, id: DownloadId) -> Result<Report> {
    let Some(download) = context.read(|reader| reader.download(id))? else { return Ok(Report::default()) };
    let mut summary = Summary::DeletedFile(download.title.clone());
    if let Some(path) = &download.path {
        files::discard_part(path);
        match integrity(&download) {
            // It cannot be told from another program's, so its record stays too.
            Some(Err(error)) if path.exists() => return Err(Error::reading(path)(error)),
            Some(Ok(Integrity::Intact)) => std::fs::remove_file(path).map_err(Error::writing(path))?,
            Some(Ok(Integrity::Changed)) => summary = Summary::LeftFile(path.clone()),
            // On a drive that is unplugged, it would stay for ever.
            _ => drop(context.read(folder::present)?),
        }
    }
    context.write(|writer| writer.forget_download(id))?;
    Ok(Report::from(summary).irreversible())
}

/// Applies a feed's "keep only the latest".
pub fn remove_surplus(context: &Arc<Context>, feed: FeedId) {
    let surplus = context.read(|reader| reader.surplus_downloads(feed)).unwrap_or_default();
    for download in surplus {
        let context = context.clone();
        context.tasks.clone().run(move || {
            if let Err(error) = delete(&context, download.id) {
                log::warn!("{error:?}");
            }
        });
    }
}
