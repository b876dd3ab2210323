//! Article text, compressed, and the earlier versions of it.

use super::{Error, Result, Store};
use crate::article;
use crate::model::{Body, EntryId, Revision, Time};
use std::cell::RefCell;

/// Besides the first.
const LATEST_REVISIONS_KEPT: i64 = 10;

/// A body that is ready to store. Packing it is left to the threads that parse.
pub struct Packed {
    html_zstd: Vec<u8>,
    base: Option<String>,
    image: Option<String>,
}

impl Packed {
    pub fn new(body: Body) -> Result<Self> {
        // Setting up a compressor costs more than compressing an article.
        thread_local!(static COMPRESSOR: RefCell<zstd::bulk::Compressor<'static>> = RefCell::default());
        let packed = COMPRESSOR.with_borrow_mut(|compressor| {
            compressor.set_compression_level(1)?;
            compressor.compress(body.html.as_bytes())
        });
        let mut html_zstd =
            packed.map_err(|error| Error::Refused(format!("An article could not be compressed: {error}.")))?;
        html_zstd.shrink_to_fit();
        Ok(Self { html_zstd, base: body.base, image: body.image })
    }
}

fn unpack(html_zstd: &[u8]) -> Result<String> {
    let bytes = zstd::decode_all(html_zstd).map_err(|error| Error::Damaged(format!("an article's text: {error}")))?;
    String::from_utf8(bytes).map_err(|error| Error::Damaged(format!("an article's text: {error}")))
}

impl Store {
    /// Stores a body, in place of the one with `id` if that is given.
    pub(super) fn save_body(&self, id: Option<i64>, body: &Packed) -> Result<i64> {
        self.insert("REPLACE INTO bodies VALUES (?, ?, ?, ?)", (id, &body.base, &body.image, &body.html_zstd))
    }

    pub(super) fn body(&self, id: i64) -> Result<Body> {
        let row = self.row("SELECT html_zstd, base, image FROM bodies WHERE id = ?", [id], |row| {
            Ok((row.get::<_, Vec<u8>>(0)?, row.get(1)?, row.get(2)?))
        })?;
        let (packed, base, image) = row.ok_or_else(|| Error::Damaged("an article's text is missing".to_owned()))?;
        Ok(Body { html: unpack(&packed)?, base, image })
    }

    /// Keeps the stored version of an entry if its title or words differ from the new ones. Says whether it did.
    pub(super) fn keep_revision(
        &self,
        entry: EntryId,
        (old_title, old_body): (&str, i64),
        (title, body): (&str, &Packed),
        now: Time,
    ) -> Result<bool> {
        let text = |html: &str| article::digest(html).text;
        if article::same_words(old_title, title)
            && article::same_words(&text(&self.body(old_body)?.html), &text(&unpack(&body.html_zstd)?))
        {
            return Ok(false);
        }
        let sql = "INSERT INTO revisions (entry, replaced_at, title, html_zstd) SELECT ?, ?, ?, html_zstd FROM bodies WHERE id = ?";
        self.run(sql, (entry, now, old_title, old_body))?;
        self.run(
            "DELETE FROM revisions WHERE entry = ?1 AND id > (SELECT min(id) FROM revisions WHERE entry = ?1)
             AND id NOT IN (SELECT id FROM revisions WHERE entry = ?1 ORDER BY id DESC LIMIT ?2)",
            (entry, LATEST_REVISIONS_KEPT),
        )?;
        Ok(true)
    }

    /// Oldest first.
    pub(super) fn revisions(&self, entry: EntryId) -> Result<Vec<Revision>> {
        let sql = "SELECT replaced_at, title, html_zstd FROM revisions WHERE entry = ? ORDER BY id";
        let rows = self.rows(sql, [entry], |row| Ok((row.get(0)?, row.get(1)?, row.get::<_, Vec<u8>>(2)?)))?;
        rows.into_iter()
            .map(|(replaced_at, title, packed)| Ok(Revision { replaced_at, title, html: unpack(&packed)? }))
            .collect()
    }
}
