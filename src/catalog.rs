//! The Fluent catalogue, which holds every text that a person sees.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::LazyLock;

pub const ENGLISH: &str = include_str!("../assets/locales/en/dripfeed.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("en".parse()));
    // The isolation marks would show in a terminal.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(&number.as_string())),
        _ => None,
    }));
    bundle.add_resource_overriding(FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(partial, _)| partial));
    bundle
});

/// The text for a key: a `&'static str`, or a `String` if it takes values. `count` is short for `count = count`.
macro_rules! t {
    ($key:literal) => {{
        static TEXT: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| $crate::catalog::text($key, None));
        TEXT.as_str()
    }};
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let mut values = fluent_bundle::FluentArgs::new();
        $(values.set(stringify!($name), t!(@value $name $($value)?));)+
        $crate::catalog::text($key, Some(&values))
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A key that the catalogue lacks stands for itself.
pub fn text(key: &str, values: Option<&FluentArgs>) -> String {
    match BUNDLE.get_message(key).and_then(|message| message.value()) {
        Some(pattern) => BUNDLE.format_pattern(pattern, values, &mut Vec::new()).into_owned(),
        None => key.to_owned(),
    }
}

/// "1234567" as "1,234,567".
pub fn grouped(number: &str) -> String {
    let whole_digits = number.find(|character: char| !character.is_ascii_digit()).unwrap_or(number.len());
    let mut grouped = String::new();
    for (index, character) in number.char_indices() {
        if (1..whole_digits).contains(&index) && (whole_digits - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(character);
    }
    grouped
}
