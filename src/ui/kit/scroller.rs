//! Scrolling that stays exact over a million rows. egui's own keeps its offset in an `f32`, which does not.

use super::theme::colors;
use egui::{Id, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

const TRACK: f32 = 11.0;
const SHORTEST_HANDLE: f32 = 28.0;
/// The share of a keyboard scroll that is left after one second.
const GLIDE_DECAY: f64 = 1e-9;

#[derive(Clone, Default)]
pub struct Scroller {
    pub offset: f64,
    /// What is left of a smooth scroll.
    glide: f64,
    sideways: bool,
    /// How far it could scroll at the last update.
    range: f64,
    /// How much was in sight at the last update.
    pub page: f64,
}

impl Scroller {
    pub fn sideways() -> Self {
        Self { sideways: true, ..Self::default() }
    }

    fn axis(&self) -> usize {
        usize::from(!self.sideways)
    }

    pub fn jump(&mut self, offset: f64) {
        self.offset = offset;
        self.glide = 0.0;
    }

    pub fn glide_by(&mut self, distance: f64) {
        self.glide += distance;
    }

    pub fn is_at_end(&self) -> bool {
        self.offset + self.glide >= self.range - 1.0
    }

    /// Scrolls as little as brings `top..bottom` into sight.
    pub fn reveal(&mut self, top: f64, bottom: f64) {
        self.jump(self.offset.max(bottom - self.page).min(top));
    }

    /// For content that has turned out to have another length.
    pub fn set_content(&mut self, content: f64) {
        self.range = (content - self.page).max(0.0);
    }

    /// Follows the wheel over `view`, and keeps within `content`.
    pub fn update(&mut self, ui: &Ui, view: Rect, content: f64) {
        let axis = self.axis();
        self.page = f64::from(view.size()[axis]);
        self.set_content(content);
        if ui.rect_contains_pointer(view) {
            self.offset -= f64::from(ui.input(|input| input.smooth_scroll_delta()[axis]));
        }
        if self.glide != 0.0 {
            let left = self.glide * GLIDE_DECAY.powf(ui.input(|input| input.stable_dt).into());
            let left = if left.abs() < 1.0 { 0.0 } else { left };
            self.offset = self.offset + self.glide - left;
            self.glide = left;
            ui.ctx().request_repaint();
        }
        if !(0.0..=self.range).contains(&self.offset) {
            self.jump(self.offset.clamp(0.0, self.range));
        }
    }

    /// Where on the screen a place in the content is, on a whole pixel.
    pub fn to_screen(&self, ui: &Ui, view: Rect, place: f64) -> f32 {
        let scale = f64::from(ui.pixels_per_point());
        view.min[self.axis()] + ((place - (self.offset * scale).round() / scale) as f32)
    }

    /// Draws the scroll bar. Call it after the content, so that it lies on top.
    pub fn bar(&mut self, ui: &Ui, view: Rect, id: Id) {
        if self.range <= 0.0 {
            return;
        }
        let axis = self.axis();
        let mut track = view.shrink(2.0);
        track.min[1 - axis] = track.max[1 - axis] - TRACK;
        let length = track.size()[axis];
        let handle_length = (length * (self.page / (self.page + self.range)) as f32).max(SHORTEST_HANDLE).min(length);
        let travel = f64::from(length - handle_length).max(1.0);
        let handle_at = |offset: f64, range: f64| track.min[axis] + (offset / range * travel) as f32;
        let response = ui.interact(track, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, t!("control-scroll-bar")));
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.is_pointer_button_down_on()) {
            if ui.input(|input| input.pointer.primary_pressed()) {
                let within = pointer[axis] - handle_at(self.offset, self.range);
                ui.data_mut(|data| {
                    data.insert_temp(
                        id,
                        if (0.0..handle_length).contains(&within) { within } else { handle_length / 2.0 },
                    )
                });
            }
            let grip = ui.data(|data| data.get_temp::<f32>(id)).unwrap_or(0.0);
            self.jump((f64::from(pointer[axis] - grip - track.min[axis]) / travel).clamp(0.0, 1.0) * self.range);
            ui.ctx().request_repaint();
        }
        let is_active = response.hovered() || response.dragged();
        if is_active || self.sideways || ui.rect_contains_pointer(view) {
            let mut handle = track;
            handle.min[axis] = handle_at(self.offset, self.range);
            handle.max[axis] = handle.min[axis] + handle_length;
            handle.min[1 - axis] = handle.max[1 - axis] - if is_active { 8.0 } else { 4.0 };
            ui.painter().rect_filled(handle, 4.0, if is_active { colors(ui).secondary } else { colors(ui).muted() });
        }
    }

    /// Fills what is left of `ui` with rows of one height, drawing only those in sight.
    pub fn rows(
        &mut self,
        ui: &mut Ui,
        name: &str,
        count: usize,
        height: f32,
        mut row: impl FnMut(&mut Ui, usize, Rect),
    ) {
        let view = ui.available_rect_before_wrap();
        let mut inner = clipped(ui, view, name);
        let step = f64::from(height);
        self.update(&inner, view, count as f64 * step);
        for index in ((self.offset / step) as usize..count).take((view.height() / height) as usize + 2) {
            let top = self.to_screen(&inner, view, index as f64 * step);
            row(&mut inner, index, Rect::from_min_size(pos2(view.left(), top), vec2(view.width(), height)));
        }
        self.bar(&inner, view, inner.scope_id().with("bar"));
        ui.advance_cursor_after_rect(view);
    }
}

/// A child that draws only within `rect`, and whose contents do not make its parent grow.
pub fn clipped(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    child.shrink_clip_rect(rect);
    child
}
