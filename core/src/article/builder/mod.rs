//! Turns a tree of HTML elements into blocks. [`walk`] chooses what each element is, and a file does each kind.

mod attachments;
mod code;
mod css;
mod embeds;
mod figures;
mod groups;
mod inherited;
mod inline;
mod lists;
mod output;
mod pictures;
mod svg;
mod tables;
mod visibility;
mod walk;

use super::dom;
use super::{Block, Document, Kind, Text};
use crate::model::{Body, MAX_NESTING};
use std::borrow::Cow;

pub fn parse(body: &Body) -> Document {
    let tree = dom::parse(&as_html(&body.html));
    let mut document = Document { blocks: walk::blocks_of(&tree.root, body.base.as_deref()) };
    if tree.too_deep {
        let notice = t!("article-too-deep", limit = MAX_NESTING);
        document.blocks.push(Block::new(Kind::Caption(Text::plain(&notice))));
    }
    attachments::add(&mut document, body);
    document
}

/// Show notes are often plain text where HTML belongs, and their lines are all the structure that they have.
fn as_html(text: &str) -> Cow<'_, str> {
    let mut tags = text.split('<').skip(1).filter(|rest| begins_tag(rest)).peekable();
    if tags.peek().is_none() {
        return Cow::Owned(text.trim().replace('<', "&lt;").replace("&lt;/", "</").replace('\n', "<br>"));
    }
    let is_link = |rest: &str| rest.starts_with("a ") && rest.split('>').next().is_some_and(|tag| !tag.contains('\n'));
    let has_short_lines = || {
        text.trim().lines().filter(|line| !line.trim().is_empty()).nth(2).is_some()
            && text.lines().any(|line| line.starts_with(|c: char| c.is_ascii_digit() || "(-*•".contains(c)))
    };
    if tags.all(is_link) && has_short_lines() {
        Cow::Owned(text.trim().replace('\n', "<br>"))
    } else {
        Cow::Borrowed(text)
    }
}

/// Whether what follows a `<` is a tag, and not an address in brackets.
fn begins_tag(rest: &str) -> bool {
    let name = rest.split(|character: char| character.is_whitespace() || character == '>').next().unwrap_or(rest);
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '!')
        && !name.contains('@')
        && !name.contains("://")
}
