//! A document as one self-contained web page.

use crate::article::{Cell, Document, Kind, Marker, Nest, Shift, Text, escape};
use std::fmt::Write;

const PAGE_STYLE: &str = "body{font:17px/1.6 system-ui,sans-serif;max-width:680px;margin:2em auto;padding:0 1em}\
img{max-width:100%}pre{overflow:auto;padding:1em;background:#8882}td{padding:.3em .7em;border:1px solid #8884}\
table{border-collapse:collapse}blockquote{margin-left:0;padding-left:1em;border-left:3px solid #8884}";

/// A page that loads nothing. `embedded` gives an image's `data:` address; one without it becomes a link.
pub fn html(title: &str, document: &Document, embedded: impl Fn(&str) -> Option<String>) -> String {
    let mut out = format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<meta name=\"color-scheme\" content=\"light dark\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
         <title>{}</title>\n<style>{PAGE_STYLE}</style>\n",
        escape(title)
    );
    let mut open: Vec<(Nest, &str)> = Vec::new();
    for block in &document.blocks {
        let shared = open.iter().zip(&block.nesting).take_while(|((open, _), nest)| open == *nest).count();
        open.drain(shared..).rev().for_each(|(_, name)| out.push_str(&format!("</{name}>\n")));
        for &nest in &block.nesting[shared..] {
            let name = match (nest, block.marker) {
                (Nest::Quote, _) => "blockquote",
                (Nest::List, Some(Marker::Number(_))) => "ol",
                (Nest::List, _) => "ul",
            };
            let _ = writeln!(out, "<{name}>");
            open.push((nest, name));
        }
        match block.marker {
            Some(Marker::Number(number)) => out.push_str(&format!("<li value=\"{number}\">")),
            Some(Marker::Bullet) => out.push_str("<li>"),
            None => {}
        }
        block.anchors.iter().for_each(|id| out.push_str(&format!("<a id=\"{}\"></a>", escape(id))));
        let _ = writeln!(out, "{}", html_block(&block.kind, &embedded));
    }
    open.iter().rev().for_each(|(_, name)| out.push_str(&format!("</{name}>\n")));
    out
}

fn html_block(kind: &Kind, embedded: &impl Fn(&str) -> Option<String>) -> String {
    let link = |url: &str, words: &str| format!("<p><a href=\"{}\">{}</a></p>", escape(url), escape(words));
    match kind {
        Kind::Paragraph(text) => format!("<p dir=\"auto\">{}</p>", html_text(text)),
        Kind::Caption(text) => format!("<p dir=\"auto\"><small>{}</small></p>", html_text(text)),
        Kind::Heading(level, text) => format!("<h{level} dir=\"auto\">{}</h{level}>", html_text(text)),
        Kind::Code(text) => format!("<pre>{}</pre>", escape(&text.string)),
        Kind::Embed { url, medium } => link(url, medium.label()),
        Kind::Rule => "<hr>".to_owned(),
        Kind::Image(image) => match embedded(&image.url) {
            Some(data) => format!(
                "<p><img src=\"{}\" alt=\"{}\" title=\"{}\"></p>",
                escape(&data),
                escape(&image.alt),
                escape(&image.title)
            ),
            None if image.url.starts_with("data:") => String::new(),
            None => link(&image.url, if image.alt.is_empty() { t!("article-image") } else { &image.alt }),
        },
        Kind::Table(rows) => {
            let cell = |cell: &Cell| format!("<td colspan=\"{}\">{}</td>", cell.columns, html_text(&cell.text));
            let rows: String =
                rows.iter().map(|row| format!("<tr>{}</tr>\n", row.iter().map(cell).collect::<String>())).collect();
            format!("<table>\n{rows}</table>")
        }
    }
}

fn html_text(text: &Text) -> String {
    let pieces = text.pieces().map(|(piece, style)| {
        let tags = [
            (style.code, "code"),
            (style.italic, "em"),
            (style.bold, "strong"),
            (style.strike, "s"),
            (style.underline, "u"),
            (style.highlight, "mark"),
            (style.shift == Some(Shift::Subscript), "sub"),
            (style.shift == Some(Shift::Superscript), "sup"),
        ];
        let words = escape(piece).replace('\n', "<br>");
        let marked =
            tags.iter().filter(|(on, _)| *on).fold(words, |inner, (_, name)| format!("<{name}>{inner}</{name}>"));
        match &style.link {
            Some(link) => format!("<a href=\"{}\">{marked}</a>", escape(link)),
            None => marked,
        }
    });
    pieces.collect()
}
