//! The download queue, and the record of each finished file.

use super::columns::{Amount, Json, Word, amount, json_if_readable, word};
use super::connection::LISTED;
use super::episodes::BEGUN_OR_UP_NEXT;
use super::{Reader, Writer};
use crate::article::links;
use crate::model::{Download, DownloadId, Edit, Enclosure, Entry, EntryId, FeedId, QueuedBy, Result, Validators};
use rusqlite::{Params, Row};
use std::path::{Path, PathBuf};

/// Of feed `?1`: the automatic downloads, beyond those of its latest `?2` episodes that count. An episode that is
/// starred, begun or in Up next is spared.
fn beyond_the_latest() -> String {
    format!(
        "feed = ?1 AND automatic
AND NOT EXISTS (SELECT 1 FROM status WHERE status.id = entry AND starred)
AND coalesce(entry, -id) NOT IN {BEGUN_OR_UP_NEXT}
AND coalesce(entry, -id) NOT IN (SELECT coalesce(entry, -id) FROM downloads WHERE feed = ?1 AND automatic
AND (state = 'done' OR (?3 AND state != 'failed')) GROUP BY 1 ORDER BY max(published) DESC, max(id) DESC LIMIT ?2)"
    )
}

fn read_download(row: &Row, folder: &Path) -> rusqlite::Result<Download> {
    Ok(Download {
        id: row.get(0)?,
        entry: row.get(1)?,
        feed: row.get(2)?,
        url: row.get(3)?,
        mime: row.get(4)?,
        title: row.get(5)?,
        feed_title: row.get(6)?,
        published: row.get(7)?,
        state: word(row, 8)?.unwrap_or_default(),
        path: row.get::<_, Option<String>>(9)?.map(|path| folder.join(path).components().collect()),
        bytes: amount(row, 10)?,
        total: row.get::<_, Option<Amount>>(11)?.map(|total| total.0),
        sha256: row.get(12)?,
        validators: Validators { etag: row.get(13)?, last_modified: row.get(14)? },
        part_validator: row.get(15)?,
        error: json_if_readable(row, 16),
        integrity: word(row, 17)?,
        is_unasked: row.get(18)?,
    })
}

impl Reader {
    pub fn download_folder(&self) -> Result<PathBuf> {
        Ok(self.settings()?.download_folder.unwrap_or_else(|| self.usual_download_folder.clone()))
    }

    fn downloads_where(&self, condition: &str, values: impl Params) -> Result<Vec<Download>> {
        let sql = format!(
            "SELECT id, entry, feed, url, mime, title, feed_title, published, state, path, bytes, total, sha256,
             etag, last_modified, part_validator, error, integrity, unasked FROM downloads WHERE {condition} ORDER BY id"
        );
        let folder = self.download_folder()?;
        self.rows(&sql, values, |row| read_download(row, &folder))
    }

    /// In the order that they were asked for.
    pub fn downloads(&self) -> Result<Vec<Download>> {
        self.downloads_where("1", [])
    }

    pub fn download(&self, id: DownloadId) -> Result<Option<Download>> {
        Ok(self.downloads_where("id = ?", [id])?.pop())
    }

    pub fn downloads_of(&self, entries: &[EntryId]) -> Result<Vec<Download>> {
        self.downloads_where(&format!("entry IN {LISTED}"), [Json(entries)])
    }

    /// What is queued, what was running when its process ended, and what something other than the user paused.
    pub fn wanted_downloads(&self) -> Result<Vec<DownloadId>> {
        let sql = "SELECT id FROM downloads
            WHERE state IN ('queued', 'running') OR (state = 'paused' AND error NOTNULL) ORDER BY id";
        self.column(sql, [])
    }

    /// The edit that brings these back once they have been cancelled.
    pub fn requeueing(&self, ids: &[DownloadId]) -> Result<Edit> {
        let sql = format!(
            "SELECT entry, url, mime, automatic FROM downloads WHERE id IN {LISTED} AND entry NOTNULL ORDER BY id"
        );
        let read = |row: &rusqlite::Row| {
            let file = Enclosure { url: row.get(1)?, mime: row.get(2)?, ..Enclosure::default() };
            Ok((row.get(0)?, file, if row.get(3)? { QueuedBy::FeedSetting } else { QueuedBy::User }))
        };
        self.rows(&sql, [Json(ids)], read).map(Edit::Requeue)
    }

    /// All that have not ended: of these feeds, or of any.
    pub fn unfinished_downloads(&self, feeds: Option<&[FeedId]>) -> Result<Vec<DownloadId>> {
        let sql = format!(
            "SELECT id FROM downloads
             WHERE state IN ('queued', 'running', 'paused') AND (?1 ISNULL OR feed IN {LISTED})"
        );
        self.column(&sql, [feeds.map(Json)])
    }

    /// The finished files that a feed's "keep only the latest" no longer covers.
    pub fn surplus_downloads(&self, feed: FeedId) -> Result<Vec<Download>> {
        let Some(keep) = self.feed(feed)?.and_then(|feed| feed.options.keep_latest_downloads) else {
            return Ok(Vec::new());
        };
        self.downloads_where(&format!("state = 'done' AND {}", beyond_the_latest()), (feed, keep.max(1), false))
    }

    /// Whether the download folder should hold any finished file.
    pub fn expects_files_in_folder(&self) -> Result<bool> {
        let folder = self.download_folder()?;
        let finished = self.downloads_where("state = 'done' AND integrity IS NOT 'missing'", [])?;
        Ok(finished.iter().any(|download| download.path.as_ref().is_some_and(|path| path.starts_with(&folder))))
    }

    fn stored_path(&self, path: &Path) -> Result<String> {
        Ok(match path.strip_prefix(self.download_folder()?) {
            Ok(inside) => crate::files::with_slashes(inside),
            Err(_) => path.to_string_lossy().into_owned(),
        })
    }

    /// Whether another download has this path, on a file system that may ignore case.
    pub fn is_path_taken(&self, path: &Path) -> Result<bool> {
        self.exists("SELECT 1 FROM downloads WHERE lower_path = ?", [self.stored_path(path)?.to_lowercase()])
    }
}

impl Writer {
    /// Queues a file of an entry, unless it is there already. One that the user or a rule picks stays picked for good.
    pub fn queue_download(&self, entry: &Entry, file: &Enclosure, by: QueuedBy) -> Result<Option<DownloadId>> {
        if entry.details.extras.is_some() {
            self.add_prefetches(&[entry.id], super::Prefetch::Extras)?;
        }
        let sql = "INSERT INTO downloads (entry, feed, url, mime, title, feed_title, published, automatic, unasked)
            SELECT ?1, id, ?3, ?4, ?5, coalesce(custom_title, own_title, ''), ?6, ?7, ?8 FROM feeds WHERE id = ?2
            ON CONFLICT DO UPDATE SET automatic = automatic AND ?7, unasked = unasked AND ?8 RETURNING id";
        self.value(
            sql,
            (
                entry.id,
                entry.feed,
                &file.url,
                &file.mime,
                entry.headline(),
                entry.published,
                by == QueuedBy::FeedSetting,
                by != QueuedBy::User,
            ),
        )
    }

    pub fn ask_for_download(&self, id: DownloadId) -> Result<()> {
        self.run("UPDATE downloads SET unasked = 0 WHERE id = ?", [id]).map(drop)
    }

    pub(super) fn requeue(&self, files: &[(EntryId, Enclosure, QueuedBy)]) -> Result<Vec<DownloadId>> {
        let mut queued = Vec::new();
        for (entry, file, by) in files {
            let Some(entry) = self.entry(*entry)? else { continue };
            if !self.existing_feed(entry.feed)?.removed {
                queued.extend(self.queue_download(&entry, file, *by)?);
            }
        }
        Ok(queued)
    }

    /// A feed's setting takes episodes only, not the pictures that blogs enclose.
    pub fn queue_enclosures(&self, entry: EntryId, by: QueuedBy) -> Result<Vec<DownloadId>> {
        let Some(entry) = self.entry(entry)? else { return Ok(Vec::new()) };
        let wanted = entry.enclosures.iter().filter(|file| by != QueuedBy::FeedSetting || !file.is_image());
        wanted.filter_map(|file| self.queue_download(&entry, file, by).transpose()).collect()
    }

    /// Takes out of the queue what the feed would not keep once it had arrived.
    pub(super) fn unqueue_surplus(&self, feed: FeedId, keep: u32) -> Result<()> {
        self.run(
            &format!("DELETE FROM downloads WHERE path IS NULL AND {}", beyond_the_latest()),
            (feed, keep.max(1), true),
        )
        .map(drop)
    }

    /// Hosts change an episode's address, from its query to its whole path. Its download must stay its download.
    pub(super) fn follow_enclosures(&self, entry: EntryId, files: &[Enclosure]) -> Result<()> {
        if !self.exists("SELECT 1 FROM downloads WHERE entry = ?", [entry])? {
            return Ok(());
        }
        let stored = self.entry(entry)?.map(|entry| entry.enclosures).unwrap_or_default();
        let only_in = |list: &[Enclosure], other: &[Enclosure]| {
            list.iter().filter(|file| other.iter().all(|each| each.url != file.url)).cloned().collect::<Vec<_>>()
        };
        let gone = only_in(&stored, files);
        let new = only_in(files, &stored);
        let likenesses: [fn(&Enclosure, &Enclosure) -> bool; 2] =
            [|a, b| links::file_address(&a.url) == links::file_address(&b.url), |a, b| a.is_image() == b.is_image()];
        for old in &gone {
            let only_alike = |list: &[Enclosure], is_alike: fn(&Enclosure, &Enclosure) -> bool| match list
                .iter()
                .filter(|file| is_alike(old, file))
                .collect::<Vec<_>>()[..]
            {
                [only] => Some(only.url.clone()),
                _ => None,
            };
            if let Some(url) =
                likenesses.into_iter().find_map(|is_alike| only_alike(&gone, is_alike).and(only_alike(&new, is_alike)))
            {
                self.run("UPDATE OR IGNORE downloads SET url = ? WHERE entry = ? AND url = ?", (url, entry, &old.url))?;
            }
        }
        Ok(())
    }

    pub fn save_download(&self, download: &Download) -> Result<()> {
        let Download { state, bytes, total, sha256, validators, part_validator, error, integrity, id, .. } = download;
        let path = download.path.as_deref().map(|path| self.stored_path(path)).transpose()?;
        let sql =
            "UPDATE downloads SET state = ?, path = ?, lower_path = ?, bytes = ?, total = ?, sha256 = ?, etag = ?,
             last_modified = ?, part_validator = ?, error = ?, integrity = ? WHERE id = ?";
        let values = (
            Word(state),
            &path,
            path.as_deref().map(str::to_lowercase),
            Amount(*bytes),
            total.map(Amount),
            sha256,
            &validators.etag,
            &validators.last_modified,
            part_validator,
            error.as_ref().map(Json),
            integrity.map(Word),
            id,
        );
        self.run(sql, values).map(drop)
    }

    pub fn set_download_path(&self, id: DownloadId, path: &Path) -> Result<()> {
        let path = self.stored_path(path)?;
        self.run("UPDATE downloads SET path = ?, lower_path = ? WHERE id = ?", (&path, path.to_lowercase(), id))
            .map(drop)
    }

    pub fn forget_download(&self, id: DownloadId) -> Result<()> {
        self.run("DELETE FROM downloads WHERE id = ?", [id]).map(drop)
    }

    /// Drops those that have not begun, and says how many.
    pub(super) fn unqueue(&self, ids: &[DownloadId]) -> Result<usize> {
        self.run(&format!("DELETE FROM downloads WHERE path IS NULL AND id IN {LISTED}"), [Json(ids)])
    }
}
