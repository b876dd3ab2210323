//! The measures of a page: type, indents, gaps and the sizes of pictures.

use crate::article::{Block, Image, Kind, Nest};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{Face, colors};
use egui::{Ui, Vec2, vec2};
use fontique::FamilyId;
use std::collections::HashMap;

pub const CARD_HEIGHT: f32 = 56.0;
pub const CALLOUT_PADDING: Vec2 = vec2(16.0, 12.0);
const TALLEST_IMAGE: f32 = 2400.0;

/// The settings that decide every measure.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Metrics {
    pub family: Option<FamilyId>,
    pub text_size: f32,
    pub leading: f32,
    pub width: f32,
    pub is_dark: bool,
    pub pixels_per_point: f32,
}

/// What is known of an image's size.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Extent {
    #[default]
    Unknown,
    Known(Vec2),
    /// It will not be shown, so something stands in.
    Absent,
}

/// By a hash of the address, which may be megabytes long.
#[derive(Default)]
pub struct Extents(HashMap<u64, Extent>);

impl Extents {
    fn key(image: &Image) -> u64 {
        xxhash_rust::xxh3::xxh3_64(image.url.as_bytes())
    }

    pub fn of(&self, image: &Image) -> Extent {
        self.0.get(&Self::key(image)).copied().unwrap_or_default()
    }

    /// Says whether that is news.
    pub fn set(&mut self, image: &Image, extent: Extent) -> bool {
        self.0.insert(Self::key(image), extent) != Some(extent)
    }
}

impl Extent {
    /// As the article would have it. Declared sizes hold an image's place before it arrives.
    pub fn wanted_size(self, image: &Image) -> Option<Vec2> {
        let size = match (self, image.width, image.height) {
            (Self::Known(natural), Some(width), _) => natural * (width / natural.x),
            (Self::Known(natural), None, Some(height)) => natural * (height / natural.y),
            (Self::Known(natural), ..) => natural,
            (_, width, height) => vec2(width?, height?),
        };
        Some(size.max(Vec2::splat(1.0)))
    }

    /// A counter that gave no size away.
    pub fn is_speck(self) -> bool {
        matches!(self, Self::Known(size) if size.max_elem() <= 2.0)
    }
}

pub fn fitted(size: Vec2, width: f32) -> Vec2 {
    (size * (width / size.x).min(TALLEST_IMAGE / size.y).min(1.0)).round().max(Vec2::splat(1.0))
}

impl Metrics {
    pub fn indent_step(&self, nest: Nest) -> f32 {
        match nest {
            Nest::Quote => 19.0,
            Nest::List | Nest::Indent => (self.text_size * 1.7).round(),
            Nest::Callout(..) => CALLOUT_PADDING.x,
            Nest::Fold(_) => 0.0,
        }
    }

    /// At the side where its lines begin, and at the other.
    pub fn indents(&self, block: &Block) -> [f32; 2] {
        let start: f32 = block.nesting.iter().map(|&nest| self.indent_step(nest)).sum();
        let end = callouts(&block.nesting) * CALLOUT_PADDING.x;
        [start.min(self.width / 2.0), end.min(self.width / 6.0)]
    }

    pub fn width_for(&self, block: &Block) -> f32 {
        self.width - self.indents(block).iter().sum::<f32>()
    }

    pub fn line_height(&self) -> f32 {
        (self.text_size * self.leading).round()
    }

    pub fn gap_between(&self, previous: &Block, block: &Block) -> f32 {
        let shared = previous.nesting.iter().zip(&block.nesting).take_while(|(one, other)| one == other).count();
        let ems = match (&previous.kind, &block.kind) {
            (Kind::Heading(0, title), _) => {
                if title.is_empty() {
                    0.3
                } else {
                    0.7
                }
            }
            (Kind::Fold(_), _) if block.nesting.len() > shared => 0.5,
            (Kind::Heading(..), _)
            | (Kind::Image(_) | Kind::Gallery(_) | Kind::Card(_), Kind::Caption(_))
            | (Kind::Caption(_), Kind::Table(_)) => 0.4,
            (_, Kind::Heading(..)) => 1.4,
            _ if block.marker.is_some() && previous.nesting.contains(&Nest::List) => 0.3,
            _ if block.nesting[shared..].first() == Some(&Nest::Indent) => 0.15,
            _ => 0.8,
        };
        let padding = (callouts(&previous.nesting[shared..]) + callouts(&block.nesting[shared..])) * CALLOUT_PADDING.y;
        (ems * self.text_size).round() + padding
    }

    pub fn look(&self, ui: &Ui, block: &Block) -> Look {
        let colors = colors(ui);
        let body = if block.nesting.contains(&Nest::Quote) { colors.secondary } else { colors.text };
        let (face, family, scale, leading, color) = match &block.kind {
            // The strokes of a drawn box must meet.
            Kind::Code(code) if code.text.string.contains(['│', '║', '┃']) => {
                (Face::Mono, None, 0.8, 1.15, colors.text)
            }
            Kind::Heading(0, _) => (Face::Bold, None, 1.65, 1.22, colors.text),
            Kind::Heading(level, _) => {
                (Face::Bold, None, [1.4, 1.27, 1.12].get(usize::from(*level) - 1).copied().unwrap_or(1.0), 1.3, body)
            }
            Kind::Code(_) => (Face::Mono, None, 0.8, 1.5, colors.text),
            Kind::Caption(_) | Kind::Image(_) | Kind::Gallery(_) | Kind::Card(_) => {
                (Face::Regular, None, 0.8, 1.45, colors.secondary)
            }
            Kind::Table(_) => (Face::Regular, None, 0.86, 1.45, body),
            Kind::Fold(_) => (Face::Regular, None, 0.92, 1.45, colors.text),
            Kind::Paragraph(_) | Kind::Rule => (Face::Regular, self.family, 1.0, self.leading, body),
        };
        let size = self.text_size * scale;
        Look { face, family, size, line_height: (size * leading).round(), color, max_rows: usize::MAX }
    }

    pub fn image_size(&self, image: &Image, extent: Extent, width: f32) -> Vec2 {
        match extent {
            Extent::Absent => vec2(width, CARD_HEIGHT),
            _ if extent.is_speck() => Vec2::ZERO,
            _ => fitted(extent.wanted_size(image).unwrap_or(vec2(width, width * 9.0 / 16.0)), width),
        }
    }
}

fn callouts(nesting: &[Nest]) -> f32 {
    nesting.iter().filter(|nest| matches!(nest, Nest::Callout(..))).count() as f32
}
