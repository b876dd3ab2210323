//! TeX as one line of ordinary characters, like `2π√(L/g)`.

use crate::article::Shift;
use ratex_font::{Mode, get_symbol};

const MOST_DEPTH: usize = 64;
const PLAIN: &str = "0123456789+-−=()ni";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙᵢ";
/// Signs that TeX builds from others, and so has no character for.
#[rustfmt::skip]
const BUILT_SIGNS: [(&str, &str); 22] = [
    ("neq", "≠"), ("ne", "≠"), ("notin", "∉"), ("dots", "…"), ("dotsc", "…"), ("dotsb", "⋯"), ("cdots", "⋯"),
    ("vdots", "⋮"), ("implies", " ⟹ "), ("iff", " ⟺ "), ("colon", ":"), ("quad", " "), ("qquad", " "),
    ("over", "/"), ("bmod", " mod "), ("R", "ℝ"), ("N", "ℕ"), ("Z", "ℤ"), ("not", "¬"), ("coloneqq", "≔"),
    ("atop", ", "), ("choose", " choose "),
];

#[rustfmt::skip]
const ACCENTS: [(&str, char); 11] = [
    ("bar", '\u{304}'), ("overline", '\u{304}'), ("hat", '\u{302}'), ("widehat", '\u{302}'), ("tilde", '\u{303}'),
    ("widetilde", '\u{303}'), ("vec", '\u{20d7}'), ("dot", '\u{307}'), ("ddot", '\u{308}'), ("check", '\u{30c}'),
    ("underline", '\u{332}'),
];

/// Commands that change only how their neighbours look.
#[rustfmt::skip]
const SILENT: [&str; 16] = [
    "limits", "nolimits", "nonumber", "notag", "rm", "bf", "it", "cal", "bm", "boldsymbol", "boxed", "mbox", "hline",
    "middle", "underbrace", "overbrace",
];

pub fn linear(tex: &str) -> String {
    let mut reader = Reader { rest: tex, depth: 0 };
    let mut line = String::new();
    while !reader.rest.is_empty() {
        line.push_str(&reader.group());
    }
    crate::article::collapse_spaces(&line)
}

/// Raised or lowered characters where Unicode has them all, else a mark before the text.
pub fn shifted(text: &str, shift: Shift) -> String {
    let (signs, mark) = if shift == Shift::Superscript { (RAISED, '^') } else { (LOWERED, '_') };
    let sign_for =
        |character| PLAIN.chars().zip(signs.chars()).find(|(plain, _)| *plain == character).map(|(_, sign)| sign);
    let text = text.trim();
    let converted: Option<String> = text.chars().filter(|c| *c != ' ').map(sign_for).collect();
    match converted {
        Some(converted) => converted,
        None if text.starts_with(['[', '(', '′']) => text.to_owned(),
        None if text == "∘" => "°".to_owned(),
        None if text.chars().count() == 1 => format!("{mark}{text}"),
        None => format!("{mark}({text})"),
    }
}

fn bracketed(term: &str) -> String {
    let term = term.trim();
    let is_single = term.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '√' | '∂' | '∞'));
    if is_single { term.to_owned() } else { format!("({term})") }
}

struct Reader<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn next_char(&mut self) -> Option<char> {
        let character = self.rest.chars().next()?;
        self.rest = &self.rest[character.len_utf8()..];
        Some(character)
    }

    fn skip(&mut self, wanted: char) -> bool {
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    /// Up to the closing brace.
    fn group(&mut self) -> String {
        let mut out = String::new();
        while !self.rest.is_empty() && !self.skip('}') {
            out.push_str(&self.item());
        }
        out
    }

    fn argument(&mut self) -> String {
        self.rest = self.rest.trim_start();
        if self.rest.starts_with('}') { String::new() } else { self.item() }
    }

    fn item(&mut self) -> String {
        let Some(character) = self.next_char() else { return String::new() };
        self.depth += 1;
        let item = match character {
            _ if self.depth > MOST_DEPTH => character.to_string(),
            '{' => self.group(),
            '^' => shifted(&self.argument(), Shift::Superscript),
            '_' => shifted(&self.argument(), Shift::Subscript),
            '\\' => self.command(),
            '&' | '~' => " ".to_owned(),
            _ => character.to_string(),
        };
        self.depth -= 1;
        item
    }

    fn name(&mut self) -> &'a str {
        let length = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let (name, rest) = self.rest.split_at(if length == 0 { self.rest.ceil_char_boundary(1) } else { length });
        self.rest = rest;
        name
    }

    fn command(&mut self) -> String {
        let name = self.name();
        match name {
            "frac" | "dfrac" | "tfrac" | "cfrac" => {
                format!("{}/{}", bracketed(&self.argument()), bracketed(&self.argument()))
            }
            "binom" => format!("C({}, {})", self.argument(), self.argument()),
            "sqrt" => {
                let degree = self.rest.strip_prefix('[').and_then(|rest| rest.split_once(']'));
                self.rest = degree.map_or(self.rest, |(_, rest)| rest);
                let degree = degree.map(|(degree, _)| shifted(degree, Shift::Superscript)).unwrap_or_default();
                format!("{degree}√{}", bracketed(&self.argument()))
            }
            "left" | "right" => {
                self.skip('.');
                String::new()
            }
            "begin" | "end" | "label" | "color" | "textcolor" | "phantom" | "hspace" => {
                if self.argument() == "array" && name == "begin" {
                    self.argument();
                }
                " ".to_owned()
            }
            "\\" => "; ".to_owned(),
            "," | ";" | ":" | " " => " ".to_owned(),
            "!" => String::new(),
            "operatorname" => format!(" {} ", self.argument()),
            _ if let Some((_, mark)) = ACCENTS.iter().find(|(accent, _)| *accent == name) => {
                format!("{}{mark}", self.argument())
            }
            _ => self.sign(name),
        }
    }

    fn sign(&mut self, name: &str) -> String {
        let built = BUILT_SIGNS.iter().find(|(known, _)| *known == name).map(|(_, sign)| (*sign).to_owned());
        let is_silent = SILENT.contains(&name)
            || ["math", "text", "big", "Big"].iter().any(|prefix| name.starts_with(prefix))
            || name.ends_with("style");
        match get_symbol(&format!("\\{name}"), Mode::Math).and_then(|symbol| symbol.codepoint) {
            _ if let Some(built) = built => built,
            Some(letter) if letter.is_alphabetic() => {
                // This space only ends the command's name, unless a sign follows.
                self.rest = self
                    .rest
                    .strip_prefix(' ')
                    .filter(|rest| rest.starts_with(char::is_alphanumeric))
                    .unwrap_or(self.rest);
                letter.to_string()
            }
            Some(sign) => sign.to_string(),
            None if is_silent => {
                self.rest = self.rest.trim_start();
                String::new()
            }
            None if self.rest.starts_with(['(', '_', '^']) => format!(" {name}"),
            None => format!(" {name} "),
        }
    }
}
