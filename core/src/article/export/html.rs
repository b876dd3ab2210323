//! A document as one self-contained web page, or as a chapter. Its markup is both HTML and XML.

use super::{epub, xml};
use crate::article::{
    Align, Block, Cell, Direction, Document, Figure, Formula, Image, Kind, Marker, Nest, Numerals, Object, Shift,
    Style, Table, Text,
};
use std::collections::HashMap;

const PAGE_STYLE: &str = "body{font:17px/1.6 system-ui,sans-serif;max-width:680px;margin:2em auto;padding:0 1em}\
    img{max-width:100%}pre{overflow:auto;padding:1em;background:#8882}td,th{padding:.3em .7em;border:1px solid #8884}\
    table{border-collapse:collapse}blockquote{margin-left:0;padding-left:1em;border-left:3px solid #8884}\
    aside{padding:.1em 1em;border-radius:8px;background:#8882}figure{margin:1em 0}figcaption{font-size:.85em}\
    .gallery{display:flex;flex-wrap:wrap;gap:8px}.gallery figure{flex:1 30%}.indent{margin-left:2em}\
    .spoiler:not(:hover){background:currentColor}";

/// A page that loads nothing. `embedded` gives an image's `data:` address; one without it becomes a link.
pub fn html(title: &str, document: &Document, embedded: impl Fn(&str) -> Option<String>) -> String {
    format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<meta name=\"color-scheme\" content=\"light dark\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
         <title>{}</title>\n<style>{PAGE_STYLE}</style>\n{}",
        xml::text(title),
        Writer::new(document, &embedded).blocks(&document.blocks)
    )
}

/// `file_of` gives an image's name within the book.
pub fn chapter(title: &str, document: &Document, file_of: impl Fn(&str) -> Option<String>) -> String {
    epub::page(title, &Writer::new(document, &file_of).blocks(&document.blocks))
}

struct Writer<'a> {
    source_of: &'a dyn Fn(&str) -> Option<String>,
    /// The first block that has each anchor. The ids that are written are those blocks' numbers.
    anchors: HashMap<&'a str, usize>,
}

/// An element around blocks, with the tags that close it.
type Open = (Nest, &'static str);

impl<'a> Writer<'a> {
    fn new(document: &'a Document, source_of: &'a dyn Fn(&str) -> Option<String>) -> Self {
        let named = |(index, block): (usize, &'a Block)| block.anchors.iter().map(move |name| (name.as_str(), index));
        Self { source_of, anchors: document.blocks.iter().enumerate().rev().flat_map(named).collect() }
    }

    fn blocks(&self, blocks: &[Block]) -> String {
        let mut out = String::new();
        let mut open: Vec<Open> = Vec::new();
        for (index, block) in blocks.iter().enumerate() {
            enter(&mut out, &mut open, block);
            if !block.anchors.is_empty() {
                out.push_str(&format!("<span id=\"place-{index}\"></span>"));
            }
            out.push_str(&self.block(&block.kind));
            out.push('\n');
            if let Kind::Fold(fold) = &block.kind {
                open.push((Nest::Fold(fold.id), "</details>"));
            }
        }
        out.extend(open.iter().rev().map(|(_, end)| *end));
        out
    }

    /// A link that leads nowhere is left as its words.
    fn link(&self, url: &str, html: String) -> String {
        let target = match url.strip_prefix('#') {
            Some(anchor) => self.anchors.get(anchor).map(|index| format!("#place-{index}")),
            None => xml::address(url),
        };
        target.map(|target| format!("<a href=\"{target}\">{html}</a>")).unwrap_or(html)
    }

    /// `attributes` begins with a space, if there are any.
    fn element(&self, name: &str, attributes: &str, text: &Text) -> String {
        let direction = if text.is_right_to_left() { " dir=\"rtl\"" } else { "" };
        let align = match text.align {
            Align::Start => "",
            Align::Center => " style=\"text-align:center\"",
            Align::Right => " style=\"text-align:right\"",
        };
        let pieces: String = text.pieces().map(|(piece, style)| self.piece(piece, style)).collect();
        format!("<{name}{attributes}{direction}{align}>{pieces}</{name}>")
    }

    fn figure(&self, Figure { image, caption }: &Figure) -> String {
        format!("<figure>{}{}</figure>", self.image(image, false), self.element("figcaption", "", caption))
    }

    fn block(&self, kind: &Kind) -> String {
        match kind {
            Kind::Paragraph(text) => self.element("p", "", text),
            Kind::Caption(text) => format!("<div>{}</div>", self.element("small", "", text)),
            Kind::Heading(level, text) => self.element(&format!("h{level}"), "", text),
            Kind::Code(code) => format!("<pre>{}</pre>", xml::text(&code.text.string)),
            Kind::Image(only) => self.figure(only),
            Kind::Gallery(figures) => {
                format!(
                    "<div class=\"gallery\">{}</div>",
                    figures.iter().map(|each| self.figure(each)).collect::<String>()
                )
            }
            Kind::Card(card) => {
                let picture = card.picture.as_ref().map(|image| self.image(image, false)).unwrap_or_default();
                let heading = self.link(card.url.as_deref().unwrap_or_default(), xml::text(card.heading()));
                format!("<aside><p>{heading}</p>{}{picture}</aside>", self.element("p", "", &card.detail))
            }
            Kind::Fold(fold) => {
                let state = if fold.starts_open { " open=\"\"" } else { "" };
                format!("<details{state}>{}", self.element("summary", "", &fold.summary))
            }
            Kind::Rule => "<hr/>".to_owned(),
            Kind::Table(table) => self.table(table),
        }
    }

    fn table(&self, table: &Table) -> String {
        let cell = |cell: &Cell| {
            let spans = format!(" colspan=\"{}\" rowspan=\"{}\"", cell.columns.len(), cell.row_span);
            self.element(if cell.is_header { "th" } else { "td" }, &spans, &cell.text)
        };
        let row = |index| format!("<tr>{}</tr>\n", table.row(index).iter().map(cell).collect::<String>());
        let direction = if table.is_right_to_left { "rtl" } else { "ltr" };
        format!("<table dir=\"{direction}\">\n{}</table>", (0..table.rows.len()).map(row).collect::<String>())
    }

    fn image(&self, image: &Image, is_in_link: bool) -> String {
        let [alt, title] = [&image.alt, &image.title].map(|words| xml::text(words));
        let size = [("width", image.width), ("height", image.height)]
            .into_iter()
            .find_map(|(name, size)| Some(format!(" {name}=\"{:.0}\"", size?)));
        match (self.source_of)(&image.url) {
            Some(source) => {
                format!(
                    "<img src=\"{}\" alt=\"{alt}\" title=\"{title}\"{}/>",
                    xml::text(&source),
                    size.unwrap_or_default()
                )
            }
            None if is_in_link || image.url.starts_with("data:") => alt,
            None => self.link(&image.url, if alt.is_empty() { t!("article-image").to_owned() } else { alt }),
        }
    }

    fn piece(&self, piece: &str, style: &Style) -> String {
        let words = xml::text(piece).replace('\n', "<br/>");
        let mut html = match style.object.as_deref() {
            Some(Object::Picture(image)) => self.image(image, style.link.is_some()),
            Some(Object::Formula(Formula { tex, .. })) => format!("<var title=\"{}\">{words}</var>", xml::text(tex)),
            Some(Object::NoteMark(_)) => format!("<sup>{words}</sup>"),
            Some(Object::Ruby(reading)) => format!("<ruby>{words}<rt>{}</rt></ruby>", xml::text(reading)),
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
            ("span", "lang", style.language.as_deref().filter(|tag| is_language_tag(tag))),
            ("abbr", "title", style.meaning.as_deref()),
        ];
        for (name, attribute, value) in attributes {
            if let Some(value) = value {
                html = format!("<{name} {attribute}=\"{}\">{html}</{name}>", xml::text(value));
            }
        }
        match &style.link {
            Some(url) => self.link(url, html),
            None => html,
        }
    }
}

fn is_language_tag(tag: &str) -> bool {
    let is_part = |part: &str| (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    tag.split('-').all(is_part)
        && tag.split('-').take(1).all(|first| first.bytes().all(|byte| byte.is_ascii_alphabetic()))
}

/// Closes what does not enclose the block, opens what does, and begins its list item.
fn enter(out: &mut String, open: &mut Vec<Open>, block: &Block) {
    let item_depth = block.marker.and(block.nesting.iter().rposition(|&nest| nest == Nest::List));
    let shared = open.iter().zip(&block.nesting).take_while(|((open, _), nest)| open == *nest).count();
    let shared = item_depth.map_or(shared, |depth| shared.min(depth + 1));
    out.extend(open.drain(shared..).rev().map(|(_, end)| end));
    if item_depth.is_some_and(|depth| depth < shared) {
        out.push_str("</li>");
        out.push_str(&item_start(block.marker, open.last().is_some_and(|(_, end)| end.ends_with("</ol>"))));
    }
    for (depth, &nest) in block.nesting.iter().enumerate().skip(shared) {
        let marker = block.marker.filter(|_| item_depth == Some(depth));
        let (start, end) = match (nest, marker) {
            (Nest::Quote, _) => ("<blockquote>", "</blockquote>"),
            (Nest::List, Some(Marker::Number(..))) => ("<ol>", "</li></ol>"),
            (Nest::List, _) => ("<ul>", "</li></ul>"),
            (Nest::Indent, _) => ("<div class=\"indent\">", "</div>"),
            (Nest::Callout(..), _) => ("<aside>", "</aside>"),
            (Nest::Fold(_), _) => ("<div>", "</div>"),
        };
        out.push_str(start);
        out.extend((nest == Nest::List).then(|| item_start(marker, start == "<ol>")));
        open.push((nest, end));
    }
}

fn item_start(marker: Option<Marker>, is_ordered: bool) -> String {
    match marker {
        None => "<li style=\"list-style-type:none\">".to_owned(),
        Some(Marker::Bullet) => "<li>".to_owned(),
        Some(Marker::Number(number, Numerals::Decimal)) if is_ordered => format!("<li value=\"{number}\">"),
        Some(other) => format!("<li style=\"list-style-type:'{} '\">", other.label()),
    }
}
