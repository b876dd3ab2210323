//! AVIF, which the image library reads only through a C library.

use crate::model::{ImageError, MAX_MEGAPIXELS};
use image::{DynamicImage, Rgba, RgbaImage};
use rusty_av1d::pixel::{MatrixCoefficients, YUVRange};
use rusty_av1d::{Decoder, Picture, PixelLayout, PlanarImageComponent, Settings};

pub fn decode(mut bytes: &[u8]) -> Result<DynamicImage, ImageError> {
    let file = avif_parse::read_avif(&mut bytes).map_err(|_| ImageError::Damaged)?;
    let about = file.primary_item_metadata().map_err(|_| ImageError::Damaged)?;
    if u64::from(about.max_frame_width.get()) * u64::from(about.max_frame_height.get()) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(ImageError::TooManyPixels);
    }
    let colors = frame(&file.primary_item).ok_or(ImageError::Damaged)?;
    let opacity = file.alpha_item.as_deref().and_then(frame);
    Ok(to_rgba(&colors, opacity.as_ref()).into())
}

fn frame(coded: &[u8]) -> Option<Picture> {
    let mut settings = Settings::new();
    settings.set_n_threads(1);
    settings.set_max_frame_delay(1);
    settings.set_frame_size_limit(MAX_MEGAPIXELS as u32 * 1_000_000);
    let mut decoder = Decoder::with_settings(&settings).ok()?;
    decoder.send_data(coded.into(), None, None, None).ok()?;
    decoder.get_picture().ok()
}

/// A plane's samples, on a scale of 0 to 255 whatever their depth.
fn samples(picture: &Picture, component: PlanarImageComponent) -> impl Fn(u32, u32) -> f32 {
    let bytes = picture.plane(component);
    let stride = picture.stride(component) as usize;
    let bits = picture.bits_per_component().map_or(8, |bits| bits.0);
    move |x, y| {
        let row = bytes.get(y as usize * stride..).unwrap_or_default();
        match bits {
            8 => row.get(x as usize).map_or(0.0, |&sample| sample.into()),
            _ => row
                .as_chunks()
                .0
                .get(x as usize)
                .map_or(0.0, |&sample| f32::from(u16::from_ne_bytes(sample)) / f32::from(1_u8 << (bits - 8))),
        }
    }
}

fn to_rgba(picture: &Picture, opacity: Option<&Picture>) -> RgbaImage {
    let layout = picture.pixel_layout();
    let luma = samples(picture, PlanarImageComponent::Y);
    let chroma = (layout != PixelLayout::I400)
        .then(|| [PlanarImageComponent::U, PlanarImageComponent::V].map(|plane| samples(picture, plane)));
    let opacity = opacity.map(|plane| samples(plane, PlanarImageComponent::Y));
    let halved = [layout != PixelLayout::I444, layout == PixelLayout::I420].map(u32::from);
    let (black, luma_gain, chroma_gain) =
        if picture.color_range() == YUVRange::Full { (0.0, 1.0, 1.0) } else { (16.0, 255.0 / 219.0, 255.0 / 224.0) };
    let matrix = picture.matrix_coefficients();
    let (red_share, blue_share) = match matrix {
        MatrixCoefficients::BT709 => (0.2126, 0.0722),
        MatrixCoefficients::BT2020NonConstantLuminance => (0.2627, 0.0593),
        _ => (0.299, 0.114),
    };
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let light = (luma(x, y) - black) * luma_gain;
        let [u, v] = chroma
            .as_ref()
            .map_or([128.0; 2], |planes| planes.each_ref().map(|plane| plane(x >> halved[0], y >> halved[1])));
        let red = light + 2.0 * (1.0 - red_share) * (v - 128.0) * chroma_gain;
        let blue = light + 2.0 * (1.0 - blue_share) * (u - 128.0) * chroma_gain;
        let green = (light - red_share * red - blue_share * blue) / (1.0 - red_share - blue_share);
        let [red, green, blue] =
            if matrix == MatrixCoefficients::Identity && chroma.is_some() { [v, light, u] } else { [red, green, blue] };
        Rgba(
            [red, green, blue, opacity.as_ref().map_or(255.0, |plane| plane(x, y))]
                .map(|channel| (channel + 0.5) as u8),
        )
    })
}
