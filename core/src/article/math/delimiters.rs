//! Finds the TeX that was left in a text for a script to typeset.

use super::linear::linear;
use crate::article::{Formula, Object, Text};
use std::ops::Range;

const LONGEST_FORMULA: usize = 4000;
/// The opening, the closing, and whether what lies between has a line to itself.
const PAIRS: [(&str, &str, bool); 6] = [
    ("$$", "$$", true),
    ("\\[", "\\]", true),
    ("\\(", "\\)", false),
    ("$latex ", "$", false),
    ("\\begin{", "", true),
    ("$", "$", false),
];

/// The TeX within, and whether its delimiters give it a line to itself.
pub fn without_delimiters(source: &str) -> (&str, bool) {
    let source = source.trim();
    let mut pairs = PAIRS.iter().filter(|(_, close, _)| !close.is_empty());
    let inner = pairs
        .find_map(|(open, close, is_display)| Some((source.strip_prefix(open)?.strip_suffix(close)?, *is_display)));
    inner.unwrap_or((source, false))
}

/// A long word that is no command, no argument of one, and no row of points like ABCD.
fn has_plain_word(tex: &str) -> bool {
    let mut depth = 0_usize;
    let mut is_command = false;
    tex.split_inclusive(|c: char| !c.is_alphabetic()).any(|piece| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let is_plain = depth == 0 && !is_command && word.chars().count() > 3 && !word.chars().all(char::is_uppercase);
        depth = (depth + usize::from(piece.ends_with('{'))).saturating_sub(usize::from(piece.ends_with('}')));
        is_command = piece.ends_with('\\');
        is_plain
    })
}

/// Prices, shell variables and escaped brackets stand between the same signs as formulas do.
fn is_formula(open: &str, inner: &str, before: &str, after: &str) -> bool {
    let has_tex = inner.contains(['\\', '^', '_', '=']);
    let stands_alone = before.trim().is_empty() && after.trim().is_empty();
    match open {
        _ if inner.trim().is_empty() => false,
        "$" => {
            let is_tight = inner.trim() == inner && !inner.contains('\n');
            let is_apart = !after.starts_with(char::is_alphanumeric) && !before.ends_with(char::is_alphanumeric);
            let is_variable =
                !inner.contains('\\') && inner.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 3);
            let is_prose = is_variable || has_plain_word(inner);
            let is_term =
                inner.starts_with(char::is_alphabetic) && inner.ends_with(|c: char| c.is_alphanumeric() || c == ')');
            is_tight && (is_apart || inner.contains('\\')) && !is_prose && (has_tex || is_term)
        }
        "$$" => {
            has_tex
                || stands_alone
                || (inner.trim() == inner
                    && !inner.contains('$')
                    && inner.len() < 20
                    && inner.starts_with(char::is_alphanumeric))
        }
        "\\[" => has_tex || stands_alone,
        _ => !before.ends_with('\\'),
    }
}

/// The formula that begins at `start`, and where it ends.
fn formula_at(string: &str, start: usize) -> Option<(Formula, usize)> {
    let rest = &string[start..string.floor_char_boundary(start + LONGEST_FORMULA)];
    let &(open, close, is_display) = PAIRS.iter().find(|(open, ..)| rest.starts_with(open))?;
    let body = &rest[open.len()..];
    let (tex, length) = if close.is_empty() {
        let closing = format!("\\end{{{}}}", body.split_once('}')?.0);
        let length = rest.find(&closing)? + closing.len();
        (&rest[..length], length)
    } else {
        let inner = &body[..memchr::memmem::find(body.as_bytes(), close.as_bytes())?];
        (inner, open.len() + inner.len() + close.len())
    };
    let formula = Formula { tex: tex.trim().replace('\u{a0}', " "), is_display };
    is_formula(open, tex, &string[..start], &string[start + length..]).then_some((formula, start + length))
}

/// `None` where the text holds no formula.
pub fn with_formulas(text: &Text) -> Option<Text> {
    let is_prose =
        |bytes: Range<usize>| text.spans_in(&bytes).iter().all(|span| !span.style.code && span.style.object.is_none());
    let mut out = text.slice(0..0);
    let mut copied = 0;
    for start in memchr::memchr2_iter(b'$', b'\\', text.string.as_bytes()) {
        if start >= copied
            && let Some((formula, end)) = formula_at(&text.string, start)
            && is_prose(start..end)
        {
            out.append(&text.slice(copied..start));
            let style = &text.spans_in(&(start..end)).first()?.style;
            out.push(&linear(&formula.tex), &style.holding(Object::Formula(formula)));
            copied = end;
        }
    }
    if copied == 0 {
        return None;
    }
    out.append(&text.slice(copied..text.string.len()));
    Some(out)
}
