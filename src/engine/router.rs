//! Gives each command to the service that it belongs to, or runs it as a task.

use super::command::{Chore, Command, Event, Refresh};
use super::context::Context;
use super::options::Role;
use super::page_feeds::{self, PageSlot};
use super::reply::{Replier, Task};
use super::service::Mailbox;
use super::subscribe::{self, PreviewSlot};
use super::{
    article_fetcher, articles, downloads, edits, history, images, lists, offline, passwords, prefetch, refresh,
    samples, send_to, sync, upkeep,
};
use super::{backfill, extras, playing, saved};
use crate::http::Priority;
use crate::model::{Enclosure, EntryId, Error, Report, Result};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone)]
pub struct Router {
    pub context: Arc<Context>,
    pub edits: Mailbox<edits::Message>,
    pub refresh: Mailbox<refresh::Message>,
    pub downloads: Mailbox<downloads::Message>,
    pub images: Mailbox<images::Message>,

    pub player: Mailbox<playing::Message>,
    pub preview: Arc<PreviewSlot>,
    pub page: Arc<PageSlot>,
}

impl Router {
    pub fn route(&self, command: Command, replier: Replier) {
        let preview = self.preview.clone();
        let page = self.page.clone();
        let images = self.images.clone();
        match command {
            // Dropping the replier tells the sender that nothing was done.
            _ if self.context.is_closing() => {}
            Command::Edit(edit) => self.edits.send(edits::Message::Edit(Box::new(edit), replier)),
            Command::GoOffline => self.edits.send(edits::Message::GoOffline(replier)),
            Command::GoOnline => self.edits.send(edits::Message::GoOnline(replier)),
            Command::StoreSecretsIn(storage) => {
                replier.run_task(move |task| passwords::move_all(&task.context, storage))
            }
            Command::Refresh(what) => self.refresh.send(refresh::Message::Refresh(vec![what], replier)),
            Command::RefreshFeeds(feeds) => {
                self.refresh.send(refresh::Message::Refresh(feeds.into_iter().map(Refresh::Feed).collect(), replier))
            }
            Command::Chore(Chore::Prefetch) => replier.run_task(move |task| prefetch::all_due(task, &images)),
            Command::Chore(Chore::Download) => self.downloads.send(downloads::Message::AllWanted(replier)),
            Command::Chore(Chore::Send) => replier.run_task(send_to::all_queued),
            Command::Chore(Chore::BackUp) => replier.run_task(|task| upkeep::back_up_if_due(&task.context)),
            Command::Chore(Chore::Upkeep) => replier.run_task(|task| upkeep::round(&task.context)),
            Command::SendTo(target, entries) => send_to::start(replier, target, entries),
            Command::StopRefresh => self.refresh.send(refresh::Message::Stop(replier)),
            Command::Add { lookup, folder } => replier.run_task(move |task| subscribe::add(task, lookup, folder)),
            Command::AddUnchecked { lookup, folder } => {
                replier.run_task(move |task| subscribe::add_unchecked(task, lookup, folder))
            }
            Command::Discover { lookup, choice } => {
                replier.run_task(move |task| subscribe::preview(task, &preview, lookup, choice))
            }
            Command::Subscribe { url, folder } => {
                replier.run_task(move |task| subscribe::confirm_preview(task, &preview, &url, folder))
            }
            Command::PreviewPage(lookup, selectors) => {
                replier.run_task(move |task| page_feeds::preview(task, &page, lookup, selectors))
            }
            Command::FollowPage { lookup, selectors, folder } => {
                replier.run_task(move |task| page_feeds::follow(task, &page, lookup, selectors, folder))
            }
            Command::SavePage(source) => replier.run_task(move |task| saved::save(task, Some(&images), source)),
            Command::SavePageOffline(source) => replier.run_task(move |task| saved::save(task, None, source)),
            Command::Player(command) => self.player.send(playing::Message::Command(command, replier)),
            Command::PlayThrough(entry, speed) => {
                self.player.send(playing::Message::PlayThrough(entry, speed, replier))
            }
            Command::FetchExtras(entry) => replier.run_task(move |task| {
                extras::fetch(&task.context, &task.cancel, entry, Priority::Urgent).map(|()| Report::default())
            }),
            Command::Backfill(feed) => replier.run_task(move |task| backfill::load(task, feed)),
            Command::SignIn { feed, credentials } => {
                replier.run_task(move |task| crate::engine::sign_in::sign_in(task, feed, credentials))
            }
            Command::AddSamples => replier.run_task(samples::add),
            Command::AddAccount(login) => replier.run_task(move |task| sync::add_account(task, login)),
            Command::RemoveAccount(id, feeds) => replier.run_task(move |task| sync::remove_account(task, id, feeds)),
            Command::AddToAccount { account, address, folder } => {
                replier.run_task(move |task| sync::add_feed(task, account, &address, folder.as_deref()))
            }
            Command::MoveToAccount { feeds, into } => {
                replier.run_task(move |task| sync::move_feeds(task, &feeds, into))
            }
            Command::SendChanges => replier.run_task(sync::send_changes),
            Command::ImportFile(path) => replier.run_task(move |task| import(task, &path)),
            Command::Import(list) => replier.run_task(move |task| lists::import(task, list)),
            Command::Export { file, private } => {
                replier.run_task(move |task| lists::export(&task.context, &file, private))
            }
            Command::Download(entries) => self.download(entries, replier),
            Command::DownloadFile { entry, url, mime } => self.downloads.send(downloads::Message::File(
                entry,
                Enclosure { url, mime, ..Enclosure::default() },
                replier,
            )),
            Command::Control(id, control) => self.downloads.send(downloads::Message::Control(id, control, replier)),
            Command::CancelDownloads => self.downloads.send(downloads::Message::CancelAll(replier)),
            Command::VerifyDownloads => replier.run_task(downloads::verify),
            Command::SetDownloadFolder { folder, files } => {
                replier.run_task(move |task| downloads::set_folder(task, folder, files))
            }
            Command::ExportDownloads { ids, folder } => {
                replier.run_task(move |task| downloads::export(task, ids, &folder))
            }
            Command::ExportArticles { ids, format, path } => {
                replier.run_task(move |task| articles::export(task, &images, ids, format, &path))
            }
            Command::FetchFullText(entry) => {
                replier.run_task(move |task| article_fetcher::full_text_now(task, &images, entry))
            }
            Command::Repair(entry) => self.repair(entry, replier),
            Command::PrepareOffline(preparation) => {
                replier.run_task(move |task| offline::prepare(task, &images, &preparation))
            }
            Command::StopTask(ticket) => {
                if let Some(task) = self.context.running_tasks.lock().get(&ticket) {
                    task.cancel();
                }
                self.context.fetcher.end_cancelled();
                replier.acknowledge();
            }
            Command::BackUp(file) => replier.run_task(move |task| upkeep::back_up(&task.context, file)),
            // Dropping the replier has the sender try again, until the lock is free.
            Command::MakeWay if self.context.options.role == Role::Watch => self.context.emit(Event::MakeWay),
            Command::MakeWay => replier.acknowledge(),
            Command::Raise(link) => {
                self.context.emit(Event::Raise(link));
                // Any other engine leaves this undone, and makes way for the window instead.
                if self.context.options.role == Role::Window {
                    replier.acknowledge();
                }
            }
        }
    }

    /// Files that are there already are hashed first, so that one which has changed is fetched anew.
    fn download(&self, entries: Vec<EntryId>, replier: Replier) {
        let queue = self.downloads.clone();
        let finished = self.context.read(|reader| reader.downloads_of(&entries)).unwrap_or_default();
        if finished.iter().all(|download| download.sha256.is_none()) {
            return queue.send(downloads::Message::Entries(entries, replier));
        }
        self.context.tasks.run(move || match downloads::verify_these(&replier, finished) {
            Ok(_) => queue.send(downloads::Message::Entries(entries, replier)),
            Err(error) => replier.fail(error),
        });
    }

    fn repair(&self, entry: EntryId, replier: Replier) {
        let refresh = self.refresh.clone();
        self.context.tasks.run(move || {
            let feed = replier.write(|writer| {
                writer.request_again(&[entry])?;
                Ok(writer.entry(entry)?.ok_or(Error::NoSuchEntry(entry))?.feed)
            });
            match feed {
                Ok(feed) => refresh.send(refresh::Message::Refresh(vec![Refresh::Feed(feed)], replier)),
                Err(error) => replier.fail(error),
            }
        });
    }
}

fn import(task: &Task, path: &Path) -> Result<Report> {
    if crate::import::holds_history(path)? {
        history::import(task, path)
    } else {
        lists::import(task, crate::feed::lists::read(path)?)
    }
}
