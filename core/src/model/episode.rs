//! What belongs to an article that can be listened to.

use super::{EntryId, FeedId};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A place in an episode, or its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Millis(pub i64);

impl Millis {
    /// Longer than any episode, and far from overflowing.
    const MOST_SECONDS: f64 = 1e7;

    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds.clamp(0.0, Self::MOST_SECONDS) * 1000.0).round() as i64)
    }

    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    /// `1:02:03.5`, `02:03,500` or `123`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace(',', ".");
        let is_clock =
            text.bytes().all(|byte| byte.is_ascii_digit() || b":.".contains(&byte)) && text.matches(':').count() < 3;
        let seconds = text.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?));
        seconds.filter(|_| is_clock).map(Self::from_seconds)
    }
}

impl std::fmt::Display for Millis {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.0 / 3_600_000, self.0 / 60_000 % 60, self.0 / 1000 % 60) {
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

/// A chapter, or a line of a transcript.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cue {
    pub start: Millis,
    pub text: String,
}

impl Cue {
    /// Which of these, in their order, is under way.
    pub fn index_at(cues: &[Self], position: Millis) -> Option<usize> {
        cues.partition_point(|cue| cue.start <= position).checked_sub(1)
    }
}

/// What a feed offers beside an episode's sound.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    pub chapters: Vec<Cue>,
    pub chapters_url: Option<String>,
    pub transcript_url: Option<String>,
}

/// How far the user has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Listening {
    pub position: Millis,
    /// As the file has it.
    pub duration: Option<Millis>,
    pub played: bool,
}

impl Listening {
    /// To start there would count as having heard it all.
    pub fn check_place(&self, place: Millis) -> Result<(), PlayError> {
        if self.duration.is_some_and(|end| place.0 > end.0 + 1000) { Err(PlayError::PastEnd) } else { Ok(()) }
    }
}

/// In percent of the recorded one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed(pub u16);

impl Speed {
    pub const USUAL: Self = Self(100);
    pub const FACTORS: RangeInclusive<f32> = 0.5..=3.0;

    pub fn nearest(factor: f32) -> Self {
        Self((factor.clamp(*Self::FACTORS.start(), *Self::FACTORS.end()) * 100.0).round() as u16)
    }

    /// An imported one may be anything.
    pub fn factor(self) -> f32 {
        (f32::from(self.0) / 100.0).clamp(*Self::FACTORS.start(), *Self::FACTORS.end())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sleep {
    At(super::Time),
    AfterEpisode,
}

impl Sleep {
    pub fn has_run_out(self, now: super::Time) -> bool {
        matches!(self, Self::At(time) if time <= now)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
    Paused,
    /// For the download.
    Waiting,
    Playing,
}

/// The episode in the player.
#[derive(Clone, Debug, PartialEq)]
pub struct NowPlaying {
    pub entry: EntryId,
    pub feed: FeedId,
    pub title: String,
    pub cover: Option<String>,
    pub state: PlayState,
    pub position: Millis,
    pub duration: Option<Millis>,
    pub chapters: Vec<Cue>,
    pub speed: Speed,
    /// In percent.
    pub volume: u8,
    pub sleep: Option<Sleep>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayError {
    /// Video, or sound in a format that is not decoded here.
    Unsupported,
    Damaged,
    /// The place that was asked for.
    PastEnd,
    /// Its download began again, with other bytes.
    Replaced,
    NoDevice,
    DeviceLost,
}
