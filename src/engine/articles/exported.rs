//! An article as it leaves: with its heading and byline, and with no token of a private feed.

use crate::article::{self, Block, Document, Kind, Style, Text, links, privacy};
use crate::engine::downloads::names;
use crate::engine::reply::Task;
use crate::model::{EntryId, Feed, Job, Result};
use crate::store::Article;

/// The heading and the byline.
pub const HEAD_BLOCKS: usize = 2;

pub struct Exported {
    pub article: Article,
    pub feed: Feed,
    pub document: Document,
}

/// Returns how many it wrote before the end, or before it was cancelled.
pub fn each(task: &Task, ids: &[EntryId], mut write: impl FnMut(Exported) -> Result<()>) -> Result<usize> {
    let mut count = 0;
    for &id in ids.iter().take_while(|_| !task.cancel.is_cancelled()) {
        task.progress(Job::ExportingArticles, count as u64, ids.len() as u64);
        let Some(article) = task.context.read(|reader| reader.article(id))? else { continue };
        let feed = task.context.read(|reader| reader.existing_feed(article.entry.feed))?;
        write(Exported { document: with_heading(&article, &feed), article, feed })?;
        count += 1;
    }
    Ok(count)
}

impl Exported {
    pub fn title(&self) -> String {
        self.article.entry.headline()
    }

    pub fn file_name(&self, extension: &str) -> String {
        format!("{}.{extension}", names::stem(self.article.entry.published, &self.title()))
    }

    /// Takes out the feed's and its files' tokens wherever else they stand, as in an image's address or in the text.
    pub fn without_tokens(&self, text: String) -> String {
        let files = self.article.entry.enclosures.iter().filter(|file| !file.is_image());
        let addresses = files.map(|file| &file.url).chain([&self.feed.url]);
        // A picture's path is often a hash, which it needs and which is no secret.
        let queries =
            self.document.images().filter_map(|image| Some(format!("http://image/?{}", image.url.split_once('?')?.1)));
        let tokens = addresses.cloned().chain(queries).flat_map(|address| privacy::tokens_in(&address));
        tokens.fold(text, |text, token| text.replace(&token.replace('_', "\\_"), "…").replace(&token, "…"))
    }
}

fn with_heading(article: &Article, feed: &Feed) -> Document {
    let entry = &article.entry;
    let facts = [
        Some(privacy::safe_title(&feed.title)),
        entry.author.clone(),
        Some(entry.published.local().date().to_string()),
    ];
    let mut byline = Text::plain(&facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    let original = entry.url.iter().map(|url| (t!("article-original"), url));
    let public_files = entry.enclosures.iter().filter(|file| !privacy::looks_private(&file.url));
    let files = public_files.map(|file| (t!("article-enclosure"), &file.url));
    for (label, url) in original.chain(files).filter(|(_, url)| links::is_openable(url)) {
        byline.push(" · ", &Style::default());
        byline.push(label, &Style { link: Some(links::without_tracking(url).into()), ..Style::default() });
    }
    let mut document = article::parse(article.best_body());
    let head: [Kind; HEAD_BLOCKS] = [Kind::Heading(1, Text::plain(&entry.headline())), Kind::Caption(byline)];
    document.blocks.splice(..0, head.map(Block::new));
    document.map_links(privacy::without_secret_parameters);
    document
}
