//! What becomes of a download's record and its part file when it is queued again, and when it ends.

use super::folder;
use crate::engine::command::Control;
use crate::files::{self, Saved};
use crate::model::{Download, DownloadId, DownloadState, Error, Fault, FeedId, HOUR, MINUTE, Result, Time, Validators};
use crate::store::Writer;
use std::path::PathBuf;

pub struct Ending {
    pub id: DownloadId,
    /// Where it was being written. Its record may be gone by now.
    pub path: Option<PathBuf>,
    /// `Ok(None)` means that the file which is there is current.
    pub result: Result<Option<(Saved, Validators)>>,
}

/// Queues those whose files are not there or have changed, and returns them.
pub fn requeue_missing(writer: &Writer, ids: &[DownloadId]) -> Result<Vec<DownloadId>> {
    let mut missing = Vec::new();
    for &id in ids {
        let Some(download) = writer.download(id)? else { continue };
        if download.state == DownloadState::Done && download.has_good_file() {
            writer.save_download(&Download { error: None, ..download })?;
        } else {
            requeue(writer, id)?;
            missing.push(id);
        }
    }
    Ok(missing)
}

pub fn requeue(writer: &Writer, id: DownloadId) -> Result<()> {
    let Some(mut download) = writer.download(id)? else { return Ok(()) };
    if download.sha256.is_some() && !download.has_file() {
        // A file on a drive that is unplugged is not gone.
        folder::present(writer)?;
        download.forget_file();
    }
    writer.ask_for_download(id)?;
    if download.state != DownloadState::Running {
        download.state = DownloadState::Queued;
    }
    writer.save_download(&Download { error: None, ..download })
}

impl Ending {
    pub fn cancelled(id: DownloadId) -> Self {
        Self { id, path: None, result: Err(Error::Cancelled) }
    }

    fn is_worth_retrying(&self) -> bool {
        self.retry_at(Time::default()).is_some()
    }

    /// Losing the network, a busy server, an absent drive and the limits only pause a download, until this time.
    pub fn retry_at(&self, now: Time) -> Option<Time> {
        let error = self.result.as_ref().err()?;
        match error.fault() {
            _ if *error == Error::Metered => Some(now + 10 * MINUTE),
            _ if error.holds_back_downloads() => Some(now + HOUR),
            Some(Fault::Held { until } | Fault::Throttled { until, .. }) => Some(*until),
            Some(Fault::Status(408 | 502..=504)) => Some(now + 10 * MINUTE),
            // What a failing server or a captive portal answers must not cost the bytes that are there.
            Some(Fault::Status(500..) | Fault::PageInsteadOfFile | Fault::Certificate { .. } | Fault::Guarded(_))
                if self.path.as_ref().is_some_and(|path| files::part_of(path).exists()) =>
            {
                Some(now + 10 * MINUTE)
            }
            _ => error.is_interruption().then_some(now + MINUTE),
        }
    }

    /// `asked` is what the user has asked for meanwhile. Returns its feed if it gained a file.
    pub fn record(self, writer: &Writer, asked: Option<Control>) -> Result<Option<FeedId>> {
        let Some(mut download) = writer.download(self.id)? else {
            self.path.iter().for_each(|path| files::discard_part(path));
            return Ok(None);
        };
        let has_file = download.sha256.is_some();
        let is_paused = match asked {
            Some(asked) => self.result.is_err() && matches!(asked, Control::Pause | Control::Start),
            None => self.is_worth_retrying(),
        };
        if !is_paused {
            download.path.iter().for_each(|path| files::discard_part(path));
            download.part_validator = None;
        }
        download.error = self.result.as_ref().err().filter(|_| asked.is_none()).cloned();
        let gained = download.feed.filter(|_| matches!(self.result, Ok(Some(_))));
        match self.result {
            Ok(Some((saved, validators))) => {
                download = Download {
                    state: DownloadState::Done,
                    bytes: saved.bytes,
                    total: Some(saved.bytes),
                    path: Some(saved.path),
                    sha256: Some(saved.sha256),
                    integrity: None,
                    validators,
                    ..download
                };
            }
            Err(_) if is_paused => {
                let part = download.path.as_ref().and_then(|path| files::part_of(path).metadata().ok());
                download.bytes = if has_file { download.bytes } else { part.map_or(0, |part| part.len()) };
                download.state = DownloadState::Paused;
            }
            // A good file is never harmed by a failed attempt.
            _ if has_file => download.state = DownloadState::Done,
            _ if asked.is_some() => return writer.forget_download(self.id).map(|()| None),
            _ => download = Download { state: DownloadState::Failed, path: None, bytes: 0, ..download },
        }
        writer.save_download(&download).map(|()| gained)
    }
}
