//! The search field, with its suggestions and its reach.

use super::suggestions::{self, Suggestion};
use crate::model::Error;
use crate::query::Query;
use crate::ui::action::Action;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::{icons, input, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::{Intent, Pane};
use crate::wording::Describe;
use egui::text::{CCursor, CCursorRange};
use egui::{Align, EventFilter, Id, Key, Margin, Rect, Response, Sense, Ui, vec2};

const SUGGESTION_HEIGHT: f32 = 26.0;

#[derive(Default)]
pub struct SearchField {
    pub everywhere: bool,
    pub wants_focus: bool,
    /// The suggestion that the arrow keys are on.
    highlighted: Option<usize>,
    /// A press on a suggestion takes the focus from the field, and must still find it there.
    is_pointer_on_suggestions: bool,
}

impl SearchField {
    /// Without `room` it takes a band of its own.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, text: &mut String, room: Option<Rect>) {
        let rect = room.unwrap_or_else(|| {
            let band = widgets::band(ui, 36.0).shrink2(vec2(12.0, 0.0));
            band.with_max_y(band.top() + 30.0)
        });
        let margin = Margin { left: 30, right: 30, top: 7, bottom: 7 };
        let line = input::line(text, t!("list-search")).id(Id::unique("search")).margin(margin);
        let field = input::show(&mut widgets::strip(ui, rect, Align::Min, "search"), t!("list-search"), line);
        widgets::icon(ui, rect.left_center() + vec2(16.0, 0.0), icons::SEARCH, theme::ICON, colors(ui).icon);
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        self.follow_keys(ui, shell, &field, text);
        if text.is_empty() {
            return;
        }
        let clear = widgets::icon_button(
            &mut widgets::strip(ui, rect, Align::Max, "search"),
            icons::CLOSE,
            t!("list-clear-search"),
        );
        if clear.clicked() || (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape))) {
            text.clear();
        }
        self.reach(ui, shell, text);
    }

    fn follow_keys(&mut self, ui: &Ui, shell: &mut Shell, field: &Response, text: &mut String) {
        let is_entered = input::submitted(ui, field);
        let is_active = field.has_focus() || is_entered || std::mem::take(&mut self.is_pointer_on_suggestions);
        let offered = if is_active { suggestions::after(text, &shell.overview) } else { Vec::new() };
        let pressed = |key| field.has_focus() && ui.input(|input| input.key_pressed(key));
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(field.id, arrows));
        self.highlighted = match self.highlighted {
            _ if field.changed() || offered.is_empty() => None,
            at if pressed(Key::ArrowDown) => Some(at.map_or(0, |at| (at + 1).min(offered.len() - 1))),
            at if pressed(Key::ArrowUp) => at.and_then(|at| at.checked_sub(1)),
            at => at,
        };
        let chosen = self.show_message_with(ui, field.rect, &offered).or(self.highlighted.filter(|_| is_entered));
        if let Some(suggestion) = chosen.and_then(|index| offered.get(index)) {
            text.clone_from(&suggestion.query);
            self.highlighted = None;
            let mut state = egui::TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
            state.store(ui.ctx(), field.id);
            field.request_focus();
        } else if is_entered || (offered.is_empty() && pressed(Key::ArrowDown)) {
            field.surrender_focus();
            shell.intents.extend([Intent::Focus(Pane::List), Intent::Act(Action::Top)]);
        }
    }

    /// Returns the one that was clicked.
    fn show_message_with(&mut self, ui: &Ui, field: Rect, offered: &[Suggestion]) -> Option<usize> {
        if offered.is_empty() {
            return None;
        }
        let area = egui::Area::new(Id::unique("suggestions")).order(egui::Order::Foreground).sense(Sense::CLICK);
        let shown = area.fixed_pos(field.left_bottom() + vec2(0.0, 4.0)).show(ui.ctx(), |ui| {
            let frame = egui::Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_width(field.width().max(300.0) - 14.0);
                let is_clicked = |&index: &usize| {
                    let Suggestion { label, meaning, .. } = &offered[index];
                    let rect = widgets::band(ui, SUGGESTION_HEIGHT);
                    let fill = (self.highlighted == Some(index)).then_some(colors(ui).selection);
                    widgets::noted_row(
                        ui,
                        Id::unique(("suggestion", index)),
                        rect,
                        (label, meaning),
                        fill,
                        Sense::CLICK,
                    )
                };
                (0..offered.len()).filter(is_clicked).last()
            });
            frame.inner
        });
        let is_pressing = ui.input(|input| input.pointer.primary_down());
        self.is_pointer_on_suggestions = is_pressing && shown.response.contains_pointer();
        shown.inner
    }

    fn reach(&mut self, ui: &mut Ui, shell: &mut Shell, text: &str) {
        let band = widgets::band(ui, 28.0).shrink2(vec2(11.0, 0.0));
        let reaches = [(false, t!("list-in-this-view")), (true, t!("list-everywhere"))];
        widgets::tabs(&mut widgets::strip(ui, band, Align::Min, "reach"), &mut self.everywhere, &reaches);
        shell.action_button(&mut widgets::strip(ui, band, Align::Max, "reach"), icons::SAVE_SEARCH, Action::SaveSearch);
        if let Some(term) = Query::parse(text).unknown_terms.into_iter().next() {
            let frame = egui::Frame::new().inner_margin(Margin::symmetric(16, 4));
            frame.show(ui, |ui| widgets::note(ui, &Error::UnknownTerm(term).describe(), colors(ui).waiting));
        }
    }
}
