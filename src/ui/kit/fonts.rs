//! The fonts of egui's own controls: ours, then the system's for the scripts that those lack.

use super::text::font_with;
use super::theme::Face;
use egui::epaint::text::{FallbackRequest, FontInsert, FontPriority, FontProvider, InsertFontFamily, VariationCoords};
use egui::{FontData, FontDefinitions, FontTweak};
use std::sync::Arc;

pub fn built_in() -> FontDefinitions {
    static PHOSPHOR: &[u8] = include_bytes!("../../../assets/fonts/Phosphor.ttf");
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert("Hack".to_owned(), Arc::new(FontData::from_static(epaint_default_fonts::HACK_REGULAR)));
    for (face, weight) in [(Face::Regular, 400.0), (Face::Medium, 500.0), (Face::Semibold, 600.0), (Face::Bold, 700.0)]
    {
        let tweak = FontTweak { coords: VariationCoords::new([("wght", weight)]), ..FontTweak::default() };
        fonts.font_data.insert(format!("{face:?}"), Arc::new(FontData::from_static(crate::model::INTER).tweak(tweak)));
        fonts.families.insert(face.family(), vec![format!("{face:?}")]);
    }
    fonts.font_data.insert("Phosphor".to_owned(), Arc::new(FontData::from_static(PHOSPHOR)));
    fonts.families.insert(Face::Icons.family(), vec!["Phosphor".to_owned(), "Regular".to_owned()]);
    fonts.families.insert(Face::Mono.family(), vec!["Hack".to_owned(), "Regular".to_owned()]);
    fonts
}

pub fn from_system() -> Vec<Arc<dyn FontProvider>> {
    vec![Arc::new(|request: &FallbackRequest<'_>| {
        let is_bold = [Face::Semibold, Face::Bold].iter().any(|face| face.family() == *request.family);
        let font = font_with(request.cluster.chars().next()?, is_bold)?;
        Some(FontInsert {
            name: format!("system:{}:{}", font.data.id(), font.index),
            data: FontData::from_blob(font.data.into_raw_parts().0, font.index),
            families: vec![InsertFontFamily { family: request.family.clone(), priority: FontPriority::Lowest }],
        })
    })]
}
