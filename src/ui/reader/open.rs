//! The article that is open: which of its texts is shown, and loading that off the frame.

use super::page::Page;
use crate::article::{self, Block, Document, Kind, Text, diff};
use crate::model::{Body, EntryId, Result};
use crate::store::{Article, Reader};
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Version {
    /// The full text if there is one, else the feed's.
    #[default]
    Best,
    FeedText,
    /// What changed after this earlier version, counted back from the latest.
    Changes(usize),
}

pub struct Loaded {
    pub article: Article,
    pub version: Version,
    /// Tells whether a reload brought anything new.
    pub signature: u64,
    /// `None` where it is what is already shown.
    pub document: Option<Document>,
}

pub struct Open {
    pub article: Article,
    pub version: Version,
    pub signature: u64,
    pub page: Page,
}

pub fn load(reader: &Reader, id: EntryId, version: Version, shown: Option<u64>) -> Result<Option<Loaded>> {
    let Some(article) = reader.article(id)? else { return Ok(None) };
    let body = article.full_text.as_ref().filter(|_| version == Version::Best).unwrap_or(&article.body);
    let earlier = if let Version::Changes(back) = version { article.revisions.iter().rev().nth(back) } else { None };
    let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
    (id, &article.entry.title, &body.html, earlier.map(|earlier| &earlier.html)).hash(&mut hasher);
    (&article.chapters, &article.transcript).hash(&mut hasher);
    let signature = hasher.finish();
    let document = (shown != Some(signature)).then(|| {
        let (mut document, title) = match earlier {
            Some(earlier) => {
                let old = Body { html: earlier.html.clone(), ..body.clone() };
                let changes = diff::words(&article::parse(&old).plain_text(), &article::parse(body).plain_text());
                (changes, title_changes(&earlier.title, &article.entry.title))
            }
            None => (article::parse(body), Text::plain(&article.entry.title)),
        };
        // Many feeds begin the text with the title again.
        if let Some(Block { kind: Kind::Heading(_, first), .. }) = document.blocks.first()
            && first.string == title.string
        {
            document.blocks.remove(0);
        }
        for block in &mut document.blocks {
            if let Kind::Image(figure) = &mut block.kind
                && figure.caption.string == title.string
            {
                figure.caption = Text::default();
            }
        }
        article.add_cues_to(&mut document);
        document.blocks.insert(0, Block::new(Kind::Heading(0, title)));
        document
    });
    Ok(Some(Loaded { article, version, signature, document }))
}

fn title_changes(old: &str, new: &str) -> Text {
    diff::words(old, new).blocks.first().and_then(|block| block.text(0).cloned()).unwrap_or_default()
}
