//! Gives stored articles the snippets, thumbnails and searchable words of today's reading of them.

use crate::article;
use crate::model::{Body, EntryId, Result};
use crate::store::Writer;

const AT_A_TIME: u32 = 2000;

struct Stored {
    id: EntryId,
    snippet: String,
    bodies: Vec<Body>,
}

/// Format 1 indexed an article's digest, which for plain prose has the same words.
fn has_other_words(body: &Body, document: &article::Document) -> bool {
    !document.searched_text().split_whitespace().eq(article::digest(&body.html).text.split_whitespace())
}

impl Stored {
    fn reread(&self) -> Reading {
        let documents: Vec<_> = self.bodies.iter().map(article::parse).collect();
        let own = self.bodies.first().zip(documents.first());
        Reading {
            snippet: own.map(|(_, document)| document.snippet()).filter(|snippet| *snippet != self.snippet),
            thumbnail: own.and_then(|(body, document)| document.thumbnail(body, [])),
            has_other_words: self.bodies.iter().zip(&documents).any(|(body, document)| has_other_words(body, document)),
        }
    }
}

/// What differs from the stored reading.
struct Reading {
    snippet: Option<String>,
    thumbnail: Option<String>,
    has_other_words: bool,
}

fn load(writer: &Writer, after: EntryId) -> Result<Vec<Stored>> {
    let sql = "SELECT id, snippet FROM main.entries WHERE id > ? ORDER BY id LIMIT ?";
    let with_bodies = |(id, snippet)| {
        let bodies = writer.body(id)?.into_iter().chain(writer.full_text(id)?.and_then(Result::ok)).collect();
        Ok(Stored { id, snippet, bodies })
    };
    writer.rows(sql, (after, AT_A_TIME), |row| row.try_into())?.into_iter().map(with_bodies).collect()
}

pub fn reread_all(writer: &Writer) -> Result<()> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let mut batch = load(writer, EntryId(i64::MIN))?;
    while let Some(last) = batch.last() {
        let (next, readings) = std::thread::scope(|scope| {
            let parts = batch.chunks(batch.len().div_ceil(threads));
            let workers: Vec<_> = parts
                .map(|part| scope.spawn(move || part.iter().map(|each| (each.id, each.reread())).collect()))
                .collect();
            let next = load(writer, last.id);
            // What cannot be read again keeps the words that it has.
            (next, workers.into_iter().filter_map(|worker| worker.join().ok()).collect::<Vec<Vec<_>>>())
        });
        for (id, Reading { snippet, thumbnail, has_other_words }) in readings.into_iter().flatten() {
            if snippet.is_some() || thumbnail.is_some() {
                let sql = "UPDATE main.entries SET snippet = coalesce(?, snippet), thumbnail = ? WHERE id = ?";
                writer.run(sql, (snippet, thumbnail, id))?;
            }
            if has_other_words {
                writer.reindex(id)?;
            }
        }
        batch = next?;
    }
    Ok(())
}
