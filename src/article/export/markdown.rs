//! A document as CommonMark, with GitHub's tables.

use crate::article::{Block, Cell, Document, Kind, Marker, Nest, Text};
use std::fmt::Write;

pub fn markdown(document: &Document) -> String {
    let mut out = String::new();
    for block in &document.blocks {
        let body = markdown_block(&block.kind);
        for (index, line) in body.lines().enumerate() {
            let marker = block.marker.filter(|_| index == 0);
            let _ = writeln!(out, "{}{line}", markdown_prefix(block, marker));
        }
        out.push('\n');
    }
    out
}

fn markdown_prefix(block: &Block, marker: Option<Marker>) -> String {
    let innermost_list = block.nesting.iter().rposition(|&nest| nest == Nest::List);
    let prefixes = block.nesting.iter().enumerate().map(|(depth, nest)| match (nest, marker) {
        (Nest::Quote, _) => "> ".to_owned(),
        (_, Some(Marker::Bullet)) if Some(depth) == innermost_list => "-   ".to_owned(),
        (_, Some(Marker::Number(n))) if Some(depth) == innermost_list => {
            format!("{:<3} ", format!("{n}."))
        }
        _ => "    ".to_owned(),
    });
    prefixes.collect()
}

fn markdown_block(kind: &Kind) -> String {
    let one_line = |text: &Text| markdown_text(text).replace("\\\n", " ");
    match kind {
        Kind::Paragraph(text) | Kind::Caption(text) => markdown_text(text),
        Kind::Heading(level, text) => format!("{} {}", "#".repeat(usize::from(*level)), one_line(text)),
        Kind::Code(text) => format!("{0}\n{1}\n{0}", backticks(&text.string, 3), text.string),
        Kind::Image(image) => format!("![{}]({})", markdown_escape(&image.alt, "!["), markdown_address(&image.url)),
        Kind::Embed { url, medium } => format!("[{}]({})", medium.label(), markdown_address(url)),
        Kind::Rule => "* * *".to_owned(),
        Kind::Table(rows) => {
            let cell = |cell: &Cell| format!(" {} {}", one_line(&cell.text), "|".repeat(cell.columns));
            let width = |row: &Vec<Cell>| row.iter().map(|cell| cell.columns).sum::<usize>();
            let columns = rows.iter().map(width).max().unwrap_or(1);
            let line = |row: &Vec<Cell>| {
                format!("|{}{}", row.iter().map(cell).collect::<String>(), " |".repeat(columns - width(row)))
            };
            let mut lines: Vec<_> = rows.iter().map(line).collect();
            lines.insert(lines.len().min(1), format!("|{}", " --- |".repeat(columns)));
            lines.join("\n")
        }
    }
}

/// A fence longer than any run of backticks in `code`.
fn backticks(code: &str, at_least: usize) -> String {
    "`".repeat(code.split(|c| c != '`').map(|run| run.len() + 1).max().unwrap_or(0).max(at_least))
}

fn markdown_address(url: &str) -> String {
    url.replace('\\', "%5C")
        .replace('(', "%28")
        .replace(')', "%29")
        .replace(' ', "%20")
        .replace('<', "%3C")
        .replace('\n', "")
}

/// `before` is what has been written so far.
fn markdown_escape(text: &str, before: &str) -> String {
    let mut out = String::new();
    // True while the line holds only digits, where `1.`, `-` and `=` would start a list or a heading.
    let mut at_line_start = before.rsplit('\n').next().unwrap_or_default().bytes().all(|byte| byte.is_ascii_digit());
    for character in text.chars() {
        if "\\`*_[]<>#|~&\n".contains(character) || (at_line_start && "-+=.)".contains(character)) {
            out.push('\\');
        }
        out.push(character);
        at_line_start = character == '\n' || (at_line_start && character.is_ascii_digit());
    }
    out
}

fn markdown_text(text: &Text) -> String {
    let mut out = String::new();
    for (piece, style) in text.pieces() {
        // Emphasis cannot begin or end at a space.
        let words = piece.trim();
        let (before, after) = piece.split_once(words).filter(|_| !words.is_empty()).unwrap_or((piece, ""));
        out.push_str(&markdown_escape(before, &out));
        if !words.is_empty() {
            let mut marked = match style.code {
                true => format!("{0} {1} {0}", backticks(words, 1), words.replace('\n', " ")),
                false => markdown_escape(words, &out),
            };
            for (_, mark) in
                [(style.italic, "*"), (style.bold, "**"), (style.strike, "~~")].iter().filter(|(on, _)| *on)
            {
                marked = format!("{mark}{marked}{mark}");
            }
            match style.link.as_deref().filter(|link| !link.starts_with('#')) {
                Some(link) => out.push_str(&format!("[{marked}]({})", markdown_address(link))),
                None => out.push_str(&marked),
            }
        }
        out.push_str(&markdown_escape(after, &out));
    }
    out
}
