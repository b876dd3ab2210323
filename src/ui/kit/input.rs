//! A field for one line of text, with the menu that egui's lacks.

use super::widgets::{context_menu, menu_item};
use egui::text::CCursorRange;
use egui::{Key, Margin, Response, TextEdit, Ui, ViewportCommand};

pub fn line<'a>(text: &'a mut String, hint: &str) -> TextEdit<'a> {
    TextEdit::singleline(text).hint_text(hint.to_owned()).margin(Margin::symmetric(8, 6)).desired_width(f32::INFINITY)
}

/// `name` is for screen readers.
pub fn show(ui: &mut Ui, name: &str, line: TextEdit) -> Response {
    let field = ui.add(line).accessible_name(name);
    keep_selection_for_menu(ui, &field);
    context_menu(&field, |ui| {
        for (label, command) in [
            (t!("control-cut"), ViewportCommand::RequestCut),
            (t!("control-copy"), ViewportCommand::RequestCopy),
            (t!("control-paste"), ViewportCommand::RequestPaste),
        ] {
            if menu_item(ui, label) {
                field.request_focus();
                ui.ctx().send_viewport_cmd(command);
            }
        }
    });
    field
}

/// egui moves the caret on a press of any button, which would leave the menu nothing to copy.
fn keep_selection_for_menu(ui: &Ui, field: &Response) {
    let Some(mut state) = TextEdit::load_state(ui.ctx(), field.id) else { return };
    let is_for_menu = ui.input(|input| input.pointer.secondary_down() || input.pointer.secondary_released());
    if !is_for_menu && !field.context_menu_opened() {
        ui.data_mut(|data| data.insert_temp(field.id, state.cursor.char_range()));
    } else if let Some(range @ Some(_)) = ui.data(|data| data.get_temp::<Option<CCursorRange>>(field.id)) {
        state.cursor.set_char_range(range);
        state.store(ui.ctx(), field.id);
    }
}

/// Whether Enter has just been pressed in this field.
pub fn submitted(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && enter_pressed(ui)
}

/// Whether Enter has just gone down. One that is held from the dialog before must not answer this one too.
pub fn enter_pressed(ui: &Ui) -> bool {
    ui.input(|input| {
        input
            .events
            .iter()
            .any(|event| matches!(event, egui::Event::Key { key: Key::Enter, pressed: true, repeat: false, .. }))
    })
}
