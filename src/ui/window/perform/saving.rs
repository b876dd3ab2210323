//! Saving pages, and highlights.

use crate::engine::{Command, PageSource};
use crate::model::{Edit, FileKind};
use crate::ui::sheets::general::{Confirm, Prompt};
use crate::ui::sheets::notes::Notes;
use crate::ui::shell::OnReply;
use crate::ui::shell::intent::PathRequest;
use crate::ui::window::Window;
use std::path::PathBuf;

const SNIFFED_BYTES: usize = 4096;

impl Window {
    pub(super) fn highlight(&mut self) {
        match self.reader.take_highlight() {
            Some(highlight) => self.shell.send(Command::Edit(Edit::SaveHighlight(highlight)), OnReply::KeepUndo),
            None => self.shell.show_message(t!("window-select-words-first")),
        }
    }

    pub(super) fn show_notes(&mut self) {
        let selected = self.reader.take_highlight();
        match self.reader.article().map(|article| Notes::new(article, selected)) {
            Some(sheet) => self.open(sheet),
            None => self.shell.show_message(t!("window-open-an-article-first")),
        }
    }

    pub(super) fn ask_for_page(&mut self) {
        let fields = [(t!("window-page-address"), "")];
        let prompt = Prompt::new(t!("window-save-a-page"), t!("window-save"), &fields, |shell, typed| {
            let path = super::paths::typed_path(&typed[0]);
            shell.save_page(if path.is_file() { PageSource::File(path) } else { PageSource::Typed(typed[0].clone()) });
        });
        self.open(prompt.checking(|typed| {
            let is_page = super::paths::typed_path(typed).is_file() || crate::feed::address::parse(typed).is_ok();
            (!is_page).then(|| t!("window-not-a-page").to_owned())
        }));
    }

    /// A web page is saved, and anything else imported.
    pub(super) fn take_file(&mut self, path: PathBuf) {
        let start = path.is_file().then(|| crate::files::read_start(&path, SNIFFED_BYTES).ok()).flatten();
        if start.is_some_and(|start| crate::feed::guess(&start) == FileKind::Html) {
            self.shell.save_page(PageSource::File(path));
        } else {
            self.use_path(PathRequest::Import, path);
        }
    }

    pub(super) fn remove_saved(&mut self) {
        let shell = &mut self.shell;
        let ids = shell.saved_pages(&self.list.model.chosen());
        if ids.is_empty() {
            return shell.show_message(t!("window-choose-saved-page"));
        }
        let text = t!("window-remove-saved-text", count = ids.len());
        let remove = move |shell: &mut crate::ui::shell::Shell| shell.edit(Edit::Forget(ids.clone()));
        self.open(Confirm::new(t!("window-remove-saved"), text, t!("window-remove"), remove));
    }
}
