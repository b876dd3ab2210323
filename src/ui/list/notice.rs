//! What is wrong with the feed in view, and the remedy.

use crate::engine::{Command, Refresh};
use crate::model::{Concern, FeedStatus, Scope};
use crate::ui::action::Action;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::intent::Intent;
use crate::ui::shell::{After, Shell};
use egui::Ui;

pub fn show(ui: &mut Ui, shell: &mut Shell) {
    let Scope::Feed(id) = shell.preferences.scope else { return };
    let Some((feed, error)) = shell.overview.feed(id).and_then(|feed| Some((feed.clone(), feed.state.error.clone()?)))
    else {
        return;
    };
    let color = if matches!(feed.state.status, FeedStatus::Failed | FeedStatus::Gone) {
        colors(ui).failed
    } else {
        colors(ui).waiting
    };
    let frame = egui::Frame::new()
        .fill(color.gamma_multiply(0.09))
        .corner_radius(theme::CARD_RADIUS)
        .inner_margin(10)
        .outer_margin(egui::Margin::symmetric(12, 4));
    frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = theme::GAP;
        widgets::note(ui, &error, color);
        ui.horizontal(|ui| {
            let (label, what) = if feed.state.status == FeedStatus::Held {
                ("Try once now", Refresh::DespiteHold(id))
            } else {
                ("Retry", Refresh::Feed(id))
            };
            if feed.concern(shell.now) == Some(Concern::NeedsSignIn) {
                shell.intents.extend(ui.button("Sign in…").clicked().then_some(Intent::SignIn(id)));
            } else if ui.button(label).clicked() {
                shell.send(Command::Refresh(what), After::Nothing);
            }
            if ui.button(Action::FeedSettings.label()).clicked() {
                shell.act(Action::FeedSettings);
            }
        });
    });
}
