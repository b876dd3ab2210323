//! A folder of Markdown files. Exporting again rewrites only what lies between a file's two marks.

use super::exported::{Exported, HEAD_BLOCKS};
use crate::article::{Block, Document, Kind, Nest, Text, export, links, privacy};
use crate::files;
use crate::model::{Error, Result};
use crate::store::Article;
use memchr::memmem;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Markdown shows no link definition, so these are comments that need no HTML.
const BEGIN: &str = "[//]: # (dripfeed begin ";
const END: &str = "[//]: # (dripfeed end ";
const MARK: &str = "[//]: # (dripfeed";
const DEEPEST_FOLDER: usize = 8;

pub struct Folder<'a> {
    path: &'a Path,
    /// By key, since the user may have renamed, moved or merged files.
    earlier: HashMap<String, PathBuf>,
}

impl<'a> Folder<'a> {
    pub fn open(path: &'a Path) -> Result<Self> {
        fs::create_dir_all(path).map_err(Error::writing(path))?;
        let keyed = |file: PathBuf| {
            let keys = keys_in(&fs::read(&file).unwrap_or_default());
            keys.into_iter().map(move |key| (key, file.clone()))
        };
        Ok(Self { path, earlier: notes_under(path, DEEPEST_FOLDER).into_iter().flat_map(keyed).collect() })
    }

    pub fn write(&self, exported: &Exported) -> Result<()> {
        let key = key_of(&exported.article);
        let text = exported.without_tokens(export::markdown(&with_highlights(exported)));
        // An article that quotes a mark must not begin or end a part.
        let text = text.replace(MARK, &MARK.replace('#', "# "));
        let part = format!("{BEGIN}{key})\n\n{text}{END}{key})");
        if let Some(file) = self.earlier.get(&key) {
            let old = fs::read(file).map_err(Error::reading(file))?;
            return match replaced(&old, &key, &part) {
                Some(new) if new != old => files::replace(file, &new),
                _ => Ok(()),
            };
        }
        let whole = format!("{}{part}\n", exported.without_tokens(front_matter(exported)));
        files::write_unsynced(&self.path.join(exported.file_name("md")), whole.as_bytes())
    }
}

/// Its arrival tells it from the same id of another library.
fn key_of(article: &Article) -> String {
    format!("{}-{}", article.entry.id, article.arrived_at.unwrap_or_default().0)
}

/// Leaves out hidden folders, such as an editor's bin, and links to folders.
fn notes_under(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let within = |entry: fs::DirEntry| match entry.path() {
        _ if entry.file_name().as_encoded_bytes().starts_with(b".") => Vec::new(),
        path if entry.file_type().is_ok_and(|kind| kind.is_dir()) && depth > 0 => notes_under(&path, depth - 1),
        path => Vec::from_iter(Some(path).filter(|path| path.extension() == Some("md".as_ref()) && path.is_file())),
    };
    let mut notes: Vec<PathBuf> = fs::read_dir(folder).into_iter().flatten().flatten().flat_map(within).collect();
    notes.sort();
    notes
}

fn keys_in(file: &[u8]) -> Vec<String> {
    let key_at =
        |at: usize| String::from_utf8(file[at + END.len()..].split(|&byte| byte == b')').next()?.to_vec()).ok();
    memmem::find_iter(file, END.as_bytes()).filter_map(key_at).filter(|key| part_in(file, key).is_some()).collect()
}

/// `None` where the user has taken a mark out, and so made the part their own.
fn part_in(file: &[u8], key: &str) -> Option<Range<usize>> {
    let closing = format!("{END}{key})");
    let end = memmem::find(file, closing.as_bytes())?;
    let start = memmem::rfind(&file[..end], format!("{BEGIN}{key})").as_bytes())?;
    Some(start..end + closing.len())
}

fn replaced(file: &[u8], key: &str, part: &str) -> Option<Vec<u8>> {
    let Range { start, end } = part_in(file, key)?;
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
