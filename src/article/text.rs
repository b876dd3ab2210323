//! Plain text from HTML, and back.

use super::tokens::{Sink, Tag, is_block, is_unseen, tokenize};
use super::{decode_entities, escape, links};
use std::borrow::Cow;

/// What one pass over an article's HTML yields.
#[derive(Debug, Default)]
pub struct Digest {
    /// One line a block, with single spaces.
    pub text: String,
    /// The addresses of its images and embeds, without their queries.
    pub media: String,
}

pub fn digest(html: &str) -> Digest {
    let mut reader =
        Reader { digest: Digest { text: String::with_capacity(html.len()), media: String::new() }, unseen: None };
    tokenize(html, &mut reader);
    reader.digest.text.truncate(reader.digest.text.trim_end().len());
    reader.digest
}

struct Reader {
    digest: Digest,
    unseen: Option<String>,
}

impl Reader {
    fn break_at(&mut self, name: &str) {
        let text = &mut self.digest.text;
        if (name == "br" || is_block(name)) && !text.is_empty() {
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
    }
}

impl Sink for Reader {
    fn open(&mut self, tag: &Tag) {
        let name = tag.name();
        if matches!(name, "img" | "iframe" | "video" | "audio" | "source") {
            self.digest
                .media
                .push_str(links::without_query(links::without_scheme(tag.attribute("src").unwrap_or_default())));
        }
        if self.unseen.is_none() && is_unseen(name) && !tag.self_closing {
            self.unseen = Some(name.to_owned());
        }
        self.break_at(name);
    }

    fn close(&mut self, name: &str) {
        self.unseen.take_if(|unseen| unseen == name);
        self.break_at(name);
    }

    fn text(&mut self, text: &str) {
        if self.unseen.is_none() {
            push_collapsed(&mut self.digest.text, text, char::is_whitespace);
        }
    }
}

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

pub fn line_from_html(html: &str) -> String {
    digest(html).text.replace('\n', " ")
}

/// For fields that may hold text or HTML, like an RSS title. `Vec<T>` and `Why <div> is bad` are text.
pub fn line_from_maybe_html(field: &str) -> String {
    let is_markup = field.contains('<') && {
        let lower = field.to_ascii_lowercase();
        let closes_a_tag = lower
            .split("</")
            .skip(1)
            .take(8)
            .filter_map(|rest| rest.split_once('>'))
            .any(|(name, _)| !name.is_empty() && lower.contains(&format!("<{name}")));
        closes_a_tag || ["<br>", "<br/", "<br /", "<img "].iter().any(|void| lower.contains(void))
    };
    if is_markup { line_from_html(field) } else { collapse_spaces(&decode_entities(field)) }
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
