//! The table with a row for each feed.

use super::remedy::Remedy;
use super::table::{Columns, Sort, cell};
use crate::engine::Phase;
use crate::model::{Beat, Feed, FeedId, FeedStatus, Scope, human};
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use egui::{Color32, Id, Rect, Sense, Ui, vec2};

const COLUMNS: Columns<5> =
    Columns([("Feed", 25.0), ("Last check", 22.0), ("History", 14.0), ("304s", 8.0), ("Next check", 28.0)]);

pub struct FeedTable {
    sort: Sort,
    order: Vec<FeedId>,
    sorted_for: Option<(u64, Sort)>,
    pub scroller: Scroller,
}

impl Default for FeedTable {
    fn default() -> Self {
        Self { sort: Sort(1, false), order: Vec::new(), sorted_for: None, scroller: Scroller::default() }
    }
}

fn sort_key(feed: &Feed, column: usize) -> (i64, String) {
    let state = &feed.state;
    let severity = [
        FeedStatus::Failed,
        FeedStatus::Gone,
        FeedStatus::Held,
        FeedStatus::Ok,
        FeedStatus::NotModified,
        FeedStatus::New,
    ];
    let rank = match column {
        1.. if feed.is_sample() => i64::MAX,
        1 => severity.iter().position(|status| *status == state.status).unwrap_or(0) as i64,
        2 => -(state.history.iter().filter(|beat| **beat == Beat::Failed).count() as i64),
        3 => (state.not_modified * 1000 / state.requests.max(1)).cast_signed(),
        4 => {
            if feed.is_polled() {
                state.next_check.unwrap_or_default().0
            } else {
                i64::MAX
            }
        }
        _ => 0,
    };
    (rank, feed.title.to_lowercase())
}

fn last_result(ui: &Ui, feed: &Feed, phase: Option<Phase>) -> (String, Color32) {
    let (colors, state) = (colors(ui), &feed.state);
    match (phase, state.status) {
        (Some(Phase::Waiting), _) => ("Waiting its turn".to_owned(), colors.accent),
        (Some(Phase::Fetching), _) => ("Fetching…".to_owned(), colors.accent),
        (_, FeedStatus::New) => ("Not checked yet".to_owned(), colors.secondary),
        (_, FeedStatus::Failed | FeedStatus::Gone) => (state.summary.clone(), colors.failed),
        _ if state.error.is_some() => (state.summary.clone(), colors.waiting),
        _ => (
            state.summary.clone(),
            if state.history.last() == Some(&Beat::News) { colors.good } else { colors.secondary },
        ),
    }
}

fn next_check(feed: &Feed, phase: Option<Phase>, shell: &Shell) -> String {
    match (phase, feed.state.next_check) {
        (Some(Phase::Waiting), _) => "soon, pacing this host".to_owned(),
        (Some(Phase::Fetching), _) => "now".to_owned(),
        _ if feed.is_sample() => "never, a sample".to_owned(),
        _ if feed.options.paused => "never, paused".to_owned(),
        _ if !feed.is_polled() => format!("never, {}", feed.state.reason.words()),
        _ if shell.settings.offline => "when back online".to_owned(),
        _ if !shell.settings.refresh_automatically => "when you refresh".to_owned(),
        (_, next) => format!("{}, {}", human::until(next.unwrap_or_default(), shell.now), feed.state.reason.words()),
    }
}

pub fn name_cell(ui: &Ui, shell: &mut Shell, rect: Rect, feed: &Feed) {
    shell.feed_icon(ui, rect.left_center() + vec2(8.0, 0.0), feed.id);
    cell(ui, rect.with_min_x(rect.left() + 23.0), &feed.title, colors(ui).text, None);
}

fn history(ui: &Ui, rect: Rect, beats: &[Beat]) {
    let colors = colors(ui);
    let fitting = &beats[beats.len().saturating_sub((rect.width() / 6.0) as usize)..];
    for (index, beat) in fitting.iter().enumerate() {
        let color = match beat {
            Beat::News => colors.good,
            Beat::Unchanged => colors.muted(),
            Beat::Held => colors.waiting,
            Beat::Failed => colors.failed,
        };
        ui.painter().rect_filled(
            Rect::from_min_size((rect.left_center() + vec2(6.0 * index as f32, -6.5)).round(), vec2(4.0, 13.0)),
            1.0,
            color,
        );
    }
}

impl FeedTable {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        COLUMNS.header(ui, Some(&mut self.sort));
        if self.sorted_for.replace((shell.overview_version, self.sort)) != self.sorted_for {
            let mut feeds: Vec<&Feed> = shell.overview.feeds.iter().filter(|feed| !feed.removed).collect();
            feeds.sort_by_cached_key(|feed| sort_key(feed, self.sort.0));
            self.order = feeds.iter().map(|feed| feed.id).collect();
            if self.sort.1 {
                self.order.reverse();
            }
        }
        self.scroller.rows(ui, "feeds", self.order.len(), theme::TABLE_ROW_HEIGHT, |ui, index, rect| {
            let Some(feed) = shell.overview.feed(self.order[index]).cloned() else { return };
            let (phase, state) = (shell.engine.live().feeds.get(&feed.id).copied(), &feed.state);
            let row = widgets::row(
                ui,
                rect.shrink2(vec2(4.0, 2.0)),
                Id::unique(("activity", feed.id)),
                Sense::CLICK,
                None,
                || format!("Activity of {}", feed.title),
            );
            shell.intents.extend(row.clicked().then_some(Intent::Show(Scope::Feed(feed.id))));
            widgets::context_menu(&row, |ui| {
                let hold = (state.status == FeedStatus::Held).then_some(Remedy::TryOnce);
                let remedies = hold.into_iter().chain([
                    Remedy::Retry,
                    Remedy::ReloadInFull,
                    Remedy::EditAddress,
                    Remedy::Unsubscribe,
                ]);
                remedies
                    .filter(|remedy| widgets::menu_item(ui, remedy.label(), "", false))
                    .for_each(|remedy| remedy.apply(shell, feed.id));
            });
            let [name, last, strip, share, next] = COLUMNS.cells(ui, rect);
            name_cell(ui, shell, name, &feed);
            let (result, color) = last_result(ui, &feed, phase);
            let checked = state.last_check.map(|then| format!("Checked {}.", human::ago(then, shell.now)));
            cell(ui, last, &result, color, state.error.as_deref().or(checked.as_deref()));
            history(ui, strip, &state.history);
            let saving = format!(
                "{} of {}, which saved {}",
                human::count(state.not_modified),
                human::plural(state.requests, "request"),
                human::bytes(state.bytes_saved)
            );
            cell(ui, share, &human::percent(state.not_modified, state.requests), colors(ui).text, Some(&saving));
            cell(ui, next, &next_check(&feed, phase, shell), colors(ui).secondary, None);
        });
    }
}
