//! Small controls in the app's own look. Each has a name for screen readers.

use super::icons;
use super::text::{Laid, Look};
use super::theme::{self, Face, colors};
use egui::{
    Align, Align2, Button, Color32, Id, Key, Layout, Popup, Pos2, Rect, Response, RichText, Role, Sense, Stroke,
    StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

pub fn icon(ui: &Ui, center: Pos2, glyph: char, size: f32, color: Color32) {
    ui.painter().text(center, Align2::CENTER_CENTER, glyph, Face::Icons.at(size), color);
}

pub fn glyph(glyph: char, color: Color32) -> RichText {
    RichText::new(glyph).font(Face::Icons.at(14.0)).color(color)
}

pub fn icon_button(ui: &mut Ui, glyph: char, name: &str) -> Response {
    tinted_button(ui, glyph, name, colors(ui).icon)
}

pub fn tinted_button(ui: &mut Ui, glyph: char, name: &str, color: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(theme::BUTTON), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    feedback(ui, &response, rect);
    icon(ui, rect.center(), glyph, if glyph == icons::STAR_FILLED { theme::ICON } else { theme::TOOLBAR_ICON }, color);
    response.on_hover_text(name)
}

fn feedback(ui: &Ui, response: &Response, rect: Rect) {
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, colors(ui).hover());
    }
    focus_ring(ui, response, rect);
}

pub fn round_button(ui: &Ui, center: Pos2, glyph: char, name: &str) -> Response {
    let rect = Rect::from_center_size(center, egui::Vec2::splat(36.0));
    let button = row(ui, rect, ui.scope_id().with("round"), Sense::click(), None, || name.to_owned());
    ui.painter().circle_filled(center, 17.0, colors(ui).accent);
    icon(ui, center, glyph, theme::ICON, colors(ui).reader);
    button
}

pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        ui.painter().rect_stroke(rect, theme::RADIUS, Stroke::new(1.5, colors(ui).accent), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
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

/// On one line, in the interface's usual face and size.
pub fn text_width(ui: &Ui, text: &str) -> f32 {
    Laid::plain(ui, text, &Look::line(Face::Regular, theme::TEXT, colors(ui).text), 10_000.0).size.x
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

/// The face of a row that can be chosen. Those that the arrow keys reach have a sense that Tab passes by.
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
        selected.or((response.contains_pointer() || response.context_menu_opened()).then_some(colors(ui).hover()))
    {
        ui.painter().rect_filled(rect, theme::RADIUS, fill);
    }
    focus_ring(ui, &response, rect);
    response
}

/// A row with a name at the left and a note, such as its keys, at the right. Says whether it was clicked.
pub fn noted_row(
    ui: &Ui,
    id: Id,
    rect: Rect,
    (label, note): (&str, &str),
    fill: Option<Color32>,
    sense: Sense,
) -> bool {
    let row = row(ui, rect, id, sense, fill, || label.to_owned());
    let inner = rect.shrink2(vec2(theme::GAP, 0.0));
    let look = Look::line(Face::Regular, 12.0, colors(ui).secondary);
    let shown = line(ui, inner.right_center(), Align::Max, note, &look, inner.width() * 0.62);
    let look = Look::line(Face::Regular, theme::TEXT, colors(ui).text);
    line(ui, inner.left_center(), Align::Min, label, &look, shown.left() - inner.left() - 4.0);
    row.clicked()
}

/// A round button that floats over what is drawn before it.
pub fn pill(ui: &Ui, center: Pos2, glyph: char, text: &str) -> Response {
    let colors = colors(ui);
    let laid = Laid::plain(ui, text, &Look::line(Face::Semibold, 12.0, colors.reader), 240.0);
    let rect = Rect::from_center_size(center, vec2(laid.size.x + 42.0, 26.0));
    let response = ui.interact(rect, Id::unique(("pill", glyph)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, text));
    ui.painter().rect_filled(rect, 13.0, colors.accent);
    icon(ui, rect.left_center() + vec2(17.0, 0.0), glyph, 13.0, colors.reader);
    laid.paint(ui.painter(), rect.left_center() + vec2(29.0, -laid.size.y / 2.0));
    focus_ring(ui, &response, rect.expand(3.0));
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

/// A message about what lies below it, with buttons. Returns the index of the one that was pressed.
pub fn banner(ui: &mut Ui, text: &str, color: Color32, buttons: &[&str]) -> Option<usize> {
    let frame = egui::Frame::new().fill(color.gamma_multiply(0.09)).corner_radius(theme::CARD_RADIUS);
    let shown = frame.inner_margin(10).outer_margin(egui::Margin::symmetric(12, 4)).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = theme::GAP;
        note(ui, text, color);
        ui.horizontal_wrapped(|ui| (0..buttons.len()).filter(|&index| ui.button(buttons[index]).clicked()).last()).inner
    });
    shown.inner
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
    // The arrow keys move from a control, so a first press needs one to start at.
    let is_entered =
        ui.input(|input| input.key_pressed(Key::ArrowDown)) && ui.memory(|memory| memory.focused().is_none());
    if is_entered {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::Next));
    }
    ui.set_min_width(190.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = vec2(theme::GAP, 3.0);
    ui.spacing_mut().interact_size.y = 22.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
}

pub fn menu(button: &Response, items: impl FnOnce(&mut Ui)) {
    Popup::menu(button).show(|ui| {
        style_menu(ui);
        let room = ui.ctx().content_rect().height() - 2.0 * theme::TOOLBAR_HEIGHT;
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, items);
    });
}

/// For the control that has the focus, the Menu key opens it too.
pub fn context_menu(target: &Response, items: impl FnOnce(&mut Ui)) {
    context_menu_or_key(target, target.has_focus(), items);
}

/// `has_keys` says that the Menu key is meant for `target`.
pub fn context_menu_or_key(target: &Response, has_keys: bool, items: impl FnOnce(&mut Ui)) {
    let is_menu_key = |input: &egui::InputState| {
        input.key_pressed(Key::Menu) || (input.modifiers.shift && input.key_pressed(Key::F10))
    };
    let is_by_key = has_keys && target.ctx.input(is_menu_key);
    let opened_by_key = Id::unique("menu opened by key");
    if is_by_key || target.secondary_clicked() {
        target.ctx.data_mut(|data| data.insert_temp(opened_by_key, is_by_key));
    }
    let mut popup = Popup::context_menu(target);
    if is_by_key {
        popup = popup.open_memory(egui::SetOpenCommand::Bool(true));
    }
    if target.ctx.data(|data| data.get_temp(opened_by_key)) == Some(true) {
        popup = popup.at_position(target.rect.center());
    }
    popup.show(|ui| {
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
