//! Numbers, sizes and times in the words that people read.

use super::{DAY, HOUR, MINUTE, Seconds, Time};

/// `1234567` as "1,234,567".
pub fn count(number: u64) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// "1 feed", "2 feeds".
pub fn plural(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

pub fn bytes(size: u64) -> String {
    match size {
        0..1000 => format!("{size} B"),
        1000..999_500 => format!("{:.0} kB", size as f64 / 1e3),
        999_500..99_950_000 => format!("{:.1} MB", size as f64 / 1e6),
        99_950_000..999_500_000 => format!("{:.0} MB", size as f64 / 1e6),
        _ => format!("{:.1} GB", size as f64 / 1e9),
    }
}

pub fn percent(part: u64, whole: u64) -> String {
    match whole {
        0 => "–".to_owned(),
        _ => format!("{:.0}%", part as f64 * 100.0 / whole as f64),
    }
}

pub fn span(seconds: Seconds) -> String {
    let rounded = |unit: Seconds| seconds.saturating_add(unit / 2) / unit;
    match seconds {
        ..MINUTE => format!("{} s", seconds.max(0)),
        _ if rounded(MINUTE) < 60 => format!("{} min", rounded(MINUTE)),
        _ if rounded(HOUR) < 48 => format!("{} h", rounded(HOUR)),
        _ => format!("{} days", rounded(DAY)),
    }
}

pub fn ago(then: Time, now: Time) -> String {
    if now - then < MINUTE { "just now".to_owned() } else { format!("{} ago", span(now - then)) }
}

pub fn until(then: Time, now: Time) -> String {
    if then <= now { "now".to_owned() } else { format!("in {}", span(then - now)) }
}

/// "Today", "Yesterday", "Monday 4 March", with the year once it is another.
pub fn day(then: Time, now: Time) -> String {
    let (date, today) = (then.local().date(), now.local().date());
    if date == today {
        "Today".to_owned()
    } else if today.yesterday().is_ok_and(|yesterday| yesterday == date) {
        "Yesterday".to_owned()
    } else if date.year() == today.year() {
        date.strftime("%A %-d %B").to_string()
    } else {
        date.strftime("%-d %B %Y").to_string()
    }
}

pub fn time_of_day(then: Time) -> String {
    then.local().strftime("%H:%M").to_string()
}

/// The title, or the start of the text where there is none.
pub fn headline(title: &str, text: &str) -> String {
    match (title, text) {
        ("", "") => "Untitled".to_owned(),
        ("", _) => shorten(text, 80),
        _ => title.to_owned(),
    }
}

/// At most `most` characters, cut at a space where there is one.
pub fn shorten(text: &str, most: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(most) else { return text.to_owned() };
    let cut = text[..end].rfind(' ').filter(|&space| space > end / 2).unwrap_or(end);
    format!("{}…", text[..cut].trim_end())
}
