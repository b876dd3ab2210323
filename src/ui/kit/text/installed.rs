//! The fonts that text is laid out in. Those of the system are listed only once our own lack something.

use crate::catalog::Language;
use crate::model::{INTER, Typeface};
use fontique::{Blob, Collection, CollectionOptions, FamilyId, GenericFamily, QueryFamily, QueryStatus};
use parking_lot::{Mutex, MutexGuard};
use parley::{FontContext, FontData};
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

const INTER_ITALIC: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Italic.ttf");
/// Faces that were drawn for long reading on a screen come before the system's usual one.
const SERIFS: [&str; 7] =
    ["Charter", "Iowan Old Style", "Georgia", "Source Serif 4", "Noto Serif", "PT Serif", "Literata"];

pub struct Fonts {
    pub context: FontContext,
    pub sans: String,
    pub mono: String,
    has_system_fonts: bool,
    /// The family that has all of these letters, if any has.
    covering: HashMap<Vec<char>, Option<FamilyId>>,
}

static FONTS: LazyLock<Mutex<Fonts>> = LazyLock::new(|| {
    let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
    // Under names of their own, so that an installed Inter does not mix with ours.
    let mut register = |name: &str, files: &[&'static [u8]]| {
        for &bytes in files {
            let about = fontique::FontInfoOverride { family_name: Some(name), ..Default::default() };
            collection.register_fonts(Blob::new(Arc::new(bytes)), Some(about));
        }
        name.to_owned()
    };
    let sans = register(".sans", &[INTER, INTER_ITALIC]);
    let mono = register(".mono", &[epaint_default_fonts::HACK_REGULAR]);
    let context = FontContext { collection, source_cache: Default::default() };
    Mutex::new(Fonts { context, sans, mono, has_system_fonts: false, covering: HashMap::new() })
});

pub fn fonts() -> MutexGuard<'static, Fonts> {
    FONTS.lock()
}

impl Fonts {
    /// Says whether they are new.
    pub fn load_system_fonts(&mut self) -> bool {
        let is_new = !std::mem::replace(&mut self.has_system_fonts, true);
        if is_new {
            self.context.collection.load_system_fonts();
            self.prefer_plain_fallbacks();
        }
        is_new
    }

    /// Left to itself, fontconfig takes the first name in the alphabet, which for Hebrew is a mediaeval script.
    fn prefer_plain_fallbacks(&mut self) {
        #[rustfmt::skip]
    const SCRIPTS: [(&[u8; 4], &str); 16] = [
        (b"Hebr", "Hebrew"), (b"Arab", "Arabic"), (b"Thai", "Thai"), (b"Laoo", "Lao"), (b"Deva", "Devanagari"),
        (b"Beng", "Bengali"), (b"Taml", "Tamil"), (b"Telu", "Telugu"), (b"Knda", "Kannada"), (b"Mlym", "Malayalam"),
        (b"Gujr", "Gujarati"), (b"Guru", "Gurmukhi"), (b"Khmr", "Khmer"), (b"Mymr", "Myanmar"), (b"Geor", "Georgian"),
        (b"Armn", "Armenian"),
    ];
        let collection = &mut self.context.collection;
        for (tag, name) in SCRIPTS {
            if let Some(family) = collection.family_id(&format!("Noto Sans {name}")) {
                collection.set_fallbacks(fontique::Script::from_bytes(*tag), [family].into_iter());
            }
        }
    }

    pub fn name_of(&mut self, family: FamilyId) -> Option<String> {
        self.context.collection.family_name(family).map(str::to_owned)
    }

    /// The system's most preferred family that has every character of a word.
    pub fn covering(&mut self, word: &str) -> Option<FamilyId> {
        const MOST_REMEMBERED: usize = 10_000;
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters.dedup();
        if let Some(known) = self.covering.get(&letters) {
            return *known;
        }
        let family = self.first_font_with(&letters, fontique::Attributes::default()).map(|font| font.family.0);
        if self.covering.len() == MOST_REMEMBERED {
            self.covering.clear();
        }
        self.covering.insert(letters, family);
        family
    }

    /// Japanese and Chinese draw the same characters differently, and some systems' usual sans has neither.
    fn local_han_families(&mut self, letters: &[char]) -> Vec<QueryFamily<'static>> {
        let locale = match Language::current() {
            Language::Japanese => "ja",
            Language::SimplifiedChinese => "zh-CN",
            _ => return Vec::new(),
        };
        if !letters.iter().any(|letter| matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')) {
            return Vec::new();
        }
        let key = (fontique::Script::from_bytes(*b"Hani"), locale);
        self.context.collection.fallback_families(key).map(QueryFamily::Id).collect()
    }

    fn first_font_with(&mut self, letters: &[char], attributes: fontique::Attributes) -> Option<fontique::QueryFont> {
        self.load_system_fonts();
        let local = self.local_han_families(letters);
        let mut query = self.context.collection.query(&mut self.context.source_cache);
        query.set_families(local.into_iter().chain([GenericFamily::SansSerif.into(), GenericFamily::Emoji.into()]));
        query.set_attributes(attributes);
        let mut found = None;
        query.matches_with(|font| {
            let has_all = font
                .charmap()
                .is_some_and(|map| letters.iter().all(|&letter| map.map(letter).is_some_and(|glyph| glyph != 0)));
            found = has_all.then(|| font.clone());
            if has_all { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        found
    }
}

/// An installed font that has this character.
pub fn font_with(character: char, is_bold: bool) -> Option<FontData> {
    let weight = if is_bold { fontique::FontWeight::BOLD } else { fontique::FontWeight::NORMAL };
    let font = fonts().first_font_with(&[character], fontique::Attributes { weight, ..Default::default() })?;
    Some(FontData::new(font.blob, font.index))
}

/// `None` stands for our own sans, which also replaces a face that is no longer installed.
pub fn typeface(choice: &Typeface) -> Option<FamilyId> {
    if *choice == Typeface::Sans {
        return None;
    }
    let mut fonts = fonts();
    fonts.load_system_fonts();
    let collection = &mut fonts.context.collection;
    match choice {
        Typeface::Named(name) => collection.family_id(name),
        _ => SERIFS
            .iter()
            .find_map(|name| collection.family_id(name))
            .or_else(|| collection.generic_families(GenericFamily::Serif).next()),
    }
}

pub fn family_names() -> Vec<String> {
    let mut fonts = fonts();
    fonts.load_system_fonts();
    let mut names: Vec<String> =
        fonts.context.collection.family_names().filter(|name| !name.starts_with('.')).map(str::to_owned).collect();
    names.sort_by_key(|name| name.to_lowercase());
    names.dedup();
    names
}
