//! A page that lists articles, read as a feed.

mod find;
mod items;
mod links;
mod regions;

use super::nodes;
use crate::article::{collapse_spaces, links::resolve};
use crate::feed::{Format, ParsedFeed};
use crate::model::{ExtractError, Incoming, Selectors};
use dom_query::Document;
use serde::{Deserialize, Serialize};
use url::Url;

pub struct ListPage {
    document: Document,
    address: Url,
    base: Url,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FoundList {
    pub selectors: Selectors,
    pub count: usize,
    pub first_title: String,
}

impl ListPage {
    pub fn parse(html: &str, address: &Url) -> Result<Self, ExtractError> {
        let document = nodes::parse(html)?;
        document.select("script, style, template, noscript, svg").remove();
        let base = nodes::base_of(&document, Some(address)).unwrap_or_else(|| address.clone());
        Ok(Self { document, address: address.clone(), base })
    }

    fn site(&self) -> links::Site<'_> {
        links::Site { address: &self.address, base: &self.base }
    }

    /// The likeliest to be its articles first.
    pub fn lists(&self) -> Vec<FoundList> {
        let describe = |items: String| {
            let selectors = Selectors { items, ..Selectors::default() };
            let items = items::read(&self.document, self.site(), &selectors).ok()?;
            Some(FoundList { first_title: items.first()?.title.clone()?, count: items.len(), selectors })
        };
        find::lists(&self.document, self.site()).into_iter().filter_map(describe).collect()
    }

    /// Without selectors it is the likeliest list.
    pub fn choose(&self, selectors: Option<Selectors>) -> Result<Selectors, ExtractError> {
        selectors.or_else(|| Some(self.lists().into_iter().next()?.selectors)).ok_or(ExtractError::NoList)
    }

    pub fn read(&self, selectors: &Selectors) -> Result<ParsedFeed, ExtractError> {
        let items = items::read(&self.document, self.site(), selectors)?;
        if items.is_empty() {
            return Err(ExtractError::ListIsGone);
        }
        let link = |selector| resolve(Some(&self.base), &self.document.select_single(selector).attr("href")?);
        Ok(ParsedFeed {
            format: Format::Page,
            title: Some(collapse_spaces(&self.document.select_single("title").text()))
                .filter(|title| !title.is_empty()),
            site_url: Some(self.address.to_string()),
            icon_url: link("link[rel~=icon]").map(String::from),
            older: link("link[rel~=next], a[rel~=next]"),
            items,
            ..ParsedFeed::default()
        })
    }
}

/// After a redesign, the old selectors may match a menu's short, undated links.
pub fn looks_like_menu(items: &[Incoming]) -> bool {
    let is_label =
        |item: &&Incoming| item.published.is_none() && find::words_in(item.title.as_deref().unwrap_or("")) < 3;
    items.iter().filter(is_label).count() * 3 > items.len() * 2
}
