use dripfeed::model::PlayError;
use dripfeed::player::{Format, Sink, Speaker};
use parking_lot::Mutex;
use std::sync::Arc;
use std::time::Duration;

/// It keeps what it is given, as fast as that comes. Its clones share that.
#[derive(Clone, Default)]
pub struct FakeSpeaker(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    sound: Sound,
    /// It takes no more once it has heard so many seconds.
    limit: Option<f64>,
    is_unplugged: bool,
}

/// Of one channel.
#[derive(Clone, Default)]
pub struct Sound {
    pub samples: Vec<f32>,
    pub rate: f64,
}

impl Sound {
    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / self.rate.max(1.0)
    }

    /// In hertz, to the nearest fifty, over the fifth of a second from then on.
    pub fn pitch_at(&self, seconds: f64) -> u32 {
        let part = &self.samples[(seconds * self.rate) as usize..][..(self.rate / 5.0) as usize];
        let strength = |hertz: u32| {
            let turn = std::f64::consts::TAU * f64::from(hertz) / self.rate;
            let along = |wave: fn(f64) -> f64| -> f64 {
                part.iter().enumerate().map(|(at, &sample)| f64::from(sample) * wave(at as f64 * turn)).sum()
            };
            along(f64::sin).hypot(along(f64::cos)) as u64
        };
        (100..2000).step_by(50).max_by_key(|&hertz| strength(hertz)).unwrap()
    }
}

impl FakeSpeaker {
    /// What it has heard since this was last asked.
    pub fn take(&self) -> Sound {
        std::mem::take(&mut self.0.lock().sound)
    }

    pub fn seconds_heard(&self) -> f64 {
        self.0.lock().sound.seconds()
    }

    pub fn stall_at(&self, seconds: Option<f64>) {
        self.0.lock().limit = seconds;
    }

    pub fn set_unplugged(&self, is_unplugged: bool) {
        self.0.lock().is_unplugged = is_unplugged;
    }
}

impl Speaker for FakeSpeaker {
    fn open(&self, format: Format) -> Result<Box<dyn Sink>, PlayError> {
        if self.0.lock().is_unplugged { Err(PlayError::NoDevice) } else { Ok(Box::new(FakeSink(self.clone(), format))) }
    }
}

struct FakeSink(FakeSpeaker, Format);

impl Sink for FakeSink {
    fn write(&mut self, samples: &[f32]) -> Result<usize, PlayError> {
        let Self(speaker, format) = self;
        let mut state = speaker.0.lock();
        if state.is_unplugged {
            return Err(PlayError::DeviceLost);
        }
        if state.limit.is_some_and(|limit| state.sound.seconds() >= limit) {
            drop(state);
            std::thread::sleep(Duration::from_millis(2));
            return Ok(0);
        }
        state.sound.rate = format.rate.get().into();
        state.sound.samples.extend(samples.iter().step_by(format.channels.get().into()));
        Ok(samples.len())
    }

    fn backlog(&self) -> Duration {
        Duration::ZERO
    }
}
