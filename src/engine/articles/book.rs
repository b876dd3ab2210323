//! Writes articles as one EPUB file, a chapter at a time.

use super::exported::{self, Exported};
use crate::article::export::{self, epub};
use crate::article::privacy;
use crate::engine::article_fetcher::ArticleFetcher;
use crate::engine::export_target;
use crate::engine::images;
use crate::engine::reply::Task;
use crate::files;
use crate::model::{EntryId, Error, Result};
use image::{DynamicImage, ImageFormat, RgbaImage};
use std::collections::HashMap;
use std::fs::File;
use std::io::{BufWriter, Cursor, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const MOST_CHAPTERS: usize = 5000;
/// About an e-reader's screen.
const PICTURE_FIT: [u32; 2] = [1400, 2000];

struct Book<'a> {
    zip: ZipWriter<BufWriter<File>>,
    path: &'a Path,
    contents: epub::Contents,
    /// By address: the file's name, unless the picture could not be had.
    pictures: HashMap<String, Option<String>>,
}

/// The file appears only once it is whole.
pub fn write(task: &Task, fetcher: &ArticleFetcher, ids: &[EntryId], path: &Path) -> Result<usize> {
    if ids.len() > MOST_CHAPTERS {
        return Err(Error::TooManyForBook(MOST_CHAPTERS));
    }
    let target = export_target::resolve(&task.context, path)?;
    let disk = &Error::writing(path);
    let draft = files::draft_for(&target)?;
    let title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let contents = epub::Contents { title, made: task.context.now(), chapters: Vec::new(), pictures: Vec::new() };
    let mut book = Book {
        zip: ZipWriter::new(BufWriter::new(File::create(&draft).map_err(disk)?)),
        path,
        contents,
        pictures: HashMap::new(),
    };
    book.add("mimetype", b"application/epub+zip", CompressionMethod::Stored)?;
    let count = exported::each(task, ids, |article| book.add_chapter(fetcher, article))?;
    task.check_cancel()?;
    if count == 0 {
        return Err(Error::NothingForBook);
    }
    for (name, text) in book.contents.files() {
        book.add(name, text.as_bytes(), CompressionMethod::Deflated)?;
    }
    book.zip.finish().map_err(std::io::Error::from).and_then(|mut out| out.flush()).map_err(disk)?;
    files::persist(draft, &target).map(|()| count)
}

impl Book<'_> {
    fn add(&mut self, name: &str, bytes: &[u8], method: CompressionMethod) -> Result<()> {
        let started = self.zip.start_file(name, SimpleFileOptions::default().compression_method(method));
        started
            .map_err(std::io::Error::from)
            .and_then(|()| self.zip.write_all(bytes))
            .map_err(Error::writing(self.path))
    }

    fn add_chapter(&mut self, fetcher: &ArticleFetcher, article: Exported) -> Result<()> {
        for image in article.document.images() {
            if !self.pictures.contains_key(&image.url) {
                let picture = fetcher.image(&image.url, article.feed.id).ok().and_then(|bytes| for_e_readers(&bytes));
                let name = picture.map(|(bytes, format)| self.add_picture(&bytes, format)).transpose()?;
                self.pictures.insert(image.url.clone(), name);
            }
        }
        let title = article.without_tokens(article.title());
        let text = export::chapter(&title, &article.document, |url| self.pictures.get(url).cloned().flatten());
        let name = epub::chapter_name(self.contents.chapters.len());
        self.contents.chapters.push(epub::Chapter { title, feed: privacy::safe_title(&article.feed.title) });
        self.add(&name, article.without_tokens(text).as_bytes(), CompressionMethod::Deflated)
    }

    fn add_picture(&mut self, bytes: &[u8], format: ImageFormat) -> Result<String> {
        let name = format!("picture-{}.{}", self.contents.pictures.len() + 1, format.extensions_str()[0]);
        self.contents.pictures.push((name.clone(), format.to_mime_type()));
        self.add(&name, bytes, CompressionMethod::Stored).map(|()| name)
    }
}

/// Every e-reader shows JPEG and PNG. Drawings stay sharp as the latter.
fn for_e_readers(bytes: &[u8]) -> Option<(Vec<u8>, ImageFormat)> {
    const LARGEST_DRAWING_BYTES: usize = 300_000;
    let mut pixels = images::decode(bytes, PICTURE_FIT).ok()?;
    let is_opaque = pixels.rgba.iter().skip(3).step_by(4).all(|&alpha| alpha == u8::MAX);
    // They come premultiplied, and a PNG's are not.
    for [color @ .., alpha] in pixels.rgba.as_chunks_mut::<4>().0 {
        color.iter_mut().for_each(|channel| *channel = (u16::from(*channel) * 255 / u16::from(*alpha).max(1)) as u8);
    }
    let is_drawing = matches!(images::mime_of(bytes)?, "image/png" | "image/gif" | "image/svg+xml");
    let image = DynamicImage::from(RgbaImage::from_raw(pixels.size[0] as u32, pixels.size[1] as u32, pixels.rgba)?);
    let (image, format) = match is_opaque && (!is_drawing || bytes.len() > LARGEST_DRAWING_BYTES) {
        true => (image.into_rgb8().into(), ImageFormat::Jpeg),
        false => (image, ImageFormat::Png),
    };
    let mut out = Cursor::new(Vec::new());
    DynamicImage::write_to(&image, &mut out, format).ok().map(|()| (out.into_inner(), format))
}
