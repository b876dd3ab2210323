//! The feeds that were removed, and can still be brought back.

use super::form::{explain, footer};
use super::{Flow, Sheet};
use crate::engine::Command;
use crate::model::{DAY, Edit, FeedId, TRASH_DAYS, Time};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::{Intent, Question};
use crate::wording::human;
use egui::{Align, Ui};
use std::cmp::Reverse;

const ROW_HEIGHT: f32 = 28.0;

pub struct Trash;

impl Sheet for Trash {
    fn title(&self) -> String {
        t!("trash-trash").to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let mut feeds: Vec<(Time, FeedId)> =
            shell.overview.trash().filter_map(|feed| Some((feed.trashed_at?, feed.id))).collect();
        if feeds.is_empty() {
            explain(ui, t!("trash-the-trash-is-empty"));
            return Flow::Stay;
        }
        feeds.sort_unstable_by_key(|&feed| Reverse(feed));
        explain(ui, &t!("trash-explanation", days = TRASH_DAYS));
        let ids: Vec<FeedId> = feeds.iter().map(|(_, id)| *id).collect();
        feeds.into_iter().for_each(|(trashed_at, id)| row(ui, shell, id, trashed_at));
        footer(ui, |ui| {
            if ui.button(t!("trash-empty-trash")).clicked() {
                let text = t!("trash-empty-text", count = ids.len());
                let question = Question {
                    title: t!("trash-empty-the-trash").to_owned(),
                    text,
                    button: t!("trash-delete-for-good"),
                    command: Command::Edit(Edit::Purge(ids.clone())),
                };
                shell.intents.push(Intent::Confirm(Box::new(question)));
            }
            if ui.button(t!("trash-restore-all")).clicked() {
                shell.edit(Edit::RestoreFeeds(ids));
            }
        });
        Flow::Stay
    }
}

fn row(ui: &mut Ui, shell: &mut Shell, id: FeedId, trashed_at: Time) {
    let rect = ui.allocate_space(egui::vec2(ui.available_width(), ROW_HEIGHT)).1;
    if !ui.is_rect_visible(rect) {
        return;
    }
    let title = shell.feed_title(id);
    let mut right = widgets::strip(ui, rect, Align::Max, id);
    if right.button(t!("trash-restore")).accessible_name(t!("trash-restore-feed", title = &title)).clicked() {
        shell.edit(Edit::RestoreFeeds(vec![id]));
    }
    right.add_space(theme::GAP);
    let left = t!("trash-time-left", span = human::span(trashed_at + TRASH_DAYS * DAY - shell.now));
    widgets::words(&mut right, &left, &Look::line(Face::Regular, theme::TEXT, colors(ui).secondary));
    let room = rect.with_max_x(right.min_rect().left() - theme::GAP);
    widgets::words(
        &mut widgets::strip(ui, room, Align::Min, id),
        &title,
        &Look::line(Face::Regular, theme::TEXT, colors(ui).text),
    );
}
