//! The first-run screen.

use super::action::Action;
use super::kit::{icons, widgets};
use super::shell::Shell;
use egui::Ui;

pub fn show(ui: &mut Ui, shell: &mut Shell) {
    let advice = "Follow a site by pasting its address, or bring your subscriptions from another reader. You can also drop an OPML file on this window.";
    widgets::empty_state(ui, icons::DROP, "Welcome to Dripfeed", advice, |ui| {
        ui.spacing_mut().interact_size = egui::vec2(200.0, 30.0);
        for action in [Action::AddFeed, Action::Import, Action::AddSamples] {
            let pressed = ui.allocate_ui_with_layout(
                ui.spacing().interact_size,
                egui::Layout::centered_and_justified(egui::Direction::TopDown),
                |ui| {
                    if action == Action::AddFeed {
                        widgets::primary_button(ui, "Add a feed…")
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
