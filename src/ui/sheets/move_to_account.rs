//! Asks before local feeds join an account.

use super::feed_fields::folder_options;
use super::form::{Answer, confirm, explain};
use super::{Flow, Sheet};
use crate::engine::Command;
use crate::model::{Account, FeedId, FolderId};
use crate::ui::kit::controls;
use crate::ui::shell::{OnReply, Shell};
use egui::Ui;

pub struct MoveToAccount {
    pub feeds: Vec<FeedId>,
    pub into: FolderId,
}

impl Sheet for MoveToAccount {
    fn title(&self) -> String {
        t!("account-move-title", count = self.feeds.len())
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        explain(ui, t!("account-move-text"));
        let within = |account: &Account| folder_options(shell, Some(account.id));
        let folders = shell.overview.accounts.iter().flat_map(within).filter_map(|(id, path)| Some((id?, path)));
        controls::choice(ui, t!("account-account"), &mut self.into, &Vec::from_iter(folders));
        let answer = confirm(ui, t!("move-to-move"));
        if answer == Some(Answer::Yes) {
            shell.send(Command::MoveToAccount { feeds: self.feeds.clone(), into: self.into }, OnReply::ShowReport);
        }
        Flow::after(answer)
    }
}
