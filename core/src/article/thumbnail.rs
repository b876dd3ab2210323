//! The picture that stands for an article in a list.

use super::blocks::{Block, Document, Kind};
use super::links;
use super::pictures::Image;
use crate::model::{Body, Enclosure};

/// A picture that declares less is an icon, a badge or a rule.
const SMALLEST_SIDE: f32 = 64.0;
const LONGEST_ADDRESS_BYTES: usize = 2000;

impl Document {
    /// The feed's own, else the first real picture, else an enclosed one. Nothing that a warning covers is shown.
    pub fn thumbnail<'a>(&'a self, body: &'a Body, files: impl IntoIterator<Item = &'a Enclosure>) -> Option<String> {
        if self.blocks.iter().any(|block| matches!(&block.kind, Kind::Fold(fold) if fold.is_warning)) {
            return None;
        }
        let shown = self.blocks.iter().filter(|block| block.folds().next().is_none()).flat_map(pictures_in);
        let enclosed = files.into_iter().filter(|file| file.is_image()).map(|file| &file.url);
        let mut addresses =
            body.image.iter().chain(shown.filter(|image| is_real(image)).map(|image| &image.url)).chain(enclosed);
        addresses.find(|url| links::is_web(url) && url.len() <= LONGEST_ADDRESS_BYTES).cloned()
    }
}

/// Without those within lines of text, which are emoji and formulas.
fn pictures_in(block: &Block) -> impl Iterator<Item = &Image> {
    let on_card = if let Kind::Card(card) = &block.kind { card.picture.as_ref() } else { None };
    block.figures().iter().map(|figure| &figure.image).chain(on_card)
}

fn is_real(image: &Image) -> bool {
    const SERVICES: [&str; 6] = ["avatar", "shields.io/", "/badge", "/emoji/", "feedburner.com/~", "/share-button"];
    let is_small = [image.width, image.height].into_iter().flatten().any(|side| side < SMALLEST_SIDE);
    !is_small && image.tex.is_none() && !SERVICES.iter().any(|part| image.url.contains(part))
}
