//! What changed between two versions of an article, word by word.

use super::{Block, Change, Document, Kind, Style, Text};
use imara_diff::{Algorithm, Diff, InternedInput};

fn compare(old: &[&str], new: &[&str]) -> Diff {
    let mut input = InternedInput::default();
    input.update_before(old.iter().copied());
    input.update_after(new.iter().copied());
    Diff::compute(Algorithm::Myers, &input)
}

/// The share of their characters that two texts have in common, in order.
pub(super) fn likeness(old: &str, new: &str) -> f32 {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.split_inclusive(|_| true)));
    let diff = compare(&old, &new);
    1.0 - (diff.count_removals() + diff.count_additions()) as f32 / (old.len() + new.len()).max(1) as f32
}

/// Words, and the spaces between them.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|next: char| next.is_whitespace() != first.is_whitespace()).unwrap_or(rest.len());
        pieces.push(&rest[..end]);
        rest = &rest[end..];
    }
    pieces
}

/// The pieces of both texts in reading order, each with what became of it.
fn changes<'a>(old: &'a str, new: &'a str) -> Vec<(&'a str, Option<Change>)> {
    let [old, new] = [old, new].map(pieces);
    let mut changes = Vec::new();
    let mut add = |pieces: &[&'a str], change| changes.extend(pieces.iter().map(|&piece| (piece, change)));
    let mut done = 0;
    for hunk in compare(&old, &new).hunks() {
        let [removed, added] = [hunk.before, hunk.after].map(|range| range.start as usize..range.end as usize);
        add(&new[done..added.start], None);
        done = added.end;
        add(&old[removed], Some(Change::Removed));
        add(&new[added], Some(Change::Added));
    }
    add(&new[done..], None);
    changes
}

/// One paragraph for each line of the texts, with added and removed words marked.
pub fn words(old: &str, new: &str) -> Document {
    let mut paragraphs = vec![Text::default()];
    for (piece, kind) in changes(old, new) {
        if piece.contains('\n') {
            paragraphs.push(Text::default());
        } else if let Some(paragraph) = paragraphs.last_mut() {
            if kind == Some(Change::Added)
                && paragraph.spans.last().is_some_and(|span| span.style.change == Some(Change::Removed))
            {
                paragraph.push(" ", &Style::default());
            }
            paragraph.push(piece, &Style { change: kind, ..Style::default() });
        }
    }
    let filled = paragraphs.into_iter().filter(|text| !text.string.trim().is_empty());
    Document { blocks: filled.map(|text| Block::new(Kind::Paragraph(text))).collect() }
}
