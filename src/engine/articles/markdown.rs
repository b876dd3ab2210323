//! A folder of Markdown files. Exporting again rewrites only what lies between a file's two marks.

use super::exported::{Exported, HEAD_BLOCKS};
use crate::article::{Block, Document, Kind, Nest, Text, export, links, privacy};
use crate::files::{self, IfExists};
use crate::model::{Error, Result};
use crate::store::Article;
use memchr::memmem;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Markdown shows no link definition, so these are comments that need no HTML.
const BEGIN: &str = "[//]: # (dripfeed begin ";
const END: &str = "[//]: # (dripfeed end)";

pub struct Folder<'a> {
    path: &'a Path,
    /// By key, since the user may have renamed a file.
    earlier: HashMap<String, PathBuf>,
}

impl<'a> Folder<'a> {
    pub fn open(path: &'a Path) -> Result<Self> {
        fs::create_dir_all(path).map_err(Error::writing(path))?;
        let mut files: Vec<PathBuf> =
            fs::read_dir(path).map_err(Error::reading(path))?.flatten().map(|file| file.path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "md") && file.is_file());
        files.sort();
        let keyed = |file: PathBuf| Some((key_in(&fs::read(&file).ok()?)?, file));
        Ok(Self { path, earlier: files.into_iter().filter_map(keyed).collect() })
    }

    pub fn write(&self, exported: &Exported) -> Result<()> {
        let key = key_of(&exported.article);
        let text = exported.without_tokens(export::markdown(&with_highlights(exported)));
        let part = format!("{BEGIN}{key})\n\n{text}{END}");
        if let Some(file) = self.earlier.get(&key) {
            let old = fs::read(file).map_err(Error::reading(file))?;
            return match replaced(&old, &part) {
                Some(new) if new != old => files::write_whole(file, &new, IfExists::Replace).map(drop),
                _ => Ok(()),
            };
        }
        let whole = format!("{}{part}\n", exported.without_tokens(front_matter(exported)));
        files::write_whole(&self.path.join(exported.file_name("md")), whole.as_bytes(), IfExists::Number).map(drop)
    }
}

/// Its arrival tells it from the same id of another library.
fn key_of(article: &Article) -> String {
    format!("{}-{}", article.entry.id, article.arrived_at.unwrap_or_default().0)
}

/// `None` too where the user has taken the end mark out, and so made the whole file their own.
fn key_in(file: &[u8]) -> Option<String> {
    let rest = &file[memmem::find(file, BEGIN.as_bytes())? + BEGIN.len()..];
    memmem::find(rest, END.as_bytes())?;
    String::from_utf8(rest.split(|&byte| byte == b')').next()?.to_vec()).ok()
}

/// The outermost marks count, so that an article which quotes them cannot end the part early.
fn replaced(file: &[u8], part: &str) -> Option<Vec<u8>> {
    let start = memmem::find(file, BEGIN.as_bytes())?;
    let end = start + memmem::rfind(&file[start..], END.as_bytes())? + END.len();
    let has_crlf = memmem::find(&file[start..end], b"\r\n").is_some();
    let part = if has_crlf { part.replace('\n', "\r\n") } else { part.to_owned() };
    Some([&file[..start], part.as_bytes(), &file[end..]].concat())
}

fn with_highlights(Exported { article, document, .. }: &Exported) -> Document {
    let paragraphs = |text: &str, nesting: &[Nest]| -> Vec<Block> {
        let block = |line| Block { nesting: nesting.to_vec(), ..Block::new(Kind::Paragraph(Text::plain(line))) };
        text.lines().filter(|line| !line.trim().is_empty()).map(block).collect()
    };
    let mut blocks = paragraphs(article.note().unwrap_or_default(), &[]);
    for (passage, is_gone) in article.located_passages() {
        blocks.extend(paragraphs(&passage.quote.text, &[Nest::Quote]));
        blocks.extend(is_gone.then(|| Block::new(Kind::Caption(Text::plain(t!("highlight-gone"))))));
        blocks.extend(paragraphs(&passage.note, &[]));
    }
    let mut document = document.clone();
    if !blocks.is_empty() {
        let heading = Block::new(Kind::Heading(2, Text::plain(t!("highlight-title"))));
        document
            .blocks
            .splice(HEAD_BLOCKS..HEAD_BLOCKS, [vec![heading], blocks, vec![Block::new(Kind::Rule)]].concat());
    }
    document
}

/// YAML, whose values are written as JSON so that they stay text.
fn front_matter(Exported { article: Article { entry, .. }, feed, .. }: &Exported) -> String {
    let url = entry.url.as_deref().map(|url| privacy::without_secret_parameters(&links::without_tracking(url)));
    let fields = [
        ("title", json!(entry.headline())),
        ("feed", json!(privacy::safe_title(&feed.title))),
        ("author", json!(entry.author)),
        ("published", json!(entry.published.to_string())),
        ("url", json!(url)),
        ("read", json!(entry.read)),
        ("starred", json!(entry.starred)),
        ("tags", json!(entry.tags)),
    ];
    // A viewer that knows no front matter would take angle brackets for HTML, and a title must not pass for a mark.
    let line = |(name, value): &(&str, Value)| {
        format!("{name}: {value}\n").replace('<', "\\u003c").replace("[//]", "\\u005b//]")
    };
    format!("---\n{}---\n\n", fields.iter().filter(|(_, value)| !value.is_null()).map(line).collect::<String>())
}
