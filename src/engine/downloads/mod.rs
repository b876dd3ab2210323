//! The service for the download queue: what runs, what waits, and who waits for it.

mod ending;
mod export;
mod finished;
mod folder;
mod limits;
pub mod names;
pub mod safety;
mod throttle;
mod transfer;
mod waiter;

use super::command::{Control, Event};
use super::context::Context;
use super::reply::Replier;
use super::service::{Mailbox, Service};
use crate::model::{
    DAY, DownloadId, DownloadState, Enclosure, EntryId, Error, FeedId, MINUTE, Note, QueuedBy, Report, Result, Summary,
    Time,
};
use crate::store::{Changes, Touched, Writer};
use crate::tasks::Cancel;
use ending::Ending;
pub use ending::requeue_missing;
pub use export::export;
pub use finished::{delete, verify, verify_these};
pub use folder::set_folder;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;
use throttle::Throttle;
use waiter::Waiter;

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

pub enum Message {
    Entries(Vec<EntryId>, Replier),
    File(EntryId, Enclosure, Replier),
    Control(DownloadId, Control, Replier),
    /// Runs the stored queue to its end.
    AllWanted(Replier),
    /// One that is queued starts at once, however many are running, since it is being listened to.
    Hurry(DownloadId),
    CancelAll(Replier),
    LibraryChanged(Arc<Changes>),
    Ended(Box<Ending>),
}

pub struct Downloads {
    context: Arc<Context>,
    mailbox: Mailbox<Message>,
    /// It may name some that have since left `queued`.
    queue: VecDeque<DownloadId>,
    queued: HashSet<DownloadId>,
    active: HashMap<DownloadId, Active>,
    waiters: Vec<Waiter>,
    throttle: Arc<Throttle>,
    /// Paused by the network, a hold or an absent drive, and not to be tried before then.
    postponed: HashMap<DownloadId, Time>,
    /// When the whole stored queue is next read.
    look_at: Time,
    /// Why automatic downloads wait, once the user has been told.
    held_back: Option<Error>,
}

struct Active {
    cancel: Cancel,
    /// What the user asked for while it ran.
    asked: Option<Control>,
}

impl Service for Downloads {
    type Message = Message;

    fn handle(&mut self, message: Message) {
        match message {
            Message::Entries(entries, replier) => self.pick(replier, |writer| queue_entries(writer, &entries)),
            Message::File(entry, file, replier) => self.pick(replier, |writer| {
                let entry = writer.entry(entry)?.ok_or(Error::NoSuchEntry(entry))?;
                Ok((Vec::from_iter(writer.queue_download(&entry, &file, QueuedBy::User)?), Vec::new()))
            }),
            Message::AllWanted(replier) => match self.context.read(|reader| reader.wanted_downloads()) {
                Ok(mut ids) => {
                    ids.retain(|id| !self.postponed.contains_key(id));
                    self.start_for(replier, ids.clone(), ids, Vec::new());
                }
                Err(error) => replier.fail(error),
            },
            Message::Control(id, control, replier) => self.control(id, control, replier),
            Message::Hurry(id) => {
                self.postponed.remove(&id);
                self.queued.remove(&id);
                self.start(id);
            }
            Message::CancelAll(replier) => replier.reply(self.cancel_unfinished(None)),
            Message::LibraryChanged(changes) => {
                self.follow_changes(&changes).unwrap_or_else(|error| self.context.report_problem(error))
            }
            Message::Ended(ending) => self.end(*ending),
        }
    }

    fn work(&mut self) -> Option<Duration> {
        let follows_library = self.follows_library();
        if follows_library {
            self.take_up_stored(self.context.now());
        }
        self.start_next();
        self.waiters.extract_if(.., |waiter| waiter.is_done()).for_each(Waiter::reply);
        self.waiters.iter().for_each(Waiter::show_progress);
        if self.waiters.is_empty() {
            follows_library.then(|| self.context.rest_until(self.look_at))
        } else {
            Some(PROGRESS_EVERY)
        }
    }

    /// They stay in the library as they are, and the next engine goes on with them.
    fn stop(&mut self) {
        self.active.values().for_each(|active| active.cancel.cancel());
    }
}

/// The downloads, and a note for each entry that has nothing to download.
type Picked = (Vec<DownloadId>, Vec<Note>);

fn queue_entries(writer: &Writer, entries: &[EntryId]) -> Result<Picked> {
    let mut ids = Vec::new();
    let mut failures = Vec::new();
    for &entry in entries {
        let queued = writer.queue_enclosures(entry, QueuedBy::User)?;
        failures.extend(queued.is_empty().then_some(Note::Error(Error::NoEnclosure(entry))));
        ids.extend(queued);
    }
    Ok((ids, failures))
}

impl Downloads {
    pub fn new(context: &Arc<Context>, mailbox: &Mailbox<Message>) -> Self {
        let listener = mailbox.clone();
        context.on_change(move |changes| {
            if changes.subscriptions || changes.settings || !changes.downloads.is_empty() {
                listener.send(Message::LibraryChanged(changes.clone()));
            }
        });
        Self {
            context: context.clone(),
            mailbox: mailbox.clone(),
            queue: VecDeque::new(),
            queued: HashSet::new(),
            active: HashMap::new(),
            waiters: Vec::new(),
            throttle: Arc::default(),
            postponed: HashMap::new(),
            look_at: Time::default(),
            held_back: None,
        }
    }

    /// Whether it runs what rules, feeds' settings and earlier runs have queued.
    fn follows_library(&self) -> bool {
        self.context.may_fetch_unasked()
    }

    fn enqueue(&mut self, id: DownloadId) {
        if self.active.contains_key(&id) {
            return;
        }
        let is_new = self.queued.insert(id);
        if is_new {
            self.queue.push_back(id);
        }
    }

    /// Downloads what the user has picked, but for files that are there already.
    fn pick(&mut self, replier: Replier, pick: impl FnOnce(&Writer) -> Result<Picked>) {
        let picked = replier.write(|writer| {
            let (ids, failures) = pick(writer)?;
            let missing = ending::requeue_missing(writer, &ids)?;
            Ok((ids, missing, failures))
        });
        match picked {
            Ok((ids, missing, failures)) => self.start_for(replier, ids, missing, failures),
            Err(error) => replier.fail(error),
        }
    }

    fn start_for(&mut self, replier: Replier, ids: Vec<DownloadId>, wanted: Vec<DownloadId>, failures: Vec<Note>) {
        for &id in &wanted {
            self.postponed.remove(&id);
            self.enqueue(id);
        }
        self.waiters.push(Waiter::new(replier, ids, wanted, failures));
    }

    fn control(&mut self, id: DownloadId, control: Control, replier: Replier) {
        if let Some(active) = self.active.get_mut(&id) {
            if control != Control::Start || active.asked.is_some() {
                active.asked = Some(control);
                active.cancel.cancel();
                self.context.fetcher.end_cancelled();
            }
            return replier.acknowledge();
        }
        match control {
            Control::Start => match self.context.write(|writer| ending::requeue(writer, id)) {
                Ok(()) => self.start_for(replier, vec![id], vec![id], Vec::new()),
                Err(error) => replier.fail(error),
            },
            Control::Delete => {
                self.dequeue(id);
                replier.run_task(move |task| finished::delete(&task.context, id));
            }
            Control::Pause | Control::Cancel => {
                self.dequeue(id);
                replier.reply(
                    self.context
                        .write(|writer| Ending::cancelled(id).record(writer, Some(control)))
                        .map(|_| Report::default()),
                );
            }
        }
    }

    fn dequeue(&mut self, id: DownloadId) {
        self.queued.remove(&id);
        self.waiters.iter_mut().for_each(|waiter| waiter.note_end(id));
    }

    /// Cancels all that have not ended: of these feeds, or of any.
    fn cancel_unfinished(&mut self, feeds: Option<&[FeedId]>) -> Result<Report> {
        let ids = self.context.read(|reader| reader.unfinished_downloads(feeds))?;
        if ids.is_empty() {
            return Ok(Summary::CancelledDownloads(0).into());
        }
        let requeue = self.context.read(|reader| reader.requeueing(&ids))?;
        for &id in &ids {
            match self.active.get_mut(&id) {
                Some(active) => {
                    active.asked = Some(Control::Cancel);
                    active.cancel.cancel();
                }
                None => self.dequeue(id),
            }
        }
        self.context.fetcher.end_cancelled();
        let mut waiting = ids.iter().filter(|id| !self.active.contains_key(id));
        self.context.write(|writer| {
            waiting.try_for_each(|&id| Ending::cancelled(id).record(writer, Some(Control::Cancel)).map(drop))
        })?;
        Ok(Report::from(Summary::CancelledDownloads(ids.len())).undone_by(requeue))
    }

    fn follow_changes(&mut self, changes: &Changes) -> Result<()> {
        if changes.settings {
            self.postponed.clear();
            self.look_at = Time::default();
            if self.context.settings().offline {
                self.active.values().for_each(|active| active.cancel.cancel());
            }
        }
        if changes.subscriptions && changes.lost_places {
            let feeds = self.context.read(|reader| reader.feeds())?;
            let removed =
                feeds.iter().filter(|feed| feed.removed && changes.feeds.contains(feed.id)).map(|feed| feed.id);
            self.cancel_unfinished(Some(&removed.collect::<Vec<_>>()))?;
        }
        let ids: Vec<DownloadId> = match &changes.downloads {
            Touched::These(ids) => ids.iter().copied().collect(),
            Touched::All => {
                self.look_at = Time::default();
                self.active.keys().copied().collect()
            }
        };
        for id in ids {
            match self.context.read(|reader| reader.download(id))? {
                Some(download)
                    if download.state == DownloadState::Queued
                        && self.follows_library()
                        && !self.postponed.contains_key(&id) =>
                {
                    self.enqueue(id)
                }
                Some(_) => {}
                None => self.active.get(&id).into_iter().for_each(|active| active.cancel.cancel()),
            }
        }
        Ok(())
    }

    fn take_up_stored(&mut self, now: Time) {
        // The upper bound notices a wall clock that was set back.
        if now < self.look_at && self.look_at <= now + MINUTE {
            return;
        }
        self.look_at = now + MINUTE;
        self.postponed.retain(|_, until| now < *until && *until <= now + DAY);
        for id in self.context.read(|reader| reader.wanted_downloads()).unwrap_or_default() {
            if !self.postponed.contains_key(&id) {
                self.enqueue(id);
            }
        }
    }

    fn start_next(&mut self) {
        let at_once = self.context.settings().downloads_at_once.max(1);
        while self.active.len() < at_once {
            let Some(id) = self.queue.pop_front() else { return };
            let is_still_queued = self.queued.remove(&id);
            if is_still_queued {
                self.start(id);
            }
        }
    }

    fn start(&mut self, id: DownloadId) {
        if let Entry::Vacant(slot) = self.active.entry(id) {
            let cancel = slot.insert(Active { cancel: Cancel::default(), asked: None }).cancel.clone();
            transfer::start(&self.context, &self.mailbox, id, cancel, self.throttle.clone());
        }
    }

    fn end(&mut self, ending: Ending) {
        let id = ending.id;
        let now = self.context.now();
        let Some(Active { asked, .. }) = self.active.remove(&id) else { return };
        let failure = ending.result.as_ref().err().cloned();
        self.postponed.extend(ending.retry_at(now).filter(|_| asked.is_none()).map(|at| (id, at)));
        let recorded = self.context.write(|writer| ending.record(writer, asked));
        self.context.update_live(|live| _ = live.downloads.remove(&id));
        match recorded {
            Ok(feed) => feed.into_iter().for_each(|feed| finished::remove_surplus(&self.context, feed)),
            Err(error) => {
                self.postponed.insert(id, now + 15 * MINUTE);
                self.context.report_problem(error);
            }
        }
        self.tell_of_end(id, failure.as_ref());
        match asked {
            // The user changed their mind before it had stopped.
            Some(Control::Start) if failure.is_some() => return self.enqueue(id),
            Some(Control::Delete) => self.control(id, Control::Delete, Replier::to_face(&self.context)),
            _ => {}
        }
        self.dequeue(id);
    }

    fn tell_of_end(&mut self, id: DownloadId, failure: Option<&Error>) {
        match failure {
            Some(error) if error.is_cancelled() || self.held_back.as_ref() == Some(error) => {}
            Some(error) if error.holds_back_downloads() => {
                self.held_back = Some(error.clone());
                self.context.emit(Event::Alert(Note::Error(error.clone())));
            }
            _ => {
                let download = self.context.read(|reader| reader.download(id)).unwrap_or_default();
                self.held_back.take_if(|_| failure.is_none() && download.as_ref().is_some_and(|each| each.is_unasked));
                self.context.tell(|| match waiter::note_of(download) {
                    Note::Checksum { path, .. } => Summary::FileSaved(path).into(),
                    note => note.into(),
                });
            }
        }
    }
}
