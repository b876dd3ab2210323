//! What Readability takes for part of an article and is none: bylines, sharing, and pointers to other articles.

use super::nodes::{elements_in, is_heading, is_labelled, is_one_of, labels_of, line_of};
use crate::article::{links, same_words};
use dom_query::{Document, NodeRef};
use url::Url;

#[rustfmt::skip]
const CLUTTER: &[&str] = &[
    "ad", "ads", "advert", "advertisement", "author", "bio", "breadcrumb", "breadcrumbs", "byline", "consent", "cookie",
    "cookies", "copyright", "cta", "date", "dateline", "disclaimer", "meta", "modal", "newsletter", "noscript",
    "outbrain", "overlay", "paywall", "postinfo", "postmeta", "promo", "published", "recirc", "recommended", "related",
    "share", "sharing", "signup", "social", "submitted", "subscribe", "subscription", "taboola", "tags", "timestamp",
    "trending",
];
/// These stay, set apart from the running text.
const CAPTIONS: &[&str] = &["caption", "credit", "credits", "standfirst", "subtitle", "dek"];
#[rustfmt::skip]
const PLEAS: &[&str] = &[
    "subscribe", "sign up", "newsletter", "follow ", "all rights reserved", "copyright", "©", "share this", "contact us",
];
/// An element with more text than this is not dropped for its looks alone.
const LONGEST_CLUTTER: usize = 500;
/// A line this long at the top is the article's first.
const SHORTEST_OPENING: usize = 80;
const MEDIA: &[&str] = &["img", "picture", "video", "audio", "iframe", "svg", "math"];
const BLOCKS: &[&str] = &["div", "p", "section", "aside", "header", "footer", "ul", "ol", "h2", "h3", "h4", "h5", "h6"];
/// In these, a class names a part of the content.
const CONTENT: &[&str] = &["pre", "code", "table", "blockquote", "math", "svg", "figcaption"];

/// Readability drops the classes of the wrappers that it unwraps, so those are looked at first.
pub fn remove_from_page(page: &Document) {
    let Some(body) = page.body() else { return };
    for field in page.select("input[type=email]").nodes() {
        let boxes = field.ancestors_it(Some(4)).take_while(|outer| is_short(outer) && !holds_content(outer));
        boxes.last().inspect(|outer| outer.remove_from_parent());
    }
    let unwanted = outermost(&body, |node| {
        if is_caption(node) {
            node.rename("figcaption");
            return false;
        }
        is_one_of(node, &["nav"])
            || (is_labelled(node, CLUTTER) && stands_alone(node) && is_short(node) && !holds_content(node))
    });
    unwanted.iter().for_each(NodeRef::remove_from_parent);
}

/// The HTML of the article that Readability has left in `page`.
pub fn article_without(page: &Document, title: &str, base: Option<&Url>) -> String {
    let selection = page.select_single("#readability-page-1");
    let Some(root) = selection.nodes().first() else { return String::new() };
    let pointers = outermost(root, |node| is_pointer(node, base));
    // Where they are much of it, the links are what the article is about.
    if pointers.iter().map(NodeRef::normalized_char_count).sum::<usize>() * 5 < root.normalized_char_count() * 2 {
        pointers.iter().for_each(NodeRef::remove_from_parent);
    }
    trim_ends(root, title);
    root.inner_html().to_string()
}

/// In reading order, and none within another.
fn outermost<'a>(root: &NodeRef<'a>, is_wanted: impl Fn(&NodeRef) -> bool) -> Vec<NodeRef<'a>> {
    let mut found = Vec::new();
    let mut pending: Vec<NodeRef> = root.children_it(true).filter(NodeRef::is_element).collect();
    while let Some(node) = pending.pop() {
        if is_wanted(&node) {
            found.push(node);
        } else if !is_one_of(&node, CONTENT) {
            pending.extend(node.children_it(true).filter(NodeRef::is_element));
        }
    }
    found
}

/// Takes off the title and the dateline above the text, and the pleas and orphaned headings below it.
fn trim_ends(root: &NodeRef, title: &str) {
    let is_leaf = |node: &NodeRef| {
        is_heading(node) || is_one_of(node, &["p", "ul", "ol", "pre", "table", "blockquote", "figure"])
    };
    let blocks = outermost(root, is_leaf);
    let is_line = |node: &NodeRef| (node.has_name("p") || is_heading(node)) && !has_media(node);
    let opening = blocks.iter().position(|node| node.has_name("p") && node.normalized_char_count() >= SHORTEST_OPENING);
    let (head, rest) = blocks.split_at(opening.unwrap_or(0));
    for node in head.iter().filter(|node| is_line(node)) {
        if same_words(&line_of(node), title) || (node.has_name("p") && is_dateline(&line_of(node))) {
            node.remove_from_parent();
        }
    }
    let is_tail =
        |node: &&NodeRef| node.normalized_char_count() == 0 || (is_line(node) && (is_heading(node) || is_plea(node)));
    for node in rest.iter().skip(1).rev().take_while(is_tail).filter(|node| !has_media(node)) {
        node.remove_from_parent();
    }
}

fn is_dateline(line: &str) -> bool {
    let numbers = || line.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty());
    let has_year = numbers().any(|number| number.len() == 4 && number.starts_with("20"));
    (has_year && numbers().count() > 1 && !line.ends_with(['.', '!', '?', '。'])) || line.starts_with("By ")
}

fn is_plea(node: &NodeRef) -> bool {
    let line = line_of(node).to_lowercase();
    let is_set_apart =
        line.len() < SHORTEST_OPENING || elements_in(node).any(|inner| is_one_of(&inner, &["a", "em", "i", "small"]));
    is_short(node) && is_set_apart && PLEAS.iter().any(|words| line.contains(words))
}

fn is_short(node: &NodeRef) -> bool {
    node.normalized_char_count() < LONGEST_CLUTTER
}

/// Words within a sentence stay, whatever they are called.
fn stands_alone(node: &NodeRef) -> bool {
    is_one_of(node, BLOCKS) || node.parent().is_none_or(|parent| parent.immediate_text().trim().len() < 12)
}

fn holds_content(node: &NodeRef) -> bool {
    elements_in(node).any(|inner| is_one_of(&inner, &["blockquote", "pre", "table", "h1", "figcaption"]))
}

fn has_media(node: &NodeRef) -> bool {
    is_one_of(node, MEDIA) || elements_in(node).any(|inner| is_one_of(&inner, MEDIA))
}

fn is_caption(node: &NodeRef) -> bool {
    let is_named = || labels_of(node).iter().any(|label| CAPTIONS.iter().any(|word| label.ends_with(word)));
    let frames_picture = |outer: NodeRef| {
        (outer.has_name("figure") || is_labelled(&outer, &["image", "photo", "figure"]))
            && outer.element_children().len() <= 3
            && is_short(&outer)
            && has_media(&outer)
    };
    let is_below_picture = || node.has_name("p") && node.parent().is_some_and(frames_picture);
    is_one_of(node, &["div", "p", "span", "small", "cite", "em", "h2"])
        && (is_named() || is_below_picture())
        && is_short(node)
        && stands_alone(node)
        && !has_media(node)
}

/// Nearly all of it links to the site's other pages, as "Read also: …", a row of teasers or a hover card does.
fn is_pointer(node: &NodeRef, base: Option<&Url>) -> bool {
    if !(is_one_of(node, BLOCKS) || node.has_name("span")) || holds_content(node) {
        return false;
    }
    let stays_on_site = |link: &NodeRef| {
        let href = link.attr_or("href", "#");
        let url = links::resolve(base, &href).map(String::from);
        !href.starts_with('#') && url.is_none_or(|url| links::other_site(&url, base.map(Url::as_str)).is_none())
    };
    let own_links = elements_in(node).filter(|inner| inner.has_name("a") && stays_on_site(inner));
    let lengths: Vec<usize> = own_links.map(|link| link.normalized_char_count()).filter(|&length| length > 0).collect();
    let fewest = if node.has_name("span") || has_media(node) { 3 } else { 1 };
    let line = line_of(node);
    let lead_in = line.split_once(':').map_or(0, |(words, _)| words.chars().count()).min(20);
    lengths.len() >= fewest && (lengths.iter().sum::<usize>() + lead_in) * 10 >= line.chars().count() * 8
}
