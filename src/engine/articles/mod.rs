//! Exports articles to read elsewhere: a file each, or one book.

mod book;
mod exported;
mod markdown;

use super::article_fetcher::ArticleFetcher;
use super::command::ArticleFormat;
use super::reply::Task;
use super::service::Mailbox;
use super::{history, images};
use crate::article::export;
use crate::files;
use crate::http::Priority;
use crate::model::{EntryId, Error, Report, Result, Scope, Summary};
use crate::store::View;
use exported::Exported;
use std::path::Path;

/// Without `ids` it is every article.
pub fn export(
    task: &Task,
    images: &Mailbox<images::Message>,
    ids: Option<Vec<EntryId>>,
    format: ArticleFormat,
    path: &Path,
) -> Result<Report> {
    let all = || task.context.read(|reader| Ok(reader.list(&View::of(Scope::All), None, task.context.now())?.ids));
    let chosen = || ids.clone().map_or_else(all, Ok);
    let fetcher = ArticleFetcher::new(&task.context, images, &task.cancel, Priority::Asked, u64::MAX);
    let count = match format {
        ArticleFormat::JsonLines => return history::export(task, ids.as_deref(), path),
        ArticleFormat::Epub => book::write(task, &fetcher, &chosen()?, path)?,
        ArticleFormat::Html => {
            std::fs::create_dir_all(path).map_err(Error::writing(path))?;
            exported::each(task, &chosen()?, |article| write_page(&fetcher, &article, path))?
        }
        ArticleFormat::Markdown => {
            let folder = markdown::Folder::open(path)?;
            exported::each(task, &chosen()?, |article| folder.write(&article))?
        }
    };
    Ok(Summary::ExportedArticles { count, path: path.to_owned() }.into())
}

fn write_page(fetcher: &ArticleFetcher, article: &Exported, folder: &Path) -> Result<()> {
    let embedded = |url: &str| images::data_address(&fetcher.image(url, article.feed.id).ok()?);
    let page = article.without_tokens(export::html(&article.title(), &article.document, embedded));
    files::write_unsynced(&folder.join(article.file_name("html")), page.as_bytes())
}
