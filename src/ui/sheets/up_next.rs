//! The queue of episodes.

use super::form::explain;
use super::{Flow, Sheet};
use crate::engine::Command;
use crate::model::{Edit, Entry, EntryId};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::{OnReply, Shell};
use crate::wording::human;
use egui::{Align, Id, Rect, Sense, Ui, vec2};

const ROW_HEIGHT: f32 = 44.0;

pub struct UpNext;

enum Request {
    Play,
    MoveTo(usize),
    Remove,
}

impl Sheet for UpNext {
    fn title(&self) -> String {
        t!("player-up-next").to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let mut queue: Vec<EntryId> = shell.overview.up_next.clone();
        if queue.is_empty() {
            explain(ui, t!("player-up-next-empty"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut wished = None;
        for (index, &id) in queue.iter().enumerate() {
            let rect = widgets::band(ui, ROW_HEIGHT);
            let Some(entry) = ui.is_rect_visible(rect).then(|| shell.entry(id)).flatten() else { continue };
            wished = row(ui, shell, rect, &entry, index).map(|request| (index, entry, request)).or(wished);
        }
        let Some((index, entry, request)) = wished else { return Flow::Stay };
        queue.remove(index);
        match request {
            Request::Play => {
                shell.play(&entry, None);
                return Flow::Stay;
            }
            Request::MoveTo(place) => queue.insert(place.min(queue.len()), entry.id),
            Request::Remove => {}
        }
        shell.send(Command::Edit(Edit::SetUpNext(queue)), OnReply::KeepUndo);
        Flow::Stay
    }
}

/// A click plays it, and dragging moves it.
fn row(ui: &mut Ui, shell: &Shell, rect: Rect, entry: &Entry, index: usize) -> Option<Request> {
    let colors = colors(ui);
    let title = entry.headline();
    let fill = shell.playing.as_ref().filter(|playing| playing.entry == entry.id).map(|_| colors.selection);
    let response = widgets::row(ui, rect, Id::unique(("up next", entry.id)), Sense::click_and_drag(), fill, || {
        t!("player-play-title", title = &title)
    });
    let mut request = response.clicked().then_some(Request::Play);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped()) {
        let rows = ((pointer.y - rect.top()) / ROW_HEIGHT).floor().max(-(index as f32));
        let edge = rect.top() + ROW_HEIGHT * (rows + f32::from(rows > 0.0));
        ui.painter().hline(rect.x_range(), edge, (2.0, colors.accent));
        request = response.drag_stopped().then(|| Request::MoveTo(index.saturating_add_signed(rows as isize)));
    }
    let mut strip = widgets::strip(ui, rect.shrink2(vec2(4.0, 0.0)), Align::Max, entry.id);
    let buttons = [
        (icons::CLOSE, t!("player-remove-title", title = &title), Request::Remove),
        (icons::DOWN, t!("player-later", title = &title), Request::MoveTo(index + 1)),
        (icons::UP, t!("player-earlier", title = &title), Request::MoveTo(index.saturating_sub(1))),
    ];
    for (glyph, name, each) in buttons {
        request = widgets::icon_button(&mut strip, glyph, &name).clicked().then_some(each).or(request);
    }
    let length = shell.time_left(entry).or(entry.duration()).map(|time| human::span(time.0 / 1000));
    let facts = human::facts([Some(shell.feed_title(entry.feed)), length]);
    let at = rect.left_center() + vec2(theme::GAP, 0.0);
    let width = strip.min_rect().left() - at.x;
    widgets::line(
        ui,
        at - vec2(0.0, 9.0),
        Align::Min,
        &title,
        &Look::line(Face::Semibold, theme::TEXT, colors.text),
        width,
    );
    widgets::line(
        ui,
        at + vec2(0.0, 9.0),
        Align::Min,
        &facts,
        &Look::line(Face::Regular, theme::SMALL_TEXT, colors.secondary),
        width,
    );
    request
}
