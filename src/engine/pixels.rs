//! A decoded picture.

use std::time::Duration;

pub struct Pixels {
    pub size: [usize; 2],
    /// Premultiplied.
    pub rgba: Vec<u8>,
    /// The picture's own size, before scaling.
    pub natural_size: [f32; 2],
    /// Mostly see-through, so it was likely drawn for a white page.
    pub needs_backdrop: bool,
    /// It has more frames than the first, which `rgba` holds.
    pub is_animated: bool,
    /// All of them, where that was asked for.
    pub frames: Vec<Frame>,
}

pub struct Frame {
    /// Premultiplied, and of the picture's size.
    pub rgba: Vec<u8>,
    pub lasts: Duration,
}

impl Pixels {
    /// Makes dark strokes white, and a white or clear ground clear.
    pub(super) fn keep_only_strokes(&mut self) {
        let pixels = self.rgba.as_chunks_mut::<4>().0;
        let darkness = |[red, green, blue, alpha]: [u8; 4]| alpha.saturating_sub(red.max(green).max(blue));
        // Light strokes on a clear ground were drawn for a dark page.
        let has_dark_strokes = pixels.iter().any(|pixel| darkness(*pixel) > 96);
        pixels.iter_mut().for_each(|pixel| *pixel = [if has_dark_strokes { darkness(*pixel) } else { pixel[3] }; 4]);
        self.needs_backdrop = false;
    }

    pub(super) fn new(width: u32, height: u32, rgba: Vec<u8>, natural_size: [f32; 2]) -> Self {
        let needs_backdrop =
            rgba.as_chunks::<4>().0.iter().filter(|[.., alpha]| *alpha < 128).count() * 4 > rgba.len() / 4;
        Self {
            size: [width as usize, height as usize],
            rgba,
            natural_size,
            needs_backdrop,
            is_animated: false,
            frames: Vec::new(),
        }
    }
}
