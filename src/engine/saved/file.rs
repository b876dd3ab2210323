//! Reads a page that a browser has saved.

use crate::engine::{images, requests};
use crate::files;
use crate::model::{MAX_IMAGE_MEBIBYTES, Result};
use crate::page::{self, Extracted};
use sha2::{Digest, Sha256};
use std::path::Path;
use url::Url;

/// For all of a page's pictures together.
const MOST_IMAGE_BYTES: usize = MAX_IMAGE_MEBIBYTES << 20;

pub fn read(path: &Path) -> Result<Extracted> {
    let bytes = files::read_document(path)?;
    let mut page = requests::article_in(&bytes, None, None)?;
    let article = &mut page.article;
    article.guid = article.url.clone().or_else(|| Some(format!("file:{}", files::hex(&Sha256::digest(&bytes)))));
    article.title = article.title.take().or_else(|| Some(path.file_stem()?.to_string_lossy().into_owned()));
    let mut room = MOST_IMAGE_BYTES;
    article.body.html = page::with_images_embedded(&article.body.html, |source| {
        let bytes = image_beside(path, source).filter(|bytes| bytes.len() <= room)?;
        room -= bytes.len();
        images::data_address(&bytes)
    });
    Ok(page)
}

/// Only from the page's own folder or one within it, so that a page cannot take in other files.
fn image_beside(page: &Path, source: &str) -> Option<Vec<u8>> {
    let page = page.canonicalize().ok()?;
    let url =
        Url::from_file_path(&page).ok()?.join(source).ok().filter(|url| url.scheme() == "file" && !url.has_host())?;
    let file = url.to_file_path().ok()?.canonicalize().ok()?;
    (file.is_file() && file.starts_with(page.parent()?)).then(|| files::read_document(&file).ok())?
}
