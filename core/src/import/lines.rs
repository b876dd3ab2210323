//! Dripfeed's own export, as JSON Lines. docs/moving.md describes it.

use super::record::{ARTICLES_PER_RECORD, Record, Sink, SourceFeed, damaged, line};
use crate::feed::dates;
use crate::model::{
    Body, Details, Enclosure, Error, FeedKind, FeedOptions, Handling, Incoming, Outline, ParseError, Program, Quote,
    Result, Rule, RuleAction, RuleId,
};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

pub const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Line {
    DripfeedExport {
        version: i64,
        articles: usize,
    },
    Folder {
        path: Vec<String>,
    },
    Feed(Box<FeedLine>),
    /// It belongs to the last feed above it.
    Article(Box<ArticleLine>),
    Rule {
        query: String,
        action: String,
        expires: Option<String>,
    },
    Search {
        name: String,
        query: String,
    },
    End,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FeedLine {
    pub url: String,
    pub kind: FeedKind,
    pub title: Option<String>,
    pub own_title: Option<String>,
    pub site_url: Option<String>,
    pub folder: Vec<String>,
    pub followed: bool,
    pub options: FeedOptions,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ArticleLine {
    /// For those who read the lines one by one.
    pub feed: String,
    pub guid: Option<String>,
    pub title: String,
    pub url: Option<String>,
    pub author: Option<String>,
    pub published: String,
    pub read: bool,
    pub starred: bool,
    pub tags: Vec<String>,
    pub enclosures: Vec<Enclosure>,
    pub details: Details,
    pub body: Body,
    pub full_text: Option<Body>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listening: Option<crate::model::Listening>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub highlights: Vec<HighlightLine>,
}

/// One without text is the note on the article.
#[derive(Serialize, Deserialize)]
pub struct HighlightLine {
    #[serde(flatten)]
    pub quote: Quote,
    #[serde(default)]
    pub note: String,
}

pub fn is_export(start: &str) -> bool {
    start.split_once('}').is_some_and(|(first, _)| first.contains("\"dripfeed_export\""))
}

pub fn read(file: &Path, sink: &mut Sink) -> Result<()> {
    let refusal = &Error::parsing(file);
    let text = encoding_rs_io::DecodeReaderBytes::new(File::open(file).map_err(Error::reading(file))?);
    let mut feed = SourceFeed::unfollowed(None);
    let mut articles = Vec::new();
    let mut has_ended = false;
    for next in serde_json::Deserializer::from_reader(BufReader::new(text)).into_iter() {
        let next = next
            .map_err(|error| if error.is_eof() { ParseError::CutShort } else { damaged(error) })
            .map_err(refusal)?;
        has_ended = matches!(next, Line::End);
        if articles.len() == ARTICLES_PER_RECORD || !(articles.is_empty() || matches!(next, Line::Article(_))) {
            feed.send(articles.drain(..), sink)?;
        }
        match next {
            Line::DripfeedExport { version: VERSION, articles } => sink(Record::Expected(articles))?,
            Line::DripfeedExport { version, .. } => {
                return Err(refusal(ParseError::UnknownSchema { program: Program::Dripfeed, version: Some(version) }));
            }
            Line::Folder { path } => sink(Record::Folder(path))?,
            Line::Feed(next) => {
                feed = next.into_feed();
                feed.send([], sink)?;
            }
            Line::Article(article) => articles.push(Ok(article.into_article())),
            Line::Rule { query, action, expires } => {
                let action = RuleAction::parse(&action).ok_or_else(|| refusal(damaged(action)))?;
                let expires = expires.as_deref().and_then(dates::parse);
                sink(Record::Rule(Rule { id: RuleId::default(), query, action, expires }))?;
            }
            Line::Search { name, query } => sink(Record::Search { name, query })?,
            Line::End => {}
        }
    }
    if has_ended { Ok(()) } else { Err(refusal(ParseError::CutShort)) }
}

impl FeedLine {
    /// A file must not decide which certificates are trusted.
    fn into_feed(self) -> SourceFeed {
        SourceFeed {
            kind: self.kind,
            outline: Outline {
                url: Some(self.url),
                title: self.title,
                site_url: self.site_url,
                folder: self.folder,
                page: None,
            },
            own_title: self.own_title,
            options: self.followed.then_some(FeedOptions { certificate: None, ..self.options }),
        }
    }
}

impl ArticleLine {
    fn into_article(self) -> (Incoming, Handling) {
        let article = Incoming {
            guid: self.guid,
            title: line(&self.title),
            url: self.url,
            author: self.author,
            published: dates::parse(&self.published),
            body: self.body,
            enclosures: self.enclosures,
            details: self.details,
            read: self.read,
            starred: self.starred,
            ..Incoming::default()
        };
        let highlights = self.highlights.into_iter().map(|each| (each.quote, each.note)).collect();
        (
            article,
            Handling {
                tags: self.tags,
                is_deleted: false,
                full_text: self.full_text,
                listening: self.listening,
                highlights,
            },
        )
    }
}
