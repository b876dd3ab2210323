//! The download queue: what runs, what waits, and what becomes of each when it ends.

mod export;
mod files;
pub mod names;
mod transfer;

pub use export::export;
pub use files::verify;

use super::context::Context;
use super::reply::Replier;
use super::worker::Worker;
use super::{Change, Control, Event, Progress};
use crate::http::{self, Cancel, Fault, file};
use crate::model::{Download, DownloadId, DownloadState, Enclosure, EntryId, MINUTE, Time, human};
use crate::store::{self, Report, Store};
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use transfer::Throttle;

#[derive(Default)]
pub struct Downloads {
    queue: VecDeque<DownloadId>,
    active: HashMap<DownloadId, Active>,
    waiters: Vec<Waiter>,
    throttle: Arc<Throttle>,
    /// Paused by the network or a hold, and not to be tried before then.
    pub deferred: HashMap<DownloadId, Time>,
    /// When the stored queue is next read.
    pub look_at: Time,
}

struct Active {
    cancel: Cancel,
    /// What the user asked for while it ran.
    asked: Option<Control>,
    /// Its transfer is over and the result is being stored.
    ending: bool,
}

struct Waiter {
    replier: Replier,
    ids: Vec<DownloadId>,
}

impl Downloads {
    pub fn cancel_all(&self) {
        self.active.values().for_each(|active| active.cancel.cancel());
    }

    pub fn is_awaited(&self) -> bool {
        !self.waiters.is_empty()
    }

    fn holds(&self, id: DownloadId) -> bool {
        self.active.contains_key(&id) || self.queue.contains(&id)
    }
}

/// Marks a download as wanted, unless its file is there already. Says whether it is wanted.
fn requeue(store: &Store, id: DownloadId, even_if_done: bool) -> store::Result<bool> {
    let Some(mut download) = store.download(id)? else { return Ok(false) };
    if download.sha256.is_some() && !download.path.as_ref().is_some_and(|path| path.exists()) {
        download.forget_file();
    }
    let wanted = even_if_done || download.state != DownloadState::Done || download.sha256.is_none();
    if wanted && download.state != DownloadState::Running {
        download.state = DownloadState::Queued;
    }
    store.save_download(&Download { error: None, ..download }).map(|()| wanted)
}

impl Worker {
    pub fn download_entries(&mut self, entries: Vec<EntryId>, replier: Replier) {
        self.enqueue(replier, false, move |store| {
            let ids = entries.iter().map(|&entry| match store.queue_enclosures(entry, false)? {
                none if none.is_empty() => {
                    Err(store::Error::Refused(format!("Entry {entry} has no enclosure to download.")))
                }
                ids => Ok(ids),
            });
            Ok(ids.collect::<store::Result<Vec<_>>>()?.concat())
        });
    }

    pub fn download_file(&mut self, entry: EntryId, url: String, mime: Option<String>, replier: Replier) {
        let file = Enclosure { url, mime, ..Enclosure::default() };
        self.enqueue(replier, false, move |store| store.queue_download(entry, &file, false).map(Vec::from_iter));
    }

    fn enqueue(
        &mut self,
        replier: Replier,
        even_if_done: bool,
        pick: impl FnOnce(&Store) -> store::Result<Vec<DownloadId>> + Send + 'static,
    ) {
        let context = self.context.clone();
        self.context.write(
            move |store| {
                pick(store)?
                    .into_iter()
                    .map(|id| Ok((id, requeue(store, id, even_if_done)?)))
                    .collect::<store::Result<Vec<_>>>()
            },
            move |picked| match picked {
                Err(error) => replier.report(Err(error)),
                Ok(picked) => context.post(move |worker| {
                    let mut ids = Vec::new();
                    for (id, wanted) in picked {
                        if wanted && !worker.downloads.holds(id) {
                            worker.downloads.queue.push_back(id);
                        }
                        ids.extend((!ids.contains(&id)).then_some(id));
                    }
                    worker.downloads.waiters.push(Waiter { replier, ids });
                    worker.advance_downloads();
                }),
            },
        );
    }

    pub fn control_download(&mut self, id: DownloadId, control: Control, replier: Replier) {
        if let Some(active) = self.downloads.active.get_mut(&id) {
            if control != Control::Start || active.asked.is_some() || active.ending {
                active.asked = Some(control);
                active.cancel.cancel();
                self.context.fetcher.sweep();
            }
            return replier.acknowledge();
        }
        self.downloads.queue.retain(|&queued| queued != id);
        match control {
            Control::Start => self.enqueue(replier, true, move |_| Ok(vec![id])),
            Control::Delete => replier.run_task(move |task| files::delete(&task.context, id).map(super::Outcome::Done)),
            Control::Pause | Control::Cancel => {
                // Until that is stored, the stored queue still lists it.
                self.downloads
                    .active
                    .insert(id, Active { cancel: Cancel::default(), asked: Some(control), ending: true });
                self.download_ended(id, Err(http::Error { host: String::new(), fault: Fault::Cancelled }));
                replier.acknowledge();
            }
        }
    }

    /// Takes up what rules, feeds' settings and earlier runs have queued.
    pub fn take_up_stored_downloads(&mut self, now: Time) {
        if now < self.downloads.look_at {
            return;
        }
        self.downloads.look_at = now + MINUTE;
        self.downloads.deferred.retain(|_, until| *until > now);
        let stored = self.context.read(Store::unfinished_downloads).unwrap_or_default();
        let fresh: Vec<_> = stored
            .into_iter()
            .filter(|id| !self.downloads.holds(*id) && !self.downloads.deferred.contains_key(id))
            .collect();
        if !fresh.is_empty() {
            self.downloads.queue.extend(fresh);
            self.advance_downloads();
        }
    }

    fn advance_downloads(&mut self) {
        while self.downloads.active.len() < self.context.settings().downloads_at_once.max(1)
            && let Some(id) = self.downloads.queue.pop_front()
        {
            let cancel = Cancel::default();
            self.downloads.active.insert(id, Active { cancel: cancel.clone(), asked: None, ending: false });
            transfer::start(&self.context, id, cancel, self.downloads.throttle.clone());
        }
        let (ended, waiting) = std::mem::take(&mut self.downloads.waiters)
            .into_iter()
            .partition(|waiter: &Waiter| !waiter.ids.iter().any(|&id| self.downloads.holds(id)));
        self.downloads.waiters = waiting;
        for Waiter { replier, ids } in ended {
            replier.report(summarise(&self.context, &ids));
        }
        self.context.emit(Event::Changed(Change::Overview));
    }

    /// `Ok(None)` means that the file which is there is current.
    fn download_ended(&mut self, id: DownloadId, result: Result<Option<transfer::Finished>, http::Error>) {
        let Some(active) = self.downloads.active.get_mut(&id) else { return };
        active.ending = true;
        let asked = active.asked.take();
        let retry_at = match result.as_ref().map_err(|error| &error.fault) {
            Err(Fault::Held { until } | Fault::Throttled { until, .. }) => Some(*until),
            Err(fault) if fault.is_interruption() && asked.is_none() => Some(self.context.now() + MINUTE),
            _ => None,
        };
        self.downloads.deferred.extend(retry_at.map(|at| (id, at)));
        // These came too late to stop it, or need the queue again.
        let left_over = asked.filter(|&asked| asked == Control::Delete || (asked == Control::Start && result.is_err()));
        let context = self.context.clone();
        self.context.write(
            move |store| record_end(store, id, result, asked, retry_at.is_some()),
            move |recorded| {
                context.update_live(|live| live.downloads.retain(|&running, _| running != id));
                context.post(move |worker| {
                    let later = worker.downloads.active.remove(&id).and_then(|active| active.asked);
                    match recorded {
                        Ok(feed) => files::remove_surplus(&worker.context, feed),
                        Err(error) => {
                            worker.downloads.deferred.insert(id, worker.context.now() + 15 * MINUTE);
                            worker.context.complain(&error);
                        }
                    }
                    if let Some(control) = later.or(left_over) {
                        worker.control_download(id, control, Replier::new(&worker.context, None));
                    }
                    worker.advance_downloads();
                });
            },
        );
    }

    pub fn report_download_progress(&self) {
        for Waiter { replier, ids } in &self.downloads.waiters {
            let running: Vec<_> =
                ids.iter().filter_map(|id| self.context.live.lock().downloads.get(id).copied()).collect();
            let (done, total) = (
                running.iter().map(|each| each.bytes).sum(),
                running.iter().map(|each| each.total).sum::<Option<u64>>(),
            );
            let left = ids.iter().filter(|&&id| self.downloads.holds(id)).count();
            let label = format!("Downloading {}", human::plural(left, "file"));
            replier.progress(Progress { label, done, total: total.unwrap_or(0), in_bytes: true, stoppable: false });
        }
    }
}

/// Stores how a download ended, and returns its feed if it gained a file.
fn record_end(
    store: &Store,
    id: DownloadId,
    result: Result<Option<transfer::Finished>, http::Error>,
    asked: Option<Control>,
    will_retry: bool,
) -> store::Result<Option<crate::model::FeedId>> {
    let Some(mut download) = store.download(id)? else { return Ok(None) };
    let has_file = download.sha256.is_some();
    let gained = matches!(result, Ok(Some(_))).then_some(download.feed);
    let keeps_part = result.is_err() && (will_retry || matches!(asked, Some(Control::Pause | Control::Start)));
    if !keeps_part {
        files::discard_part(&download);
        download.part_etag = None;
    }
    let by_user = asked.is_some();
    download.error = result.as_ref().err().filter(|_| !by_user).map(ToString::to_string);
    match result {
        Ok(Some(transfer::Finished { saved, validators })) => {
            (download.bytes, download.total, download.validators) = (saved.bytes, Some(saved.bytes), validators);
            (download.path, download.sha256, download.integrity) = (Some(saved.path), Some(saved.sha256), None);
            download.state = DownloadState::Done;
        }
        Err(_) if keeps_part => {
            let part = download.path.as_ref().and_then(|path| file::part_of(path).metadata().ok());
            download.bytes = if has_file { download.bytes } else { part.map_or(0, |part| part.len()) };
            download.state = DownloadState::Paused;
        }
        // A good file is never harmed by a failed attempt.
        _ if has_file => download.state = DownloadState::Done,
        _ if by_user => return store.forget_download(id).map(|()| None),
        _ => (download.state, download.path, download.bytes) = (DownloadState::Failed, None, 0),
    }
    store.save_download(&download).map(|()| gained)
}

fn summarise(context: &Context, ids: &[DownloadId]) -> Result<Report, String> {
    let downloads: Vec<Download> =
        context.read(|store| ids.iter().filter_map(|&id| store.download(id).transpose()).collect())?;
    let problem = |download: &Download| match &download.error {
        Some(error) => Some(format!("“{}” was not downloaded. {error}", download.title)),
        None => (download.state != DownloadState::Done).then(|| format!("“{}” is paused.", download.title)),
    };
    let cancelled = (downloads.len() < ids.len()).then(|| "A download was cancelled.".to_owned());
    match downloads.iter().filter_map(problem).chain(cancelled).collect::<Vec<_>>() {
        problems if problems.is_empty() => {
            let line = |download: &Download| {
                Some(format!("{}  {}", download.sha256.as_ref()?, download.path.as_ref()?.display()))
            };
            Ok(Report {
                details: downloads.iter().filter_map(line).collect(),
                ..Report::saying(format!("Downloaded {}.", human::plural(ids.len(), "file")))
            })
        }
        problems => Err(problems.join("\n")),
    }
}
