//! Dialogs. One is open at a time, above the dimmed window.

pub mod account_sign_in;
mod accounts;
pub mod add_feed;
mod background;
pub mod export;
mod feed_fields;
mod feed_options;
pub mod feed_settings;
pub mod follow_page;
mod form;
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
use super::kit::theme;
use super::kit::{icons, widgets};
use super::shell::Shell;
use egui::{Align, Align2, Context, Id, Key, Modal, Ui, vec2};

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
