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
        let Some(reference) = reference_at(&text[start..]).filter(|_| start >= copied) else { continue };
        let meant = surrogate_pair(&text[start..]).or_else(|| Some((resolve(reference)?, reference.len())));
        if let Some((meaning, length)) = meant {
            decoded.reserve(text.len() - copied);
            decoded.push_str(&text[copied..start]);
            decoded.push_str(&meaning);
            copied = start + length;
        }
    }
    if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(decoded + &text[copied..]) }
}

/// The `&…;` that begins `text`.
fn reference_at(text: &str) -> Option<&str> {
    let after = text.as_bytes().strip_prefix(b"&")?;
    let ends_name = |byte: &u8| !byte.is_ascii_alphanumeric() && *byte != b'#';
    let length = after.iter().take(LONGEST_REFERENCE).position(ends_name).filter(|&at| after[at] == b';')?;
    Some(&text[..length + 2])
}

/// Generators that count in UTF-16 write an emoji as two references. Gives it with the length of both.
fn surrogate_pair(text: &str) -> Option<(Cow<'static, str>, usize)> {
    let unit = |reference: &str| {
        let number = reference.strip_prefix("&#")?.strip_suffix(';')?;
        let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
        u16::from_str_radix(digits, radix).ok().filter(|unit| (0xd800..=0xdfff).contains(unit))
    };
    let first = text.starts_with("&#").then(|| reference_at(text))??;
    let high = unit(first)?;
    let second = reference_at(&text[first.len()..])?;
    Some((String::from_utf16(&[high, unit(second)?]).ok()?.into(), first.len() + second.len()))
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
