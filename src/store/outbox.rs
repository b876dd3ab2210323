//! Marks on their way to a server, and from it. One that is still to be sent wins.

use super::columns::Json;
use super::connection::{IDS_PER_STATEMENT, LISTED};
use super::{Reader, Writer};
use crate::model::{AccountId, EntryId, Flag, Mark, PendingMark, Result, Time};

impl Reader {
    pub fn pending_marks(&self, account: AccountId) -> Result<Vec<PendingMark>> {
        let sql = "SELECT item, entry, is_star, is_set FROM outbox CROSS JOIN remote_items USING (entry)
                   CROSS JOIN remote_feeds ON remote_feeds.id = remote_feed WHERE account = ?";
        self.rows(sql, [account], |row| {
            let flag = if row.get(2)? { Flag::Starred } else { Flag::Read };
            Ok(PendingMark { item: row.get(0)?, entry: row.get(1)?, mark: flag.mark(row.get(3)?) })
        })
    }
}

fn is_star(mark: Mark) -> bool {
    mark.flag() == Flag::Starred
}

impl Writer {
    /// Passes over entries that no server has.
    pub(super) fn queue_marks(&self, ids: &[EntryId], mark: Mark) -> Result<()> {
        if !self.exists("SELECT 1 FROM remote_items", [])? {
            return Ok(());
        }
        let sql = format!("REPLACE INTO outbox SELECT entry, ?2, ?3 FROM remote_items WHERE entry IN {LISTED}");
        ids.chunks(IDS_PER_STATEMENT).try_for_each(|ids| self.change_outbox(&sql, ids, mark))
    }

    /// Takes marks out of the outbox, unless the user has changed them since they were read from it.
    pub fn settle_marks(&self, marks: &[PendingMark]) -> Result<()> {
        let sql = format!("DELETE FROM outbox WHERE entry IN {LISTED} AND is_star = ?2 AND is_set = ?3");
        for mark in Mark::ALL {
            let ids: Vec<EntryId> = marks.iter().filter(|each| each.mark == mark).map(|each| each.entry).collect();
            self.change_outbox(&sql, &ids, mark)?;
        }
        Ok(())
    }

    fn change_outbox(&self, sql: &str, ids: &[EntryId], mark: Mark) -> Result<()> {
        let changed = self.run(sql, (Json(ids), is_star(mark), mark.sets_flag()))?;
        self.note(|changes| changes.accounts |= changed > 0);
        Ok(())
    }

    /// Applies marks that were made elsewhere, and says how many.
    pub fn receive_marks(&self, marks: &[(EntryId, Mark)], now: Time) -> Result<usize> {
        let sql = "SELECT value FROM json_each(?)
                   WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE entry = value AND is_star = ?)";
        let mut count = 0;
        for mark in Mark::ALL {
            let ids: Vec<EntryId> = marks.iter().filter(|(_, each)| *each == mark).map(|(id, _)| *id).collect();
            count += self.mark_here(&self.column(sql, (Json(ids), is_star(mark)))?, mark, now)?.len();
        }
        Ok(count)
    }
}
