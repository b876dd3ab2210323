//! The frames of a GIF or WebP that moves.

use super::scale::fitted;
use crate::engine::pixels::Frame;
use image::codecs::{gif::GifDecoder, webp::WebPDecoder};
use image::{AnimationDecoder, Frames, ImageFormat};
use std::io::Cursor;
use std::time::Duration;

const MOST_BYTES_KEPT: usize = 48 << 20;
/// A small file can hold a great many large frames.
const MOST_BYTES_DECODED: usize = 2 << 30;
const MOST_FRAMES: usize = 2000;
/// As in browsers, a frame that asks for less than the first is shown for the second.
const SHORTEST_DELAY: Duration = Duration::from_millis(20);
const USUAL_DELAY: Duration = Duration::from_millis(100);

fn source(bytes: &[u8]) -> Option<Frames<'_>> {
    match image::guess_format(bytes).ok()? {
        ImageFormat::Gif => Some(GifDecoder::new(Cursor::new(bytes)).ok()?.into_frames()),
        ImageFormat::WebP => {
            WebPDecoder::new(Cursor::new(bytes)).ok().filter(WebPDecoder::has_animation).map(WebPDecoder::into_frames)
        }
        _ => None,
    }
}

pub fn is_animated(bytes: &[u8]) -> bool {
    source(bytes).is_some_and(|frames| frames.map_while(Result::ok).nth(1).is_some())
}

/// Where they would take too much memory, frames are left out evenly and the others last longer.
pub fn frames(bytes: &[u8], fit: [u32; 2]) -> Vec<Frame> {
    let mut kept = Vec::<Frame>::new();
    let mut stride = 1;
    let mut decoded_bytes = 0;
    for (index, frame) in source(bytes).into_iter().flatten().map_while(Result::ok).take(MOST_FRAMES).enumerate() {
        decoded_bytes += frame.buffer().len();
        let lasts = Some(Duration::from(frame.delay())).filter(|&delay| delay >= SHORTEST_DELAY).unwrap_or(USUAL_DELAY);
        match kept.last_mut() {
            _ if decoded_bytes > MOST_BYTES_DECODED => break,
            Some(last) if index % stride != 0 => last.lasts += lasts,
            _ => kept.push(Frame { rgba: fitted(frame.into_buffer().into(), fit).into_raw(), lasts }),
        }
        if kept.len() > 2 && kept.len() * kept[0].rgba.len() > MOST_BYTES_KEPT {
            kept = every_other(kept);
            stride *= 2;
        }
    }
    kept
}

fn every_other(frames: Vec<Frame>) -> Vec<Frame> {
    let mut frames = frames.into_iter();
    std::iter::from_fn(|| {
        let first = frames.next()?;
        Some(Frame { lasts: first.lasts + frames.next().map_or(Duration::ZERO, |second| second.lasts), ..first })
    })
    .collect()
}
