//! Pictures, drawings and galleries, within a line or by themselves.

use super::inherited::Inherited;
use super::output::Role;
use super::pictures::{self, Picture};
use super::svg;
use super::walk::Builder;
use crate::article::dom::{Element, Node};
use crate::article::{Block, Card, Figure, Image, Kind, Medium, Object, Text};

/// A title that is a sentence is the picture's caption. A file name there is none.
fn figure(image: Image) -> Figure {
    let is_sentence = image.title.contains(' ') || !image.title.is_ascii();
    Figure { caption: Text::plain(if is_sentence { &image.title } else { "" }), image }
}

/// A title only stands in for one.
fn has_no_caption(figure: &Figure) -> bool {
    figure.caption.is_empty() || figure.caption.string == figure.image.title
}

/// Joins each run of pictures, with their captions, into a gallery.
fn grouped(blocks: Vec<Block>) -> Vec<Block> {
    let mut groups: Vec<Block> = Vec::new();
    for mut block in blocks {
        let figures = groups.last_mut().and_then(|last| match &mut last.kind {
            Kind::Gallery(figures) => Some((figures, &mut last.anchors)),
            _ => None,
        });
        match (figures, block.kind) {
            (Some((figures, anchors)), Kind::Image(figure)) => {
                anchors.append(&mut block.anchors);
                figures.push(figure);
            }
            (Some((figures, _)), Kind::Gallery(more)) => figures.extend(more),
            (Some((figures, _)), Kind::Caption(caption)) if figures.last().is_some_and(has_no_caption) => {
                figures.last_mut().into_iter().for_each(|last| last.caption = caption.clone());
            }
            (_, Kind::Image(figure)) => groups.push(Block { kind: Kind::Gallery(vec![figure]), ..block }),
            (_, kind) => groups.push(Block { kind, ..block }),
        }
    }
    for group in &mut groups {
        if let [only] = group.figures() {
            group.kind = Kind::Image(only.clone());
        }
    }
    groups
}

impl Builder<'_> {
    /// Whether a `noscript` only repeats the picture before it, for browsers that would not load that.
    pub fn is_lazy_twin(&self, noscript: &Element) -> bool {
        let last = match self.out.text.spans.last() {
            Some(span) => span.style.image(),
            None => self.out.blocks.last().and_then(|block| block.figures().last()).map(|figure| &figure.image),
        };
        let twin =
            noscript.find(&|inner| inner.name() == "img").and_then(|image| pictures::picture(image, None, self.base()));
        let Some((last, Picture::Block(twin) | Picture::Inline(twin))) = last.zip(twin) else { return false };
        let is_alike = (last.width, last.height, &last.alt) == (twin.width, twin.height, &twin.alt)
            && (last.width.is_some() || !last.alt.is_empty());
        !is_placeholder(last) && (is_alike || pictures::is_same_picture(&last.url, &twin.url))
    }

    pub fn picture(&mut self, element: &Element, at: &Inherited) {
        match (element.find(&|inner| inner.name() == "img"), element.child("source")) {
            (Some(image), source) => self.image(image, source, at),
            (None, Some(source)) => self.image(source, None, at),
            (None, None) => self.children(element, at),
        }
    }

    pub fn image(&mut self, element: &Element, fallback: Option<&Element>, at: &Inherited) {
        if let Some(picture) = pictures::picture(element, fallback, self.base()) {
            self.place(picture, at);
        }
    }

    pub fn drawing(&mut self, element: &Element, at: &Inherited) {
        if let Some(picture) = svg::picture(element) {
            self.place(picture, at);
        }
    }

    fn place(&mut self, picture: Picture, at: &Inherited) {
        let linked = |image| Image { link: at.style.link.clone(), ..image };
        match picture {
            Picture::Emoji(words) => self.out.words(&words, at),
            Picture::Block(image) if self.out.role != Role::Single && !at.style.spoiler => self.figure(linked(image)),
            Picture::Block(image) | Picture::Inline(image) => {
                self.out.object(&image.alt.clone(), Object::Picture(linked(image)), at)
            }
            Picture::Missing(alt) => {
                let title = if alt.is_empty() { t!("article-image") } else { &alt };
                self.card(Card::new(self.own_page(), Medium::Unshown, title), at);
            }
        }
    }

    fn figure(&mut self, image: Image) {
        self.out.end_text();
        match self.out.blocks.last_mut().map(|block| &mut block.kind) {
            Some(Kind::Image(last)) if last.image.url == image.url => {}
            Some(Kind::Image(last)) if is_placeholder(&last.image) && !image.url.starts_with("data:") => {
                *last = figure(image)
            }
            _ => self.out.push(Kind::Image(figure(image))),
        }
    }

    pub fn gallery(&mut self, element: &Element, at: &Inherited) {
        let has_many = element.elements().filter(|child| child.name() != "figcaption").nth(1).is_some()
            || element.child("ul").is_some()
            || element.has_class_with(&["card"]);
        let is_own_caption =
            |node: &&Node| has_many && matches!(node, Node::Element(child) if child.name() == "figcaption");
        let first = self.out.blocks.len();
        self.nodes(element.children.iter().filter(|node| !is_own_caption(node)), at);
        self.out.end_text();
        let within = self.out.blocks.split_off(first);
        self.out.blocks.extend(grouped(within));
        self.nodes(element.children.iter().filter(is_own_caption), at);
    }
}

/// A few bytes that hold a lazy picture's place.
fn is_placeholder(image: &Image) -> bool {
    const LONGEST_BYTES: usize = 300;
    image.url.starts_with("data:") && image.url.len() < LONGEST_BYTES && !image.url.starts_with(svg::ADDRESS_PREFIX)
}
