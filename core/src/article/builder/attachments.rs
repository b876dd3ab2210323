//! What a feed gives beside an article's text, and a content warning, which covers that too.

use super::pictures::is_same_picture;
use crate::article::{Block, Card, Document, Figure, Fold, GroupId, Image, Kind, Medium, Nest, Text, links};
use crate::model::{Body, Photo};
use url::Url;

/// A picture among so many blocks at the start is the article's own lead.
const OPENING_BLOCKS: usize = 3;
const LONGEST_WARNING_BYTES: usize = 600;
/// No group that the builder numbers has it.
const WARNING: GroupId = GroupId(0);

pub fn add(document: &mut Document, body: &Body) {
    let is_warned = fold_warning(document);
    let is_new = |url: &str| !document.images().any(|image| is_same_picture(&image.url, url));
    let photos: Vec<&Photo> = body.photos.iter().filter(|photo| is_new(&photo.url)).collect();
    let has_lead = document.blocks.iter().take(OPENING_BLOCKS).any(|block| !block.figures().is_empty());
    let artwork = body.image.as_deref().filter(|url| body.photos.is_empty() && is_new(url) && !url.contains("avatar"));
    let lead = match (&photos[..], artwork) {
        ([only], _) if body.photos.len() == 1 && !has_lead => Some(figure(only)),
        (_, Some(url)) if document.figures().next().is_none() => {
            Some(Figure { image: Image::at(url), ..Figure::default() })
        }
        _ => None,
    };
    let nesting = Vec::from_iter(is_warned.then_some(Nest::Fold(WARNING)));
    let block = |kind| Block { nesting: nesting.clone(), ..Block::new(kind) };
    if let Some(lead) = lead {
        document.blocks.insert(usize::from(is_warned), block(lead_kind(lead, body)));
    } else if body.photos.len() > 1 && !photos.is_empty() {
        document.blocks.push(block(Kind::Gallery(photos.into_iter().map(figure).collect())));
    }
}

fn figure(photo: &Photo) -> Figure {
    let lines: Vec<&str> = [photo.alt.as_str(), &photo.credit].into_iter().filter(|line| !line.is_empty()).collect();
    Figure {
        image: Image { alt: photo.alt.clone(), ..Image::at(&photo.url) },
        caption: Text::plain(&lines.join(" · ")),
    }
}

/// The picture of an article that is a video is something to play.
fn lead_kind(lead: Figure, body: &Body) -> Kind {
    match body.base.clone().filter(|page| is_video_page(page)) {
        Some(page) => Kind::Card(Box::new(Card {
            picture: Some(lead.image),
            detail: lead.caption,
            ..Card::new(Some(page), Medium::Video, "")
        })),
        None => Kind::Image(lead),
    }
}

fn is_video_page(address: &str) -> bool {
    let Ok(url) = Url::parse(address) else { return false };
    let is_video_site = links::site_name(address).is_some_and(|site| matches!(site.as_str(), "vimeo.com" | "youtu.be"));
    let names_video = url.path() == "/watch" && url.query_pairs().any(|(name, _)| name == "v");
    is_video_site || names_video || ["/shorts/", "/videos/watch/"].iter().any(|prefix| url.path().starts_with(prefix))
}

/// Mastodon writes a warning as a bold label, the reason and a rule. The label is in the server's language.
fn fold_warning(document: &mut Document) -> bool {
    let [Block { kind: Kind::Paragraph(text), .. }, second, ..] = &document.blocks[..] else { return false };
    #[rustfmt::skip]
    const LABELS: [&str; 14] = [
        "content warning", "trigger warning", "cw", "tw", "inhaltswarnung", "avertissement", "advertencia", "aviso",
        "avviso", "inhoudswaarschuwing", "innehållsvarning", "閲覧注意", "内容警告", "предупреждение",
    ];
    let Some((label, style)) = text.pieces().next() else { return false };
    let label = label.to_lowercase();
    let names_warning = LABELS.iter().any(|known| {
        label.strip_prefix(known).is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
    });
    if !style.bold || !names_warning || second.kind != Kind::Rule || text.string.len() > LONGEST_WARNING_BYTES {
        return false;
    }
    let fold = Fold { id: WARNING, summary: text.clone(), starts_open: false, is_warning: true };
    document.blocks.splice(..2, [Block::new(Kind::Fold(fold))]);
    document.blocks.iter_mut().skip(1).for_each(|block| block.nesting.insert(0, Nest::Fold(WARNING)));
    true
}
