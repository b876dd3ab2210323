//! An article's highlights, each with its note, and the note on the article itself.

use super::form::{explain, focus_once, footer};
use super::{Flow, Sheet};
use crate::engine::Command;
use crate::model::{Edit, Highlight, HighlightId, shorten};
use crate::store::Article;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::{input, widgets};
use crate::ui::shell::intent::Intent;
use crate::ui::shell::{OnReply, Shell};
use egui::Ui;

const LONGEST_QUOTE: usize = 400;

/// What is typed is stored once the sheet closes.
pub struct Notes {
    /// The note on the article is first.
    rows: Vec<Row>,
}

struct Row {
    highlight: Highlight,
    typed: String,
    is_gone: bool,
    wants_focus: bool,
}

enum Request {
    Show,
    Remove,
    Done,
}

impl Row {
    fn new(highlight: Highlight, is_gone: bool) -> Self {
        Self { typed: highlight.note.clone(), highlight, is_gone, wants_focus: false }
    }

    fn is_new(&self) -> bool {
        self.highlight.id == HighlightId::default()
    }

    fn field(&mut self, ui: &mut Ui, name: &str) -> Option<Request> {
        let field = input::show(ui, name, input::line(&mut self.typed, name));
        focus_once(ui, &field, &mut self.wants_focus);
        input::submitted(ui, &field).then_some(Request::Done)
    }

    fn passage(&mut self, ui: &mut Ui) -> Option<Request> {
        let colors = colors(ui);
        widgets::note(ui, &shorten(&self.highlight.quote.text, LONGEST_QUOTE), colors.text);
        if self.is_gone {
            widgets::note(ui, t!("highlight-gone"), colors.waiting);
        }
        let mut request = self.field(ui, t!("highlight-note"));
        let can_show = !self.is_gone && !self.is_new();
        let buttons = [
            can_show.then_some((t!("highlight-show"), Request::Show)),
            Some((t!("highlight-remove"), Request::Remove)),
        ];
        ui.horizontal(|ui| {
            for (label, each) in buttons.into_iter().flatten() {
                if widgets::text_button(ui, None, label, theme::TEXT, colors.accent).clicked() {
                    request = Some(each);
                }
            }
        });
        request
    }
}

impl Notes {
    /// `selected` is the highlight that the selection would make. Its note gets the caret.
    pub fn new(article: &Article, selected: Option<Highlight>) -> Self {
        let own = article.highlights.iter().find(|each| each.is_on_article()).cloned();
        let own = own.unwrap_or_else(|| Highlight { entry: article.entry.id, ..Highlight::default() });
        let mut rows = vec![Row::new(own, false)];
        rows.extend(article.located_passages().into_iter().map(|(each, is_gone)| Row::new(each.clone(), is_gone)));
        let focused = selected.map_or(0, |new| {
            rows.iter().position(|row| row.highlight.quote == new.quote).unwrap_or_else(|| {
                rows.insert(1, Row::new(new, false));
                1
            })
        });
        rows[focused].wants_focus = true;
        Self { rows }
    }
}

impl Sheet for Notes {
    fn title(&self) -> String {
        t!("highlight-title").to_owned()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let mut requests =
            Vec::from_iter(self.rows[0].field(ui, t!("highlight-article-note")).map(|request| (0, request)));
        for (index, row) in self.rows.iter_mut().enumerate().skip(1) {
            ui.push_id(row.highlight.id, |ui| {
                widgets::card(ui, |ui| requests.extend(row.passage(ui).map(|request| (index, request))))
            });
        }
        if self.rows.len() == 1 {
            explain(ui, t!("list-how-to-highlight"));
        }
        let is_done = footer(ui, |ui| widgets::primary_button(ui, t!("highlight-done")).clicked());
        match requests.pop() {
            Some((index, Request::Remove)) => shell.edit(Edit::RemoveHighlight(self.rows.remove(index).highlight.id)),
            Some((index, Request::Show)) => {
                shell.intents.push(Intent::GoToHighlight(self.rows[index].highlight.id));
                return Flow::Close;
            }
            Some((_, Request::Done)) => return Flow::Close,
            None => {}
        }
        Flow::after(is_done.then_some(()))
    }

    fn closing(&mut self, shell: &mut Shell) {
        let has_changed =
            |row: &Row| row.typed != row.highlight.note || (row.is_new() && !row.highlight.is_on_article());
        let save = |row: Row| Edit::SaveHighlight(Highlight { note: row.typed, ..row.highlight });
        let edits: Vec<Edit> = self.rows.drain(..).filter(has_changed).map(save).collect();
        if !edits.is_empty() {
            shell.send(Command::Edit(Edit::All(edits)), OnReply::KeepUndo);
        }
    }
}
