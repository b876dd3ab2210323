//! A command that is answered once its downloads have ended.

use crate::engine::command::Outcome;
use crate::engine::reply::Replier;
use crate::model::{Download, DownloadId, DownloadState, Job, Note, Report, Result, Summary};
use std::collections::HashSet;

pub struct Waiter {
    replier: Replier,
    ids: Vec<DownloadId>,
    pending: HashSet<DownloadId>,
    /// What could not even be queued.
    failures: Vec<Note>,
}

impl Waiter {
    pub fn new(replier: Replier, mut ids: Vec<DownloadId>, pending: Vec<DownloadId>, failures: Vec<Note>) -> Self {
        let mut seen = HashSet::new();
        ids.retain(|&id| seen.insert(id));
        Self { replier, ids, pending: pending.into_iter().collect(), failures }
    }

    pub fn note_end(&mut self, id: DownloadId) {
        self.pending.remove(&id);
    }

    pub fn is_done(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn show_progress(&self) {
        let live = self.replier.context.live.lock();
        let running = || live.downloads.iter().filter(|(id, _)| self.pending.contains(id)).map(|(_, each)| each);
        let done = running().map(|each| each.bytes).sum();
        let total: Option<u64> = running().map(|each| each.total).sum();
        drop(live);
        self.replier.progress(Job::Downloading { files_left: self.pending.len() }, done, total.unwrap_or(0));
    }

    pub fn reply(self) {
        let downloads = self
            .replier
            .context
            .read(|reader| self.ids.iter().map(|&id| reader.download(id)).collect::<Result<Vec<_>>>());
        self.replier.reply(downloads.map(|downloads| outcome(downloads, self.failures)));
    }
}

pub fn note_of(download: Option<Download>) -> Note {
    match download {
        None => Note::DownloadCancelled,
        Some(Download { title, error: Some(error), .. }) => Note::NotDownloaded { title, error },
        Some(Download { state: DownloadState::Done, sha256: Some(sha256), path: Some(path), .. }) => {
            Note::Checksum { sha256, path }
        }
        Some(download) => Note::DownloadPaused(download.title),
    }
}

fn outcome(downloads: Vec<Option<Download>>, failures: Vec<Note>) -> Outcome {
    let (done, failed): (Vec<Note>, Vec<Note>) =
        downloads.into_iter().map(note_of).chain(failures).partition(|note| matches!(note, Note::Checksum { .. }));
    let report = Report::from(Summary::Downloaded(done.len()));
    if failed.is_empty() {
        Outcome::Done(report.with_notes(done))
    } else {
        Outcome::Incomplete(report.with_notes(done).with_notes(failed))
    }
}
