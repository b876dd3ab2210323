//! The background work. A face sends a [`Command`]; an [`Event`] and a wake-up call come back.
//!
//! Each service has a thread, its own state and a message enum. The router gives each command to one of them, or runs
//! it as a task. What they share is the context, which knows none of them.

mod article_fetcher;
mod articles;
mod backfill;
mod check;
mod command;
mod context;
mod discover;
mod downloads;
mod edits;
mod export_target;
mod extras;
pub mod handoff;
mod history;
mod images;
mod lists;
mod live;
mod lookup;
mod offline;
mod options;
mod page_feeds;
mod passwords;
mod pixels;
mod playing;
mod prefetch;
mod protocol;
pub mod records;
mod refresh;
mod reply;
mod requests;
mod router;
mod samples;
mod saved;
pub mod schedule;
mod send_to;
mod server;
mod service;
mod sign_in;
mod subscribe;
mod sync;
mod turns;
mod upkeep;

use crate::http::HostLoad;
use crate::model::{Result, Settings};
use crate::store::{EngineLock, Library, Reader};
pub use command::*;
use context::Context;
pub use downloads::safety::is_safe_to_open;
pub use history::write_lines;
pub use images::{ImageRequest, Purpose, decode as decode_image};
pub use lists::opml;
pub use live::{Live, Phase, Transferring};
pub use options::{Options, Role};
pub use pixels::Pixels;
use reply::Replier;
use router::Router;
pub use send_to::send_each;
use server::Server;
use service::{Running, mailbox};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// Dropping it stops all requests, and waits only for what is being written.
pub struct Engine {
    context: Arc<Context>,
    router: Router,
    events: Receiver<Event>,
    /// In the order that they stop.
    services: Vec<Running>,
    server: Option<Server>,
    _lock: EngineLock,
}

impl Engine {
    /// `wake` asks the face to look again within the given time.
    pub fn start(
        library: &Library,
        lock: EngineLock,
        options: Options,
        wake: impl Fn(Duration) + Send + Sync + 'static,
    ) -> Result<Self> {
        let (event_sender, events) = mpsc::channel();
        let context = Context::start(library, &lock, options, event_sender, Box::new(wake))?;
        let (refresh, refresh_inbox) = mailbox();
        let (commits, commit_inbox) = mailbox();
        let (downloads, download_inbox) = mailbox();
        let (images, image_inbox) = mailbox();
        let (prefetch, prefetch_inbox) = mailbox();
        let (upkeep, upkeep_inbox) = mailbox();
        let (player, player_inbox) = mailbox();
        let (sends, send_inbox) = mailbox();
        let (edits, edit_inbox) = mailbox();
        let (syncs, sync_inbox) = mailbox();
        let services = vec![
            player_inbox.spawn("player", playing::Player::new(&context, &player, &downloads))?,
            refresh_inbox.spawn("refresh", refresh::Refreshes::new(&context, &refresh, &commits))?,
            sync_inbox.spawn("sync", sync::Schedule::new(&context, &syncs))?,
            download_inbox.spawn("downloads", downloads::Downloads::new(&context, &downloads))?,
            prefetch_inbox.spawn("prefetch", prefetch::Prefetches::new(&context, &prefetch, &images))?,
            image_inbox.spawn("images", images::Images::new(&context, &images))?,
            upkeep_inbox.spawn("upkeep", upkeep::Upkeep::new(&context, &upkeep))?,
            send_inbox.spawn("send", send_to::Queue::new(&context, &sends))?,
            commit_inbox.spawn("writer", refresh::Commits::new(&context, &commits, &refresh))?,
            edit_inbox.spawn("edits", edits::Edits::new(&context))?,
        ];
        let router = Router {
            context: context.clone(),
            edits,
            refresh,
            downloads,
            images,
            player,
            preview: Arc::default(),
            page: Arc::default(),
        };
        let server = Server::start(router.clone())
            .inspect_err(|error| log::warn!("other processes cannot reach the engine: {error:?}"))
            .ok();
        Ok(Self { context, router, events, services, server, _lock: lock })
    }

    /// [`Event::Done`] will carry the ticket.
    pub fn send(&self, command: Command) -> Ticket {
        let replier = Replier::to_face(&self.context);
        let ticket = replier.ticket;
        self.router.route(command, replier);
        ticket
    }

    pub fn next_event(&self, wait: Duration) -> Option<Event> {
        self.events.recv_timeout(wait).ok()
    }

    /// A look at what is under way. Keep it short: the engine waits for it.
    pub fn live(&self) -> parking_lot::MutexGuard<'_, Live> {
        self.context.live.lock()
    }

    pub fn settings(&self) -> Settings {
        self.context.settings()
    }

    pub fn read<T>(&self, query: impl FnOnce(&Reader) -> Result<T>) -> Result<T> {
        self.context.read(query)
    }

    pub fn hosts(&self) -> Vec<HostLoad> {
        self.context.fetcher.hosts()
    }

    /// [`Event::Image`] will carry the picture.
    pub fn load_image(&self, request: ImageRequest) {
        self.router.images.send(images::Message::Load(request));
    }

    /// Ends the waiting requests whose owners have cancelled them.
    pub fn end_cancelled(&self) {
        self.context.fetcher.end_cancelled_soon();
    }

    /// Edits that were sent are stored first. Events can still be read afterwards.
    pub fn stop(&mut self) {
        if self.services.is_empty() {
            return;
        }
        self.context.begin_closing();
        self.services.clear();
        if let Err(error) = passwords::delete_unused(&self.context) {
            log::warn!("an unused password stays: {error:?}");
        }
        self.context.close();
        self.server = None;
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.stop();
    }
}
