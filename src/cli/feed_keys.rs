//! The `KEY=VALUE` words of `feed set`.

use crate::model::{CharsetFrom, DAY, Edit, FeedId, FeedOptions, HOUR, IfTaken, MINUTE, Seconds, Speed};

const KEYS: &str = "title, folder, url, paused, interval, notify, full_text, remote_images, auto_download, \
    keep_latest_downloads, delete_played, oldest_first, speed, retention_days, user_agent, charset_from";
const INTERVALS: std::ops::RangeInclusive<Seconds> = MINUTE..=365 * DAY;

#[derive(Clone)]
pub enum Setting {
    Title(String),
    Folder(Vec<String>),
    Address(String),
    Paused(bool),
    Interval(Option<Seconds>),
    Notify(bool),
    FullText(bool),
    RemoteImages(Option<bool>),
    AutoDownload(bool),
    KeepLatestDownloads(Option<u32>),
    DeletePlayed(bool),
    OldestFirst(bool),
    Speed(Option<Speed>),
    RetentionDays(Option<u32>),
    UserAgent(Option<String>),
    CharsetFrom(CharsetFrom),
}

impl Setting {
    pub fn help() -> String {
        t!("cli-feed-keys", keys = KEYS)
    }

    /// The error is the message to print.
    pub fn parse(word: &str) -> Result<Self, String> {
        let (key, value) = word.split_once('=').ok_or_else(Self::help)?;
        let value = value.trim();
        Ok(match key.replace('-', "_").as_str() {
            "title" => Self::Title(value.to_owned()),
            "folder" => Self::Folder(value.split('/').map(str::to_owned).collect()),
            "url" => Self::Address(value.to_owned()),
            "paused" => Self::Paused(switch(value)?),
            "interval" => Self::Interval(unless_default(value, interval)?),
            "notify" => Self::Notify(switch(value)?),
            "full_text" => Self::FullText(switch(value)?),
            "remote_images" => Self::RemoteImages(unless_default(value, switch)?),
            "auto_download" => Self::AutoDownload(switch(value)?),
            "keep_latest_downloads" => {
                Self::KeepLatestDownloads(unless_default(value, count)?.filter(|&count| count > 0))
            }
            "delete_played" => Self::DeletePlayed(switch(value)?),
            "oldest_first" => Self::OldestFirst(switch(value)?),
            "speed" => Self::Speed(unless_default(value, speed)?),
            "retention_days" => Self::RetentionDays(unless_default(value, count)?),
            "user_agent" => Self::UserAgent(unless_default(value, |text| Ok(text.to_owned()))?),
            "charset_from" => Self::CharsetFrom(charset_from(value)?),
            _ => return Err(Self::help()),
        })
    }

    /// Changes the options, or returns the edit for what is not one of them.
    pub fn apply(self, id: FeedId, options: &mut FeedOptions) -> Option<Edit> {
        match self {
            Self::Title(title) => return Some(Edit::RenameFeed(id, title)),
            Self::Folder(path) => return Some(Edit::FileFeed(id, path)),
            Self::Address(url) => return Some(Edit::SetAddress { id, url, if_taken: IfTaken::Refuse }),
            Self::Paused(value) => options.paused = value,
            Self::Interval(value) => options.interval = value,
            Self::Notify(value) => options.notify = value,
            Self::FullText(value) => options.full_text = value,
            Self::RemoteImages(value) => options.remote_images = value,
            Self::AutoDownload(value) => options.auto_download = value,
            Self::KeepLatestDownloads(value) => options.keep_latest_downloads = value,
            Self::DeletePlayed(value) => options.delete_played = value,
            Self::OldestFirst(value) => options.oldest_first = value,
            Self::Speed(value) => options.speed = value,
            Self::RetentionDays(value) => options.retention_days = value,
            Self::UserAgent(value) => options.user_agent = value,
            Self::CharsetFrom(value) => options.charset_from = value,
        }
        None
    }
}

fn unless_default<T>(value: &str, parse: fn(&str) -> Result<T, String>) -> Result<Option<T>, String> {
    (!matches!(value, "" | "default")).then(|| parse(value)).transpose()
}

fn switch(value: &str) -> Result<bool, String> {
    match value.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(t!("cli-not-a-switch").to_owned()),
    }
}

fn count(value: &str) -> Result<u32, String> {
    value.parse().map_err(|_| t!("cli-not-a-count").to_owned())
}

fn interval(value: &str) -> Result<Seconds, String> {
    let units = [("s", 1), ("m", MINUTE), ("h", HOUR), ("d", DAY), ("", 1)];
    let in_unit =
        |(letter, unit): (&str, Seconds)| Some(i64::from(value.strip_suffix(letter)?.parse::<u32>().ok()?) * unit);
    let seconds = units.into_iter().find_map(in_unit).filter(|seconds| INTERVALS.contains(seconds));
    seconds.ok_or_else(|| t!("cli-not-an-interval").to_owned())
}

pub fn speed(value: &str) -> Result<Speed, String> {
    let factor = value.parse().ok().filter(|factor| Speed::FACTORS.contains(factor));
    factor.map(Speed::nearest).ok_or_else(|| t!("cli-not-a-speed").to_owned())
}

fn charset_from(value: &str) -> Result<CharsetFrom, String> {
    match value {
        "" | "default" | "document" => Ok(CharsetFrom::Document),
        "server" => Ok(CharsetFrom::Server),
        _ => Err(t!("cli-not-a-charset-source").to_owned()),
    }
}
