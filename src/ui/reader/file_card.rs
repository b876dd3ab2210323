//! A file that comes with an article, to play or to download.

use crate::engine::Command;
use crate::model::{Enclosure, Entry};
use crate::ui::action::Action;
use crate::ui::download_item;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::{OnReply, Shell};
use crate::wording::human;
use egui::{Align, Rect, StrokeKind, Ui, vec2};

pub fn show(ui: &mut Ui, shell: &mut Shell, rect: Rect, entry: &Entry, file: &Enclosure) {
    let colors = colors(ui);
    ui.painter().rect_stroke(rect, theme::CARD_RADIUS, colors.line(), StrokeKind::Inside);
    let name =
        crate::article::links::without_query(&file.url).rsplit('/').find(|part| !part.is_empty()).unwrap_or_default();
    let name = percent_encoding::percent_decode_str(name).decode_utf8_lossy();
    let heading =
        file.duration.map_or_else(|| name.to_string(), |seconds| format!("{name} · {}", human::span(seconds)));
    let mut inner = rect.shrink2(vec2(theme::GAP, theme::GAP)).with_min_x(rect.left() + 43.0);
    if entry.episode() == Some(file) {
        inner.min.x += 12.0;
        play_button(ui, shell, rect.left_center() + vec2(28.0, 0.0), entry);
    } else {
        widgets::icon(
            ui,
            rect.left_center() + vec2(23.0, 0.0),
            download_item::kind_icon(file.mime.as_deref()),
            18.0,
            colors.accent,
        );
    }
    let look = Look::line(Face::Semibold, theme::TEXT, colors.text);
    let download = shell
        .overview
        .downloads
        .iter()
        .find(|download| download.entry == Some(entry.id) && download.url == file.url)
        .cloned();
    if let Some(download) = download {
        return download_item::item(ui, shell, inner, &download, &heading, &look, download_item::Place::Article);
    }
    let mut strip = widgets::strip(ui, inner.shrink2(vec2(6.0, 0.0)), Align::Max, &file.url);
    if strip.button(t!("reader-download")).accessible_name(t!("reader-download-file", name = name.as_ref())).clicked() {
        shell.send(
            Command::DownloadFile { entry: entry.id, url: file.url.clone(), mime: file.mime.clone() },
            OnReply::Ignore,
        );
    }
    if file.is_playable() && entry.episode() != Some(file) && strip.button(t!("reader-play")).clicked() {
        shell.open_link(&file.url);
    }
    let facts = [file.length.map(human::bytes), file.mime.clone(), crate::article::links::site_name(&file.url)];
    let room = strip.min_rect().left() - inner.left() - theme::GAP;
    widgets::line(ui, inner.left_center() - vec2(0.0, 9.0), Align::Min, &heading, &look, room);
    widgets::line(
        ui,
        inner.left_center() + vec2(0.0, 9.0),
        Align::Min,
        &human::facts(facts),
        &Look::line(Face::Regular, 12.0, colors.secondary),
        room,
    );
}

fn play_button(ui: &Ui, shell: &mut Shell, center: egui::Pos2, entry: &Entry) {
    let (glyph, name) = match shell.is_playing(entry.id) {
        true => (icons::PAUSE, t!("player-pause-episode")),
        false => (icons::PLAY, Action::PlayEpisode.label()),
    };
    if widgets::round_button(ui, center, glyph, name).clicked() {
        shell.play(entry, None);
    }
}
