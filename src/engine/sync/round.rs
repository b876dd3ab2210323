//! One sync: feeds, then marks, then new articles. Each step commits by itself, so it can be cut off anywhere.

use crate::engine::reply::Task;
use crate::model::{
    Account, EntryId, Error, Fault, FeedChange, Item, ItemId, Job, Mark, PendingMark, Result, SyncError, SyncRecord,
};
use crate::store::{Durability, RemoteFeed};
use crate::sync::{Comparison, Server};
use std::collections::{BTreeSet, HashMap};
use std::sync::mpsc;

/// How far fetching may run ahead of storing.
const BATCHES_AHEAD: usize = 2;

pub struct Round<'a> {
    task: &'a Task,
    account: &'a Account,
    record: SyncRecord,
    news: Vec<EntryId>,
}

impl<'a> Round<'a> {
    pub fn new(task: &'a Task, account: &'a Account) -> Self {
        Self { task, account, record: SyncRecord { account: account.id, ..SyncRecord::default() }, news: Vec::new() }
    }

    pub fn run(&mut self, server: &mut dyn Server) {
        if let Err(error) = self.steps(server) {
            self.record.error = Some(error);
        }
    }

    /// The record, and the entries that the user wants to be told about.
    pub fn finish(self) -> (SyncRecord, Vec<EntryId>) {
        (self.record, self.news)
    }

    fn steps(&mut self, server: &mut dyn Server) -> Result<()> {
        let context = &self.task.context;
        let id = self.account.id;
        let listed = server.subscriptions()?;
        context.write(|writer| writer.follow_subscriptions(self.account, &listed, context.now()))?;
        self.send_feed_changes(server)?;
        let unknown = self.exchange_marks(server)?;
        self.fetch(server, &unknown)?;
        context.write(|writer| writer.end_first_sync(id))?;
        // Rules and stories may have marked what has just come.
        if !unknown.is_empty() && self.record.error.is_none() && context.read(|reader| reader.account(id))?.pending > 0
        {
            self.exchange_marks(server)?;
        }
        Ok(())
    }

    /// A change that the server refuses stays to be sent, and the sync goes on.
    fn unless_refused<T>(&mut self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(error) if is_refusal(&error) => {
                self.record.error = Some(error);
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    fn send_feed_changes(&mut self, server: &mut dyn Server) -> Result<()> {
        let context = &self.task.context;
        let account = self.account;
        let changes = || context.read(|reader| reader.feed_changes(account));
        let mut labels_left = BTreeSet::new();
        // A feed that is subscribed to anew has its title and its folder to send afterwards.
        for change in changes()? {
            if let FeedChange::Subscribe { feed, url } = change
                && let Some(id) = self.unless_refused(server.subscribe(&url))?
            {
                context.write(|writer| writer.link_feed(account, feed, &id))?;
            }
        }
        for change in changes()? {
            let sent = match &change {
                FeedChange::Subscribe { .. } => continue,
                FeedChange::Unsubscribe { id } => server.unsubscribe(id),
                FeedChange::Rename { id, title } => server.rename(id, title),
                FeedChange::Move { id, from, into } => {
                    labels_left.extend(from.clone());
                    server.move_feed(id, into.as_deref())
                }
            };
            if self.unless_refused(sent)?.is_some() {
                context.write(|writer| writer.settle_feed_change(account.id, &change))?;
            }
        }
        for label in labels_left {
            if self.record.error.is_none() && !context.read(|reader| reader.has_label(account, &label))? {
                // An empty folder does no harm where the server will not remove it.
                server.remove_folder(&label).or_else(|error| if is_refusal(&error) { Ok(()) } else { Err(error) })?;
            }
        }
        Ok(())
    }

    /// Returns the articles that are not stored yet.
    fn exchange_marks(&mut self, server: &mut dyn Server) -> Result<Vec<ItemId>> {
        let context = &self.task.context;
        let id = self.account.id;
        let lists = server.lists()?;
        let (entries, pending) =
            context.read(|reader| reader.snapshot(|| Ok((reader.synced_entries(id)?, reader.pending_marks(id)?))))?;
        let comparison = Comparison::new(lists, entries, pending);
        let mut answers = HashMap::new();
        for ids in comparison.doubts().chunks(server.batch_size()) {
            answers.extend(server.flags(ids)?);
        }
        let plan = comparison.plan(&answers);
        self.record.marks_received += context.write(|writer| {
            writer.settle_marks(&plan.needless)?;
            writer.receive_marks(&plan.receive, context.now())
        })?;
        for mark in Mark::ALL {
            let alike: Vec<PendingMark> = plan.send.iter().copied().filter(|each| each.mark == mark).collect();
            for marks in alike.chunks(server.batch_size()) {
                let items: Vec<ItemId> = marks.iter().map(|each| each.item).collect();
                if self.unless_refused(server.mark(&items, mark))?.is_none() {
                    break;
                }
                context.write(|writer| writer.settle_marks(marks))?;
                self.record.marks_sent += marks.len();
            }
        }
        Ok(plan.fetch)
    }

    fn fetch(&mut self, server: &mut dyn Server, ids: &[ItemId]) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let mut feeds = self.task.context.read(|reader| reader.remote_feeds(self.account.id))?;
        feeds.retain(RemoteFeed::is_followed);
        let batch_size = server.batch_size();
        std::thread::scope(|scope| {
            let (sender, batches) = mpsc::sync_channel(BATCHES_AHEAD);
            scope.spawn(move || {
                for ids in ids.chunks(batch_size) {
                    let items = server.items(ids);
                    let has_failed = items.is_err();
                    if sender.send(items).is_err() || has_failed {
                        break;
                    }
                }
            });
            batches.into_iter().enumerate().try_for_each(|(index, items)| {
                self.task.progress(Job::Syncing, (index * batch_size) as u64, ids.len() as u64);
                self.store(&feeds, items?)
            })
        })
    }

    /// Those of a feed that is not known yet wait for the next sync.
    fn store(&mut self, feeds: &[RemoteFeed], items: Vec<Item>) -> Result<()> {
        let context = &self.task.context;
        let mut by_feed: HashMap<String, Vec<Item>> = HashMap::new();
        for item in items {
            by_feed.entry(item.feed.clone()).or_default().push(item);
        }
        let known = feeds.iter().filter_map(|feed| Some((feed, by_feed.remove(&feed.id)?)));
        let prepared: Vec<_> = context
            .read(|reader| known.map(|(feed, items)| reader.prepare_items(feed, items, context.now())).collect())?;
        for ingested in context.commit(Durability::Deferred, |writer| writer.store_items(&prepared, context.now()))? {
            self.record.new_entries += ingested.new.len();
            self.news.extend(ingested.to_announce);
        }
        Ok(())
    }
}

/// Whether the server is there and will not do this one thing.
pub fn is_refusal(error: &Error) -> bool {
    matches!(error, Error::Sync(SyncError::BadAnswer(_) | SyncError::FeedRefused, _))
        || matches!(error.fault(), Some(Fault::Status(_)))
}
