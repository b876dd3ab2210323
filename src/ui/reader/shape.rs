//! Measures one block of an article at a given width.

use crate::article::{Block, Cell, Image, Kind, Marker, Nest, Text};
use crate::ui::kit::bidi;
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::text::{Laid, Look};
use crate::ui::kit::theme::{self, Face, colors};
use egui::{Rect, Ui, Vec2, pos2, vec2};

pub const CARD_HEIGHT: f32 = 56.0;
const CODE_PADDING: Vec2 = vec2(14.0, 12.0);
const CELL_PADDING: Vec2 = vec2(10.0, 5.0);
/// A table scrolls sideways rather than squeeze its prose columns below this.
const NARROWEST_COLUMN: f32 = 130.0;
const TALLEST_IMAGE: f32 = 2400.0;

/// The settings that decide every measure.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Metrics {
    pub text_size: f32,
    pub width: f32,
    pub dark: bool,
    pub pixels_per_point: f32,
    pub atlas: u64,
}

/// What is known of an image's size.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Extent {
    #[default]
    Unknown,
    Known(Vec2),
    /// It will not be shown, so a card stands in.
    Absent,
}

/// A block that is ready to paint. Places are relative to its corner inside the indent.
#[derive(Default)]
pub struct Shape {
    /// In the order of [`Block::texts`].
    pub texts: Vec<(Vec2, Laid)>,
    /// The boxes of a table's cells, or of an image.
    pub boxes: Vec<Rect>,
    pub caption: Option<Laid>,
    /// Wider than the column for code and tables that scroll sideways.
    pub size: Vec2,
}

impl Metrics {
    pub fn indent_step(&self, nest: Nest) -> f32 {
        if nest == Nest::Quote { 19.0 } else { (self.text_size * 1.7).round() }
    }

    pub fn indent(&self, block: &Block) -> f32 {
        block.nesting.iter().map(|&nest| self.indent_step(nest)).sum::<f32>().min(self.width / 2.0)
    }

    pub fn line_height(&self) -> f32 {
        (self.text_size * theme::ARTICLE_LINE_HEIGHT).round()
    }

    pub fn gap_before(&self, block: &Block, previous: Option<&Block>) -> f32 {
        let Some(previous) = previous else { return 0.0 };
        let ems = match (&block.kind, &previous.kind) {
            (_, Kind::Heading(0, _)) => 0.7,
            (_, Kind::Heading(..)) | (Kind::Caption(_), Kind::Image(_)) => 0.4,
            (Kind::Heading(..), _) => 1.4,
            _ if block.marker.is_some() && previous.nesting.contains(&Nest::List) => 0.3,
            _ => 0.8,
        };
        (ems * self.text_size).round()
    }

    pub fn look(&self, ui: &Ui, block: &Block) -> Look {
        let colors = colors(ui);
        let body = if block.nesting.contains(&Nest::Quote) { colors.secondary } else { colors.text };
        let (face, scale, leading, color) = match block.kind {
            Kind::Heading(0, _) => (Face::Bold, 1.65, 1.22, colors.text),
            Kind::Heading(level, _) => {
                (Face::Bold, [1.4, 1.27, 1.12].get(usize::from(level) - 1).copied().unwrap_or(1.0), 1.3, body)
            }
            Kind::Code(_) => (Face::Mono, 0.8, 1.5, colors.text),
            Kind::Caption(_) | Kind::Image(_) => (Face::Regular, 0.82, 1.45, colors.secondary),
            Kind::Table(_) => (Face::Regular, 0.88, 1.45, body),
            _ => (Face::Regular, 1.0, theme::ARTICLE_LINE_HEIGHT, body),
        };
        let size = self.text_size * scale;
        Look { face, size, line_height: (size * leading).round(), color, max_rows: usize::MAX }
    }

    /// A guess that costs nothing, for blocks that are out of sight.
    pub fn estimate(&self, block: &Block, extent: Extent) -> f32 {
        let lines = |text: &Text| (text.string.len() as f32 * self.text_size * 0.5 / self.width).ceil();
        match &block.kind {
            Kind::Image(image) => self.image_size(image, extent, self.width).y,
            Kind::Table(rows) => rows.len() as f32 * 1.2 * self.line_height(),
            Kind::Code(text) => (text.string.lines().count() + 1) as f32 * 0.75 * self.line_height(),
            Kind::Paragraph(text) | Kind::Heading(_, text) | Kind::Caption(text) => lines(text) * self.line_height(),
            Kind::Embed { .. } | Kind::Rule => CARD_HEIGHT,
        }
    }

    /// Declared sizes hold an image's place before it arrives.
    fn image_size(&self, image: &Image, extent: Extent, width: f32) -> Vec2 {
        let declared = image.width.zip(image.height).map(|(width, height)| vec2(width as f32, height as f32));
        let size = match (extent, declared) {
            (Extent::Absent, _) => return vec2(width, CARD_HEIGHT),
            (Extent::Known(natural), _) => natural * image.width.map_or(1.0, |width| width as f32 / natural.x),
            (Extent::Unknown, Some(declared)) => declared,
            (Extent::Unknown, None) => vec2(width, width * 9.0 / 16.0),
        };
        (size * (width / size.x).min(TALLEST_IMAGE / size.y).min(1.0)).round().max(Vec2::splat(1.0))
    }

    pub fn shape(&self, ui: &Ui, block: &Block, extent: Extent) -> Shape {
        let look = self.look(ui, block);
        let width = self.width - self.indent(block);
        match &block.kind {
            Kind::Paragraph(text) | Kind::Heading(_, text) | Kind::Caption(text) => {
                let laid = Laid::new(ui, text, &look, width);
                Shape { size: vec2(width, laid.size.y), texts: vec![(Vec2::ZERO, laid)], ..Shape::default() }
            }
            Kind::Code(text) => {
                let laid = Laid::new(ui, text, &look, f32::INFINITY);
                Shape { size: laid.size + 2.0 * CODE_PADDING, texts: vec![(CODE_PADDING, laid)], ..Shape::default() }
            }
            Kind::Table(rows) => table(ui, rows, &look, width),
            Kind::Embed { .. } => Shape { size: vec2(width, CARD_HEIGHT), ..Shape::default() },
            Kind::Rule => Shape { size: vec2(width, self.line_height()), ..Shape::default() },
            Kind::Image(image) => {
                let size = self.image_size(image, extent, width);
                let left = if size.x > width * 0.4 { ((width - size.x) / 2.0).round() } else { 0.0 };
                // A comic's second joke is in its title. A file name there is no caption.
                let is_caption = image.title.contains(' ') && extent != Extent::Absent;
                let caption = is_caption.then(|| Laid::plain(ui, &image.title, &look, width));
                let height = size.y + caption.as_ref().map_or(0.0, |caption| caption.size.y + theme::GAP);
                Shape {
                    boxes: vec![Rect::from_min_size(pos2(left, 0.0), size)],
                    caption,
                    size: vec2(width, height),
                    texts: Vec::new(),
                }
            }
        }
    }
}

/// Indents, markers and quote bars go on the side where the block's text begins.
pub fn is_right_to_left(block: &Block) -> bool {
    !block.nesting.is_empty() && block.texts().first().is_some_and(|text| bidi::starts_right_to_left(&text.string))
}

pub fn marker_text(marker: Marker, depth: usize) -> String {
    match marker {
        Marker::Bullet => if depth > 1 { "◦" } else { "•" }.to_owned(),
        Marker::Number(number) => format!("{number}."),
    }
}

fn table(ui: &Ui, rows: &[Vec<Cell>], look: &Look, width: f32) -> Shape {
    fn placed(row: &[Cell]) -> impl Iterator<Item = (usize, &Cell)> {
        row.iter().scan(0, |column, cell| Some((std::mem::replace(column, *column + cell.columns), cell)))
    }
    let count = rows.iter().map(|row| row.iter().map(|cell| cell.columns).sum()).max().unwrap_or(0);
    let mut wanted = vec![2.0 * CELL_PADDING.x; count];
    for (column, cell) in rows.iter().flat_map(|row| placed(row)).filter(|(_, cell)| cell.columns == 1) {
        wanted[column] = wanted[column]
            .max(Laid::new(ui, &cell.text, look, f32::INFINITY).size.x.ceil() + 2.0 * CELL_PADDING.x + 1.0)
            .min(width);
    }
    let least = |wanted: f32| wanted.min(NARROWEST_COLUMN);
    let all_least = wanted.iter().copied().map(least).sum::<f32>();
    let all_wanted = wanted.iter().sum::<f32>();
    let share = ((width - all_least) / (all_wanted - all_least).max(1.0)).clamp(0.0, 1.0);
    let mut edges = vec![0.0];
    wanted.iter().for_each(|&wanted| {
        edges.push(edges[edges.len() - 1] + (least(wanted) + (wanted - least(wanted)) * share).floor())
    });

    let mut shape = Shape { size: vec2(edges[count], 0.0), ..Shape::default() };
    for row in rows {
        let top = shape.size.y;
        let spans: Vec<_> =
            placed(row).map(|(column, cell)| (edges[column]..=edges[column + cell.columns], cell)).collect();
        for (span, cell) in &spans {
            let laid = Laid::new(ui, &cell.text, look, span.end() - span.start() - 2.0 * CELL_PADDING.x);
            shape.size.y = shape.size.y.max(top + laid.size.y.max(look.line_height) + 2.0 * CELL_PADDING.y);
            shape.texts.push((vec2(*span.start(), top) + CELL_PADDING, laid));
        }
        shape.boxes.extend(spans.into_iter().map(|(span, _)| Rect::from_x_y_ranges(span, top..=shape.size.y)));
    }
    shape
}

/// A block's place on the page. Its height is a guess until it has a shape.
#[derive(Default)]
pub struct Slot {
    pub shape: Option<Shape>,
    pub extent: Extent,
    pub sideways: Option<Scroller>,
    pub height: f32,
    pub gap: f32,
}
