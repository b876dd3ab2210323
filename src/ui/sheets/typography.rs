//! Setting the type, with the article in sight behind.

use super::{Flow, Sheet};
use crate::ui::action::Action;
use crate::ui::shell::Shell;
use crate::ui::type_settings;
use egui::Ui;

pub struct Typography;

impl Sheet for Typography {
    fn title(&self) -> String {
        t!("typography-typography-title").to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        type_settings::show(ui, &mut shell.preferences);
        Flow::Stay
    }

    fn popover_of(&self) -> Option<Action> {
        Some(Action::Typography)
    }

    fn width(&self) -> f32 {
        270.0
    }
}
