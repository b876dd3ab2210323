//! A document as one self-contained web page.

use crate::article::{
    Align, Block, Cell, Direction, Document, Figure, Formula, Image, Kind, Marker, Nest, Numerals, Object, Shift,
    Style, Text, escape,
};
use std::fmt::Write;

const PAGE_STYLE: &str = "body{font:17px/1.6 system-ui,sans-serif;max-width:680px;margin:2em auto;padding:0 1em}\
img{max-width:100%}pre{overflow:auto;padding:1em;background:#8882}td,th{padding:.3em .7em;border:1px solid #8884}\
table{border-collapse:collapse}blockquote{margin-left:0;padding-left:1em;border-left:3px solid #8884}\
    aside{padding:.1em 1em;border-radius:8px;background:#8882}figure{margin:1em 0}figcaption{font-size:.85em}\
    .gallery{display:flex;flex-wrap:wrap;gap:8px}.gallery figure{flex:1 30%}.spoiler:not(:hover){background:currentColor}";

/// Gives an image's `data:` address.
type Embedder<'a> = &'a dyn Fn(&str) -> Option<String>;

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
            let name = enclosing_tag(nest, block);
            let _ = writeln!(out, "<{name}>");
            open.push((nest, name));
        }
        out.push_str(&block.marker.map(item_start).unwrap_or_default());
        block.anchors.iter().for_each(|id| out.push_str(&format!("<a id=\"{}\"></a>", escape(id))));
        let _ = writeln!(out, "{}", html_block(&block.kind, &embedded));
        if let Kind::Fold(fold) = &block.kind {
            open.push((Nest::Fold(fold.id), "details"));
        }
    }
    open.iter().rev().for_each(|(_, name)| out.push_str(&format!("</{name}>\n")));
    out
}

fn enclosing_tag(nest: Nest, first: &Block) -> &'static str {
    match (nest, first.marker) {
        (Nest::Quote, _) => "blockquote",
        (Nest::List, Some(Marker::Number(..))) => "ol",
        (Nest::List | Nest::Indent, _) => "ul",
        (Nest::Callout(..), _) => "aside",
        (Nest::Fold(_), _) => "div",
    }
}

fn item_start(marker: Marker) -> String {
    match marker {
        Marker::Number(number, Numerals::Decimal) => format!("<li value=\"{number}\">"),
        Marker::Bullet => "<li>".to_owned(),
        other => format!("<li style=\"list-style-type:'{} '\">", other.label()),
    }
}

fn link(url: &str, words: &str) -> String {
    format!("<a href=\"{}\">{}</a>", escape(url), escape(words))
}

/// `attributes` begins with a space, if there are any.
fn element(name: &str, attributes: &str, text: &Text, embedded: Embedder) -> String {
    let direction = if text.is_right_to_left() { " dir=\"rtl\"" } else { "" };
    let align = match text.align {
        Align::Start => "",
        Align::Center => " style=\"text-align:center\"",
        Align::Right => " style=\"text-align:right\"",
    };
    let pieces: String = text.pieces().map(|(piece, style)| html_piece(piece, style, embedded)).collect();
    format!("<{name}{attributes}{direction}{align}>{pieces}</{name}>")
}

fn html_block(kind: &Kind, embedded: Embedder) -> String {
    let figure = |Figure { image, caption }: &Figure| {
        format!("<figure>{}{}</figure>", html_image(image, embedded), element("figcaption", "", caption, embedded))
    };
    match kind {
        Kind::Paragraph(text) => element("p", "", text, embedded),
        Kind::Caption(text) => format!("<p>{}</p>", element("small", "", text, embedded)),
        Kind::Heading(level, text) => element(&format!("h{level}"), "", text, embedded),
        Kind::Code(code) => format!("<pre>{}</pre>", escape(&code.text.string)),
        Kind::Image(only) => figure(only),
        Kind::Gallery(figures) => {
            format!("<div class=\"gallery\">{}</div>", figures.iter().map(figure).collect::<String>())
        }
        Kind::Card(card) => {
            let picture = card.picture.as_ref().map(|image| html_image(image, embedded)).unwrap_or_default();
            let heading =
                card.url.as_ref().map_or_else(|| escape(card.heading()).into_owned(), |url| link(url, card.heading()));
            format!("<aside><p>{heading}</p>{}{picture}</aside>", element("p", "", &card.detail, embedded))
        }
        Kind::Fold(fold) => {
            format!(
                "<details{}>{}",
                if fold.starts_open { " open" } else { "" },
                element("summary", "", &fold.summary, embedded)
            )
        }
        Kind::Rule => "<hr>".to_owned(),
        Kind::Table(table) => {
            let cell = |cell: &Cell| {
                let spans = format!(" colspan=\"{}\" rowspan=\"{}\"", cell.columns.len(), cell.row_span);
                element(if cell.is_header { "th" } else { "td" }, &spans, &cell.text, embedded)
            };
            let row = |index| format!("<tr>{}</tr>\n", table.row(index).iter().map(cell).collect::<String>());
            let direction = if table.is_right_to_left { "rtl" } else { "ltr" };
            format!("<table dir=\"{direction}\">\n{}</table>", (0..table.rows.len()).map(row).collect::<String>())
        }
    }
}

fn html_image(image: &Image, embedded: Embedder) -> String {
    let name = if image.alt.is_empty() { t!("article-image") } else { &image.alt };
    let size = image
        .width
        .map(|width| format!(" width=\"{width}\""))
        .or_else(|| Some(format!(" height=\"{}\"", image.height?)));
    match embedded(&image.url) {
        Some(data) => format!(
            "<img src=\"{}\" alt=\"{}\" title=\"{}\"{}>",
            escape(&data),
            escape(&image.alt),
            escape(&image.title),
            size.unwrap_or_default()
        ),
        None if image.url.starts_with("data:") => escape(&image.alt).into_owned(),
        None => link(&image.url, name),
    }
}

fn html_piece(piece: &str, style: &Style, embedded: Embedder) -> String {
    let words = escape(piece).replace('\n', "<br>");
    let mut html = match style.object.as_deref() {
        Some(Object::Picture(image)) => html_image(image, embedded),
        Some(Object::Formula(Formula { tex, .. })) => format!("<var title=\"{}\">{words}</var>", escape(tex)),
        Some(Object::NoteMark(_)) => format!("<sup>{words}</sup>"),
        Some(Object::Ruby(reading)) => format!("<ruby>{words}<rt>{}</rt></ruby>", escape(reading)),
        None => words,
    };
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
    for (_, name) in tags.iter().filter(|(is_on, _)| *is_on) {
        html = format!("<{name}>{html}</{name}>");
    }
    let isolate = style.isolate.map(|direction| if direction == Direction::RightToLeft { "rtl" } else { "ltr" });
    let attributes = [
        ("span", "class", style.spoiler.then_some("spoiler")),
        ("span", "dir", isolate),
        ("span", "lang", style.language.as_deref()),
        ("abbr", "title", style.meaning.as_deref()),
        ("a", "href", style.link.as_deref()),
    ];
    for (name, attribute, value) in attributes {
        if let Some(value) = value {
            html = format!("<{name} {attribute}=\"{}\">{html}</{name}>", escape(value));
        }
    }
    html
}
