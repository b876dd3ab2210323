//! The few declarations of a `style` attribute that matter to a reader.

use crate::article::dom::Element;

const PIXELS_IN: [(&str, f32); 6] =
    [("px", 1.0), ("rem", 16.0), ("em", 16.0), ("ex", 8.0), ("pt", 4.0 / 3.0), ("", 1.0)];

pub struct Css(String);

impl Css {
    pub fn of(element: &Element) -> Self {
        Self(element.attribute("style").unwrap_or_default().to_ascii_lowercase())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn value(&self, property: &str) -> Option<&str> {
        let mut declarations = self.0.rsplit(';').filter_map(|declaration| declaration.split_once(':'));
        let (_, value) = declarations.find(|(name, _)| name.trim() == property)?;
        Some(value.split('!').next().unwrap_or(value).trim())
    }

    /// `None` for a share, such as `100%`.
    pub fn pixels(&self, property: &str) -> Option<f32> {
        let value = self.value(property)?;
        let length =
            PIXELS_IN.iter().find_map(|(unit, pixels)| Some(value.strip_suffix(unit)?.parse::<f32>().ok()? * pixels));
        length.filter(|length| length.is_finite())
    }

    /// Whether it takes the element, and all within it, out of sight.
    pub fn hides(&self) -> bool {
        let is_nothing = |property| self.pixels(property).is_some_and(|length| length <= 1.0);
        let is_clipped = self.value("overflow") == Some("hidden");
        // A frame for a video has no height either, and gets its room from padding.
        let is_padded = ["padding-bottom", "padding-top", "padding"]
            .iter()
            .any(|side| self.value(side).is_some_and(|value| value.contains('%')));
        let is_far_away =
            ["left", "top", "text-indent"].iter().any(|side| self.pixels(side).is_some_and(|length| length < -900.0));
        self.value("display") == Some("none")
            || matches!(self.value("visibility"), Some("hidden" | "collapse"))
            || self.pixels("opacity") == Some(0.0)
            || (is_clipped && !is_padded && ["max-height", "height", "max-width", "width"].into_iter().any(is_nothing))
            || is_far_away
    }

    pub fn is_bold(&self) -> Option<bool> {
        let weight = self.value("font-weight")?;
        Some(weight.starts_with("bold") || weight.parse::<u32>().is_ok_and(|weight| weight >= 600))
    }
}
