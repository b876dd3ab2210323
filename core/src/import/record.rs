//! What a source yields.

use crate::article::links;
use crate::model::{
    FeedKind, FeedOptions, Handling, Incoming, LeftBehind, NewFeed, Note, Outline, ParseError, Result, Rule,
};

/// More of one feed's articles come as several records, so that none must be held whole.
pub const ARTICLES_PER_RECORD: usize = 20_000;

pub enum Record {
    /// So many more articles are to come.
    Expected(usize),
    Folder(Vec<String>),
    Feed(Box<SourceFeed>, Vec<(Incoming, Handling)>),
    Rule(Rule),
    Search {
        name: String,
        query: String,
    },
    Note(Note),
}

pub type Sink<'a> = dyn FnMut(Record) -> Result<()> + 'a;

#[derive(Clone, Debug, Default)]
pub struct SourceFeed {
    pub kind: FeedKind,
    /// Its address is as the source has it, and its title is the user's.
    pub outline: Outline,
    pub own_title: Option<String>,
    /// `None` for a feed that the user does not follow.
    pub options: Option<FeedOptions>,
}

impl SourceFeed {
    pub fn followed(outline: Outline) -> Self {
        Self { outline, options: Some(FeedOptions::default()), ..Self::default() }
    }

    /// The home of articles that were kept from a feed that the user may not follow, or from an unknown one.
    pub fn unfollowed(address: Option<&str>) -> Self {
        match address.filter(|address| links::is_web(address)) {
            Some(url) => {
                Self { outline: Outline { url: Some(url.to_owned()), ..Outline::default() }, ..Self::default() }
            }
            None => Self { options: None, ..Self::built_in(FeedKind::Imported, "imported:", t!("feed-imported")) },
        }
    }

    pub fn saved_pages() -> Self {
        let NewFeed { kind, url, own_title, .. } = NewFeed::saved_pages();
        Self::built_in(kind, &url, &own_title.unwrap_or_default())
    }

    fn built_in(kind: FeedKind, url: &str, title: &str) -> Self {
        let outline = Outline { url: Some(url.to_owned()), ..Outline::default() };
        Self { kind, own_title: Some(title.to_owned()), ..Self::followed(outline) }
    }

    pub fn send(
        &self,
        articles: impl IntoIterator<Item = Result<(Incoming, Handling)>>,
        sink: &mut Sink,
    ) -> Result<()> {
        let mut articles = articles.into_iter().peekable();
        loop {
            let some = articles.by_ref().take(ARTICLES_PER_RECORD).collect::<Result<_>>()?;
            sink(Record::Feed(Box::new(self.clone()), some))?;
            if articles.peek().is_none() {
                return Ok(());
            }
        }
    }
}

/// Says that `count` things were left behind, unless there are none.
pub fn leave(count: usize, what: fn(usize) -> LeftBehind, sink: &mut Sink) -> Result<()> {
    if count == 0 { Ok(()) } else { sink(Record::Note(Note::LeftBehind(what(count)))) }
}

/// One line of plain text, unless it is empty.
pub fn line(text: &str) -> Option<String> {
    Some(crate::article::collapse_spaces(text)).filter(|line| !line.is_empty())
}

/// Whether `guid` is a hash of the article's link or title and its date, as some readers make one up.
pub fn is_made_up<Hash: sha2::Digest>(article: &Incoming) -> bool {
    let date = article.published.map(|time| time.0.to_string()).unwrap_or_default();
    let hash = |text: &String| crate::files::hex(&Hash::digest(format!("{text}{date}")));
    article.url.iter().chain(&article.title).any(|text| article.guid == Some(hash(text)))
}

pub fn damaged(error: impl ToString) -> ParseError {
    ParseError::DamagedSource { detail: error.to_string() }
}
