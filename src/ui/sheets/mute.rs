//! Making a rule of a selected word.

use super::form::{Answer, confirm, explain, focus_once, text_field};
use super::{Flow, Sheet};
use crate::model::{DAY, Edit, Rule, RuleAction, RuleId};
use crate::ui::kit::controls;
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
        t!("mute-mute-a-word").to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        explain(ui, t!("mute-new-articles-with-these"));
        let field = text_field(ui, t!("mute-words"), &mut self.words, "");
        focus_once(ui, &field, &mut self.focus);
        controls::switch(ui, &mut self.for_a_week, t!("mute-only-for-a-week"));
        let answer = confirm(ui, t!("mute-mute"));
        if answer == Some(Answer::Yes) {
            let query = format!("\"{}\"", self.words.replace(crate::query::QUOTES, " ").trim());
            let expires = self.for_a_week.then(|| shell.now + 7 * DAY);
            shell.edit(Edit::SaveRule(Rule { id: RuleId::default(), query, action: RuleAction::Read, expires }));
        }
        Flow::after(answer)
    }
}
