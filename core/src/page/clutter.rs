//! What Readability takes for part of an article and is none: bylines, sharing, and pointers to other articles.

use super::nodes::{elements_in, is_heading, is_labelled, is_one_of, labels_of, line_of};
use crate::article::{links, same_words};
use dom_query::{Document, NodeRef};
use url::Url;

#[rustfmt::skip]
const CLUTTER: &[&str] = &[
    "ad", "ads", "advert", "advertisement", "author", "bio", "breadcrumb", "breadcrumbs", "byline", "consent", "cookie",
    "cookies", "copyright", "cta", "date", "dateline", "disclaimer", "meta", "modal", "newsletter", "noscript",
    "outbrain", "paywall", "postinfo", "postmeta", "promo", "published", "recirc", "recommended", "related",
    "share", "sharing", "signup", "social", "submitted", "subscribe", "subscription", "taboola", "tags", "timestamp",
    "trending",
];
/// These stay, set apart from the running text.
const CAPTIONS: &[&str] = &["caption", "credit", "credits", "standfirst", "subtitle", "dek"];
/// At the start of a short line, or anywhere in one that has a link.
const PLEAS: &[&str] = &["subscribe", "sign up", "follow us", "follow me", "copyright 2", "share this", "contact us"];
const LINKED_PLEAS: &[&str] = &["newsletter", "follow ", "copyright"];
const NOTICES: &[&str] = &["all rights reserved", "©"];
/// A line with one of these leads to other articles, and is no part of this one.
#[rustfmt::skip]
const POINTING_WORDS: &[&str] = &[
    "also", "latest", "like", "more", "most", "next", "popular", "previous", "recommended", "related", "top", "trending",
];
const SENTENCE_ENDS: [char; 4] = ['.', '!', '?', '。'];
/// Holds an id while Readability, which would judge by its words, is at work.
const SPARED_ID: &str = "data-spared-id";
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
    for node in elements_in(&body).filter(is_named_after_heading).collect::<Vec<_>>() {
        node.set_attr(SPARED_ID, &node.attr_or("id", ""));
        node.remove_attr("id");
    }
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
    for node in elements_in(root).filter(|node| node.has_attr(SPARED_ID)).collect::<Vec<_>>() {
        node.set_attr("id", &node.attr_or(SPARED_ID, ""));
        node.remove_attr(SPARED_ID);
    }
    let mut pointers = outermost(root, |node| is_pointer(node, base));
    pointers.retain(|node| !is_introduced(node) && !heads_text(node));
    // Where they are much of it, the links are what the article is about.
    if pointers.iter().map(NodeRef::normalized_char_count).sum::<usize>() * 5 < root.normalized_char_count() * 2 {
        pointers.iter().for_each(NodeRef::remove_from_parent);
    }
    trim_ends(root, title);
    root.inner_html().to_string()
}

/// As site generators name a section. Such an id tells what the text is about, and not what it is.
fn is_named_after_heading(node: &NodeRef) -> bool {
    let Some(id) = node.id_attr() else { return false };
    let letters = |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let heading =
        [*node].into_iter().chain(node.children_it(false).filter(NodeRef::is_element).take(2)).find(is_heading);
    heading.is_some_and(|heading| letters(&heading.text()) == letters(&id) && heads_text(&heading) && !is_comments(&id))
}

fn is_comments(id: &str) -> bool {
    id.trim_end_matches('s').eq_ignore_ascii_case("comment")
}

fn heads_text(node: &NodeRef) -> bool {
    let is_text = |next: NodeRef| {
        let linked: usize =
            elements_in(&next).filter(|inner| inner.has_name("a")).map(|link| link.normalized_char_count()).sum();
        next.normalized_char_count() >= linked * 2 + SHORTEST_OPENING / 2 || has_media(&next)
    };
    is_heading(node) && !points_elsewhere(&line_of(node)) && node.next_element_sibling().is_some_and(is_text)
}

/// The article announces it, with a colon or a heading.
fn is_introduced(node: &NodeRef) -> bool {
    let introduces = |before: NodeRef| {
        let line = line_of(&before);
        (is_heading(&before) || line.ends_with(':')) && !points_elsewhere(&line)
    };
    !has_media(node) && node.prev_element_sibling().is_some_and(introduces)
}

fn points_elsewhere(line: &str) -> bool {
    let line = line.to_lowercase();
    line.split(|letter: char| !letter.is_alphabetic()).take(4).any(|word| POINTING_WORDS.contains(&word))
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
        is_heading(node)
            || is_one_of(node, MEDIA)
            || is_one_of(node, &["p", "ul", "ol", "dl", "pre", "table", "blockquote", "figure"])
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
    let is_blank = |node: &NodeRef| node.normalized_char_count() == 0 && !has_media(node);
    let is_tail = |node: &&NodeRef| is_blank(node) || (is_line(node) && (is_heading(node) || is_plea(node)));
    rest.iter().skip(1).rev().take_while(is_tail).for_each(NodeRef::remove_from_parent);
}

fn is_dateline(line: &str) -> bool {
    let numbers = || line.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty());
    let has_year = numbers().any(|number| number.len() == 4 && number.starts_with("20"));
    let is_sentence = line.trim_end_matches(['"', '”', '’', '»', ')']).ends_with(SENTENCE_ENDS);
    !is_sentence && ((has_year && numbers().count() > 1) || line.starts_with("By "))
}

fn is_plea(node: &NodeRef) -> bool {
    let line = line_of(node).to_lowercase();
    let has_any = |phrases: &[&str]| phrases.iter().any(|words| line.contains(words));
    let has_link = elements_in(node).any(|inner| inner.has_name("a"));
    let begins_so = line.len() < SHORTEST_OPENING && PLEAS.iter().any(|words| line.starts_with(words));
    is_short(node) && (begins_so || has_any(NOTICES) || (has_link && (has_any(PLEAS) || has_any(LINKED_PLEAS))))
}

fn is_short(node: &NodeRef) -> bool {
    node.normalized_char_count() < LONGEST_CLUTTER
}

/// Words within a sentence stay, whatever they are called.
fn stands_alone(node: &NodeRef) -> bool {
    let other_text = |parent: NodeRef| match is_one_of(&parent, &["li", "dd", "dt"]) {
        true => parent.normalized_char_count().saturating_sub(node.normalized_char_count()),
        false => parent.immediate_text().trim().len(),
    };
    is_one_of(node, BLOCKS) || node.parent().map_or(0, other_text) < 12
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
        let is_other_page = |url: Url| {
            let is_here =
                base.is_some_and(|base| links::without_query(url.as_str()) == links::without_query(base.as_str()));
            !(is_file(&url) || (is_here && url.fragment().is_some()))
                && links::other_site(url.as_str(), base.map(Url::as_str)).is_none()
        };
        // Without a base, any will do to tell a file from a page.
        let is_page = || Url::parse("file:///").and_then(|root| root.join(&href)).is_ok_and(|url| !is_file(&url));
        !href.starts_with('#') && links::resolve(base, &href).map_or_else(is_page, is_other_page)
    };
    let own_links = elements_in(node).filter(|inner| inner.has_name("a") && stays_on_site(inner));
    let lengths: Vec<usize> = own_links.map(|link| link.normalized_char_count()).filter(|&length| length > 0).collect();
    let fewest = if node.has_name("span") || has_media(node) { 3 } else { 1 };
    let line = line_of(node);
    let lead_in = line.split_once(':').map_or(0, |(words, _)| words.chars().count()).min(20);
    lengths.len() >= fewest && (lengths.iter().sum::<usize>() + lead_in) * 10 >= line.chars().count() * 8
}

fn is_file(url: &Url) -> bool {
    let name = url.path().rsplit('/').next().unwrap_or_default().to_lowercase();
    let is_page =
        |ending: &str| ["htm", "php", "asp", "jsp", "cfm", "cms", "ece"].iter().any(|part| ending.contains(part));
    name.rsplit_once('.')
        .is_some_and(|(_, ending)| ending.len() <= 4 && ending.contains(char::is_alphabetic) && !is_page(ending))
}
