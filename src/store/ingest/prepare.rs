//! The work on incoming articles that needs no transaction: recognising them, and packing those that changed.

use super::identity::{self, Keys};
use crate::article::{self, Digest, links};
use crate::catalog::in_english;
use crate::model::{Details, Enclosure, EntryId, FeedId, Incoming, Origin, Place, Result, Time, headline};
use crate::store::Reader;
use crate::store::bodies::Packed;
use crate::store::search::Words;
use std::collections::{HashMap, HashSet};

/// An article that the feed has had before. Its entry may have been deleted since.
#[derive(Clone, Copy)]
pub struct Known {
    pub entry: EntryId,
    pub keys: Keys,
    /// The earlier of its date and its arrival.
    posted: Option<Time>,
}

/// A new or changed article, ready to be written.
pub struct Draft {
    pub guid: Option<String>,
    pub title: String,
    pub snippet: String,
    pub thumbnail: Option<String>,
    pub url: Option<String>,
    pub author: Option<String>,
    pub published: Option<Time>,
    pub text_length: u32,
    pub files: Vec<Enclosure>,
    pub details: Details,
    pub body: Packed,
    pub words: Words,
    /// The key under which the same link in other feeds is found.
    pub story: Option<i64>,
    pub read: bool,
    pub starred: bool,
}

impl Draft {
    fn new(item: Incoming, digest: &Digest, keys: &Keys) -> Result<Self> {
        let title = item.title.unwrap_or_default();
        let document = in_english(|| article::parse(&item.body));
        Ok(Self {
            story: keys.link.filter(|_| item.url.as_deref().is_some_and(links::is_inner_page)),
            words: Words::new(&title, item.author.as_deref(), &document.searched_text()),
            snippet: document.snippet(),
            thumbnail: document.thumbnail(&item.body, item.enclosures.iter().chain(&item.other_files)),
            text_length: digest.text.len() as u32,
            body: Packed::new(item.body)?,
            files: [item.enclosures, item.other_files].concat(),
            guid: item.guid,
            url: item.url,
            author: item.author,
            published: item.published,
            details: item.details,
            read: item.read,
            starred: item.starred,
            title,
        })
    }
}

/// Which known article each incoming one is.
#[derive(Clone, Default)]
pub struct Pairing {
    pub known: Vec<Option<Known>>,
    /// Links of new or changed articles that turn out to identify nothing.
    pub common_links: Vec<i64>,
    pub newest_known: Option<Time>,
}

/// Incoming articles, in the order that they came.
pub struct Prepared {
    pub(super) origin: Origin,
    /// For each article as it came, its index in the lists below. Those leave repeats out.
    pub(super) indices: Vec<usize>,
    pub(super) keys: Vec<Keys>,
    /// `None` for one that is stored just so.
    pub(super) drafts: Vec<Option<Box<Draft>>>,
    pub(super) pairing: Pairing,
    /// The version of the feed's keys that the pairing was made with.
    pub(super) key_version: i64,
    site_url: Option<String>,
    known_post_times: Vec<Time>,
}

impl Prepared {
    pub fn article_count(&self) -> usize {
        self.keys.len()
    }

    pub fn new_count(&self) -> usize {
        self.pairing.known.iter().filter(|known| known.is_none()).count()
    }

    /// Leaves the known articles as they are stored.
    pub fn keep_only_new(&mut self) {
        let known = self.drafts.iter_mut().zip(&self.pairing.known).filter(|(_, known)| known.is_some());
        known.for_each(|(draft, _)| *draft = None);
    }

    pub fn dates(&self) -> Vec<Time> {
        self.keys.iter().filter_map(|keys| keys.date).collect()
    }

    /// When each of the feed's posts appeared, old and new.
    pub fn post_times(&self, now: Time) -> Vec<Time> {
        let new = self.keys.iter().zip(&self.pairing.known).filter(|(_, known)| known.is_none());
        new.map(|(keys, _)| keys.sort_time(now)).chain(self.known_post_times.iter().copied()).collect()
    }

    pub(super) fn paired_with(&self, known: &[Known]) -> Pairing {
        let known_keys = keys_of(known);
        let common = identity::common_links(&self.keys, &known_keys, self.site_url.as_deref());
        let accepted = |(index, keys): (Option<usize>, &Keys)| {
            Some(known[index?]).filter(|known| !self.origin.is_history() || identity::is_certain(keys, &known.keys))
        };
        let drafted = self.keys.iter().zip(&self.drafts).filter(|(_, draft)| draft.is_some());
        let links: HashSet<i64> =
            drafted.filter_map(|(keys, _)| keys.link).filter(|link| common.contains(link)).collect();
        Pairing {
            known: identity::pair(&self.keys, &known_keys, &common).into_iter().zip(&self.keys).map(accepted).collect(),
            common_links: links.into_iter().collect(),
            newest_known: known.iter().filter_map(|known| known.posted).max(),
        }
    }
}

fn keys_of(known: &[Known]) -> Vec<Keys> {
    known.iter().map(|known| known.keys).collect()
}

/// The pairs of entries, one from each of two feeds, that are one article.
pub fn same_articles(ours: &[Known], theirs: &[Known], site_url: Option<&str>) -> Vec<(EntryId, EntryId)> {
    let [our_keys, their_keys] = [ours, theirs].map(keys_of);
    let pairs = identity::pair(&our_keys, &their_keys, &identity::common_links(&our_keys, &their_keys, site_url));
    // Identity is per feed: between two feeds, an equal guid alone proves nothing.
    let is_same = |(a, b): &(&Known, &Known)| {
        (a.keys.link.is_some() && a.keys.link == b.keys.link)
            || (a.keys.title, a.keys.text) == (b.keys.title, b.keys.text)
    };
    let candidates = ours.iter().zip(pairs).filter_map(|(known, index)| Some((known, &theirs[index?])));
    candidates.filter(is_same).map(|(a, b)| (a.entry, b.entry)).collect()
}

impl Reader {
    /// Those of the newest `count` articles. One that is stored already, if only in the Trash, has no draft to ask.
    pub fn headlines(&self, articles: &Prepared, count: usize, now: Time) -> Result<Vec<String>> {
        let mut order = Vec::from_iter(0..articles.keys.len());
        order.sort_by_key(|&index| std::cmp::Reverse(articles.keys[index].sort_time(now)));
        let headline_at = |index: usize| match &articles.drafts[index] {
            Some(draft) => Ok(Some(headline(&draft.title, &draft.snippet))),
            None => {
                let entry = articles.pairing.known[index].map(|known| known.entry);
                let read = |row: &rusqlite::Row| Ok(headline(row.get_ref(0)?.as_str()?, row.get_ref(1)?.as_str()?));
                self.row("SELECT title, snippet FROM entries WHERE id = ?", [entry], read)
            }
        };
        order.into_iter().filter_map(|index| headline_at(index).transpose()).take(count).collect()
    }

    pub(super) fn key_version(&self, feed: FeedId) -> Result<i64> {
        Ok(self.value("SELECT key_version FROM feeds WHERE id = ?", [feed])?.unwrap_or(0))
    }

    /// Oldest first.
    pub(in crate::store) fn known(&self, feed: FeedId, now: Time) -> Result<Vec<Known>> {
        self.known_where(feed, "1", now)
    }

    fn known_where(&self, feed: FeedId, condition: &str, now: Time) -> Result<Vec<Known>> {
        let sql = format!(
            "SELECT entry, fingerprint, guid, loose_guid, link, title, text, date, words, file,
                    iif(date <= ?2, NULL, (SELECT place FROM status WHERE id = entry))
             FROM keys WHERE feed = ?1 AND {condition} ORDER BY entry"
        );
        self.rows(&sql, (feed, now), |row| {
            let keys = Keys {
                fingerprint: row.get(1)?,
                guid: row.get(2)?,
                loose_guid: row.get(3)?,
                link: row.get(4)?,
                title: row.get(5)?,
                text: row.get(6)?,
                date: row.get(7)?,
                words: row.get(8)?,
                file: row.get(9)?,
            };
            let posted = row.get::<_, Option<Place>>(10)?.map(Place::time).or(keys.date).map(|time| time.min(now));
            Ok(Known { entry: row.get(0)?, keys, posted })
        })
    }

    /// The known articles that one from this origin may be. A server's article is new unless the feed was here before
    /// the server had it.
    pub(super) fn candidates(&self, feed: FeedId, origin: Origin, now: Time) -> Result<Vec<Known>> {
        match origin {
            Origin::LaterSync => Ok(Vec::new()),
            Origin::FirstSync => self.known_where(feed, "entry NOT IN (SELECT entry FROM remote_items)", now),
            _ => self.known(feed, now),
        }
    }

    /// Only new and changed articles cost a pass over their HTML.
    pub fn prepare(
        &self,
        feed: FeedId,
        articles: Vec<Incoming>,
        origin: Origin,
        site_url: Option<&str>,
        now: Time,
    ) -> Result<Prepared> {
        let (known, key_version) =
            self.snapshot(|| Ok((self.candidates(feed, origin, now)?, self.key_version(feed)?)))?;
        // What format 1 stored is read once more, for all that it did not keep.
        let complete = known.iter().filter(|known| known.keys.words.is_some() && !origin.is_sync());
        let by_fingerprint: HashMap<i64, Keys> = complete.map(|known| (known.keys.fingerprint, known.keys)).collect();
        let mut prepared = Prepared {
            origin,
            indices: Vec::new(),
            keys: Vec::new(),
            drafts: Vec::new(),
            pairing: Pairing::default(),
            key_version,
            site_url: site_url.map(str::to_owned),
            known_post_times: known.iter().filter_map(|known| known.posted).collect(),
        };
        let mut listed = HashMap::new();
        for item in articles {
            let fingerprint = identity::fingerprint(&item);
            let next = prepared.keys.len();
            let first = *listed.entry(identity::listing_key(&item, fingerprint, site_url)).or_insert(next);
            let index = if origin.is_sync() { next } else { first };
            prepared.indices.push(index);
            if index != next {
                continue;
            }
            let (keys, draft) = match by_fingerprint.get(&fingerprint) {
                Some(&unchanged) => (unchanged, None),
                None => {
                    let digest = article::digest(&item.body.html);
                    let keys = identity::keys(&item, &digest, fingerprint);
                    (keys, Some(Box::new(Draft::new(item, &digest, &keys)?)))
                }
            };
            prepared.keys.push(keys);
            prepared.drafts.push(draft);
        }
        prepared.pairing = prepared.paired_with(&known);
        Ok(prepared)
    }
}
