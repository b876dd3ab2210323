//! Lays out one strip of an article.

use super::metrics::{CARD_HEIGHT, Extent, Metrics, fitted};
use super::prose::{Prose, Typesetter};
use super::strips::Strip;
use crate::article::Point;
use crate::article::{Block, Card, Figure, Kind, Medium, Text};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use egui::{Rect, Vec2, pos2, vec2};

const CODE_PADDING: Vec2 = vec2(14.0, 12.0);
pub const FOLD_PADDING: Vec2 = vec2(36.0, 8.0);
pub const CARD_TEXT_LEFT: f32 = 50.0;
pub const CARD_FOOT: f32 = 17.0;
const CARD_PADDING: f32 = 11.0;
const THUMBNAIL: Vec2 = vec2(128.0, 72.0);
const TALLEST_GALLERY_ROW: f32 = 420.0;

pub struct Placed {
    pub at: Vec2,
    /// Where it begins in the article.
    pub start: Point,
    pub prose: Prose,
}

/// A strip that is ready to paint. Places are relative to its corner inside the indent.
#[derive(Default)]
pub struct Shape {
    pub texts: Vec<Placed>,
    /// The boxes of a table's cells, or of pictures.
    pub boxes: Vec<Rect>,
    /// Wider than the column for code and tables that scroll sideways.
    pub size: Vec2,
}

impl Shape {
    /// Returns the bottom of the text.
    pub fn place(&mut self, at: Vec2, start: Point, prose: Prose) -> f32 {
        let bottom = at.y + prose.laid.size.y;
        self.texts.push(Placed { at: at + vec2(prose.laid.indent, 0.0), start, prose });
        bottom
    }
}

pub struct Shaper<'a> {
    pub setter: Typesetter<'a>,
    pub metrics: &'a Metrics,
    pub look: Look,
    pub width: f32,
    pub start: Point,
}

impl Shaper<'_> {
    pub fn shape(&self, strip: &Strip, block: &Block, column_edges: &[f32]) -> Shape {
        let mut shape = Shape { size: vec2(self.width, 0.0), ..Shape::default() };
        match &block.kind {
            Kind::Paragraph(text) | Kind::Heading(_, text) | Kind::Caption(text) => {
                shape.size.y = self.text(&mut shape, Vec2::ZERO, 0, &part_of(text, strip), self.width);
            }
            Kind::Code(code) => {
                let corner = vec2(CODE_PADDING.x, if strip.is_first() { CODE_PADDING.y } else { 0.0 });
                let prose = self.setter.set(part_of(&code.text, strip), &self.look, f32::INFINITY);
                let width = prose.laid.size.x + 2.0 * CODE_PADDING.x;
                shape.size = vec2(
                    width,
                    shape.place(corner, self.start, prose) + if strip.is_last { CODE_PADDING.y } else { 0.0 },
                );
            }
            Kind::Fold(fold) => {
                shape.size.y = self.text(&mut shape, FOLD_PADDING, 0, &fold.summary, self.width - 2.0 * FOLD_PADDING.x)
                    + FOLD_PADDING.y;
            }
            Kind::Image(figure) => self.figure(&mut shape, figure),
            Kind::Gallery(_) => self.gallery_row(&mut shape, strip.figures(block)),
            Kind::Card(card) => self.card(&mut shape, card),
            Kind::Table(table) => self.rows(&mut shape, table, strip.part.clone(), column_edges),
            Kind::Rule => shape.size.y = self.metrics.line_height(),
        }
        shape
    }

    /// Places the text that comes so many after the strip's first, and returns its bottom.
    fn text(&self, shape: &mut Shape, at: Vec2, after: usize, text: &Text, width: f32) -> f32 {
        if text.is_empty() {
            return at.y;
        }
        shape.place(
            at,
            Point { text: self.start.text + after, ..self.start },
            self.setter.set(text.clone(), &self.look, width),
        )
    }

    fn caption(&self, shape: &mut Shape, picture: Rect, after: usize, caption: &Text, width: f32) {
        let gap = if caption.is_empty() { 0.0 } else { 6.0 };
        let left = picture.left().min(self.width - width);
        shape.size.y = shape.size.y.max(self.text(shape, vec2(left, picture.bottom() + gap), after, caption, width));
    }

    fn figure(&self, shape: &mut Shape, figure: &Figure) {
        let size = self.metrics.image_size(&figure.image, self.setter.extents.of(&figure.image), self.width);
        let left = if size.x > self.width * 0.8 { ((self.width - size.x) / 2.0).round() } else { 0.0 };
        let picture = Rect::from_min_size(pos2(left, 0.0), size);
        shape.boxes.push(picture);
        self.caption(shape, picture, 0, &figure.caption, self.width);
    }

    /// The pictures share one height and fill the width, so none is cropped.
    fn gallery_row(&self, shape: &mut Shape, figures: &[Figure]) {
        let ratio = |figure: &Figure| {
            let size = self.setter.extents.of(&figure.image).wanted_size(&figure.image);
            size.map_or(4.0 / 3.0, |size| size.x / size.y)
        };
        let room = self.width - theme::GAP * (figures.len() - 1) as f32;
        let height = (room / figures.iter().map(ratio).sum::<f32>()).min(TALLEST_GALLERY_ROW).floor().max(1.0);
        let mut left = 0.0;
        for (number, figure) in figures.iter().enumerate() {
            let picture = Rect::from_min_size(pos2(left, 0.0), vec2((height * ratio(figure)).floor(), height));
            shape.boxes.push(picture);
            self.caption(shape, picture, number, &figure.caption, picture.width().max(40.0));
            left = picture.right() + theme::GAP;
        }
    }

    /// Its boxes are the card, and then its picture if it has one.
    fn card(&self, shape: &mut Shape, card: &Card) {
        let picture = card
            .picture
            .as_ref()
            .map(|image| (image, self.setter.extents.of(image)))
            .filter(|(_, extent)| *extent != Extent::Absent);
        let size = picture.map(|(image, extent)| extent.wanted_size(image).unwrap_or(vec2(1280.0, 720.0)));
        let poster =
            size.filter(|_| card.medium == Medium::Video).map(|size| fitted(size * (self.width / size.x), self.width));
        let thumbnail = size
            .filter(|_| poster.is_none() && self.width > 3.0 * THUMBNAIL.x)
            .map(|size| size * (THUMBNAIL / size).min_elem());
        let top = poster.map_or(0.0, |poster| poster.y);
        let width = self.width - CARD_TEXT_LEFT - CARD_PADDING - thumbnail.map_or(0.0, |size| size.x + CARD_PADDING);
        let heading = if card.title.is_empty() { Text::plain(card.heading()) } else { card.title.clone() };
        let strong = Look { face: Face::Semibold, color: colors(self.setter.ui).text, ..self.look };
        let bottom = shape.place(
            vec2(CARD_TEXT_LEFT, top + CARD_PADDING - 1.0),
            self.start,
            self.setter.set(heading, &strong, width),
        );
        let bottom = self.text(shape, vec2(CARD_TEXT_LEFT, bottom), 1, &card.detail, width) + CARD_FOOT;
        let least = top + thumbnail.map_or(CARD_HEIGHT, |size| size.y + 2.0 * CARD_PADDING);
        shape.size.y = (bottom + CARD_PADDING).max(least);
        shape.boxes.push(Rect::from_min_size(pos2(0.0, 0.0), shape.size));
        shape.boxes.extend(poster.map(|size| Rect::from_min_size(pos2((self.width - size.x) / 2.0, 0.0), size)));
        shape.boxes.extend(thumbnail.map(|size| {
            Rect::from_center_size(pos2(self.width - CARD_PADDING - size.x / 2.0, shape.size.y / 2.0), size)
        }));
    }
}

/// Without the end of its last line, which would make an empty line more.
fn part_of(text: &Text, strip: &Strip) -> Text {
    let end = strip.part.end - usize::from(text.string[strip.part.clone()].ends_with('\n'));
    text.slice(strip.part.start..end)
}
