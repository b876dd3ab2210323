//! A text that has been laid out: painting it, and going between its bytes and places on the screen.

use super::atlas::{self, Run, Strike};
use super::look::Look;
use super::shaping::{Layout, Shaping};
use super::source::{Room, Source};
use crate::article::{Align, Change, Text, Token};
use crate::ui::kit::theme::{Palette, colors};
use egui::{Color32, Id, Painter, Pos2, Rangef, Rect, Ui, Vec2, pos2, vec2};
use parking_lot::Mutex;
use parley::{Affinity, Alignment, AlignmentOptions, Cluster, Cursor, GlyphRun, PositionedLayoutItem, Selection};
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

/// No line holds more, so the rest of a long title need not be shaped only to be cut off.
const MOST_BYTES_IN_A_ROW: usize = 700;
/// So many labels are kept from one frame to the next, and as many again that are older.
const LABELS_KEPT: usize = 400;

pub struct Laid {
    layout: Layout,
    source: Source,
    pixels_per_point: f32,
    /// Each line's top and bottom, and its glyphs.
    rows: Vec<(Rangef, Vec<Run>)>,
    decorations: Vec<(Rect, Color32)>,
    /// The place of each span that was given room.
    pub objects: Vec<(usize, Rect)>,
    /// Of the lines themselves. All places are relative to their corner.
    pub size: Vec2,
    /// How far in from the left the lines stand, where they are centred or run from the right.
    pub indent: f32,
    /// Of the first line.
    pub baseline: f32,
}

#[derive(Default)]
struct Labels {
    recent: HashMap<u64, Arc<Laid>>,
    older: HashMap<u64, Arc<Laid>>,
}

impl Laid {
    /// A label, which is laid out only once while it stays in sight.
    pub fn plain(ui: &Ui, text: &str, look: &Look, width: f32) -> Arc<Self> {
        let text = &text[..text.floor_char_boundary(look.max_rows.saturating_mul(MOST_BYTES_IN_A_ROW))];
        let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
        let lengths = [look.size, look.line_height, width, ui.pixels_per_point()].map(f32::to_bits);
        (text, look.face, look.family, look.color, look.max_rows, lengths).hash(&mut hasher);
        let key = hasher.finish();
        let shared =
            ui.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Labels>>>(Id::unique("labels")).clone());
        let Labels { recent, older } = &mut *shared.lock();
        if recent.len() >= LABELS_KEPT {
            *older = std::mem::take(recent);
        }
        let lay = || Arc::new(Self::new(ui, &Text::plain(text), look, width, |_| None));
        recent.entry(key).or_insert_with(|| older.remove(&key).unwrap_or_else(lay)).clone()
    }

    /// `room_for` gives the room for the object in the span of this number.
    pub fn new(ui: &Ui, text: &Text, look: &Look, width: f32, room_for: impl FnMut(usize) -> Option<Room>) -> Self {
        let pixels_per_point = ui.pixels_per_point();
        let colors = colors(ui);
        let alignment = match text.align {
            Align::Center => Alignment::Center,
            _ if text.align == Align::Right || text.is_right_to_left() => Alignment::Right,
            _ => Alignment::Left,
        };
        let most_pixels = width.is_finite().then_some(width * pixels_per_point);
        let lay = |source: &Source| {
            let mut layout = Shaping { text, source, look, colors, pixels_per_point }.shape();
            layout.set_alignment(
                if width.is_finite() { alignment } else { Alignment::Left },
                AlignmentOptions::default(),
            );
            layout.break_all_lines(most_pixels);
            layout
        };
        let mut source = Source::new(text, room_for);
        let mut layout = lay(&source);
        if layout.len() > look.max_rows {
            source.cut(end_that_fits(&layout, look.max_rows - 1, (width - look.size) * pixels_per_point));
            layout = lay(&source);
        }
        let lines = || layout.lines().take(look.max_rows);
        let height = lines().map(|line| line.metrics().line_height).sum::<f32>() / pixels_per_point;
        let size = vec2(layout.width() / pixels_per_point, height.max(look.line_height));
        let spare = if width.is_finite() { (width - size.x).max(0.0) } else { 0.0 };
        let indent = match alignment {
            Alignment::Center => spare / 2.0,
            Alignment::Right => spare,
            _ => 0.0,
        };
        let baseline = layout.first_baseline().unwrap_or(0.0) / pixels_per_point;
        let mut laid = Self {
            layout,
            source,
            pixels_per_point,
            rows: Vec::new(),
            decorations: Vec::new(),
            objects: Vec::new(),
            size,
            indent,
            baseline,
        };
        laid.place_glyphs(look.max_rows);
        laid.decorate(text, look, colors);
        laid
    }

    /// The width of its longest word, and that of its longest line if none wraps.
    pub fn width_range(&self) -> Rangef {
        let widths = self.layout.calculate_content_widths();
        Rangef::new(widths.min / self.pixels_per_point, widths.max / self.pixels_per_point)
    }

    fn in_points(&self, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        (Rect::from_min_max(pos2(left, top), pos2(right, bottom)) / self.pixels_per_point)
            .translate(vec2(-self.indent, 0.0))
    }

    fn place_glyphs(&mut self, max_rows: usize) {
        let shift = self.indent * self.pixels_per_point;
        for line in self.layout.lines().take(max_rows) {
            let mut runs = Vec::new();
            for item in line.items() {
                match item {
                    PositionedLayoutItem::GlyphRun(run) => runs.push(placed(&run, shift)),
                    PositionedLayoutItem::InlineBox(object) => {
                        let rect =
                            self.in_points(object.x, object.y, object.x + object.width, object.y + object.height);
                        self.objects.push((object.id as usize, rect));
                    }
                }
            }
            let metrics = line.metrics();
            self.rows
                .push((self.in_points(0.0, metrics.block_min_coord, 0.0, metrics.block_max_coord).y_range(), runs));
        }
    }

    /// Backgrounds and lines, which follow the text's size and not the line's.
    fn decorate(&mut self, text: &Text, look: &Look, colors: &Palette) {
        for span in &text.spans {
            let style = &span.style;
            let color = look.color_of(style, colors);
            let is_changed = style.change.is_some() || matches!(style.token, Some(Token::Inserted | Token::Deleted));
            let fill = match style {
                _ if is_changed => Some(color.gamma_multiply(0.14)),
                _ if style.highlight => Some(colors.highlight()),
                _ => style.code.then_some(colors.hover()),
            };
            let is_struck = style.strike || style.change == Some(Change::Removed);
            let underline = style.underline.then_some(color).or(style.meaning.as_ref().map(|_| colors.muted()));
            // In ems from the baseline.
            let marks =
                [(fill, -0.97, 0.3), (is_struck.then_some(colors.secondary), -0.32, -0.25), (underline, 0.13, 0.19)];
            for (color, top, bottom) in marks.into_iter().filter_map(|(color, top, bottom)| Some((color?, top, bottom)))
            {
                for (rect, baseline) in self.boxes(span.bytes.clone()) {
                    let band = baseline + top * look.size..=baseline + bottom * look.size;
                    self.decorations.push((Rect::from_x_y_ranges(rect.x_range(), band), color));
                }
            }
        }
    }

    pub fn paint(&self, painter: &Painter, origin: Pos2) {
        let in_sight = painter.clip_rect().translate(-origin.to_vec2());
        for (rect, color) in self.decorations.iter().filter(|(rect, _)| in_sight.intersects(*rect)) {
            painter.rect_filled(rect.translate(origin.to_vec2()), 3.0, *color);
        }
        let rows = self.rows.iter().filter(|(band, _)| in_sight.y_range().intersects(*band));
        atlas::paint(painter, origin, rows.flat_map(|(_, runs)| runs));
    }

    /// Fills the boxes of some bytes. Call it before [`Self::paint`].
    pub fn shade(&self, painter: &Painter, origin: Pos2, bytes: Range<usize>, color: Color32) {
        for rect in self.rects(bytes) {
            painter.rect_filled(rect.translate(origin.to_vec2()), 2.0, color);
        }
    }

    /// The boxes that some bytes of the text take up.
    pub fn rects(&self, bytes: Range<usize>) -> Vec<Rect> {
        self.boxes(bytes).into_iter().map(|(rect, _)| rect).collect()
    }

    /// Each with the baseline of its line.
    fn boxes(&self, bytes: Range<usize>) -> Vec<(Rect, f32)> {
        let Some(bytes) = self.source.bytes_for(bytes) else { return Vec::new() };
        let from = Cursor::from_byte_index(&self.layout, bytes.start, Affinity::Downstream);
        let to = Cursor::from_byte_index(&self.layout, bytes.end, Affinity::Upstream);
        let in_line = |(area, line): (parley::BoundingBox, usize)| {
            let rect = self.in_points(area.x0 as f32, area.y0 as f32, area.x1 as f32, area.y1 as f32);
            let baseline = self.layout.get(line).filter(|_| line < self.rows.len())?.metrics().baseline;
            Some((rect, baseline / self.pixels_per_point))
        };
        Selection::new(from, to).geometry(&self.layout).into_iter().filter_map(in_line).collect()
    }

    fn in_pixels(&self, point: Vec2) -> Vec2 {
        (point + vec2(self.indent, 0.0)) * self.pixels_per_point
    }

    /// The place between characters that is nearest to a point.
    pub fn byte_at(&self, point: Vec2) -> usize {
        let Vec2 { x, y } = self.in_pixels(point);
        self.source.byte_of_text(Cursor::from_point(&self.layout, x, y).index())
    }

    pub fn word_at(&self, point: Vec2) -> Range<usize> {
        let Vec2 { x, y } = self.in_pixels(point);
        let word = Selection::word_from_point(&self.layout, x, y).text_range();
        self.source.byte_of_text(word.start)..self.source.byte_of_text(word.end)
    }

    /// Where a caret before this byte stands, in a text without objects.
    pub fn caret_x(&self, byte: usize) -> f32 {
        let caret = Cursor::from_byte_index(&self.layout, byte, Affinity::Upstream).geometry(&self.layout, 0.0);
        caret.x0 as f32 / self.pixels_per_point - self.indent
    }
}

fn placed(glyphs: &GlyphRun<Color32>, shift: f32) -> Run {
    let run = glyphs.run();
    let strike = Strike {
        font: run.font().clone(),
        pixels: run.font_size(),
        coordinates: run.normalized_coords().iter().map(|coordinate| coordinate.to_bits()).collect(),
        is_emboldened: run.synthesis().embolden(),
        slant_degrees: run.synthesis().skew(),
    };
    Run {
        strike,
        color: glyphs.style().brush,
        glyphs: glyphs.positioned_glyphs().map(|glyph| (glyph.id, pos2(glyph.x - shift, glyph.y))).collect(),
    }
}

/// The byte up to which the text fits into so many pixels, from the start of a line on.
fn end_that_fits(layout: &Layout, line: usize, mut pixels: f32) -> usize {
    let start = layout.get(line).map_or(0, |line| line.text_range().start);
    let clusters = std::iter::successors(Cluster::from_byte_index(layout, start), Cluster::next_logical);
    let fitting = clusters.take_while(|cluster| {
        pixels -= cluster.advance();
        pixels >= 0.0 && !cluster.is_hard_line_break()
    });
    fitting.last().map_or(start, |cluster| cluster.text_range().end)
}
