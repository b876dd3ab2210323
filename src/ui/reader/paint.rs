//! Draws one block, and answers clicks on what is in it.

use super::selection::{Point, Selection};
use super::shape::{self, Metrics, Shape, Slot};
use crate::article::{Block, Image, Kind, Medium, Nest, links};
use crate::engine::Command;
use crate::model::{Entry, shorten};
use crate::query::{Query, words};
use crate::ui::kit::scroller::{Scroller, clipped};
use crate::ui::kit::text::{Laid, Look, char_spans, chars_of};
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::intent::Intent;
use crate::ui::shell::pictures::Picture;
use crate::ui::shell::{OnReply, Shell};
use egui::{Align, CursorIcon, Id, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

pub struct Painter<'a> {
    pub shell: &'a mut Shell,
    pub entry: &'a Entry,
    pub query: &'a Query,
    pub metrics: Metrics,
    pub blocks: &'a [Block],
    pub index: usize,
    pub selection: Option<Selection>,
    /// What "find" has found in this block, and the one that it is at.
    pub found: &'a [Selection],
    pub current: Option<&'a Selection>,
    /// Collects where each text was drawn.
    pub texts: &'a mut Vec<(Point, Rect)>,
    /// Set to the anchor of a footnote link that was clicked.
    pub jump: &'a mut Option<String>,
}

impl Painter<'_> {
    pub fn block(&mut self, ui: &mut Ui, column: Rect, slot: &mut Slot, picture: Option<Picture>) {
        let block = &self.blocks[self.index];
        let colors = colors(ui);
        let Some(shape) = &slot.shape else { return };
        let id = Id::unique(("block", self.index));
        let rect = self.margin(ui, column, block);
        match (&block.kind, picture) {
            (Kind::Rule, _) => drop(ui.painter().hline(rect.x_range(), rect.center().y, colors.line())),
            (Kind::Image(image), Some(picture)) => self.image(ui, rect, shape, image, picture, id),
            (Kind::Embed { url, medium }, _) => {
                let place = t!("reader-embed-opens", site = links::site_name(url).unwrap_or_default());
                let glyph = if *medium == Medium::Other { icons::BROWSER } else { icons::PLAY_CIRCLE };
                let card = card(ui, rect, id, glyph, medium.label(), &place);
                self.link(card, url);
            }
            (Kind::Code(_) | Kind::Table(_), _) => {
                let scroller = slot.sideways.get_or_insert_with(Scroller::sideways);
                let inner = &clipped(ui, rect.expand(1.0), "wide");
                scroller.update(inner, rect, shape.size.x.into());
                let origin = pos2(scroller.to_screen(inner, rect, 0.0), rect.top());
                if shape.boxes.is_empty() {
                    inner.painter().rect_filled(rect, theme::CARD_RADIUS, colors.sidebar);
                }
                for cell in shape
                    .boxes
                    .iter()
                    .map(|cell| cell.translate(origin.to_vec2()))
                    .filter(|cell| inner.is_rect_visible(*cell))
                {
                    inner.painter().rect_stroke(cell, 0.0, colors.line(), StrokeKind::Middle);
                }
                self.all_texts(inner, origin, shape, id);
                scroller.bar(inner, rect.intersect(ui.clip_rect()), id.with("bar"));
                if let Kind::Code(code) = &block.kind {
                    self.copy_button(ui, rect, &code.string, id);
                }
            }
            _ => self.all_texts(ui, rect.min, shape, id),
        }
    }

    fn copy_button(&mut self, ui: &mut Ui, block: Rect, code: &str, id: Id) {
        let spot =
            Rect::from_min_size(block.right_top() + vec2(-theme::BUTTON - 6.0, 6.0), egui::Vec2::splat(theme::BUTTON));
        ui.painter().rect_filled(spot, theme::RADIUS, colors(ui).sidebar);
        if widgets::icon_button(&mut widgets::strip(ui, spot, Align::Max, id), icons::COPY, t!("reader-copy-code"))
            .clicked()
        {
            ui.ctx().copy_text(code.to_owned());
            self.shell.show_message(t!("reader-copied"));
        }
    }

    /// Draws the quote bars and the list marker, and returns what is left for the block itself.
    fn margin(&self, ui: &Ui, column: Rect, block: &Block) -> Rect {
        let metrics = &self.metrics;
        let mirrored = shape::is_right_to_left(block);
        let x = |inward: f32| if mirrored { column.right() - inward } else { column.left() + inward };
        let next = self.blocks.get(self.index + 1);
        let mut inward = 0.0;
        let look = metrics.look(ui, block);
        for (depth, &nest) in block.nesting.iter().enumerate() {
            if nest == Nest::Quote {
                let goes_on = next.filter(|next| next.nesting.get(..=depth) == block.nesting.get(..=depth));
                let bottom = column.bottom() + goes_on.map_or(0.0, |next| metrics.gap_before(next, Some(block)));
                ui.painter().rect_filled(
                    Rect::from_two_pos(pos2(x(inward), column.top()), pos2(x(inward + 3.0), bottom)),
                    0.0,
                    colors(ui).hairline,
                );
            }
            inward += metrics.indent_step(nest);
            if let Some(marker) =
                block.marker.filter(|_| block.nesting.iter().rposition(|&nest| nest == Nest::List) == Some(depth))
            {
                let text = shape::marker_text(marker, block.nesting.iter().filter(|&&nest| nest == Nest::List).count());
                let at = pos2(x(inward - 9.0), column.top() + look.line_height / 2.0);
                let side = if mirrored { Align::Min } else { Align::Max };
                widgets::line(ui, at, side, &text, &Look { color: colors(ui).secondary, ..look }, 80.0);
            }
        }
        Rect::from_two_pos(pos2(x(metrics.indent(block)), column.top()), pos2(x(column.width()), column.bottom()))
    }

    fn all_texts(&mut self, ui: &Ui, origin: Pos2, shape: &Shape, id: Id) {
        for (number, (text, (offset, laid))) in
            self.blocks[self.index].texts().into_iter().zip(&shape.texts).enumerate()
        {
            let rect = Rect::from_min_size(origin + *offset, laid.size);
            let id = id.with(number);
            let colors = colors(ui);
            if !ui.is_rect_visible(rect) {
                continue;
            }
            self.texts.push((Point { block: self.index, text: number, char: 0 }, rect));
            widgets::announce(ui, rect, id, || text.string.clone());
            let searched = words::matches(&text.string, self.query.phrases())
                .into_iter()
                .map(|bytes| (chars_of(&text.string, bytes), colors.highlight()));
            let found = self.found.iter().filter_map(|each| {
                let color = if Some(each) == self.current { colors.current_highlight() } else { colors.highlight() };
                Some((each.chars_in(self.index, number)?, color))
            });
            let selected = self
                .selection
                .and_then(|selection| selection.chars_in(self.index, number))
                .map(|chars| (chars, colors.selected_text()));
            searched
                .chain(found)
                .chain(selected)
                .for_each(|(chars, color)| laid.shade(ui.painter(), rect.min, chars, color));
            laid.paint(ui.painter(), rect.min);
            for ((chars, style), (label, _)) in char_spans(text).zip(text.pieces()) {
                if let Some(url) = &style.link {
                    self.linked_words(ui, (laid, rect.min), chars.clone(), label, url, id.with(chars.start));
                }
            }
        }
    }

    fn linked_words(
        &mut self,
        ui: &Ui,
        (laid, origin): (&Laid, Pos2),
        chars: std::ops::Range<usize>,
        label: &str,
        url: &str,
        id: Id,
    ) {
        let rects: Vec<Rect> = laid.rects(chars).into_iter().map(|rect| rect.translate(origin.to_vec2())).collect();
        let mut is_hovered = false;
        for (line, rect) in rects.iter().enumerate().filter(|(_, rect)| ui.is_rect_visible(**rect)) {
            let response = ui.interact(*rect, id.with(line), if line == 0 { Sense::click() } else { Sense::CLICK });
            response.widget_info(|| WidgetInfo::labeled(Role::Link, true, label.trim()));
            is_hovered |= response.hovered() || response.has_focus();
            self.link(response, url);
        }
        for rect in rects.iter().filter(|_| is_hovered) {
            ui.painter().hline(rect.x_range(), rect.bottom() - rect.height() * 0.15, (1.0, colors(ui).accent));
        }
    }

    fn link(&mut self, response: Response, url: &str) {
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if let Some(anchor) = url.strip_prefix('#') {
            *self.jump = self.jump.take().or(response.clicked().then(|| anchor.to_owned()));
            return;
        }
        if response.clicked() || response.middle_clicked() {
            self.shell.open_link(url);
        }
        widgets::context_menu(&response, |ui| self.address_items(ui, url, Target::Link));
        widgets::tooltip(response, &shorten(url, 300));
    }

    fn address_items(&mut self, ui: &mut Ui, url: &str, target: Target) {
        let [open, copy, download] = match target {
            Target::Link => {
                [t!("reader-open-link-in-browser"), t!("reader-copy-link-address"), t!("reader-download-link")]
            }
            Target::Image => {
                [t!("reader-open-image-in-browser"), t!("reader-copy-image-address"), t!("reader-download-image")]
            }
        };
        if widgets::menu_item(ui, open) {
            self.shell.open_link(url);
        }
        if widgets::menu_item(ui, copy) {
            ui.ctx().copy_text(url.to_owned());
        }
        if links::is_web(url) && widgets::menu_item(ui, download) {
            let mime = (target == Target::Link).then(|| "text/html".to_owned());
            self.shell.send(Command::DownloadFile { entry: self.entry.id, url: url.to_owned(), mime }, OnReply::Ignore);
            self.shell.intents.push(Intent::ShowDownloads);
        }
    }

    fn image(&mut self, ui: &Ui, rect: Rect, shape: &Shape, image: &Image, picture: Picture, id: Id) {
        let Some(frame) = shape.boxes.first().map(|frame| frame.translate(rect.min.to_vec2())) else { return };
        let name = [&image.alt, &image.title]
            .into_iter()
            .find(|text| !text.is_empty())
            .map_or(t!("reader-image"), String::as_str);
        let response = if let Picture::Failed(why) = &picture {
            card(ui, frame, id, icons::IMAGE, name, why)
        } else {
            ui.interact(frame, id, Sense::click())
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        match picture {
            Picture::Ready { texture, needs_backdrop, is_animated, .. } => {
                if needs_backdrop && ui.visuals().dark_mode {
                    ui.painter().rect_filled(frame, 4.0, theme::PAPER);
                }
                egui::Image::new(&texture).corner_radius(4.0).paint_at(ui, frame);
                if is_animated {
                    play_badge(ui, frame, id);
                }
                if response.clone().on_hover_cursor(CursorIcon::ZoomIn).clicked() {
                    let caption = image.caption().to_owned();
                    self.shell.intents.push(Intent::Enlarge { url: image.url.clone(), feed: self.entry.feed, caption });
                }
            }
            Picture::Loading => {
                ui.painter().rect_filled(frame, 4.0, colors(ui).sidebar);
                widgets::line(
                    ui,
                    frame.center(),
                    Align::Center,
                    &image.alt,
                    &Look::line(Face::Regular, theme::TEXT, colors(ui).secondary),
                    frame.width() - 20.0,
                );
            }
            Picture::Failed(_) if response.clicked() => self.shell.open_link(&image.url),
            Picture::Failed(_) => {}
        }
        if let Some(caption) = &shape.caption {
            let at = pos2(rect.left(), frame.bottom() + theme::GAP);
            caption.paint(ui.painter(), at);
            widgets::announce(ui, Rect::from_min_size(at, caption.size), id.with("caption"), || image.title.clone());
        }
        let addresses = [(Some(image.url.as_str()), Target::Image), (image.link.as_deref(), Target::Link)];
        let addresses: Vec<_> = addresses
            .into_iter()
            .filter_map(|(url, target)| Some((url.filter(|url| links::is_web(url))?, target)))
            .collect();
        if !addresses.is_empty() {
            widgets::context_menu(&response, |ui| {
                addresses.into_iter().for_each(|(url, target)| self.address_items(ui, url, target))
            });
        }
        if !image.alt.is_empty() {
            widgets::tooltip(response, &image.alt);
        }
    }
}

/// Moving pictures hold still beside the text, and play when they are enlarged.
fn play_badge(ui: &Ui, picture: Rect, id: Id) {
    let radius = (picture.size().min_elem() / 4.0).min(22.0);
    ui.painter().circle_filled(picture.center(), radius, theme::BADGE);
    widgets::icon(ui, picture.center(), icons::PLAY, radius, theme::ON_TILE);
    let badge = Rect::from_center_size(picture.center(), egui::Vec2::splat(2.0 * radius));
    widgets::announce(ui, badge, id.with("badge"), || t!("reader-plays-when-enlarged").to_owned());
}

/// A box that stands in for something that is not shown here.
fn card(ui: &Ui, rect: Rect, id: Id, glyph: char, heading: &str, detail: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    let colors = colors(ui);
    response.widget_info(|| WidgetInfo::labeled(Role::Link, true, format!("{heading}: {detail}")));
    let fill = if response.hovered() || response.has_focus() { colors.sidebar } else { colors.list };
    ui.painter().rect(rect, theme::CARD_RADIUS, fill, colors.line(), StrokeKind::Inside);
    widgets::icon(ui, rect.left_center() + vec2(26.0, 0.0), glyph, 22.0, colors.accent);
    let lines = [
        (heading, -9.0, Look::line(Face::Semibold, theme::TEXT, colors.text)),
        (detail, 9.0, Look::line(Face::Regular, 12.0, colors.secondary)),
    ];
    for (text, down, look) in lines {
        widgets::line(ui, rect.left_center() + vec2(50.0, down), Align::Min, text, &look, rect.width() - 64.0);
    }
    response
}

/// What an address in a menu is that of.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Link,
    Image,
}
