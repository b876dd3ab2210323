//! The bare words of some HTML. Stored keys are hashes of them, so these rules are part of the library's format,
//! and nothing that a person reads or searches is made from an article's digest.

use super::decode_entities;
use super::links;
use super::strings::{collapse_spaces, push_collapsed};
use super::tokens::{Sink, Tag, is_block, is_unseen, tokenize};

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
