//! The bar at the foot of the window, while an episode is in the player.

use super::action::Action;
use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::{controls, icons, widgets};
use super::shell::Shell;
use super::shell::intent::Intent;
use super::shell::pictures::Picture;
use crate::engine::PlayerCommand;
use crate::model::{Cue, Millis, NowPlaying, PlayState};
use crate::wording::human;
use egui::{Align, Id, Rect, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

pub const HEIGHT: f32 = 60.0;
/// Below this width, the seek bar takes a line of its own.
const WIDE: f32 = 760.0;
const COVER: f32 = 42.0;
const KEY_STEP: f64 = 10.0;

pub fn show(ui: &mut Ui, shell: &mut Shell, now: &NowPlaying) {
    let bar = ui.max_rect().shrink2(vec2(10.0, 0.0));
    let is_wide = bar.width() >= WIDE;
    let line = if is_wide { bar } else { bar.with_max_y(bar.bottom() - 14.0) };
    let mut right = widgets::strip(ui, line, Align::Max, "player");
    settings_buttons(&mut right, shell, now);
    let end = right.min_rect().left() - theme::GAP;
    let title_end = if is_wide { bar.left() + (bar.width() * 0.26).min(350.0) } else { end - 112.0 };
    title(ui, shell, now, line.with_max_x(title_end), is_wide);
    let mut middle = widgets::strip(ui, line.with_min_x(title_end), Align::Min, "transport");
    transport(&mut middle, shell, now);
    let track = match is_wide {
        true => Rect::from_x_y_ranges(middle.min_rect().right() + theme::GAP..=end, bar.y_range()),
        false => bar.with_min_y(line.bottom() - 4.0),
    };
    seek_bar(ui, shell, now, track);
}

/// From the right.
fn settings_buttons(ui: &mut Ui, shell: &mut Shell, now: &NowPlaying) {
    shell.action_button(ui, icons::CLOSE, Action::ClosePlayer);
    shell.action_button(ui, icons::UP_NEXT, Action::UpNext);
    let glyph = match (now.sleep, now.volume) {
        (Some(_), _) => icons::SLEEP,
        (_, 0) => icons::MUTED,
        _ => icons::VOLUME,
    };
    if ui.max_rect().width() >= WIDE {
        shell.action_button(ui, glyph, Action::PlayerSettings);
    }
    let speed = t!("player-times", factor = human::decimal(now.speed.factor()));
    let button = ui.button(&speed).accessible_name(t!("player-speed-is", speed = &speed));
    shell.buttons.push((Action::PlayerSettings, button.rect));
    if button.clicked() {
        shell.act(Action::PlayerSettings);
    }
}

fn title(ui: &mut Ui, shell: &mut Shell, now: &NowPlaying, mut rect: Rect, has_cover: bool) {
    let colors = colors(ui);
    let name = || t!("player-now-playing", title = &now.title);
    if widgets::row(ui, rect.shrink2(vec2(0.0, 4.0)), Id::unique("now playing"), Sense::click(), None, name).clicked() {
        shell.intents.push(Intent::ShowArticle(now.entry));
    }
    let podcast = shell.feed_title(now.feed);
    if has_cover {
        let spot = Rect::from_center_size(rect.left_center() + vec2(COVER / 2.0, 0.0), Vec2::splat(COVER));
        let url = now.cover.as_ref().filter(|_| shell.shows_images(now.feed));
        match url.map(|url| shell.pictures.thumbnail(&shell.engine, url, now.feed, 128, true)) {
            Some(Picture::Ready { texture, .. }) => egui::Image::new(&texture).corner_radius(5.0).paint_at(ui, spot),
            _ => widgets::lettered_tile(ui, spot, &podcast, now.feed.0 as usize),
        }
        rect.min.x = spot.right() + 14.0;
    }
    let chapter = Cue::index_at(&now.chapters, now.position)
        .map(|index| &now.chapters[index].text)
        .filter(|text| !text.is_empty());
    let detail = match (now.state, chapter) {
        (PlayState::Waiting, _) => t!("player-waiting").to_owned(),
        (_, Some(chapter)) => format!("{podcast} · {chapter}"),
        _ => podcast,
    };
    let at = rect.left_center();
    widgets::line(
        ui,
        at - vec2(0.0, 8.0),
        Align::Min,
        &now.title,
        &Look::line(Face::Bold, theme::TEXT, colors.text),
        rect.width(),
    );
    let look = Look::line(Face::Regular, theme::SMALL_TEXT, colors.secondary);
    let shown = widgets::line(ui, at + vec2(0.0, 10.0), Align::Min, &detail, &look, rect.width());
    widgets::announce(ui, shown, Id::unique("player detail"), || detail.clone());
}

fn transport(ui: &mut Ui, shell: &mut Shell, now: &NowPlaying) {
    shell.action_button(ui, icons::SKIP_BACK, Action::SkipBack);
    let (glyph, name) = match now.state {
        PlayState::Paused => (icons::PLAY, t!("player-resume")),
        _ => (icons::PAUSE, t!("player-pause")),
    };
    let spot = ui.allocate_space(Vec2::splat(36.0)).1;
    if widgets::round_button(ui, spot.center(), glyph, name).clicked() {
        shell.act(Action::PlayPause);
    }
    shell.action_button(ui, icons::SKIP_FORWARD, Action::SkipForward);
}

/// Each chapter is a piece of it. It seeks once it is let go.
fn seek_bar(ui: &Ui, shell: &mut Shell, now: &NowPlaying, area: Rect) {
    let colors = colors(ui);
    let length = now.duration.unwrap_or_default().max(now.position).seconds().max(1.0);
    let room = if length >= 3600.0 { 60.0 } else { 46.0 };
    let rail = Rect::from_center_size(area.center(), vec2((area.width() - 2.0 * room).max(20.0), 4.0));
    let response = ui.interact(rail.expand2(vec2(0.0, 8.0)), Id::unique("seek"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, now.position.seconds(), t!("player-position")));
    let time_at = |x: f32| Millis::from_seconds(f64::from(egui::remap_clamp(x, rail.x_range(), 0.0..=1.0)) * length);
    let x_at = |time: Millis| rail.left() + rail.width() * (time.seconds() / length).min(1.0) as f32;
    let held = response.interact_pointer_pos().map(|pointer| time_at(pointer.x));
    let steps = controls::steps_asked(ui, &response);
    match held {
        Some(place) if response.clicked() || response.drag_stopped() => shell.tell_player(PlayerCommand::SeekTo(place)),
        _ if steps != 0.0 => {
            shell.tell_player(PlayerCommand::Skip(Millis((f64::from(steps) * KEY_STEP * 1000.0) as i64)))
        }
        _ => {}
    }
    if let Some(place) = response.hover_pos().map(|pointer| time_at(pointer.x)) {
        let chapter = Cue::index_at(&now.chapters, place).map_or("", |index| &now.chapters[index].text);
        shell.hint(&format!("{place}  {chapter}"));
    }

    let position = held.unwrap_or(now.position);
    let starts: Vec<f32> =
        [rail.left()].into_iter().chain(now.chapters.iter().map(|chapter| x_at(chapter.start))).collect();
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).map_or(rail.right(), |next| next - 3.0);
        for (end, color) in [(end, colors.muted()), (end.min(x_at(position)), colors.accent)] {
            if end > start {
                ui.painter().rect_filled(Rect::from_x_y_ranges(start..=end, rail.y_range()), 2.0, color);
            }
        }
    }
    widgets::focus_ring(ui, &response, response.rect);
    let look = Look::line(Face::Regular, theme::SMALL_TEXT, colors.secondary);
    let left = now.duration.map(|_| format!("−{}", Millis::from_seconds((length - position.seconds()).round())));
    widgets::line(ui, pos2(rail.left() - 10.0, rail.center().y), Align::Max, &position.to_string(), &look, room);
    widgets::line(ui, pos2(rail.right() + 10.0, rail.center().y), Align::Min, &left.unwrap_or_default(), &look, room);
}
