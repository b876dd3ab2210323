//! What changed between two versions of an article, word by word.

use super::{Block, Change, Document, Kind, Style, Text};
use similar::{ChangeTag, TextDiff};
use std::time::Duration;

/// Past this the diff is coarser, but still right.
const TIME_ALLOWED: Duration = Duration::from_millis(300);

/// One paragraph for each line of the texts, with added and removed words marked.
pub fn words(old: &str, new: &str) -> Document {
    let diff = TextDiff::configure().timeout(TIME_ALLOWED).diff_words(old, new);
    let mut paragraphs = vec![Text::default()];
    for change in diff.iter_all_changes() {
        let kind = match change.tag() {
            ChangeTag::Equal => None,
            ChangeTag::Delete => Some(Change::Removed),
            ChangeTag::Insert => Some(Change::Added),
        };
        if change.value().contains('\n') {
            paragraphs.push(Text::default());
        } else if let Some(paragraph) = paragraphs.last_mut() {
            if kind == Some(Change::Added)
                && paragraph.spans.last().is_some_and(|span| span.style.change == Some(Change::Removed))
            {
                paragraph.push(" ", &Style::default());
            }
            paragraph.push(change.value(), &Style { change: kind, ..Style::default() });
        }
    }
    let filled = paragraphs.into_iter().filter(|text| !text.string.trim().is_empty());
    Document { blocks: filled.map(|text| Block::new(Kind::Paragraph(text))).collect() }
}
