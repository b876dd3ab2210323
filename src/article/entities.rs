//! Character references in XML and HTML.

use super::tokens::{Sink, Tag, tokenize};
use std::borrow::Cow;

const LONGEST_REFERENCE: usize = 34;

/// Decodes the predefined, numeric and HTML references that end in `;`. Anything else stays as written,
/// so a bare `&` survives, as in `?a=1&copy=2`, and no declared entity ever expands.
pub fn decode_entities(text: &str) -> Cow<'_, str> {
    let mut decoded = String::new();
    let mut copied = 0;
    for start in memchr::memchr_iter(b'&', text.as_bytes()) {
        let after = &text.as_bytes()[start + 1..];
        let ends_name = |byte: &u8| !byte.is_ascii_alphanumeric() && *byte != b'#';
        let Some(length) = after.iter().take(LONGEST_REFERENCE).position(ends_name).filter(|&at| after[at] == b';')
        else {
            continue;
        };
        let reference = &text[start..start + length + 2];
        if let Some(meaning) = resolve(reference) {
            decoded.reserve(text.len() - copied);
            decoded.push_str(&text[copied..start]);
            decoded.push_str(&meaning);
            copied = start + reference.len();
        }
    }
    if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(decoded + &text[copied..]) }
}

fn resolve(reference: &str) -> Option<Cow<'static, str>> {
    struct Meaning(String);
    impl Sink for Meaning {
        fn open(&mut self, _: &Tag) {}
        fn close(&mut self, _: &str) {}
        fn text(&mut self, text: &str) {
            self.0.push_str(text);
        }
    }

    if let Some(predefined) = quick_xml::escape::resolve_xml_entity(&reference[1..reference.len() - 1]) {
        return Some(Cow::Borrowed(predefined));
    }
    let mut meaning = Meaning(String::new());
    tokenize(reference, &mut meaning);
    // A leftover `;` means that HTML matched only a prefix, as `&not` in `&notes;`.
    (meaning.0 == ";" || !meaning.0.ends_with(';')).then_some(Cow::Owned(meaning.0))
}

/// Makes text safe inside an element or a quoted attribute, in HTML and in XML.
pub fn escape(text: &str) -> Cow<'_, str> {
    quick_xml::escape::escape(text)
}
