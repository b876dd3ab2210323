//! Thousands of random operations, with everything that the library derives recomputed plainly after each.

use crate::support::*;
use dripfeed::model::{
    Body, DAY, Edit, Entry, EntryId, FeedId, IfTaken, Incoming, Mark, NewFeed, Origin, Report, Scope, Time, Undo,
};
use dripfeed::query::Query;
use dripfeed::store::{Changes, Counter, Durability, Library, Overview, View, Writer};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const WORDS: [&str; 4] = ["tide", "fog", "oak", "supercalifragilisticexpialidocious"];

/// An article as its publisher has it now.
#[derive(Clone)]
struct Post {
    number: usize,
    /// Posts of several feeds share a link, and lie within a day of each other.
    story: usize,
    word: &'static str,
    date: Time,
}

impl Post {
    fn incoming(&self) -> Incoming {
        Incoming {
            guid: Some(format!("urn:{}", self.number)),
            title: Some(format!("Post {}", self.number)),
            url: Some(format!("http://news.test/{}", self.story)),
            published: Some(self.date),
            body: Body { html: self.word.to_owned(), ..Body::default() },
            ..Incoming::default()
        }
    }
}

struct Trial {
    random: fastrand::Rng,
    writer: Writer,
    sql: rusqlite::Connection,
    now: Time,
    documents: BTreeMap<FeedId, Vec<Post>>,
    posts: usize,
    undos: Vec<Edit>,
    /// Kept up to date from the changes alone, as the window's is.
    overview: Overview,
    counter: Counter,
    titles: BTreeMap<EntryId, String>,
}

impl Trial {
    fn commit<T>(&mut self, work: impl FnOnce(&Writer) -> dripfeed::model::Result<T>) -> T {
        let (result, changes) = self.writer.transaction(Durability::Deferred, || work(&self.writer)).unwrap();
        self.catch_up(&changes);
        result
    }

    fn catch_up(&mut self, changes: &Changes) {
        self.overview.apply(self.writer.overview_update(&mut self.counter, changes, self.now).unwrap());
    }

    fn edit(&mut self, edit: &Edit) {
        let now = self.now;
        if let Report { undo: Undo::By(undo), .. } = self.commit(|writer| writer.apply(edit, now)) {
            self.undos.push(*undo);
        }
    }

    fn listed(&self, view: &View) -> Vec<EntryId> {
        self.writer.list(view, None, self.now).unwrap().ids
    }

    fn followed(&self) -> Vec<FeedId> {
        self.overview.feeds.iter().filter(|feed| !feed.removed).map(|feed| feed.id).collect()
    }

    fn fetch(&mut self, feed: FeedId) {
        let date = START - DAY + self.random.i64(0..40);
        let word = self.random.choice(WORDS).unwrap();
        let document = self.documents.entry(feed).or_default();
        let story = self.posts / 12 * 8 + self.random.usize(..8);
        match self.random.choice(document.iter_mut()) {
            Some(post) if self.random.u8(..4) == 0 => post.word = word,
            Some(post) if self.random.u8(..4) == 0 => post.date = date,
            _ => {
                self.posts += 1;
                document.insert(0, Post { number: self.posts, story, word, date });
                document.truncate(4);
            }
        }
        let articles = document.iter().map(Post::incoming).collect::<Vec<_>>();
        let now = self.now;
        self.commit(|writer| writer.ingest(feed, articles.clone(), Origin::LaterFetch, now));
        let again = self.commit(|writer| writer.ingest(feed, articles, Origin::LaterFetch, now));
        assert_eq!((again.new, again.edited), (vec![], vec![]), "the keys know the same document");
    }

    fn operate(&mut self) {
        let mut ids = self.listed(&View::of(Scope::All));
        ids.retain(|_| self.random.u8(..5) == 0);
        let feeds = self.followed();
        let name = self.random.choice(["a", "b"]).unwrap().to_owned();
        if feeds.len() < 4 {
            let url = format!("http://{}.test/", self.random.u64(..));
            return self.edit(&Edit::Subscribe(vec![NewFeed { url, folder: vec![name], ..NewFeed::default() }]));
        }
        let [feed, other] = [(); 2].map(|()| *self.random.choice(&feeds).unwrap());
        let edit = match self.random.u8(..40) {
            0..18 => return self.fetch(feed),
            18..26 => Edit::Mark {
                ids,
                mark: self.random.choice([Mark::Read, Mark::Read, Mark::Unread, Mark::Unstarred]).unwrap(),
            },
            26 => Edit::Mark { ids, mark: Mark::Starred },
            27 => Edit::Tag { ids, name },
            28 => Edit::Untag { ids, name },
            29 => Edit::RemoveTag(name),
            30 => Edit::Unsubscribe(vec![feed]),
            31 => Edit::RestoreFeeds(self.overview.trash().map(|feed| feed.id).collect()),
            32 => Edit::Purge(self.overview.trash().map(|feed| feed.id).collect()),
            33 => Edit::SetAddress {
                id: feed,
                url: self.overview.feed(other).unwrap().url.clone(),
                if_taken: IfTaken::Merge,
            },
            34..36 => Edit::RemoveExpired(self.writer.expired(|_| Some(1), self.now).unwrap()),
            _ => {
                let Some(undo) = self.undos.pop() else { return };
                // What it would change may be gone for good, and it is then refused whole.
                let undone = self.writer.transaction(Durability::Deferred, || self.writer.apply(&undo, self.now));
                return undone.into_iter().for_each(|(_, changes)| self.catch_up(&changes));
            }
        };
        self.edit(&edit);
    }

    fn count(&self, sql: &str) -> usize {
        self.sql.prepare_cached(sql).unwrap().query_row([], |row| row.get::<_, i64>(0)).unwrap() as usize
    }

    fn check(&mut self) {
        let all = self.listed(&View::of(Scope::All));
        let entries: Vec<Entry> = all.iter().map(|&id| self.writer.entry(id).unwrap().unwrap()).collect();
        assert!(entries.is_sorted_by(|newer, older| newer.place > older.place));
        for entry in &entries {
            assert_eq!(
                self.titles.entry(entry.id).or_insert_with(|| entry.title.clone()),
                &entry.title,
                "an id was reused"
            );
        }
        assert_eq!(
            BTreeSet::from_iter(entries.iter().map(|entry| &entry.title)).len(),
            entries.len(),
            "a post repeats"
        );
        self.check_counts(&entries);
        self.check_index(&entries);
        self.check_stories(&entries);
        assert_eq!(
            self.count("SELECT count(*) FROM status LEFT JOIN keys ON entry = id WHERE keys.feed IS NOT status.feed"),
            0
        );
        assert_eq!(self.count("SELECT count(*) FROM pragma_foreign_key_check"), 0);
    }

    fn check_counts(&self, entries: &[Entry]) {
        assert_eq!(self.overview, self.writer.overview(self.now).unwrap(), "the changes told of less than changed");
        let stories = |is_in: &dyn Fn(&Entry) -> bool| {
            let fullest =
                entries.iter().filter(|entry| is_in(entry)).map(|entry| entry.duplicate_of.unwrap_or(entry.id));
            BTreeSet::from_iter(fullest).len() as u64
        };
        for feed in &self.overview.feeds {
            let own = entries.iter().filter(|entry| entry.feed == feed.id);
            assert_eq!(
                [feed.entries, feed.unread],
                [own.clone().count() as u64, own.filter(|entry| !entry.read).count() as u64]
            );
        }
        assert_eq!(self.overview.count(&Scope::Unread), stories(&|entry| !entry.read));
        assert_eq!(self.overview.count(&Scope::Starred), stories(&|entry| entry.starred));
        for tag in &self.overview.tags {
            assert_eq!(
                self.overview.count(&Scope::Tag(tag.clone())),
                stories(&|entry| !entry.read && entry.tags.contains(tag))
            );
        }
        for folder in &self.overview.folders {
            let is_in = |entry: &Entry| !entry.read && self.overview.folders_of(entry.feed).any(|id| id == folder.id);
            assert_eq!(self.overview.count(&Scope::Folder(folder.id)), stories(&is_in));
        }
        let search = Scope::Search(self.overview.searches[0].id);
        assert_eq!(self.overview.count(&search), stories(&|entry| !entry.read && entry.snippet == "tide"));
        let shown = self.listed(&View { hides_duplicates: true, ..View::of(Scope::Unread) });
        assert_eq!(shown.len() as u64, stories(&|entry| !entry.read));
    }

    fn check_index(&self, entries: &[Entry]) {
        for word in WORDS {
            let holding = entries.iter().filter(|entry| entry.snippet == word).map(|entry| entry.id);
            assert_eq!(
                self.listed(&View { query: Query::parse(word), ..View::of(Scope::All) }),
                Vec::from_iter(holding)
            );
        }
        assert_eq!(self.count("SELECT count(*) FROM search('post')"), self.count("SELECT count(*) FROM entries"));
    }

    fn check_stories(&self, entries: &[Entry]) {
        for copy in entries {
            let Some(fullest) = copy.duplicate_of else { continue };
            let fullest = entries.iter().find(|entry| entry.id == fullest).expect("the fullest copy is shown");
            assert_eq!((&fullest.url, fullest.duplicate_of), (&copy.url, None));
            assert!(copy.snippet.len() < 2 * fullest.snippet.len(), "a stub stands for the essay");
        }
        let apart = "SELECT count(*) FROM (
            SELECT 1 FROM entries JOIN status USING (id)
            WHERE story NOT IN common_links AND story NOTNULL AND NOT trashed
            GROUP BY story HAVING count(DISTINCT feed) = count(*) AND sum(duplicate_of ISNULL) != 1
        )";
        assert_eq!(self.count(apart), 0, "a story's copies are not joined");
    }
}

#[test]
fn counts_index_stories_and_keys_match_a_plain_recomputation_after_every_operation() {
    for seed in 0..12 {
        let folder = tempfile::tempdir().unwrap();
        let library = Library::at(Some(folder.path().into()), Arc::<FakeKeyring>::default()).unwrap();
        let lock = library.locks().try_engine().unwrap().unwrap();
        let mut trial = Trial {
            random: fastrand::Rng::with_seed(seed),
            writer: library.open_writer(&lock).unwrap(),
            sql: rusqlite::Connection::open(library.database()).unwrap(),
            now: START,
            documents: BTreeMap::new(),
            posts: 0,
            undos: Vec::new(),
            overview: Overview::default(),
            counter: Counter::default(),
            titles: BTreeMap::new(),
        };
        trial.edit(&Edit::SaveSearch { id: None, name: "Tides".to_owned(), query: "tide".to_owned() });
        trial.undos.clear();
        for step in 0..250 {
            println!("seed {seed}, step {step}");
            trial.now = trial.now + DAY / 8;
            trial.catch_up(&Changes::default());
            trial.operate();
            trial.check();
        }
    }
}
