use jiff::{Timestamp, ZonedDateTime, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};
use std::{fmt, ops};

pub type Seconds = i64;

pub const MINUTE: Seconds = 60;
pub const HOUR: Seconds = 60 * MINUTE;
pub const DAY: Seconds = 24 * HOUR;

/// Whole seconds since 1970. Displays as RFC 3339 in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    fn timestamp(self) -> Timestamp {
        Timestamp::from_second(self.0).unwrap_or_default()
    }

    pub fn local(self) -> ZonedDateTime {
        self.timestamp().to_zoned_datetime(TimeZone::system())
    }

    /// The first moment of `date` in the user's time zone.
    pub fn start_of(date: Date) -> Option<Self> {
        date.to_zoned_datetime(TimeZone::system()).ok().map(|start| Self(start.timestamp().as_second()))
    }

    /// "The last 24 hours" moves in such steps, so that a list and its count agree and need not be read each second.
    pub fn last_step(self) -> Self {
        Self(self.0 - self.0.rem_euclid(5 * MINUTE))
    }

    pub fn start_of_day(self) -> Self {
        Self::start_of(self.local().date()).unwrap_or(self)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.timestamp().fmt(f)
    }
}

impl ops::Add<Seconds> for Time {
    type Output = Self;

    fn add(self, seconds: Seconds) -> Self {
        Self(self.0.saturating_add(seconds))
    }
}

impl ops::Sub<Seconds> for Time {
    type Output = Self;

    fn sub(self, seconds: Seconds) -> Self {
        Self(self.0.saturating_sub(seconds))
    }
}

impl ops::Sub for Time {
    type Output = Seconds;

    fn sub(self, earlier: Self) -> Seconds {
        self.0.saturating_sub(earlier.0)
    }
}
