//! Where a page's links lead, and which of them look alike.

use crate::article::links;
use crate::page::nodes::is_one_of;
use dom_query::NodeRef;
use url::Url;

/// The shape of every address on another site.
pub const ELSEWHERE: &str = "elsewhere";

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub address: &'a Url,
    pub base: &'a Url,
}

impl Site<'_> {
    /// The web address of a link that leads to another page, or to a place in this one.
    pub fn target(self, link: &NodeRef) -> Option<Url> {
        let href = link.attr("href").filter(|href| link.has_name("a") && !matches!(href.trim(), "" | "#"))?;
        let url = links::resolve(Some(self.base), &href).filter(|url| links::is_web(url.as_str()))?;
        Url::parse(&links::without_tracking(url.as_str())).ok().filter(|url| url != self.address)
    }

    pub fn is_own(self, url: &Url) -> bool {
        links::other_site(url.as_str(), [self.address.as_str()]).is_none()
    }

    pub fn is_within_page(self, url: &Url) -> bool {
        url[..url::Position::AfterQuery] == self.address[..url::Position::AfterQuery]
    }

    /// What the addresses of one site's articles share: `/news/2027/01/tides` has the shape `/_/#/#/_`.
    pub fn shape(self, url: &Url) -> String {
        if !self.is_own(url) {
            return ELSEWHERE.to_owned();
        }
        let segments = url.path().split('/').filter(|segment| !segment.is_empty());
        let kind = |segment: &str| {
            if segment.starts_with(|c: char| c.is_ascii_digit()) && !segment.contains('-') { "/#" } else { "/_" }
        };
        let mut shape: String = segments.map(kind).collect();
        shape.extend(url.query_pairs().next().map(|(name, _)| format!("?{name}")));
        shape
    }
}

/// A page of tags, authors or the like, which lists articles and is none.
pub fn is_index(url: &Url) -> bool {
    const INDEXES: [&str; 12] = [
        "tag",
        "tags",
        "category",
        "categories",
        "author",
        "authors",
        "topic",
        "topics",
        "page",
        "user",
        "search",
        "people",
    ];
    url.path().split('/').rev().filter(|segment| !segment.is_empty()).take(2).any(|segment| INDEXES.contains(&segment))
}

pub fn is_in_sentence(link: &NodeRef) -> bool {
    let inline = link.ancestors_it(Some(3)).take_while(|outer| is_one_of(outer, &["em", "i", "b", "strong", "span"]));
    let block = inline.last().unwrap_or(*link).parent();
    link.has_name("a") && block.is_some_and(|block| block.immediate_text().split_whitespace().nth(6).is_some())
}
