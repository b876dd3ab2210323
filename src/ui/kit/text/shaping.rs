//! Has parley shape a text, with one font for each whole word.

use super::installed::{Fonts, fonts};
use super::look::Look;
use super::source::Source;
use crate::article::{Shift, Style, Text};
use crate::ui::kit::theme::{Face, Palette};
use egui::Color32;
use parley::{
    BaseDirection, FontFamily, FontFamilyName, FontStyle, FontWeight, GenericFamily, InlineBox, Language,
    LayoutContext, LineHeight, OverflowWrap, StyleProperty, VerticalAlign,
};
use std::cell::RefCell;
use std::ops::Range;

/// Looking for a font is slow, and a text may be all unknown signs.
const MOST_WORDS_MENDED: usize = 300;

pub type Layout = parley::Layout<Color32>;

pub struct Shaping<'a> {
    pub text: &'a Text,
    pub source: &'a Source,
    pub look: &'a Look,
    pub colors: &'a Palette,
    pub pixels_per_point: f32,
}

/// The same Han character has other forms in Japanese, and Urdu needs letters that Arabic fonts may lack.
fn language_of(text: &str) -> Option<Language> {
    let tag = text.chars().find_map(|character| match character {
        '\u{3041}'..='\u{30ff}' => Some("ja"),
        '\u{ac00}'..='\u{d7a3}' => Some("ko"),
        'ے' | 'ں' | 'ٹ' | 'ڈ' | 'ڑ' | 'ہ' => Some("ur"),
        _ => None,
    });
    Language::parse(tag?).ok()
}

/// The characters that are meant as colour pictures, though a text font may have them too.
fn emoji_in(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices('\u{fe0f}').filter_map(|(at, selector)| {
        let (start, _) = text[..at].char_indices().next_back()?;
        let end = at + selector.len();
        Some(start..end + if text[end..].starts_with('\u{20e3}') { 3 } else { 0 })
    })
}

/// Letters of one class stand in one word. Those of scripts with no joining or stacking have none.
fn class_of(character: char) -> Option<u32> {
    match character {
        '\u{590}'..='\u{1cff}' if !character.is_whitespace() => Some(u32::from(character) >> 8),
        ..'\u{2000}' if character.is_alphabetic() => Some(0),
        _ => None,
    }
}

fn word_around(text: &str, bytes: Range<usize>) -> Range<usize> {
    let Some(class) = text[bytes.clone()].chars().next().and_then(class_of) else { return bytes };
    let is_within = |character| class_of(character) == Some(class);
    text[..bytes.start].trim_end_matches(is_within).len()
        ..text.len() - text[bytes.end..].trim_start_matches(is_within).len()
}

/// The words that lack a glyph, or that change their font halfway.
fn broken_words(layout: &Layout, text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut runs: Vec<_> = layout.lines().flat_map(|line| line.runs()).collect();
    runs.sort_by_key(|run| run.text_range().start);
    for (index, run) in runs.iter().enumerate() {
        let start = run.text_range().start;
        let [before, first] = [text[..start].chars().next_back(), text[start..].chars().next()].map(|c| class_of(c?));
        let changes_font = runs[..index].last().is_some_and(|last| {
            last.font() != run.font() && last.font_attrs() == run.font_attrs() && last.font_size() == run.font_size()
        });
        let joint =
            (changes_font && first.is_some() && first == before).then(|| start..text.ceil_char_boundary(start + 1));
        let missing = run
            .clusters()
            .filter(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0))
            .map(|cluster| cluster.text_range());
        // Private signs belong to some page's icon font.
        let is_wanted = |bytes: &Range<usize>| {
            !text[bytes.clone()]
                .starts_with(|c: char| c.is_control() || matches!(c, '\u{e000}'..='\u{f8ff}' | '\u{fffc}'))
        };
        for bytes in joint.into_iter().chain(missing).filter(is_wanted) {
            if words.last().is_none_or(|last| last.end <= bytes.start) {
                words.push(word_around(text, bytes));
            }
        }
    }
    words
}

impl Shaping<'_> {
    /// The layout has its lines only where the text is not ASCII.
    pub fn shape(&self) -> Layout {
        let fonts = &mut *fonts();
        let text = &self.source.string;
        if text.contains('\u{fe0f}') {
            fonts.load_system_fonts();
        }
        let mut layout = self.build(fonts, &[]);
        if text.is_ascii() {
            return layout;
        }
        layout.break_all_lines(None);
        let broken = broken_words(&layout, text);
        if broken.is_empty() {
            return layout;
        }
        let broken = if fonts.load_system_fonts() {
            layout = self.build(fonts, &[]);
            layout.break_all_lines(None);
            broken_words(&layout, text)
        } else {
            broken
        };
        let with_family = |word: Range<usize>| {
            Some((fonts.covering(&text[word.clone()]).and_then(|family| fonts.name_of(family))?, word))
        };
        let mended: Vec<_> = broken.into_iter().take(MOST_WORDS_MENDED).filter_map(with_family).collect();
        if mended.is_empty() { layout } else { self.build(fonts, &mended) }
    }

    fn build(&self, fonts: &mut Fonts, mended: &[(String, Range<usize>)]) -> Layout {
        thread_local!(static CONTEXT: RefCell<LayoutContext<Color32>> = RefCell::default());
        let Self { look, source, .. } = self;
        let chosen = look.family.and_then(|family| fonts.name_of(family));
        let named = |name: &String| FontFamilyName::Named(name.clone().into());
        let mono = [&fonts.mono, &fonts.sans].map(named);
        let usual: Vec<_> = if look.face == Face::Mono {
            mono.to_vec()
        } else {
            chosen.iter().chain([&fonts.sans]).map(named).collect()
        };
        CONTEXT.with_borrow_mut(|context| {
            let mut builder = context.ranged_builder(&mut fonts.context, &source.string, self.pixels_per_point, true);
            builder.set_base_direction(if self.text.is_right_to_left() {
                BaseDirection::Rtl
            } else {
                BaseDirection::Ltr
            });
            builder.push_default(StyleProperty::FontFamily(FontFamily::List(usual.into())));
            builder.push_default(StyleProperty::FontSize(look.size));
            builder.push_default(StyleProperty::FontWeight(FontWeight::new(look.weight(&Style::default()))));
            builder.push_default(StyleProperty::LineHeight(LineHeight::Absolute(look.line_height)));
            builder.push_default(StyleProperty::Brush(look.color));
            builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
            builder.push_default(StyleProperty::Locale(language_of(&source.string)));
            for (index, (part, span)) in source.parts.iter().zip(&self.text.spans).enumerate() {
                self.properties(&span.style, &mono).for_each(|property| builder.push(property, part.in_source.clone()));
                if let Some(room) = part.room {
                    let [width, height, baseline] =
                        [room.size.x, room.size.y, room.baseline].map(|length| length * self.pixels_per_point);
                    let vertical_align = VerticalAlign::BASELINE;
                    builder.push_inline_box(InlineBox {
                        id: index as u64,
                        index: part.in_source.start,
                        width,
                        height,
                        baseline: Some(baseline),
                        vertical_align,
                    });
                }
            }
            for (family, word) in mended {
                builder.push(StyleProperty::FontFamily(FontFamily::Single(named(family))), word.clone());
            }
            for emoji in emoji_in(&source.string) {
                builder.push(GenericFamily::Emoji, emoji);
            }
            builder.build(&source.string)
        })
    }

    /// Those in which a span differs from its paragraph.
    fn properties<'f>(
        &self,
        style: &Style,
        mono: &'f [FontFamilyName<'f>],
    ) -> impl Iterator<Item = StyleProperty<'f, Color32>> {
        let look = self.look;
        let size = look.size_of(style);
        let color = look.color_of(style, self.colors);
        let rise = style.shift.map(|shift| look.size * if shift == Shift::Superscript { 0.36 } else { -0.18 });
        let language = style.language.as_deref().and_then(|tag| Language::parse(tag).ok());
        let properties = [
            style.code.then(|| StyleProperty::FontFamily(FontFamily::List(mono.into()))),
            style.bold.then(|| StyleProperty::FontWeight(FontWeight::new(look.weight(style)))),
            style.italic.then_some(StyleProperty::FontStyle(FontStyle::Italic)),
            (size != look.size).then_some(StyleProperty::FontSize(size)),
            // A smaller or shifted span must not push the lines apart.
            (size != look.size).then_some(StyleProperty::LineHeight(LineHeight::Absolute(size))),
            (color != look.color).then_some(StyleProperty::Brush(color)),
            rise.map(|rise| StyleProperty::VerticalAlign(VerticalAlign::length(rise))),
            language.map(|language| StyleProperty::Locale(Some(language))),
        ];
        properties.into_iter().flatten()
    }
}
