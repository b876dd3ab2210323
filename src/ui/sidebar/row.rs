//! One place's row.

use super::dropping::receive_drop;
use crate::model::{Account, Concern, Feed, FeedStatus, Scope};
use crate::ui::action::Action;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::{Intent, Pane};
use crate::wording::{accounts, human, states};
use egui::{Align, Color32, Id, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

const INDENT: f32 = 16.0;

/// What a feed's row shows in place of its count.
fn badge(feed: &Feed, shell: &Shell, ui: &Ui) -> Option<(char, Color32)> {
    let colors = colors(ui);
    match feed.concern(shell.now) {
        _ if feed.options.paused => Some((icons::PAUSE, colors.secondary)),
        Some(Concern::NeedsSignIn) => Some((icons::LOCK, colors.failed)),
        Some(Concern::Failing | Concern::Gone) => Some((icons::WARNING, colors.failed)),
        _ => (feed.state.status == FeedStatus::Held || feed.is_late(shell.now))
            .then_some((icons::WAITING, colors.waiting)),
    }
}

fn account_badge(account: &Account, ui: &Ui) -> (char, Color32) {
    match &account.error {
        None => (icons::ACCOUNT, colors(ui).accent),
        Some(error) if error.is_signed_out() => (icons::LOCK, colors(ui).failed),
        Some(error) if error.is_temporary() => (icons::WAITING, colors(ui).waiting),
        Some(_) => (icons::WARNING, colors(ui).failed),
    }
}

pub fn place(ui: &mut Ui, shell: &mut Shell, rect: Rect, scope: &Scope, depth: usize) {
    let colors = colors(ui);
    let name = shell.name_of(scope).unwrap_or_default();
    let count = shell.count(scope);
    let is_movable = matches!(scope, Scope::Feed(_) | Scope::Folder(_));
    let fill = (*scope == shell.preferences.scope).then_some(colors.selection);
    let label = || match scope {
        Scope::Starred => t!("sidebar-place-all", name = &name, count),
        Scope::Updated => t!("sidebar-place-unseen", name = &name, count),
        _ => t!("sidebar-place-unread", name = &name, count),
    };
    let sense = if is_movable { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
    let response = widgets::row(ui, rect, Id::unique(("place", scope)), sense, fill, label);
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
                if is_closed {
                    t!("sidebar-open-folder", name = &name)
                } else {
                    t!("sidebar-close-folder", name = &name)
                }
            });
            widgets::icon(ui, spot, if is_closed { icons::RIGHT } else { icons::DOWN }, 14.0, colors.secondary);
            if toggle.clicked() || response.double_clicked() {
                shell.intents.push(Intent::ActOn(scope.clone(), Action::ToggleFolder));
            }
            if let Some(account) = shell.account_of(scope) {
                let (glyph, color) = account_badge(account, ui);
                widgets::icon(ui, right - vec2(7.0, 0.0), glyph, 15.0, color);
                right.x -= 21.0;
                widgets::tooltip(response.clone(), &accounts::state(account, shell.now));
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
                    states::trouble_of(feed)
                        .as_deref()
                        .filter(|_| !feed.options.paused)
                        .unwrap_or(t!("sidebar-paused")),
                );
            }
        }
    }
    name_and_count(ui, spot, right, &name, count);

    if response.clicked() {
        shell.intents.extend([Intent::Show(scope.clone()), Intent::Focus(Pane::Sidebar)]);
    }
    widgets::context_menu(&response, |ui| super::menu::show(ui, shell, scope));
    if is_movable {
        response.dnd_set_drag_payload(scope.clone());
        receive_drop(ui, shell, &response, scope);
    }
}

/// `spot` is the middle of the row's icon, and `right` the end of its room.
fn name_and_count(ui: &Ui, spot: Pos2, mut right: Pos2, name: &str, count: u64) {
    let colors = colors(ui);
    if count > 0 {
        let look = Look::line(Face::Regular, 12.0, colors.secondary);
        right.x = widgets::line(ui, right, Align::Max, &human::count(count), &look, 80.0).left() - theme::GAP;
    }
    let look = Look::line(Face::Regular, theme::TEXT, colors.text);
    widgets::line(ui, spot + vec2(16.0, 0.0), Align::Min, name, &look, right.x - spot.x - 16.0);
}

pub fn trash(ui: &Ui, shell: &mut Shell, rect: Rect) {
    let count = shell.overview.trash().count() as u64;
    let row = widgets::row(ui, rect, Id::unique("trash"), Sense::CLICK, None, || t!("sidebar-trash-row", count));
    let spot = rect.left_center() + vec2(theme::PADDING, 0.0);
    widgets::icon(ui, spot, icons::DELETE, theme::ICON, colors(ui).accent);
    name_and_count(ui, spot, rect.right_center() - vec2(theme::GAP, 0.0), t!("sidebar-trash"), count);
    if row.clicked() {
        shell.act(Action::Trash);
    }
}
