//! Article text, compressed: the feed's, the page's, and earlier versions. Damage to one spoils that one alone.

use super::columns::{Json, json_if_readable};
use super::{Reader, Writer};
use crate::article;
use crate::model::{Body, EntryId, Error, FeedId, Photo, Result, Revision, Time};
use std::cell::RefCell;
use zstd::bulk::{Compressor, Decompressor};

/// Besides the first.
const LATEST_REVISIONS_KEPT: i64 = 10;
/// A text that claims to be longer is damaged.
const LONGEST_TEXT_BYTES: u64 = 512 << 20;
/// A body that is ready to store. Packing it is left to the threads that parse.
pub struct Packed {
    html_zstd: Vec<u8>,
    base: Option<String>,
    image: Option<String>,
    photos: Vec<Photo>,
}

impl Packed {
    pub fn new(body: Body) -> Result<Self> {
        Ok(Self { html_zstd: pack(&body.html)?, base: body.base, image: body.image, photos: body.photos })
    }
}

fn pack(html: &str) -> Result<Vec<u8>> {
    // Setting up a compressor costs more than compressing an article.
    thread_local!(static COMPRESSOR: RefCell<Compressor<'static>> = RefCell::default());
    let packed = COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.set_compression_level(1)?;
        compressor.include_checksum(true)?;
        compressor.compress(html.as_bytes())
    });
    let mut packed = packed.map_err(|_| Error::Bug)?;
    packed.shrink_to_fit();
    Ok(packed)
}

/// `None` if it is damaged.
fn unpack(html_zstd: &[u8]) -> Option<String> {
    thread_local!(static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default());
    let length =
        zstd::zstd_safe::get_frame_content_size(html_zstd).ok()?.filter(|&length| length <= LONGEST_TEXT_BYTES)?;
    String::from_utf8(
        DECOMPRESSOR.with_borrow_mut(|decompressor| decompressor.decompress(html_zstd, length as usize)).ok()?,
    )
    .ok()
}

fn text_in(row: &rusqlite::Row, column: usize) -> Option<String> {
    unpack(row.get_ref(column).ok()?.as_blob().ok()?)
}

/// A damaged page of the file that holds only a long text's overflow is that text's trouble too.
fn unless_damaged<T>(read: Result<Option<Option<T>>>) -> Result<Option<T>> {
    match read {
        Err(error) if error.is_damage() => Ok(None),
        other => other.map(Option::flatten),
    }
}

impl Reader {
    /// The feed's text, or `None` if it is damaged.
    pub(super) fn body(&self, entry: EntryId) -> Result<Option<Body>> {
        let sql = "SELECT html_zstd, coalesce(base, url), image, photos FROM bodies JOIN entries ON id = entry
            WHERE entry = ?";
        unless_damaged(self.row(sql, [entry], |row| {
            let Some(html) = text_in(row, 0) else { return Ok(None) };
            Ok(Some(Body {
                html,
                base: row.get(1)?,
                image: row.get(2)?,
                photos: json_if_readable(row, 3).unwrap_or_default(),
            }))
        }))
    }

    /// The page's text, or why there is none. `None` if it was never asked for.
    pub(super) fn full_text(&self, entry: EntryId) -> Result<Option<Result<Body>>> {
        unless_damaged(self.row("SELECT html_zstd, base, error FROM full_texts WHERE entry = ?", [entry], |row| {
            let base = row.get(1)?;
            let body = text_in(row, 0).map(|html| Body { html, base, ..Body::default() });
            Ok(Some(body.ok_or_else(|| json_if_readable(row, 2).unwrap_or(Error::DamagedBody))))
        }))
    }

    /// Oldest first.
    pub(super) fn revisions(&self, entry: EntryId) -> Result<Vec<Revision>> {
        let sql = "SELECT replaced_at, title, html_zstd FROM revisions WHERE entry = ? ORDER BY id";
        let read = self.rows(sql, [entry], |row| {
            let Some(html) = text_in(row, 2) else { return Ok(None) };
            Ok(Some(Revision { replaced_at: row.get(0)?, title: row.get(1)?, html }))
        });
        Ok(read?.into_iter().flatten().collect())
    }

    pub(super) fn damaged_bodies(&self) -> Result<Vec<EntryId>> {
        let sql = "SELECT entry, html_zstd FROM bodies
            UNION ALL SELECT entry, html_zstd FROM full_texts WHERE html_zstd NOTNULL";
        let mut statement = self.connection.prepare(sql)?;
        let damaged = statement.query_map([], |row| text_in(row, 1).is_none().then(|| row.get(0)).transpose())?;
        Ok(damaged.filter_map(Result::transpose).collect::<rusqlite::Result<_>>()?)
    }
}

impl Writer {
    /// `url` is the entry's own address, which is the usual base.
    pub(super) fn save_body(&self, entry: EntryId, body: &Packed, url: Option<&str>) -> Result<()> {
        let base = body.base.as_deref().filter(|&base| Some(base) != url);
        let photos = Some(&body.photos).filter(|photos| !photos.is_empty()).map(Json);
        self.run("REPLACE INTO bodies VALUES (?, ?, ?, ?, ?)", (entry, base, &body.image, photos, &body.html_zstd))
            .map(drop)
    }

    /// Stores the page's text beside the feed's own, or why there is none. A failure keeps an earlier text.
    pub fn save_full_text(&self, entry: EntryId, text: Result<&Body, &Error>) -> Result<()> {
        match text {
            Ok(body) => {
                self.run(
                    "REPLACE INTO full_texts SELECT id, ?, NULL, ? FROM entries WHERE id = ?",
                    (&body.base, pack(&body.html)?, entry),
                )?;
                self.reindex(entry)
            }
            Err(error) => {
                let sql = "INSERT INTO full_texts (entry, error) SELECT id, ?1 FROM entries WHERE id = ?2
                    ON CONFLICT DO UPDATE SET error = ?1";
                self.run(sql, (Json(error), entry)).map(drop)
            }
        }
    }

    /// Keeps the stored version of an entry if its title or words differ from the new ones. Says whether it did.
    pub(super) fn keep_revision(
        &self,
        entry: EntryId,
        old_title: &str,
        title: &str,
        body: &Packed,
        now: Time,
    ) -> Result<bool> {
        let Some((old, new)) = self.body(entry)?.zip(unpack(&body.html_zstd)) else { return Ok(false) };
        let [old_text, new_text] = [old.html, new]
            .map(|html| article::parse(&Body { html, base: old.base.clone(), ..Body::default() }).plain_text());
        if article::same_words(old_title, title) && (old_text.is_empty() || article::same_words(&old_text, &new_text)) {
            return Ok(false);
        }
        let sql = "INSERT INTO revisions (entry, replaced_at, title, html_zstd)
            SELECT entry, ?, ?, html_zstd FROM bodies WHERE entry = ?";
        self.run(sql, (now, old_title, entry))?;
        let sql = "DELETE FROM revisions WHERE entry = ?1 AND id > (SELECT min(id) FROM revisions WHERE entry = ?1)
            AND id NOT IN (SELECT id FROM revisions WHERE entry = ?1 ORDER BY id DESC LIMIT ?2)";
        self.run(sql, (entry, LATEST_REVISIONS_KEPT))?;
        Ok(true)
    }

    /// Makes the next check of these entries' feeds ask for the whole document, and store them anew.
    pub fn request_again(&self, entries: &[EntryId]) -> Result<()> {
        for &entry in entries {
            // A fingerprint of its own, since no two known entries may share one.
            let feed: Option<FeedId> =
                self.value("UPDATE keys SET fingerprint = entry WHERE entry = ? RETURNING feed", [entry])?;
            feed.map_or(Ok(()), |feed| self.request_in_full(feed))?;
        }
        Ok(())
    }
}
