//! Moving a feed or a folder without dragging it.

use super::{Answer, Flow, Sheet, confirm, folder_options};
use crate::model::{Edit, FolderId, Scope};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use egui::Ui;

pub struct Move {
    pub what: Scope,
    pub from: Option<FolderId>,
    pub into: Option<FolderId>,
}

impl Sheet for Move {
    fn title(&self) -> String {
        t!("move-to-move-to-a-folder").to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let account = shell.overview.account_at(self.from).map(|account| account.id);
        widgets::choice(ui, t!("move-to-folder"), &mut self.into, &folder_options(shell, account));
        let answer = confirm(ui, t!("move-to-move"));
        match (answer, &self.what) {
            _ if self.into == self.from => {}
            (Some(Answer::Yes), &Scope::Feed(id)) => shell.edit(Edit::MoveFeed { id, into: self.into, before: None }),
            (Some(Answer::Yes), &Scope::Folder(id)) => {
                shell.edit(Edit::MoveFolder { id, into: self.into, before: None })
            }
            _ => {}
        }
        Flow::after(answer)
    }
}
