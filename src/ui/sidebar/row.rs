//! Draws one of the sidebar's rows, and follows clicks on it.

use super::dropping::{DropTarget, drop_zone, receive_drop};
use super::menu;
use super::rows::Row;
use crate::model::{Concern, Feed, FeedStatus, FolderId, Scope, Time};
use crate::ui::action::Action;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::{Intent, Pane};
use crate::wording::{accounts, human, states};
use egui::{Align, Color32, Id, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

/// A feed's icon stands under its folder's name, and a folder's under its parent's.
const FIRST_INDENT: f32 = 25.0;
const INDENT: f32 = 16.0;
const PLACE_ICON: f32 = 17.0;

/// A sign at the end of a row, with what it means.
type Badge = (char, Color32, String);

pub fn show(ui: &mut Ui, shell: &mut Shell, rect: Rect, row: &Row) {
    let rect = rect.shrink2(vec2(theme::GAP, 0.0));
    match row {
        Row::Place(scope, depth) => place(ui, shell, rect, scope, *depth),
        Row::Account(scope) => account(ui, shell, rect, scope),
        Row::Trash => trash(ui, shell, rect),
        Row::Heading(text) => heading(ui, rect, text),
        Row::LocalFeeds(text) => {
            heading(ui, rect, text);
            let zone = ui.interact(rect, Id::unique("above the feeds"), Sense::hover());
            drop_zone(ui, shell, &zone, DropTarget::Between(rect.bottom()), None, Some(0));
        }
    }
}

fn heading_look(ui: &Ui) -> Look {
    Look::line(Face::Semibold, theme::SMALL_TEXT, colors(ui).secondary)
}

fn heading(ui: &Ui, rect: Rect, text: &str) {
    let shown = widgets::line(
        ui,
        rect.left_center() + vec2(theme::GAP, 4.0),
        Align::Min,
        text,
        &heading_look(ui),
        rect.width(),
    );
    widgets::announce(ui, shown, Id::unique(("heading", text)), || text.to_owned());
}

/// A place's background, with all that clicks and drags on it do.
fn ground(ui: &Ui, shell: &mut Shell, rect: Rect, scope: &Scope, name: &str) -> Response {
    let colors = colors(ui);
    let count = shell.count(scope);
    let is_current = *scope == shell.preferences.scope;
    let fill = (is_current || shell.also_selected.contains(scope)).then_some(colors.selection);
    let label = || match scope {
        Scope::Starred => t!("sidebar-place-all", name, count),
        Scope::Updated => t!("sidebar-place-unseen", name, count),
        Scope::Highlights => t!("sidebar-place-articles", name, count),
        _ => t!("sidebar-place-unread", name, count),
    };
    let sense = if shell.is_movable(scope) { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
    let response = widgets::row(ui, rect, Id::unique(("place", scope)), sense, fill, label);
    let has_keys = is_current && shell.focus == Pane::Sidebar;
    if has_keys {
        ui.painter().rect_stroke(rect, theme::RADIUS, Stroke::new(1.0, colors.selected_text()), StrokeKind::Inside);
    }
    if response.clicked() {
        select(ui, shell, scope);
    }
    if response.double_clicked() && matches!(scope, Scope::Folder(_)) {
        shell.intents.push(Intent::ActOn(scope.clone(), Action::ToggleFolder));
    }
    let has_keys = has_keys && ui.memory(|memory| memory.focused().is_none());
    widgets::context_menu_or_key(&response, has_keys, |ui| menu::show(ui, shell, scope));
    if matches!(scope, Scope::Feed(_) | Scope::Folder(_)) {
        response.dnd_set_drag_payload(scope.clone());
        receive_drop(ui, shell, &response, scope);
    }
    response
}

fn select(ui: &Ui, shell: &mut Shell, scope: &Scope) {
    let held = ui.input(|input| input.modifiers);
    let can_join = shell.is_movable(scope) && shell.is_movable(&shell.preferences.scope);
    shell.focus = Pane::Sidebar;
    if can_join && held.shift {
        shell.intents.push(Intent::SelectUpTo(scope.clone()));
    } else if can_join && held.command {
        let was_selected = shell.also_selected.extract_if(.., |each| each == scope).count() > 0;
        shell.also_selected.extend((!was_selected && *scope != shell.preferences.scope).then(|| scope.clone()));
    } else {
        shell.intents.push(Intent::Show(scope.clone()));
        let is_alone = !shell.shown.list && !shell.shown.reader;
        shell.intents.extend(is_alone.then_some(Intent::Focus(Pane::List)));
    }
}

fn place(ui: &mut Ui, shell: &mut Shell, rect: Rect, scope: &Scope, depth: usize) {
    let colors = colors(ui);
    let name = shell.name_of(scope).unwrap_or_default();
    let count = shell.count(scope);
    let response = ground(ui, shell, rect, scope, &name);
    let indent = if depth == 0 { 0.0 } else { FIRST_INDENT + (depth - 1) as f32 * INDENT };
    let mut spot = pos2(rect.left() + theme::PADDING + indent.min(rect.width() / 2.0), rect.center().y);
    let mut right = rect.right_center() - vec2(theme::GAP, 0.0);
    let mut look = Look::line(Face::Regular, theme::TEXT, colors.text);
    let glyph = |glyph, color| widgets::icon(ui, spot, glyph, PLACE_ICON, color);
    match *scope {
        Scope::Today => glyph(icons::TODAY, colors.accent),
        Scope::Unread => glyph(icons::UNREAD, colors.accent),
        Scope::Starred => glyph(icons::STAR, colors.accent),
        Scope::Highlights => glyph(icons::HIGHLIGHT, colors.accent),
        Scope::Updated => glyph(icons::UPDATED, colors.accent),
        Scope::All => glyph(icons::ALL, colors.accent),
        Scope::Tag(_) => glyph(icons::TAG, colors.icon),
        Scope::Search(_) => glyph(icons::SEARCH, colors.icon),
        Scope::Folder(id) => {
            spot.x += if depth == 0 { 11.0 } else { 2.0 };
            folder_toggle(ui, shell, spot - vec2(18.0, 0.0), id, &name);
            widgets::icon(ui, spot, icons::FOLDER, PLACE_ICON, colors.icon);
            look.face = Face::Semibold;
        }
        Scope::Feed(id) if shell.overview.saved_pages == Some(id) => glyph(icons::SAVED, colors.accent),
        Scope::Feed(id) => {
            shell.feed_icon(ui, spot, id);
            if let Some(badge) = shell.overview.feed(id).and_then(|feed| feed_badge(ui, feed, shell.now)) {
                right = paint_badge(ui, &response, right, badge);
            }
        }
    }
    if count == 0 && shell.is_movable(scope) {
        look.color = colors.secondary;
    }
    name_and_count(ui, spot + vec2(16.0, 0.0), right, (&name, count), &look);
}

fn folder_toggle(ui: &Ui, shell: &mut Shell, spot: Pos2, id: FolderId, name: &str) {
    let is_closed = shell.preferences.collapsed.contains(&id);
    let label = || if is_closed { t!("sidebar-open-folder", name) } else { t!("sidebar-close-folder", name) };
    let toggle = widgets::row(
        ui,
        Rect::from_center_size(spot, vec2(20.0, 26.0)),
        Id::unique(("toggle", id)),
        Sense::CLICK,
        None,
        label,
    );
    widgets::icon(ui, spot, if is_closed { icons::RIGHT } else { icons::DOWN }, 12.0, colors(ui).icon);
    if toggle.clicked() {
        shell.intents.push(Intent::ActOn(Scope::Folder(id), Action::ToggleFolder));
    }
}

fn account(ui: &Ui, shell: &mut Shell, rect: Rect, scope: &Scope) {
    let Some(account) = shell.account_of(scope).cloned() else { return };
    let colors = colors(ui);
    let rect = rect.with_min_y(rect.top() + 4.0);
    let response = ground(ui, shell, rect, scope, &account.name);
    let (glyph, color) = match &account.error {
        None => (icons::ACCOUNT, colors.good),
        Some(error) if error.is_signed_out() => (icons::LOCK, colors.failed),
        Some(error) if error.is_temporary() => (icons::WAITING, colors.waiting),
        Some(_) => (icons::WARNING, colors.failed),
    };
    let badge = (glyph, color, accounts::state(&account, shell.now));
    let mut right = paint_badge(ui, &response, rect.right_center() - vec2(theme::GAP, 0.0), badge);
    let is_closed = shell.preferences.collapsed.contains(&account.folder);
    if is_closed || response.contains_pointer() {
        folder_toggle(ui, shell, right - vec2(8.0, 0.0), account.folder, &account.name);
        right.x -= 22.0;
    }
    let count = if is_closed { shell.count(scope) } else { 0 };
    name_and_count(ui, rect.left_center() + vec2(theme::GAP, 0.0), right, (&account.name, count), &heading_look(ui));
}

fn feed_badge(ui: &Ui, feed: &Feed, now: Time) -> Option<Badge> {
    let colors = colors(ui);
    let (glyph, color) = match feed.concern(now) {
        _ if feed.options.paused => return Some((icons::PAUSE, colors.secondary, t!("sidebar-paused").to_owned())),
        Some(Concern::NeedsSignIn) => (icons::LOCK, colors.failed),
        Some(Concern::Failing | Concern::Gone) => (icons::WARNING, colors.failed),
        _ if feed.state.status == FeedStatus::Held || feed.is_late(now) => (icons::WAITING, colors.waiting),
        _ => return None,
    };
    Some((glyph, color, states::trouble_of(feed).unwrap_or_default()))
}

/// Returns where the room to its left ends.
fn paint_badge(ui: &Ui, row: &Response, right: Pos2, (glyph, color, meaning): Badge) -> Pos2 {
    widgets::icon(ui, right - vec2(7.0, 0.0), glyph, theme::ICON, color);
    ui.ctx().accesskit_node_builder(row.id, |node| node.set_description(meaning.as_str()));
    widgets::tooltip(row.clone(), &meaning);
    right - vec2(21.0, 0.0)
}

fn name_and_count(ui: &Ui, left: Pos2, mut right: Pos2, (name, count): (&str, u64), look: &Look) {
    if count > 0 {
        let look = Look::line(look.face, 12.0, colors(ui).secondary);
        right.x = widgets::line(ui, right, Align::Max, &human::count(count), &look, 80.0).left() - theme::GAP;
    }
    widgets::line(ui, left, Align::Min, name, look, right.x - left.x);
}

fn trash(ui: &Ui, shell: &mut Shell, rect: Rect) {
    let count = shell.overview.trash().count() as u64;
    let row = widgets::row(ui, rect, Id::unique("trash"), Sense::click(), None, || t!("sidebar-trash-row", count));
    let spot = rect.left_center() + vec2(theme::PADDING, 0.0);
    widgets::icon(ui, spot, icons::DELETE, PLACE_ICON, colors(ui).icon);
    let look = Look::line(Face::Regular, theme::TEXT, colors(ui).text);
    name_and_count(
        ui,
        spot + vec2(16.0, 0.0),
        rect.right_center() - vec2(theme::GAP, 0.0),
        (t!("sidebar-trash"), count),
        &look,
    );
    if row.clicked() {
        shell.act(Action::Trash);
    }
}
