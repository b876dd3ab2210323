//! Changes the speed of sound and keeps its pitch. At the usual speed, it is left as it is.

use super::sink::Format;
use wsola::TimeStretch;

#[derive(Default)]
pub struct Stretcher(Option<TimeStretch>);

impl Stretcher {
    /// Replaces `samples` with what is ready to be played.
    pub fn apply(&mut self, samples: &mut Vec<f32>, format: Format, speed: f32) {
        if speed == 1.0 {
            return drop(samples.splice(..0, self.finish()));
        }
        self.0 = self.0.take().or_else(|| TimeStretch::new(format.rate, format.channels).ok());
        if let Some(stretch) = &mut self.0 {
            stretch.set_tempo(speed);
            stretch.push(samples);
            *samples = pull_all(stretch);
        }
    }

    /// What it still holds.
    pub fn finish(&mut self) -> Vec<f32> {
        let Some(mut stretch) = self.0.take() else { return Vec::new() };
        let mut rest = pull_all(&mut stretch);
        stretch.set_draining();
        rest.extend(pull_all(&mut stretch));
        rest
    }
}

fn pull_all(stretch: &mut TimeStretch) -> Vec<f32> {
    let mut all = Vec::new();
    let mut hop = vec![0.0; stretch.min_output_buff_size()];
    while let Ok(count @ 1..) = stretch.pull(&mut hop) {
        all.extend(&hop[..count]);
    }
    all
}
