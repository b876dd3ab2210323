//! Dialogs. One is open at a time, above the dimmed window.

pub mod account_sign_in;
mod accounts;
pub mod add_feed;
mod background;
pub mod export;
mod feed_options;
pub mod feed_settings;
pub mod follow_page;
pub mod general;
pub mod help;
pub mod lightbox;
pub mod move_to;
pub mod move_to_account;
pub mod mute;
pub mod notes;
pub mod palette;
pub mod player_settings;
pub mod prepare;
mod retention;
pub mod rules;
pub mod send_to;
pub mod settings;
pub mod shared_settings;
pub mod sign_in;
pub mod tags;
pub mod trash;
pub mod typography;
pub mod up_next;

use super::action::Action;
use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::{controls, icons, input, widgets};
use super::shell::Shell;
use crate::model::tree::{self, Node};
use crate::model::{AccountId, DAY, Error, FolderId, HOUR, MINUTE, Seconds};
use crate::wording::Describe;
use egui::{Align, Align2, Context, Id, Key, Layout, Modal, Response, Ui, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Stay,
    Close,
}

impl Flow {
    /// A sheet closes once it has been answered, in whatever way.
    fn after<T>(answer: Option<T>) -> Self {
        if answer.is_some() { Self::Close } else { Self::Stay }
    }
}

pub trait Sheet {
    fn title(&self) -> String;

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow;

    fn width(&self) -> f32 {
        500.0
    }

    /// The action from whose button it hangs, if it is a popover. That has no title and dims nothing.
    fn popover_of(&self) -> Option<Action> {
        None
    }

    /// Called once as it closes, by whatever means.
    fn closing(&mut self, _shell: &mut Shell) {}
}

pub fn show(context: &Context, shell: &mut Shell, sheet: &mut dyn Sheet) -> Flow {
    let is_done = match sheet.popover_of() {
        Some(action) => popover(context, shell, sheet, action),
        None => dialog(context, shell, sheet),
    };
    if is_done {
        sheet.closing(shell);
        context.request_repaint();
    }
    if is_done { Flow::Close } else { Flow::Stay }
}

/// Says whether it is to close, as [`dialog`] does.
fn popover(context: &Context, shell: &mut Shell, sheet: &mut dyn Sheet, action: Action) -> bool {
    let screen = context.content_rect();
    let button = shell.buttons.iter().find(|(each, _)| *each == action).map(|(_, rect)| rect.expand(4.0));
    let (pivot, place) = match button {
        Some(button) if button.top() > screen.center().y => {
            (Align2::CENTER_BOTTOM, button.center_top() - vec2(0.0, 18.0))
        }
        Some(button) => (Align2::CENTER_TOP, button.center_bottom()),
        None => (Align2::CENTER_TOP, screen.center_top() + vec2(0.0, theme::TOOLBAR_HEIGHT + 4.0)),
    };
    let id = Id::unique(("popover", action as usize));
    let area = egui::Area::new(id).order(egui::Order::Foreground).sense(egui::Sense::hover());
    let area = area.pivot(pivot).fixed_pos(place).constrain_to(screen.shrink(theme::GAP));
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(12);
    let modal = Modal::new(id).area(area).frame(frame).backdrop_color(egui::Color32::TRANSPARENT).show(context, |ui| {
        ui.set_width(sheet.width());
        widgets::announce(ui, ui.min_rect(), id.with("title"), || sheet.title());
        sheet.body(ui, shell)
    });
    modal.inner == Flow::Close || modal.should_close()
}

fn dialog(context: &Context, shell: &mut Shell, sheet: &mut dyn Sheet) -> bool {
    let screen = context.content_rect();
    let title = sheet.title();
    let id = Id::unique(("sheet", &title));
    let top = (screen.height() * 0.1).min(90.0);
    let margin = egui::Margin { left: 20, right: 20, top: 12, bottom: 20 };
    let frame = egui::Frame::popup(&context.global_style()).corner_radius(12).inner_margin(margin);
    let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, top));
    let modal = Modal::new(id).area(area).frame(frame).backdrop_color(theme::SCRIM).show(context, |ui| {
        ui.set_width(sheet.width().min(screen.width() - 56.0));
        let bar = ui.allocate_space(vec2(ui.available_width(), 32.0)).1;
        widgets::title(&mut widgets::strip(ui, bar.with_max_x(bar.right() - 30.0), Align::Min, "sheet"), &title);
        let room = screen.height() - top - 100.0;
        let flow = egui::ScrollArea::vertical()
            .max_height(room)
            .min_scrolled_height(room)
            .show(ui, |ui| {
                let flow = sheet.body(ui, shell);
                let [up, down] =
                    [Key::PageUp, Key::PageDown].map(|key| ui.input(|input| input.num_presses(key)) as f32);
                if up != down {
                    ui.scroll_with_delta(vec2(0.0, (up - down) * room * 0.8));
                }
                flow
            })
            .inner;

        let close = widgets::icon_button(
            &mut widgets::strip(ui, bar.translate(vec2(8.0, 0.0)), Align::Max, "sheet"),
            icons::CLOSE,
            t!("dialog-close"),
        );
        flow == Flow::Close || close.clicked()
    });
    modal.inner || modal.should_close()
}

/// A row of buttons at the right, the main one outermost.
fn footer<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(4.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center).with_main_wrap(true),
        buttons,
    )
    .inner
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Yes,
    /// The second of two ways to go on.
    Other,
    Cancel,
}

/// The main button, which Enter presses too, and Cancel.
fn confirm(ui: &mut Ui, label: &str) -> Option<Answer> {
    choose(ui, label, None)
}

fn choose(ui: &mut Ui, label: &str, other: Option<&str>) -> Option<Answer> {
    // Enter takes the focus from a text field, so only another kind of control still has it here.
    let is_free = ui.memory(|memory| memory.focused().is_none()) && !ui.ctx().any_popup_open();
    let entered = is_free && input::enter_pressed(ui);
    footer(ui, |ui| {
        let main = widgets::primary_button(ui, label).clicked() || entered;
        let other = other.is_some_and(|other| ui.button(other).clicked());
        let cancel = ui.button(t!("dialog-cancel")).clicked();
        [(cancel, Answer::Cancel), (other, Answer::Other), (main, Answer::Yes)]
            .into_iter()
            .find_map(|(is_pressed, answer)| is_pressed.then_some(answer))
    })
}

/// Puts the caret in a field, once, as soon as the sheet is visible.
fn focus_once(ui: &Ui, field: &Response, pending: &mut bool) {
    if *pending && !ui.is_sizing_pass() {
        *pending = false;
        field.request_focus();
    }
}

fn text_field(ui: &mut Ui, label: &str, text: &mut String, hint: &str) -> Response {
    controls::field(ui, label, |ui| input::show(ui, label, input::line(text, hint)))
}

fn explain(ui: &mut Ui, text: &str) {
    widgets::note(ui, text, theme::colors(ui).secondary);
}

fn show_preview(ui: &mut Ui, preview: &crate::engine::Preview) {
    widgets::card(ui, |ui| {
        widgets::title(ui, &preview.title);
        explain(ui, &t!("add-feed-article-count", count = preview.entries));
        for (index, title) in preview.latest.iter().enumerate() {
            widgets::words(ui, title, &Look::line(Face::Regular, theme::TEXT, colors(ui).text));
            if let Some((date, url)) = preview.sources.get(index) {
                let date = date.map_or_else(
                    || t!("page-no-date").to_owned(),
                    |date| crate::wording::human::date(date, t!("unit-day-and-year-pattern")),
                );
                let source = format!("{date} · {}", crate::article::links::without_scheme(url));
                widgets::words(ui, &source, &Look::line(Face::Regular, theme::SMALL_TEXT, colors(ui).secondary));
            }
        }
    });
}

fn show_error(ui: &mut Ui, error: Option<&Error>) {
    if let Some(error) = error {
        widgets::note(ui, &error.describe(), theme::colors(ui).failed);
    }
}

/// An account's folders by their paths, or else the local ones after the choice of none.
fn folder_options(shell: &Shell, account: Option<AccountId>) -> Vec<(Option<FolderId>, String)> {
    let overview = &shell.overview;
    let paths = tree::paths(&overview.folders);
    let option = |(_, node): &(usize, Node)| {
        let Node::Folder(index) = node else { return None };
        let id = overview.folders[*index].id;
        let is_within = overview.account_at(Some(id)).map(|account| account.id) == account;
        paths.get(&id).filter(|_| is_within).map(|path| (Some(id), path.join(" / ")))
    };
    let none = account.is_none().then(|| (None, t!("dialog-no-folder").to_owned()));
    none.into_iter().chain(overview.tree.iter().filter_map(option)).collect()
}

fn interval_options(automatic: &'static str) -> [(Option<Seconds>, &'static str); 8] {
    [
        (None, automatic),
        (Some(15 * MINUTE), t!("dialog-every-15-minutes")),
        (Some(30 * MINUTE), t!("dialog-every-30-minutes")),
        (Some(HOUR), t!("dialog-every-hour")),
        (Some(3 * HOUR), t!("dialog-every-3-hours")),
        (Some(12 * HOUR), t!("dialog-every-12-hours")),
        (Some(DAY), t!("dialog-every-day")),
        (Some(7 * DAY), t!("dialog-every-week")),
    ]
}
