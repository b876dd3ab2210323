//! Which part of a page belongs to each item of a list, and which parts are not the page's own content.

use crate::feed::dates;
use crate::page::nodes::{elements_in, is_one_of, labels_of, line_of};
use dom_query::{Document, NodeId, NodeRef};
use std::collections::{HashMap, HashSet};

/// The last item has no next one to end it.
const MOST_SIBLINGS: usize = 40;
const LONGEST_DATE: usize = 36;
#[rustfmt::skip]
const SURROUNDINGS: [&str; 10] =
    ["nav", "navbar", "navigation", "menu", "submenu", "footer", "sidebar", "breadcrumb", "popular", "trending"];

/// The elements around each match that hold no other: its box, and after a bare heading what follows it.
pub fn around<'a>(matches: &[NodeRef<'a>]) -> Vec<Vec<NodeRef<'a>>> {
    let mut held: HashMap<NodeId, usize> = HashMap::new();
    for node in matches.iter().flat_map(|node| std::iter::once(*node).chain(node.ancestors_it(None))) {
        *held.entry(node.id).or_default() += 1;
    }
    let is_own = |outer: &NodeRef| held.get(&outer.id) == Some(&1) && !is_one_of(outer, &["body", "html", "main"]);
    let box_of = |node: &NodeRef<'a>| node.ancestors_it(None).take_while(is_own).last().unwrap_or(*node);
    let date_above = |node: &NodeRef<'a>| {
        box_of(node).prev_element_sibling().filter(|above| !held.contains_key(&above.id) && is_date(above))
    };
    let dates_lead = matches.first().and_then(date_above).is_some();
    let region = |node: &NodeRef<'a>| {
        let outermost = box_of(node);
        let term = outermost.prev_element_sibling().filter(|before| before.has_name("dt") && outermost.has_name("dd"));
        let is_bare = outermost.normalized_char_count() < node.normalized_char_count() + 80;
        let following = std::iter::successors(outermost.next_sibling(), NodeRef::next_sibling)
            .take_while(|next| is_bare && term.is_none() && !held.contains_key(&next.id))
            .take_while(|next| !(dates_lead && is_date(next)))
            .take(MOST_SIBLINGS);
        let above = term.or_else(|| date_above(node).filter(|_| dates_lead));
        above.into_iter().chain([outermost]).chain(following).collect()
    };
    matches.iter().map(region).collect()
}

pub fn is_date(node: &NodeRef) -> bool {
    let is_short = node.is_element() && node.normalized_char_count() < LONGEST_DATE;
    is_short && (node.has_name("time") || dates::parse(&line_of(node)).is_some())
}

pub fn elements_of<'a>(region: &[NodeRef<'a>]) -> impl Iterator<Item = NodeRef<'a>> {
    region.iter().filter(|node| node.is_element()).flat_map(|node| std::iter::once(*node).chain(elements_in(node)))
}

/// A page's menus, sidebars and footer.
pub struct Surroundings(HashSet<NodeId>);

impl Surroundings {
    pub fn of(document: &Document) -> Self {
        let whole = document.body().map_or(0, |body| body.normalized_char_count());
        // A wrapper of the whole page may be called "has-sidebar".
        let is_part = |node: &NodeRef| {
            node.normalized_char_count() * 5 < whole * 3 && !elements_in(node).any(|inner| inner.has_name("main"))
        };
        let is_named = |node: &NodeRef| {
            let labels = labels_of(node);
            is_one_of(node, &["nav", "aside", "footer"])
                || (node.has_name("header") && node.ancestors_it(Some(2)).any(|outer| outer.has_name("body")))
                || labels.iter().any(|label| SURROUNDINGS.contains(&label.as_str()))
                || node.qual_name_ref().is_some_and(|name| name.local.ends_with("menu"))
        };
        Self(elements_in(&document.root()).filter(|node| is_named(node) && is_part(node)).map(|node| node.id).collect())
    }

    pub fn hold(&self, node: &NodeRef) -> bool {
        self.0.contains(&node.id) || node.ancestors_it(None).any(|outer| self.0.contains(&outer.id))
    }
}
