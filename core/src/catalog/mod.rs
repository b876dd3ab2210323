//! The Fluent catalogues, which hold every text that a person sees.

mod language;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
pub use language::{Language, in_english};
use std::collections::HashMap;
use std::sync::OnceLock;

/// The text for a key: a `&'static str`, or a `String` if it takes values. `count` is short for `count = count`.
#[macro_export]
macro_rules! t {
    ($key:literal) => {
        $crate::catalog::plain($key)
    };
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::catalog::filled($key, &mut [$((stringify!($name), $crate::t!(@value $name $($value)?).into())),+])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Every text as it reads without values.
    plain: HashMap<String, String>,
}

impl Catalogue {
    fn of(language: Language) -> &'static Self {
        static LOADED: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LOADED[language as usize].get_or_init(|| Self::load(language.tag(), language.catalogue()))
    }

    /// What `source` lacks, or has in a broken form, comes from the English one.
    fn load(tag: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(tag.parse()));
        // The isolation marks would show in a terminal.
        bundle.set_use_isolating(false);
        let english = Language::English.catalogue();
        for source in [english, source] {
            let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial);
            bundle.add_resource_overriding(resource);
        }
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(value) => Some(number(&value.as_string())),
            _ => None,
        }));
        let mut catalogue = Self { bundle, plain: HashMap::new() };
        let keys = english.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        catalogue.plain = keys.filter_map(|key| Some((key.to_owned(), catalogue.text(key, None)?))).collect();
        catalogue
    }

    fn text(&self, key: &str, values: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        Some(self.bundle.format_pattern(pattern, values, &mut Vec::new()).into_owned())
    }
}

/// A key that the catalogue lacks stands for itself.
pub fn plain(key: &'static str) -> &'static str {
    Catalogue::of(Language::current()).plain.get(key).map_or(key, String::as_str)
}

/// It takes the values out, so that no caller has code of its own for them.
pub fn filled(key: &str, values: &mut [(&'static str, FluentValue)]) -> String {
    let values = values.iter_mut().map(|(name, value)| (*name, std::mem::replace(value, FluentValue::None))).collect();
    Catalogue::of(Language::current()).text(key, Some(&values)).unwrap_or_else(|| key.to_owned())
}

/// "1234.5" as "1,234.5", or however the language writes it.
pub fn number(digits: &str) -> String {
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut written = String::new();
    for (index, character) in whole.char_indices() {
        if written.ends_with(|last: char| last.is_ascii_digit()) && (whole.len() - index).is_multiple_of(3) {
            written.push_str(t!("unit-thousands-separator"));
        }
        written.push(character);
    }
    if !fraction.is_empty() {
        written.push_str(t!("unit-decimal-separator"));
        written.push_str(fraction);
    }
    written
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_missing_or_broken_text_falls_back_to_english() {
        let catalogue = super::Catalogue::load("de", "unit-now = { kaputt\nunit-today = Heute\n");
        let texts = ["unit-today", "unit-now", "unit-yesterday"].map(|key| catalogue.plain[key].as_str());
        assert_eq!(texts, ["Heute", "now", "Yesterday"]);
    }
}
