//! The font files behind each [`Face`]: our own, then the system's for the scripts that those lack.

use super::theme::Face;
use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider, VariationCoords};
use egui::{FontData, FontDefinitions, FontTweak};
use egui_system_font_provider::SystemFontProvider;
use fontique::{Collection, CollectionOptions, FontStyle, FontWeight, FontWidth};
use parking_lot::Mutex;
use std::sync::Arc;

fn at_weight(weight: f32) -> FontTweak {
    FontTweak { coords: VariationCoords::new([("wght", weight)]), ..FontTweak::default() }
}

pub fn built_in() -> FontDefinitions {
    static ITALIC: &[u8] = include_bytes!("../../../assets/fonts/Inter-Italic.ttf");
    static PHOSPHOR: &[u8] = include_bytes!("../../../assets/fonts/Phosphor.ttf");
    let upright = crate::model::INTER;
    let mut fonts = FontDefinitions::default();
    let faces = [
        (Face::Regular, upright, 400.0),
        (Face::Semibold, upright, 600.0),
        (Face::Bold, upright, 700.0),
        (Face::Italic, ITALIC, 400.0),
        (Face::BoldItalic, ITALIC, 700.0),
    ];
    for (face, bytes, weight) in faces {
        fonts.font_data.insert(format!("{face:?}"), Arc::new(FontData::from_static(bytes).tweak(at_weight(weight))));
        fonts.families.insert(face.family(), vec![format!("{face:?}")]);
    }
    fonts.font_data.insert("Phosphor".to_owned(), Arc::new(FontData::from_static(PHOSPHOR)));
    fonts.families.insert(Face::Icons.family(), vec!["Phosphor".to_owned(), "Regular".to_owned()]);
    fonts.families.insert(Face::Mono.family(), vec!["Hack".to_owned(), "Regular".to_owned()]);
    // No text font here, so that the system's colour font gets the characters that both have.
    fonts.families.insert(Face::Emoji.family(), vec!["Phosphor".to_owned()]);
    fonts
}

/// They are asked in order, so a character that a bold font lacks still comes from a regular one.
pub fn from_system() -> Vec<Arc<dyn FontProvider>> {
    let regular = Arc::new(SystemFontProvider::new());
    vec![Arc::new(BoldFonts { regular: regular.clone(), installed: Mutex::default() }), regular]
}

/// egui's own fallback is always regular. This gives the bold font of the family that it would choose.
struct BoldFonts {
    regular: Arc<SystemFontProvider>,
    /// Listed only once bold text in another script is shown.
    installed: Mutex<Option<Collection>>,
}

impl FontProvider for BoldFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        [Face::Semibold, Face::Bold, Face::BoldItalic].iter().find(|face| face.family() == *request.family)?;
        let regular = self.regular.font_for(request)?;
        // It is named `system:FAMILY:FONT:INDEX`.
        let name = regular.name.split(':').nth(1)?;
        let family = self
            .installed
            .lock()
            .get_or_insert_with(|| Collection::new(CollectionOptions { shared: false, system_fonts: true }))
            .family_by_name(name)?;
        let bold = family.match_font(FontWidth::NORMAL, FontStyle::Normal, FontWeight::BOLD, false)?;
        let data = FontData::from_blob(bold.load(None)?.into_raw_parts().0, bold.index()).tweak(at_weight(700.0));
        Some(FontInsert { name: format!("bold:{name}"), data, ..regular })
    }
}
