//! An article in Google Reader's JSON, which servers answer with and several programs export.

use crate::article::links::web_address;
use crate::article::{collapse_spaces, decode_entities};
use crate::model::{Body, Details, Enclosure, Flags, Incoming, Item, ItemId, Time};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Items {
    /// Go writes an empty list as null.
    #[serde(deserialize_with = "Option::deserialize")]
    pub items: Option<Vec<ReaderItem>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ReaderItem {
    id: String,
    /// Only FreshRSS exports one.
    guid: Option<String>,
    title: Option<String>,
    author: Option<String>,
    published: Value,
    canonical: Option<Vec<Link>>,
    alternate: Option<Vec<Link>>,
    content: Option<Content>,
    summary: Option<Content>,
    enclosure: Option<Vec<Link>>,
    categories: Option<Vec<String>>,
    pub origin: Option<Source>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Link {
    /// FreshRSS escapes an enclosure's as HTML.
    href: Option<String>,
    url: Option<String>,
    #[serde(rename = "type")]
    mime: Option<String>,
    length: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Content {
    content: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Source {
    pub stream_id: Option<String>,
    pub feed_url: Option<String>,
    pub html_url: Option<String>,
    pub title: Option<String>,
}

/// Some write a number as a string.
fn number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| value.as_str()?.parse().ok()).filter(|&number| number > 0)
}

/// FreshRSS sends these in place of the signs that mean something in HTML.
pub fn without_wide_signs(text: &str) -> String {
    text.replace('＆', "&").replace('＜', "<").replace('＞', ">")
}

impl Link {
    fn into_enclosure(self) -> Option<Enclosure> {
        let url = self.url.or_else(|| Some(decode_entities(&self.href?).into_owned()))?;
        Some(Enclosure {
            url: web_address(&url)?,
            mime: self.mime.filter(|mime| !mime.is_empty()),
            length: number(&self.length).map(i64::cast_unsigned),
            duration: None,
        })
    }
}

impl ReaderItem {
    /// A tag begins with `user/-/` or with the user's number.
    fn user_tags(&self) -> impl Iterator<Item = &str> {
        self.categories.iter().flatten().filter_map(|tag| Some(tag.strip_prefix("user/")?.split_once('/')?.1))
    }

    pub fn labels(&self) -> Vec<String> {
        self.user_tags().filter_map(|tag| tag.strip_prefix("label/")).map(str::to_owned).collect()
    }

    /// `line` makes plain text of the title and the author.
    pub fn into_article(self, line: impl Fn(&str) -> String) -> Incoming {
        let has = |state: &str| self.user_tags().any(|tag| tag.strip_prefix("state/com.google/") == Some(state));
        let flags = Flags { read: has("read"), starred: has("starred") };
        let line = |text: &str| Some(line(text)).filter(|text| !text.is_empty());
        let is_publishers = |name: &&String| !name.starts_with("user/");
        let categories = self.categories.iter().flatten().filter(is_publishers).filter_map(|name| line(name)).collect();
        let mut links = self.canonical.into_iter().chain(self.alternate).flatten();
        let url = links.find_map(|link| web_address(&link.href?));
        let mut texts = self.content.into_iter().chain(self.summary).filter_map(|text| text.content);
        let html = texts.find(|html| !html.is_empty()).unwrap_or_default();
        Incoming {
            guid: self.guid.filter(|guid| !guid.is_empty()),
            title: self.title.as_deref().and_then(line),
            author: self.author.as_deref().and_then(line),
            published: number(&self.published).map(Time),
            body: Body { html, base: url.clone(), ..Body::default() },
            url,
            enclosures: self.enclosure.into_iter().flatten().filter_map(Link::into_enclosure).collect(),
            details: Details { categories, ..Details::default() },
            read: flags.read,
            starred: flags.starred,
            ..Incoming::default()
        }
    }

    /// `None` if it lacks what a sync depends on.
    pub(super) fn into_item(mut self, has_wide_signs: bool) -> Option<Item> {
        let hex = self.id.rsplit_once("/item/")?.1;
        let id = ItemId(u64::from_str_radix(hex, 16).ok()?.cast_signed());
        let feed = self.origin.take()?.stream_id?;
        self.categories.as_ref()?;
        let line = |text: &str| {
            if has_wide_signs { collapse_spaces(&without_wide_signs(text)) } else { collapse_spaces(text) }
        };
        Some(Item { id, feed, article: self.into_article(line) })
    }
}
