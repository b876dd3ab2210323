//! A document as plain text: to read, to search, and to begin a row with.

use super::blocks::{Block, Document, GroupId, Kind, Table};
use super::math::shifted;
use super::pictures::Image;
use super::spans::{Object, Shift, Style, Text, WORDLESS};
use crate::model::shorten;

const SNIPPET_CHARACTERS: usize = 132;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Reading,
    /// Nothing may break up a phrase, or join two words.
    Search,
    /// Nothing that is covered may show.
    Snippet,
}

fn ends_in_word(text: &str) -> bool {
    text.ends_with(char::is_alphanumeric)
}

/// "1911²" is a year and a footnote, but "km²", "H₂O" and "1ˢᵗ" are words.
fn is_apart(before: &str, raised: &str) -> bool {
    let word = before.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    raised.starts_with(|c: char| c.is_ascii_digit()) && (word.len() > 2 || word.ends_with(|c: char| c.is_ascii_digit()))
}

fn write_piece(out: &mut String, piece: &str, style: &Style, purpose: Purpose) {
    match (style.object.as_deref(), style.shift, purpose) {
        (_, _, Purpose::Snippet) if style.spoiler => {
            out.push_str(if out.ends_with("▒▒▒") { "" } else { "▒▒▒" })
        }
        (Some(Object::Ruby(reading)), _, Purpose::Reading) => out.push_str(&format!("{piece}({reading})")),
        (Some(Object::NoteMark(_)), _, Purpose::Search | Purpose::Snippet) => {}
        (Some(Object::Picture(image)), _, Purpose::Snippet) if image.tex.is_none() => {}
        (Some(_), ..) if piece == WORDLESS => {}
        (None, Some(Shift::Superscript), Purpose::Search) if is_apart(out, piece) => out.push_str(&format!(" {piece}")),
        (None, Some(shift), Purpose::Reading | Purpose::Snippet) if piece.contains(|c: char| c.is_ascii_digit()) => {
            out.push_str(&shifted(piece, shift));
        }
        _ => out.push_str(piece),
    }
}

fn write(out: &mut String, text: &Text, purpose: Purpose) {
    let mut follows_object = false;
    for (piece, style) in text.pieces() {
        let stands_apart = matches!(style.object.as_deref(), Some(Object::Picture(_) | Object::NoteMark(_)));
        let begins_word = piece.starts_with(char::is_alphanumeric);
        if (stands_apart || follows_object) && begins_word && ends_in_word(out) {
            out.push(' ');
        }
        write_piece(out, piece, style, purpose);
        follows_object = stands_apart;
    }
}

fn table_text(table: &Table) -> String {
    let mut out = String::new();
    for row in 0..table.rows.len() {
        let mut column = 0;
        for cell in table.row(row) {
            out.push_str(&"\t".repeat(cell.columns.start - column));
            out.push_str(&cell.text.to_plain().replace('\n', " "));
            column = cell.columns.start;
        }
        out.push('\n');
    }
    out.trim_end().to_owned()
}

fn block_text(block: &Block) -> String {
    let lines = || block.texts().map(Text::to_plain).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    let text = if let Kind::Table(table) = &block.kind { table_text(table) } else { lines() };
    match block.marker {
        Some(marker) if !text.is_empty() => format!("{} {text}", marker.label()),
        _ => text,
    }
}

/// The words that stand beside a block's lines, or that only pointing at something shows.
fn asides(block: &Block) -> impl Iterator<Item = &str> {
    let of_pictures = block.images().flat_map(|Image { alt, title, .. }| [alt.as_str(), title]);
    let styles = block.texts().flat_map(|text| &text.spans).map(|span| &span.style);
    let of_words = styles.filter_map(|style| match style.object.as_deref() {
        Some(Object::Ruby(reading)) => Some(reading.as_str()),
        _ => style.meaning.as_deref(),
    });
    of_pictures.chain(of_words).filter(|words| !words.is_empty())
}

impl Text {
    pub fn to_plain(&self) -> String {
        let mut out = String::new();
        write(&mut out, self, Purpose::Reading);
        out
    }
}

impl Document {
    /// The text as the window shows it, with an empty line between blocks.
    pub fn plain_text(&self) -> String {
        self.blocks.iter().map(block_text).filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
    }

    /// Likewise, without what belongs to pictures and cards.
    pub fn running_text(mut self) -> String {
        self.blocks.retain(|block| {
            !matches!(block.kind, Kind::Caption(_) | Kind::Image(_) | Kind::Gallery(_) | Kind::Card(_))
        });
        self.plain_text()
    }

    /// Every word that a search should find, a line to each run of text.
    pub fn searched_text(&self) -> String {
        let texts = || self.blocks.iter().flat_map(Block::texts).filter(|text| !text.is_empty());
        let mut out = String::with_capacity(texts().map(|text| text.string.len() + 1).sum());
        for text in texts() {
            write(&mut out, text, Purpose::Search);
            out.push('\n');
        }
        for aside in self.blocks.iter().flat_map(asides) {
            out.push_str(aside);
            out.push('\n');
        }
        out.truncate(out.trim_end().len());
        out
    }

    /// Its opening words, on one line.
    pub fn snippet(&self) -> String {
        const ENOUGH_BYTES: usize = 4 * SNIPPET_CHARACTERS;
        let mut out = String::new();
        let mut warnings: Vec<GroupId> = Vec::new();
        for block in &self.blocks {
            if out.len() > ENOUGH_BYTES {
                break;
            }
            if block.folds().any(|fold| warnings.contains(&fold)) {
                continue;
            }
            match &block.kind {
                Kind::Fold(fold) if fold.is_warning => warnings.push(fold.id),
                Kind::Image(_) | Kind::Gallery(_) => continue,
                _ => {}
            }
            for text in block.texts().take(SNIPPET_CHARACTERS) {
                write(&mut out, text, Purpose::Snippet);
                out.push(' ');
            }
        }
        if out.trim().is_empty() && warnings.is_empty() {
            self.figures().take(1).for_each(|figure| write(&mut out, &figure.caption, Purpose::Snippet));
        }
        let opening = &out[..out.floor_char_boundary(2 * ENOUGH_BYTES)];
        shorten(&super::collapse_spaces(opening), SNIPPET_CHARACTERS)
    }
}
