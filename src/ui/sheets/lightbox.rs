//! An image, as large as the window allows.

use crate::model::FeedId;
use crate::ui::kit::text::{Laid, Look};
use crate::ui::kit::theme::{self, Face};
use crate::ui::shell::Shell;
use crate::ui::shell::pictures::Picture;
use egui::{Context, Id, Modal, Role, Sense, Vec2, WidgetInfo, vec2};

/// Past this a small picture only gets blurry.
const MOST_ENLARGEMENT: f32 = 2.0;

pub struct Lightbox {
    pub url: String,
    pub feed: FeedId,
    pub caption: String,
}

impl Lightbox {
    /// Says whether it stays open.
    pub fn show(&self, context: &Context, shell: &mut Shell) -> bool {
        let room = context.content_rect().size() - Vec2::splat(60.0);
        let picture = shell.pictures.enlarged(&shell.engine, context, &self.url, self.feed);
        let modal = Modal::new(Id::unique("lightbox")).frame(egui::Frame::NONE).backdrop_color(theme::LIGHTBOX).show(
            context,
            |ui| {
                let (rect, response) = ui.allocate_exact_size(room, Sense::click());
                response
                    .widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("lightbox-close-the-enlarged-image")));
                let text = if let Picture::Failed(why) = &picture { why } else { &self.caption };
                let caption = Laid::plain(
                    ui,
                    text,
                    &Look::line(Face::Regular, theme::TITLE_TEXT, theme::PAPER).rows(5),
                    room.x.min(760.0),
                );
                let mut image = egui::Rect::from_center_size(rect.center(), Vec2::ZERO);
                if let Picture::Ready { texture, natural_size, needs_backdrop, .. } = &picture {
                    let stage = rect.with_max_y(rect.bottom() - caption.size.y - theme::GAP);
                    image = egui::Rect::from_center_size(
                        stage.center(),
                        *natural_size * (stage.size() / *natural_size).min_elem().min(MOST_ENLARGEMENT),
                    );
                    if *needs_backdrop {
                        ui.painter().rect_filled(image, 0.0, theme::PAPER);
                    }
                    egui::Image::new(texture).paint_at(ui, image);
                }
                caption.paint(ui.painter(), image.center_bottom() + vec2(-caption.size.x / 2.0, theme::GAP));
                response.clicked()
            },
        );
        !modal.inner && !modal.should_close()
    }
}
