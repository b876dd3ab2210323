//! The help sheet, where keys are also rebound.

use super::form::explain;
use super::{Flow, Sheet};
use crate::ui::action::{self, Action};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use egui::{Align, Id, Sense, Ui, vec2};

const NARROWEST_COLUMN: f32 = 260.0;

#[derive(Default)]
pub struct Help {
    /// The action that waits for its new key.
    listening: Option<Action>,
}

impl Sheet for Help {
    fn title(&self) -> String {
        t!("help-keyboard-shortcuts").to_owned()
    }

    fn width(&self) -> f32 {
        860.0
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        if let Some((action, chord)) = self.listening.zip(ui.input(|input| input.events.iter().find_map(action::chord)))
        {
            ui.input_mut(|input| input.events.clear());
            self.listening = None;
            if chord != "Escape" {
                if let Some(former) = Action::on(&chord, &shell.preferences.keys).filter(|former| *former != action) {
                    shell.show_message(t!(
                        "help-key-taken",
                        chord = action::chord_text(&chord),
                        action = former.label()
                    ));
                }
                action.rebind((chord != "Backspace").then_some(chord), &mut shell.preferences.keys);
            }
        }
        explain(ui, t!("help-choose-action-give-another"));
        let keys = &mut shell.preferences.keys;
        if !keys.is_empty() && ui.button(t!("help-use-the-usual-keys")).clicked() {
            keys.clear();
        }
        ui.columns(((ui.available_width() / NARROWEST_COLUMN) as usize).clamp(1, 3), |columns| {
            for (group, actions) in Action::groups() {
                let Some(ui) = columns.iter_mut().min_by_key(|column| column.cursor().top() as i32) else { return };
                let heading = widgets::band(ui, 30.0);
                widgets::line(
                    ui,
                    heading.left_center() + vec2(theme::GAP, 3.0),
                    Align::Min,
                    group,
                    &Look::line(Face::Semibold, theme::SMALL_TEXT, colors(ui).secondary),
                    200.0,
                );
                for &action in actions {
                    let is_listening = self.listening == Some(action);
                    let text = if is_listening { t!("help-press-a-key").to_owned() } else { action.keys_text(keys) };
                    let rect = widgets::band(ui, 20.0);
                    let id = Id::unique(("key", action as usize));
                    let fill = is_listening.then_some(colors(ui).selection);
                    if widgets::noted_row(ui, id, rect, (action.label(), &text), fill, Sense::click()) {
                        self.listening = Some(action);
                        ui.memory_mut(|memory| memory.stop_text_input());
                    }
                }
            }
        });

        Flow::Stay
    }
}
