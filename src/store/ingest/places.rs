//! Gives entries their places in time.

use crate::model::{EntryId, FeedId, HOUR, Place, Result, Time};
use crate::store::Writer;
use std::collections::HashMap;

/// Finds free places. It remembers how far it has searched, since many entries may want the same second.
#[derive(Default)]
pub struct Places {
    next_free: HashMap<Place, Place>,
}

impl Places {
    /// The first free place at `time` that is not before `earliest`. The caller must take it.
    pub fn free(&mut self, writer: &Writer, time: Time, earliest: Place) -> Result<Place> {
        let first = Place::first_at(time);
        let mut free = self.next_free.get(&first).copied().unwrap_or(first).max(earliest);
        let mut statement =
            writer.connection.prepare_cached("SELECT place FROM status WHERE place >= ? ORDER BY place")?;
        let mut taken = statement.query([free])?;
        while let Some(row) = taken.next()?
            && row.get::<_, Place>(0)? == free
        {
            free.0 += 1;
        }
        self.next_free.insert(first, Place(free.0 + 1));
        Ok(free)
    }

    /// Moves an entry, and takes it out of the index at its old place. The caller indexes it anew.
    pub fn move_to(&mut self, writer: &Writer, id: EntryId, old: Place, time: Time) -> Result<Place> {
        let place = self.free(writer, time, Place::default())?;
        writer.unindex(old)?;
        writer.run("UPDATE status SET place = ? WHERE id = ?", (place, id))?;
        writer.note(|changes| changes.lost_places = true);
        Ok(place)
    }
}

impl Writer {
    /// Entries that arrived under a clock that was ahead would stay at the top until that time came.
    pub(in crate::store) fn correct_arrivals(&self, feed: FeedId, now: Time) -> Result<()> {
        let sql = "SELECT id, place FROM status JOIN entries USING (id)
            WHERE feed = ? AND place >= ? AND coalesce(arrived_at > ?, 1) ORDER BY place";
        let pinned: Vec<(EntryId, Place)> =
            self.rows(sql, (feed, Place::first_at(now + HOUR), now + HOUR), |row| row.try_into())?;
        let mut places = Places::default();
        for &(id, old) in &pinned {
            // An entry without a date of its own shows that of its arrival.
            let sql = "UPDATE entries SET arrived_at = ?1,
                published = coalesce((SELECT date FROM keys WHERE entry = id), ?1) WHERE id = ?2";
            self.run(sql, (now, id))?;
            places.move_to(self, id, old, now)?;
            self.reindex(id)?;
        }
        self.group_stories(&self.shared_links_of(&pinned.iter().map(|(id, _)| *id).collect::<Vec<_>>())?).map(drop)
    }
}
