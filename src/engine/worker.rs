//! The worker thread: it takes commands, hands out the slow parts, and keeps the time.

use super::context::Context;
use super::downloads::{self, Downloads};
use super::housekeeping::keep_house;
use super::refresh::Refreshes;
use super::reply::Replier;
use super::writer::{self, Write};
use super::{
    Change, Command, Event, Outcome, Progress, Ticket, articles, discover, doorbell, lists, offline, samples, schedule,
};
use crate::http::Cancel;
use crate::model::{HOUR, MINUTE, Seconds, Settings, Time};
use crate::store::{Edit, Report, RequestId};
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

/// While anything happens, the worker looks around this often.
const TICK: Duration = Duration::from_millis(200);
/// The machine may sleep, or its clock be set, while the worker rests.
const LONGEST_REST: Seconds = MINUTE;

pub type Message = Box<dyn FnOnce(&mut Worker) + Send>;

pub struct Worker {
    pub context: Arc<Context>,
    pub refreshes: Refreshes,
    pub downloads: Downloads,
    /// Set while chores are being done.
    pub chores: Option<Cancel>,
    pub chores_at: Time,
    housekeeping_at: Time,
    last_request: Option<RequestId>,
    handed_over: HashMap<Ticket, RequestId>,
    stopped: bool,
}

pub fn run(context: Arc<Context>, messages: &Receiver<Message>) {
    let mut worker = Worker {
        refreshes: Refreshes::default(),
        downloads: Downloads::default(),
        chores: None,
        chores_at: Time::default(),
        // Not while the window is starting.
        housekeeping_at: context.now() + MINUTE,
        last_request: None,
        handed_over: HashMap::new(),
        stopped: false,
        context,
    };
    let mut doorbell = None;
    if worker.context.options.attended {
        worker.context.write(|store| store.apply(&Edit::EmptyTrash, Time::default()), drop);
        let context = worker.context.clone();
        doorbell = doorbell::listen(&worker.context.library, move || context.post(Worker::serve_other_processes));
    }
    let (mut last_tick, mut rest) = (Instant::now(), Duration::ZERO);
    while !worker.stopped {
        let message = messages.recv_timeout(rest.saturating_sub(last_tick.elapsed()));
        // The panic hook has logged it, and the reader can go on.
        let _ = catch_unwind(AssertUnwindSafe(|| {
            if let Ok(message) = message {
                rest = rest.min(TICK);
                message(&mut worker);
            }
            if last_tick.elapsed() >= rest && !worker.stopped {
                (last_tick, rest) = (Instant::now(), TICK);
                let next_duty = worker.tick();
                if doorbell.is_some() && worker.handed_over.is_empty() && !worker.downloads.is_awaited() {
                    let seconds = (next_duty - worker.context.now()).clamp(1, LONGEST_REST);
                    rest = worker.context.options.clock.real_wait(Duration::from_secs(seconds.cast_unsigned()));
                }
            }
        }));
    }
    worker.context.send_to_writer(Write::Close);
}

impl Worker {
    pub fn stop(&mut self) {
        self.stopped = true;
        self.refreshes.cancel_all();
        self.downloads.cancel_all();
        self.context.stoppable.lock().values().chain(&self.chores).for_each(Cancel::cancel);
        self.context.fetcher.close();
    }

    pub fn handle(&mut self, command: Command, replier: Replier) {
        let done = |report: Result<Report, String>| report.map(Outcome::Done);
        match command {
            Command::Edit(edit) => self.edit(edit, replier),
            Command::SaveSettings(settings) => self.save_settings(settings, replier),
            Command::Refresh(what) => self.refresh(what, replier),
            Command::StopRefresh => {
                self.stop_refresh();
                replier.acknowledge();
            }
            Command::Add { address, folder } => replier.run_task(move |task| discover::add(task, &address, folder)),
            Command::Discover { address, credentials, choice } => {
                replier.run_task(move |task| discover::preview(task, &address, credentials, choice))
            }
            Command::Subscribe { url, folder } => {
                replier.run_task(move |task| discover::subscribe_to_preview(&task.context, &url, folder))
            }
            Command::AddSamples => replier.run_task(move |task| done(samples::add(&task.context))),
            Command::Import(file) => replier.run_task(move |task| done(lists::import(&task.context, &file))),
            Command::Export(file) => replier.run_task(move |task| done(lists::export(&task.context, &file))),
            Command::Download(entries) => self.download_entries(entries, replier),
            Command::DownloadFile { entry, url, mime } => self.download_file(entry, url, mime, replier),
            Command::Control(id, control) => self.control_download(id, control, replier),
            Command::VerifyDownloads => replier.run_task(move |task| done(downloads::verify(task))),
            Command::ExportDownloads { ids, folder } => {
                replier.run_task(move |task| done(downloads::export(task, ids, &folder)))
            }
            Command::ExportArticles { ids, format, folder } => {
                replier.run_task(move |task| done(articles::export(task, &ids, format, &folder)))
            }
            Command::FetchFullText(entry) => replier.run_task(move |task| done(offline::full_text_now(task, entry))),
            Command::PrepareOffline { ids, budget_bytes, episodes } => {
                replier.run_task(move |task| done(offline::prepare(task, &ids, budget_bytes, episodes)))
            }
            Command::StopTask(ticket) => {
                if let Some(task) = self.context.stoppable.lock().get(&ticket) {
                    task.cancel();
                }
                self.context.fetcher.sweep();
                replier.acknowledge();
            }
            Command::BackUp(file) => replier.run_task(move |task| {
                task.context.read(|store| store.back_up(&file))?;
                Ok(Outcome::Done(Report::saying(format!("Backed up to {}.", file.display()))))
            }),
            Command::Raise(link) => {
                self.context.emit(Event::Raise(link));
                // A command's engine leaves this unanswered and makes way for the window instead.
                if self.context.options.attended {
                    replier.acknowledge();
                }
            }
        }
    }

    fn edit(&mut self, edit: Edit, replier: Replier) {
        let (context, now, interval) = (self.context.clone(), self.context.now(), self.context.settings().interval);
        let change = match &edit {
            Edit::SavePreferences(_) => None,
            edit => Some(if edit.removes_entries() { Change::Removal } else { Change::Entries }),
        };
        let touches_feeds = edit.touches_feeds();
        self.context.write(
            move |store| {
                let report = store.apply(&edit, now)?;
                for id in edit.configured_feeds() {
                    schedule::replan(store, store.feed(id)?, interval)?;
                }
                Ok(report)
            },
            move |report| {
                if let Some(change) = change {
                    context.emit(Event::Changed(change));
                }
                replier.report(report);
                context.post(move |worker| worker.look_again(touches_feeds));
            },
        );
    }

    /// The library has changed in a way that may call for requests.
    pub fn look_again(&mut self, at_feeds: bool) {
        (self.chores_at, self.downloads.look_at) = Default::default();
        if at_feeds {
            self.refreshes.look_at = Time::default();
            self.drop_unwanted_fetches();
        }
    }

    fn save_settings(&mut self, settings: Settings, replier: Replier) {
        let old = std::mem::replace(&mut *self.context.settings.lock(), settings.clone());
        let fetcher = &self.context.fetcher;
        fetcher.set_offline(settings.offline);
        fetcher.gate().set_interval(settings.host_interval_ms);
        if settings.proxy != old.proxy {
            fetcher.client().set_proxy(&settings.proxy);
        }
        if settings.offline && !old.offline {
            self.stop_refresh();
            self.downloads.cancel_all();
        } else if settings.offline != old.offline || settings.proxy != old.proxy {
            self.refreshes.deferred.clear();
            self.downloads.deferred.clear();
        }
        let (context, offline_by_flag) = (self.context.clone(), self.context.options.offline);
        self.context.write(
            move |store| {
                if settings.interval != old.interval {
                    for feed in store.feeds()? {
                        schedule::replan(store, Some(feed), settings.interval)?;
                    }
                }
                // `--offline` lasts for one run.
                let offline = settings.offline && (!offline_by_flag || store.settings()?.offline);
                store.save_settings(&Settings { offline, ..settings })
            },
            move |saved| {
                context.emit(Event::Changed(Change::Overview));
                replier.report(saved.map(|()| Report::default()));
                context.post(|worker| worker.look_again(true));
            },
        );
    }

    /// Does what is due, and says when more will be.
    fn tick(&mut self) -> Time {
        self.serve_other_processes();
        self.report_download_progress();
        if self.context.fetcher.gate().has_unsaved() {
            let context = self.context.clone();
            self.context.send_to_writer(Write::Call(Box::new(move |store| writer::save_hosts(&context, store))));
        }
        let (now, settings) = (self.context.now(), self.context.settings());
        if !self.context.options.attended {
            return now;
        }
        if now >= self.housekeeping_at {
            self.housekeeping_at = now + 6 * HOUR;
            let context = self.context.clone();
            self.context.tasks.run(move || keep_house(&context));
        }
        let mut next_duty = self.housekeeping_at;
        if !settings.offline {
            self.take_up_stored_downloads(now);
            self.do_chores(now);
            next_duty = next_duty.min(self.downloads.look_at);
            if settings.refresh_automatically {
                self.follow_schedule(now);
                next_duty = next_duty.min(self.refreshes.look_at);
            }
        }
        next_duty
    }

    fn serve_other_processes(&mut self) {
        for (request, command) in self.context.read(|store| store.requests_after(self.last_request)).unwrap_or_default()
        {
            self.last_request = Some(request);
            let replier = Replier::new(&self.context, Some(request));
            replier.progress(Progress { label: "Working".to_owned(), ..Progress::default() });
            self.handed_over.insert(replier.ticket, request);
            match command {
                Some(command) => self.handle(command, replier),
                None => replier
                    .reply(Err("Another version of Dripfeed is using the library. Close it and try again.".to_owned())),
            }
        }
        let live = self.context.live.lock();
        self.handed_over.retain(|ticket, _| live.progress.contains_key(ticket));
        for (ticket, &request) in &self.handed_over {
            let progress = live.progress[ticket].clone();
            self.context.write(move |store| store.report_progress(request, &progress), drop);
        }
    }
}
