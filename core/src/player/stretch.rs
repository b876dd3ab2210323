//! Changes the speed of sound and keeps its pitch, by WSOLA: each short piece fades into the one that is most like it
//! near where the speed says the sound should be. At the usual speed, it is left as it is.
//!
//! The crate `wsola` tries every candidate, which takes a tenth of a core.

use super::sink::Format;

const PIECE_SECONDS: f64 = 0.015;
/// To either side. Together they span a period of the deepest voice.
const SEARCH_SECONDS: f64 = 0.012;
/// The first search goes in steps this long, and the second around its result.
const COARSE_SECONDS: f64 = 0.000_12;

/// Its places count frames from the start of `input`.
#[derive(Default)]
pub struct Stretcher {
    input: Vec<f32>,
    channels: usize,
    /// Where the last piece would go on.
    next: usize,
    /// Where the speed says that the next should begin.
    due: f64,
}

impl Stretcher {
    /// Replaces `samples` with what is ready to be played.
    pub fn apply(&mut self, samples: &mut Vec<f32>, format: Format, speed: f32) {
        self.channels = format.channels.get().into();
        self.input.append(samples);
        if speed == 1.0 {
            *samples = self.finish();
            return;
        }
        let frames_in = |seconds: f64| (seconds * f64::from(format.rate.get())).ceil() as usize;
        let [piece, search, step] = [PIECE_SECONDS, SEARCH_SECONDS, COARSE_SECONDS].map(frames_in);
        while (self.due as usize + search + step).max(self.next) + piece <= self.input.len() / self.channels {
            let due = self.due as usize;
            let rough = self.likest((due.saturating_sub(search)..=due + search).step_by(step), piece);
            let best = self.likest(rough.saturating_sub(step)..=rough + step, piece);
            samples.extend(self.faded_into(best, piece));
            self.next = best + piece;
            self.due += piece as f64 * f64::from(speed);
        }
        let spent = self.next.min((self.due as usize).saturating_sub(search + step));
        self.input.drain(..spent * self.channels);
        self.next -= spent;
        self.due -= spent as f64;
    }

    /// What it still holds.
    pub fn finish(&mut self) -> Vec<f32> {
        let Self { mut input, channels, next, .. } = std::mem::take(self);
        input.split_off(next * channels)
    }

    fn frames(&self, start: usize, count: usize) -> &[f32] {
        &self.input[start * self.channels..][..count * self.channels]
    }

    fn likest(&self, starts: impl Iterator<Item = usize>, length: usize) -> usize {
        let wanted = self.frames(self.next, length);
        let judge = |start: usize| {
            let candidate = self.frames(start, length);
            (dot(candidate, wanted) / (dot(candidate, candidate).sqrt() + f32::EPSILON), start)
        };
        starts.map(judge).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(self.next, |(_, start)| start)
    }

    fn faded_into(&self, start: usize, length: usize) -> impl Iterator<Item = f32> {
        let pairs = self.frames(self.next, length).iter().zip(self.frames(start, length));
        pairs
            .enumerate()
            .map(move |(index, (old, new))| old + (new - old) * (index / self.channels) as f32 / length as f32)
    }
}

/// Its sum may be taken in any order, so it is taken several samples at a time.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum.algebraic_add(a * b))
}
