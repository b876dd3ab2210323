//! When upkeep last ran, by which a clock that has leapt is noticed.

use super::Writer;
use crate::model::{DAY, Result, Time};

/// What the clock said when upkeep last ran.
#[derive(Default, serde::Serialize, serde::Deserialize)]
struct LastUpkeep {
    at: Option<Time>,
    doubted_until: Option<Time>,
}

impl Writer {
    /// Notes the time, and says whether things may be deleted by it. A clock that has leapt ahead by more than the
    /// Trash lasts may be wrong, and is believed only after a week.
    pub fn record_upkeep(&self, now: Time) -> Result<bool> {
        let last: LastUpkeep = self.setting("upkeep")?;
        let doubted_until = match last.at.map_or(0, |then| now - then) {
            ..0 => None,
            gap if gap > crate::model::TRASH_DAYS * DAY => Some(now + 7 * DAY),
            _ => last.doubted_until.filter(|&until| until > now),
        };
        self.save_setting("upkeep", LastUpkeep { at: Some(now), doubted_until })?;
        Ok(doubted_until.is_none())
    }
}
