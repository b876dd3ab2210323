//! Exports articles, a file each.

use super::context::Context;
use super::downloads::names;
use super::reply::Task;
use super::{ArticleFormat, images};
use crate::article::{self, Block, Document, Kind, Style, Text, export, links};
use crate::http::{Fault, Limit, Priority, Request, file};
use crate::model::{EntryId, FeedId, human};
use crate::store::{Article, Report};
use base64::Engine;
use std::path::Path;

pub fn export(task: &Task, ids: &[EntryId], format: ArticleFormat, folder: &Path) -> Result<Report, String> {
    std::fs::create_dir_all(folder).map_err(|error| Fault::disk(folder, &error).explained())?;
    let mut exported = 0_u64;
    for &id in ids.iter().take_while(|_| !task.cancel.is_cancelled()) {
        task.progress("Exporting articles", exported, ids.len() as u64, false);
        let Some(article) = task.context.read(|store| store.article(id))? else { continue };
        let (title, document) = (article.entry.headline(), with_heading(&task.context, &article)?);
        let (extension, text) = match format {
            ArticleFormat::Markdown => ("md", export::markdown(&document)),
            ArticleFormat::Html => {
                ("html", export::html(&title, &document, |url| embedded(task, url, article.entry.feed)))
            }
        };
        let target = folder.join(format!("{}.{extension}", names::stem(article.entry.published, &title)));
        file::write_whole(&target, text.as_bytes(), false).map_err(Fault::explained)?;
        exported += 1;
    }
    Ok(Report::saying(format!("Exported {} to {}.", human::plural(exported, "article"), folder.display())))
}

fn with_heading(context: &Context, article: &Article) -> Result<Document, String> {
    let entry = &article.entry;
    let feed = context.read(|store| store.feed(entry.feed))?.map(|feed| feed.title);
    let facts: Vec<String> =
        [feed, entry.author.clone(), Some(entry.published.local().date().to_string())].into_iter().flatten().collect();
    let mut byline = Text::plain(&facts.join(" · "));
    let files = entry.enclosures.iter().map(|file| ("Enclosure", &file.url));
    for (label, url) in
        entry.url.iter().map(|url| ("Original", url)).chain(files).filter(|(_, url)| links::is_openable(url))
    {
        byline.push(" · ", &Style::default());
        byline.push(label, &Style { link: Some(links::without_tracking(url).into()), ..Style::default() });
    }
    let mut document = article::parse(article.full_text.as_ref().unwrap_or(&article.body));
    document
        .blocks
        .splice(..0, [Kind::Heading(1, Text::plain(&entry.headline())), Kind::Caption(byline)].map(Block::new));
    Ok(document)
}

/// An image as a `data:` address. An SVG goes in only if it has no script, though a browser would not run one there.
fn embedded(task: &Task, url: &str, feed: FeedId) -> Option<String> {
    let bytes = images::at_hand(&task.context, url).or_else(|| {
        let request = Request {
            cancel: task.cancel.clone(),
            ..images::request(&task.context, url, feed, Priority::Asked).ok()??
        };
        task.context
            .fetch_and_wait(request, Limit::IMAGE)
            .0
            .ok()?
            .body
            .inspect(|bytes| drop(images::keep(&task.context, url, bytes)))
    })?;
    let mime = images::mime_of(&bytes)
        .filter(|mime| !mime.contains("svg") || !String::from_utf8_lossy(&bytes).to_lowercase().contains("script"))?;
    Some(format!("data:{mime};base64,{}", base64::prelude::BASE64_STANDARD.encode(bytes)))
}
