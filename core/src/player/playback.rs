//! One unbroken run of sound, on a thread of its own. To pause or to seek is to end one run and begin another, so
//! nothing ever waits for a decoder or a device that is stuck.

use super::decoder::Decoder;
use super::sink::{Format, Sink, Speaker};
use super::source::{FileProgress, Origin};
use super::stretch::Stretcher;
use crate::model::{Error, Millis, PlayError, Result, Speed};
use crate::tasks::{Cancel, catch_panic};
use parking_lot::Mutex;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Fewer and larger writes cost less.
const WRITTEN_SECONDS: f64 = 0.05;

#[derive(Clone, Copy)]
pub struct Controls {
    pub speed: Speed,
    /// In percent.
    pub volume: u8,
}

pub enum Signal {
    /// It has begun or ceased to wait for bytes.
    Changed,
    Ended(Result<()>),
}

/// Dropping it ends the sound.
pub struct Playback {
    state: Arc<Mutex<State>>,
    cancel: Cancel,
}

struct State {
    controls: Controls,
    from: f64,
    /// In seconds of the file: how far the sink has been given it.
    written: f64,
    /// When that will have been heard.
    heard_by: Instant,
    is_waiting: bool,
}

type OnSignal = Arc<dyn Fn(Signal) + Send + Sync>;

impl Playback {
    pub fn start(
        origin: Origin,
        from: Millis,
        controls: Controls,
        speaker: Arc<dyn Speaker>,
        on_signal: impl Fn(Signal) + Send + Sync + 'static,
    ) -> Result<Self> {
        let state = State {
            controls,
            from: from.seconds(),
            written: from.seconds(),
            heard_by: Instant::now(),
            is_waiting: false,
        };
        let playback = Self { state: Arc::new(Mutex::new(state)), cancel: Cancel::default() };
        let run = Run {
            state: playback.state.clone(),
            cancel: playback.cancel.clone(),
            on_signal: Arc::new(on_signal),
            speaker,
        };
        let play = move || {
            let result = catch_panic(|| run.play(origin, from)).unwrap_or(Err(PlayError::Damaged.into()));
            (run.on_signal)(Signal::Ended(result));
        };
        std::thread::Builder::new().name("sound".to_owned()).spawn(play).map(|_| playback).map_err(|_| Error::Bug)
    }

    pub fn set_controls(&self, controls: Controls) {
        self.state.lock().controls = controls;
    }

    /// What is being heard.
    pub fn position(&self) -> Millis {
        let state = self.state.lock();
        let unheard = state.heard_by.saturating_duration_since(Instant::now()).as_secs_f64();
        Millis::from_seconds((state.written - unheard * f64::from(state.controls.speed.factor())).max(state.from))
    }

    pub fn is_waiting(&self) -> bool {
        self.state.lock().is_waiting
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

#[derive(Clone)]
struct Run {
    state: Arc<Mutex<State>>,
    cancel: Cancel,
    on_signal: OnSignal,
    speaker: Arc<dyn Speaker>,
}

/// A sink, and what is on its way there.
struct Output {
    sink: Box<dyn Sink>,
    format: Format,
    stretcher: Stretcher,
    decoded: Vec<f32>,
}

impl Run {
    fn play(&self, origin: Origin, from: Millis) -> Result<()> {
        let waiter = self.clone();
        let mut decoder =
            Decoder::open(&FileProgress::new(origin, self.cancel.clone(), move || waiter.set_waiting(true)), from)?;
        let mut samples = Vec::new();
        let mut output: Option<Output> = None;
        while let Some(format) = decoder.read(&mut samples)? {
            self.set_waiting(false);
            output.take_if(|output| output.format != format).map_or(Ok(()), |old| self.finish(old))?;
            let output = match &mut output {
                Some(output) => output,
                none => none.insert(Output {
                    sink: self.speaker.open(format)?,
                    format,
                    stretcher: Stretcher::default(),
                    decoded: Vec::new(),
                }),
            };
            output.decoded.append(&mut samples);
            if format.seconds_of(output.decoded.len()) >= WRITTEN_SECONDS {
                self.flush(output)?;
            }
        }
        output.map_or(Ok(()), |output| self.finish(output))
    }

    fn set_waiting(&self, is_waiting: bool) {
        let has_changed = std::mem::replace(&mut self.state.lock().is_waiting, is_waiting) != is_waiting;
        if has_changed {
            (self.on_signal)(Signal::Changed);
        }
    }

    fn flush(&self, output: &mut Output) -> Result<()> {
        let speed = self.state.lock().controls.speed.factor();
        let mut samples = std::mem::take(&mut output.decoded);
        output.stretcher.apply(&mut samples, output.format, speed);
        self.write(output, samples)
    }

    fn write(&self, output: &mut Output, mut samples: Vec<f32>) -> Result<()> {
        let Controls { speed, volume } = self.state.lock().controls;
        // The ear hears loudness on no straight line.
        let gain = (f32::from(volume.min(100)) / 100.0).powi(2);
        samples.iter_mut().for_each(|sample| *sample *= gain);
        let mut rest = &samples[..];
        while !rest.is_empty() {
            self.check_cancel()?;
            let count = output.sink.write(rest)?;
            rest = &rest[count..];
            let mut state = self.state.lock();
            state.written += output.format.seconds_of(count) * f64::from(speed.factor());
            state.heard_by = Instant::now() + output.sink.backlog();
        }
        Ok(())
    }

    /// Returns once all has been heard.
    fn finish(&self, mut output: Output) -> Result<()> {
        self.flush(&mut output)?;
        let rest = output.stretcher.finish();
        self.write(&mut output, rest)?;
        let heard_by = Instant::now() + output.sink.backlog().mul_f32(1.3);
        while Instant::now() < heard_by {
            self.check_cancel()?;
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }

    fn check_cancel(&self) -> Result<()> {
        if self.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}
