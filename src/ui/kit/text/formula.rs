//! A formula, laid out by RaTeX and drawn when it first comes into sight.

use super::atlas::ink;
use super::installed::font_with;
use super::source::Room;
use crate::article::Formula;
use crate::tasks::catch_panic;
use egui::{Color32, ColorImage, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};
use parley::FontData;
use ratex_layout::LayoutOptions;
use ratex_types::{DisplayItem, DisplayList, MathStyle, PathCommand};
use skrifa::MetadataProvider;
use std::cell::OnceCell;
use std::sync::Arc;
use vello_cpu::kurbo::{self, Affine, BezPath, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources};

/// KaTeX's letters are small for their size.
const ENLARGEMENT: f32 = 1.16;
/// Room for italic letters that lean out of their box, in ems.
const MARGIN: f32 = 0.25;
const LONGEST_SIDE_POINTS: f32 = 2000.0;
/// A formula that would have to shrink more than this to fit is better read as a line that wraps.
const LEAST_SHARE: f32 = 0.45;

pub struct Typeset {
    items: DisplayList,
    /// In points.
    em: f32,
    texture: OnceCell<TextureHandle>,
}

impl Typeset {
    /// `None` for TeX that cannot be read.
    pub fn new(formula: &Formula, text_size: f32, most_width: f32) -> Option<Self> {
        let style = if formula.is_display { MathStyle::Display } else { MathStyle::Text };
        let lay = || {
            let root = ratex_layout::layout(
                &ratex_parser::parse(&formula.tex).ok()?,
                &LayoutOptions::default().with_style(style),
            );
            ratex_layout::validate_layout(&root).ok()?;
            Some(ratex_layout::to_display_list(&root))
        };
        let items = catch_panic(lay).flatten()?;
        let usual = text_size * ENLARGEMENT;
        let em = usual.min(most_width.min(LONGEST_SIDE_POINTS) / items.width.max(0.1) as f32);
        let fits =
            em >= usual * LEAST_SHARE && (0.0..LONGEST_SIDE_POINTS).contains(&(items.total_height() as f32 * em));
        fits.then(|| Self { items, em, texture: OnceCell::new() })
    }

    pub fn room(&self) -> Room {
        let size = vec2(self.items.width.max(0.0) as f32, self.items.total_height() as f32) * self.em;
        Room { size, baseline: self.items.height as f32 * self.em }
    }

    pub fn paint(&self, ui: &Ui, corner: Pos2, color: Color32) {
        let scale = ui.pixels_per_point();
        let texture =
            self.texture.get_or_init(|| ui.ctx().load_texture("formula", self.draw(ui), TextureOptions::LINEAR));
        let corner = ((corner * scale).round() - Vec2::splat(self.margin_pixels(ui))) / scale;
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        ui.painter().image(texture.id(), Rect::from_min_size(corner, texture.resolution_vec2() / scale), whole, color);
    }

    fn margin_pixels(&self, ui: &Ui) -> f32 {
        (MARGIN * self.em * ui.pixels_per_point()).ceil()
    }

    fn draw(&self, ui: &Ui) -> ColorImage {
        let margin = self.margin_pixels(ui);
        let most = ui.input(|input| input.max_texture_side) as f32;
        let size = (self.room().size * ui.pixels_per_point() + Vec2::splat(2.0 * margin)).ceil().min(Vec2::splat(most));
        let mut canvas = RenderContext::new(size.x as u16, size.y as u16);
        let mut resources = Resources::new();
        canvas.set_paint(vello_cpu::color::palette::css::WHITE);
        canvas.set_transform(Affine::translate((f64::from(margin), f64::from(margin))));
        self.items
            .items
            .iter()
            .for_each(|item| draw_item(&mut canvas, &mut resources, item, f64::from(self.em * ui.pixels_per_point())));
        canvas.flush();
        let mut pixmap = Pixmap::new(size.x as u16, size.y as u16);
        canvas.render(&mut pixmap, &mut resources);
        let coverage =
            pixmap.data_as_u8_slice().as_chunks::<4>().0.iter().map(|[.., alpha]| ink(*alpha, ui.visuals().dark_mode));
        ColorImage::new([size.x as usize, size.y as usize], coverage.collect())
    }
}

/// `em` is in pixels.
fn draw_item(canvas: &mut RenderContext, resources: &mut Resources, item: &DisplayItem, em: f64) {
    match item {
        DisplayItem::GlyphPath { x, y, scale, font, char_code, .. } => {
            let Some((font, id)) = glyph(font, *char_code) else { return };
            let glyph = vello_cpu::Glyph { id, x: (x * em) as f32, y: (y * em) as f32 };
            // A glyph that cannot be drawn leaves a gap, and the rest is still of use.
            let _ = canvas
                .glyph_run(resources, &font)
                .font_size((scale * em) as f32)
                .hint(false)
                .fill_glyphs([glyph].into_iter());
        }
        DisplayItem::Line { x, y, width, thickness, .. } => {
            let thickness = (thickness * em).round().max(1.0);
            canvas.fill_rect(&kurbo::Rect::from_origin_size(
                (x * em, (y * em - thickness / 2.0).round()),
                (width * em, thickness),
            ));
        }
        // With one colour for all, a coloured box would hide what stands on it.
        DisplayItem::Rect { width, height, .. } if width.min(*height) > 0.5 => {}
        DisplayItem::Rect { x, y, width, height, .. } => {
            canvas.fill_rect(&kurbo::Rect::from_origin_size(
                (x * em, y * em),
                ((width * em).max(1.0), (height * em).max(1.0)),
            ));
        }
        DisplayItem::Path { x, y, commands, fill, .. } => {
            let path = Affine::scale(em) * Affine::translate((*x, *y)) * outline(commands);
            canvas.set_stroke(Stroke::new((em * 0.05).max(1.0)));
            if *fill { canvas.fill_path(&path) } else { canvas.stroke_path(&path) }
        }
    }
}

fn outline(commands: &[PathCommand]) -> BezPath {
    let steps = commands.iter().skip_while(|command| !matches!(command, PathCommand::MoveTo { .. }));
    let step = |command: &PathCommand| match *command {
        PathCommand::MoveTo { x, y } => kurbo::PathEl::MoveTo((x, y).into()),
        PathCommand::LineTo { x, y } => kurbo::PathEl::LineTo((x, y).into()),
        PathCommand::QuadTo { x1, y1, x, y } => kurbo::PathEl::QuadTo((x1, y1).into(), (x, y).into()),
        PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
            kurbo::PathEl::CurveTo((x1, y1).into(), (x2, y2).into(), (x, y).into())
        }
        PathCommand::Close => kurbo::PathEl::ClosePath,
    };
    steps.map(step).collect()
}

/// From KaTeX's font of this name, or else from any installed one.
fn glyph(font_name: &str, code: u32) -> Option<(FontData, u32)> {
    let find = |font: FontData, character: char| {
        let id = skrifa::FontRef::from_index(font.data.as_ref(), font.index).ok()?.charmap().map(character)?;
        Some((font, id.to_u32()))
    };
    let own = || {
        let bytes = ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{font_name}.ttf"))?;
        let character = ratex_font::katex_ttf_glyph_char(ratex_font::FontId::parse(font_name)?, code);
        find(FontData::new(fontique::Blob::new(Arc::new(bytes)), 0), character)
    };
    let character = char::from_u32(code)?;
    own().or_else(|| find(font_with(character, false)?, character))
}
