//! Lays out styled text in either direction, and maps between its characters and places on the screen.

use super::bidi;
use super::theme::{Face, Palette, colors};
use crate::article::{Change, Shift, Style, Text};
use egui::text::{CCursor, CharIndex, LayoutJob, TextFormat, TextWrapping};
use egui::{Align, Color32, Galley, Painter, Pos2, Rect, Ui, Vec2};
use std::ops::Range;
use std::sync::Arc;

/// In ems: the height of Inter's line, and how far the baseline lies below the middle of a line.
const NATURAL_HEIGHT: f32 = 1.21;
const BASELINE: f32 = 0.364;
const MONO_BASELINE: f32 = 0.346;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub face: Face,
    pub size: f32,
    pub line_height: f32,
    pub color: Color32,
    pub max_rows: usize,
}

impl Look {
    /// One line, cut with an ellipsis.
    pub fn line(face: Face, size: f32, color: Color32) -> Self {
        Self { face, size, line_height: (size * 1.3).round(), color, max_rows: 1 }
    }

    pub fn rows(self, max_rows: usize) -> Self {
        Self { max_rows, ..self }
    }

    pub(super) fn format(&self, style: &Style, colors: &Palette) -> TextFormat {
        let face = match (style.bold || matches!(self.face, Face::Semibold | Face::Bold), style.italic) {
            _ if style.code || self.face == Face::Mono => Face::Mono,
            (true, true) => Face::BoldItalic,
            (false, true) => Face::Italic,
            (true, false) if style.bold => Face::Bold,
            _ => self.face,
        };
        let size = self.size
            * if style.shift.is_some() {
                0.72
            } else if style.code {
                0.86
            } else {
                1.0
            };
        // egui centres glyphs in their line, so a smaller font is moved by giving it a shorter line at one edge.
        let (shift, valign) = match style.shift {
            Some(Shift::Superscript) => (0.25 * self.size, Align::TOP),
            Some(Shift::Subscript) => (0.28 * self.size, Align::BOTTOM),
            None if style.code => (self.size * BASELINE - size * MONO_BASELINE, Align::BOTTOM),
            None => (0.0, Align::BOTTOM),
        };
        let color = match style.change {
            Some(Change::Added) => colors.good,
            Some(Change::Removed) => colors.failed,
            None if style.link.is_some() => colors.accent,
            None => self.color,
        };
        TextFormat {
            font_id: face.at(size),
            line_height: Some(self.line_height - 2.0 * shift),
            color,
            valign,
            ..TextFormat::default()
        }
    }
}

/// A run of characters that egui can lay out by itself.
pub(super) struct Piece {
    pub offset: Vec2,
    pub galley: Arc<Galley>,
    pub chars: Range<usize>,
    pub right_to_left: bool,
}

#[derive(Default)]
pub struct Laid {
    pub(super) pieces: Vec<Piece>,
    pub size: Vec2,
    /// Backgrounds and lines, which egui would size by the line and not by the text.
    decorations: Vec<(Rect, Color32)>,
}

/// Whether the character, given the one after it, is meant as a colour picture.
fn is_emoji(character: char, next: Option<char>) -> bool {
    matches!(u32::from(character), 0x1_f000..=0x1_faff | 0xfe0f | 0x20e3 | 0xe_0020..=0xe_007f | 0x2614..=0x2615 | 0x2693 | 0x26a1 | 0x2705 | 0x2728 | 0x274c | 0x2b50)
        || next == Some('\u{fe0f}')
}

/// Appends text, sending its emoji to a font family of their own.
pub(super) fn append(ui: &Ui, job: &mut LayoutJob, text: &str, format: TextFormat) {
    let (mut start, mut in_emoji) = (0, false);
    let mut flush = |part: &str, emoji: bool| {
        let font_id = if emoji { Face::Emoji.at(format.font_id.size) } else { format.font_id.clone() };
        if emoji {
            // Only a colour font has this one, so asking for it puts that font ahead of the text fonts.
            let _ = ui.painter().layout_no_wrap("🦀".to_owned(), font_id.clone(), format.color);
        }

        job.append(part, 0.0, TextFormat { font_id, ..format.clone() });
    };
    for (at, character) in text.char_indices().filter(|_| !text.is_ascii()) {
        let emoji = is_emoji(character, text[at..].chars().nth(1)) || (in_emoji && character == '\u{200d}');
        if emoji != in_emoji {
            flush(&text[start..at], in_emoji);
            (start, in_emoji) = (at, emoji);
        }
    }
    flush(&text[start..], in_emoji);
}

impl Laid {
    pub fn new(ui: &Ui, text: &Text, look: &Look, width: f32) -> Self {
        let colors = colors(ui);
        let mut laid = if bidi::is_needed(&text.string) {
            bidi::lay(ui, text, look, width)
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
                None if style.highlight => Some(colors.highlight(false)),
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

    pub(super) fn of(pieces: Vec<Piece>, size: Vec2) -> Self {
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
            let (from, to) =
                (chars.start.saturating_sub(piece.chars.start), chars.end.min(piece.chars.end) - piece.chars.start);
            if piece.right_to_left {
                // egui's glyphs do not map back to characters here, so a word is divided evenly.
                let x = |at: usize| piece.galley.size().x * (1.0 - at as f32 / piece.chars.len() as f32);
                rects.push(Rect::from_x_y_ranges(x(to)..=x(from), 0.0..=piece.galley.size().y).translate(piece.offset));
                continue;
            }
            let mut row_start = 0;
            for row in &piece.galley.rows {
                let (first, last) =
                    (from.saturating_sub(row_start), to.saturating_sub(row_start).min(row.glyphs.len()));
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
