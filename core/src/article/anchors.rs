//! Finds a passage again after its article has been edited, or in another text of it.

use super::blocks::Document;
use super::selection::{Point, Selection, folded};
use crate::model::Quote;
use std::ops::Range;

const CONTEXT_BYTES: usize = 48;
/// So much of the context must agree for a place to be taken for the same.
const SAME_CONTEXT_BYTES: usize = 8;
/// A passage this long is itself wherever it stands.
const DISTINCT_BYTES: usize = 24;
/// How alike an edited passage must still be.
const LEAST_LIKENESS: f32 = 0.7;
const LONGEST_COMPARED_BYTES: usize = 4000;

/// A document's letters and digits, with one space for whatever lies between two words.
pub struct Words<'a> {
    document: &'a Document,
    text: String,
    /// For each letter: where it is in `text`, and in the document.
    letters: Vec<(usize, Point)>,
}

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || unicode_normalization::char::is_combining_mark(character)
}

/// Adds a character, and says whether that was a letter.
fn push(text: &mut String, character: char) -> bool {
    if is_letter(character) {
        text.push(folded(character));
    } else if !text.is_empty() && !text.ends_with(' ') && character != '\u{ad}' {
        text.push(' ');
    }
    is_letter(character)
}

fn common_length(a: impl Iterator<Item = u8>, b: impl Iterator<Item = u8>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

impl<'a> Words<'a> {
    pub fn of(document: &'a Document) -> Self {
        let mut words = Self { document, text: String::new(), letters: Vec::new() };
        for (block, each) in document.blocks.iter().enumerate() {
            for (number, text) in each.texts().enumerate() {
                let marks: Vec<_> = text.spans.iter().filter(|span| span.style.is_note_mark()).collect();
                let is_kept = |(byte, _): &(usize, char)| marks.iter().all(|mark| !mark.bytes.contains(byte));
                for (byte, character) in text.string.char_indices().filter(is_kept) {
                    let at = words.text.len();
                    if push(&mut words.text, character) {
                        words.letters.push((at, Point { block, text: number, byte }));
                    }
                }
                push(&mut words.text, ' ');
            }
        }
        words
    }

    /// `None` where no word is selected.
    pub fn quote(&self, selection: Selection) -> Option<Quote> {
        let [first, end] = [selection.from.min(selection.to), selection.from.max(selection.to)]
            .map(|point| self.letters.partition_point(|(_, each)| *each < point));
        let (last, _) = self.letters[first..end].last()?;
        let bytes = self.letters[first].0..self.text.ceil_char_boundary(last + 1);
        Some(Quote {
            text: selection.text(self.document).trim().to_owned(),
            before: self.text[self.text.ceil_char_boundary(bytes.start.saturating_sub(CONTEXT_BYTES))..bytes.start]
                .to_owned(),
            after: self.text[bytes.end..self.text.floor_char_boundary(bytes.end + CONTEXT_BYTES)].to_owned(),
            words: self.text[bytes].to_owned(),
        })
    }

    /// A drag seldom ends between two words.
    pub fn widened(&self, selection: Selection) -> Selection {
        // Scripts from Thai on have no spaces to go by.
        let is_in_word = |letter: char| is_letter(letter) && letter < '\u{e00}';
        let halves = |point: Point| {
            let text = self.document.blocks.get(point.block).and_then(|block| block.text(point.text));
            let halves = text.and_then(|text| text.string.split_at_checked(point.byte));
            halves.filter(|(before, after)| before.ends_with(is_in_word) && after.starts_with(is_in_word))
        };
        let (mut from, mut to) = (selection.from.min(selection.to), selection.from.max(selection.to));
        from.byte = halves(from).map_or(from.byte, |(before, _)| before.trim_end_matches(is_in_word).len());
        to.byte += halves(to).map_or(0, |(_, after)| after.len() - after.trim_start_matches(is_in_word).len());
        Selection { from, to }
    }

    /// The first place that has these words: just as typed, or else as whole words, if they are so anywhere.
    pub fn first(&self, typed: &str) -> Option<Quote> {
        let mut wanted = String::new();
        typed.chars().for_each(|character| _ = push(&mut wanted, character));
        let mut places = self.places_of(wanted.trim_end());
        let is_whole = |bytes: &Range<usize>| {
            (bytes.start == 0 || self.text[..bytes.start].ends_with(' ')) && self.text[bytes.end..].starts_with(' ')
        };
        let is_literal = |bytes: &Range<usize>| {
            self.selection_of(bytes.clone(), typed)
                .is_some_and(|found| found.text(self.document).trim() == typed.trim())
        };
        let mut whole = places.clone().filter(is_whole);
        let bytes = whole.clone().find(is_literal).or_else(|| whole.next()).or_else(|| places.next())?;
        self.quote(self.selection_of(bytes, typed)?)
    }

    /// `None` once its words are gone.
    pub fn locate(&self, quote: &Quote) -> Option<Selection> {
        let agreement = |bytes: &Range<usize>| {
            common_length(self.text[..bytes.start].bytes().rev(), quote.before.bytes().rev())
                + common_length(self.text[bytes.end..].bytes(), quote.after.bytes())
        };
        let needed = if quote.words.len() >= DISTINCT_BYTES { 0 } else { SAME_CONTEXT_BYTES };
        let needed = needed.min(quote.before.len() + quote.after.len());
        let best = self.places_of(&quote.words).min_by_key(|bytes| std::cmp::Reverse(agreement(bytes)));
        let bytes = best.filter(|bytes| agreement(bytes) >= needed).or_else(|| self.edited(quote))?;
        self.selection_of(bytes, &quote.text)
    }

    fn places_of(&self, words: &str) -> impl Iterator<Item = Range<usize>> + Clone {
        self.text
            .match_indices(words)
            .take_while(|(_, found)| !found.is_empty())
            .map(|(at, found)| at..at + found.len())
    }

    /// What now stands between its two contexts, if that is much like it.
    fn edited(&self, quote: &Quote) -> Option<Range<usize>> {
        let before =
            &quote.before[quote.before.ceil_char_boundary(quote.before.len().saturating_sub(DISTINCT_BYTES))..];
        let after = &quote.after[..quote.after.floor_char_boundary(DISTINCT_BYTES)];
        let start = self.text.find(before)? + before.len();
        let rest = &self.text[start..];
        let length = if after.trim().is_empty() { rest.trim_end().len() } else { rest.find(after)? };
        let is_comparable = length.max(quote.words.len()) <= LONGEST_COMPARED_BYTES;
        let likeness = || super::diff::likeness(&quote.words, &rest[..length]);
        (is_comparable && likeness() >= LEAST_LIKENESS).then_some(start..start + length)
    }

    /// It takes in the punctuation that `shown` begins and ends with, where the document has that too.
    fn selection_of(&self, bytes: Range<usize>, shown: &str) -> Option<Selection> {
        let [first, end] = [bytes.start, bytes.end].map(|byte| self.letters.partition_point(|(at, _)| *at < byte));
        let letters = &self.letters[first..end];
        let (from, last) = (letters.first()?.1, letters.last()?.1);
        let string_at = |point: Point| Some(self.document.blocks[point.block].text(point.text)?.string.as_str());
        let to = Point { byte: string_at(last)?.ceil_char_boundary(last.byte + 1), ..last };
        let shown = shown.trim();
        let opening = &shown[..shown.find(is_letter).unwrap_or(0)];
        let closing = &shown[shown.trim_end_matches(|character| !is_letter(character)).len()..];
        let has_opening = string_at(from)?[..from.byte].ends_with(opening);
        let has_closing = string_at(to)?[to.byte..].starts_with(closing);
        Some(Selection {
            from: Point { byte: from.byte - if has_opening { opening.len() } else { 0 }, ..from },
            to: to.after(if has_closing { closing.len() } else { 0 }),
        })
    }
}
