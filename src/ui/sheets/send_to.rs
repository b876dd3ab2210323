//! Setting up the commands under "Send to".

use super::form::{explain, focus_once, footer, show_error, text_field};
use super::{Flow, Sheet};
use crate::engine::Command;
use crate::model::{Edit, Error, Result, Rule, RuleAction, SendTarget};
use crate::ui::kit::editable_row::{self, RowButton};
use crate::ui::kit::{controls, input, widgets};
use crate::ui::shell::{OnReply, Shell};
use egui::Ui;

#[derive(Default)]
pub struct SendTargets {
    /// The name that the command being edited is stored under.
    edited: Option<String>,
    name: String,
    command_line: String,
    shows_output: bool,
    has_had_focus: bool,
    error: Option<Error>,
}

impl SendTargets {
    fn list(&mut self, ui: &mut Ui, shell: &mut Shell) {
        for target in shell.send_targets.clone() {
            let text = format!("{}  →  {}", target.name, target.command_line());
            let edit = t!("send-edit", name = &target.name);
            let remove = t!("send-remove", name = &target.name);
            match editable_row::show(ui, &text, target.is_named(&self.name), [&edit, &remove]) {
                Some(RowButton::Edit) => {
                    self.command_line = target.command_line();
                    self.shows_output = target.shows_output;
                    self.edited = Some(target.name.clone());
                    self.name = target.name;
                }
                Some(RowButton::Remove) => {
                    self.edited.take_if(|name| target.is_named(name));
                    self.error = shell.library.remove_send_target(&target.name).err();
                    shell.read_send_targets();
                }
                None => {}
            }
        }
        if !shell.send_targets.is_empty() {
            ui.separator();
        }
    }

    fn save(&self, shell: &mut Shell) -> Result<()> {
        let command = SendTarget::words_of(&self.command_line)?;
        let target = SendTarget { name: self.name.trim().to_owned(), command, shows_output: self.shows_output };
        let former_name = self.edited.as_ref().filter(|name| !target.is_named(name));
        shell.library.save_send_target(target)?;
        let Some(former_name) = former_name else { return Ok(()) };
        rename_in_rules(shell, &shell.library.send_target(former_name)?, self.name.trim());
        shell.library.remove_send_target(former_name)
    }
}

fn rename_in_rules(shell: &mut Shell, former: &SendTarget, name: &str) {
    let sends_there = |rule: &&Rule| matches!(&rule.action, RuleAction::Send(target) if former.is_named(target));
    let renamed = |rule: &Rule| Edit::SaveRule(Rule { action: RuleAction::Send(name.to_owned()), ..rule.clone() });
    let edits = shell.overview.rules.iter().filter(sends_there).map(renamed).collect();
    shell.send(Command::Edit(Edit::All(edits)), OnReply::ShowFailure);
}

impl Sheet for SendTargets {
    fn title(&self) -> String {
        t!("send-title").to_owned()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        self.list(ui, shell);
        let name = text_field(ui, t!("send-name"), &mut self.name, t!("send-name-hint"));
        let mut wants_focus = !self.has_had_focus;
        focus_once(ui, &name, &mut wants_focus);
        self.has_had_focus = !wants_focus;
        let command = text_field(ui, t!("send-command"), &mut self.command_line, "mpv --force-window");
        controls::switch(ui, &mut self.shows_output, t!("send-shows-output"));
        explain(ui, t!("send-explained"));
        show_error(ui, self.error.as_ref());
        let is_entered = [name, command].iter().any(|field| input::submitted(ui, field));
        if footer(ui, |ui| widgets::primary_button(ui, t!("send-save")).clicked()) || is_entered {
            match self.save(shell) {
                Ok(()) => *self = Self::default(),
                Err(error) => self.error = Some(error),
            }
            shell.read_send_targets();
        }
        Flow::Stay
    }
}
