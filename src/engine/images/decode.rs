//! Bytes to pixels, within limits.

use super::scale::fitted;
use super::{animation, avif};
use crate::engine::pixels::Pixels;
use crate::feed::{self, Charset};
use crate::model::{FileKind, ImageError, MAX_IMAGE_MEBIBYTES, MAX_MEGAPIXELS, MAX_NESTING, Result};
use image::{DynamicImage, ImageDecoder, ImageReader};
use quick_xml::events::Event;
use resvg::{tiny_skia, usvg};
use std::sync::{Arc, LazyLock};

const LARGE_PIXELS: u64 = 12_000_000;
const SVG: &str = "image/svg+xml";
const AVIF: &str = "image/avif";

pub fn mime_of(bytes: &[u8]) -> Option<&'static str> {
    let head = &bytes[..bytes.len().min(4096)];
    let is_svg = memchr::memmem::find(head, b"<svg").is_some() && feed::guess(head) != FileKind::Html;
    image::guess_format(bytes).ok().map(|format| format.to_mime_type()).or(is_svg.then_some(SVG))
}

pub fn decode(bytes: &[u8], fit: [u32; 2]) -> Result<Pixels, ImageError> {
    match mime_of(bytes) {
        _ if bytes.len() > MAX_IMAGE_MEBIBYTES << 20 => Err(ImageError::TooLarge),
        Some(SVG) => vector(bytes, fit),
        Some(AVIF) => avif::decode(bytes).map(|picture| pixels_of(picture, fit)),
        Some(_) => raster(bytes, fit),
        None => Err(ImageError::NotAnImage),
    }
}

fn unreadable(_: impl std::error::Error) -> ImageError {
    ImageError::Damaged
}

fn raster(bytes: &[u8], fit: [u32; 2]) -> Result<Pixels, ImageError> {
    let reader = ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format().map_err(unreadable)?;
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(ImageError::TooManyPixels);
    }
    // Three of the largest pictures at once would take gigabytes.
    static LARGE: parking_lot::Mutex<()> = parking_lot::Mutex::new(());
    let is_large = u64::from(width) * u64::from(height) > LARGE_PIXELS;
    let _alone = is_large.then(|| LARGE.lock());
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    picture.apply_orientation(orientation);
    let pixels = pixels_of(picture, fit);
    // Each frame of such a picture takes several canvases of its size, so it is shown still.
    Ok(Pixels { is_animated: !is_large && animation::is_animated(bytes), ..pixels })
}

fn pixels_of(picture: DynamicImage, fit: [u32; 2]) -> Pixels {
    let natural_size = [picture.width() as f32, picture.height() as f32];
    let picture = fitted(picture, fit);
    Pixels::new(picture.width(), picture.height(), picture.into_raw(), natural_size)
}

/// The SVG library would expand declared entities and recurse without our limit, so both are refused first.
fn check_xml(text: &str) -> Result<(), ImageError> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(_) if depth == MAX_NESTING => {
                return Err(ImageError::TooDeep);
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::DocType(doctype) if doctype.contains("<!ENTITY") => {
                return Err(ImageError::DeclaresEntities);
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn vector(bytes: &[u8], fit: [u32; 2]) -> Result<Pixels, ImageError> {
    static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
        usvg::FontdbResolver::new(|| {
            let mut fonts = usvg::fontdb::Database::new();
            fonts.load_system_fonts();
            fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(crate::model::INTER)));
            fonts.set_serif_family("Inter");
            fonts.set_sans_serif_family("Inter");
            fonts
        })
    });
    /// Drawings are cheap to make sharp on dense screens.
    const OVERSAMPLING: f32 = 2.0;

    let text = feed::decode::decode(bytes, Charset::default()).text;
    check_xml(&text)?;
    // By default an SVG may read files from this machine, and nest other SVGs that we have not checked.
    let image_href =
        usvg::ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let options = usvg::Options { max_depth: MAX_NESTING as u32, ..usvg::Options::default() };
    let tree =
        usvg::Tree::from_str(&text, &options, &usvg::Resolvers { image_href, font: &*FONTS }).map_err(unreadable)?;
    let natural = [tree.size().width(), tree.size().height()];
    let scale = OVERSAMPLING.min(fit[0] as f32 / natural[0]).min(fit[1] as f32 / natural[1]);
    let [width, height] = natural.map(|side| ((side * scale).round() as u32).max(1));
    let mut canvas = tiny_skia::Pixmap::new(width, height).ok_or(ImageError::Damaged)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut canvas.as_mut());
    Ok(Pixels::new(width, height, canvas.take(), natural))
}
