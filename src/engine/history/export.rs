//! Writes the JSON Lines export. It holds no password, but it holds the addresses that feeds are fetched by.

use crate::article::privacy;
use crate::engine::export_target;
use crate::engine::reply::Task;
use crate::files;
use crate::import::lines::{ArticleLine, FeedLine, HighlightLine, Line, VERSION};
use crate::model::tree::{self, Node};
use crate::model::{
    EntryId, Error, Feed, FeedId, FolderId, Job, Note, Report, Result, Rule, SavedSearch, Scope, Summary, Time,
};
use crate::store::{Article, Reader, View};
use std::collections::HashMap;
use std::path::Path;

/// Without `ids` it is the whole library.
pub fn export(task: &Task, ids: Option<&[EntryId]>, file: &Path) -> Result<Report> {
    let context = &task.context;
    let progress = |done, total| {
        task.progress(Job::ExportingArticles, done, total);
        task.check_cancel()
    };
    let (count, notes) = files::stream_private(&export_target::resolve(context, file)?, |out| {
        let mut put = |line: String| writeln!(out, "{line}").map_err(Error::writing(file));
        context.read(|reader| write_lines(reader, ids, context.now(), &mut put, &progress))
    })?;
    Ok(Report::from(Summary::ExportedArticles { count, path: file.to_owned() }).with_notes(notes))
}

/// Returns how many articles it wrote, and what is worth knowing of them.
pub fn write_lines(
    reader: &Reader,
    ids: Option<&[EntryId]>,
    now: Time,
    put: &mut dyn FnMut(String) -> Result<()>,
    progress: &dyn Fn(u64, u64) -> Result<()>,
) -> Result<(usize, Vec<Note>)> {
    reader.snapshot(|| {
        let all = || reader.list(&View::of(Scope::All), None, now).map(|listing| listing.ids);
        let entries = reader.by_feed(&ids.map_or_else(all, |ids| Ok(ids.to_vec()))?)?;
        let total = entries.values().map(Vec::len).sum();
        let mut export =
            Export { reader, put, progress, is_whole: ids.is_none(), entries, total, done: 0, notes: Vec::new() };
        export.write(&Line::DripfeedExport { version: VERSION, articles: total })?;
        export.write_feeds()?;
        if export.is_whole {
            export.write_queries(now)?;
        }
        export.write(&Line::End).map(|()| (total, export.notes))
    })
}

struct Export<'a> {
    reader: &'a Reader,
    put: &'a mut dyn FnMut(String) -> Result<()>,
    progress: &'a dyn Fn(u64, u64) -> Result<()>,
    is_whole: bool,
    entries: HashMap<FeedId, Vec<EntryId>>,
    total: usize,
    done: usize,
    notes: Vec<Note>,
}

impl Export<'_> {
    fn write(&mut self, line: &Line) -> Result<()> {
        (self.put)(serde_json::to_string(line).map_err(|_| Error::Bug)?)
    }

    /// In the sidebar's order, and then those that are no longer followed.
    fn write_feeds(&mut self) -> Result<()> {
        let folders = self.reader.folders()?;
        let feeds = self.reader.feeds()?;
        let paths = tree::paths(&folders);
        let path = |folder: Option<FolderId>| folder.and_then(|id| paths.get(&id)).cloned().unwrap_or_default();
        for (_, node) in tree::flatten(&folders, &feeds) {
            match node {
                Node::Feed(index) => self.write_feed(&feeds[index], path(feeds[index].folder))?,
                Node::Folder(index) => {
                    let id = Some(folders[index].id);
                    if self.is_whole && self.reader.account_at(id)?.is_none() {
                        self.write(&Line::Folder { path: path(id) })?;
                    }
                }
            }
        }
        feeds.iter().filter(|feed| feed.removed).try_for_each(|feed| self.write_feed(feed, Vec::new()))
    }

    fn write_feed(&mut self, feed: &Feed, folder: Vec<String>) -> Result<()> {
        let entries = self.entries.remove(&feed.id).unwrap_or_default();
        if entries.is_empty() && (feed.removed || !self.is_whole) {
            return Ok(());
        }
        if privacy::looks_private(&feed.url) {
            self.notes.push(Note::LooksPrivate(privacy::safe_title(&feed.title)));
        }
        let (title, own_title) = self.reader.titles_of(feed.id)?;
        let Feed { url, kind, site_url, options, .. } = feed.clone();
        self.write(&Line::Feed(Box::new(FeedLine {
            url,
            kind,
            title,
            own_title,
            site_url,
            folder,
            followed: !feed.removed,
            options,
        })))?;
        for id in entries {
            let article = self.reader.article(id)?.ok_or(Error::NoSuchEntry(id))?;
            self.notes.extend(article.is_damaged.then(|| Note::DamagedArticle(article.entry.headline())));
            self.write(&Line::Article(Box::new(line_of(article, feed))))?;
            self.done += 1;
            (self.progress)(self.done as u64, self.total as u64)?;
        }
        Ok(())
    }

    fn write_queries(&mut self, now: Time) -> Result<()> {
        for Rule { query, action, expires, .. } in self.reader.rules(now)? {
            self.write(&Line::Rule { query, action: action.to_string(), expires: expires.map(|at| at.to_string()) })?;
        }
        let mut searches = self.reader.saved_searches()?.into_iter();
        searches.try_for_each(|SavedSearch { name, query, .. }| self.write(&Line::Search { name, query }))
    }
}

fn line_of(Article { entry, guid, body, full_text, highlights, .. }: Article, feed: &Feed) -> ArticleLine {
    ArticleLine {
        feed: feed.url.clone(),
        guid,
        title: entry.title,
        url: entry.url,
        author: entry.author,
        published: entry.published.to_string(),
        read: entry.read,
        starred: entry.starred,
        tags: entry.tags,
        enclosures: entry.enclosures,
        details: entry.details,
        body,
        full_text,
        listening: Some(entry.listening).filter(|listening| *listening != Default::default()),
        highlights: highlights.into_iter().map(|each| HighlightLine { quote: each.quote, note: each.note }).collect(),
    }
}
