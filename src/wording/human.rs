//! Numbers, sizes and times in the words that people read.

use crate::catalog;
use crate::model::{DAY, HOUR, MINUTE, Seconds, Time};

/// `1234567` as "1,234,567".
pub fn count(number: u64) -> String {
    catalog::number(&number.to_string())
}

pub fn bytes(size: u64) -> String {
    let scaled = |unit: f64, decimals: usize| catalog::number(&format!("{:.decimals$}", size as f64 / unit));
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
    inflected_span(seconds, "no")
}

/// `relative` says whether "ago" or "in" goes with it.
fn inflected_span(seconds: Seconds, relative: &str) -> String {
    let rounded = |unit: Seconds| seconds.saturating_add(unit / 2) / unit;
    match seconds {
        ..MINUTE => t!("unit-seconds", count = seconds.max(0), relative),
        _ if rounded(MINUTE) < 60 => t!("unit-minutes", count = rounded(MINUTE), relative),
        _ if rounded(HOUR) < 48 => t!("unit-hours", count = rounded(HOUR), relative),
        _ => t!("unit-days", count = rounded(DAY), relative),
    }
}

/// A number with as many decimals as it needs.
pub fn decimal(number: f32) -> String {
    catalog::number(&((number * 100.0).round() / 100.0).to_string())
}

/// Short facts in a row.
pub fn facts(facts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(facts.into_iter().flatten()).join(" · ")
}

pub fn ago(then: Time, now: Time) -> String {
    if now - then < MINUTE {
        t!("unit-just-now").to_owned()
    } else {
        t!("unit-ago", span = inflected_span(now - then, "yes"))
    }
}

pub fn until(then: Time, now: Time) -> String {
    if then <= now { t!("unit-now").to_owned() } else { t!("unit-from-now", span = inflected_span(then - now, "yes")) }
}

/// `pattern` is in the notation of `strftime`.
pub fn date(time: Time, pattern: &str) -> String {
    let local = time.local();
    let name = |names: &'static str, index: i8| names.split(", ").nth(index as usize).unwrap_or_default();
    let pattern = pattern
        .replace("%B", name(t!("unit-months"), local.month() - 1))
        .replace("%b", name(t!("unit-months-short"), local.month() - 1))
        .replace("%A", name(t!("unit-weekdays"), local.weekday().to_monday_zero_offset()));
    jiff::fmt::strtime::format(pattern, &local).unwrap_or_else(|_| time.to_string())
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
