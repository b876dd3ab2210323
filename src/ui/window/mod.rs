//! Runs each frame in order: news, keys, drawing, then what was asked for.

mod input;
mod notices;
mod panes;
mod perform;
mod preferences;

use super::activity::Activity;
use super::downloads::Downloads;
use super::list::List;
use super::reader::Reader;
use super::sheets::lightbox::Lightbox;
use super::sheets::{self, Flow, Sheet};
use super::shell::intent::{Pane, PathRequest};
use super::shell::menus::MOST_LOOKED_AT;
use super::shell::visits::Visit;
use super::shell::{OnReply, Shell};
use super::sidebar::Sidebar;
use super::toast;
use super::welcome::Welcome;
use crate::desktop::Picked;
use crate::model::{EntryId, HOUR, MINUTE, Mark};
use egui::{Context, Rect, Ui};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

pub struct Window {
    pub(super) shell: Shell,
    /// A backup that the user has chosen to restore. The app must close the library for that.
    pub(super) restore: Option<PathBuf>,
    sidebar: Sidebar,
    list: List,
    reader: Reader,
    activity: Activity,
    downloads: Downloads,
    welcome: Welcome,
    shows_activity: bool,
    shows_downloads: bool,
    sheet: Option<Box<dyn Sheet>>,
    lightbox: Option<Lightbox>,
    picking: Option<(PathRequest, Receiver<Picked>)>,
    /// Actions that wait for the whole list of the view.
    deferred: Vec<super::shell::intent::Intent>,
    /// The article that was last marked read for being opened.
    opened: Option<EntryId>,
    /// See [`Circumstances::front`](super::shell::arrangement::Circumstances::front).
    front: Pane,
    regions: Vec<(Pane, Rect)>,
    /// How often a key has resized a pane.
    resizes: u32,
    /// On the last frame a field, a menu or a dialog had the keys.
    were_keys_taken: bool,
    notices: notices::Notices,
    saver: preferences::Saver,
}

impl Window {
    pub fn new(mut shell: Shell) -> Self {
        let saver = preferences::Saver::start(&mut shell);
        let mut list = List::new(shell.preferences.selected);
        list.update(&mut shell);
        Self {
            restore: None,
            sidebar: Sidebar::default(),
            reader: Reader::default(),
            activity: Activity::default(),
            downloads: Downloads::default(),
            welcome: Welcome::default(),
            shows_activity: false,
            shows_downloads: false,
            sheet: None,
            lightbox: None,
            picking: None,
            deferred: Vec::new(),
            opened: shell.preferences.selected,
            front: Pane::List,
            regions: Vec::new(),
            resizes: 0,
            were_keys_taken: false,
            notices: notices::Notices::default(),
            saver,
            list,
            shell,
        }
    }

    /// Takes in the engine's news. This goes on while the window is hidden.
    pub fn catch_up(&mut self, context: &Context) {
        let changes = self.shell.catch_up(context);
        self.list.model.note(&changes);
        self.reader.note(&changes);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        self.shell.pictures.begin_frame(context, &self.shell.engine);
        self.notices.follow_overview(&mut self.shell, &self.sidebar);
        self.arrange(context.content_rect().width());
        self.read_input(context);
        // Before drawing too, so that a key shows its effect on this frame.
        self.carry_out_intents(context);
        self.saver.apply(context, &mut self.shell.preferences);
        self.panes(ui);
        let flow = self.sheet.as_mut().map(|sheet| sheets::show(context, &mut self.shell, &mut **sheet));
        if flow == Some(Flow::Close) {
            self.sheet = None;
        }
        self.lightbox.take_if(|lightbox| !lightbox.show(context, &mut self.shell));
        toast::show(context, &mut self.shell);
        self.shell.pass_hint_on(context);
        self.were_keys_taken = self.are_keys_taken(context);
        if !self.shell.intents.is_empty() || self.restore.is_some() {
            context.request_repaint();
        }
        self.shell.preferences.selected = self.list.model.cursor;
        self.saver.remember(context, &mut self.shell);
        // Articles leave Today as they age, and the day's name changes at midnight.
        let next_hour = HOUR - (self.shell.now - self.shell.now.start_of_day()) % HOUR;
        context.request_repaint_after(Duration::from_secs(next_hour.max(MINUTE).cast_unsigned()));
    }

    /// Brings the reader, the menus and the visits in line with what the list has selected.
    fn follow_selection(&mut self) {
        self.read_opened();
        let model = &self.list.model;
        let shell = &mut self.shell;
        let entry = model.cursor.filter(|_| model.selected.len() <= 1 && shell.shown.reader);
        self.reader.update(shell, entry, &model.query);
        let selected = model.selected.iter().copied().chain(model.cursor.filter(|_| model.selected.is_empty()));
        shell.chosen = selected.take(MOST_LOOKED_AT).filter_map(|id| shell.entry(id)).collect();
        shell.visits.note(Visit { scope: shell.preferences.scope.clone(), search: self.list.search.clone(), entry });
    }

    /// Opening an article reads it.
    fn read_opened(&mut self) {
        let model = &self.list.model;
        if model.selected.len() > 1 || model.is_peeking || !self.shell.shown.reader || self.opened == model.cursor {
            return;
        }
        self.opened = model.cursor;
        if let Some(entry) = model.cursor.and_then(|id| self.shell.entry(id)).filter(|entry| !entry.read) {
            self.shell.mark(vec![entry.id], Mark::Read, OnReply::ShowFailure);
            self.shell.waker.wake(Duration::ZERO);
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Some(mut sheet) = self.sheet.take() {
            sheet.closing(&mut self.shell);
        }
        self.saver.finish(&mut self.shell);
    }
}
