//! What every part of the window shares: the engine, the library as last read, and the user's preferences.

mod commands;
pub mod intent;
pub mod loader;
mod marks;
pub mod pictures;

pub use commands::After;

use super::action::Action;
use super::desktop::Desktop;
use super::kit::widgets;
use crate::article::links;
use crate::clock::SharedClock;
use crate::engine::{Change, Engine, Event, Options, Reply, Ticket};
use crate::model::{Entry, EntryId, Feed, FeedId, Preferences, Scope, Settings, Time, human};
use crate::store::{self, EngineLock, Library, Overview, Store};
use egui::{Context, Rect, Ui};
use intent::{Intent, Pane};
use loader::{Loader, Reloading, Waker};
use pictures::Pictures;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::rc::Rc;
use std::time::{Duration, Instant};

pub struct Toast {
    pub text: String,
    pub is_error: bool,
    pub button: Option<(&'static str, Intent)>,
    pub since: Instant,
}

pub struct Shell {
    pub engine: Engine,
    pub library: Library,
    pub loader: Loader,
    pub waker: Waker,
    pub desktop: Rc<dyn Desktop>,
    pub overview: Overview,
    pub is_loaded: bool,
    /// Rises whenever the overview is replaced.
    pub overview_version: u64,
    pub preferences: Preferences,
    pub settings: Settings,
    pub pictures: Pictures,
    pub now: Time,
    pub focus: Pane,
    pub intents: Vec<Intent>,
    pub toast: Option<Toast>,
    /// Set once the library turns out to be damaged.
    pub damage: Option<String>,
    clock: SharedClock,
    store: Store,
    rows: HashMap<EntryId, Option<Entry>>,
    overview_load: Reloading<Overview>,
    pending_marks: Vec<marks::PendingMark>,
    awaited: HashMap<Ticket, After>,
    held: HashMap<Ticket, Reply>,
    undos: Vec<commands::Undoable>,
    undo_when_able: bool,
}

impl Shell {
    pub fn start(
        library: &Library,
        lock: EngineLock,
        options: Options,
        desktop: Rc<dyn Desktop>,
        waker: Waker,
    ) -> store::Result<Self> {
        let (store, clock, for_engine) = (library.open()?, options.clock.clone(), waker.clone());
        let preferences = store.preferences()?;
        let engine =
            Engine::start(library, lock, Options { attended: true, ..options }, move |within| for_engine.wake(within))?;
        let mut shell = Self {
            settings: engine.settings(),
            loader: Loader::new(library.clone(), waker.clone()),
            library: library.clone(),
            overview: Overview::default(),
            is_loaded: false,
            overview_version: 0,
            pictures: Pictures::default(),
            now: clock.now(),
            focus: Pane::List,
            intents: Vec::new(),
            toast: None,
            damage: None,
            rows: HashMap::new(),
            overview_load: Reloading::default(),
            pending_marks: Vec::new(),
            awaited: HashMap::new(),
            held: HashMap::new(),
            undos: Vec::new(),
            undo_when_able: false,
            engine,
            waker,
            desktop,
            preferences,
            clock,
            store,
        };
        shell.keep_overview_fresh();
        Ok(shell)
    }

    /// Takes in what the engine and the loader have finished. Returns how much has changed in the library.
    pub fn catch_up(&mut self, context: &Context) -> Option<Change> {
        let before = std::mem::replace(&mut self.now, self.clock.now());
        let mut change = (before.start_of_day() != self.now.start_of_day()).then_some(Change::Entries);
        while let Some(event) = self.engine.next_event(Duration::ZERO) {
            match event {
                Event::Changed(what) => change = change.max(Some(what)),
                Event::Done(ticket, reply) => self.finish(ticket, reply),
                Event::Image(key, pixels) => self.pictures.arrive(context, key, pixels),
                Event::Problem { message, damaged: true } => self.damage = Some(message),
                Event::Problem { message, .. } => self.complain(message),
                Event::Notable(ids) => self.announce(&ids),
                Event::Raise(link) => {
                    context.send_viewport_cmd(egui::ViewportCommand::Minimized(false));
                    context.send_viewport_cmd(egui::ViewportCommand::Focus);
                    self.intents.extend(link.map(Intent::Take));
                }
            }
        }
        if change >= Some(Change::Entries) {
            self.rows.clear();
        }
        self.overview_load.stale |= change.is_some();
        let patience = if self.is_loaded { Duration::ZERO } else { Duration::from_millis(100) };
        if let Some(loaded) = self.overview_load.take(patience)
            && let Some(overview) = self.accept(loaded)
        {
            self.loader.discard(std::mem::replace(&mut self.overview, overview));
            (self.is_loaded, self.overview_version) = (true, self.overview_version + 1);
        }
        self.keep_overview_fresh();
        change
    }

    fn keep_overview_fresh(&mut self) {
        let now = self.now;
        if !self.is_marking() {
            self.overview_load.keep_fresh(&self.loader, || move |store: &Store| store.overview(now));
        }
    }

    /// The value, or `None` once the user has been told why there is none.
    pub fn accept<T>(&mut self, result: store::Result<T>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(error @ store::Error::Damaged(_)) => self.damage = Some(error.into()),
            Err(error) => self.complain(error.into()),
        }
        None
    }

    /// Whether the overview is behind the library.
    pub fn is_reloading(&self) -> bool {
        self.overview_load.is_behind()
    }

    /// Sorted. It reads one narrow index.
    pub fn unread_ids(&mut self) -> Vec<EntryId> {
        let view = store::View { order: crate::model::Order::Oldest, ..store::View::of(Scope::Unread) };
        let listing = self.store.list(&view, None, self.now);
        self.accept(listing).unwrap_or_default().ids
    }

    pub fn tell(&mut self, text: impl Into<String>, button: Option<(&'static str, Intent)>) {
        self.toast = Some(Toast { text: text.into(), is_error: false, button, since: Instant::now() });
    }

    pub fn complain(&mut self, text: String) {
        self.toast = Some(Toast { text, is_error: true, button: None, since: Instant::now() });
    }

    fn announce(&mut self, ids: &[EntryId]) {
        let titles: Vec<String> =
            ids.iter().rev().take(3).filter_map(|&id| self.entry(id)).map(|entry| entry.headline()).collect();
        self.desktop.notify(&human::plural(ids.len(), "new article"), &titles.join("\n"));
    }

    pub fn open_link(&mut self, url: &str) {
        match url::Url::parse(&links::without_tracking(url)) {
            Ok(url) if links::is_openable(url.as_str()) => self.open(url.as_str().as_ref()),
            _ => self.complain("Only http, https and mailto links are opened.".to_owned()),
        }
    }

    pub fn open(&mut self, target: &OsStr) {
        if let Err(error) = self.desktop.open(target) {
            self.complain(format!("This desktop has no program to open it with: {error}."));
        }
    }

    pub fn act(&mut self, action: Action) {
        self.intents.push(Intent::Act(action));
    }

    pub fn action_button(&mut self, ui: &mut Ui, glyph: char, action: Action) {
        if widgets::icon_button(ui, glyph, action.label()).clicked() {
            self.act(action);
        }
    }

    pub fn menu_items(&mut self, ui: &mut Ui, actions: &[Action]) {
        for &action in actions {
            if widgets::menu_item(ui, action.label(), &action.keys_text(&self.preferences.keys), self.is_on(action)) {
                self.act(action);
            }
        }
    }

    fn is_on(&self, action: Action) -> bool {
        use crate::model::Order;
        match action {
            Action::WorkOffline => self.settings.offline,
            Action::UnreadOnly => self.preferences.unread_only,
            Action::Compact => self.preferences.compact,
            Action::NewestFirst => self.preferences.order == Order::Newest,
            Action::OldestFirst => self.preferences.order == Order::Oldest,
            Action::QuietFirst => self.preferences.order == Order::QuietFirst,
            _ => false,
        }
    }

    pub fn feed_title(&self, id: FeedId) -> String {
        self.overview.feed(id).map(|feed| feed.title.clone()).unwrap_or_default()
    }

    /// `None` for a place that no longer exists.
    pub fn name_of(&self, scope: &Scope) -> Option<String> {
        let overview = &self.overview;
        match scope {
            Scope::Today | Scope::Unread | Scope::Starred | Scope::Updated | Scope::All => Some(format!("{scope:?}")),
            Scope::Feed(id) => overview.feed(*id).filter(|feed| !feed.removed).map(|feed| feed.title.clone()),
            Scope::Folder(id) => overview.folder(*id).map(|folder| folder.name.clone()),
            Scope::Tag(name) => overview.tags.contains(name).then(|| name.clone()),
            Scope::Search(id) => {
                overview.searches.iter().find(|search| search.id == *id).map(|search| search.name.clone())
            }
        }
    }

    pub fn shows_images(&self, feed: FeedId) -> bool {
        self.overview
            .feed(feed)
            .and_then(|feed: &Feed| feed.options.remote_images)
            .unwrap_or(self.settings.remote_images)
    }

    /// The site's icon, or a lettered tile.
    pub fn feed_icon(&mut self, ui: &Ui, center: egui::Pos2, id: FeedId) {
        let (rect, wanted) =
            (Rect::from_center_size(center, egui::Vec2::splat(super::kit::theme::ICON)), self.shows_images(id));
        let Some(feed) = self.overview.feed(id) else { return };
        match wanted.then(|| self.pictures.icon(&self.engine, feed)).flatten() {
            Some(texture) => egui::Image::new(&texture).corner_radius(3.0).paint_at(ui, rect),
            None => widgets::lettered_tile(ui, rect, &feed.title, id.0 as usize),
        }
    }
}
