//! What an element passes on to all within it.

use super::css::Css;
use crate::article::dom::Element;
use crate::article::{Align, Direction, Shift, Style, collapse_spaces};

#[derive(Clone, Default)]
pub struct Inherited {
    pub style: Style,
    pub direction: Option<Direction>,
    pub align: Align,
    /// In pixels, where a style has set it.
    pub font_size: Option<f32>,
    /// In a preview of another page, whose parts only that page's styles kept apart.
    pub is_in_card: bool,
}

impl Inherited {
    pub fn with_style(&self, style: Style) -> Self {
        Self { style, ..self.clone() }
    }

    /// Mail hides text by giving it no size. What is within may have a size again.
    pub fn hides_text(&self) -> bool {
        self.font_size.is_some_and(|size| size < 2.0)
    }

    pub fn within(&self, element: &Element, css: &Css, is_block: bool) -> Self {
        let mut inner = self.clone();
        inner.follow_name(element);
        if element.tag.has_attributes() {
            inner.follow_attributes(element, css, is_block);
        }
        if !css.is_empty() {
            inner.follow_css(css);
        }
        inner
    }

    fn follow_name(&mut self, element: &Element) {
        let style = &mut self.style;
        match element.name() {
            "b" | "strong" | "th" | "dt" | "legend" => style.bold = true,
            "i" | "em" | "cite" | "dfn" | "var" => style.italic = true,
            "code" | "tt" | "kbd" | "samp" => style.code = true,
            "s" | "strike" | "del" => style.strike = true,
            "u" | "ins" => style.underline = true,
            "mark" => style.highlight = true,
            "sub" => style.shift = Some(Shift::Subscript),
            "sup" => style.shift = Some(Shift::Superscript),
            "bdi" => style.isolate = Some(Direction::of(&element.text_within(200).unwrap_or_default())),
            "abbr" | "acronym" => style.meaning = element.attribute("title").map(|title| collapse_spaces(title).into()),
            "center" => self.align = Align::Center,
            "table" => self.align = Align::Start,
            _ => {}
        }
    }

    fn follow_attributes(&mut self, element: &Element, css: &Css, is_block: bool) {
        let direction = match css.value("direction").or_else(|| element.attribute("dir")) {
            Some("rtl" | "RTL") => Some(Some(Direction::RightToLeft)),
            Some("ltr" | "LTR") => Some(Some(Direction::LeftToRight)),
            Some("auto") => Some(None),
            _ => None,
        };
        if let Some(direction) = direction {
            *(if is_block { &mut self.direction } else { &mut self.style.isolate }) = direction;
        }
        if let Some(language) = element.attribute("lang").or_else(|| element.attribute("xml:lang")) {
            self.style.language = Some(language.into());
        }
        let aligns_text = is_block && element.name() != "table";
        self.align = match css.value("text-align").or_else(|| element.attribute("align")).filter(|_| aligns_text) {
            Some("center") => Align::Center,
            Some("right" | "end") => Align::Right,
            Some(_) => Align::Start,
            None if element.has_class_with(&["has-text-align-center"]) => Align::Center,
            None if element.has_class_with(&["has-text-align-right"]) => Align::Right,
            None => self.align,
        };
        self.style.spoiler |=
            !is_block && (element.has_class_with(&["spoiler"]) || element.attribute("data-mx-spoiler").is_some());
    }

    fn follow_css(&mut self, css: &Css) {
        let style = &mut self.style;
        let decoration = css.value("text-decoration").or_else(|| css.value("text-decoration-line")).unwrap_or_default();
        style.bold = css.is_bold().unwrap_or(style.bold);
        style.italic = css.value("font-style").map_or(style.italic, |slant| slant != "normal");
        style.strike |= decoration.contains("line-through");
        style.shift = match css.value("vertical-align") {
            Some("super") => Some(Shift::Superscript),
            Some("sub") => Some(Shift::Subscript),
            _ => style.shift,
        };
        if css.value("font-size").is_some() {
            self.font_size = css.pixels("font-size");
        }
    }
}
