//! Puts the panes together, and runs each frame in order: news, keys, drawing, then what was asked for.

use super::action::{self, Action};
use super::activity::Activity;
use super::downloads::Downloads;
use super::kit::theme::{self, colors};
use super::list::List;
use super::reader::Reader;
use super::sheets::lightbox::Lightbox;
use super::sheets::{self, Flow, Sheet};
use super::shell::intent::{Errand, Intent, Pane};
use super::shell::{After, Shell};
use super::sidebar::Sidebar;
use super::{desktop::Picked, status_bar, toast, welcome};
use crate::engine::{Change, Command};
use crate::model::{Concern, DAY, EntryId, FeedId, Mark, Preferences, Scope, Theme};
use crate::store::Edit;
use egui::{CentralPanel, Context, Event, FocusDirection, Frame, Panel, ThemePreference, Ui};
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

/// Preferences are saved once they have been still for this long.
const SAVE_DELAY: Duration = Duration::from_millis(400);
const NARROWEST_READER: f32 = 320.0;

pub struct Window {
    pub(super) shell: Shell,
    pub(super) sidebar: Sidebar,
    pub(super) list: List,
    pub(super) reader: Reader,
    pub(super) activity: Activity,
    pub(super) downloads: Downloads,
    pub(super) shows_activity: bool,
    pub(super) shows_downloads: bool,
    pub(super) sheet: Option<Box<dyn Sheet>>,
    pub(super) lightbox: Option<Lightbox>,
    pub(super) picking: Option<(Errand, Receiver<Picked>)>,
    /// Actions that wait for the whole list of the view.
    pub(super) deferred: Vec<Action>,
    /// A backup that the user has chosen to restore. The app must close the library for that.
    pub restore: Option<PathBuf>,
    /// The article that was last marked read for being opened.
    opened: Option<EntryId>,
    /// Feeds whose 401 the user has been told of.
    asked_to_sign_in: HashSet<FeedId>,
    seen_overview: u64,
    wants_tab: bool,
    saved: Preferences,
    changed: Option<(Preferences, Instant)>,
    applied_zoom: Option<f32>,
}

impl Window {
    pub fn new(mut shell: Shell) -> Self {
        let mut list = List::new(shell.preferences.selected);
        list.update(&mut shell);
        Self {
            sidebar: Sidebar::default(),
            reader: Reader::default(),
            activity: Activity::default(),
            downloads: Downloads::default(),
            shows_activity: false,
            shows_downloads: false,
            sheet: None,
            lightbox: None,
            picking: None,
            deferred: Vec::new(),
            restore: None,
            opened: shell.preferences.selected,
            asked_to_sign_in: HashSet::new(),
            seen_overview: 0,
            wants_tab: false,
            saved: shell.preferences.clone(),
            changed: None,
            applied_zoom: None,
            list,
            shell,
        }
    }

    /// Takes in the engine's news. This goes on while the window is hidden.
    pub fn catch_up(&mut self, context: &Context) {
        if let Some(change) = self.shell.catch_up(context) {
            self.list.model.notice(change);
            self.reader.stale |= change >= Change::Entries;
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        self.shell.pictures.begin_frame(context);
        self.follow_overview();
        self.read_input(context);
        // Before drawing too, so that a key shows its effect on this frame.
        self.carry_out_intents(context);
        self.apply_preferences(context);
        self.panes(ui);
        if let Some(sheet) = &mut self.sheet
            && sheets::show(context, &mut self.shell, &mut **sheet) == Flow::Close
        {
            self.sheet = None;
        }
        self.lightbox.take_if(|lightbox| !lightbox.show(context, &mut self.shell));
        toast::show(context, &mut self.shell);
        if !self.shell.intents.is_empty() || self.restore.is_some() {
            context.request_repaint();
        }
        self.remember(context);
        // "Today" changes at midnight.
        context.request_repaint_after(Duration::from_secs(
            (self.shell.now.start_of_day() + DAY - self.shell.now).max(60).cast_unsigned(),
        ));
    }

    fn follow_overview(&mut self) {
        let shell = &mut self.shell;
        if std::mem::replace(&mut self.seen_overview, shell.overview_version) == shell.overview_version {
            return;
        }
        // A feed that was just added may not be in the overview yet.
        let is_gone = matches!(shell.preferences.scope, Scope::Feed(id) if shell.overview.feed(id).is_some())
            || !shell.is_reloading();
        if is_gone && shell.name_of(&shell.preferences.scope).is_none() {
            let next = self.sidebar.successor(shell).unwrap_or(Scope::Unread);
            shell.intents.push(Intent::Show(next));
        }
        let locked_out: HashSet<FeedId> = shell
            .overview
            .feeds
            .iter()
            .filter(|feed| feed.concern(shell.now) == Some(Concern::NeedsSignIn))
            .map(|feed| feed.id)
            .collect();
        if let Some(&feed) = locked_out.difference(&self.asked_to_sign_in).next() {
            shell.tell(
                format!("“{}” asks for a user name and password.", shell.feed_title(feed)),
                Some(("Sign in…", Intent::SignIn(feed))),
            );
        }
        self.asked_to_sign_in = locked_out;
    }

    fn read_input(&mut self, context: &Context) {
        let dropped: Vec<String> = context.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_string_lossy().into_owned()).collect()
        });
        self.shell.intents.extend(dropped.into_iter().map(Intent::Take));
        self.wants_tab = false;
        if matches!(
            (self.shell.focus, self.shows_activity, self.shows_downloads),
            (Pane::Activity, false, _) | (Pane::Downloads, _, false)
        ) {
            self.shell.focus = Pane::List;
        }
        if self.sheet.is_some() || self.lightbox.is_some() || context.text_edit_focused() || context.any_popup_open() {
            return;
        }
        // A control that Tab has reached keeps the keys that press it.
        let has_focus = context.memory(|memory| memory.focused().is_some());
        self.wants_tab =
            !has_focus && context.input(|input| input.key_pressed(egui::Key::Tab) && !input.modifiers.shift);
        if self.wants_tab {
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        let in_sidebar = self.shell.focus == Pane::Sidebar;
        self.shell.toast.take_if(|_| context.input(|input| input.key_pressed(egui::Key::Escape)));
        let (keys, mut actions) = (&self.shell.preferences.keys, Vec::new());
        context.input_mut(|input| {
            input.events.retain(|event| {
                let chord =
                    action::chord(event).filter(|chord| !has_focus || !matches!(chord.as_str(), "Space" | "Enter"));
                // In the list, Delete looks as if it meant the article.
                let action = chord
                    .and_then(|chord| Action::on(&chord, keys))
                    .filter(|action| *action != Action::Remove || in_sidebar);
                actions.extend(action);
                // The character that comes with the key must not land in a field that the key opens.
                action.is_none() && (actions.is_empty() || !matches!(event, Event::Text(_)))
            });
        });
        if !actions.is_empty() {
            context.memory_mut(|memory| memory.stop_text_input());
        }
        self.shell.intents.extend(actions.into_iter().map(Intent::Act));
    }

    /// Called before a pane is drawn. A first Tab goes to the pane that has the keys, not to the one drawn first.
    fn offer_tab(&self, ui: &Ui, pane: Pane) {
        if self.wants_tab && self.shell.focus == pane {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
    }

    /// Opening an article reads it.
    pub(super) fn read_opened(&mut self) {
        let model = &self.list.model;
        if model.selected.len() <= 1
            && !model.is_peeking
            && std::mem::replace(&mut self.opened, model.cursor) != model.cursor
            && let Some(entry) = model.cursor.and_then(|id| self.shell.entry(id)).filter(|entry| !entry.read)
        {
            self.shell.mark(vec![entry.id], Mark::Read, None, After::Nothing);
            self.shell.waker.wake(Duration::ZERO);
        }
    }

    fn panes(&mut self, ui: &mut Ui) {
        let (colors, size) = (colors(ui), ui.available_size());
        // A small window squeezes the panes, but only dragging changes the sizes that they return to.
        let fit = (size.x as u32, size.y as u32);
        let is_dragging = ui.ctx().dragged_id().is_some();
        let keep = |preferred: &mut f32, shown: f32| *preferred = if is_dragging { shown.round() } else { *preferred };
        let filled = |color| Frame::NONE.fill(color);
        Panel::bottom("status")
            .exact_size(theme::STATUS_BAR_HEIGHT)
            .resizable(false)
            .frame(filled(colors.sidebar))
            .show(ui, |ui| status_bar::show(ui, &mut self.shell));
        let sidebar = Panel::left(("sidebar", fit))
            .resizable(true)
            .default_size(self.shell.preferences.sidebar_width)
            .size_range(180.0..=(size.x * 0.25).clamp(180.0, 480.0));
        let shown = sidebar.frame(filled(colors.sidebar)).show(ui, |ui| {
            ui.take_available_space();
            self.offer_tab(ui, Pane::Sidebar);
            self.sidebar.show(ui, &mut self.shell);
        });
        keep(&mut self.shell.preferences.sidebar_width, shown.response.rect.width());
        if self.shows_activity || self.shows_downloads {
            let drawer = Panel::bottom(("drawer", fit))
                .resizable(true)
                .default_size(self.shell.preferences.drawer_height)
                .size_range(160.0..=(size.y - 290.0).max(160.0));
            let shown = drawer.frame(filled(colors.list)).show(ui, |ui| self.drawer(ui));
            keep(&mut self.shell.preferences.drawer_height, shown.response.rect.height());
        }
        let overview = &self.shell.overview;
        if self.shell.is_loaded && overview.tree.is_empty() && overview.feeds.iter().all(|feed| feed.entries == 0) {
            self.offer_tab(ui, self.shell.focus);
            CentralPanel::default().frame(filled(colors.reader)).show(ui, |ui| welcome::show(ui, &mut self.shell));
            return;
        }
        let widest = (ui.available_width() - NARROWEST_READER).min(ui.available_width() * 0.47).max(240.0);
        let list = Panel::left(("list", fit))
            .resizable(true)
            .default_size(self.shell.preferences.list_width)
            .size_range(240.0..=widest);
        let shown = list.frame(filled(colors.list)).show(ui, |ui| {
            ui.take_available_space();
            self.offer_tab(ui, Pane::List);
            self.list.show(ui, &mut self.shell);
        });
        keep(&mut self.shell.preferences.list_width, shown.response.rect.width());
        self.read_opened();
        self.offer_tab(ui, Pane::Reader);
        let model = &self.list.model;
        self.reader.update(&mut self.shell, model.cursor.filter(|_| model.selected.len() <= 1), &model.query);
        CentralPanel::default()
            .frame(filled(colors.reader))
            .show(ui, |ui| self.reader.show(ui, &mut self.shell, &model.query, model.selected.len()));
    }

    fn drawer(&mut self, ui: &mut Ui) {
        const DOWNLOADS_WIDTH: f32 = 330.0;
        ui.take_available_space();
        self.offer_tab(ui, Pane::Downloads);
        if self.shows_activity && self.shows_downloads && ui.available_width() > 2.6 * DOWNLOADS_WIDTH {
            Panel::right("downloads")
                .exact_size(DOWNLOADS_WIDTH)
                .resizable(false)
                .frame(Frame::NONE)
                .show(ui, |ui| self.downloads.show(ui, &mut self.shell));
        } else if self.shows_downloads {
            self.shows_activity = false;
            return self.downloads.show(ui, &mut self.shell);
        }
        self.offer_tab(ui, Pane::Activity);
        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.activity.show(ui, &mut self.shell));
    }

    fn apply_preferences(&mut self, context: &Context) {
        let preferences = &mut self.shell.preferences;
        context.set_theme(match preferences.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        if self.applied_zoom == Some(preferences.zoom) {
            // egui's own Ctrl and plus may have changed it.
            preferences.zoom = context.zoom_factor();
        } else {
            context.set_zoom_factor(preferences.zoom);
        }
        self.applied_zoom = Some(preferences.zoom);
    }

    fn remember(&mut self, context: &Context) {
        let preferences = &mut self.shell.preferences;
        preferences.selected = self.list.model.cursor;
        // X11 ignores the wish while the window is hidden, as it is until its first frame.
        if preferences.maximized && context.cumulative_frame_nr() < 2 {
            context.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
            return;
        }
        preferences.maximized = context.input(|input| input.viewport().maximized).unwrap_or(false);
        // The larger size may arrive a frame before the news that it is maximised.
        preferences.window_size = match preferences.maximized {
            true => self.saved.window_size,
            false => (context.content_rect().size() * context.zoom_factor()).round().into(),
        };
        if *preferences == self.saved {
            self.changed = None;
            return;
        }
        self.changed.take_if(|(seen, _)| seen != preferences);
        let (_, since) = self.changed.get_or_insert_with(|| (preferences.clone(), Instant::now()));
        match SAVE_DELAY.checked_sub(since.elapsed()) {
            Some(left) => context.request_repaint_after(left),
            None => self.save_preferences(),
        }
    }

    fn save_preferences(&mut self) {
        if self.saved != self.shell.preferences {
            self.saved = self.shell.preferences.clone();
            self.shell.send(Command::Edit(Edit::SavePreferences(Box::new(self.saved.clone()))), After::Ignore);
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.save_preferences();
    }
}
