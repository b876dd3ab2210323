//! A run of an article's text, laid out with the pictures, formulas, marks and readings within its lines.

use super::metrics::{Extent, Extents, fitted};
use crate::article::{Formula, Image, Object, Style, Text, WORDLESS};
use crate::query::{Query, words};
use crate::ui::kit::text::{Laid, Look, Room, Typeset};
use crate::ui::kit::theme::{Face, colors};
use egui::{Rect, Ui, Vec2, vec2};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

/// A page declares its sizes for text of this size.
const USUAL_TEXT_SIZE: f32 = 16.0;
/// A large picture in a table's cell is a thumbnail of itself.
const WIDEST_IN_CELL: f32 = 240.0;

pub enum Inset {
    Picture,
    Formula(Typeset),
    NoteMark(Arc<Laid>),
    /// The words, and the reading above them.
    Ruby(Box<Laid>, Box<Laid>),
}

pub struct Link {
    pub url: Arc<str>,
    pub bytes: Range<usize>,
    pub rects: Vec<Rect>,
}

pub struct Prose {
    pub text: Text,
    pub look: Look,
    pub laid: Laid,
    /// By the number of their span.
    pub insets: HashMap<usize, Inset>,
    pub links: Vec<Link>,
    /// Where the search's words stand.
    pub matches: Vec<Range<usize>>,
}

/// What laying out needs besides the text.
#[derive(Clone, Copy)]
pub struct Typesetter<'a> {
    pub ui: &'a Ui,
    pub extents: &'a Extents,
    pub query: &'a Query,
}

impl Typesetter<'_> {
    pub fn set(&self, text: Text, look: &Look, width: f32) -> Prose {
        let mut insets = HashMap::new();
        let laid = Laid::new(self.ui, &text, look, width, |number| {
            let span = &text.spans[number];
            let (inset, room) = self.inset(&text.string[span.bytes.clone()], &span.style, look, width)?;
            insets.insert(number, inset);
            Some(room)
        });
        let links = text
            .links()
            .map(|(bytes, url)| Link { url: url.clone(), rects: laid.rects(bytes.clone()), bytes })
            .collect();
        let matches = words::matches(&text.string, self.query.phrases());
        Prose { text, look: *look, laid, insets, links, matches }
    }

    /// `None` where its words must do.
    fn inset(&self, words: &str, style: &Style, look: &Look, width: f32) -> Option<(Inset, Room)> {
        let typeset = |formula: &Formula| {
            let typeset = Typeset::new(formula, look.size, width - look.size)?;
            let room = typeset.room();
            Some((Inset::Formula(typeset), room))
        };
        match style.object.as_deref()? {
            Object::Formula(formula) => typeset(formula),
            Object::Picture(image) => match (self.extents.of(image), &image.tex) {
                (Extent::Absent, Some(tex)) => typeset(&Formula { tex: tex.clone(), is_display: false }),
                (Extent::Absent, None) if words != WORDLESS => None,
                (extent, _) => Some((Inset::Picture, picture_room(image, extent, look, width))),
            },
            Object::NoteMark(label) => {
                let look = Look::line(Face::Semibold, (look.size * 0.68).round(), colors(self.ui).accent);
                let laid = Laid::plain(self.ui, label, &look, f32::INFINITY);
                let size = laid.size + vec2(look.size, 0.0);
                Some((Inset::NoteMark(laid), Room { size, baseline: size.y + look.size * 0.2 }))
            }
            Object::Ruby(reading) => {
                let style = Style { object: None, ..style.clone() };
                let lay = |words, scale| {
                    Box::new(Laid::new(
                        self.ui,
                        &Text::styled(words, &style),
                        &look.scaled(scale),
                        f32::INFINITY,
                        |_| None,
                    ))
                };
                let [base, above] = [lay(words, 1.0), lay(reading, 0.5)];
                let room = Room {
                    size: vec2(base.size.x.max(above.size.x), base.size.y + above.size.y),
                    baseline: above.size.y + base.baseline,
                };
                Some((Inset::Ruby(base, above), room))
            }
        }
    }
}

/// It stands with its middle at the middle of the small letters.
fn picture_room(image: &Image, extent: Extent, look: &Look, width: f32) -> Room {
    let stand_in =
        Vec2::splat(image.height.or(image.width).filter(|_| extent != Extent::Absent).unwrap_or(USUAL_TEXT_SIZE));
    let wanted = extent.wanted_size(image).filter(|_| extent != Extent::Absent).unwrap_or(stand_in);
    let most = if image.tex.is_some() { width } else { width.min(WIDEST_IN_CELL) };
    let size =
        if extent.is_speck() { Vec2::ZERO } else { fitted(wanted * (look.size / USUAL_TEXT_SIZE).max(1.0), most) };
    Room { size, baseline: size.y / 2.0 + look.size * 0.3 }
}
