//! Moving a feed or a folder without dragging it.

use super::{Flow, Sheet, confirm, folder_options};
use crate::model::{FolderId, Scope};
use crate::store::Edit;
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
        "Move to a folder".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        widgets::choice(ui, "Folder", &mut self.into, &folder_options(shell));
        let answer = confirm(ui, "Move");
        match (answer, &self.what) {
            _ if self.into == self.from => {}
            (Some(true), &Scope::Feed(id)) => shell.edit(Edit::MoveFeed { id, into: self.into, before: None }),
            (Some(true), &Scope::Folder(id)) => shell.edit(Edit::MoveFolder { id, into: self.into, before: None }),
            _ => {}
        }
        Flow::close_if(answer.is_some())
    }
}
