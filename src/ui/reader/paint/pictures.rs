//! Draws pictures, and what stands in for them.

use super::painter::{Painter, Request, Target};
use crate::article::{Image, links};
use crate::model::{Entry, ImageError};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::reader::shape::CARD_TEXT_LEFT;
use crate::ui::shell::Shell;
use crate::ui::shell::pictures::Picture;
use crate::wording::Describe;
use egui::{Align, Color32, CursorIcon, Id, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

/// A photograph is decoded no larger than this, whatever its shape.
const MOST_PIXELS_DOWN: u32 = 4096;
/// A picture in a line that is larger than this can be enlarged.
const LARGEST_ICON: f32 = 60.0;

pub fn picture_of(ui: &Ui, shell: &mut Shell, entry: &Entry, image: &Image) -> Picture {
    if !shell.shows_images(entry.feed) && !image.url.starts_with("data:") {
        return Picture::Failed(ImageError::SwitchedOff.describe());
    }
    if image.tex.is_some() {
        return shell.pictures.formula(&shell.engine, &image.url, entry.feed);
    }
    // Without mipmaps, a picture that is shown much smaller than it was decoded would be jagged.
    let small = image.width.or(image.height.map(|height| 4.0 * height)).filter(|&width| width < 200.0);
    let step = if small.is_some() { 16.0 } else { 200.0 };
    let across = (small.unwrap_or(shell.preferences.column_width) * ui.pixels_per_point() / step).ceil() * step;
    shell.pictures.image(&shell.engine, &image.url, entry.feed, [across.max(step) as u32, MOST_PIXELS_DOWN])
}

pub fn play_badge(ui: &Ui, picture: Rect, most_radius: f32) -> Rect {
    let radius = (picture.size().min_elem() / 4.0).min(most_radius);
    ui.painter().circle_filled(picture.center(), radius, theme::BADGE);
    widgets::icon(ui, picture.center(), icons::PLAY, radius, theme::ON_TILE);
    Rect::from_center_size(picture.center(), Vec2::splat(2.0 * radius))
}

pub fn card_box(ui: &Ui, rect: Rect, response: &Response) {
    let colors = colors(ui);
    let fill = if response.hovered() || response.has_focus() { colors.sidebar } else { colors.list };
    ui.painter().rect(rect, theme::CARD_RADIUS, fill, colors.line(), StrokeKind::Inside);
}

/// Draws what there is of a picture.
pub fn pixels(ui: &Ui, frame: Rect, picture: &Picture, radius: f32) {
    match picture {
        Picture::Ready { texture, needs_backdrop, .. } => {
            if *needs_backdrop && ui.visuals().dark_mode {
                ui.painter().rect_filled(frame, radius, theme::PAPER);
            }
            egui::Image::new(texture).corner_radius(radius).paint_at(ui, frame);
        }
        _ => _ = ui.painter().rect_filled(frame, radius, colors(ui).sidebar),
    }
}

fn name_of(image: &Image) -> &str {
    [&image.alt, &image.title].into_iter().find(|text| !text.is_empty()).map_or(t!("reader-image"), String::as_str)
}

/// Says what is missing, and why.
fn notice(ui: &Ui, frame: Rect, response: &Response, name: &str, why: &str) {
    let colors = colors(ui);
    card_box(ui, frame, response);
    widgets::icon(ui, frame.left_center() + vec2(26.0, 0.0), icons::IMAGE, 22.0, colors.secondary);
    let lines = [
        (name, -9.0, Look::line(Face::Semibold, theme::TEXT, colors.text)),
        (why, 9.0, Look::line(Face::Regular, 12.0, colors.secondary)),
    ];
    for (text, down, look) in lines {
        widgets::line(
            ui,
            frame.left_center() + vec2(CARD_TEXT_LEFT, down),
            Align::Min,
            text,
            &look,
            frame.width() - 64.0,
        );
    }
}

impl Painter<'_> {
    pub fn picture(&mut self, ui: &Ui, frame: Rect, image: &Image, id: Id) {
        let picture = picture_of(ui, self.shell, self.entry, image);
        let response = ui.interact(frame, id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name_of(image)));
        match &picture {
            Picture::Failed(why) => notice(ui, frame, &response, name_of(image), why),
            _ => pixels(ui, frame, &picture, theme::RADIUS.min(frame.height() / 12.0)),
        }
        match picture {
            Picture::Failed(_) if response.clicked() => {
                let address = Some(image.url.as_str()).filter(|url| links::is_web(url)).or(self.entry.url.as_deref());
                address.into_iter().for_each(|url| self.shell.open_link(url));
            }
            Picture::Ready { is_animated, .. } => {
                // Moving pictures hold still beside the text.
                if is_animated {
                    widgets::announce(ui, play_badge(ui, frame, 22.0), id.with("badge"), || {
                        t!("reader-plays-when-enlarged").to_owned()
                    });
                }
                let is_clicked = response.clone().on_hover_cursor(CursorIcon::ZoomIn).clicked();
                self.requests.extend(is_clicked.then(|| Request::Enlarge(image.clone())));
            }
            _ => {}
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
        self.hint(&response, &image.alt);
    }

    /// `ink` is the colour of the words around it.
    pub fn picture_in_line(&mut self, ui: &Ui, frame: Rect, image: &Image, ink: Color32, id: Id) {
        if image.tex.is_none() && image.link.is_none() && frame.size().min_elem() > LARGEST_ICON {
            return self.picture(ui, frame, image, id);
        }
        match picture_of(ui, self.shell, self.entry, image) {
            Picture::Ready { texture, .. } if image.tex.is_some() => {
                egui::Image::new(&texture).tint(ink).paint_at(ui, frame)
            }
            Picture::Failed(_) => widgets::icon(ui, frame.center(), icons::IMAGE, frame.height(), colors(ui).secondary),
            picture => pixels(ui, frame, &picture, 2.0),
        }
        let response = ui.interact(frame, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name_of(image)));
        self.hint(&response, image.caption());
    }
}
