//! Small controls in the app's own look. Each has a name for screen readers.

use super::icons;
use super::text::{Laid, Look};
use super::theme::{self, Face, colors};
use egui::{
    Align, Align2, Button, Color32, ComboBox, Id, Layout, Popup, Pos2, Rect, Response, RichText, Role, Sense, Stroke,
    StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

pub fn icon(ui: &Ui, center: Pos2, glyph: char, size: f32, color: Color32) {
    ui.painter().text(center, Align2::CENTER_CENTER, glyph, Face::Icons.at(size), color);
}

pub fn glyph(glyph: char, color: Color32) -> RichText {
    RichText::new(glyph).font(Face::Icons.at(14.0)).color(color)
}

pub fn icon_button(ui: &mut Ui, glyph: char, name: &str) -> Response {
    tinted_button(ui, glyph, name, colors(ui).secondary)
}

pub fn tinted_button(ui: &mut Ui, glyph: char, name: &str, color: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(theme::BUTTON), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    feedback(ui, &response, rect);
    icon(ui, rect.center(), glyph, theme::ICON, color);
    response.on_hover_text(name)
}

fn feedback(ui: &Ui, response: &Response, rect: Rect) {
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, colors(ui).hover());
    }
    if response.has_focus() {
        ui.painter().rect_stroke(rect, theme::RADIUS, Stroke::new(1.0, colors(ui).accent), StrokeKind::Inside);
    }
}

/// Words that can be pressed, with an icon in front if there is one.
pub fn text_button(ui: &mut Ui, leading: Option<char>, text: &str, size: f32, color: Color32) -> Response {
    let lead = if leading.is_some() { size + 5.0 } else { 0.0 };
    let laid =
        Laid::plain(ui, text, &Look::line(Face::Regular, size, color), (ui.available_width() - lead - 10.0).max(20.0));
    let (rect, response) = ui.allocate_exact_size(vec2(lead + laid.size.x + 10.0, 22.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), text));
    feedback(ui, &response, rect);
    if let Some(glyph) = leading {
        icon(ui, pos2(rect.left() + 5.0 + size / 2.0, rect.center().y), glyph, size + 1.0, color);
    }
    laid.paint(ui.painter(), pos2(rect.left() + 5.0 + lead, rect.center().y - laid.size.y / 2.0));
    response
}

pub fn primary_button(ui: &mut Ui, text: &str) -> Response {
    let colors = colors(ui);
    let response = ui.add(
        Button::new(RichText::new(text).font(Face::Semibold.at(theme::TEXT)).color(colors.reader))
            .fill(colors.accent)
            .stroke(Stroke::NONE),
    );
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(2.0),
            theme::CARD_RADIUS,
            Stroke::new(1.0, colors.accent),
            StrokeKind::Outside,
        );
    }
    response
}

/// Paints one line from its left or right end, centred on `at.y`, and returns its box.
pub fn line(ui: &Ui, at: Pos2, side: Align, text: &str, look: &Look, width: f32) -> Rect {
    let laid = Laid::plain(ui, text, look, width.max(0.0));
    let rect = Align2([side, Align::Center]).anchor_size(at, laid.size);
    laid.paint(ui.painter(), rect.min);
    rect
}

/// Text in any script that wraps and takes its place in the layout.
pub fn words(ui: &mut Ui, text: &str, look: &Look) -> Response {
    let laid = Laid::plain(ui, text, look, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(laid.size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    laid.paint(ui.painter(), rect.min);
    response
}

pub fn note(ui: &mut Ui, text: &str, color: Color32) -> Response {
    words(ui, text, &Look::line(Face::Regular, theme::TEXT, color).rows(usize::MAX))
}

pub fn title(ui: &mut Ui, text: &str) -> Response {
    words(ui, text, &Look::line(Face::Semibold, theme::TITLE_TEXT, colors(ui).text))
}

pub fn tooltip(response: Response, text: &str) -> Response {
    response.on_hover_ui(|ui| {
        ui.set_max_width(420.0);
        note(ui, text, colors(ui).text);
    })
}

/// Gives painted text a name for screen readers.
pub fn announce(ui: &Ui, rect: Rect, id: Id, text: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
    response
}

/// The face of a row that can be chosen. Rows are reached by the arrow keys, so Tab passes them by.
pub fn row(
    ui: &Ui,
    rect: Rect,
    id: Id,
    sense: Sense,
    selected: Option<Color32>,
    name: impl Fn() -> String,
) -> Response {
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected.is_some(), name()));
    if let Some(fill) =
        selected.or((response.hovered() || response.context_menu_opened()).then_some(colors(ui).hover()))
    {
        ui.painter().rect_filled(rect, theme::RADIUS, fill);
    }
    response
}

/// A strip in which controls line up from one end. It does not move its parent's cursor.
pub fn strip(ui: &mut Ui, rect: Rect, from: Align, salt: impl egui::AsIdSalt) -> Ui {
    let layout =
        if from == Align::Min { Layout::left_to_right(Align::Center) } else { Layout::right_to_left(Align::Center) };
    let mut strip = ui.new_child(UiBuilder::new().id_salt((salt, from == Align::Min)).max_rect(rect).layout(layout));
    strip.spacing_mut().item_spacing.x = 4.0;
    strip
}

/// Takes a band of this height off the top of `ui`.
pub fn band(ui: &mut Ui, height: f32) -> Rect {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// `None` is progress whose end is not known.
pub fn progress_bar(ui: &Ui, rect: Rect, share: Option<f32>, color: Color32) {
    ui.painter().rect_filled(rect, 2.0, colors(ui).hairline);
    let sweep = (ui.input(|input| input.time) * 0.5).fract() as f32 * 1.25;
    let (from, to) = share.map_or((sweep - 0.25, sweep), |share| (0.0, share));
    let x = |share: f32| rect.left() + rect.width() * share.clamp(0.0, 1.0);
    ui.painter().rect_filled(Rect::from_x_y_ranges(x(from)..=x(to), rect.y_range()), 2.0, color);
}

pub fn lettered_tile(ui: &Ui, rect: Rect, name: &str, shade: usize) {
    let name = crate::article::links::without_scheme(name).trim_start_matches("www.");
    let letter: String =
        name.chars().find(|character| character.is_alphanumeric()).unwrap_or('#').to_uppercase().take(1).collect();

    ui.painter().rect_filled(rect, 4.0, theme::TILES[shade % theme::TILES.len()]);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, letter, Face::Bold.at(rect.height() * 0.6), theme::ON_TILE);
}

/// A few lines in a frame of their own.
pub fn card(ui: &mut Ui, lines: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new().fill(colors(ui).reader).stroke(colors(ui).line());
    frame.corner_radius(theme::CARD_RADIUS).inner_margin(12).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 5.0;
        lines(ui);
    });
}

/// One row of a form: its label, then a control that takes the label as its name.
pub fn field<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    const LABEL_WIDTH: f32 = 150.0;
    let row = ui.horizontal(|ui| {
        let rect = ui.allocate_space(vec2(LABEL_WIDTH, theme::BUTTON)).1;
        line(
            ui,
            rect.left_center(),
            Align::Min,
            label,
            &Look::line(Face::Regular, theme::TEXT, colors(ui).secondary),
            LABEL_WIDTH,
        );
        ui.name_inputs(label, control)
    });
    row.inner
}

/// A form row that picks one of a few values. A stored value that is none of them shows as "Other".
pub fn choice<T: PartialEq + Clone>(ui: &mut Ui, label: &str, value: &mut T, options: &[(T, impl AsRef<str>)]) {
    let current =
        options.iter().find(|(option, _)| option == value).map_or(t!("control-other"), |(_, name)| name.as_ref());
    field(ui, label, |ui| {
        let caret = |ui: &Ui, rect: Rect, _: &_, _| icon(ui, rect.center(), icons::DOWN, 12.0, colors(ui).secondary);
        let picker = ComboBox::from_id_salt(label).selected_text(current).icon(caret).truncate().show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut by_key = false;
            for (option, name) in options {
                let row = ui.selectable_value(value, option.clone(), name.as_ref());
                if row.clicked() {
                    by_key = row.has_focus();
                    ui.close();
                }
            }
            by_key
        });
        // So that Tab goes on from here.
        if picker.inner == Some(true) {
            picker.response.request_focus();
        }
        picker.response.accessible_name(label);
    });
}

pub fn switch(ui: &mut Ui, value: &mut bool, text: &str) {
    field(ui, "", |ui| ui.checkbox(value, text).accessible_name(text));
}

pub fn tabs<T: PartialEq + Copy>(ui: &mut Ui, current: &mut T, options: &[(T, impl AsRef<str>)]) {
    for (tab, name) in options {
        let color = if tab == current { colors(ui).accent } else { colors(ui).secondary };
        if text_button(ui, None, name.as_ref(), theme::TEXT, color).clicked() {
            *current = *tab;
        }
    }
}

fn style_menu(ui: &mut Ui) {
    ui.set_min_width(190.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = vec2(theme::GAP, 3.0);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
}

pub fn menu(button: &Response, items: impl FnOnce(&mut Ui)) {
    Popup::menu(button).show(|ui| {
        style_menu(ui);
        items(ui);
    });
}

pub fn context_menu(target: &Response, items: impl FnOnce(&mut Ui)) {
    target.context_menu(|ui| {
        style_menu(ui);
        items(ui);
    });
}

/// What stands at the right of a menu item.
pub enum Trailing<'a> {
    Keys(&'a str),
    /// For a setting that is on.
    Tick,
}

pub fn menu_item(ui: &mut Ui, text: &str) -> bool {
    menu_item_with(ui, text, Trailing::Keys(""))
}

pub fn menu_item_with(ui: &mut Ui, text: &str, trailing: Trailing) -> bool {
    let right = match trailing {
        Trailing::Tick => glyph(icons::CHECK, colors(ui).accent),
        Trailing::Keys(keys) => RichText::new(keys).color(colors(ui).secondary),
    };
    ui.add(Button::new(text).right_text(right)).accessible_name(text).clicked()
}

/// Fills `ui` with a quiet message in its middle, and whatever can be done next.
pub fn empty_state(ui: &mut Ui, glyph: char, heading: &str, advice: &str, next: impl FnOnce(&mut Ui)) {
    let area = ui.available_rect_before_wrap();
    let column =
        Rect::from_center_size(area.center(), vec2((area.width() - 2.0 * theme::PADDING).min(360.0), area.height()));
    ui.scope_builder(UiBuilder::new().max_rect(column).layout(Layout::top_down(Align::Center)), |ui| {
        ui.spacing_mut().item_spacing.y = theme::GAP;
        ui.add_space((area.height() * 0.42 - 90.0).max(0.0));
        let spot = ui.allocate_space(Vec2::splat(40.0)).1;
        icon(ui, spot.center(), glyph, 36.0, colors(ui).muted());
        title(ui, heading);
        ui.label(RichText::new(advice).color(colors(ui).secondary).line_height(Some(19.0)));
        ui.add_space(4.0);
        next(ui);
    });
}
