//! A field for one line of text, with the menu that egui's lacks.

use super::bidi_input;
use super::widgets::{context_menu, menu_item};
use egui::text::CCursorRange;
use egui::{Id, Key, Margin, Response, TextEdit, Ui, ViewportCommand};

pub struct Line<'a> {
    text: &'a mut String,
    hint: String,
    id: Option<Id>,
    margin: Margin,
    is_password: bool,
}

pub fn line<'a>(text: &'a mut String, hint: &str) -> Line<'a> {
    Line { text, hint: hint.to_owned(), id: None, margin: Margin::symmetric(8, 6), is_password: false }
}

impl Line<'_> {
    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn margin(self, margin: Margin) -> Self {
        Self { margin, ..self }
    }

    pub fn password(self) -> Self {
        Self { is_password: true, ..self }
    }

    fn add_to(self, ui: &mut Ui, name: &str) -> Response {
        let id = self.id.unwrap_or_else(|| ui.make_persistent_id(name));
        let is_complex = !self.is_password && bidi_input::is_complex(self.text);
        if is_complex && ui.memory(|memory| memory.has_focus(id)) {
            bidi_input::follow_direction(ui, self.text);
        }
        let mut stand_in = |ui: &Ui, text: &dyn egui::TextBuffer, _| bidi_input::stand_in(ui, text.as_str());
        let edit = TextEdit::singleline(self.text)
            .id(id)
            .hint_text(self.hint)
            .margin(self.margin)
            .password(self.is_password)
            .desired_width(f32::INFINITY);
        if !is_complex {
            return ui.add(edit);
        }
        let caret = std::mem::take(&mut ui.visuals_mut().text_cursor.stroke);
        let response = ui.add(edit.layouter(&mut stand_in));
        ui.visuals_mut().text_cursor.stroke = caret;
        bidi_input::paint(ui, &response, response.rect - self.margin, self.text);
        response
    }
}

/// `name` is for screen readers.
pub fn show(ui: &mut Ui, name: &str, line: Line) -> Response {
    let field = line.add_to(ui, name).accessible_name(name);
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
