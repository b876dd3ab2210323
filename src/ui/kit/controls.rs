//! The rows of a form: choices, switches and sliders.

use super::icons;
use super::text::{Laid, Look};
use super::theme::{self, Face, colors};
use super::widgets::{focus_ring, icon, line, text_width};
use egui::{Align, ComboBox, EventFilter, Key, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use std::ops::RangeInclusive;

const LABEL_WIDTH: f32 = 150.0;
/// In less, a label stands above its control.
const WIDTH_FOR_LABELS: f32 = 400.0;
const SWITCH: egui::Vec2 = vec2(30.0, 18.0);
const KNOB_RADIUS: f32 = 7.0;

/// One row of a form: its label, then a control that takes the label as its name.
pub fn field<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let look = Look::line(Face::Regular, theme::TEXT, colors(ui).secondary);
    let is_beside = ui.available_width() >= WIDTH_FOR_LABELS;
    if !is_beside && !label.is_empty() {
        let rect = ui.allocate_space(vec2(ui.available_width(), 14.0)).1;
        line(ui, rect.left_center() + vec2(0.0, 3.0), Align::Min, label, &look, rect.width());
    }
    let row = ui.horizontal(|ui| {
        if is_beside {
            let rect = ui.allocate_space(vec2(LABEL_WIDTH, theme::BUTTON)).1;
            line(ui, rect.left_center(), Align::Min, label, &Look { line_height: 14.0, ..look.rows(2) }, LABEL_WIDTH);
        }
        ui.name_inputs(label, control)
    });
    row.inner
}

/// A row that picks one of a few values. A stored value that is none of them shows as "Other".
pub fn choice<T: PartialEq + Clone>(ui: &mut Ui, label: &str, value: &mut T, options: &[(T, impl AsRef<str>)]) {
    if let Some(chosen) = choose(ui, label, Some(&*value), options) {
        *value = chosen;
    }
}

/// Like [`choice`]. Without a value, it stands for several things that differ.
pub fn choose<T: PartialEq + Clone>(
    ui: &mut Ui,
    label: &str,
    value: Option<&T>,
    options: &[(T, impl AsRef<str>)],
) -> Option<T> {
    let unlisted = if value.is_some() { t!("control-other") } else { t!("control-differs") };
    let current = options.iter().find(|(option, _)| Some(option) == value).map_or(unlisted, |(_, name)| name.as_ref());
    field(ui, label, |ui| {
        let caret = |ui: &Ui, rect: Rect, _: &_, _| icon(ui, rect.center(), icons::DOWN, 12.0, colors(ui).icon);
        let needed = text_width(ui, current) + 48.0;
        let width = needed.max(ui.spacing().combo_width).min(ui.available_width());
        let form = ui.layer_id();
        let combo = ComboBox::from_id_salt(label).width(width).selected_text(current).icon(caret).truncate();
        let picker = combo.show_ui(ui, |ui| {
            // A quick click raises the dialog in the same frame as the list, which could then lie behind it.
            ui.ctx().set_sublayer(form, ui.layer_id());
            ui.spacing_mut().item_spacing.y = 0.0;
            let rows = options
                .iter()
                .map(|(option, name)| (option, ui.selectable_label(Some(option) == value, name.as_ref())));
            let (option, row) = rows.filter(|(_, row)| row.clicked()).last()?;
            ui.close();
            Some((option.clone(), row.has_focus()))
        });
        let chosen = picker.inner.flatten();
        // So that Tab goes on from here.
        if chosen.as_ref().is_some_and(|(_, by_key)| *by_key) {
            picker.response.request_focus();
        }
        picker.response.accessible_name(label);
        chosen.map(|(option, _)| option)
    })
}

pub fn switch(ui: &mut Ui, value: &mut bool, text: &str) {
    *value = toggle(ui, Some(*value), text).unwrap_or(*value);
}

/// Returns what it was switched to. Without a value, it stands for several things that differ.
pub fn toggle(ui: &mut Ui, value: Option<bool>, text: &str) -> Option<bool> {
    field(ui, "", |ui| {
        let colors = colors(ui);
        let is_on = value == Some(true);
        let (lead, response) = labelled(ui, SWITCH.x, text);
        response
            .widget_info(|| WidgetInfo { selected: value, ..WidgetInfo::labeled(Role::Switch, ui.is_enabled(), text) });
        let track = Rect::from_center_size(lead.center(), SWITCH);
        let share = ui.ctx().animate_value_with_time(response.id, value.map_or(0.5, f32::from), 0.1);
        ui.painter().rect_filled(track, SWITCH.y / 2.0, colors.muted().lerp_to_gamma(colors.accent, share));
        let travel = track.shrink(SWITCH.y / 2.0);
        ui.painter().circle_filled(travel.min.lerp(travel.max, share), KNOB_RADIUS, theme::ON_TILE);
        focus_ring(ui, &response, track.expand(2.0));
        response.clicked().then_some(!is_on)
    })
}

/// One of several things, of which one or more can be ticked.
pub fn tick(ui: &mut Ui, is_ticked: bool, text: &str, role: Role) -> Response {
    let colors = colors(ui);
    let (lead, response) = labelled(ui, 18.0, text);
    response.widget_info(|| WidgetInfo::selected(role, ui.is_enabled(), is_ticked, text));
    if is_ticked {
        ui.painter().circle_filled(lead.center(), 8.5, colors.accent);
        icon(ui, lead.center(), icons::CHECK, 12.0, colors.reader);
    } else {
        ui.painter().circle_stroke(
            lead.center(),
            8.0,
            (1.2, if response.hovered() { colors.accent } else { colors.secondary }),
        );
    }
    focus_ring(ui, &response, response.rect.expand2(vec2(3.0, 0.0)));
    response
}

/// Words that can be pressed, and the room for a sign in front of them.
fn labelled(ui: &mut Ui, lead: f32, text: &str) -> (Rect, Response) {
    let look = Look::line(Face::Regular, theme::TEXT, colors(ui).text).rows(3);
    let laid = Laid::plain(ui, text, &look, (ui.available_width() - lead - theme::GAP).max(20.0));
    let size = vec2(lead + theme::GAP + laid.size.x, laid.size.y.max(24.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    laid.paint(ui.painter(), pos2(rect.left() + lead + theme::GAP, rect.center().y - laid.size.y / 2.0));
    (rect.with_max_x(rect.left() + lead), response)
}

pub struct Scale {
    pub range: RangeInclusive<f32>,
    pub step: f32,
}

/// `shown` is the value in words.
pub fn slider(ui: &mut Ui, label: &str, value: &mut f32, Scale { range, step }: Scale, shown: &str) {
    field(ui, label, |ui| {
        let colors = colors(ui);
        let (rect, response) = ui.allocate_exact_size(vec2(200.0, 24.0), Sense::click_and_drag());
        let rail = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * KNOB_RADIUS, 4.0));
        let dragged_to =
            response.interact_pointer_pos().map(|at| egui::remap_clamp(at.x, rail.x_range(), range.clone()));
        let steps = steps_asked(ui, &response);
        if let Some(wanted) = dragged_to.or((steps != 0.0).then_some(*value + steps * step)) {
            *value = ((wanted / step).round() * step).clamp(*range.start(), *range.end());
        }
        response.widget_info(|| WidgetInfo::slider(true, f64::from(*value), label));
        let knob = pos2(egui::remap_clamp(*value, range, rail.x_range()), rail.center().y);
        ui.painter().rect_filled(rail, 2.0, colors.muted());
        ui.painter().rect_filled(rail.with_max_x(knob.x), 2.0, colors.accent);
        ui.painter().circle(knob, KNOB_RADIUS, colors.accent, (2.0, colors.list));
        focus_ring(ui, &response, rect.expand2(vec2(3.0, 0.0)));
        ui.weak(shown);
    });
}

/// By the arrow keys, or by a screen reader.
pub fn steps_asked(ui: &Ui, slider: &Response) -> f32 {
    use egui::accesskit::Action::{Decrement, Increment};
    let has_focus = slider.has_focus();
    let arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(slider.id, arrows));
    ui.input(|input| {
        let asked = |key, action| {
            input.num_presses(key) * usize::from(has_focus) + input.num_accesskit_action_requests(slider.id, action)
        };
        asked(Key::ArrowRight, Increment) as f32 - asked(Key::ArrowLeft, Decrement) as f32
    })
}
