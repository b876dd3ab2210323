//! Asks which articles to export, and as what.

use super::form::{Answer, confirm, explain};
use super::{Flow, Sheet};
use crate::engine::ArticleFormat;
use crate::model::EntryId;
use crate::ui::kit::controls;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::{Intent, PathRequest};
use egui::Ui;

#[derive(Clone, Copy, PartialEq)]
enum Which {
    Chosen,
    View,
    Library,
}

pub struct Export {
    chosen: Vec<EntryId>,
    /// With the copies that the list folds.
    in_view: Vec<EntryId>,
    which: Which,
    format: ArticleFormat,
}

impl Export {
    pub fn new(chosen: Vec<EntryId>, in_view: Vec<EntryId>) -> Self {
        let which = match (chosen.len(), in_view.len()) {
            (2.., _) => Which::Chosen,
            (_, 1..) => Which::View,
            _ => Which::Library,
        };
        Self { chosen, in_view, which, format: ArticleFormat::JsonLines }
    }
}

impl Sheet for Export {
    fn title(&self) -> String {
        t!("window-export-articles").to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let [chosen, in_view] = [&self.chosen, &self.in_view].map(Vec::len);
        let options = [
            (chosen > 0).then(|| (Which::Chosen, t!("export-chosen", count = chosen))),
            (in_view > 0).then(|| (Which::View, t!("export-view", count = in_view))),
            Some((Which::Library, t!("export-library").to_owned())),
        ];
        controls::choice(ui, t!("export-articles"), &mut self.which, &Vec::from_iter(options.into_iter().flatten()));
        let formats = [
            (ArticleFormat::JsonLines, t!("export-json-lines")),
            (ArticleFormat::Markdown, t!("export-markdown")),
            (ArticleFormat::Html, t!("export-html")),
            (ArticleFormat::Epub, t!("export-epub")),
        ];
        controls::choice(ui, t!("export-format"), &mut self.format, &formats);
        let outcome = match self.format {
            ArticleFormat::JsonLines => t!("export-about-json-lines"),
            ArticleFormat::Markdown => t!("export-about-markdown"),
            ArticleFormat::Epub => t!("export-about-epub"),
            ArticleFormat::Html => t!("export-about-html"),
        };
        explain(ui, outcome);
        let answer = confirm(ui, t!("export-export"));
        if answer == Some(Answer::Yes) {
            let ids = match self.which {
                Which::Chosen => Some(std::mem::take(&mut self.chosen)),
                Which::View => Some(std::mem::take(&mut self.in_view)),
                Which::Library => None,
            };
            shell.intents.push(Intent::Pick(PathRequest::ExportArticles(ids, self.format)));
        }
        Flow::after(answer)
    }
}
