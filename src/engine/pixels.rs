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
