//! Where a page's links lead, and which of them look alike.

use crate::article::links;
use crate::feed::dates;
use crate::page::nodes::is_one_of;
use dom_query::NodeRef;
use url::Url;

/// The shape of every address on another site.
pub const ELSEWHERE: &str = "elsewhere";

const NEIGHBOURS_READ: usize = 12;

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
        Url::parse(&links::without_tracking(url.as_str())).ok().map(without_session).filter(|url| url != self.address)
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

/// A forum may put a new session in every link at each visit.
fn without_session(mut url: Url) -> Url {
    let is_session = |pair: &&str| {
        let (name, value) = pair.split_once('=').unwrap_or_default();
        let is_random = value.len() >= 24 && value.bytes().all(|byte| byte.is_ascii_hexdigit());
        let name = name.to_ascii_lowercase();
        name.ends_with("sessid") || name.ends_with("sessionid") || (is_random && matches!(name.as_str(), "sid" | "s"))
    };
    let kept =
        url.query().unwrap_or_default().split('&').filter(|pair| !is_session(pair)).collect::<Vec<_>>().join("&");
    url.set_query(Some(kept.as_str()).filter(|kept| !kept.is_empty()));
    let path = url.path().split(';').filter(|part| !is_session(part)).collect::<Vec<_>>().join(";");
    url.set_path(&path);
    url
}

/// A page of tags, authors or the like, which lists articles and is none.
pub fn is_index(url: &Url) -> bool {
    #[rustfmt::skip]
    const INDEXES: &[&str] = &[
        "tag", "tags", "category", "categories", "author", "authors", "topic", "topics", "page", "search", "people",
        "u", "user", "users", "member", "members", "profile",
    ];
    url.path().split('/').rev().filter(|segment| !segment.is_empty()).take(2).any(|segment| INDEXES.contains(&segment))
}

/// A link that begins its line, or follows a date, is a headline with a note after it.
pub fn is_in_sentence(link: &NodeRef) -> bool {
    let inline = link.ancestors_it(Some(3)).take_while(|outer| is_one_of(outer, &["em", "i", "b", "strong", "span"]));
    let outermost = inline.last().unwrap_or(*link);
    let on_its_line = |step| -> String {
        let neighbours = std::iter::successors(Some(outermost), step).skip(1).take(NEIGHBOURS_READ);
        neighbours
            .take_while(|node| !node.has_name("br"))
            .filter(NodeRef::is_text)
            .map(|node| format!("{} ", node.text()))
            .collect()
    };
    let [before, after] = [NodeRef::prev_sibling, NodeRef::next_sibling].map(on_its_line);
    let begins_line = !before.contains(char::is_alphabetic)
        || dates::parse(before.trim_matches([' ', '\n', ':', '-', '–'])).is_some();
    let has_note = after.trim_start().starts_with(['-', '–', '—', ':', '(', '·', '|']) || after.trim().is_empty();
    let is_long = before.split_whitespace().chain(after.split_whitespace()).nth(6).is_some();
    link.has_name("a") && is_long && !(begins_line && has_note)
}
