//! Sound on macOS and Windows.

use super::sink::{Format, Sink, Speaker};
use crate::model::PlayError;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

const BUFFERED_SECONDS: f64 = 0.4;
const WAIT_FOR_ROOM: Duration = Duration::from_millis(50);

pub struct SystemSpeaker;

#[derive(Default)]
struct Shared {
    samples: VecDeque<f32>,
    is_lost: bool,
}

struct Stream {
    _device: cpal::Stream,
    shared: Arc<Mutex<Shared>>,
    format: Format,
}

impl Speaker for SystemSpeaker {
    fn open(&self, format: Format) -> Result<Box<dyn Sink>, PlayError> {
        let device = cpal::default_host().default_output_device().ok_or(PlayError::NoDevice)?;
        let config = cpal::StreamConfig {
            channels: format.channels.get(),
            sample_rate: format.rate.get(),
            buffer_size: cpal::BufferSize::Default,
        };
        let shared = Arc::<Mutex<Shared>>::default();
        let [for_sound, for_errors] = [shared.clone(), shared.clone()];
        let fill = move |out: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let mut shared = for_sound.lock();
            out.fill_with(|| shared.samples.pop_front().unwrap_or(0.0));
        };
        let fail = move |error: cpal::Error| for_errors.lock().is_lost |= error.kind() != cpal::ErrorKind::Xrun;
        let stream = device.build_output_stream(config, fill, fail, None).map_err(|_| PlayError::NoDevice)?;
        stream.play().map_err(|_| PlayError::NoDevice)?;
        Ok(Box::new(Stream { _device: stream, shared, format }))
    }
}

impl Sink for Stream {
    fn write(&mut self, samples: &[f32]) -> Result<usize, PlayError> {
        if self.shared.lock().is_lost {
            return Err(PlayError::DeviceLost);
        }
        if self.backlog().as_secs_f64() >= BUFFERED_SECONDS {
            std::thread::sleep(WAIT_FOR_ROOM);
            return Ok(0);
        }
        self.shared.lock().samples.extend(samples);
        Ok(samples.len())
    }

    fn backlog(&self) -> Duration {
        Duration::from_secs_f64(self.format.seconds_of(self.shared.lock().samples.len()))
    }
}
