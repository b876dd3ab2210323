//! Imports a history in batches: one thread reads and prepares the next while this one stores the last.

use crate::engine::lists;
use crate::engine::reply::Task;
use crate::import::{self, Record, SourceFeed};
use crate::model::{
    Edit, Error, FeedKind, Handling, Incoming, Job, LeftBehind, NewFeed, Note, Report, Result, Rule, Summary, Time,
    Undo,
};
use crate::query::Query;
use crate::store::{ImportLog, ImportedFeed, Writer};
use std::path::Path;
use std::sync::mpsc::{self, SyncSender};

const ARTICLES_PER_BATCH: usize = 2000;

/// One transaction's work.
enum Batch {
    Feeds(Vec<ImportedFeed>),
    Folder(Vec<String>),
    Rule(Rule),
    Search { name: String, query: String },
}

/// An import that fails or is stopped takes back what it has stored.
pub fn import(task: &Task, path: &Path) -> Result<Report> {
    task.progress(Job::Importing, 0, 0);
    let mut log = ImportLog::default();
    let notes = std::thread::scope(|scope| {
        let (sender, batches) = mpsc::sync_channel(1);
        let preparing = scope.spawn(|| Preparer::new(task, sender).read(path));
        let stored = batches.into_iter().try_for_each(|batch| {
            task.write(|writer| store(writer, batch, task.context.now())).map(|stored| log.append(stored))
        });
        stored.and(preparing.join().unwrap_or(Err(Error::Bug)))
    });
    let summary = Summary::ImportedHistory(log.counts);
    let deleted = (log.deleted > 0).then_some(Note::LeftBehind(LeftBehind::DeletedArticles(log.deleted)));
    let undo = log.into_undo();
    if let (Err(_), Undo::By(edit)) = (&notes, &undo) {
        task.context.write(|writer| writer.apply(edit, task.context.now()))?;
    }
    Ok(Report { summary, notes: notes?, undo }.with_notes(deleted))
}

fn store(writer: &Writer, batch: Batch, now: Time) -> Result<ImportLog> {
    let undo = match batch {
        Batch::Feeds(feeds) => return writer.import_feeds(&feeds, now),
        Batch::Folder(path) => writer.import_folder(&path)?,
        Batch::Rule(rule) => writer.apply(&Edit::SaveRule(rule), now)?.undo,
        Batch::Search { name, query }
            if writer.saved_searches()?.iter().any(|each| each.name == name && each.query == query) =>
        {
            Undo::Nothing
        }
        Batch::Search { name, query } => writer.apply(&Edit::SaveSearch { id: None, name, query }, now)?.undo,
    };
    Ok(ImportLog::undone_by(undo))
}

struct Preparer<'a> {
    task: &'a Task,
    batches: SyncSender<Batch>,
    feeds: Vec<ImportedFeed>,
    /// How many articles those feeds have.
    waiting: usize,
    done: usize,
    expected: usize,
    notes: Vec<Note>,
}

impl<'a> Preparer<'a> {
    fn new(task: &'a Task, batches: SyncSender<Batch>) -> Self {
        Self { task, batches, feeds: Vec::new(), waiting: 0, done: 0, expected: 0, notes: Vec::new() }
    }

    fn read(mut self, path: &Path) -> Result<Vec<Note>> {
        import::read(path, &mut |record| self.take(record))?;
        self.send_feeds().map(|()| self.notes)
    }

    fn take(&mut self, record: Record) -> Result<()> {
        self.task.check_cancel()?;
        match record {
            Record::Expected(count) => self.expected = self.expected.saturating_add(count),
            Record::Note(note) => self.notes.push(note),
            Record::Feed(feed, articles) => self.add_feed(*feed, articles)?,
            Record::Folder(path) => self.send_in_turn(Batch::Folder(path))?,
            Record::Search { name, query } => self.send_in_turn(Batch::Search { name, query })?,
            Record::Rule(rule) => match Query::for_rule(&rule.query) {
                Ok(_) => self.send_in_turn(Batch::Rule(rule))?,
                Err(error) => self.notes.push(Note::Error(error)),
            },
        }
        Ok(())
    }

    fn add_feed(&mut self, feed: SourceFeed, articles: Vec<(Incoming, Handling)>) -> Result<()> {
        let context = &self.task.context;
        let SourceFeed { kind, outline, own_title, options } = feed;
        let new = if kind == FeedKind::Feed {
            match lists::new_feed(context, &outline)? {
                Ok(new) => new,
                Err(skipped) => {
                    self.notes.push(skipped);
                    return self.add_kept_articles(articles);
                }
            }
        } else {
            NewFeed {
                kind,
                url: outline.url.unwrap_or_default(),
                title: outline.title,
                folder: outline.folder,
                ..NewFeed::default()
            }
        };
        let new = NewFeed { own_title, ..new };
        self.waiting += articles.len();
        let articles = context.read(|reader| reader.prepare_import(&new, articles, context.now()))?;
        self.feeds.push(ImportedFeed { new, options, articles });
        if self.waiting + self.feeds.len() >= ARTICLES_PER_BATCH { self.send_feeds() } else { Ok(()) }
    }

    /// What the user has kept outlives a feed that cannot be followed.
    fn add_kept_articles(&mut self, mut articles: Vec<(Incoming, Handling)>) -> Result<()> {
        articles.retain(|(article, handling)| {
            article.starred || !handling.tags.is_empty() || !handling.highlights.is_empty()
        });
        if articles.is_empty() { Ok(()) } else { self.add_feed(SourceFeed::unfollowed(None), articles) }
    }

    fn send_feeds(&mut self) -> Result<()> {
        if self.feeds.is_empty() {
            return Ok(());
        }
        self.task.progress(Job::Importing, self.done as u64, self.expected as u64);
        self.done += std::mem::take(&mut self.waiting);
        self.batches.send(Batch::Feeds(std::mem::take(&mut self.feeds))).map_err(|_| Error::Cancelled)
    }

    /// The feeds before it go first, which keeps the sidebar's order.
    fn send_in_turn(&mut self, batch: Batch) -> Result<()> {
        self.send_feeds()?;
        self.batches.send(batch).map_err(|_| Error::Cancelled)
    }
}
