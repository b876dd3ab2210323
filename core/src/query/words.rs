//! Splits text into the words that are indexed, searched for and highlighted.

use super::Phrase;
use std::ops::Range;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// Scripts written without spaces. Each character is a word, and a phrase finds them in a row.
fn stands_alone(character: char) -> bool {
    matches!(u32::from(character), 0x0e00..=0x0eff | 0x1000..=0x109f | 0x1780..=0x17ff | 0x2e80..=0x2fdf | 0x3005..=0x3007
        | 0x3041..=0x30fa | 0x30fc..=0x31ff | 0x3400..=0x9fff | 0xac00..=0xd7af | 0xf900..=0xfaff | 0xff66..=0xff9d | 0x2_0000..=0x3_ffff)
}

fn is_emoji(character: char) -> bool {
    matches!(u32::from(character), 0x2600..=0x27bf | 0x1_f300..=0x1_faff)
}

/// Accents, Hebrew and Arabic vowel points, and marks that show nothing. Indic vowel signs are letters.
fn is_ignored(character: char) -> bool {
    matches!(u32::from(character), 0xad | 0x0300..=0x036f | 0x0591..=0x05bd | 0x05bf | 0x05c1..=0x05c2 | 0x05c7 | 0x0640
        | 0x064b..=0x065f | 0x0670 | 0x1dc0..=0x1dff | 0x200c..=0x200d | 0xfe00..=0xfe0f)
}

fn push_normalized(out: &mut String, character: char) {
    decompose_compatible(character, |part| {
        for lower in
            part.to_lowercase().filter(|&lower| !is_ignored(lower) && (lower.is_alphanumeric() || !lower.is_ascii()))
        {
            match lower {
                'ß' => out.push_str("ss"),
                'æ' => out.push_str("ae"),
                'œ' => out.push_str("oe"),
                'ø' => out.push('o'),
                'ł' => out.push('l'),
                'đ' => out.push('d'),
                'ı' => out.push('i'),
                'ς' => out.push('σ'),
                _ => out.push(lower),
            }
        }
    });
}

/// Where each word of `text` lies.
fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let mut at = 0;
    std::iter::from_fn(move || {
        let mut start = None;
        while let Some(&byte) = bytes.get(at) {
            if byte.is_ascii_alphanumeric() {
                start.get_or_insert(at);
                at += 1;
                continue;
            }
            let character = if byte.is_ascii() { char::from(byte) } else { text[at..].chars().next()? };
            let alone = !byte.is_ascii() && (stands_alone(character) || is_emoji(character));
            let joins = !byte.is_ascii()
                && (character.is_alphanumeric()
                    || (start.is_some() && (is_combining_mark(character) || is_ignored(character))));
            if start.is_some() && (alone || !joins) {
                break;
            }
            let here = at;
            at += character.len_utf8();
            if alone {
                // A voicing mark typed on its own belongs to the kana before it.
                at += text[at..]
                    .chars()
                    .next()
                    .filter(|mark| matches!(mark, '\u{3099}' | '\u{309a}' | 'ﾞ' | 'ﾟ'))
                    .map_or(0, char::len_utf8);
                return Some(here..at);
            } else if joins {
                start.get_or_insert(here);
            }
        }
        let start = start?;
        // C++ and C# are not C.
        let sign = match bytes[at..] {
            [b'+', b'+', ..] => 2,
            [b'#', ..] if at - start == 1 => 1,
            _ => 0,
        };
        at += sign;
        Some(start..at)
    })
}

fn push_word(out: &mut String, word: &str) {
    if word.is_ascii() {
        out.push_str(word);
    } else {
        word.chars().for_each(|character| push_normalized(out, character));
    }
}

/// The words of `text` without case and accents, with a space between them.
pub fn normalize(text: &str) -> String {
    if text.is_ascii() && memchr::memchr2(b'+', b'#', text.as_bytes()).is_none() {
        normalize_ascii(text)
    } else {
        normalize_any(text)
    }
}

/// Every stored word passes through here, so it has no branch to mispredict.
fn normalize_ascii(text: &str) -> String {
    let mut normal = vec![0; text.len() + 1];
    let mut length = 0;
    let mut in_word = false;
    for byte in text.bytes() {
        let is_letter = byte.is_ascii_alphanumeric();
        // This lowers a letter, and digits have the bit already.
        normal[length] = 0x20 | (byte * u8::from(is_letter));
        length += usize::from(is_letter | in_word);
        in_word = is_letter;
    }
    normal.truncate(length.saturating_sub(usize::from(!in_word)));
    String::from_utf8(normal).unwrap_or_default()
}

fn normalize_any(text: &str) -> String {
    let mut normal = String::with_capacity(text.len());
    for span in spans(text) {
        push_word(&mut normal, &text[span]);
        normal.push(' ');
    }
    normal.pop();
    normal.make_ascii_lowercase();
    normal
}

/// The bytes of `text` that the phrases match, in order.
pub fn matches<'a>(text: &str, phrases: impl IntoIterator<Item = &'a Phrase>) -> Vec<Range<usize>> {
    let mut phrases = phrases.into_iter().peekable();
    if phrases.peek().is_none() {
        return Vec::new();
    }
    let words: Vec<_> = spans(text).map(|span| (normalize(&text[span.clone()]), span)).collect();
    let mut found = Vec::new();
    for phrase in phrases {
        let wanted: Vec<&str> = phrase.words.split(' ').collect();
        for run in words.windows(wanted.len()) {
            let agrees = |(index, (word, _)): (usize, &(String, _))| {
                word == wanted[index] || (phrase.prefix && index + 1 == wanted.len() && word.starts_with(wanted[index]))
            };
            if run.iter().enumerate().all(agrees) {
                found.push(run[0].1.start..run[run.len() - 1].1.end);
            }
        }
    }
    found.sort_by_key(|range| range.start);
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_quick_way_agrees_with_the_general_one() {
        let mut random = fastrand::Rng::with_seed(9);
        for _ in 0..2000 {
            let text: String =
                (0..random.u8(0..12)).map(|_| random.char('\0'..='\x7f')).filter(|c| !"+#".contains(*c)).collect();
            assert_eq!(super::normalize_ascii(&text), super::normalize_any(&text), "{text:?}");
        }
    }
}
