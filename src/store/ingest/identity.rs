//! Decides which items of a document are entries that we already have. When unsure, a duplicate beats a loss.

use crate::article::{Digest, links};
use crate::model::{Details, Incoming, Time};
use std::collections::{HashMap, HashSet};
use std::hash::{Hash, Hasher};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

/// Hashes by which an item is recognised in a later document.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// Covers every field: it tells which version this is.
    pub fingerprint: i64,
    pub guid: Option<i64>,
    /// The guid without http or https.
    pub loose_guid: Option<i64>,
    /// The link without its scheme and tracking parameters, else the first enclosure without its query.
    pub link: Option<i64>,
    pub title: Option<i64>,
    /// The words, with the addresses of the pictures and enclosures.
    pub text: Option<i64>,
    pub date: Option<Time>,
    /// The words alone. `None` in keys that library format 1 made.
    pub words: Option<i64>,
    /// The first enclosure.
    pub file: Option<i64>,
}

impl Keys {
    pub fn sort_time(&self, first_seen: Time) -> Time {
        self.date.map_or(first_seen, |date| date.min(first_seen))
    }
}

// Keys are stored, so they come from a hash that is the same on every machine and in every version.
fn hash(text: &str) -> i64 {
    xxh3_64(text.as_bytes()).cast_signed()
}

fn hash_all<'a>(fields: impl IntoIterator<Item = &'a str>) -> i64 {
    let mut hasher = Xxh3Default::new();
    for field in fields {
        hasher.update(field.as_bytes());
        hasher.update(&[0xff]);
    }
    hasher.finish().cast_signed()
}

/// The same for every spelling of one page's address.
pub fn link_key(url: &str) -> i64 {
    hash(links::without_scheme(&links::without_tracking(url)).trim_end_matches('/'))
}

pub fn file_key(url: &str) -> i64 {
    hash(links::file_address(url))
}

pub fn fingerprint(item: &Incoming) -> i64 {
    let facts = format!("{:?} {:?}", item.published.map(|time| time.0), item.updated.map(|time| time.0));
    let texts = [&item.guid, &item.title, &item.url, &item.author, &item.body.image]
        .map(|text| text.as_deref().unwrap_or_default());
    let Details { categories, comments_url, comments, season, episode, extras } = &item.details;
    let extras = extras.as_ref().map(|extras| serde_json::json!(extras).to_string());
    // An item that has none of the later additions keeps the fingerprint that format 1 gave it.
    let numbers = comments.or(*season).or(*episode).map(|_| format!("{comments:?} {season:?} {episode:?}"));
    let photos = item.body.photos.iter().flat_map(|photo| [&photo.url, &photo.alt, &photo.credit]);
    let additions =
        categories.iter().chain(comments_url).chain(&numbers).chain(photos).chain(&extras).map(String::as_str);
    hash_all(
        texts
            .into_iter()
            .chain([item.body.html.as_str(), &facts])
            .chain(item.files().map(|file| file.url.as_str()))
            .chain(additions),
    )
}

/// Equal for two items that are one article listed twice. Only their dates may differ, and only where
/// a guid and a page of its own vouch for them.
pub fn listing_key(item: &Incoming, fingerprint: i64, site_url: Option<&str>) -> i64 {
    match (&item.guid, &item.url) {
        (Some(guid), Some(url)) if links::is_inner_page(url) && Some(link_key(url)) != site_url.map(link_key) => {
            let fields = [guid, url, item.title.as_deref().unwrap_or_default(), &item.body.html];
            hash_all(fields.into_iter().chain(item.enclosures.iter().map(|file| file.url.as_str())))
        }
        _ => fingerprint,
    }
}

pub fn keys(item: &Incoming, digest: &Digest, fingerprint: i64) -> Keys {
    let files = || item.enclosures.iter().map(|file| links::without_query(links::without_scheme(&file.url)));
    let has_content = !digest.text.is_empty() || !digest.media.is_empty() || !item.enclosures.is_empty();
    Keys {
        fingerprint,
        guid: item.guid.as_deref().map(hash),
        loose_guid: item.guid.as_deref().map(|guid| hash(links::without_scheme(guid))),
        link: item.url.as_deref().map(link_key).or_else(|| files().next().map(hash)),
        title: item.title.as_deref().map(hash),
        text: has_content.then(|| hash_all([digest.text.as_str(), &digest.media].into_iter().chain(files()))),
        date: item.date(),
        words: Some(hash(&digest.text)),
        file: item.enclosures.first().map(|file| file_key(&file.url)),
    }
}

/// The values that differing items have shared, in this document or among those known.
fn shared(items: &[Keys], known: &[Keys], key: impl Fn(&Keys) -> Option<i64>) -> HashSet<i64> {
    let repeats = |list: &[Keys]| {
        let mut seen = HashSet::new();
        list.iter().filter_map(&key).filter(|&value| !seen.insert(value)).collect::<Vec<_>>()
    };
    repeats(items).into_iter().chain(repeats(known)).collect()
}

/// The links that identify nothing: the site's own, and those that differing items have shared.
pub fn common_links(items: &[Keys], known: &[Keys], site_url: Option<&str>) -> HashSet<i64> {
    let mut links = shared(items, known, |keys| keys.link);
    links.extend(site_url.map(link_key));
    links
}

/// The guids that identify nothing: those that differing items have shared, and those that have passed from one
/// article to another, as in a feed that numbers its items by position.
fn reused_guids(items: &[Keys], known: &[Keys]) -> HashSet<i64> {
    let mut guids = shared(items, known, |keys| keys.guid);
    let content = |keys: &Keys| (keys.link, keys.title, keys.text, keys.date);
    let by_guid: HashMap<i64, &Keys> = items.iter().filter_map(|item| Some((item.guid?, item))).collect();
    let changed: Vec<(&Keys, &Keys)> = known
        .iter()
        .filter_map(|old| Some((*by_guid.get(&old.guid?)?, old)))
        .filter(|(item, old)| content(item) != content(old))
        .collect();
    if changed.is_empty() {
        return guids;
    }
    let [listed, stored] = [items, known].map(|list| list.iter().map(content).collect::<HashSet<_>>());
    let moved = changed.iter().filter(|(item, old)| listed.contains(&content(old)) || stored.contains(&content(item)));
    guids.extend(moved.filter_map(|(item, _)| item.guid));
    // In a feed that reuses some guids, the others cannot vouch for wholly new words.
    if !guids.is_empty() {
        let differ = |new: Option<i64>, old| new.is_none() || new != old;
        let reworded =
            changed.iter().filter(|(item, old)| differ(item.title, old.title) && differ(item.text, old.text));
        guids.extend(reworded.filter_map(|(item, _)| item.guid));
    }
    guids
}

fn agree<T: PartialEq>(new: Option<T>, old: Option<T>) -> bool {
    new.is_some() && new == old
}

/// Whether two that were paired are surely one. History never replaces a text, so a wrong pair would lose an article.
pub fn is_certain(item: &Keys, old: &Keys) -> bool {
    let is_undated = item.date.is_none() || old.date.is_none();
    is_undated || item.date == old.date || agree(item.loose_guid, old.loose_guid) || agree(item.text, old.text)
}

/// Whether only the guid speaks for their being one article, as when a site has given an old one out again.
fn shares_only_guid(item: &Keys, old: &Keys) -> bool {
    let is_elsewhere = item.link != old.link || (item.file != old.file && old.file.is_some());
    is_elsewhere && !agree(item.title, old.title) && !agree(item.text, old.text) && !agree(item.date, old.date)
}

/// Whether an item with an old one's link and title brings another file, with other words, on another day.
fn is_another_episode(item: &Keys, old: &Keys) -> bool {
    let differ = |new: Option<i64>, old: Option<i64>| new.zip(old).is_some_and(|(new, old)| new != old);
    differ(item.file, old.file) && differ(item.words, old.words) && item.date != old.date
}

/// Given an equal title and date: whether an item is an old one at a new address.
fn has_moved(item: &Keys, old: &Keys) -> bool {
    let has_words = item.words != Some(hash(""));
    let same_words = match old.words {
        Some(_) => item.words == old.words && (has_words || item.title.is_some()),
        None => item.title.is_some(),
    };
    // Where the link stays, other files under the same notes are a podcast's new host.
    old.guid.is_some()
        && same_words
        && (item.link != old.link || (has_words && old.words.is_some() && item.file.is_some()))
}

/// For each item, the index in `known` of the entry that it is a version of. No two get the same.
/// `items` must not repeat a fingerprint.
pub fn pair(items: &[Keys], known: &[Keys], common_links: &HashSet<i64>) -> Vec<Option<usize>> {
    let trust = Trust::new(items, known, common_links);
    let mut matching = Matching { items, known, pairs: vec![None; items.len()], taken: vec![false; known.len()] };
    matching.pass(|keys| Some(keys.fingerprint), |_, _| true);
    matching.by_guid(&trust);
    matching.by_content(&trust);
    matching.by_link(&trust);
    // Format 1 took an empty wrapper for the text, and so stored none.
    matching
        .pass(|keys| Some((keys.guid, keys.link, keys.title?, keys.date)), |_, old| old.words.or(old.text).is_none());
    matching.after_site_move(&trust);
    matching.pairs
}

/// Which keys of a feed tell its posts apart.
struct Trust<'a> {
    common_links: &'a HashSet<i64>,
    reused_guids: HashSet<i64>,
    present_guids: HashSet<i64>,
    repeated_contents: HashSet<i64>,
    shared_texts: HashSet<i64>,
}

fn content(keys: &Keys) -> i64 {
    keys.title.unwrap_or(0) ^ keys.text.unwrap_or(0).rotate_left(1)
}

impl<'a> Trust<'a> {
    fn new(items: &[Keys], known: &[Keys], common_links: &'a HashSet<i64>) -> Self {
        Self {
            common_links,
            reused_guids: reused_guids(items, known),
            present_guids: items.iter().filter_map(|keys| keys.guid).collect(),
            repeated_contents: shared(items, known, |keys| Some(content(keys))),
            shared_texts: shared(items, known, |keys| keys.text),
        }
    }

    fn guid(&self, keys: &Keys) -> Option<i64> {
        keys.guid.filter(|guid| !self.reused_guids.contains(guid))
    }

    fn link(&self, keys: &Keys) -> Option<i64> {
        keys.link.filter(|link| !self.common_links.contains(link))
    }

    fn text(&self, keys: &Keys) -> Option<i64> {
        keys.text.filter(|text| !self.shared_texts.contains(text))
    }

    /// Two trusted guids that differ mean two posts, unless all else agrees and the old one has gone.
    fn guids_allow(&self, item: &Keys, old: &Keys) -> bool {
        let Some((_, old_guid)) = self.guid(item).zip(self.guid(old)) else { return true };
        // A missing link or date agrees with nothing, so then the text must vouch.
        let vouched = (item.link.is_some() && item.date.is_some()) || item.text == old.text;
        let is_same_file = item.file.zip(old.file).is_none_or(|(new, old)| new == old);
        (item.link, item.title, item.date) == (old.link, old.title, old.date)
            && is_same_file
            && vouched
            && !self.present_guids.contains(&old_guid)
    }

    /// The same words on a new day are a new post if the link is new too, or if the feed is known to repeat them.
    fn is_same_post(&self, item: &Keys, old: &Keys) -> bool {
        let same_link = item.link == old.link;
        // Format 1 could not read some dates that are read now.
        let same_date = item.date == old.date || (old.date.is_none() && old.words.is_none() && same_link);
        let agree = match self.repeated_contents.contains(&content(item)) {
            true => same_date && item.date.is_some(),
            false => same_link || (same_date && item.text.is_some()),
        };
        agree && self.guids_allow(item, old)
    }
}

struct Matching<'a> {
    items: &'a [Keys],
    known: &'a [Keys],
    pairs: Vec<Option<usize>>,
    taken: Vec<bool>,
}

impl Matching<'_> {
    /// Keeps a feed of look-alikes from costing quadratic time.
    const CANDIDATES_TRIED: usize = 64;

    fn by_guid(&mut self, trust: &Trust) {
        self.pass(|keys| trust.guid(keys), |item, old| !shares_only_guid(item, old));
        self.pass(|keys| trust.guid(keys).and(keys.loose_guid).map(|guid| (guid, keys.link)), |_, _| true);
    }

    fn by_content(&mut self, trust: &Trust) {
        let is_same_post = |item: &Keys, old: &Keys| trust.is_same_post(item, old);
        self.pass(|keys| Some((keys.title, keys.text, keys.date)), is_same_post);
        self.pass(|keys| keys.title.or(keys.text).map(|_| (keys.title, keys.text)), is_same_post);
    }

    fn by_link(&mut self, trust: &Trust) {
        let guids_allow = |item: &Keys, old: &Keys| trust.guids_allow(item, old);
        self.pass(
            |keys| Some((trust.link(keys)?, keys.title?)),
            |item, old| guids_allow(item, old) && !is_another_episode(item, old),
        );
        self.pass(|keys| Some((trust.link(keys)?, keys.date?)), guids_allow);
        self.pass(|keys| Some((keys.guid?, keys.link?, keys.title?, keys.date?)), |_, _| true);
        self.pass(|keys| Some((trust.link(keys)?, trust.text(keys)?)), guids_allow);
        self.pass(|keys| Some((keys.link, trust.text(keys)?, keys.date?)), guids_allow);
    }

    /// As when a site moves to another domain, and takes its permalinks along.
    fn after_site_move(&mut self, trust: &Trust) {
        let own_words = |keys: &Keys| keys.words.filter(|&words| words != hash(""));
        // Without guids, the move shows in links and pictures that change under the same words.
        self.pass(
            |keys| Some((keys.title?, own_words(keys)?, keys.date?)),
            |item, old| item.guid.or(old.guid).is_none() && item.link != old.link,
        );
        let every_guid_moved = self.items.iter().all(|item| item.guid.is_some())
            && self.known.iter().filter_map(|old| old.guid).all(|guid| !trust.present_guids.contains(&guid));
        if every_guid_moved {
            self.pass(|keys| Some((keys.title, keys.date?)), has_moved);
        }
        // One undated post may simply repeat another, but a whole document of them has moved.
        if every_guid_moved && self.items.len() > 1 {
            self.pass(|keys| Some((keys.title?, own_words(keys)?, keys.date)), has_moved);
        }
    }

    /// Pairs what is still free and has an equal `key`, where `allowed`. The latest known entry goes first.
    fn pass<K: Hash + Eq>(&mut self, key: impl Fn(&Keys) -> Option<K>, allowed: impl Fn(&Keys, &Keys) -> bool) {
        let free_items = || self.items.iter().zip(&self.pairs).filter(|(_, pair)| pair.is_none());
        let mut candidates: HashMap<K, Vec<usize>> =
            free_items().filter_map(|(item, _)| Some((key(item)?, Vec::new()))).collect();
        if candidates.is_empty() {
            return;
        }
        for (index, old) in self.known.iter().enumerate().filter(|(index, _)| !self.taken[*index]) {
            if let Some(list) = key(old).and_then(|key| candidates.get_mut(&key)) {
                list.push(index);
            }
        }
        for (item, pair) in self.items.iter().zip(&mut self.pairs).filter(|(_, pair)| pair.is_none()) {
            let Some(list) = key(item).and_then(|key| candidates.get_mut(&key)) else { continue };
            if let Some(at) =
                (0..list.len()).rev().take(Self::CANDIDATES_TRIED).find(|&at| allowed(item, &self.known[list[at]]))
            {
                let index = list.remove(at);
                *pair = Some(index);
                self.taken[index] = true;
            }
        }
    }
}
