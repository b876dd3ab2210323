//! The many spellings of dates. Whatever is ambiguous or unknown gives `None`, never a guess.

use crate::model::{HOUR, MINUTE, Seconds, Time};
use jiff::{civil::DateTime, tz::TimeZone};

/// English, then French, German, Spanish, Italian, Portuguese, Dutch and Russian.
const MONTHS: [&[&str]; 12] = [
    &["january", "janvier", "januar", "jänner", "enero", "gennaio", "janeiro", "januari", "января"],
    &["february", "février", "fevrier", "februar", "febrero", "febbraio", "fevereiro", "februari", "февраля"],
    &["march", "mars", "märz", "mrz", "marzo", "março", "maart", "mrt", "марта"],
    &["april", "avril", "abril", "aprile", "апреля"],
    &["may", "mai", "mayo", "maggio", "maio", "mei", "мая", "май"],
    &["june", "juin", "juni", "junio", "giugno", "junho", "июня"],
    &["july", "juillet", "juli", "julio", "luglio", "julho", "июля"],
    &["august", "août", "aout", "agosto", "augustus", "августа"],
    &["september", "septembre", "septiembre", "settembre", "setembro", "сентября"],
    &["october", "octobre", "oktober", "octubre", "ottobre", "outubro", "октября"],
    &["november", "novembre", "noviembre", "novembro", "ноября"],
    &["december", "décembre", "decembre", "dezember", "diciembre", "dicembre", "dezembro", "декабря"],
];

/// Minutes east of UTC. Names with several meanings in common use, like IST, are left out.
#[rustfmt::skip]
const ZONES: &[(i64, &[&str])] = &[
    (0, &["z", "ut", "utc", "gmt", "wet"]), (60, &["cet", "met", "mez", "bst", "west", "wat"]),
    (120, &["cest", "mest", "mesz", "cedt", "eet", "sast"]), (180, &["eest", "msk", "eat", "idt", "trt"]),
    (300, &["pkt"]), (420, &["ict", "wib"]), (480, &["hkt", "sgt", "awst", "pht"]), (540, &["jst", "kst"]),
    (570, &["acst"]), (600, &["aest"]), (630, &["acdt"]), (660, &["aedt"]), (720, &["nzst"]), (780, &["nzdt"]),
    (-120, &["brst"]), (-150, &["ndt"]), (-180, &["adt", "brt", "art"]), (-210, &["nst"]), (-240, &["edt"]),
    (-300, &["est", "cdt"]), (-360, &["cst", "mdt"]), (-420, &["mst", "pdt"]), (-480, &["pst", "akdt"]),
    (-540, &["akst"]), (-600, &["hst"]),
];

/// Names that leave the season to the calendar.
const REGIONS: [(&str, &str); 10] = [
    ("central", "America/Chicago"),
    ("mountain", "America/Denver"),
    ("et", "America/New_York"),
    ("eastern", "America/New_York"),
    ("ct", "America/Chicago"),
    ("mt", "America/Denver"),
    ("pt", "America/Los_Angeles"),
    ("pacific", "America/Los_Angeles"),
    ("aet", "Australia/Sydney"),
    ("nzt", "Pacific/Auckland"),
];

/// Words that come before the time of day, and whether they mean the afternoon.
const HALF_DAYS: [(&str, bool); 7] =
    [("上午", false), ("午前", false), ("오전", false), ("下午", true), ("晚上", true), ("午後", true), ("오후", true)];

const LONGEST_DATE: usize = 120;

pub fn parse(text: &str) -> Option<Time> {
    let text = text.trim();
    if text.len() > LONGEST_DATE {
        return None;
    }
    // Seconds since 1970. Ten digits that begin with a 2 could be a year, month, day and hour.
    if let (10, Ok(seconds @ 1_000_000_000..2_000_000_000)) = (text.len(), text.parse()) {
        return Some(Time(seconds));
    }
    let text = expand_compact(&respelled(text));
    let (before, clock, after) = match split_at_clock(&text) {
        Some(parts) => parts,
        None => (text.as_str(), "", ""),
    };
    let tail = Tail::parse(after)?;
    let (year, month, day) = date(before, tail.year)?;
    let mut parts = clock.split(':').filter(|part| !part.is_empty()).map(str::parse::<i8>);
    let mut next = || parts.next().unwrap_or(Ok(0)).ok();
    let hour = next()?;
    let minute = next()?;
    let second = next()?;
    let half_day = HALF_DAYS.iter().find(|(word, _)| before.contains(word)).map(|&(_, afternoon)| afternoon);
    let hour = match (tail.afternoon.or(half_day), hour) {
        (Some(false), 12) => 0,
        (Some(true), 1..12) => hour + 12,
        _ => hour,
    };
    let next_day = hour == 24 && minute == 0;
    let civil = DateTime::new(
        year,
        month,
        day,
        if next_day { 0 } else { hour },
        minute,
        if second == 60 { 59 } else { second },
        0,
    )
    .ok()?;
    let time = Time(civil.to_zoned_datetime(tail.region.unwrap_or(TimeZone::UTC)).ok()?.timestamp().as_second())
        - tail.offset
        + if next_day { 24 * HOUR } else { 0 };
    // Years like 1, 1601 and 1899, and the start of 1970, are what programs print for "no date".
    (year > 1900 && time.0.abs() > 24 * HOUR).then_some(time)
}

/// In lower case, with plain spaces, and none inside `p. m.` or an offset.
fn respelled(text: &str) -> String {
    let plain = text.to_lowercase().replace('−', "-").replace(char::is_whitespace, " ");
    [(". m.", ".m."), ("+ ", "+"), ("gmt - ", "gmt-"), ("utc - ", "utc-")]
        .into_iter()
        .fold(plain, |text, (from, to)| if text.contains(from) { text.replace(from, to) } else { text })
}

/// `20040101` and `20040101T194821Z` with their separators put back.
fn expand_compact(text: &str) -> String {
    let digits = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count();
    if digits(text) != 8 {
        return text.to_owned();
    }
    let (date, rest) = text.split_at(8);
    let rest = match rest.strip_prefix('t').filter(|clock| digits(clock) == 6) {
        Some(clock) => format!("t{}:{}:{}", &clock[..2], &clock[2..4], &clock[4..]),
        None => rest.to_owned(),
    };
    format!("{}-{}-{}{rest}", &date[..4], &date[4..6], &date[6..])
}

fn split_at_clock(text: &str) -> Option<(&str, &str, &str)> {
    let colon = text.find(':')?;
    let before = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
    // In `2004-01-01+02:00` the colon belongs to a zone.
    if before.ends_with('+') || (before.len() == 11 && before.ends_with('-') && !before.contains(' ')) {
        return Some((&before[..before.len() - 1], "", &text[before.len() - 1..]));
    }
    let rest = &text[before.len()..];
    let (clock, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != ':').unwrap_or(rest.len()));
    let fraction = after.strip_prefix(['.', ',']).map(|digits| digits.trim_start_matches(|c: char| c.is_ascii_digit()));
    Some((before, clock, fraction.unwrap_or(after)))
}

/// Runs of digits and runs of letters.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let numeric = rest.chars().next()?.is_ascii_digit();
        let (word, after) = rest
            .split_at(rest.find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit() != numeric).unwrap_or(rest.len()));
        rest = after;
        Some(word)
    })
}

fn month_named(word: &str) -> Option<i8> {
    let mut months = (1..)
        .zip(MONTHS)
        .filter(|(_, names)| word.chars().count() >= 3 && names.iter().any(|name| name.starts_with(word)));
    months.next().filter(|_| months.next().is_none()).map(|(month, _)| month)
}

fn date(text: &str, later_year: Option<&str>) -> Option<(i16, i8, i8)> {
    let numbers: Vec<&str> =
        words(text).filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).chain(later_year).collect();
    // The last name wins, since a weekday can look like a month: "mar, 16 nov".
    let is_weekday = |word: &str| {
        word == "mar" && text.split_once(',').is_some_and(|(first, _)| first.trim_end_matches('.') == word)
    };
    let named = words(text)
        .enumerate()
        .filter(|&(index, word)| index > 0 || !is_weekday(word))
        .filter_map(|(_, word)| month_named(word))
        .last();
    let is_long = |number: &str| number.len() == 4;
    let (year, month, day) = match (named, numbers.as_slice()) {
        (Some(month), &[year, day]) if is_long(year) => (year, month, day),
        (Some(month), &[day, year]) => (year, month, day),
        (_, &[year, month, day]) if is_long(year) => (year, month.parse().ok()?, day),
        (_, &[first, second, year]) if is_long(year) => match (first.parse::<i8>().ok()?, second.parse::<i8>().ok()?) {
            (day, month) if day > 12 || day == month || text.contains(&format!("{first}.{second}.")) => {
                (year, month, first)
            }
            (month, 13..) => (year, month, second),
            _ => return None,
        },
        _ => return None,
    };
    let year = match (year.parse::<i16>().ok()?, year.len()) {
        (year, 4) => year,
        (year @ ..70, 2) => year + 2000,
        (year, 2) => year + 1900,
        _ => return None,
    };
    Some((year, month, day.parse().ok()?))
}

/// What follows the time of day.
#[derive(Default)]
struct Tail<'a> {
    afternoon: Option<bool>,
    offset: Seconds,
    /// Set in place of the offset, where only a place is named.
    region: Option<TimeZone>,
    year: Option<&'a str>,
}

impl<'a> Tail<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let mut tail = Self::default();
        let mut named = None;
        let mut numeric = None;
        let mut unknown = false;
        for word in text.split([' ', '\t', '\n', ',', '(', ')', '[', ']']).filter(|word| !word.is_empty()) {
            if let Some(region) = region(word) {
                tail.region = Some(region);
                continue;
            }
            let (name, signed) = word.split_at(word.find(['+', '-']).unwrap_or(word.len()));
            if signed.len() > 1 {
                // These names count the other way: Etc/GMT+5 is west of Greenwich.
                let sign = if name == "etc/gmt" { -1 } else { 1 };
                numeric = numeric.or(Some(sign * offset(signed)?));
            }
            match name {
                "" | "time" | "uhr" | "h" | "0000" | "00:00" => {}
                "standard" | "daylight" if tail.region.is_some() => {}
                "am" | "a.m." => tail.afternoon = Some(false),
                "pm" | "p.m." => tail.afternoon = Some(true),
                // An offset that lost its sign could be either way.
                bare if bare.starts_with('0') && numeric.is_none() => return None,
                year if year.len() == 4 && year.starts_with(['1', '2']) && year.parse::<u16>().is_ok() => {
                    tail.year = Some(year)
                }
                _ => match ZONES.iter().find(|(_, names)| names.contains(&name)) {
                    Some((minutes, _)) => named = Some(minutes * MINUTE),
                    None => unknown = true,
                },
            }
        }
        tail.region = tail.region.filter(|_| numeric.or(named).is_none());
        tail.offset = numeric.or(named).or((!unknown).then_some(0))?;
        Some(tail)
    }
}

/// `ET` or `Europe/Lisbon`.
fn region(word: &str) -> Option<TimeZone> {
    let known = REGIONS.iter().find(|(short, _)| *short == word).map(|(_, name)| *name);
    TimeZone::get(known.or(Some(word).filter(|word| word.contains('/')))?).ok()
}

/// `+1`, `+01`, `+100`, `+0100`, `+1:00` or `+01:00`.
fn offset(signed: &str) -> Option<Seconds> {
    let digits = signed[1..].trim_end_matches('z').replace(':', "");
    let number = i64::from(digits.parse::<u16>().ok()?);
    let (hours, minutes) = if digits.len() <= 2 { (number, 0) } else { (number / 100, number % 100) };
    (hours <= 14 && minutes < 60)
        .then(|| (hours * HOUR + minutes * MINUTE) * if signed.starts_with('-') { -1 } else { 1 })
}
