//! Turns a tree of HTML elements into blocks.

use super::dom::{self, Element, Node};
use super::media::{self, Picture};
use super::tables::{cells, holds_data, rows};
use super::text::push_collapsed;
use super::tokens::{Tag, is_block, is_unseen};
use super::{Block, Cell, Document, Image, Kind, Marker, Nest, Shift, Style, Text, links};
use crate::model::{Body, MAX_NESTING, Photo};
use std::borrow::Cow;
use std::collections::HashSet;
use std::mem::take;
use std::sync::Arc;
use url::Url;

/// Deeper quotes and lists would leave no room for their text.
const MAX_INDENTS: usize = 8;
const MAX_COLUMN_SPAN: usize = 50;
const PARAGRAPH_SEPARATOR: char = '\u{2029}';

pub fn parse(body: &Body) -> Document {
    // Show notes are often plain text where HTML belongs, and their lines are all the structure that they have.
    let html = if body.html.split('<').skip(1).any(begins_tag) {
        Cow::Borrowed(&body.html)
    } else {
        Cow::Owned(body.html.trim().replace('<', "&lt;").replace("&lt;/", "</").replace('\n', "<br>"))
    };
    let tree = dom::parse(&html);
    let mut builder = Builder {
        base: body.base.as_deref().and_then(|base| Url::parse(base).ok()),
        // Text with only links or emphasis in it still has its blank lines.
        blank_lines_break: tree.root.find(&|tag| is_block(tag.name()) || tag.name() == "br").is_none(),
        ..Builder::default()
    };
    collect_ids(&tree.root, &mut builder.ids);
    builder.children(&tree.root, &Style::default());
    builder.flush();
    let mut document = Document { blocks: builder.blocks };
    if tree.too_deep {
        let notice = t!("article-too-deep", limit = MAX_NESTING);
        document.blocks.push(Block::new(Kind::Caption(Text::plain(&notice))));
    }
    add_photos(&mut document, body);
    if let Some(url) = body.image.clone().filter(|_| document.images().next().is_none()) {
        document.blocks.insert(0, Block::new(Kind::Image(Image { url, ..Image::default() })));
    }
    document
}

/// Whether what follows a `<` is a tag, and not an address in brackets.
fn begins_tag(rest: &str) -> bool {
    let name = rest.split(|character: char| character.is_whitespace() || character == '>').next().unwrap_or(rest);
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '!')
        && !name.contains('@')
        && !name.contains("://")
}

/// Attached pictures follow the text. A lone one is the article's artwork, which a text with pictures does not need.
fn add_photos(document: &mut Document, body: &Body) {
    let shown: HashSet<String> = document.images().map(|image| links::without_query(&image.url).to_owned()).collect();
    let image = |photo: &Photo| {
        Block::new(Kind::Image(Image { url: photo.url.clone(), alt: photo.alt.clone(), ..Image::default() }))
    };
    match &body.photos[..] {
        [only] if shown.is_empty() => document.blocks.insert(0, image(only)),
        [_] => {}
        photos => document
            .blocks
            .extend(photos.iter().filter(|photo| !shown.contains(links::without_query(&photo.url))).map(image)),
    }
}

fn id_of(tag: &Tag) -> Option<&str> {
    tag.attribute("id").or_else(|| tag.attribute("name").filter(|_| tag.name() == "a"))
}

fn collect_ids(element: &Element, ids: &mut HashSet<String>) {
    ids.extend(id_of(&element.tag).map(str::to_owned));
    element.elements().for_each(|child| collect_ids(child, ids));
}

fn is_hidden(tag: &Tag) -> bool {
    let style = tag.attribute("style").unwrap_or_default().replace(' ', "").to_ascii_lowercase();
    let class = tag.attribute("class").unwrap_or_default();
    is_unseen(tag.name())
        || matches!(tag.name(), "form" | "button" | "input")
        || tag.attribute("hidden").is_some()
        || style.contains("display:none")
        || style.contains("visibility:hidden")
        || (tag.name() == "img"
            && style.split(';').any(|rule| matches!(rule, "width:1px" | "height:1px" | "width:0" | "height:0")))
        || class.split(' ').any(|name| matches!(name, "feedflare" | "screen-reader-text" | "sr-only"))
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Role {
    #[default]
    Paragraph,
    Heading(u8),
    Code,
    Caption,
    Cell,
}

#[derive(Default)]
struct Builder {
    base: Option<Url>,
    ids: HashSet<String>,
    blank_lines_break: bool,
    blocks: Vec<Block>,
    text: Text,
    role: Role,
    nesting: Vec<Nest>,
    marker: Option<Marker>,
    next_marker: Option<Marker>,
    anchors: Vec<String>,
}

impl Builder {
    fn children(&mut self, element: &Element, style: &Style) {
        for child in &element.children {
            match child {
                Node::Text(text) => self.words(text, style),
                Node::Element(element) => self.element(element, style),
            }
        }
    }

    fn element(&mut self, element: &Element, outer: &Style) {
        let tag = &element.tag;
        let name = element.tag.name();
        if matches!(name, "iframe" | "video" | "audio" | "embed" | "object") {
            if let Some(embed) = media::embed(element, self.base.as_ref()) {
                self.push(embed);
            }
            return;
        }
        if is_hidden(tag) {
            return;
        }
        if self.role == Role::Code && matches!(name, "div" | "p") {
            // Highlighters wrap each line in one of these.
            self.end_code_line(outer);
            self.children(element, outer);
            return self.end_code_line(outer);
        }
        let breaks = is_block(name);
        if breaks {
            self.flush();
        }
        self.anchors.extend(id_of(tag).map(str::to_owned));
        let style = &self.style_within(tag, outer);
        match name {
            "br" => self.line_break(style),
            "img" => self.image(tag, style),
            "hr" => self.push(Kind::Rule),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.in_role(Role::Heading(name.as_bytes()[1] - b'0'), element, style)
            }
            "pre" => self.in_role(Role::Code, element, style),
            "figcaption" | "caption" => self.in_role(Role::Caption, element, style),
            "p" | "div" if tag.attribute("class").is_some_and(|class| class.contains("caption-text")) => {
                self.in_role(Role::Caption, element, style);
            }
            "blockquote" => self.nested(Nest::Quote, element, style),
            "dd" => self.nested(Nest::List, element, style),
            "ul" | "ol" => self.list(element, style),
            "li" => self.list_item(element, style),
            "table" if self.role != Role::Cell && holds_data(element) => self.table(element, style),
            "q" => {
                self.text.push("“", style);
                self.children(element, style);
                self.text.push("”", style);
            }
            _ => self.children(element, style),
        }
        if breaks {
            self.flush();
        }
    }

    fn style_within(&self, tag: &Tag, outer: &Style) -> Style {
        let mut style = outer.clone();
        match tag.name() {
            "b" | "strong" | "th" | "dt" | "summary" => style.bold = true,
            "i" | "em" | "cite" | "dfn" | "var" => style.italic = true,
            "code" | "tt" | "kbd" | "samp" => style.code = self.role != Role::Code,
            "s" | "strike" | "del" => style.strike = true,
            "u" | "ins" => style.underline = true,
            "mark" => style.highlight = true,
            "sub" => style.shift = Some(Shift::Subscript),
            "sup" => style.shift = Some(Shift::Superscript),
            "a" => style.link = tag.attribute("href").and_then(|href| self.link_target(href)),
            "span" => {
                let css = tag.attribute("style").unwrap_or_default().replace(' ', "");
                style.bold |= css.contains("font-weight:bold") || css.contains("font-weight:700");
                style.italic |= css.contains("font-style:italic");
            }
            _ => {}
        }
        style
    }

    fn link_target(&self, href: &str) -> Option<Arc<str>> {
        let url = links::resolve(self.base.as_ref(), href);
        let page = |url: &Url| links::without_query(links::without_scheme(url.as_str())).to_owned();
        // Footnotes often carry the article's whole address.
        let is_here =
            href.starts_with('#') || (url.is_some() && url.as_ref().map(page) == self.base.as_ref().map(page));
        match href.split_once('#') {
            Some((_, anchor)) if is_here && self.ids.contains(anchor) => Some(format!("#{anchor}").into()),
            _ => url
                .filter(|url| links::is_openable(url.as_str()))
                .map(|url| links::without_tracking(url.as_str()).into()),
        }
    }

    fn words(&mut self, words: &str, style: &Style) {
        if self.role == Role::Code {
            let kept: String = words.chars().filter(|&c| !c.is_control() || c == '\n' || c == '\t').collect();
            let kept = kept.replace('\t', "    ");
            return self
                .text
                .push(if self.text.string.is_empty() { kept.trim_start_matches('\n') } else { &kept }, style);
        }
        let marked = self.blank_lines_break.then(|| words.replace("\n\n", "\u{2029}"));
        for (index, paragraph) in marked.as_deref().unwrap_or(words).split(PARAGRAPH_SEPARATOR).enumerate() {
            if index > 0 {
                self.flush();
            }
            self.linked_words(paragraph, style);
        }
    }

    /// Appends words, making links of bare addresses.
    fn linked_words(&mut self, words: &str, style: &Style) {
        if style.link.is_some() || style.code || !words.contains("://") {
            return self.collapsed(words, style);
        }
        for word in words.split_inclusive(char::is_whitespace) {
            let address = word.trim_end().trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '"', '\'']);
            let link = links::is_web(address).then(|| self.link_target(address)).flatten();
            self.collapsed(address, &Style { link, ..style.clone() });
            self.collapsed(&word[address.len()..], style);
        }
    }

    fn collapsed(&mut self, words: &str, style: &Style) {
        push_collapsed(&mut self.text.string, words, |c| c.is_ascii_whitespace());
        self.text.cover(style);
    }

    fn end_code_line(&mut self, style: &Style) {
        if !self.text.string.ends_with('\n') {
            self.line_break(style);
        }
    }

    fn line_break(&mut self, style: &Style) {
        if self.role != Role::Code && self.text.string.ends_with('\n') {
            self.flush();
        } else if !self.text.string.is_empty() {
            self.text.push("\n", style);
        }
    }

    fn image(&mut self, tag: &Tag, style: &Style) {
        match media::picture(tag, self.base.as_ref()) {
            Some(Picture::Inline(alt)) => self.collapsed(&alt, style),
            Some(Picture::Block(image)) => {
                self.flush();
                // A lazy image is followed by its `noscript` twin.
                if !matches!(self.blocks.last(), Some(Block { kind: Kind::Image(last), .. }) if last.url == image.url) {
                    self.push(Kind::Image(Image { link: style.link.clone(), ..image }));
                }
            }
            None => {}
        }
    }

    fn in_role(&mut self, role: Role, element: &Element, style: &Style) {
        let outer = self.role;
        self.role = if outer == Role::Cell { outer } else { role };
        self.children(element, style);
        self.flush();
        self.role = outer;
    }

    fn nested(&mut self, nest: Nest, element: &Element, style: &Style) {
        let depth = self.nesting.len();
        if depth < MAX_INDENTS {
            self.nesting.push(nest);
        }
        self.children(element, style);
        self.flush();
        self.nesting.truncate(depth);
    }

    fn list(&mut self, element: &Element, style: &Style) {
        let start = element.tag.attribute("start").and_then(|start| start.parse().ok()).unwrap_or(1);
        let first = if element.tag.name() == "ol" { Marker::Number(start) } else { Marker::Bullet };
        let outer = self.next_marker.replace(first);
        self.nested(Nest::List, element, style);
        self.next_marker = outer;
    }

    fn list_item(&mut self, element: &Element, style: &Style) {
        self.marker = self.next_marker.or(Some(Marker::Bullet));
        match &mut self.next_marker {
            None => self.nested(Nest::List, element, style),
            Some(marker) => {
                if let Marker::Number(number) = marker {
                    *number = number.saturating_add(1);
                }
                self.children(element, style);
                self.flush();
            }
        }
        self.marker = None;
    }

    fn table(&mut self, table: &Element, style: &Style) {
        table.elements().filter(|child| child.tag.name() == "caption").for_each(|caption| self.element(caption, style));
        let outer = std::mem::replace(&mut self.role, Role::Cell);
        let mut grid = Vec::new();
        // For each column, how many more rows a cell from above still covers.
        let mut covered: Vec<usize> = Vec::new();
        for row in rows(table) {
            let mut line = Vec::new();
            let mut column = 0;
            for cell in cells(row) {
                while covered.get(column).is_some_and(|&rows| rows > 0) {
                    line.push(Cell { text: Text::default(), columns: 1 });
                    column += 1;
                }
                let span =
                    |name| cell.tag.attribute(name).and_then(|n| n.parse().ok()).unwrap_or(1).clamp(1, MAX_COLUMN_SPAN);
                self.children(cell, &self.style_within(&cell.tag, style));
                self.text.trim_end();
                let columns = span("colspan");
                line.push(Cell { text: take(&mut self.text), columns });
                covered.resize(covered.len().max(column + columns), 0);
                covered[column..column + columns].fill(span("rowspan"));
                column += columns;
            }
            covered.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1));
            while covered.pop_if(|rows| *rows == 0).is_some() {}
            grid.push(line);
        }
        self.role = outer;
        self.push(Kind::Table(grid));
    }

    /// Ends the run of text under way.
    fn flush(&mut self) {
        self.text.trim_end();
        if self.text.string.is_empty() {
            return;
        }
        let kind = match self.role {
            Role::Cell => return self.text.push("\n", &Style::default()),
            Role::Paragraph => Kind::Paragraph(take(&mut self.text)),
            Role::Heading(level) => Kind::Heading(level, take(&mut self.text)),
            Role::Code => Kind::Code(take(&mut self.text)),
            Role::Caption => Kind::Caption(take(&mut self.text)),
        };
        self.push(kind);
    }

    fn push(&mut self, kind: Kind) {
        self.flush();
        self.blocks.push(Block {
            kind,
            nesting: self.nesting.clone(),
            marker: self.marker.take(),
            anchors: take(&mut self.anchors),
        });
    }
}
