//! What the gate remembers, the log of fetches, and their totals by the hour.

use super::sql::{Amount, Json, amount};
use super::{Result, Store};
use crate::model::{HOUR, HostRecord, LogLine, Time, Totals};

const LOG_LINES_KEPT: i64 = 5000;

impl Store {
    pub fn hosts(&self) -> Result<Vec<HostRecord>> {
        self.rows(
            "SELECT name, admitted, last_slot_unix_ms, held_until, widened_ms, widened_at FROM hosts",
            [],
            |row| {
                let widened = Some(amount(row, 4)?).zip(row.get(5)?);
                Ok(HostRecord {
                    name: row.get(0)?,
                    admitted: amount(row, 1)?,
                    last_slot_unix_ms: row.get(2)?,
                    held_until: row.get(3)?,
                    widened,
                })
            },
        )
    }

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
            );
            self.run("REPLACE INTO hosts VALUES (?, ?, ?, ?, ?, ?)", values)?;
        }
        Ok(())
    }

    pub(super) fn record_fetch(&self, line: &LogLine, totals: &Totals) -> Result<()> {
        let id = self.insert("INSERT INTO log (line) VALUES (?)", [Json(line)])?;
        self.run("DELETE FROM log WHERE id = ?", [id - LOG_LINES_KEPT])?;
        let [requests, not_modified, fetched, saved, new] =
            [totals.requests, totals.not_modified, totals.bytes_fetched, totals.bytes_saved, totals.new_entries]
                .map(Amount);
        self.run(
            "INSERT INTO totals VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET requests = requests + ?2,
             not_modified = not_modified + ?3, bytes_fetched = bytes_fetched + ?4, bytes_saved = bytes_saved + ?5,
             new_entries = new_entries + ?6",
            (line.at.0 / HOUR, requests, not_modified, fetched, saved, new),
        )
        .map(drop)
    }

    /// Newest first.
    pub fn log(&self) -> Result<Vec<LogLine>> {
        self.rows("SELECT line FROM log ORDER BY id DESC", [], |row| Ok(row.get::<_, Json<LogLine>>(0)?.0))
    }

    pub fn totals_since(&self, since: Time) -> Result<Totals> {
        let sql = "SELECT sum(requests), sum(not_modified), sum(bytes_fetched), sum(bytes_saved), sum(new_entries) FROM totals WHERE hour >= ?";
        let totals = self.row(sql, [since.0 / HOUR], |row| {
            let (requests, not_modified) = (amount(row, 0)?, amount(row, 1)?);
            Ok(Totals {
                requests,
                not_modified,
                bytes_fetched: amount(row, 2)?,
                bytes_saved: amount(row, 3)?,
                new_entries: amount(row, 4)?,
            })
        });
        Ok(totals?.unwrap_or_default())
    }
}
