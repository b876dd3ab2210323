//! Numbers, sizes and times in the words that people read.

use crate::model::{DAY, HOUR, MINUTE, Seconds, Time};

/// `1234567` as "1,234,567".
pub fn count(number: u64) -> String {
    crate::catalog::grouped(&number.to_string())
}

pub fn bytes(size: u64) -> String {
    let scaled = |unit: f64, decimals: usize| format!("{:.decimals$}", size as f64 / unit);
    match size {
        0..1000 => t!("unit-bytes", size),
        1000..999_500 => t!("unit-kilobytes", size = scaled(1e3, 0)),
        999_500..99_950_000 => t!("unit-megabytes", size = scaled(1e6, 1)),
        99_950_000..999_500_000 => t!("unit-megabytes", size = scaled(1e6, 0)),
        _ => t!("unit-gigabytes", size = scaled(1e9, 1)),
    }
}

pub fn speed(bytes_per_second: u64) -> String {
    t!("unit-speed", size = bytes(bytes_per_second))
}

/// "3 of 10", for amounts that are already in words.
pub fn part_of(part: String, whole: String) -> String {
    t!("unit-part-of", part, whole)
}

pub fn percent(part: u64, whole: u64) -> String {
    match whole {
        0 => "–".to_owned(),
        _ => t!("unit-percent", share = (part as f64 * 100.0 / whole as f64).round()),
    }
}

pub fn span(seconds: Seconds) -> String {
    let rounded = |unit: Seconds| seconds.saturating_add(unit / 2) / unit;
    match seconds {
        ..MINUTE => t!("unit-seconds", count = seconds.max(0)),
        _ if rounded(MINUTE) < 60 => t!("unit-minutes", count = rounded(MINUTE)),
        _ if rounded(HOUR) < 48 => t!("unit-hours", count = rounded(HOUR)),
        _ => t!("unit-days", count = rounded(DAY)),
    }
}

/// "12:42" or "1:02:03".
pub fn clock(seconds: Seconds) -> String {
    match seconds.max(0) {
        seconds @ ..HOUR => format!("{}:{:02}", seconds / MINUTE, seconds % MINUTE),
        seconds => format!("{}:{:02}:{:02}", seconds / HOUR, seconds % HOUR / MINUTE, seconds % MINUTE),
    }
}

pub fn ago(then: Time, now: Time) -> String {
    if now - then < MINUTE { t!("unit-just-now").to_owned() } else { t!("unit-ago", span = span(now - then)) }
}

pub fn until(then: Time, now: Time) -> String {
    if then <= now { t!("unit-now").to_owned() } else { t!("unit-from-now", span = span(then - now)) }
}

/// `pattern` is in the notation of `strftime`.
pub fn date(time: Time, pattern: &str) -> String {
    jiff::fmt::strtime::format(pattern, &time.local()).unwrap_or_else(|_| time.to_string())
}

/// "Today", "Yesterday", "Monday 4 March", with the year once it is another.
pub fn day(then: Time, now: Time) -> String {
    let day = then.local().date();
    let today = now.local().date();
    if day == today {
        t!("unit-today").to_owned()
    } else if today.yesterday().is_ok_and(|yesterday| yesterday == day) {
        t!("unit-yesterday").to_owned()
    } else if day.year() == today.year() {
        date(then, t!("unit-day-pattern"))
    } else {
        date(then, t!("unit-day-and-year-pattern"))
    }
}

pub fn time_of_day(then: Time) -> String {
    date(then, t!("unit-time-pattern"))
}

pub fn day_and_time(then: Time, now: Time) -> String {
    t!("unit-day-and-time", day = day(then, now), time = time_of_day(then))
}
