//! The Downloads panel, and how one download looks there and on an article's card.

use super::action::Action;
use super::kit::scroller::Scroller;
use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::{icons, widgets};
use super::shell::intent::{Errand, Intent};
use super::shell::{After, Shell};
use crate::engine::{Command, Control, Transferring, is_safe_to_open};
use crate::model::{Download, DownloadId, DownloadState, Integrity, human};
use egui::{Align, Color32, Id, Rect, Sense, Ui, pos2, vec2};
use std::collections::BTreeSet;

const ROW_HEIGHT: f32 = 63.0;

pub fn kind_icon(mime: Option<&str>) -> char {
    match mime.and_then(|mime| mime.split('/').next()) {
        Some("audio") => icons::AUDIO,
        Some("video") => icons::VIDEO,
        Some("image") => icons::IMAGE,
        _ => icons::ATTACHMENT,
    }
}

fn amount(bytes: u64, total: Option<u64>) -> String {
    total.map_or_else(|| human::bytes(bytes), |total| format!("{} of {}", human::bytes(bytes), human::bytes(total)))
}

fn status(ui: &Ui, download: &Download, live: Option<Transferring>) -> (String, Color32) {
    let colors = colors(ui);
    match (download.state, live, &download.error, download.integrity) {
        (DownloadState::Queued | DownloadState::Running, Some(live), ..) => {
            let speed = Some(live.bytes_per_second).filter(|&speed| speed >= 1.0);
            let left = speed.zip(live.total).map(|(speed, total)| {
                format!("{} left", human::span((total.saturating_sub(live.bytes) as f64 / speed) as i64))
            });
            let parts = [
                Some(amount(live.bytes, live.total)),
                speed.map(|speed| format!("{}/s", human::bytes(speed as u64))),
                left,
                live.resumed.then(|| "resumed".to_owned()),
            ];
            (parts.into_iter().flatten().collect::<Vec<_>>().join(" · "), colors.secondary)
        }
        (DownloadState::Queued | DownloadState::Running, ..) => ("Queued".to_owned(), colors.secondary),
        (DownloadState::Paused, _, Some(why), _) => (format!("Paused · {why}"), colors.waiting),
        (DownloadState::Paused, ..) => {
            (format!("Paused · {}", amount(download.bytes, download.total)), colors.secondary)
        }
        (DownloadState::Failed, _, why, _) => (why.clone().unwrap_or_default(), colors.failed),
        (DownloadState::Done, .., Some(Integrity::Missing)) => ("The file is missing".to_owned(), colors.failed),
        (DownloadState::Done, .., Some(Integrity::Changed)) => {
            ("The file has changed since it was downloaded".to_owned(), colors.failed)
        }
        (DownloadState::Done, _, Some(why), _) => (format!("Kept as it was · {why}"), colors.waiting),
        (DownloadState::Done, ..) => {
            let sha256 = download.sha256.as_deref().unwrap_or_default();
            let word = if download.integrity.is_some() { "Verified" } else { "Done" };
            (
                format!(
                    "{word} · {} · sha256 {}…{}",
                    human::bytes(download.bytes),
                    sha256.get(..4).unwrap_or_default(),
                    sha256.get(60..).unwrap_or_default()
                ),
                colors.good,
            )
        }
    }
}

fn show_in_folder(shell: &mut Shell, download: &Download) {
    if let Some(folder) = download.path.as_ref().and_then(|path| path.parent()) {
        shell.open(folder.as_os_str());
    }
}

fn control(shell: &mut Shell, download: &Download, control: Control) {
    shell.send(
        Command::Control(download.id, control),
        if control == Control::Delete { After::Tell } else { After::Ignore },
    );
}

fn buttons(ui: &mut Ui, shell: &mut Shell, download: &Download) {
    let controls: &[(char, &str, Control)] = match (download.state, download.integrity) {
        (DownloadState::Queued | DownloadState::Running, _) => {
            &[(icons::CLOSE, "Cancel download", Control::Cancel), (icons::PAUSE, "Pause download", Control::Pause)]
        }
        (DownloadState::Paused, _) => {
            &[(icons::CLOSE, "Cancel download", Control::Cancel), (icons::PLAY, "Resume download", Control::Start)]
        }
        (DownloadState::Failed, _) | (_, Some(Integrity::Changed | Integrity::Missing)) => {
            &[(icons::CLOSE, "Remove from the list", Control::Delete), (icons::RETRY, "Download again", Control::Start)]
        }
        (DownloadState::Done, _) => &[],
    };
    for (.., pressed) in controls.iter().filter(|(glyph, name, _)| widgets::icon_button(ui, *glyph, name).clicked()) {
        control(shell, download, *pressed);
    }
    let Some(path) = download.path.as_ref().filter(|_| controls.is_empty()) else { return };
    widgets::menu(&widgets::icon_button(ui, icons::MORE, "More for this file"), |ui| file_menu(ui, shell, download));
    if widgets::icon_button(ui, icons::PLAY, "Play or open").clicked() {
        if is_safe_to_open(path) {
            shell.open(path.as_os_str());
        } else if path.exists() {
            show_in_folder(shell, download);
            shell.tell("This kind of file could run code, so it is only shown in its folder.", None);
        } else {
            shell.complain(format!("{} is missing.", path.display()));
        }
    }
}

fn file_menu(ui: &mut Ui, shell: &mut Shell, download: &Download) {
    let mut item = |label| widgets::menu_item(ui, label, "", false);
    let [reveal, copy, check, export, delete] =
        ["Show in folder", "Copy sha256", "Check for a newer version", "Export…", "Delete file"].map(&mut item);
    if reveal {
        show_in_folder(shell, download);
    } else if copy {
        ui.ctx().copy_text(download.sha256.clone().unwrap_or_default());
    } else if check {
        shell.send(Command::Control(download.id, Control::Start), After::Tell);
    } else if export {
        shell.intents.push(Intent::Pick(Errand::ExportDownloads(Some(vec![download.id]))));
    } else if delete {
        control(shell, download, Control::Delete);
    }
}

/// A heading, a bar while there is progress to show, a line of status, and the buttons that apply.
pub fn item(ui: &mut Ui, shell: &mut Shell, rect: Rect, download: &Download, heading: &str, look: &Look) {
    let live =
        shell.engine.live().downloads.get(&download.id).copied().filter(|_| download.state != DownloadState::Done);
    let mut strip = widgets::strip(ui, rect, Align::Max, download.id);
    strip.spacing_mut().item_spacing.x = 0.0;
    buttons(&mut strip, shell, download);
    let room = strip.min_rect().left() - rect.left() - 6.0;
    let progress = live
        .map(|live| (live.bytes, live.total))
        .or((download.state == DownloadState::Paused && download.total.is_some())
            .then_some((download.bytes, download.total)));
    let spread = if progress.is_some() { 15.0 } else { 9.0 };
    if let Some((bytes, total)) = progress {
        let bar = Rect::from_min_size(rect.left_center() - vec2(0.0, 2.0), vec2(room, 4.0));
        widgets::progress_bar(
            ui,
            bar,
            total.map(|total| bytes as f32 / total.max(1) as f32),
            if live.is_some() { colors(ui).accent } else { colors(ui).muted() },
        );
    }
    widgets::line(ui, rect.left_center() - vec2(0.0, spread), Align::Min, heading, look, room);
    let (text, color) = status(ui, download, live);
    let shown = widgets::line(
        ui,
        rect.left_center() + vec2(0.0, spread),
        Align::Min,
        &text,
        &Look::line(Face::Regular, theme::SMALL_TEXT, color),
        room,
    );
    let in_full = download.sha256.as_ref().map_or_else(|| text.clone(), |sha256| format!("{text}\n{sha256}"));
    widgets::tooltip(
        widgets::announce(ui, shown, ui.scope_id().with(("status", download.id)), || text.clone()),
        &in_full,
    );
}

#[derive(Default)]
pub struct Downloads {
    pub scroller: Scroller,
    selected: BTreeSet<DownloadId>,
}

impl Downloads {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let bar = widgets::band(ui, theme::TOOLBAR_HEIGHT).shrink2(vec2(theme::PADDING, 0.0));
        widgets::title(&mut widgets::strip(ui, bar, Align::Min, "downloads"), "Downloads");
        let mut right = widgets::strip(ui, bar.translate(vec2(6.0, 0.0)), Align::Max, "downloads");
        self.selected.retain(|id| shell.overview.downloads.iter().any(|download| download.id == *id));
        let label = if self.selected.is_empty() {
            "Export…".to_owned()
        } else {
            format!("Export {}…", self.selected.len())
        };
        if widgets::text_button(&mut right, None, &label, theme::TEXT, colors(ui).text).clicked() {
            let chosen = (!self.selected.is_empty()).then(|| self.selected.iter().copied().collect());
            shell.intents.push(Intent::Pick(Errand::ExportDownloads(chosen)));
        }
        shell.action_button(&mut right, icons::VERIFY, Action::VerifyDownloads);
        if shell.overview.downloads.is_empty() {
            return widgets::empty_state(
                ui,
                icons::DOWNLOAD,
                "No downloads",
                "Press Download on an episode, or on a link or an image in its menu.",
                |_| {},
            );
        }
        // What is under way comes first, in its order; then the rest, newest first.
        let mut order: Vec<usize> = (0..shell.overview.downloads.len()).collect();
        order.sort_by_key(|&index| match shell.overview.downloads[index].state {
            DownloadState::Done | DownloadState::Failed => usize::MAX - index,
            _ => index,
        });
        self.scroller.rows(ui, "downloads", order.len(), ROW_HEIGHT, |ui, index, rect| {
            let download = shell.overview.downloads[order[index]].clone();
            let fill = self.selected.contains(&download.id).then_some(colors(ui).selection);
            let row = widgets::row(
                ui,
                rect.shrink2(vec2(4.0, 2.0)),
                Id::unique(("download", download.id)),
                Sense::CLICK,
                fill,
                || format!("Download of {}", download.title),
            );
            if download.state == DownloadState::Done {
                if row.clicked() && !self.selected.remove(&download.id) {
                    self.selected.insert(download.id);
                }
                widgets::context_menu(&row, |ui| file_menu(ui, shell, &download));
            }
            ui.painter().hline(rect.x_range(), rect.top() + 0.5, colors(ui).line());
            let inner = Rect::from_min_max(pos2(rect.left() + theme::PADDING, rect.top()), rect.max - vec2(12.0, 0.0));
            item(
                ui,
                shell,
                inner,
                &download,
                &download.title,
                &Look::line(Face::Regular, theme::TEXT, colors(ui).text),
            );
        });
    }
}
