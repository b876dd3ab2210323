//! Lays out styled text in either direction, and maps between its characters and places on the screen.

use super::bidi;
pub use super::look::Look;
use super::look::{Piece, append};
use super::theme::colors;
use crate::article::{Change, Style, Text};
use egui::text::{CCursor, CharIndex, LayoutJob, TextWrapping};
use egui::{Color32, Painter, Pos2, Rect, Ui, Vec2};
use std::ops::Range;

/// The height of Inter's line, in ems.
const NATURAL_HEIGHT: f32 = 1.21;

#[derive(Default)]
pub struct Laid {
    pieces: Vec<Piece>,
    pub size: Vec2,
    /// Backgrounds and lines, which egui would size by the line and not by the text.
    decorations: Vec<(Rect, Color32)>,
}

impl Laid {
    pub fn new(ui: &Ui, text: &Text, look: &Look, width: f32) -> Self {
        let colors = colors(ui);
        let mut laid = if bidi::is_needed(&text.string) {
            let (pieces, size) = bidi::lay(ui, text, look, width);
            Self::of(pieces, size)
        } else {
            let wrap = TextWrapping {
                max_width: width,
                max_rows: look.max_rows,
                break_anywhere: look.max_rows == 1,
                overflow_character: Some('…'),
            };
            let mut job = LayoutJob { wrap, ..LayoutJob::default() };
            text.pieces().for_each(|(piece, style)| append(ui, &mut job, piece, look.format(style, colors)));
            let galley = ui.painter().layout_job(job);
            let size = galley.size();
            Self::of(
                vec![Piece { offset: Vec2::ZERO, galley, chars: 0..text.string.chars().count(), right_to_left: false }],
                size,
            )
        };
        let lead = ((look.line_height - look.size * NATURAL_HEIGHT) / 2.0).round();
        for (chars, style) in char_spans(text) {
            let band = |from: f32, to: f32| {
                move |row: Rect| {
                    Rect::from_x_y_ranges(
                        row.x_range(),
                        row.top() + lead + from * look.size..=row.top() + lead + to * look.size,
                    )
                }
            };
            let fill = match style.change {
                Some(_) => Some(look.format(style, colors).color.gamma_multiply(0.14)),
                None if style.highlight => Some(colors.highlight()),
                None => style.code.then_some(colors.hover()),
            };
            let struck = style.strike || style.change == Some(Change::Removed);
            let marks = [
                (fill, band(0.0, 1.28)),
                (struck.then_some(colors.secondary), band(0.66, 0.73)),
                (style.underline.then_some(look.color), band(1.1, 1.16)),
            ];
            for (color, shape) in marks.into_iter().filter_map(|(color, shape)| Some((color?, shape))) {
                laid.decorations.extend(laid.rects(chars.clone()).into_iter().map(|row| (shape(row), color)));
            }
        }
        laid
    }

    fn of(pieces: Vec<Piece>, size: Vec2) -> Self {
        Self { pieces, size, ..Self::default() }
    }

    pub fn plain(ui: &Ui, text: &str, look: &Look, width: f32) -> Self {
        Self::new(ui, &Text::plain(text), look, width)
    }

    pub fn paint(&self, painter: &Painter, origin: Pos2) {
        for (rect, color) in &self.decorations {
            painter.rect_filled(rect.translate(origin.to_vec2()), 3.0, *color);
        }
        for piece in &self.pieces {
            painter.galley(origin + piece.offset, piece.galley.clone(), Color32::PLACEHOLDER);
        }
    }

    /// Fills the boxes of a range of characters. Call it before [`Self::paint`].
    pub fn shade(&self, painter: &Painter, origin: Pos2, chars: Range<usize>, color: Color32) {
        for rect in self.rects(chars) {
            painter.rect_filled(rect.translate(origin.to_vec2()), 2.0, color);
        }
    }

    /// The boxes that a range of characters takes up, relative to the origin.
    pub fn rects(&self, chars: Range<usize>) -> Vec<Rect> {
        let mut rects = Vec::new();
        for piece in self.pieces.iter().filter(|piece| piece.chars.start < chars.end && chars.start < piece.chars.end) {
            let from = chars.start.saturating_sub(piece.chars.start);
            let to = chars.end.min(piece.chars.end) - piece.chars.start;
            if piece.right_to_left {
                // egui's glyphs do not map back to characters here, so a word is divided evenly.
                let x = |at: usize| piece.galley.size().x * (1.0 - at as f32 / piece.chars.len() as f32);
                rects.push(Rect::from_x_y_ranges(x(to)..=x(from), 0.0..=piece.galley.size().y).translate(piece.offset));
                continue;
            }
            let mut row_start = 0;
            for row in &piece.galley.rows {
                let first = from.saturating_sub(row_start);
                let last = to.saturating_sub(row_start).min(row.glyphs.len());
                if first < last {
                    let x = |column| row.pos.x + row.x_offset(CharIndex(column));
                    rects.push(Rect::from_x_y_ranges(x(first)..=x(last), row.rect().y_range()).translate(piece.offset));
                }
                row_start += row.char_count_including_newline().0;
            }
        }
        rects
    }

    /// The place between characters that is nearest to a point relative to the origin.
    pub fn char_at(&self, point: Vec2) -> usize {
        let distance = |piece: &Piece| {
            let rect = Rect::from_min_size(piece.offset.to_pos2(), piece.galley.size());
            let away = (rect.clamp(point.to_pos2()) - point.to_pos2()).abs();
            away.y * 1e4 + away.x
        };
        let Some(piece) = self.pieces.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) else { return 0 };
        let local = point - piece.offset;
        let within = if piece.right_to_left {
            ((1.0 - local.x / piece.galley.size().x.max(1.0)) * piece.chars.len() as f32).round().max(0.0) as usize
        } else {
            let CCursor { index, .. } = piece.galley.cursor_from_pos(local);
            index.0
        };
        (piece.chars.start + within).min(piece.chars.end)
    }
}

/// The spans of a text, counted in characters.
pub fn char_spans(text: &Text) -> impl Iterator<Item = (Range<usize>, &Style)> {
    text.pieces().scan(0, |start, (piece, style)| {
        let chars = *start..*start + piece.chars().count();
        *start = chars.end;
        Some((chars, style))
    })
}

pub fn chars_of(text: &str, bytes: Range<usize>) -> Range<usize> {
    let start = text[..bytes.start].chars().count();
    start..start + text[bytes].chars().count()
}

/// Changes when egui starts a new glyph atlas, after which text that was laid out before would be garbled.
pub fn atlas_generation(ui: &Ui) -> u64 {
    let fill = ui.fonts(|fonts| fonts.font_atlas_fill_ratio());
    ui.data_mut(|data| {
        let (generation, last_fill) = data.get_temp_mut_or_default::<(u64, f32)>(egui::Id::unique("atlas"));
        *generation += u64::from(fill < std::mem::replace(last_fill, fill));
        *generation
    })
}
