//! What the gate remembers, the log of fetches, and their totals by the hour.

use super::columns::{Amount, Json, amount, json_if_readable};
use super::{Reader, Writer};
use crate::model::{HOUR, HostRecord, LogLine, Result, Time, Totals};

const LOG_LINES_KEPT: i64 = 5000;

impl Reader {
    pub fn hosts(&self) -> Result<Vec<HostRecord>> {
        let sql = "SELECT name, admitted, last_slot_unix_ms, held_until, widened_ms, widened_at, limit_resets_unix_ms
            FROM hosts";
        self.rows(sql, [], |row| {
            Ok(HostRecord {
                name: row.get(0)?,
                admitted: amount(row, 1)?,
                last_slot_unix_ms: row.get(2)?,
                held_until: row.get(3)?,
                widened: Some(amount(row, 4)?).zip(row.get(5)?),
                limit_resets_unix_ms: row.get(6)?,
            })
        })
    }

    /// Newest first.
    pub fn log(&self) -> Result<Vec<LogLine>> {
        Ok(self
            .rows("SELECT line FROM log ORDER BY id DESC", [], |row| Ok(json_if_readable(row, 0)))?
            .into_iter()
            .flatten()
            .collect())
    }

    pub fn totals_since(&self, since: Time) -> Result<Totals> {
        let sql = "SELECT sum(requests), sum(not_modified), sum(bytes_fetched), sum(bytes_saved), sum(new_entries)
            FROM totals WHERE hour >= ?";
        let totals = self.row(sql, [since.0 / HOUR], |row| {
            Ok(Totals {
                requests: amount(row, 0)?,
                not_modified: amount(row, 1)?,
                bytes_fetched: amount(row, 2)?,
                bytes_saved: amount(row, 3)?,
                new_entries: amount(row, 4)?,
            })
        });
        Ok(totals?.unwrap_or_default())
    }
}

impl Writer {
    pub fn save_hosts(&self, hosts: &[HostRecord]) -> Result<()> {
        for host in hosts {
            let (widened_ms, widened_at) = host.widened.unzip();
            let values = (
                &host.name,
                Amount(host.admitted),
                host.last_slot_unix_ms,
                host.held_until,
                widened_ms.map(Amount),
                widened_at,
                host.limit_resets_unix_ms,
            );
            self.run("REPLACE INTO hosts VALUES (?, ?, ?, ?, ?, ?, ?)", values)?;
        }
        Ok(())
    }

    pub(super) fn record_fetch(&self, line: &LogLine, totals: &Totals) -> Result<()> {
        let id = self.insert("INSERT INTO log (line) VALUES (?)", [Json(line)])?;
        self.run("DELETE FROM log WHERE id = ?", [id - LOG_LINES_KEPT])?;
        let [requests, not_modified, fetched, saved, new] =
            [totals.requests, totals.not_modified, totals.bytes_fetched, totals.bytes_saved, totals.new_entries]
                .map(Amount);
        let sql = "INSERT INTO totals VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
            SET requests = requests + ?2, not_modified = not_modified + ?3, bytes_fetched = bytes_fetched + ?4,
            bytes_saved = bytes_saved + ?5, new_entries = new_entries + ?6";
        self.run(sql, (line.at.0 / HOUR, requests, not_modified, fetched, saved, new)).map(drop)
    }
}
