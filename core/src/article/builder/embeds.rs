//! Cards: for players and frames, for previews of other pages, and for whatever only a browser can show.

use super::inherited::Inherited;
use super::output::Role;
use super::pictures::declared_size;
use super::walk::Builder;
use crate::article::dom::Element;
use crate::article::{Block, Card, Image, Kind, Medium, Style, Text, collapse_spaces, links};
use url::Url;

/// A link around more than this is a page's wrapper, and no preview.
const MOST_CARD_BLOCKS: usize = 8;
const MOST_CARD_BYTES: usize = 900;

/// The page on which a video site's player is watched.
fn watching_page(url: &Url) -> Option<String> {
    let id_after = |prefix| url.path().strip_prefix(prefix).filter(|id| !id.is_empty() && *id != "videoseries");
    match links::site_name(url.as_str())?.as_str() {
        "youtube.com" | "youtube-nocookie.com" => {
            id_after("/embed/").or(id_after("/v/")).map(|id| format!("https://www.youtube.com/watch?v={id}"))
        }
        "player.vimeo.com" => id_after("/video/").map(|id| format!("https://vimeo.com/{id}")),
        _ => None,
    }
}

fn source(element: &Element, base: Option<&Url>) -> Option<Url> {
    let by_id = |player: &str| Url::parse(&format!("{player}{}", element.attribute("videoid")?)).ok();
    let own = |element: &Element| {
        let mut addresses = ["src", "data-src", "data-lazy-src", "data"]
            .iter()
            .filter_map(|name| links::resolve(base, element.attribute(name)?));
        addresses.find(|url| links::is_web(url.as_str()))
    };
    match element.name() {
        "lite-youtube" => by_id("https://www.youtube.com/embed/"),
        "lite-vimeo" => by_id("https://player.vimeo.com/video/"),
        _ => own(element)
            .or_else(|| element.elements().filter(|child| matches!(child.name(), "source" | "embed")).find_map(own)),
    }
}

/// The card that a link's blocks make, if they are a title with a few words and perhaps a picture.
fn preview(url: &str, blocks: &[Block]) -> Option<Card> {
    let is_simple = |block: &Block| matches!(block.kind, Kind::Paragraph(_) | Kind::Heading(..) | Kind::Image(_));
    let texts = || blocks.iter().flat_map(Block::texts).filter(|text| !text.is_empty());
    let is_brief =
        blocks.len() <= MOST_CARD_BLOCKS && texts().map(|text| text.string.len()).sum::<usize>() <= MOST_CARD_BYTES;
    let pictures: Vec<_> = blocks.iter().flat_map(Block::figures).collect();
    if !is_brief || !blocks.iter().all(is_simple) || texts().count() < 2 || pictures.len() > 2 {
        return None;
    }
    let mut lines = texts().map(|text| {
        let mut line = Text::default();
        text.pieces().for_each(|(piece, style)| line.push(piece, &Style { link: None, bold: false, ..style.clone() }));
        line
    });
    let title = lines.next()?;
    let detail = lines.reduce(|mut all, line| {
        all.push("\n", &Style::default());
        all.append(&line);
        all
    });
    let picture = pictures.last().map(|figure| figure.image.clone());
    Some(Card { url: Some(url.to_owned()), medium: Medium::Page, title, detail: detail?, picture })
}

impl Builder<'_> {
    pub fn own_page(&self) -> Option<String> {
        self.base_address.filter(|address| links::is_web(address)).map(str::to_owned)
    }

    /// Where no card fits, as in a table's cell, a link stands in.
    pub fn card(&mut self, card: Card, at: &Inherited) {
        if matches!(self.out.role, Role::Single | Role::Code) {
            let link = card.url.as_deref().map(Into::into);
            self.out.words(&format!(" {} ", card.heading()), &at.with_style(Style { link, ..at.style.clone() }));
        } else {
            self.out.push(Kind::Card(Box::new(card)));
        }
    }

    pub fn embed(&mut self, element: &Element, at: &Inherited) {
        if declared_size(element).iter().flatten().any(|&side| side <= 1.0) {
            return;
        }
        let Some(url) = source(element, self.base()) else { return self.unshown(element, at) };
        if matches!(links::extension(url.as_str()).as_str(), "svg" | "png" | "jpg") {
            return self
                .out
                .push(Kind::Image(crate::article::Figure { image: Image::at(url.as_str()), ..Default::default() }));
        }
        let page = watching_page(&url);
        let medium = match element.name() {
            "audio" => Medium::Audio,
            name if name == "video" || page.is_some() => Medium::Video,
            _ => Medium::Embed,
        };
        let title =
            ["title", "aria-label", "playlabel"].iter().find_map(|name| element.attribute(name)).unwrap_or_default();
        let poster = element.attribute("poster").and_then(|poster| links::resolve(self.base(), poster));
        let [width, height] = declared_size(element);
        let picture = poster.filter(|url| links::is_web(url.as_str())).map(|url| Image {
            width,
            height,
            ..Image::at(url.as_str())
        });
        let url = page.unwrap_or_else(|| links::without_tracking(url.as_str()).into_owned());
        self.card(Card { picture, ..Card::new(Some(url), medium, &collapse_spaces(title)) }, at);
    }

    /// Whatever words it holds for a browser that cannot show it come first.
    pub fn unshown(&mut self, element: &Element, at: &Inherited) {
        if element.name() != "iframe" {
            self.children(element, at);
        }
        let title = element.attribute("title").or_else(|| element.attribute("aria-label")).unwrap_or_default();
        self.card(Card::new(self.own_page(), Medium::Unshown, &collapse_spaces(title)), at);
    }

    /// A link around blocks.
    pub fn link_card(&mut self, element: &Element, at: &Inherited) {
        self.out.end_text();
        let first = self.out.blocks.len();
        self.children(element, &Inherited { is_in_card: true, ..at.clone() });
        self.out.end_text();
        let Some(url) = at.style.link.as_deref().filter(|url| links::is_web(url)) else { return };
        if let Some(card) = preview(url, &self.out.blocks[first..]) {
            self.out.blocks.truncate(first + 1);
            self.out.blocks[first].kind = Kind::Card(Box::new(card));
        }
    }
}
