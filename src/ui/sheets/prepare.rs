//! What "Prepare for offline" asks first.

use super::form::{Answer, confirm, explain};
use super::{Flow, Sheet};
use crate::engine::{Command, Preparation};
use crate::model::EntryId;
use crate::ui::kit::controls;
use crate::ui::shell::{OnReply, Shell};
use crate::wording::human;
use egui::Ui;

pub struct Prepare(Preparation);

impl Prepare {
    pub fn new(ids: Vec<EntryId>) -> Self {
        Self(Preparation { ids, budget_bytes: 500_000_000, with_episodes: false })
    }
}

impl Sheet for Prepare {
    fn title(&self) -> String {
        t!("prepare-prepare-for-offline").to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        explain(ui, t!("prepare-fetches-images-views-unread"));
        controls::choice(
            ui,
            t!("prepare-disk-budget"),
            &mut self.0.budget_bytes,
            &[100, 500, 2000, 10_000].map(|size: u64| (size * 1_000_000, human::bytes(size * 1_000_000))),
        );
        controls::switch(ui, &mut self.0.with_episodes, t!("prepare-download-episodes-too"));
        let answer = confirm(ui, t!("prepare-prepare"));
        if answer == Some(Answer::Yes) {
            shell.send(Command::PrepareOffline(self.0.clone()), OnReply::ShowReport);
        }
        Flow::after(answer)
    }
}
