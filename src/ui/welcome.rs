//! The first-run screen.

use super::action::Action;
use super::kit::{icons, widgets};
use super::shell::Shell;
use egui::Ui;

pub fn show(ui: &mut Ui, shell: &mut Shell) {
    let advice = t!("welcome-follow-site-by-pasting");
    widgets::empty_state(ui, icons::DROP, t!("welcome-welcome-to-dripfeed"), advice, |ui| {
        ui.spacing_mut().interact_size = egui::vec2(200.0, 30.0);
        for action in [Action::AddFeed, Action::Import, Action::AddSamples] {
            let pressed = ui.allocate_ui_with_layout(
                ui.spacing().interact_size,
                egui::Layout::centered_and_justified(egui::Direction::TopDown),
                |ui| {
                    if action == Action::AddFeed {
                        widgets::primary_button(ui, t!("welcome-add-a-feed"))
                    } else {
                        ui.button(action.label())
                    }
                },
            );
            if pressed.inner.clicked() {
                shell.act(action);
            }
        }
    });
}
