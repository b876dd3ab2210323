//! The service for the download queue: what runs, what waits, and who waits for it.

mod ending;
mod export;
mod finished;
mod folder;
pub mod names;
mod throttle;
mod transfer;
mod waiter;

use super::command::Control;
use super::context::Context;
use super::reply::Replier;
use super::service::{Mailbox, Service};
use crate::model::{
    DAY, DownloadId, DownloadState, Enclosure, EntryId, Error, FeedId, MINUTE, QueuedBy, Report, Result, Summary, Time,
};
use crate::store::{Changes, Touched, Writer};
use crate::tasks::Cancel;
use ending::Ending;
pub use export::export;
pub use finished::verify;
pub use folder::set_folder;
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
                writer.queue_download(&entry, &file, QueuedBy::User).map(Vec::from_iter)
            }),
            Message::Control(id, control, replier) => self.control(id, control, replier),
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

fn queue_entries(writer: &Writer, entries: &[EntryId]) -> Result<Vec<DownloadId>> {
    let mut ids = Vec::new();
    for &entry in entries {
        let queued = writer.queue_enclosures(entry, QueuedBy::User)?;
        if queued.is_empty() {
            return Err(Error::NoEnclosure(entry));
        }
        ids.extend(queued);
    }
    Ok(ids)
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
        }
    }

    /// Whether it runs what rules, feeds' settings and earlier runs have queued.
    fn follows_library(&self) -> bool {
        self.context.options.role.works_in_background() && !self.context.settings().offline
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
    fn pick(&mut self, replier: Replier, pick: impl FnOnce(&Writer) -> Result<Vec<DownloadId>>) {
        let picked = replier.write(|writer| {
            let ids = pick(writer)?;
            let missing = ending::requeue_missing(writer, &ids)?;
            Ok((ids, missing))
        });
        match picked {
            Ok((ids, missing)) => self.start_for(replier, ids, missing),
            Err(error) => replier.fail(error),
        }
    }

    fn start_for(&mut self, replier: Replier, ids: Vec<DownloadId>, wanted: Vec<DownloadId>) {
        for &id in &wanted {
            self.postponed.remove(&id);
            self.enqueue(id);
        }
        self.waiters.push(Waiter::new(replier, ids, wanted));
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
                Ok(()) => self.start_for(replier, vec![id], vec![id]),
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
                let cancel = Cancel::default();
                self.active.insert(id, Active { cancel: cancel.clone(), asked: None });
                transfer::start(&self.context, &self.mailbox, id, cancel, self.throttle.clone());
            }
        }
    }

    fn end(&mut self, ending: Ending) {
        let id = ending.id;
        let now = self.context.now();
        let Some(Active { asked, .. }) = self.active.remove(&id) else { return };
        let has_failed = ending.result.is_err();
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
        match asked {
            // The user changed their mind before it had stopped.
            Some(Control::Start) if has_failed => return self.enqueue(id),
            Some(Control::Delete) => self.control(id, Control::Delete, Replier::to_face(&self.context)),
            _ => {}
        }
        self.dequeue(id);
    }
}
