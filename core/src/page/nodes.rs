//! Parsing a page, and questions about its elements.

use crate::article::{self, collapse_spaces, links};
use crate::feed::{self, decode::Decoded};
use crate::model::{ExtractError, FileKind, MAX_PAGE_ELEMENTS};
use dom_query::{Document, NodeRef};

use url::Url;

/// The error says what the bytes are instead.
pub fn text_of<'a>(bytes: &'a [u8], charset: Option<&str>) -> Result<Decoded<'a>, ExtractError> {
    match feed::guess(bytes) {
        FileKind::Html | FileKind::Text | FileKind::OtherXml => Ok(feed::decode::decode_page(bytes, charset)),
        other => Err(ExtractError::NotAPage(other)),
    }
}

pub fn parse(html: &str) -> Result<Document, ExtractError> {
    if article::count_elements(html) > MAX_PAGE_ELEMENTS {
        return Err(ExtractError::TooManyElements);
    }
    if article::is_too_deep(html) {
        return Err(ExtractError::TooDeep);
    }
    let document = Document::from(html);
    // Mending bad markup adds elements.
    if elements_in(&document.root()).nth(MAX_PAGE_ELEMENTS).is_some() {
        return Err(ExtractError::TooManyElements);
    }
    Ok(document)
}

/// What relative addresses in it are relative to.
pub fn base_of(document: &Document, address: Option<&Url>) -> Option<Url> {
    let declared = document.base_uri().and_then(|base| links::resolve(address, &base));
    declared.filter(|url| links::is_web(url.as_str())).or_else(|| address.cloned())
}

pub fn elements_in<'a>(node: &NodeRef<'a>) -> impl Iterator<Item = NodeRef<'a>> {
    node.descendants_it().filter(NodeRef::is_element)
}

pub fn is_one_of(node: &NodeRef, names: &[&str]) -> bool {
    node.qual_name_ref().is_some_and(|name| names.contains(&&*name.local))
}

pub fn is_heading(node: &NodeRef) -> bool {
    is_one_of(node, &["h1", "h2", "h3", "h4", "h5", "h6"])
}

pub fn line_of(node: &NodeRef) -> String {
    collapse_spaces(&node.text())
}

/// The words of its classes and its id, in lower case. `postMeta__date` has three.
pub fn labels_of(node: &NodeRef) -> Vec<String> {
    let mut words = Vec::new();
    for names in [node.class(), node.id_attr()].into_iter().flatten() {
        let mut previous = ' ';
        for letter in names.chars() {
            let begins_word = !previous.is_ascii_alphabetic() || (previous.is_lowercase() && letter.is_uppercase());
            if letter.is_ascii_alphabetic() && begins_word {
                words.push(String::new());
            }
            if let Some(word) = words.last_mut().filter(|_| letter.is_ascii_alphabetic()) {
                word.push(letter.to_ascii_lowercase());
            }
            previous = letter;
        }
    }
    words
}

pub fn is_labelled(node: &NodeRef, words: &[&str]) -> bool {
    labels_of(node).iter().any(|label| words.contains(&label.as_str()))
}
