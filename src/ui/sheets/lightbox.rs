//! An article's pictures, one at a time and as large as the window allows.

use crate::ui::kit::text::{Laid, Look};
use crate::ui::kit::theme::{self, Face};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Slides;
use crate::ui::shell::pictures::Picture;
use egui::{Align, Context, Id, Key, Modal, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

/// Past this a small picture only gets blurry, so it is enlarged no further unasked.
const MOST_ENLARGEMENT: f32 = 2.0;
const MOST_ZOOM: f32 = 12.0;
const ZOOM_STEP: f32 = 1.5;
const BAR_HEIGHT: f32 = 40.0;

pub struct Lightbox {
    slides: Slides,
    /// One is the size that fits.
    zoom: f32,
    /// From the middle of the stage to that of the picture.
    pan: Vec2,
}

impl Lightbox {
    pub fn new(slides: Slides) -> Self {
        Self { slides, zoom: 1.0, pan: Vec2::ZERO }
    }

    /// Says whether it stays open.
    pub fn show(&mut self, context: &Context, shell: &mut Shell) -> bool {
        let room = context.content_rect().size() - Vec2::splat(24.0);
        let modal = Modal::new(Id::unique("lightbox")).frame(egui::Frame::NONE).backdrop_color(theme::LIGHTBOX);
        let modal = modal.show(context, |ui| {
            let area = ui.allocate_space(room).1;
            // The buttons come first: a picture that arrives during a click would change their ids, and lose it.
            let is_closed = self.controls(ui, area.with_max_y(area.top() + BAR_HEIGHT));
            self.picture(ui, shell, area.with_min_y(area.top() + BAR_HEIGHT)) || is_closed
        });
        !modal.inner && !modal.should_close()
    }

    fn step(&mut self, steps: isize) {
        let count = self.slides.pictures.len() as isize;
        self.slides.current = (self.slides.current as isize + steps).rem_euclid(count) as usize;
        self.zoom = 1.0;
    }

    /// `around` is from the middle of the stage, and stays where it is.
    fn zoom_by(&mut self, factor: f32, around: Vec2) {
        let zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        self.pan = around + (self.pan - around) * zoom / self.zoom;
        self.zoom = zoom;
    }

    /// Says whether it is to close.
    fn controls(&mut self, ui: &mut Ui, bar: Rect) -> bool {
        let pressed = |ui: &mut Ui, glyph, name, keys: &[Key]| {
            widgets::tinted_button(ui, glyph, name, theme::PAPER).clicked()
                || keys.iter().any(|&key| ui.input(|input| input.key_pressed(key)))
        };
        let count = self.slides.pictures.len();
        if count > 1 {
            let left = &mut widgets::strip(ui, bar, Align::Min, "lightbox");
            let back = pressed(left, icons::LEFT, t!("lightbox-previous"), &[Key::ArrowLeft, Key::K]);
            let place = t!("reader-match-number", number = self.slides.current + 1, count);
            widgets::words(left, &place, &Look::line(Face::Regular, theme::TEXT, theme::PAPER));
            let on = pressed(left, icons::RIGHT, t!("lightbox-next"), &[Key::ArrowRight, Key::J]);
            if back != on {
                self.step(if on { 1 } else { -1 });
                ui.ctx().request_repaint();
            }
        }
        let right = &mut widgets::strip(ui, bar, Align::Max, "lightbox");
        let closes = pressed(right, icons::CLOSE, t!("lightbox-close-the-enlarged-image"), &[]);
        let nearer = pressed(right, icons::ZOOM_IN, t!("lightbox-zoom-in"), &[Key::Plus, Key::Equals]);
        let further = pressed(right, icons::ZOOM_OUT, t!("lightbox-zoom-out"), &[Key::Minus]);
        if nearer != further {
            self.zoom_by(if nearer { ZOOM_STEP } else { ZOOM_STEP.recip() }, Vec2::ZERO);
            ui.ctx().request_repaint();
        }
        closes
    }

    /// Says whether the dark around it was clicked.
    fn picture(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) -> bool {
        let (url, caption) = &self.slides.pictures[self.slides.current];
        let picture = shell.pictures.enlarged(&shell.engine, ui.ctx(), url, self.slides.feed);
        let text = if let Picture::Failed(why) = &picture { why } else { caption };
        let look = Look::line(Face::Regular, theme::TITLE_TEXT, theme::PAPER).rows(5);
        let caption = Laid::plain(ui, text, &look, area.width().min(760.0));
        let stage = area.with_max_y(area.bottom() - caption.size.y - theme::PADDING);
        let response = ui.interact(area, Id::unique("stage"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, if text.is_empty() { t!("reader-image") } else { text })
        });
        let mut frame = Rect::from_center_size(stage.center(), Vec2::ZERO);
        if let Picture::Ready { texture, natural_size, needs_backdrop, .. } = &picture {
            let fitting = *natural_size * (stage.size() / *natural_size).min_elem().min(MOST_ENLARGEMENT);
            frame = self.follow_pointer(ui, &response, stage, fitting);
            let within = &crate::ui::kit::scroller::clipped(ui, stage, "stage");
            if *needs_backdrop {
                within.painter().rect_filled(frame, 0.0, theme::PAPER);
            }
            egui::Image::new(texture).paint_at(within, frame);
        }
        caption.paint(
            ui.painter(),
            egui::pos2(stage.center().x - caption.size.x / 2.0, frame.bottom().min(stage.bottom()) + theme::GAP),
        );
        response.clicked() && response.interact_pointer_pos().is_none_or(|pointer| !frame.contains(pointer))
    }

    /// The wheel and a click zoom, and a drag moves. Returns where the picture is.
    fn follow_pointer(&mut self, ui: &Ui, response: &Response, stage: Rect, fitting: Vec2) -> Rect {
        if let Some(pointer) = response.hover_pos().map(|pointer| pointer - stage.center()) {
            self.zoom_by(ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 200.0).exp()), pointer);
            if response.clicked()
                && Rect::from_center_size(self.pan.to_pos2(), fitting * self.zoom).contains(pointer.to_pos2())
            {
                self.zoom_by(if self.zoom > 1.0 { 0.0 } else { 2.5 }, pointer);
            }
        }
        let keys = ui.input(|input| input.num_presses(Key::ArrowUp) as f32 - input.num_presses(Key::ArrowDown) as f32);
        let size = fitting * self.zoom;
        let slack = ((size - stage.size()) / 2.0).max(Vec2::ZERO);
        self.pan = (self.pan + response.drag_delta() + vec2(0.0, 80.0 * keys)).clamp(-slack, slack);
        Rect::from_center_size(stage.center() + self.pan, size)
    }
}
