//! Finds a page's lists: headlines are grouped by the tags and classes above them, and each group is judged.

use super::items::{self, Headline, TITLE_LABELS};
use super::links::{ELSEWHERE, Site, is_in_sentence, is_index};
use super::regions::{self, Surroundings};
use crate::page::nodes::{elements_in, is_heading, is_labelled};
use dom_query::{Document, Matcher, NodeRef};
use std::collections::{HashMap, HashSet};
use url::Url;

const GROUPS_JUDGED: usize = 30;
const MOST_LISTS: usize = 6;
/// Below it lie menus, which are not worth offering.
const LEAST_QUALITY: f32 = 0.12;
const MOST_STEPS: usize = 4;

struct Group {
    selector: String,
    urls: HashSet<Url>,
    shapes: Vec<String>,
    /// How much its items look like articles: the sum, where a perfect one counts 1.
    score: f32,
    is_in_surroundings: bool,
}

/// Selectors, the likeliest first.
pub fn lists(document: &Document, site: Site) -> Vec<String> {
    let surroundings = Surroundings::of(document);
    let judge = |selector| Group::judge(document, site, &surroundings, selector);
    let mut groups: Vec<Group> = selectors(document, site, &surroundings).into_iter().filter_map(judge).collect();
    groups.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
    let Some(best) = groups.iter().find(|best| best.urls.len() > 1 && !best.is_menu()) else { return Vec::new() };
    // A front page shows its lead story, its features and the rest in different boxes.
    let mut joined = vec![best.selector.as_str()];
    let mut covered = best.urls.clone();
    let mut others = Vec::new();
    for group in &groups {
        if group.urls.is_subset(&covered) {
            continue;
        }
        if group.goes_with(best) {
            joined.push(&group.selector);
            covered.extend(group.urls.iter().cloned());
        } else if group.urls.len() > 2 && group.quality() >= LEAST_QUALITY {
            others.push(group.selector.clone());
        }
    }
    let alone = (joined.len() > 1).then(|| best.selector.clone());
    [joined.join(", ")].into_iter().chain(alone).chain(others).take(MOST_LISTS).collect()
}

impl Group {
    fn judge(document: &Document, site: Site, surroundings: &Surroundings, selector: String) -> Option<Self> {
        let mut headlines = items::headlines(document, site, surroundings, &Matcher::new(&selector).ok()?);
        if headlines.iter().any(|headline| headline.url.is_none()) {
            let regions = regions::around(&headlines.iter().map(|headline| headline.node).collect::<Vec<_>>());
            items::complete_links(&mut headlines, &regions, site);
        }
        let mut titles = HashSet::new();
        let is_in_surroundings = headlines.iter().all(|headline| surroundings.hold(&headline.node));
        let mut group = Self { selector, urls: HashSet::new(), shapes: Vec::new(), score: 0.0, is_in_surroundings };
        for headline in &headlines {
            let Some(url) = headline.url.as_ref().filter(|&url| group.urls.insert(url.clone())) else { continue };
            group.shapes.push(site.shape(url));
            if titles.insert(&headline.title) {
                group.score += likeness(headline, url, site, surroundings);
            }
        }
        Some(group).filter(|group| group.score > 0.0)
    }

    fn quality(&self) -> f32 {
        self.score / self.urls.len() as f32
    }

    fn is_menu(&self) -> bool {
        self.is_in_surroundings && self.quality() < LEAST_QUALITY / 2.0
    }

    /// Many poor links must not outweigh a few good ones.
    fn weight(&self) -> f32 {
        self.score.sqrt() * self.quality()
    }

    fn goes_with(&self, best: &Self) -> bool {
        let alike = self.shapes.iter().filter(|shape| best.shapes.contains(shape)).count();
        // A link blog's own posts look like none of its links.
        let is_link_blog = best.shapes.iter().filter(|shape| *shape == ELSEWHERE).count() * 2 > best.shapes.len();
        (self.quality() >= 0.7 * best.quality() && alike * 4 >= self.shapes.len() * 3)
            || (is_link_blog && self.quality() > best.quality().max(0.9))
    }
}

/// In scripts without spaces, two letters count as a word.
pub fn words_in(title: &str) -> usize {
    let unspaced =
        title.chars().filter(|letter| matches!(letter, '\u{e00}'..='\u{eff}' | '\u{2e80}'..='\u{9fff}')).count();
    title.split_whitespace().count() + unspaced / 2
}

fn likeness(headline: &Headline, url: &Url, site: Site, surroundings: &Surroundings) -> f32 {
    let node = &headline.node;
    let length = match words_in(&headline.title) {
        0 | 1 => 0.1,
        2 => 0.3,
        3 => 0.6,
        4 => 0.8,
        5..=30 => 1.0,
        _ => 0.5,
    };
    let factors = [
        (!is_title(node), 0.6),
        (!is_near(node, is_heading), 0.85),
        (is_in_sentence(node), 0.1),
        (surroundings.hold(node), 0.25),
        (is_index(url), 0.2),
        (!site.is_own(url), 0.8),
        (site.is_within_page(url), 0.6),
    ];
    factors.into_iter().filter(|(applies, _)| *applies).fold(length, |score, (_, factor)| score * factor)
}

fn is_title(node: &NodeRef) -> bool {
    is_near(node, |each| is_heading(each) || each.has_name("dt") || is_labelled(each, TITLE_LABELS))
}

fn is_near(node: &NodeRef, is_such: fn(&NodeRef) -> bool) -> bool {
    is_such(node) || node.ancestors_it(Some(2)).chain(elements_in(node)).any(|each| is_such(&each))
}

/// Those of the links and the unlinked titles, the commonest first.
fn selectors(document: &Document, site: Site, surroundings: &Surroundings) -> Vec<String> {
    let is_unlinked_title = |node: &NodeRef| {
        (is_heading(node) || is_labelled(node, TITLE_LABELS))
            && node.ancestors_it(None).chain(elements_in(node)).all(|other| site.target(&other).is_none())
    };
    let mut counts: HashMap<String, usize> = HashMap::new();
    for node in document.body().iter().flat_map(elements_in) {
        let is_link = node.has_name("a") && site.target(&node).is_some();
        if (is_link || (!node.has_name("a") && is_unlinked_title(&node))) && !is_in_sentence(&node) {
            let words = words_in(&node.text()).min(6);
            let weight = if is_title(&node) { 4 } else { 1 } * if surroundings.hold(&node) { 1 } else { 4 };
            *counts.entry(selector_of(&node)).or_default() += words * words * weight;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    counts.into_iter().take(GROUPS_JUDGED).map(|(selector, _)| selector).collect()
}

/// Up to the second element that has a class.
fn selector_of(node: &NodeRef) -> String {
    let mut steps = Vec::new();
    for each in std::iter::once(*node).chain(node.ancestors_it(Some(MOST_STEPS - 1))) {
        let Some(name) = each.node_name().filter(|name| is_plain(name) || is_heading(&each)) else { break };
        let classes = each.class().unwrap_or_default();
        steps.push(match classes.split_whitespace().find(|class| is_plain(class)) {
            Some(class) => format!("{name}.{class}"),
            None => name.to_string(),
        });
        if steps.iter().filter(|step| step.contains('.')).count() == 2 || each.has_name("body") {
            break;
        }
    }
    steps.reverse();
    steps.join(" > ")
}

/// A name with digits is one item's own or changes with every release, and some others alternate.
fn is_plain(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphabetic() || matches!(c, '-' | '_'))
        && !["css-", "sc-", "jsx-"].iter().any(|prefix| name.starts_with(prefix))
        && !["odd", "even", "first", "last", "active"].iter().any(|word| name.ends_with(word))
}
