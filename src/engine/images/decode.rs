//! Bytes to pixels, within limits.

use super::animation::{self, Frame};
use super::scale::fitted;
use crate::http::Limit;
use crate::model::MAX_NESTING;
use image::{DynamicImage, ImageDecoder, ImageReader};
use quick_xml::events::Event;
use resvg::{tiny_skia, usvg};
use std::sync::{Arc, LazyLock};

const MAX_MEGAPIXELS: u64 = 50;
const SVG: &str = "image/svg+xml";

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

impl Pixels {
    fn new(width: u32, height: u32, rgba: Vec<u8>, natural_size: [f32; 2]) -> Self {
        let needs_backdrop = rgba.chunks_exact(4).filter(|pixel| pixel[3] < 128).count() * 4 > rgba.len() / 4;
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

pub fn mime_of(bytes: &[u8]) -> Option<&'static str> {
    let head = &bytes[..bytes.len().min(4096)];
    let is_svg = memchr::memmem::find(head, b"<svg").is_some() && crate::feed::guess(head) != crate::feed::Guess::Html;
    image::guess_format(bytes).ok().map(|format| format.to_mime_type()).or(is_svg.then_some(SVG))
}

pub fn decode(bytes: &[u8], fit: [u32; 2]) -> Result<Pixels, String> {
    match mime_of(bytes) {
        _ if bytes.len() > Limit::IMAGE.bytes() => {
            Err(format!("The image is past the limit of {} MiB.", Limit::IMAGE.mebibytes))
        }
        Some(SVG) => vector(bytes, fit),
        Some(_) => raster(bytes, fit).map(|pixels| Pixels { is_animated: animation::is_animated(bytes), ..pixels }),
        None => Err("It is not an image that Dripfeed can show.".to_owned()),
    }
}

fn unreadable(error: impl std::fmt::Display) -> String {
    format!("The image could not be read: {error}.")
}

fn raster(bytes: &[u8], fit: [u32; 2]) -> Result<Pixels, String> {
    let reader = ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format().map_err(unreadable)?;
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(format!("The image is past the limit of {MAX_MEGAPIXELS} megapixels."));
    }
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    picture.apply_orientation(orientation);
    let natural_size = [picture.width() as f32, picture.height() as f32];
    let picture = fitted(picture, fit);
    Ok(Pixels::new(picture.width(), picture.height(), picture.into_raw(), natural_size))
}

/// The SVG library would expand declared entities and recurse without our limit, so both are refused first.
fn check_xml(text: &str) -> Result<(), String> {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(text), 0_usize);
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(_) if depth == MAX_NESTING => {
                return Err(format!("The image nests past the limit of {MAX_NESTING} levels."));
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::DocType(doctype) if doctype.contains("<!ENTITY") => {
                return Err(unreadable("it declares XML entities"));
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn vector(bytes: &[u8], fit: [u32; 2]) -> Result<Pixels, String> {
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

    let text = crate::feed::decode::decode(bytes, None).text;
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
    let mut canvas = tiny_skia::Pixmap::new(width, height).ok_or_else(|| unreadable("it has no size"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut canvas.as_mut());
    Ok(Pixels::new(width, height, canvas.take(), natural))
}
