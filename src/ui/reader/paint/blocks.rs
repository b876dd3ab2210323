//! Draws a strip by its kind.

use super::margins::corners;
use super::painter::{Painter, Request};
use super::pictures::{card_box, picture_of, pixels, play_badge};
use crate::article::{Card, Fold, Kind, Medium, Table, links};
use crate::ui::kit::scroller::{Scroller, clipped};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::reader::shape::{CARD_FOOT, CARD_TEXT_LEFT, FOLD_PADDING, Shape};
use egui::epaint::Mesh;
use egui::{Align, Color32, CursorIcon, Id, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

const FADE_WIDTH: f32 = 28.0;

impl Painter<'_> {
    pub fn strip(&mut self, ui: &mut Ui, column: Rect, index: usize) {
        let flow = self.flow;
        let slot = &flow.slots[index];
        let block = flow.block_of(index);
        let Some(shape) = &slot.shape else { return };
        let id = Id::unique(("strip", index));
        let rect = self.margins(ui, column, index);
        match &block.kind {
            Kind::Rule => _ = ui.painter().hline(rect.x_range(), rect.center().y, colors(ui).line()),
            Kind::Code(_) | Kind::Table(_) => return self.wide(ui, rect, shape, index),
            Kind::Heading(0, _) => self.title(ui, rect, shape, id),
            Kind::Card(card) => self.card(ui, rect, shape, card, id),
            Kind::Fold(fold) => self.fold(ui, rect, fold, id),
            _ => {}
        }
        for (number, (figure, frame)) in
            slot.strip.figures(block).iter().zip(&shape.boxes).enumerate().filter(|(_, (_, frame))| frame.is_positive())
        {
            self.picture(ui, frame.translate(rect.min.to_vec2()), &figure.image, id.with(number));
        }
        self.all_texts(ui, rect.min, shape, index);
    }

    fn title(&mut self, ui: &Ui, rect: Rect, shape: &Shape, id: Id) {
        let Some((placed, url)) =
            shape.texts.first().zip(self.entry.url.as_deref().filter(|url| links::is_openable(url)))
        else {
            return;
        };
        let response = ui.interact(Rect::from_min_size(rect.min + placed.at, placed.prose.laid.size), id, Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Link, true, t!("reader-open-page-of", title = self.entry.headline()))
        });
        self.link(response, url);
    }

    fn fold(&mut self, ui: &Ui, rect: Rect, fold: &Fold, id: Id) {
        let colors = colors(ui);
        let is_open = !self.flow.closed.contains(&fold.id);
        let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        let verb = if is_open { t!("reader-fold-hide") } else { t!("reader-fold-show") };
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, is_open, format!("{verb}: {}", fold.summary.to_plain()))
        });
        card_box(ui, rect, &response);
        let glyph = match (is_open, fold.is_warning) {
            (true, _) => icons::DOWN,
            (false, true) => icons::COVERED,
            (false, false) => icons::RIGHT,
        };
        let middle = rect.top() + FOLD_PADDING.y + self.flow.metrics.text_size * 0.67;
        widgets::icon(
            ui,
            pos2(rect.left() + 19.0, middle),
            glyph,
            15.0,
            if fold.is_warning { colors.waiting } else { colors.secondary },
        );
        if fold.is_warning {
            widgets::line(
                ui,
                pos2(rect.right() - 10.0, middle),
                Align::Max,
                verb,
                &Look::line(Face::Regular, 12.0, colors.accent),
                80.0,
            );
        }
        self.requests.extend(response.clicked().then_some(Request::Toggle(fold.id)));
    }

    fn card(&mut self, ui: &Ui, rect: Rect, shape: &Shape, card: &Card, id: Id) {
        let colors = colors(ui);
        let site = card.url.as_deref().and_then(links::site_name);
        let foot = match (card.medium, site) {
            (_, None) => String::new(),
            (Medium::Page, Some(site)) => site,
            (Medium::Unshown, Some(_)) => t!("reader-opens-original").to_owned(),
            (Medium::Audio | Medium::Video, Some(site)) => t!("reader-embed-plays", site),
            (Medium::Embed, Some(site)) => t!("reader-embed-opens", site),
        };
        let response = ui.interact(rect, id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Link, true, format!("{}: {foot}", card.heading())));
        card_box(ui, rect, &response);
        if let Some((image, frame)) = card.picture.as_ref().zip(shape.boxes.get(1)) {
            let frame = frame.translate(rect.min.to_vec2());
            pixels(ui, frame, &picture_of(ui, self.shell, self.entry, image), theme::RADIUS);
            if card.medium == Medium::Video {
                play_badge(ui, frame, 30.0);
            }
        }
        let glyph = match card.medium {
            Medium::Page => icons::LINK,
            Medium::Audio | Medium::Video => icons::PLAY_CIRCLE,
            Medium::Embed | Medium::Unshown => icons::BROWSER,
        };
        let top = shape.texts.first().map_or(0.0, |first| first.at.y);
        let bottom = shape.texts.last().map_or(0.0, |last| last.at.y + last.prose.laid.size.y);
        widgets::icon(ui, rect.min + vec2(26.0, (top + bottom + CARD_FOOT) / 2.0), glyph, 22.0, colors.accent);
        let look = Look::line(Face::Regular, 12.0, colors.secondary);
        widgets::line(
            ui,
            rect.min + vec2(CARD_TEXT_LEFT, bottom + CARD_FOOT / 2.0),
            Align::Min,
            &foot,
            &look,
            rect.width() - 64.0,
        );
        if let Some(url) = &card.url {
            self.link(response, url);
        }
    }

    /// Code and tables, whose strips scroll sideways together.
    fn wide(&mut self, ui: &mut Ui, rect: Rect, shape: &Shape, index: usize) {
        let flow = self.flow;
        let strip = &flow.slots[index].strip;
        let kind = &flow.block_of(index).kind;
        let inner = &clipped(ui, rect.expand2(vec2(0.0, 1.0)), "wide");
        let starts_at_right = matches!(kind, Kind::Table(table) if table.is_right_to_left);
        let (mut scroller, known_width) =
            self.sideways.remove(&strip.block).unwrap_or_else(|| (Scroller::sideways(), 0.0));
        let width = if matches!(kind, Kind::Code(_)) { known_width.max(shape.size.x) } else { shape.size.x };
        if starts_at_right && known_width == 0.0 {
            scroller.jump(f64::MAX);
        }
        scroller.update(inner, rect, width.into());
        let origin = pos2(scroller.to_screen(inner, rect, 0.0), rect.top());
        let ground = if let Kind::Table(table) = kind {
            cells(inner, origin, shape, table);
            colors(ui).reader
        } else {
            inner.painter().rect_filled(rect, corners(strip.is_first(), strip.is_last), colors(ui).sidebar);
            colors(ui).sidebar
        };
        self.all_texts(inner, origin, shape, index);
        let edges =
            [(scroller.offset > 0.0, rect.left(), FADE_WIDTH), (!scroller.is_at_end(), rect.right(), -FADE_WIDTH)];
        edges
            .into_iter()
            .filter(|(has_more, ..)| *has_more)
            .for_each(|(_, x, width)| fade(inner, rect.shrink2(vec2(0.0, 1.0)), x, width, ground));
        if strip.is_last || rect.bottom() >= ui.clip_rect().bottom() {
            let track = rect.with_max_y(rect.bottom() + if shape.boxes.is_empty() { 0.0 } else { 9.0 });
            scroller.bar(ui, track.intersect(ui.clip_rect()), Id::unique(("sideways", strip.block)));
        }
        self.sideways.insert(strip.block, (scroller, width));
        if let Kind::Code(code) = kind
            && strip.is_first()
        {
            self.copy_button(ui, rect, &code.text.string, index);
        }
    }

    /// It would cover the end of the first line, so it shows only when it is wanted.
    fn copy_button(&mut self, ui: &mut Ui, block: Rect, code: &str, index: usize) {
        let spot = Rect::from_min_size(block.right_top() + vec2(-theme::BUTTON - 6.0, 6.0), Vec2::splat(theme::BUTTON));
        let button = ui.interact(spot, Id::unique(("copy", index)), Sense::click());
        button.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("reader-copy-code")));
        if ui.rect_contains_pointer(block) || button.has_focus() {
            card_box(ui, spot, &button);
            widgets::icon(ui, spot.center(), icons::COPY, theme::ICON, colors(ui).secondary);
        }
        self.hint(&button, t!("reader-copy-code"));
        if button.clicked() {
            ui.ctx().copy_text(code.to_owned());
            self.shell.show_message(t!("reader-copied"));
        }
    }
}

/// A rule above each cell, and below the last row.
fn cells(ui: &Ui, origin: Pos2, shape: &Shape, table: &Table) {
    let colors = colors(ui);
    for (frame, placed) in shape.boxes.iter().map(|frame| frame.translate(origin.to_vec2())).zip(&shape.texts) {
        let cell = &table.cells[placed.start.text];
        if ui.is_rect_visible(frame) {
            ui.painter().rect_filled(
                frame,
                0.0,
                if cell.is_header && cell.row_span == 1 { colors.list } else { Color32::TRANSPARENT },
            );
            ui.painter().hline(frame.x_range(), frame.top(), colors.line());
            if cell.row_span == 1 {
                ui.painter().hline(frame.x_range(), frame.bottom(), colors.line());
            }
        }
    }
}

/// Shows that there is more beyond an edge.
fn fade(ui: &Ui, rect: Rect, edge: f32, width: f32, ground: Color32) {
    let mut mesh = Mesh::default();
    for (x, color) in [(edge, ground), (edge + width, Color32::TRANSPARENT)] {
        mesh.colored_vertex(pos2(x, rect.top()), color);
        mesh.colored_vertex(pos2(x, rect.bottom()), color);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    ui.painter().add(mesh);
}
