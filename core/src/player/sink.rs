//! Where sound goes. Tests replace it.

use crate::model::PlayError;
use std::num::{NonZeroU16, NonZeroU32};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub rate: NonZeroU32,
    /// One or two.
    pub channels: NonZeroU16,
}

impl Format {
    /// How long so many interleaved samples last.
    pub fn seconds_of(self, samples: usize) -> f64 {
        samples as f64 / f64::from(self.channels.get()) / f64::from(self.rate.get())
    }
}

pub trait Speaker: Send + Sync {
    fn open(&self, format: Format) -> Result<Box<dyn Sink>, PlayError>;
}

/// Dropping it silences what it still holds.
pub trait Sink {
    /// Waits a little for room, and returns how many of the interleaved samples it took.
    fn write(&mut self, samples: &[f32]) -> Result<usize, PlayError>;

    /// How much it has taken that is not heard yet.
    fn backlog(&self) -> Duration;
}
