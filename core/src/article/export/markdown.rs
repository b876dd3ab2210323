//! A document as CommonMark, with GitHub's tables, tasks and formulas.

use crate::article::{Block, Document, Figure, Image, Kind, Marker, Nest, Numerals, Object, Style, Table, Text};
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
        (Nest::Quote | Nest::Callout(..), _) => "> ".to_owned(),
        (Nest::Indent | Nest::Fold(_), _) => String::new(),
        (Nest::List, Some(marker)) if Some(depth) == innermost_list => item_start(marker),
        (Nest::List, _) => "    ".to_owned(),
    });
    prefixes.collect()
}

fn item_start(marker: Marker) -> String {
    match marker {
        Marker::Bullet => "-   ".to_owned(),
        Marker::Task { is_done } => format!("-   [{}] ", if is_done { 'x' } else { ' ' }),
        Marker::Number(_, Numerals::Decimal) => format!("{:<3} ", marker.label()),
        Marker::Number(..) => format!("-   {} ", marker.label()),
    }
}

fn one_line(text: &Text) -> String {
    markdown_text(text).replace("\\\n", " ")
}

fn markdown_block(kind: &Kind) -> String {
    let lines =
        |parts: &[String]| parts.iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join("\\\n");
    let figure = |figure: &Figure| lines(&[markdown_image(&figure.image), markdown_text(&figure.caption)]);
    match kind {
        Kind::Paragraph(text) | Kind::Caption(text) => markdown_text(text),
        Kind::Heading(level, text) => format!("{} {}", "#".repeat(usize::from(*level)), one_line(text)),
        Kind::Fold(fold) => markdown_text(&fold.summary),
        Kind::Code(code) => {
            let language = code
                .language
                .as_deref()
                .filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric() || "+#-".contains(c)));
            format!("{0}{1}\n{2}\n{0}", backticks(&code.text.string, 3), language.unwrap_or_default(), code.text.string)
        }
        Kind::Image(only) => figure(only),
        Kind::Gallery(figures) => figures.iter().map(figure).collect::<Vec<_>>().join("\n\n"),
        Kind::Card(card) => {
            let heading = one_line(&Text::styled(
                card.heading(),
                &Style { link: card.url.as_deref().map(Into::into), ..Style::default() },
            ));
            lines(&[
                card.picture.as_ref().map(markdown_image).unwrap_or_default(),
                heading,
                markdown_text(&card.detail),
            ])
        }
        Kind::Rule => "* * *".to_owned(),
        Kind::Table(table) => markdown_table(table),
    }
}

fn markdown_image(image: &Image) -> String {
    format!("![{}]({})", markdown_escape(&image.alt, "!["), markdown_address(&image.url))
}

/// Markdown has no spans, so a cell that has one is followed by empty ones.
fn markdown_table(table: &Table) -> String {
    let line = |index: usize| {
        let row = table.row(index);
        let mut cells =
            vec![String::new(); if index == 0 { table.columns } else { row.last().map_or(1, |last| last.columns.end) }];
        row.iter().for_each(|cell| cells[cell.columns.start] = format!("{} ", markdown_cell(&cell.text)));
        format!("| {}|", cells.join("| "))
    };
    let mut lines: Vec<String> = (0..table.rows.len()).map(line).collect();
    lines.insert(lines.len().min(1), format!("|{}", " --- |".repeat(table.columns)));
    lines.join("\n")
}

/// Within a table, a bar needs its escape even in code and in addresses.
fn markdown_cell(text: &Text) -> String {
    one_line(text).replace("\\|", "|").replace('|', "\\|")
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
        if "\\`*_[]<>#|~&$\n".contains(character) || (at_line_start && "-+=.)".contains(character)) {
            out.push('\\');
        }
        out.push(character);
        at_line_start = character == '\n' || (at_line_start && character.is_ascii_digit());
    }
    out
}

fn markdown_words(words: &str, style: &Style, before: &str) -> String {
    match style.object.as_deref() {
        Some(Object::Picture(image)) => markdown_image(image),
        Some(Object::Formula(formula)) => {
            let fence = if formula.is_display { "$$" } else { "$" };
            // A renderer without formulas must find no markup in one.
            let tex = formula.tex.replace('\n', " ").replace('<', "\\lt ").replace('>', "\\gt ").replace("](", "] (");
            format!("{fence}{}{fence}", tex.replace('|', "\\vert ").replace("\\\\vert", "\\Vert").trim())
        }
        None if style.code => format!("{0} {1} {0}", backticks(words, 1), words.replace('\n', " ")),
        _ => markdown_escape(&Text::styled(words, style).to_plain(), before),
    }
}

fn markdown_text(text: &Text) -> String {
    let mut out = String::new();
    for (piece, style) in text.pieces() {
        // Emphasis cannot begin or end at a space.
        let words = piece.trim();
        let (before, after) = piece.split_once(words).filter(|_| !words.is_empty()).unwrap_or((piece, ""));
        out.push_str(&markdown_escape(before, &out));
        if !words.is_empty() {
            let mut marked = markdown_words(words, style, &out);
            for (_, mark) in
                [(style.italic, "*"), (style.bold, "**"), (style.strike, "~~")].iter().filter(|(on, _)| *on)
            {
                marked = format!("{mark}{marked}{mark}");
            }
            match style.link.as_deref().filter(|link| !link.starts_with('#')) {
                Some(link) => {
                    // After a bare "!", a link would be a picture.
                    if out.ends_with('!') {
                        out.insert(out.len() - 1, '\\');
                    }
                    out.push_str(&format!("[{marked}]({})", markdown_address(link)));
                }
                None => out.push_str(&marked),
            }
        }
        out.push_str(&markdown_escape(after, &out));
    }
    out
}
