//! The line at the bottom of the window.

use super::action::Action;
use super::kit::theme::colors;
use super::kit::{icons, widgets};
use super::shell::intent::Intent;
use super::shell::{OnReply, Shell};
use crate::engine::Command;
use crate::model::{Download, DownloadState, Job, RefreshCounts};
use crate::wording::{Describe, human, states};
use egui::{Align, Color32, Ui, vec2};

const NARROW: f32 = 800.0;
const TEXT: f32 = 12.0;

struct Part {
    glyph: Option<char>,
    text: String,
    color: Color32,
    intent: Intent,
}

pub fn show(ui: &mut Ui, shell: &mut Shell) {
    let bar = ui.max_rect().shrink2(vec2(11.0, 0.0));
    let mut right = widgets::strip(ui, bar, Align::Max, "status");
    panel_buttons(&mut right, shell);
    running_task(&mut right, shell);
    let mut left = widgets::strip(ui, bar.with_max_x(right.min_rect().left()), Align::Min, "status");
    if let Some(hint) = &shell.shown_hint {
        left.add_space(5.0);
        widgets::words(
            &mut left,
            hint,
            &super::kit::text::Look::line(super::kit::theme::Face::Regular, TEXT, colors(ui).text),
        );
        return;
    }
    let mut results = results(ui, shell);
    // What does not fit is left out, so trouble goes first.
    if bar.width() < NARROW {
        results.sort_by_key(|part| part.color == colors(ui).secondary);
    }
    for Part { glyph, text, color, intent } in [refresh_state(ui, shell)].into_iter().chain(results) {
        if left.available_width() > 50.0 && widgets::text_button(&mut left, glyph, &text, TEXT, color).clicked() {
            shell.intents.push(intent);
        }
    }
}

fn panel_buttons(ui: &mut Ui, shell: &mut Shell) {
    let transfers: Vec<_> = shell.engine.live().downloads.values().copied().collect();
    let is_wanted = |download: &&Download| matches!(download.state, DownloadState::Queued | DownloadState::Running);
    let bytes = transfers.iter().map(|each| each.bytes).sum();
    let total: Option<u64> = transfers.iter().map(|each| each.total).sum();
    let downloads = match (shell.overview.downloads.iter().filter(is_wanted).count(), transfers.len()) {
        (0, _) => t!("status-bar-downloads").to_owned(),
        (queued, 0) => t!("status-bar-queued", queued),
        (_, running) => t!(
            "status-bar-downloading",
            running,
            amount = total.map_or_else(|| human::bytes(bytes), |total| human::percent(bytes, total))
        ),
    };
    for (glyph, text, action) in [
        (icons::DOWNLOAD, downloads.as_str(), Action::Downloads),
        (icons::ACTIVITY, Action::Activity.label(), Action::Activity),
    ] {
        if widgets::text_button(ui, Some(glyph), text, TEXT, colors(ui).secondary).clicked() {
            shell.act(action);
        }
    }
}

fn running_task(ui: &mut Ui, shell: &mut Shell) {
    let task = shell
        .engine
        .live()
        .progress
        .iter()
        .find(|(_, task)| task.job.can_be_stopped())
        .map(|(ticket, task)| (*ticket, *task));
    let Some((ticket, task)) = task else { return };
    if widgets::text_button(ui, None, t!("status-bar-stop"), TEXT, colors(ui).accent).clicked() {
        shell.send(Command::StopTask(ticket), OnReply::ShowFailure);
    }
    let track = ui.allocate_space(vec2(70.0, 4.0)).1;
    widgets::progress_bar(ui, track, Some(task.done as f32 / task.total.max(1) as f32), colors(ui).accent);
    ui.label(egui::RichText::new(task.job.describe()).size(TEXT).weak());
}

fn refresh_state(ui: &Ui, shell: &Shell) -> Part {
    let colors = colors(ui);
    let live = shell.engine.live();
    let part = |glyph, text, color, action| Part { glyph: Some(glyph), text, color, intent: Intent::Act(action) };
    if shell.settings.offline {
        return part(icons::OFFLINE, t!("status-bar-working-offline").to_owned(), colors.waiting, Action::WorkOffline);
    }
    if !live.feeds.is_empty() {
        return part(
            icons::REFRESH,
            t!("status-bar-refreshing", done = live.refresh.done, total = live.refresh.total),
            colors.accent,
            Action::Activity,
        );
    }
    if let Some(sync) = live.progress.values().find(|task| task.job == Job::Syncing) {
        let text = match sync.total {
            0 => Job::Syncing.describe(),
            total => t!("status-bar-syncing", done = sync.done, total),
        };
        return Part { glyph: Some(icons::REFRESH), text, color: colors.accent, intent: Intent::ShowSyncs };
    }
    if let Some(error) = &live.interruption {
        let text = t!("status-bar-paused", cause = states::error_summary(error));
        return Part {
            glyph: Some(icons::OFFLINE),
            intent: Intent::ShowReport { title: text.clone(), lines: vec![error.describe()] },
            text,
            color: colors.waiting,
        };
    }

    let synced = shell.overview.accounts.iter().filter(|account| account.error.is_none());
    let last_sync = synced.filter_map(|account| account.last_sync).max();
    // The time of day, since "2 min ago" would need the window redrawn while nobody uses it.
    match live.refreshed_at.filter(|_| live.refresh.done > 0).or(shell.overview.last_check).max(last_sync) {
        Some(then) if then >= shell.now.start_of_day() => part(
            icons::DONE,
            t!("status-bar-refreshed-at", time = human::time_of_day(then)),
            colors.secondary,
            Action::Activity,
        ),
        Some(then) => part(
            icons::DONE,
            t!("status-bar-refreshed-ago", ago = human::ago(then, shell.now)),
            colors.secondary,
            Action::Activity,
        ),
        None => {
            part(icons::REFRESH, t!("status-bar-not-refreshed-yet").to_owned(), colors.secondary, Action::RefreshAll)
        }
    }
}

fn results(ui: &Ui, shell: &Shell) -> Vec<Part> {
    let colors = colors(ui);
    let RefreshCounts { done, new, not_modified, .. } = shell.engine.live().refresh;
    let failing = &shell.overview.failing;
    let late = failing.iter().filter_map(|&id| shell.overview.feed(id)).filter(|feed| feed.is_late(shell.now)).count();
    let failed = failing.len() - late;
    let activity = |text, color| Part { glyph: None, text, color, intent: Intent::Act(Action::Activity) };
    let parts = [
        (done > 0).then(|| activity(t!("status-bar-new", new), colors.secondary)),
        (done > 0).then(|| activity(t!("status-bar-unchanged", not_modified, done), colors.secondary)),
        (late > 0).then(|| activity(t!("status-bar-late", late), colors.waiting)),
        (failed > 0).then(|| Part {
            intent: Intent::ShowAttention,
            ..activity(t!("status-bar-failed", failed), colors.failed)
        }),
    ];
    let unsynced = shell.overview.accounts.iter().filter_map(|account| {
        let error = account.error.as_ref()?;
        let text = t!("status-bar-not-synced", name = &account.name, cause = states::error_summary(error));
        let color = if error.is_temporary() { colors.waiting } else { colors.failed };
        Some(Part { intent: Intent::ShowSyncs, ..activity(text, color) })
    });
    parts.into_iter().flatten().chain(unsynced).collect()
}
