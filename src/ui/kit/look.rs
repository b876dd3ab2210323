//! How a run of text looks, in the terms that egui lays out.

use super::theme::{Face, Palette};
use crate::article::{Change, Shift, Style};
use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, Galley, Ui, Vec2};
use std::ops::Range;
use std::sync::Arc;

/// In ems: how far the baseline lies below the middle of a line.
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

/// Whether the character, given the one after it, is meant as a colour picture.
fn is_emoji(character: char, next: Option<char>) -> bool {
    matches!(u32::from(character), 0x1_f000..=0x1_faff | 0xfe0f | 0x20e3 | 0xe_0020..=0xe_007f | 0x2614..=0x2615 | 0x2693 | 0x26a1 | 0x2705 | 0x2728 | 0x274c | 0x2b50)
        || next == Some('\u{fe0f}')
}

/// Appends text, sending its emoji to a font family of their own.
pub(super) fn append(ui: &Ui, job: &mut LayoutJob, text: &str, format: TextFormat) {
    let mut start = 0;
    let mut in_emoji = false;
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
            start = at;
            in_emoji = emoji;
        }
    }
    flush(&text[start..], in_emoji);
}
