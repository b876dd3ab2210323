//! Makes an article of each element that a list's selector matches.

use super::links::{Site, is_in_sentence, is_index};
use super::regions::{self, Surroundings, elements_of};
use crate::article::collapse_spaces;
use crate::feed::dates;
use crate::model::{Body, ExtractError, Incoming, Selectors, Time, shorten};
use crate::page::nodes::{elements_in, is_heading, is_labelled, is_one_of, line_of};
use dom_query::{Document, Matcher, NodeRef};
use std::collections::{HashMap, HashSet};
use url::Url;

const MOST_ITEMS: usize = 1000;
const LONGEST_TITLE: usize = 300;
/// Shorter paragraphs are bylines and counts, unless they are sentences.
const SHORTEST_SUMMARY: usize = 60;
const SHORTEST_SENTENCE: usize = 20;
pub const TITLE_LABELS: &[&str] = &["title", "headline", "heading", "titleline"];

/// An item's headline, and its link if that is evident.
pub struct Headline<'a> {
    pub node: NodeRef<'a>,
    pub title: String,
    pub url: Option<Url>,
}

fn matcher(selector: &str) -> Result<Option<Matcher>, ExtractError> {
    let parsed = (!selector.trim().is_empty()).then(|| Matcher::new(selector));
    parsed.transpose().map_err(|_| ExtractError::BadSelector)
}

fn with_own<'a>(node: &NodeRef<'a>) -> impl Iterator<Item = NodeRef<'a>> {
    std::iter::once(*node).chain(elements_in(node))
}

pub fn read(document: &Document, site: Site, selectors: &Selectors) -> Result<Vec<Incoming>, ExtractError> {
    let items = matcher(&selectors.items)?.ok_or(ExtractError::BadSelector)?;
    let [title, link, date] = [matcher(&selectors.title)?, matcher(&selectors.link)?, matcher(&selectors.date)?];
    let mut headlines = headlines(document, site, &Surroundings::of(document), &items);
    let mut regions = regions::around(&headlines.iter().map(|headline| headline.node).collect::<Vec<_>>());
    for (headline, region) in headlines.iter_mut().zip(&mut regions) {
        if let Some(node) = chosen(region, title.as_ref()) {
            headline.title = line_of(&node);
        }
        if let Some(node) = chosen(region, link.as_ref()) {
            headline.url = with_own(&node).find_map(|node| site.target(&node));
        }
    }
    complete_links(&mut headlines, &regions, site);
    let mut seen = HashSet::new();
    let article = |(headline, region): (Headline, Vec<NodeRef>)| {
        let url = headline.url.clone().filter(|url| seen.insert(url.clone()))?;
        let html = if site.is_within_page(&url) { whole_text(&region) } else { summary(&region, &headline) };
        Some(Incoming {
            guid: Some(url.to_string()),
            title: Some(shorten(&headline.title, LONGEST_TITLE)),
            published: chosen(&region, date.as_ref()).map_or_else(|| date_in(&region, &url), |node| date_of(&node)),
            body: Body { html, base: Some(site.base.to_string()), ..Body::default() },
            url: Some(url.into()),
            ..Incoming::default()
        })
    };
    Ok(headlines.into_iter().zip(regions).filter_map(article).collect())
}

fn chosen<'a>(region: &[NodeRef<'a>], matcher: Option<&Matcher>) -> Option<NodeRef<'a>> {
    let matcher = matcher?;
    elements_of(region).find(|node| node.is_match(matcher))
}

/// Matches in menus and sidebars are left out, unless most are there.
pub fn headlines<'a>(
    document: &'a Document,
    site: Site,
    surroundings: &Surroundings,
    items: &Matcher,
) -> Vec<Headline<'a>> {
    let matches = document.select_matcher(items);
    let (aside, main): (Vec<NodeRef>, Vec<NodeRef>) = matches.nodes().iter().partition(|node| surroundings.hold(node));
    let nodes = if main.len() * 2 >= aside.len() { main } else { matches.nodes().to_vec() };
    let mut seen = HashSet::new();
    let mut found: Vec<Headline> = nodes.into_iter().take(MOST_ITEMS).map(|node| headline(node, site)).collect();
    found.retain(|headline| {
        headline.title.contains(char::is_alphanumeric) && headline.url.clone().is_none_or(|url| seen.insert(url))
    });
    found
}

/// `node` may be a link, a title, or a whole item.
fn headline<'a>(node: NodeRef<'a>, site: Site) -> Headline<'a> {
    let has_words = |inner: &NodeRef| inner.normalized_char_count() > 0;
    let titled = with_own(&node).filter(has_words).find(is_heading);
    let titled = titled.or_else(|| with_own(&node).filter(has_words).find(|inner| is_labelled(inner, TITLE_LABELS)));
    let scope = titled.unwrap_or(node);
    let links = with_own(&scope).filter(|inner| site.target(inner).is_some());
    let longest = links.min_by_key(|link| std::cmp::Reverse(link.normalized_char_count()));
    let around = || scope.ancestors_it(None).find(|outer| outer.has_name("a"));
    let is_title =
        |link: &NodeRef| titled.is_none() || link.normalized_char_count() * 2 > scope.normalized_char_count();
    let title = longest.filter(is_title).unwrap_or(scope);
    let title = line_of(&titled.map_or_else(|| title_in_card(title), |_| title));
    let label = || collapse_spaces(&node.attr("aria-label").or_else(|| node.attr("title")).unwrap_or_default());
    let url = longest.or_else(around).and_then(|link| site.target(&link));
    Headline { node, title: if title.is_empty() { label() } else { title }, url }
}

/// A card that is one link has its date, its title and its summary in parts of their own.
fn title_in_card(card: NodeRef) -> NodeRef {
    let has_own_words = |node: &NodeRef| node.immediate_text().contains(char::is_alphanumeric);
    let (dated, parts): (Vec<NodeRef>, Vec<NodeRef>) =
        elements_in(&card).filter(has_own_words).partition(regions::is_date);
    let is_divided = !dated.is_empty() || parts.iter().filter(|part| is_one_of(part, &["p", "div"])).count() > 1;
    let is_bold = |part: &&NodeRef| is_one_of(part, &["b", "strong"]) || is_labelled(part, &["bold", "semibold"]);
    let is_phrase = |part: &&NodeRef| !line_of(part).ends_with(['.', '…', '。']);
    let longest = || parts.iter().filter(is_phrase).max_by_key(|part| part.normalized_char_count());
    let title = parts.iter().find(is_bold).or_else(longest).or(parts.first());
    title.copied().filter(|_| is_divided && !has_own_words(&card)).unwrap_or(card)
}

/// A title that is no link gets the link, like "Read more", that the most items have one of. Else it gets its anchor.
pub fn complete_links(headlines: &mut [Headline], regions: &[Vec<NodeRef>], site: Site) {
    let links_in = |region: &Vec<NodeRef>| -> Vec<Url> {
        let mut links: Vec<NodeRef> = elements_of(region).filter(|node| node.has_name("a")).collect();
        links.sort_by_cached_key(is_in_sentence);
        let targets = links.iter().filter_map(|link| site.target(link));
        targets.filter(|url| !site.is_within_page(url) && !is_index(url) && url.fragment().is_none()).collect()
    };
    let unlinked: Vec<(&mut Headline, Vec<Url>)> = (headlines.iter_mut().zip(regions))
        .filter(|(headline, _)| headline.url.is_none())
        .map(|(headline, region)| (headline, links_in(region)))
        .collect();
    // For each shape, where it first stood, and its first address in each item.
    let mut shapes: HashMap<String, (usize, HashSet<&Url>)> = HashMap::new();
    for (_, urls) in &unlinked {
        let mut seen = HashSet::new();
        for (place, url) in urls.iter().enumerate().filter(|(_, url)| seen.insert(site.shape(url))) {
            shapes.entry(site.shape(url)).or_insert((place, HashSet::new())).1.insert(url);
        }
    }
    let usual = shapes.into_iter().filter(|(_, (_, urls))| urls.len() * 10 >= unlinked.len() * 7);
    let usual = usual.max_by_key(|(shape, (place, urls))| (urls.len(), std::cmp::Reverse((*place, shape.clone()))));
    let usual = usual.map(|(shape, _)| shape);
    for (headline, urls) in unlinked {
        headline.url = match &usual {
            Some(shape) => urls.into_iter().find(|url| site.shape(url) == *shape),
            None => anchor_of(&headline.node).and_then(|anchor| site.address.join(&format!("#{anchor}")).ok()),
        };
    }
}

fn anchor_of(node: &NodeRef) -> Option<String> {
    let empty_before = node.prev_element_sibling().filter(|before| before.normalized_char_count() == 0);
    let name = |node: NodeRef| node.id_attr().or_else(|| node.attr("name"));
    with_own(node)
        .chain(empty_before)
        .chain(node.parent().filter(|_| node.prev_element_sibling().is_none()))
        .find_map(name)
        .map(String::from)
}

fn whole_text(region: &[NodeRef]) -> String {
    region.iter().filter(|node| !is_heading(node)).map(|node| node.html().to_string()).collect()
}

fn summary(region: &[NodeRef], headline: &Headline) -> String {
    let is_summary = |node: &NodeRef| {
        let is_text = node.has_name("p") || is_labelled(node, &["summary", "excerpt", "description", "teaser", "dek"]);
        let has_blocks = || elements_in(node).any(|inner| is_heading(&inner) || is_one_of(&inner, &["p", "div"]));
        let shortest = || {
            if line_of(node).ends_with(['.', '!', '?', '…', '。']) { SHORTEST_SENTENCE } else { SHORTEST_SUMMARY }
        };
        is_text && node.normalized_char_count() >= shortest() && !has_blocks() && line_of(node) != headline.title
    };
    let paragraphs: Vec<NodeRef> = elements_of(region).filter(is_summary).collect();
    let is_in_text =
        |node: &NodeRef| node.ancestors_it(None).any(|outer| paragraphs.iter().any(|each| each.id == outer.id));
    let picture = elements_of(region).find(|node| node.has_name("img") && !is_labelled(node, &["avatar", "icon"]));
    let picture = picture.filter(|node| !is_in_text(node)).map(|node| node.html().to_string());
    picture.into_iter().chain(paragraphs.iter().map(|node| format!("<p>{}</p>", node.inner_html()))).collect()
}

fn date_of(node: &NodeRef) -> Option<Time> {
    let written = [node.attr("datetime"), node.attr("title"), Some(node.immediate_text())];
    written.into_iter().flatten().find_map(|text| dates::parse(text.trim_matches([' ', '\n', '\t', '·', '|', ','])))
}

fn date_in(region: &[NodeRef], url: &Url) -> Option<Time> {
    let marked = elements_of(region).filter(|node| node.has_name("time")).find_map(|node| date_of(&node));
    let has_year = |node: &NodeRef| node.immediate_text().contains("20") || node.attr_or("title", "").starts_with("20");
    marked.or_else(|| elements_of(region).filter(has_year).find_map(|node| date_of(&node))).or_else(|| {
        let segments: Vec<&str> = url.path_segments()?.collect();
        let is_day = |parts: &&[&str]| parts.iter().map(|part| part.len()).eq([4, 2, 2]);
        segments.windows(3).filter(is_day).find_map(|parts| dates::parse(&parts.join("-")))
    })
}
