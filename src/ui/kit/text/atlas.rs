//! Glyphs, drawn once each into textures.

use egui::epaint::{Mesh, Shape};
use egui::{Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2, vec2};
use parking_lot::Mutex;
use parley::FontData;
use std::collections::HashMap;
use std::sync::Arc;
use vello_cpu::kurbo::Affine;
use vello_cpu::{Pixmap, RenderContext, Resources};

const PAGE_PIXELS: usize = 512;
/// Past this the glyphs that are still needed are drawn afresh.
const MOST_PAGES: usize = 16;
const LARGEST_EM_PIXELS: f32 = 160.0;
/// How many places within a pixel a glyph is drawn at.
const SUBPIXELS: f32 = 4.0;

/// A font at one size, weight and slant.
#[derive(Clone, PartialEq)]
pub struct Strike {
    pub font: FontData,
    pub pixels: f32,
    pub coordinates: Vec<i16>,
    pub is_emboldened: bool,
    pub slant_degrees: Option<f32>,
}

/// Glyphs of one strike and colour. Their places are in pixels.
pub struct Run {
    pub strike: Strike,
    pub color: Color32,
    pub glyphs: Vec<(u32, Pos2)>,
}

#[derive(Clone, Copy)]
struct Sprite {
    page: usize,
    texels: Rect,
    /// From the glyph's origin.
    offset: egui::Vec2,
    is_colored: bool,
}

/// By glyph, and by its offset within a pixel.
type Sprites = HashMap<(u32, u8), Option<Sprite>>;

#[derive(Default)]
struct Atlas {
    strikes: Vec<(Strike, Sprites)>,
    pages: Vec<TextureHandle>,
    /// The next free place on the last page, and the height of its row.
    shelf: [usize; 3],
    is_dark: bool,
    rasterizer: Option<Box<(RenderContext, Resources)>>,
}

pub fn paint<'a>(painter: &Painter, origin: Pos2, runs: impl Iterator<Item = &'a Run>) {
    let context = painter.ctx();
    let scale = context.pixels_per_point();
    let shared =
        context.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Atlas>>>(Id::unique("glyphs")).clone());
    let atlas = &mut *shared.lock();
    let is_dark = context.theme() == egui::Theme::Dark;
    if atlas.is_dark != is_dark || atlas.pages.len() > MOST_PAGES {
        *atlas = Atlas { is_dark, ..Atlas::default() };
    }
    let origin = (origin * scale).round();
    let across = (painter.clip_rect() * scale).x_range().expand(2.0 * LARGEST_EM_PIXELS);
    let mut meshes: Vec<Mesh> = Vec::new();
    for run in runs {
        let strike = atlas.index_of(&run.strike);
        for (glyph, at) in
            run.glyphs.iter().map(|(glyph, at)| (*glyph, origin + at.to_vec2())).filter(|(_, at)| across.contains(at.x))
        {
            let x = (at.x * SUBPIXELS).round() / SUBPIXELS;
            let Some(sprite) = atlas.sprite(context, strike, glyph, x - x.floor()) else { continue };
            meshes.extend(atlas.pages[meshes.len()..].iter().map(|page| Mesh::with_texture(page.id())));
            let place = Rect::from_min_size(pos2(x.floor(), at.y.round()) + sprite.offset, sprite.texels.size());
            let tint = if sprite.is_colored { Color32::WHITE } else { run.color };
            meshes[sprite.page].add_rect_with_uv(place / scale, sprite.texels / PAGE_PIXELS as f32, tint);
        }
    }
    painter.extend(meshes.into_iter().filter(|mesh| !mesh.is_empty()).map(Shape::mesh));
}

/// Light strokes on a dark ground look thinner than they are, so they get more weight, as egui's own do.
pub fn ink(coverage: u8, is_dark: bool) -> Color32 {
    let clear = u16::from(255 - coverage);
    Color32::from_white_alpha(if is_dark { 255 - (clear * clear / 255) as u8 } else { coverage })
}

impl Atlas {
    fn index_of(&mut self, strike: &Strike) -> usize {
        self.strikes.iter().position(|(known, _)| known == strike).unwrap_or_else(|| {
            self.strikes.push((strike.clone(), HashMap::new()));
            self.strikes.len() - 1
        })
    }

    fn sprite(&mut self, context: &Context, strike: usize, glyph: u32, fraction: f32) -> Option<Sprite> {
        let key = (glyph, (fraction * SUBPIXELS) as u8);
        if let Some(known) = self.strikes[strike].1.get(&key) {
            return *known;
        }
        let drawn = self.draw(strike, glyph, fraction);
        let sprite = drawn.map(|(image, offset, is_colored)| {
            let texels = self.store(context, image);
            Sprite { page: self.pages.len() - 1, texels, offset, is_colored }
        });
        self.strikes[strike].1.insert(key, sprite);
        sprite
    }

    /// Its picture, where that lies from its origin, and whether it has colours of its own.
    fn draw(&mut self, strike: usize, glyph: u32, fraction: f32) -> Option<(ColorImage, egui::Vec2, bool)> {
        let strike = &self.strikes[strike].0;
        let em = strike.pixels.min(LARGEST_EM_PIXELS);
        // A font does not say cheaply how far a colour glyph reaches, so there is an em to spare on each side.
        let side = (3.0 * em).ceil() as u16;
        let origin = vec2(em, 2.0 * em).floor();
        let (canvas, resources) =
            &mut **self.rasterizer.get_or_insert_with(|| Box::new((RenderContext::new(side, side), Resources::new())));
        canvas.reset_and_resize(side, side);
        canvas.set_paint(vello_cpu::color::palette::css::WHITE);
        let slant = strike.slant_degrees.map_or(0.0, |degrees| f64::from(degrees.to_radians().tan()));
        let strokes = if strike.is_emboldened { &[0.0, em / 28.0][..] } else { &[0.0] };
        let glyphs =
            strokes.iter().map(|nudge| vello_cpu::Glyph { id: glyph, x: origin.x + fraction + nudge, y: origin.y });
        let run =
            canvas.glyph_run(resources, &strike.font).font_size(em).hint(true).normalized_coords(&strike.coordinates);
        run.glyph_transform(Affine::skew(-slant, 0.0)).fill_glyphs(glyphs).ok()?;
        canvas.flush();
        let mut pixmap = Pixmap::new(side, side);
        canvas.render(&mut pixmap, resources);
        let pixels = pixmap.data_as_u8_slice().as_chunks::<4>().0;
        let [left, top, right, bottom] = inked_bounds(pixels, side.into())?;
        let cropped = || pixels.chunks(side.into()).take(bottom).skip(top).flat_map(|row| &row[left..right]);
        let is_colored = cropped().any(|[red, green, blue, alpha]| [red, green, blue] != [alpha; 3]);
        let color = |&[red, green, blue, alpha]: &[u8; 4]| {
            if is_colored {
                Color32::from_rgba_premultiplied(red, green, blue, alpha)
            } else {
                ink(alpha, self.is_dark)
            }
        };
        let image = ColorImage::new([right - left, bottom - top], cropped().map(color).collect());
        Some((image, vec2(left as f32, top as f32) - origin, is_colored))
    }

    fn store(&mut self, context: &Context, image: ColorImage) -> Rect {
        let [width, height] = image.resolution();
        let [mut x, mut y, mut row_height] = self.shelf;
        if x + width > PAGE_PIXELS {
            [x, y, row_height] = [0, y + row_height, 0];
        }
        if self.pages.is_empty() || y + height > PAGE_PIXELS {
            let blank = ColorImage::filled([PAGE_PIXELS; 2], Color32::TRANSPARENT);
            self.pages.push(context.load_texture("glyphs", blank, TextureOptions::NEAREST));
            [x, y, row_height] = [0; 3];
        }
        if let Some(page) = self.pages.last_mut() {
            page.set_partial([x, y], image, TextureOptions::NEAREST);
        }
        self.shelf = [x + width + 1, y, row_height.max(height + 1)];
        Rect::from_min_size(pos2(x as f32, y as f32), vec2(width as f32, height as f32))
    }
}

/// Left, top, right and bottom. `None` for a space.
fn inked_bounds(pixels: &[[u8; 4]], width: usize) -> Option<[usize; 4]> {
    let is_inked = |pixel: &[u8; 4]| pixel[3] != 0;
    let rows = pixels.chunks(width).enumerate();
    let spans = rows
        .filter_map(|(y, row)| Some([row.iter().position(is_inked)?, y, row.iter().rposition(is_inked)? + 1, y + 1]));
    spans.reduce(|all, row| [all[0].min(row[0]), all[1], all[2].max(row[2]), row[3]])
}
