//! The table with a row for each feed.

use super::table::{Columns, Sort, cell};
use crate::engine::Phase;
use crate::model::{CheckResult, Feed, FeedId, FeedKind, FeedStatus, Scope, Time};
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::widgets;
use crate::ui::remedy::Remedy;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use crate::wording::{Describe, human, states};
use egui::{Color32, Id, Rect, Sense, Ui, vec2};

fn columns() -> Columns<5> {
    Columns([
        (t!("activity-feed"), 25.0, 1.0),
        (t!("activity-last-check"), 22.0, 1.0),
        (t!("activity-history"), 14.0, 0.0),
        (t!("activity-share-of-304s"), 8.0, 0.0),
        (t!("activity-next-check"), 28.0, 0.0),
    ])
}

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
        1.. if !feed.is_fetched() => i64::MAX,
        1 => severity.iter().position(|status| *status == state.status).unwrap_or(0) as i64,
        2 => -(state.history.iter().filter(|result| **result == CheckResult::Failed).count() as i64),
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

fn last_result(ui: &Ui, feed: &Feed, phase: Option<Phase>, now: Time) -> (String, Color32) {
    let colors = colors(ui);
    let state = &feed.state;
    let result = states::result(state.status, state.new_entries, state.error.as_ref());
    match (phase, state.status) {
        (Some(Phase::Waiting), _) => (t!("activity-waiting-its-turn").to_owned(), colors.accent),
        (Some(_), _) => (t!("activity-fetching").to_owned(), colors.accent),
        _ if matches!(feed.kind, FeedKind::Sample | FeedKind::Saved) => {
            (t!("activity-built-in").to_owned(), colors.secondary)
        }
        _ if feed.account.is_some() => (t!("activity-synced").to_owned(), colors.secondary),
        _ if !feed.is_on_web() => (t!("activity-imported").to_owned(), colors.secondary),
        _ if feed.is_late(now) => (t!("activity-late", result), colors.waiting),
        (_, FeedStatus::Failed | FeedStatus::Gone) => (result, colors.failed),
        _ if state.error.is_some() || !state.warnings.is_empty() => (result, colors.waiting),
        _ => (result, if state.new_entries > 0 { colors.good } else { colors.secondary }),
    }
}

fn next_check(feed: &Feed, phase: Option<Phase>, shell: &Shell) -> String {
    let reason = feed.state.reason.describe();
    let text = match phase {
        Some(Phase::Waiting) => t!("activity-soon-pacing-this-host"),
        Some(_) => t!("activity-now"),
        _ if feed.kind == FeedKind::Sample => t!("activity-never-a-sample"),
        _ if feed.account.is_some() => t!("activity-by-server"),
        _ if !feed.is_on_web() => t!("activity-never-no-feed"),
        _ if feed.options.paused => t!("activity-never-paused"),
        _ if !feed.is_polled() => &t!("activity-never-because", reason),
        _ if shell.settings.offline => t!("activity-when-back-online"),
        _ if !shell.settings.refresh_automatically => t!("activity-when-you-refresh"),
        _ => &t!(
            "activity-next-because",
            when = human::until(feed.state.next_check.unwrap_or_default(), shell.now),
            reason
        ),
    };
    text.to_owned()
}

pub fn name_cell(ui: &Ui, shell: &mut Shell, rect: Rect, feed: &Feed) {
    shell.feed_icon(ui, rect.left_center() + vec2(8.0, 0.0), feed.id);
    cell(ui, rect.with_min_x(rect.left() + 23.0), &feed.title, colors(ui).text, None);
}

fn history(ui: &Ui, rect: Rect, results: &[CheckResult]) {
    let colors = colors(ui);
    let fitting = &results[results.len().saturating_sub((rect.width() / 6.0) as usize)..];
    for (index, result) in fitting.iter().enumerate() {
        let color = match result {
            CheckResult::News => colors.good,
            CheckResult::Unchanged => colors.muted(),
            CheckResult::Held => colors.waiting,
            CheckResult::Failed => colors.failed,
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
        columns().header(ui, Some(&mut self.sort));
        if self.sorted_for != Some((shell.overview_version, self.sort)) {
            self.sorted_for = Some((shell.overview_version, self.sort));
            let mut feeds: Vec<&Feed> = shell.overview.feeds.iter().filter(|feed| !feed.removed).collect();
            feeds.sort_by_cached_key(|feed| sort_key(feed, self.sort.0));
            self.order = feeds.iter().map(|feed| feed.id).collect();
            if self.sort.1 {
                self.order.reverse();
            }
        }
        self.scroller.rows(ui, "feeds", self.order.len(), theme::TABLE_ROW_HEIGHT, |ui, index, rect| {
            let Some(feed) = shell.overview.feed(self.order[index]).cloned() else { return };
            let phase = shell.engine.live().feeds.get(&feed.id).copied();
            let state = &feed.state;
            let row = widgets::row(
                ui,
                rect.shrink2(vec2(4.0, 2.0)),
                Id::unique(("activity", feed.id)),
                Sense::click(),
                None,
                || t!("activity-row", title = &feed.title),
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
                    .filter(|remedy| widgets::menu_item(ui, remedy.label()))
                    .for_each(|remedy| remedy.apply(shell, feed.id));
            });
            let [name, last, strip, share, next] = columns().cells(ui, rect);
            name_cell(ui, shell, name, &feed);
            let (result, color) = last_result(ui, &feed, phase, shell.now);
            let checked = state.last_check.map(|then| t!("activity-checked", ago = human::ago(then, shell.now)));
            cell(ui, last, &result, color, states::trouble_of(&feed).or(checked).as_deref());
            history(ui, strip, &state.history);
            let saving = t!(
                "activity-saving",
                unchanged = state.not_modified,
                requests = state.requests,
                size = human::bytes(state.bytes_saved)
            );
            cell(ui, share, &human::percent(state.not_modified, state.requests), colors(ui).text, Some(&saving));
            cell(ui, next, &next_check(&feed, phase, shell), colors(ui).secondary, None);
        });
    }
}
