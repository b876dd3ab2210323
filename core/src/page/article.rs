//! Lifts an article out of the web page around it.

use super::{clutter, nodes};
use crate::article::{self, collapse_spaces, links, text_to_html};
use crate::feed::dates;
use crate::model::{Body, ExtractError, Incoming, Warning};
use dom_query::Document;
use dom_smoothie::{Config, Readability};
use url::Url;

/// Less than this is a cookie notice or a paywall, not an article.
const MIN_CHARACTERS: usize = 200;

pub struct Extracted {
    /// Its address is the one that the page gives for itself, if that can be believed.
    pub article: Incoming,
    /// Without an article, the text is the page's description of itself.
    pub is_found: bool,
    /// Of bytes that could not be read as text.
    pub warnings: Vec<Warning>,
}

pub fn article_in(html: &str, address: Option<&Url>) -> Result<Extracted, ExtractError> {
    let document = nodes::parse(html)?;
    let own_address = own_address(&document, address);
    let base = nodes::base_of(&document, address.or(own_address.as_ref()));
    let heading = collapse_spaces(&document.select_single("h1").text());
    let time = document.select_single("article time[datetime], main time[datetime]").attr("datetime");
    // Classes tell our own reading of the text where code, footnotes and formulas are.
    let config = Config { keep_classes: true, ..Config::default() };
    let mut reader = Readability::with_document(document, None, Some(config)).map_err(|_| ExtractError::NoArticle)?;
    let facts = reader.get_article_metadata(reader.parse_json_ld());
    let title = without_site_name(collapse_spaces(&facts.title), heading);
    clutter::remove_from_page(&reader.doc);
    let lifted = reader.parse().ok();
    let text = lifted.as_ref().map(|_| clutter::article_without(&reader.doc, &title, base.as_ref()));
    let text = text.filter(|html| article::digest(html).text.len() >= MIN_CHARACTERS);
    let byline = facts.byline.or(lifted.and_then(|lifted| lifted.byline));
    let article = Incoming {
        title: Some(title).filter(|title| !title.is_empty()),
        url: own_address.or_else(|| address.cloned()).map(String::from),
        author: byline.as_deref().and_then(author_in),
        published: facts.published_time.as_deref().into_iter().chain(time.as_deref()).find_map(dates::parse),
        body: Body {
            html: text.clone().or_else(|| facts.excerpt.as_deref().map(text_to_html)).unwrap_or_default(),
            image: facts.image.and_then(|image| links::resolve(base.as_ref(), &image)).map(String::from),
            base: base.map(String::from),
            ..Body::default()
        },
        ..Incoming::default()
    };
    Ok(Extracted { article, is_found: text.is_some(), warnings: Vec::new() })
}

fn without_site_name(title: String, heading: String) -> String {
    let is_site_name =
        |rest: &str| rest.trim_start().starts_with(['|', '·', '–', '—', '-', '»']) && rest.starts_with(' ');
    // The longer part may be the title, after a heading that names the site.
    let is_cut =
        title.strip_prefix(&heading).is_some_and(|rest| is_site_name(rest) && rest.len() <= heading.len() + 12);
    if is_cut { heading } else { title }
}

/// A page must not pass for one of another site, and some name the front page or their section by mistake.
fn own_address(document: &Document, address: Option<&Url>) -> Option<Url> {
    let canonical = document.select_single("link[rel=canonical]").attr("href");
    let named = canonical.or_else(|| document.select_single("meta[property='og:url']").attr("content"))?;
    let url = links::resolve(address, &named).filter(|url| links::is_inner_page(url.as_str()))?;
    let is_same_site =
        address.is_none_or(|address| links::site_name(address.as_str()) == links::site_name(url.as_str()));
    let below = address.and_then(|address| address.path().strip_prefix(url.path())).unwrap_or_default();
    let is_section = !matches!(below.trim_matches('/'), "" | "amp" | "print" | "index.html");
    (links::is_web(url.as_str()) && is_same_site && !is_section).then_some(url)
}

fn author_in(byline: &str) -> Option<String> {
    let line = collapse_spaces(byline);
    let name = ["By ", "by ", "BY "].into_iter().find_map(|word| line.strip_prefix(word)).unwrap_or(&line);
    (!name.is_empty() && !links::is_web(name)).then(|| name.to_owned())
}

/// `embedded` gives the `data:` address for a picture's own, if it has one.
pub fn with_images_embedded(html: &str, mut embedded: impl FnMut(&str) -> Option<String>) -> String {
    let document = Document::fragment(html);
    for image in document.select("img[src]").nodes() {
        if let Some(data) = embedded(&image.attr_or("src", "")) {
            image.retain_attrs(&["alt", "title", "width", "height"]);
            image.set_attr("src", &data);
        }
    }
    document.select("picture:has(> img[src^='data:']) > source").remove();
    document.html_root().inner_html().to_string()
}
