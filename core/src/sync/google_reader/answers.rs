//! The lists that a server answers with. A missing key makes one unreadable, and never empty.

use super::item::without_wide_signs;
use super::sign_in::FRESHRSS_API;
use crate::article::collapse_spaces;
use crate::article::links::web_address;
use crate::model::{ItemId, Subscription};
use serde::Deserialize;
use serde_json::Value;
use url::Url;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Miniflux,
    FreshRss,
}

impl Dialect {
    pub fn at(api: &Url) -> Self {
        if api.path().ends_with(FRESHRSS_API) { Self::FreshRss } else { Self::Miniflux }
    }

    /// Where the server keeps feeds that the user has put in no folder.
    pub fn default_folder(self) -> &'static str {
        if self == Self::FreshRss { "Uncategorized" } else { "All" }
    }

    fn name(self, text: &str) -> String {
        if self == Self::Miniflux {
            return collapse_spaces(text);
        }
        let text = without_wide_signs(text);
        // FreshRSS widens these too, but in Chinese and Japanese they are the usual ones.
        let is_east_asian = text.contains(|character| matches!(character, '\u{3000}'..='\u{9fff}'));
        collapse_spaces(&if is_east_asian {
            text
        } else {
            text.replace('，', ",").replace('／', "/").replace('？', "?")
        })
    }
}

#[derive(Deserialize)]
pub struct SubscriptionList {
    /// Go writes an empty list as null.
    #[serde(deserialize_with = "Option::deserialize")]
    subscriptions: Option<Vec<Listed>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    id: String,
    url: Option<String>,
    title: Option<String>,
    html_url: Option<String>,
    icon_url: Option<String>,
    categories: Option<Vec<Category>>,
}

#[derive(Deserialize)]
struct Category {
    #[serde(default)]
    id: String,
    label: Option<String>,
}

impl SubscriptionList {
    /// Miniflux names the user by number.
    pub fn dialect(&self) -> Option<Dialect> {
        let category = self.subscriptions.iter().flatten().flat_map(|each| each.categories.iter().flatten()).next()?;
        Some(if category.id.starts_with("user/-/") { Dialect::FreshRss } else { Dialect::Miniflux })
    }

    pub fn into_subscriptions(self, dialect: Dialect) -> Vec<Subscription> {
        self.subscriptions.into_iter().flatten().map(|listed| listed.into_subscription(dialect)).collect()
    }
}

impl Listed {
    fn into_subscription(self, dialect: Dialect) -> Subscription {
        let url = self.url.as_deref().or(self.id.strip_prefix("feed/")).and_then(web_address);
        let url = url.unwrap_or_else(|| self.id.clone());
        let title = self.title.map(|title| dialect.name(&title)).filter(|title| !title.is_empty());
        let label = self.categories.into_iter().flatten().find_map(|category| category.label);
        let is_folder = |name: &String| !name.is_empty() && name != dialect.default_folder();
        Subscription {
            id: self.id,
            title: title.unwrap_or_else(|| url.clone()),
            url,
            folder: label.map(|label| collapse_spaces(&label)).filter(is_folder),
            site_url: self.html_url.as_deref().and_then(web_address),
            icon_url: self.icon_url.as_deref().and_then(web_address),
        }
    }
}

#[derive(Deserialize)]
pub struct IdPage {
    #[serde(rename = "itemRefs", deserialize_with = "Option::deserialize")]
    references: Option<Vec<Reference>>,
    continuation: Option<Value>,
}

#[derive(Deserialize)]
struct Reference {
    id: String,
}

impl IdPage {
    /// `None` unless all are decimal.
    pub fn ids(&self) -> Option<Vec<ItemId>> {
        let id = |text: &str| text.parse().or_else(|_| text.parse().map(u64::cast_signed)).ok().map(ItemId);
        self.references.iter().flatten().map(|reference| id(&reference.id)).collect()
    }

    pub fn continuation(&self) -> Option<String> {
        match self.continuation.as_ref()? {
            Value::String(text) => Some(text.clone()).filter(|text| !text.is_empty()),
            number => Some(number.to_string()),
        }
    }
}

#[derive(Deserialize)]
pub struct Added {
    #[serde(rename = "streamId")]
    id: Option<String>,
}

impl Added {
    pub fn id(self) -> Option<String> {
        self.id.filter(|id| !id.is_empty())
    }
}
