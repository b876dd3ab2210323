//! What "Prepare for offline" asks first.

use super::{Flow, Sheet, confirm, explain};
use crate::engine::Command;
use crate::model::{EntryId, human};
use crate::ui::kit::widgets;
use crate::ui::shell::{After, Shell};
use egui::Ui;

pub struct Prepare {
    pub ids: Vec<EntryId>,
    pub budget_bytes: u64,
    pub episodes: bool,
}

impl Sheet for Prepare {
    fn title(&self) -> String {
        "Prepare for offline".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        explain(
            ui,
            "Fetches the images of this view's unread articles, and the full text of those that came as a teaser.",
        );
        widgets::choice(
            ui,
            "Disk budget",
            &mut self.budget_bytes,
            &[100, 500, 2000, 10_000].map(|size: u64| (size * 1_000_000, human::bytes(size * 1_000_000))),
        );
        widgets::switch(ui, &mut self.episodes, "Download episodes too");
        let answer = confirm(ui, "Prepare");
        if answer == Some(true) {
            shell.send(
                Command::PrepareOffline {
                    ids: std::mem::take(&mut self.ids),
                    budget_bytes: self.budget_bytes,
                    episodes: self.episodes,
                },
                After::Tell,
            );
        }
        Flow::close_if(answer.is_some())
    }
}
