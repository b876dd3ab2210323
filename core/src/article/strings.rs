//! Plain strings: their spacing, and making HTML of them.

use super::{escape, links};
use std::borrow::Cow;

/// Appends `text` with each run of spaces as one, and without control characters.
pub(super) fn push_collapsed(out: &mut String, text: &str, is_space: impl Fn(char) -> bool) {
    let after_space = |out: &str| out.is_empty() || out.ends_with([' ', '\n']);
    let bytes = text.as_bytes();
    // Most text needs no change. These folds have no early exit, so they compile to vector code.
    let printable = bytes.iter().fold(true, |all, byte| all & (b' '..=b'~').contains(byte));
    if printable
        && !bytes.iter().zip(bytes.iter().skip(1)).fold(false, |any, (&a, &b)| any | ((a == b' ') & (b == b' ')))
    {
        out.push_str(if after_space(out) { text.trim_start() } else { text });
        return;
    }
    let mut copied = 0;
    let mut spaced = after_space(out);
    for (at, character) in text.char_indices() {
        let space = is_space(character);
        if (space && (spaced || character != ' ')) || character.is_control() {
            out.push_str(&text[copied..at]);
            copied = at + character.len_utf8();
            if space && !spaced {
                out.push(' ');
            }
            spaced |= space;
        } else {
            spaced = space;
        }
    }
    out.push_str(&text[copied..]);
}

/// `text` on one line, trimmed.
pub fn collapse_spaces(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    push_collapsed(&mut line, text, char::is_whitespace);
    line.truncate(line.trim_end().len());
    line
}

pub fn text_to_html(text: &str) -> String {
    let lines: Vec<_> = text.trim().lines().map(|line| escape(line.trim_end())).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|run| !run.is_empty())
        .map(|run| format!("<p>{}</p>", run.join("<br>")))
        .collect()
}

/// Whether two texts differ in nothing but spacing and the tracking parameters of addresses in them.
pub fn same_words(a: &str, b: &str) -> bool {
    fn letters(text: &str) -> String {
        let clean = |word| if links::is_web(word) { links::without_tracking(word) } else { Cow::Borrowed(word) };
        text.split_whitespace().map(clean).collect()
    }
    letters(a) == letters(b)
}
