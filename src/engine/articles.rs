//! Exports articles, a file each. No token of a private feed goes with them.

use super::command::ArticleFormat;
use super::downloads::names;
use super::offline::ArticleFetcher;
use super::reply::Task;
use super::service::Mailbox;
use super::{history, images};
use crate::article::{self, Block, Document, Kind, Style, Text, export, links, privacy};
use crate::files::{self, IfExists};
use crate::http::Priority;
use crate::model::{Entry, EntryId, Error, Feed, FeedId, Job, Report, Result, Scope, Summary};
use crate::store::{Article, View};
use base64::Engine;
use serde_json::{Value, json};
use std::path::Path;

/// Without `ids` it is every article.
pub fn export(
    task: &Task,
    images: &Mailbox<images::Message>,
    ids: Option<Vec<EntryId>>,
    format: ArticleFormat,
    path: &Path,
) -> Result<Report> {
    if format == ArticleFormat::JsonLines {
        return history::export(task, ids.as_deref(), path);
    }
    let all = || task.context.read(|reader| Ok(reader.list(&View::of(Scope::All), None, task.context.now())?.ids));
    export_files(task, images, &ids.map_or_else(all, Ok)?, format, path)
}

fn export_files(
    task: &Task,
    images: &Mailbox<images::Message>,
    ids: &[EntryId],
    format: ArticleFormat,
    folder: &Path,
) -> Result<Report> {
    std::fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    let fetcher = ArticleFetcher::new(&task.context, images, &task.cancel, Priority::Asked, u64::MAX);
    let mut count = 0;
    for &id in ids.iter().take_while(|_| !task.cancel.is_cancelled()) {
        task.progress(Job::ExportingArticles, count as u64, ids.len() as u64);
        let Some(article) = task.context.read(|reader| reader.article(id))? else { continue };
        let feed = task.context.read(|reader| reader.existing_feed(article.entry.feed))?;
        let title = article.entry.headline();
        let document = with_heading(&article, &feed);
        let (extension, text) = if format == ArticleFormat::Html {
            ("html", export::html(&title, &document, |url| embedded(&fetcher, url, feed.id)))
        } else {
            ("md", front_matter(&article.entry, &feed) + &export::markdown(&document))
        };
        let target = folder.join(format!("{}.{extension}", names::stem(article.entry.published, &title)));
        files::write_whole(&target, without_tokens(text, &article, &feed, &document).as_bytes(), IfExists::Number)?;
        count += 1;
    }
    Ok(Summary::ExportedArticles { count, path: folder.to_owned() }.into())
}

/// YAML, whose values are written as JSON so that they stay text.
fn front_matter(entry: &Entry, feed: &Feed) -> String {
    let url = entry.url.as_deref().map(|url| privacy::without_secret_parameters(&links::without_tracking(url)));
    let fields = [
        ("title", json!(entry.headline())),
        ("feed", json!(privacy::safe_title(&feed.title))),
        ("author", json!(entry.author)),
        ("published", json!(entry.published.to_string())),
        ("url", json!(url)),
        ("read", json!(entry.read)),
        ("starred", json!(entry.starred)),
        ("tags", json!(entry.tags)),
    ];
    // A viewer that knows no front matter would take angle brackets for HTML.
    let line = |(name, value): &(&str, Value)| format!("{name}: {value}\n").replace('<', "\\u003c");
    format!("---\n{}---\n\n", fields.iter().filter(|(_, value)| !value.is_null()).map(line).collect::<String>())
}

fn with_heading(article: &Article, feed: &Feed) -> Document {
    let entry = &article.entry;
    let facts = [
        Some(privacy::safe_title(&feed.title)),
        entry.author.clone(),
        Some(entry.published.local().date().to_string()),
    ];
    let mut byline = Text::plain(&facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    let files = entry
        .enclosures
        .iter()
        .filter(|file| !privacy::looks_private(&file.url))
        .map(|file| (t!("article-enclosure"), &file.url));
    for (label, url) in entry
        .url
        .iter()
        .map(|url| (t!("article-original"), url))
        .chain(files)
        .filter(|(_, url)| links::is_openable(url))
    {
        byline.push(" · ", &Style::default());
        byline.push(label, &Style { link: Some(links::without_tracking(url).into()), ..Style::default() });
    }
    let mut document = article::parse(article.best_body());
    document
        .blocks
        .splice(..0, [Kind::Heading(1, Text::plain(&entry.headline())), Kind::Caption(byline)].map(Block::new));
    document.map_links(privacy::without_secret_parameters);
    document
}

/// Takes out the feed's and its files' tokens wherever else they stand, as in an image's address or in the text.
fn without_tokens(text: String, article: &Article, feed: &Feed, document: &Document) -> String {
    let addresses =
        article.entry.enclosures.iter().filter(|file| !file.is_image()).map(|file| &file.url).chain([&feed.url]);
    // A picture's path is often a hash, which it needs and which is no secret.
    let queries = document.images().filter_map(|image| Some(format!("http://image/?{}", image.url.split_once('?')?.1)));
    let tokens = addresses.cloned().chain(queries).flat_map(|address| privacy::tokens_in(&address));
    tokens.fold(text, |text, token| text.replace(&token.replace('_', "\\_"), "…").replace(&token, "…"))
}

/// An image as a `data:` address. An SVG goes in only if it has no script, though a browser would not run one there.
fn embedded(fetcher: &ArticleFetcher, url: &str, feed: FeedId) -> Option<String> {
    let bytes = fetcher.image(url, feed).ok()?;
    let mime = images::mime_of(&bytes)
        .filter(|mime| !mime.contains("svg") || !String::from_utf8_lossy(&bytes).to_lowercase().contains("script"))?;
    Some(format!("data:{mime};base64,{}", base64::prelude::BASE64_STANDARD.encode(bytes)))
}
