//! The line at the bottom of the window.

use super::action::Action;
use super::kit::theme::colors;
use super::kit::{icons, widgets};
use super::shell::intent::Intent;
use super::shell::{After, Shell};
use crate::engine::Command;
use crate::model::{DownloadState, FeedStatus, human};
use egui::{Align, Ui, vec2};

const TEXT: f32 = 12.0;

pub fn show(ui: &mut Ui, shell: &mut Shell) {
    let (bar, colors) = (ui.max_rect().shrink2(vec2(11.0, 0.0)), colors(ui));
    let live = shell.engine.live();
    let (run, is_refreshing, network_down) = (live.run.clone(), !live.feeds.is_empty(), live.network_down);
    let (transfers, task): (Vec<_>, _) = (
        live.downloads.values().copied().collect(),
        live.progress.iter().find(|(_, task)| task.stoppable).map(|(ticket, task)| (*ticket, task.clone())),
    );
    drop(live);

    let mut right = widgets::strip(ui, bar, Align::Max, "status");
    let unfinished = shell
        .overview
        .downloads
        .iter()
        .filter(|download| matches!(download.state, DownloadState::Queued | DownloadState::Running))
        .count();
    let (bytes, total) =
        (transfers.iter().map(|each| each.bytes).sum(), transfers.iter().map(|each| each.total).sum::<Option<u64>>());
    let downloads = match (unfinished, transfers.len()) {
        (0, _) => "Downloads".to_owned(),
        (queued, 0) => format!("{queued} queued"),
        (_, running) => format!(
            "{running} downloading · {}",
            total.map_or_else(|| human::bytes(bytes), |total| human::percent(bytes, total))
        ),
    };
    for (glyph, text, action) in
        [(icons::DOWNLOAD, downloads.as_str(), Action::Downloads), (icons::ACTIVITY, "Activity", Action::Activity)]
    {
        if widgets::text_button(&mut right, Some(glyph), text, TEXT, colors.secondary).clicked() {
            shell.act(action);
        }
    }
    if let Some((ticket, task)) = task {
        if widgets::text_button(&mut right, None, "Stop", TEXT, colors.accent).clicked() {
            shell.send(Command::StopTask(ticket), After::Nothing);
        }
        let track = right.allocate_space(vec2(70.0, 4.0)).1;
        widgets::progress_bar(&right, track, Some(task.done as f32 / task.total.max(1) as f32), colors.accent);
        right.label(egui::RichText::new(task.label).size(TEXT).weak());
    }

    let mut left = widgets::strip(ui, bar.with_max_x(right.min_rect().left()), Align::Min, "status");
    let last_check = || shell.overview.feeds.iter().filter_map(|feed| feed.state.last_check).max();
    // The time of day, since "2 min ago" would need the window redrawn while nobody uses it.
    let (glyph, text, color, action) = match run.finished_at.filter(|_| run.done > 0).or_else(last_check) {
        _ if shell.settings.offline => {
            (icons::OFFLINE, "Working offline".to_owned(), colors.waiting, Action::WorkOffline)
        }
        _ if is_refreshing => (
            icons::REFRESH,
            format!("Refreshing, {} of {}", human::count(run.done), human::count(run.total)),
            colors.accent,
            Action::Activity,
        ),
        _ if network_down => {
            (icons::OFFLINE, "No network, so checks are paused".to_owned(), colors.waiting, Action::RefreshAll)
        }
        Some(then) if then >= shell.now.start_of_day() => {
            (icons::DONE, format!("Refreshed at {}", human::time_of_day(then)), colors.secondary, Action::Activity)
        }
        Some(then) => {
            (icons::DONE, format!("Refreshed {}", human::ago(then, shell.now)), colors.secondary, Action::Activity)
        }
        None => (icons::REFRESH, "Not refreshed yet".to_owned(), colors.secondary, Action::RefreshAll),
    };
    let mut parts = vec![(Some(glyph), text, color, Intent::Act(action))];
    if run.done > 0 {
        let unchanged = format!("{} of {} unchanged (304)", human::count(run.not_modified), human::count(run.done));
        parts.extend(
            [format!("{} new", human::count(run.new)), unchanged]
                .map(|text| (None, text, colors.secondary, Intent::Act(Action::Activity))),
        );
    }
    let failed =
        shell.overview.feeds.iter().filter(|feed| feed.is_polled() && feed.state.status == FeedStatus::Failed).count();
    parts.extend(
        (failed > 0)
            .then(|| (None, format!("{} failed", human::count(failed as u64)), colors.failed, Intent::ShowAttention)),
    );
    for (glyph, text, color, intent) in parts {
        if left.available_width() > 50.0 && widgets::text_button(&mut left, glyph, &text, TEXT, color).clicked() {
            shell.intents.push(intent);
        }
    }
}
