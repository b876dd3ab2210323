//! One download, as the panel and an article's card show it.

use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::{icons, widgets};
use super::shell::intent::{Intent, PathRequest, Question};
use super::shell::{OnReply, Shell};
use crate::engine::{Command, Control, Transferring, is_safe_to_open};
use crate::model::{Download, DownloadState, Error, Integrity};
use crate::wording::{Describe, human};
use egui::{Align, Color32, Rect, Ui, vec2};

pub fn kind_icon(mime: Option<&str>) -> char {
    match mime.and_then(|mime| mime.split('/').next()) {
        Some("audio") => icons::AUDIO,
        Some("video") => icons::VIDEO,
        Some("image") => icons::IMAGE,
        _ => icons::ATTACHMENT,
    }
}

fn amount(bytes: u64, total: Option<u64>) -> String {
    total.map_or_else(|| human::bytes(bytes), |total| human::part_of(human::bytes(bytes), human::bytes(total)))
}

fn status(ui: &Ui, download: &Download, live: Option<Transferring>) -> (String, Color32) {
    let colors = colors(ui);
    match (download.state, live, download.error.as_ref().map(Error::describe), download.integrity) {
        (DownloadState::Queued | DownloadState::Running, Some(live), ..) => {
            let speed = Some(live.bytes_per_second).filter(|&speed| speed >= 1.0);
            let left = speed.zip(live.total).map(|(speed, total)| {
                t!("downloads-time-left", span = human::span((total.saturating_sub(live.bytes) as f64 / speed) as i64))
            });
            let parts = [
                Some(amount(live.bytes, live.total)),
                speed.map(|speed| human::speed(speed as u64)),
                left,
                live.resumed.then(|| t!("downloads-resumed").to_owned()),
            ];
            (human::facts(parts), colors.secondary)
        }
        (DownloadState::Queued | DownloadState::Running, ..) => (t!("downloads-queued").to_owned(), colors.secondary),
        (DownloadState::Paused, _, Some(why), _) => (t!("downloads-paused", detail = why), colors.waiting),
        (DownloadState::Paused, ..) => {
            (t!("downloads-paused", detail = amount(download.bytes, download.total)), colors.secondary)
        }
        (DownloadState::Failed, _, why, _) => (why.unwrap_or_default(), colors.failed),
        (DownloadState::Done, .., Some(Integrity::Missing)) => {
            (t!("downloads-the-file-is-missing").to_owned(), colors.failed)
        }
        (DownloadState::Done, .., Some(Integrity::Changed)) => {
            (t!("downloads-file-changed-since-downloaded").to_owned(), colors.failed)
        }
        (DownloadState::Done, _, Some(why), _) => (t!("downloads-kept", why), colors.waiting),
        (DownloadState::Done, ..) => {
            let sha256 = download.sha256.as_deref().unwrap_or_default();
            let word = if download.integrity.is_some() { t!("downloads-verified") } else { t!("downloads-done") };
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
    let command = Command::Control(download.id, control);
    let has_file =
        download.state == DownloadState::Done && download.integrity.is_none_or(|found| found == Integrity::Intact);
    match control {
        Control::Delete if has_file => {
            let title = t!("downloads-delete-question", title = &download.title);
            let text = t!("downloads-file-deleted-from-disk").to_owned();
            shell.intents.push(Intent::Confirm(Box::new(Question {
                title,
                text,
                button: t!("downloads-delete-file"),
                command,
            })));
        }
        Control::Delete => shell.send(command, OnReply::ShowReport),
        _ => shell.send(command, OnReply::Ignore),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Article,
    Panel,
}

fn buttons(ui: &mut Ui, shell: &mut Shell, download: &Download, place: Place) {
    let controls: &[(char, &str, Control)] = match (download.state, download.integrity) {
        (DownloadState::Queued | DownloadState::Running, _) => &[
            (icons::CLOSE, t!("downloads-cancel-download"), Control::Cancel),
            (icons::PAUSE, t!("downloads-pause-download"), Control::Pause),
        ],
        (DownloadState::Paused, _) => &[
            (icons::CLOSE, t!("downloads-cancel-download"), Control::Cancel),
            (icons::PLAY, t!("downloads-resume-download"), Control::Start),
        ],
        (DownloadState::Failed, _) | (_, Some(Integrity::Changed | Integrity::Missing)) => &[
            (icons::CLOSE, t!("downloads-remove-from-the-list"), Control::Delete),
            (icons::RETRY, t!("downloads-download-again"), Control::Start),
        ],
        (DownloadState::Done, _) => &[],
    };
    for (.., pressed) in controls.iter().filter(|(glyph, name, _)| widgets::icon_button(ui, *glyph, name).clicked()) {
        control(shell, download, *pressed);
    }
    let Some(path) = download.path.as_ref().filter(|_| controls.is_empty()) else { return };
    widgets::menu(&widgets::icon_button(ui, icons::MORE, t!("downloads-more-for-this-file")), |ui| {
        file_menu(ui, shell, download)
    });
    let entry = download.entry.and_then(|id| shell.entry(id));
    let episode = entry.filter(|entry| entry.episode().is_some_and(|file| file.url == download.url));
    // An episode's page has a larger button.
    let is_offered = place == Place::Panel || episode.is_none();
    if is_offered && widgets::icon_button(ui, icons::PLAY, t!("downloads-play-or-open")).clicked() {
        if let Some(entry) = episode {
            shell.play(&entry, None);
        } else if is_safe_to_open(path) {
            shell.open(path.as_os_str());
        } else if path.exists() {
            show_in_folder(shell, download);
            shell.show_message(t!("downloads-kind-file-could-run"));
        } else {
            shell.show_error(t!("downloads-path-missing", path = path.display().to_string()));
        }
    }
}

pub fn file_menu(ui: &mut Ui, shell: &mut Shell, download: &Download) {
    let mut item = |label| widgets::menu_item(ui, label);
    let [reveal, copy, check, export, delete] = [
        t!("downloads-show-in-folder"),
        t!("downloads-copy-sha256"),
        t!("downloads-check-newer-version"),
        t!("downloads-export"),
        t!("downloads-delete-file"),
    ]
    .map(&mut item);
    if reveal {
        show_in_folder(shell, download);
    } else if copy {
        ui.ctx().copy_text(download.sha256.clone().unwrap_or_default());
    } else if check {
        shell.send(Command::Control(download.id, Control::Start), OnReply::ShowReport);
    } else if export {
        shell.intents.push(Intent::Pick(PathRequest::ExportDownloads(Some(vec![download.id]))));
    } else if delete {
        control(shell, download, Control::Delete);
    }
}

/// A heading, a bar while there is progress to show, a line of status, and the buttons that apply.
pub fn item(ui: &mut Ui, shell: &mut Shell, rect: Rect, download: &Download, heading: &str, look: &Look, place: Place) {
    let live =
        shell.engine.live().downloads.get(&download.id).copied().filter(|_| download.state != DownloadState::Done);
    let mut strip = widgets::strip(ui, rect, Align::Max, download.id);
    strip.spacing_mut().item_spacing.x = 0.0;
    buttons(&mut strip, shell, download, place);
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
