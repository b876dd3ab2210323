//! Moving a feed or a folder without dragging it.

use super::feed_fields::folder_options;
use super::form::{Answer, confirm};
use super::{Flow, Sheet};
use crate::model::{FolderId, Scope};
use crate::ui::kit::controls;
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
        controls::choice(ui, t!("move-to-folder"), &mut self.into, &folder_options(shell, account));
        let answer = confirm(ui, t!("move-to-move"));
        let has_others = shell.selection_with(&self.what).len() > 1;
        if answer == Some(Answer::Yes) && (self.into != self.from || has_others) {
            shell.move_places(&self.what, self.into, None);
        }
        Flow::after(answer)
    }
}
