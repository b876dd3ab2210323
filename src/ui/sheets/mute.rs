//! Making a rule of a selected word.

use super::{Flow, Sheet, confirm, explain, focus_once, text_field};
use crate::model::{DAY, Rule, RuleAction, RuleId};
use crate::store::Edit;
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use egui::Ui;

pub struct Mute {
    words: String,
    for_a_week: bool,
    focus: bool,
}

impl Mute {
    pub fn new(selected: &str) -> Self {
        Self { words: crate::article::collapse_spaces(selected), for_a_week: false, focus: true }
    }
}

impl Sheet for Mute {
    fn title(&self) -> String {
        "Mute a word".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        explain(ui, "New articles with these words arrive already read. Nothing is deleted.");
        let field = text_field(ui, "Words", &mut self.words, "");
        focus_once(ui, &field, &mut self.focus);
        widgets::switch(ui, &mut self.for_a_week, "Only for a week");
        let answer = confirm(ui, "Mute");
        if answer == Some(true) {
            let (query, expires) = (
                format!("\"{}\"", self.words.replace(['"', '“', '”', '„'], " ").trim()),
                self.for_a_week.then(|| shell.now + 7 * DAY),
            );
            shell.edit(Edit::SaveRule(Rule { id: RuleId::default(), query, action: RuleAction::Read, expires }));
        }
        Flow::close_if(answer.is_some())
    }
}
