//! Text with right-to-left scripts in it. egui shapes a word well but puts words in the wrong order,
//! so here each word is laid out alone, and the lines are broken and ordered by the Unicode algorithms.

use super::look::{Look, Piece, append};
use super::theme::colors;
use crate::article::{Style, Text};
use egui::text::LayoutJob;
use egui::{Ui, Vec2, vec2};
use std::collections::HashSet;
use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};

/// A longer run of letters is cut, so that it can wrap.
const LONGEST_PIECE: usize = 30;

fn is_right_to_left(character: char) -> bool {
    !character.is_ascii() && matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

pub fn is_needed(text: &str) -> bool {
    text.chars().any(is_right_to_left)
}

pub fn starts_right_to_left(text: &str) -> bool {
    unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

fn mirrored(character: char) -> char {
    const PAIRS: [(char, char); 6] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('«', '»'), ('‹', '›')];
    PAIRS
        .iter()
        .find_map(|&(a, b)| (character == a).then_some(b).or((character == b).then_some(a)))
        .unwrap_or(character)
}

struct Word {
    piece: Piece,
    level: Level,
    /// A line may end before it.
    breaks_before: bool,
    last_character: char,
}

fn word(ui: &Ui, text: &str, style: &Style, look: &Look, first_char: usize, level: Level) -> Word {
    let shown: String =
        text.chars().filter(|&c| c != '\n').map(|c| if level.is_rtl() { mirrored(c) } else { c }).collect();
    let mut job = LayoutJob { keep_trailing_whitespace: true, round_output_to_gui: false, ..LayoutJob::default() };
    append(ui, &mut job, &shown, look.format(style, colors(ui)));
    let chars = first_char..first_char + text.chars().count();
    let piece =
        Piece { offset: Vec2::ZERO, galley: ui.painter().layout_job(job), chars, right_to_left: level.is_rtl() };
    Word { piece, level, breaks_before: true, last_character: text.chars().next_back().unwrap_or(' ') }
}

/// Cuts the text wherever a line may break, or the style or direction changes. Between right-to-left
/// letters each other character stands alone, since egui would not turn a run of them around.
fn words<'a>(ui: &'a Ui, text: &'a Text, look: &'a Look, levels: &'a [Level]) -> impl Iterator<Item = Word> + 'a {
    let breaks: HashSet<usize> = unicode_linebreak::linebreaks(&text.string).map(|(at, _)| at).collect();
    let attaches = |character| matches!(bidi_class(character), BidiClass::NSM | BidiClass::BN);
    let mut start = 0;
    let mut first_char = 0;
    let mut span = 0;
    std::iter::from_fn(move || {
        span += text.spans[span..].iter().position(|span| start < span.bytes.end)?;
        let rest = &text.string[start..text.spans[span].bytes.end];
        let level = levels[start];
        let first = rest.chars().next()?;
        let joins = |count: usize, at: usize, next: char| {
            let same_kind = if level.is_rtl() {
                is_right_to_left(first) && is_right_to_left(next)
            } else {
                first.is_whitespace() == next.is_whitespace()
            };
            attaches(next)
                || (same_kind
                    && levels[start + at] == level
                    && !breaks.contains(&(start + at))
                    && count < LONGEST_PIECE)
        };
        let length = rest
            .char_indices()
            .enumerate()
            .skip(1)
            .find(|&(count, (at, next))| !joins(count, at, next))
            .map_or(rest.len(), |(_, (at, _))| at);
        let word = Word {
            breaks_before: breaks.contains(&start),
            ..word(ui, &rest[..length], &text.spans[span].style, look, first_char, level)
        };
        start += length;
        first_char = word.piece.chars.end;
        Some(word)
    })
}

pub(super) fn lay(ui: &Ui, text: &Text, look: &Look, width: f32) -> (Vec<Piece>, Vec2) {
    let base = if starts_right_to_left(&text.string) { Level::rtl() } else { Level::ltr() };
    let levels = BidiInfo::new(&text.string, Some(base)).levels;
    let span = |line: &[Word]| line.iter().map(|word| word.piece.galley.size().x).sum::<f32>();
    let mut lines = Vec::<Vec<Word>>::new();
    let mut line = Vec::<Word>::new();
    for next in words(ui, text, look, &levels) {
        let ends_line = line.last().is_some_and(|last| last.last_character == '\n');
        let overflows = !next.last_character.is_whitespace()
            && !line.is_empty()
            && span(&line) + next.piece.galley.size().x > width;
        if (ends_line || overflows) && lines.len() + 1 >= look.max_rows {
            let ellipsis = word(ui, "…", &Style::default(), look, next.piece.chars.start, base);
            while span(&line) + ellipsis.piece.galley.size().x > width && line.pop().is_some() {}
            line.push(ellipsis);
            break;
        } else if ends_line || overflows {
            let cut = line
                .iter()
                .rposition(|word| word.breaks_before)
                .filter(|&cut| cut > 0 && !next.breaks_before)
                .unwrap_or(line.len());
            let carried = line.split_off(cut);
            lines.push(std::mem::replace(&mut line, carried));
        }
        line.push(next);
    }
    lines.push(line);
    lines.iter_mut().for_each(|line| while line.pop_if(|word| word.last_character.is_whitespace()).is_some() {});

    let widest = lines.iter().map(|line| span(line)).fold(0.0, f32::max);
    // A single line takes only the room that it needs, so that a label stays beside its icon.
    let right_edge = if base.is_rtl() && look.max_rows > 1 && width.is_finite() { width } else { widest };
    let size = vec2(right_edge, lines.len() as f32 * look.line_height);
    let mut pieces = Vec::new();
    for (row, mut line) in lines.into_iter().enumerate() {
        let mut x = if base.is_rtl() { right_edge - span(&line) } else { 0.0 };
        for index in BidiInfo::reorder_visual(&line.iter().map(|word| word.level).collect::<Vec<_>>()) {
            let piece = &mut line[index].piece;
            piece.offset = vec2(x, (row + 1) as f32 * look.line_height - piece.galley.size().y);
            x += piece.galley.size().x;
        }
        pieces.extend(line.into_iter().map(|word| word.piece));
    }
    (pieces, size)
}
