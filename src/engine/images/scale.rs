use image::{DynamicImage, RgbaImage};

/// The picture scaled down to `fit`, and premultiplied.
pub fn fitted(mut picture: DynamicImage, fit: [u32; 2]) -> RgbaImage {
    if picture.width() > 3 * fit[0] || picture.height() > 3 * fit[1] {
        // The quick method first, since the good one costs by the source's size.
        picture = picture.thumbnail(2 * fit[0], 2 * fit[1]);
    }
    if picture.width() > fit[0] || picture.height() > fit[1] {
        picture = picture.resize(fit[0], fit[1], image::imageops::FilterType::CatmullRom);
    }
    let mut picture = picture.into_rgba8();
    for pixel in picture.pixels_mut().filter(|pixel| pixel[3] < 255) {
        let alpha = u16::from(pixel[3]);
        pixel.0[..3].iter_mut().for_each(|channel| *channel = (u16::from(*channel) * alpha / 255) as u8);
    }
    picture
}
