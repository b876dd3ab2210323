//! The translations, and what each language makes of numbers and dates.

use crate::support::*;
use dripfeed::catalog::{self, Language};
use dripfeed::model::{DAY, Summary, Time};
use dripfeed::wording::{Describe, human};
use fluent_syntax::ast::{Entry, Resource};
use std::collections::{BTreeMap, BTreeSet};

/// Each key, with the names of the values that its text asks for.
fn variables(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let resource =
        fluent_syntax::parser::parse(language.catalogue()).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let of_entry = |entry: Entry<&'static str>| {
        let Entry::Message(mut message) = entry else { return None };
        message.comment = None;
        let key = message.id.name;
        let source = fluent_syntax::serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
        let names = source.split('$').skip(1).filter_map(|rest| rest.split([' ', '}', ')']).next());
        Some((key, names.filter(|name| *name != "relative").map(str::to_owned).collect()))
    };
    resource.body.into_iter().filter_map(of_entry).collect()
}

#[test]
fn a_translation_has_only_known_keys_and_shows_the_same_values() {
    let english = variables(Language::English);
    for language in Language::ALL {
        for (key, names) in variables(language) {
            assert_eq!(Some(&names), english.get(key), "{key} in {language:?}");
        }
        let length = |key| language.during(|| catalog::plain(key)).split(", ").count();
        assert_eq!(["unit-months", "unit-months-short", "unit-weekdays"].map(length), [12, 12, 7], "{language:?}");
    }
}

#[test]
fn numbers_dates_and_plurals_are_local() {
    let spring = Time::start_of(jiff::civil::date(2027, 3, 7)).unwrap();
    let texts = |language: Language| {
        language.during(|| {
            [
                human::count(1_234_567),
                human::bytes(2_500_000),
                human::day(spring, START),
                human::ago(START, START + 66 * DAY),
            ]
            .join(" | ")
            .replace(['\u{a0}', '\u{202f}'], " ")
        })
    };
    assert_eq!(
        Language::ALL.map(texts),
        [
            "1,234,567 | 2.5 MB | Sunday 7 March | 66 days ago",
            "1.234.567 | 2,5 MB | Sonntag, 7. März | vor 66 Tagen",
            "1 234 567 | 2,5 Mo | dimanche 7 mars | il y a 66 jours",
            "1.234.567 | 2,5 MB | domingo, 7 de marzo | hace 66 días",
            "1,234,567 | 2.5 MB | 3月7日 日曜日 | 66日前",
            "1,234,567 | 2.5 MB | 3月7日 星期日 | 66 天前",
        ]
    );
    // In French, nought is singular.
    let is_plural = |language: Language| language.during(|| Summary::Tagged(0).describe()).contains("articles");
    assert_eq!([Language::English, Language::French].map(is_plural), [true, false]);
}

#[test]
fn a_locale_finds_its_language_whatever_its_region() {
    let found =
        ["de-AT", "es-419", "zh-CN", "zh-Hans-HK", "zh-TW", "zh-Hant", "C", "pt-BR", ""].map(Language::of_locale);
    let tags = found.map(|language| language.map_or("none", Language::tag));
    assert_eq!(tags, ["de", "es", "zh-Hans", "zh-Hans", "none", "none", "en", "none", "none"]);
}
