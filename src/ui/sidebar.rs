//! The left pane: views, saved searches, tags, folders and feeds.

use super::action::Action;
use super::kit::scroller::Scroller;
use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::{icons, widgets};
use super::shell::Shell;
use super::shell::intent::{Intent, Pane};
use crate::model::tree::Node;
use crate::model::{Concern, Feed, FeedStatus, FolderId, Scope, human};
use crate::store::Edit;
use egui::{Align, Color32, DragAndDrop, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

const INDENT: f32 = 16.0;

enum Row {
    Heading(&'static str),
    Place(Scope, usize),
}

#[derive(Default)]
pub struct Sidebar {
    rows: Vec<Row>,
    /// What the rows were built from.
    built_for: Option<(u64, usize, bool)>,
    scroller: Scroller,
    revealed: Option<Scope>,
}

impl Sidebar {
    fn build(&mut self, shell: &Shell) {
        let (overview, collapsed) = (&shell.overview, &shell.preferences.collapsed);
        let has_updates = overview.has_updates || shell.preferences.scope == Scope::Updated;
        if self.built_for.replace((shell.overview_version, collapsed.len(), has_updates)) == self.built_for {
            return;
        }
        let views = [Scope::Today, Scope::Unread, Scope::Starred]
            .into_iter()
            .chain(has_updates.then_some(Scope::Updated))
            .chain([Scope::All]);
        let named = overview
            .searches
            .iter()
            .map(|search| Scope::Search(search.id))
            .chain(overview.tags.iter().cloned().map(Scope::Tag));
        self.rows = views.chain(named).map(|scope| Row::Place(scope, 0)).collect();
        self.rows.extend((!overview.tree.is_empty()).then_some(Row::Heading("Feeds")));
        let mut hidden_below = usize::MAX;
        for &(depth, node) in &overview.tree {
            if depth <= hidden_below {
                let scope = match node {
                    Node::Folder(index) => Scope::Folder(overview.folders[index].id),
                    Node::Feed(index) => Scope::Feed(overview.feeds[index].id),
                };
                hidden_below =
                    if matches!(scope, Scope::Folder(id) if collapsed.contains(&id)) { depth } else { usize::MAX };
                self.rows.push(Row::Place(scope, depth));
            }
        }
    }

    fn places(&self) -> impl DoubleEndedIterator<Item = &Scope> {
        self.rows.iter().filter_map(|row| if let Row::Place(scope, _) = row { Some(scope) } else { None })
    }

    /// The place `steps` rows from the current one, or the first or last.
    pub fn neighbour(&self, current: &Scope, steps: isize) -> Option<Scope> {
        let at = self.places().position(|scope| scope == current).unwrap_or(0);
        self.places().nth(at.saturating_add_signed(steps)).or(self.places().next_back()).cloned()
    }

    /// The next feed or closed folder after the current place that has something unread.
    pub fn next_with_unread(&self, shell: &Shell) -> Option<Scope> {
        let current = &shell.preferences.scope;
        let is_leaf = |scope: &Scope| {
            matches!(scope, Scope::Feed(_))
                || matches!(scope, Scope::Folder(id) if shell.preferences.collapsed.contains(id))
        };
        let round = self.places().skip_while(|scope| *scope != current).chain(self.places());
        round.filter(|scope| *scope != current).find(|scope| is_leaf(scope) && shell.overview.count(scope) > 0).cloned()
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.build(shell);
        toolbar(ui, shell);
        let height = f64::from(theme::SIDEBAR_ROW_HEIGHT);
        if self.revealed.as_ref() != Some(&shell.preferences.scope) && self.scroller.page > 0.0 {
            self.revealed = Some(shell.preferences.scope.clone());
            if let Some(index) = self
                .rows
                .iter()
                .position(|row| matches!(row, Row::Place(scope, _) if *scope == shell.preferences.scope))
            {
                self.scroller.reveal(index as f64 * height, (index + 1) as f64 * height);
            }
        }
        self.follow_drag(ui, shell);
        // One spare row, where something can be dropped to go last.
        self.scroller.rows(ui, "places", self.rows.len() + 1, theme::SIDEBAR_ROW_HEIGHT, |ui, index, rect| {
            let rect = rect.shrink2(vec2(theme::GAP, 0.5));
            match self.rows.get(index) {
                Some(Row::Place(scope, depth)) => return place(ui, shell, rect, scope, *depth),
                Some(Row::Heading(text)) => {
                    let look = Look::line(Face::Semibold, theme::SMALL_TEXT, colors(ui).secondary);
                    widgets::line(
                        ui,
                        rect.left_center() + vec2(theme::GAP, 5.0),
                        Align::Min,
                        text,
                        &look,
                        rect.width(),
                    );
                }
                None => {}
            }
            let area = if index == self.rows.len() {
                rect.with_max_y(ui.clip_rect().bottom().max(rect.bottom()))
            } else {
                rect
            };
            let zone = ui.interact(area, Id::unique(("top level", index)), Sense::hover());
            drop_zone(ui, shell, &zone, Landing::Between(rect.top()), None, (index < self.rows.len()).then_some(0));
        });
    }

    /// Scrolls while something is dragged near an end, and shows what it is at the pointer.
    fn follow_drag(&mut self, ui: &Ui, shell: &Shell) {
        let Some((scope, pointer)) = DragAndDrop::payload::<Scope>(ui.ctx()).zip(ui.ctx().pointer_latest_pos()) else {
            return;
        };
        let inner = ui.available_rect_before_wrap().shrink(theme::SIDEBAR_ROW_HEIGHT).y_range();
        self.scroller.offset += f64::from(pointer.y - pointer.y.max(inner.min).min(inner.max)) / 3.0;
        ui.ctx().request_repaint();
        egui::Area::new(Id::unique("dragged"))
            .order(egui::Order::Tooltip)
            .interactable(false)
            .fixed_pos(pointer + vec2(14.0, 6.0))
            .show(ui.ctx(), |ui| {
                egui::Frame::popup(ui.style())
                    .show(ui, |ui| widgets::note(ui, &shell.name_of(&scope).unwrap_or_default(), colors(ui).text));
            });
    }
}

fn toolbar(ui: &mut Ui, shell: &mut Shell) {
    let bar = widgets::band(ui, theme::TOOLBAR_HEIGHT);
    let mut right = widgets::strip(ui, bar.shrink2(vec2(10.0, 0.0)), Align::Max, "sidebar");
    widgets::menu(&widgets::icon_button(&mut right, icons::MENU, "Menu"), |ui| {
        shell.menu_items(ui, &[Action::AddFeed, Action::NewFolder, Action::Import, Action::Export]);
        ui.separator();
        shell.menu_items(ui, &[Action::Rules, Action::PrepareOffline, Action::WorkOffline]);
        ui.separator();
        shell.menu_items(ui, &[Action::BackUp, Action::Restore]);
        ui.separator();
        shell.menu_items(ui, &[Action::Undo, Action::Palette, Action::Help, Action::Settings, Action::Quit]);
    });
    let is_refreshing = !shell.engine.live().feeds.is_empty();
    let (glyph, action) =
        if is_refreshing { (icons::STOP, Action::StopRefresh) } else { (icons::REFRESH, Action::RefreshAll) };
    shell.action_button(&mut right, glyph, action);
    shell.action_button(&mut right, icons::ADD, Action::AddFeed);
    let room = bar.with_max_x(right.min_rect().left()).with_min_x(bar.left() + theme::PADDING);
    widgets::title(&mut widgets::strip(ui, room, Align::Min, "sidebar"), "Dripfeed");
}

/// What a feed's row shows in place of its count.
fn badge(feed: &Feed, shell: &Shell, ui: &Ui) -> Option<(char, Color32)> {
    let colors = colors(ui);
    match feed.concern(shell.now) {
        _ if feed.options.paused => Some((icons::PAUSE, colors.secondary)),
        Some(Concern::NeedsSignIn) => Some((icons::LOCK, colors.failed)),
        Some(Concern::Failing | Concern::Gone) => Some((icons::WARNING, colors.failed)),
        _ => (feed.state.status == FeedStatus::Held).then_some((icons::WAITING, colors.waiting)),
    }
}

fn place(ui: &mut Ui, shell: &mut Shell, rect: Rect, scope: &Scope, depth: usize) {
    let colors = colors(ui);
    let (name, count) = (shell.name_of(scope).unwrap_or_default(), shell.overview.count(scope));
    let is_movable = matches!(scope, Scope::Feed(_) | Scope::Folder(_));
    let fill = (*scope == shell.preferences.scope).then_some(colors.selection);
    let noun = match scope {
        Scope::Starred => "in all",
        Scope::Updated => "unseen",
        _ => "unread",
    };
    let sense = if is_movable { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
    let response =
        widgets::row(ui, rect, Id::unique(("place", scope)), sense, fill, || format!("{name}, {count} {noun}"));
    if fill.is_some() && shell.focus == Pane::Sidebar {
        ui.painter().rect_stroke(rect, theme::RADIUS, Stroke::new(1.0, colors.selected_text()), StrokeKind::Inside);
    }
    let spot = pos2(rect.left() + theme::PADDING + (depth as f32 * INDENT).min(rect.width() / 2.0), rect.center().y);
    let mut right = rect.right_center() - vec2(theme::GAP, 0.0);
    let glyph = |glyph| widgets::icon(ui, spot, glyph, theme::ICON, colors.accent);
    match scope {
        Scope::Today => glyph(icons::TODAY),
        Scope::Unread => glyph(icons::UNREAD),
        Scope::Starred => glyph(icons::STAR),
        Scope::Updated => glyph(icons::UPDATED),
        Scope::All => glyph(icons::ALL),
        Scope::Tag(_) => glyph(icons::TAG),
        Scope::Search(_) => glyph(icons::SEARCH),
        Scope::Folder(id) => {
            let is_closed = shell.preferences.collapsed.contains(id);
            let handle = Rect::from_center_size(spot, egui::Vec2::splat(24.0));
            let toggle = widgets::row(ui, handle, response.id.with("toggle"), Sense::CLICK, None, || {
                format!("{} {name}", if is_closed { "Open" } else { "Close" })
            });
            widgets::icon(ui, spot, if is_closed { icons::RIGHT } else { icons::DOWN }, 14.0, colors.secondary);
            if toggle.clicked() || response.double_clicked() {
                shell.intents.push(Intent::ActOn(scope.clone(), Action::ToggleFolder));
            }
        }
        Scope::Feed(id) => {
            shell.feed_icon(ui, spot, *id);
            if let Some((feed, (glyph, color))) =
                shell.overview.feed(*id).and_then(|feed| Some((feed, badge(feed, shell, ui)?)))
            {
                widgets::icon(ui, right - vec2(7.0, 0.0), glyph, 15.0, color);
                right.x -= 21.0;
                widgets::tooltip(
                    response.clone(),
                    feed.state.error.as_deref().filter(|_| !feed.options.paused).unwrap_or("Paused"),
                );
            }
        }
    }
    if count > 0 {
        right.x = widgets::line(
            ui,
            right,
            Align::Max,
            &human::count(count),
            &Look::line(Face::Regular, 12.0, colors.secondary),
            80.0,
        )
        .left()
            - theme::GAP;
    }
    widgets::line(
        ui,
        spot + vec2(16.0, 0.0),
        Align::Min,
        &name,
        &Look::line(Face::Regular, theme::TEXT, colors.text),
        right.x - spot.x - 16.0,
    );

    if response.clicked() {
        shell.intents.extend([Intent::Show(scope.clone()), Intent::Focus(Pane::Sidebar)]);
    }
    widgets::context_menu(&response, |ui| menu(ui, shell, scope));
    if is_movable {
        response.dnd_set_drag_payload(scope.clone());
        receive_drop(ui, shell, &response, scope);
    }
}

fn menu(ui: &mut Ui, shell: &mut Shell, scope: &Scope) {
    let same = |action: Action| (action, action.label());
    let mut items = vec![same(Action::MarkAllRead)];
    match scope {
        Scope::Feed(id) => {
            let pause =
                if shell.overview.feed(*id).is_some_and(|feed| feed.options.paused) { "Resume" } else { "Pause" };
            items.extend(
                [Action::Refresh, Action::OpenSite, Action::CopyFeedAddress, Action::Rename, Action::Move].map(same),
            );
            items.extend([(Action::TogglePause, pause), same(Action::FeedSettings), (Action::Remove, "Unsubscribe")]);
        }
        Scope::Folder(_) => items.extend(
            [Action::Refresh, Action::NewFolder, Action::Rename, Action::Move]
                .map(same)
                .into_iter()
                .chain([(Action::Remove, "Remove folder…")]),
        ),
        Scope::Search(_) => items.extend([(Action::Rename, "Edit…"), (Action::Remove, "Remove")]),
        Scope::Tag(_) => items.push((Action::Remove, "Remove tag")),
        Scope::Starred => items.extend([Action::ExportMarkdown, Action::ExportHtml].map(same)),
        _ => {}
    }
    for (action, label) in items {
        if widgets::menu_item(ui, label, "", false) {
            shell.intents.push(Intent::ActOn(scope.clone(), action));
        }
    }
}

enum Landing {
    Inside,
    /// At this height on the screen.
    Between(f32),
}

fn receive_drop(ui: &Ui, shell: &mut Shell, row: &Response, scope: &Scope) {
    let Some(pointer) = ui.ctx().pointer_latest_pos().filter(|_| row.contains_pointer()) else { return };
    let share = (pointer.y - row.rect.top()) / row.rect.height();
    let (parent, position) = match scope {
        Scope::Folder(id) if share > 0.25 => return drop_zone(ui, shell, row, Landing::Inside, Some(*id), None),
        Scope::Folder(id) => shell.overview.folder(*id).map(|folder| (folder.parent, folder.position)),
        Scope::Feed(id) => shell.overview.feed(*id).map(|feed| (feed.folder, feed.position)),
        _ => None,
    }
    .unwrap_or_default();
    let (edge, before) = if share < 0.5 { (row.rect.top(), position) } else { (row.rect.bottom(), position + 1) };
    drop_zone(ui, shell, row, Landing::Between(edge), parent, Some(before));
}

fn drop_zone(
    ui: &Ui,
    shell: &mut Shell,
    zone: &Response,
    landing: Landing,
    into: Option<FolderId>,
    before: Option<i64>,
) {
    if zone.dnd_hover_payload::<Scope>().is_some() {
        let stroke = Stroke::new(2.0, colors(ui).accent);
        match landing {
            Landing::Inside => ui.painter().rect_stroke(zone.rect, theme::RADIUS, stroke, StrokeKind::Inside),
            Landing::Between(y) => ui.painter().hline(zone.rect.x_range(), y, stroke),
        };
    }
    match zone.dnd_release_payload::<Scope>().as_deref() {
        Some(&Scope::Feed(id)) => shell.edit(Edit::MoveFeed { id, into, before }),
        Some(&Scope::Folder(id)) if into != Some(id) => shell.edit(Edit::MoveFolder { id, into, before }),
        _ => {}
    }
}
