//! The download queue, and the record of each finished file.

use super::sql::{Amount, Json, Word, amount};
use super::{Result, Store};
use crate::article::links;
use crate::model::{Download, DownloadId, Enclosure, EntryId, Validators};
use rusqlite::Row;
use std::path::PathBuf;

const SELECT: &str =
    "SELECT id, entry, feed, url, mime, title, feed_title, published, automatic, state, path, bytes, total,
    sha256, etag, last_modified, part_etag, error, integrity FROM downloads";

fn read_download(row: &Row) -> rusqlite::Result<Download> {
    Ok(Download {
        id: row.get(0)?,
        entry: row.get(1)?,
        feed: row.get(2)?,
        url: row.get(3)?,
        mime: row.get(4)?,
        title: row.get(5)?,
        feed_title: row.get(6)?,
        published: row.get(7)?,
        automatic: row.get(8)?,
        state: row.get::<_, Word<_>>(9)?.0,
        path: row.get::<_, Option<String>>(10)?.map(PathBuf::from),
        bytes: amount(row, 11)?,
        total: row.get::<_, Option<Amount>>(12)?.map(|total| total.0),
        sha256: row.get(13)?,
        validators: Validators { etag: row.get(14)?, last_modified: row.get(15)? },
        part_etag: row.get(16)?,
        error: row.get(17)?,
        integrity: row.get::<_, Option<Word<_>>>(18)?.map(|word| word.0),
    })
}

impl Store {
    /// In the order that they were asked for.
    pub fn downloads(&self) -> Result<Vec<Download>> {
        self.rows(&format!("{SELECT} ORDER BY id"), [], read_download)
    }

    pub fn download(&self, id: DownloadId) -> Result<Option<Download>> {
        self.row(&format!("{SELECT} WHERE id = ?"), [id], read_download)
    }

    /// What is queued, what was running when its process ended, and what something other than the user paused.
    pub fn unfinished_downloads(&self) -> Result<Vec<DownloadId>> {
        self.column("SELECT id FROM downloads WHERE state IN ('queued', 'running') OR (state = 'paused' AND error IS NOT NULL) ORDER BY id", [])
    }

    /// Queues a file of an entry, unless it is there already. Picking one by hand makes it hand-picked for good.
    pub fn queue_download(&self, entry: EntryId, file: &Enclosure, automatic: bool) -> Result<Option<DownloadId>> {
        let Some(entry) = self.entry(entry)? else { return Ok(None) };
        self.value(
            "INSERT INTO downloads (entry, feed, url, mime, title, feed_title, published, automatic)
             SELECT ?1, id, ?3, ?4, ?5, title, ?6, ?7 FROM feeds WHERE id = ?2
             ON CONFLICT DO UPDATE SET automatic = automatic AND ?7 RETURNING id",
            (entry.id, entry.feed, &file.url, &file.mime, entry.headline(), entry.published, automatic),
        )
    }

    /// Automatic downloads take episodes only, not the pictures that blogs enclose.
    pub fn queue_enclosures(&self, entry: EntryId, automatic: bool) -> Result<Vec<DownloadId>> {
        let files = self.entry(entry)?.map(|entry| entry.enclosures).unwrap_or_default();
        let wanted = files.iter().filter(|file| !automatic || !file.is_image());
        wanted.filter_map(|file| self.queue_download(entry, file, automatic).transpose()).collect()
    }

    /// Hosts change the query of an episode's address with each fetch; its download must stay its download.
    pub(super) fn follow_enclosures(&self, entry: EntryId, files: &[Enclosure]) -> Result<()> {
        let old_files = self.entry(entry)?.map(|entry| entry.enclosures).unwrap_or_default();
        let place = |file: &Enclosure| links::without_query(links::without_scheme(&file.url)).to_owned();
        let only_at = |list: &[Enclosure], wanted: &str| match list
            .iter()
            .filter(|file| place(file) == wanted)
            .collect::<Vec<_>>()[..]
        {
            [only] => Some(only.url.clone()),
            _ => None,
        };
        for wanted in old_files.iter().map(place) {
            if let Some((old, new)) = only_at(&old_files, &wanted).zip(only_at(files, &wanted)) {
                self.run("UPDATE OR IGNORE downloads SET url = ? WHERE entry = ? AND url = ?", (new, entry, old))?;
            }
        }
        Ok(())
    }

    pub fn save_download(&self, download: &Download) -> Result<()> {
        let Download { state, path, bytes, total, sha256, validators, part_etag, error, integrity, id, .. } = download;
        let path = path.as_ref().map(|path| path.to_string_lossy());
        self.run(
            "UPDATE downloads SET state = ?, path = ?, bytes = ?, total = ?, sha256 = ?, etag = ?, last_modified = ?,
             part_etag = ?, error = ?, integrity = ? WHERE id = ?",
            (
                Word(state),
                path,
                Amount(*bytes),
                total.map(Amount),
                sha256,
                &validators.etag,
                &validators.last_modified,
                part_etag,
                error,
                integrity.map(Word),
                id,
            ),
        )
        .map(drop)
    }

    pub fn forget_download(&self, id: DownloadId) -> Result<()> {
        self.run("DELETE FROM downloads WHERE id = ?", [id]).map(drop)
    }

    /// Drops those that have not begun.
    pub(super) fn unqueue(&self, ids: &[DownloadId]) -> Result<()> {
        self.run("DELETE FROM downloads WHERE path IS NULL AND id IN (SELECT value FROM json_each(?))", [Json(ids)])
            .map(drop)
    }

    /// Whether another download has this path, on a file system that may ignore case.
    pub fn is_path_taken(&self, path: &std::path::Path) -> Result<bool> {
        let (paths, wanted) = (
            self.column::<String>("SELECT path FROM downloads WHERE path IS NOT NULL", [])?,
            path.to_string_lossy().to_lowercase(),
        );
        Ok(paths.iter().any(|taken| taken.to_lowercase() == wanted))
    }

    /// The automatic, unstarred downloads of a feed beyond those of its latest `keep` episodes.
    pub fn surplus_downloads(&self, feed: crate::model::FeedId, keep: u32) -> Result<Vec<Download>> {
        let sql = format!(
            "{SELECT} WHERE feed = ?1 AND automatic AND state = 'done'
             AND NOT EXISTS (SELECT 1 FROM status WHERE status.id = entry AND starred)
             AND coalesce(entry, -id) NOT IN (SELECT coalesce(entry, -id) FROM downloads WHERE feed = ?1 AND automatic
                 AND state = 'done' GROUP BY 1 ORDER BY max(published) DESC, max(id) DESC LIMIT ?2)"
        );
        self.rows(&sql, (feed, keep), read_download)
    }
}
