//! The commands under "Send to", and what they have printed.

use super::Shell;
use super::intent::Intent;
use crate::model::SendOutput;
use crate::wording::Describe;

const OUTPUTS_KEPT: usize = 50;

impl Shell {
    /// The command line may have changed them.
    pub fn read_send_targets(&mut self) {
        match self.library.send_targets() {
            Ok(targets) => self.send_targets = targets,
            Err(error) => self.show_error(error.describe()),
        }
    }

    /// The key of the command at this place in the list.
    pub fn send_key(index: usize) -> String {
        if index < 9 { format!("Alt+{}", index + 1) } else { String::new() }
    }

    pub(super) fn take_outputs(&mut self, outputs: Vec<SendOutput>) {
        self.toast = None;
        let is_open = |output: &SendOutput| matches!(&self.chosen[..], [open] if open.id == output.entry);
        if let Some(first) = outputs.first().filter(|_| !outputs.iter().any(is_open)) {
            let text = t!("send-has-answered", target = &first.target);
            self.show_message_with(text, vec![(t!("send-show"), Intent::ShowArticle(first.entry))]);
        }
        self.outputs.retain(|old| outputs.iter().all(|new| new.entry != old.entry));
        self.outputs.extend(outputs);
        self.outputs.drain(..self.outputs.len().saturating_sub(OUTPUTS_KEPT));
    }
}
