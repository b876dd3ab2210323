//! Where a dragged feed or folder is dropped.

use crate::model::{FolderId, Scope};
use crate::ui::kit::theme::{self, colors};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use egui::{Response, Stroke, StrokeKind, Ui};

pub enum DropTarget {
    Inside,
    /// At this height on the screen.
    Between(f32),
}

pub fn receive_drop(ui: &Ui, shell: &mut Shell, row: &Response, scope: &Scope) {
    let Some(pointer) = ui.ctx().pointer_latest_pos().filter(|_| row.contains_pointer()) else { return };
    let share = (pointer.y - row.rect.top()) / row.rect.height();
    let (parent, position) = match scope {
        Scope::Folder(id) if share > 0.25 || shell.account_of(scope).is_some() => {
            return drop_zone(ui, shell, row, DropTarget::Inside, Some(*id), None);
        }
        Scope::Folder(id) => shell.overview.folder(*id).map(|folder| (folder.parent, folder.position)),
        Scope::Feed(id) => shell.overview.feed(*id).map(|feed| (feed.folder, feed.position)),
        _ => None,
    }
    .unwrap_or_default();
    let (edge, before) = if share < 0.5 { (row.rect.top(), position) } else { (row.rect.bottom(), position + 1) };
    drop_zone(ui, shell, row, DropTarget::Between(edge), parent, Some(before));
}

pub fn drop_zone(
    ui: &Ui,
    shell: &mut Shell,
    zone: &Response,
    target: DropTarget,
    into: Option<FolderId>,
    before: Option<i64>,
) {
    if zone.dnd_hover_payload::<Scope>().is_some() {
        let stroke = Stroke::new(2.0, colors(ui).accent);
        match target {
            DropTarget::Inside => ui.painter().rect_stroke(zone.rect, theme::RADIUS, stroke, StrokeKind::Inside),
            DropTarget::Between(y) => ui.painter().hline(zone.rect.x_range(), y, stroke),
        };
    }
    match zone.dnd_release_payload::<Scope>().as_deref() {
        Some(what)
            if let Some(into) = into
                && shell.overview.account_at(Some(into)).is_some()
                && shell.can_move_to_account(what) =>
        {
            shell.intents.push(Intent::MoveToAccount(what.clone(), into))
        }
        Some(what) => shell.move_places(what, into, before),
        None => {}
    }
}
