//! A feed as its document gives it, whatever the format.

use crate::article::{self, links};
use crate::model::{Enclosure, Incoming, Seconds, Warning};
use url::Url;

const MAX_FILES: usize = 100;
const MAX_CATEGORIES: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Rss,
    Rdf,
    Atom,
    Json,
    /// A web page that lists articles.
    Page,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ParsedFeed {
    pub format: Format,
    pub title: Option<String>,
    pub site_url: Option<String>,
    pub icon_url: Option<String>,
    /// From `ttl` or `sy:`.
    pub period: Option<Seconds>,
    pub skip_hours: u32,
    pub items: Vec<Incoming>,
    /// From `itunes:new-feed-url`.
    pub new_url: Option<Url>,
    /// The document with the posts before these.
    pub older: Option<Url>,
    pub is_wordpress: bool,
    pub warnings: Vec<Warning>,
}

impl ParsedFeed {
    /// The document stops before its end; `items` holds the complete ones.
    pub fn ends_early(&self) -> bool {
        self.warnings.iter().any(|warning| matches!(warning, Warning::EndsEarly | Warning::BrokenJson { .. }))
    }
}

impl Incoming {
    pub(super) fn attach(&mut self, file: Enclosure) {
        add_file(&mut self.enclosures, file);
    }

    pub(super) fn show_message_with(&mut self, file: Enclosure) {
        let is_declared =
            self.enclosures.iter().any(|known| links::file_address(&known.url) == links::file_address(&file.url));
        if !is_declared {
            add_file(&mut self.other_files, file);
        }
    }

    pub(super) fn add_category(&mut self, name: &str) {
        let name = article::line_from_maybe_html(name);
        let categories = &mut self.details.categories;
        if !name.is_empty() && categories.len() < MAX_CATEGORIES && !categories.contains(&name) {
            categories.push(name);
        }
    }

    /// Relative addresses in the text follow `xml:base`, else the item's page, else the feed.
    pub(super) fn set_base(&mut self, declared: Option<&Url>, feed: Option<&Url>) {
        let page = self.url.clone().filter(|url| links::is_web(url));
        self.body.base = declared.map(Url::to_string).or(page).or_else(|| feed.map(Url::to_string));
    }
}

/// Adds a file unless it is listed already, in which case it fills the gaps.
fn add_file(files: &mut Vec<Enclosure>, file: Enclosure) {
    let file = Enclosure { length: file.length.filter(|&length| length > 0), ..file };
    if let Some(known) = files.iter_mut().find(|known| known.url == file.url) {
        known.mime = known.mime.take().or(file.mime);
        known.length = known.length.or(file.length);
        known.duration = known.duration.or(file.duration);
    } else if files.len() < MAX_FILES {
        files.push(file);
    }
}

/// Several people as one line.
pub(super) fn joined_names(names: impl Iterator<Item = String>) -> Option<String> {
    const MAX_NAMES: usize = 50;
    let mut distinct = Vec::new();
    for name in names.take(MAX_NAMES) {
        if !distinct.contains(&name) {
            distinct.push(name);
        }
    }
    filled(distinct.join(", "))
}

/// An address made absolute where a base is known. One that cannot be stays as written.
pub(super) fn absolute(base: Option<&Url>, reference: &str) -> Option<String> {
    let with_host = base.and_then(|base| {
        // People leave the scheme off, and mean no folder called `www.example.org`.
        let host = reference.trim_start().strip_prefix("www.")?.split(['/', '?', '#']).next()?;
        links::resolve(Some(base), &format!("//{}", reference.trim_start())).filter(|_| host.contains('.'))
    });
    with_host.or_else(|| links::resolve(base, reference)).map(String::from).or_else(|| filled(reference.to_owned()))
}

/// `None` for a body like `<p>&nbsp;</p>`, which must not hide the item's summary.
pub(super) fn showing_something(html: String) -> Option<String> {
    // Most bodies show a letter at once, which spares them a pass over their HTML.
    let begins_with_text = html.split('<').take(8).enumerate().any(|(index, run)| {
        let text = if index == 0 { run } else { run.rsplit_once('>').map_or("", |(_, text)| text) };
        !run.starts_with("style") && !run.starts_with("script") && text.trim_start().starts_with(char::is_alphanumeric)
    });
    let is_blank =
        !begins_with_text && !html.contains("src") && !html.contains("<svg") && article::digest(&html).text.is_empty();
    if is_blank { None } else { filled(html) }
}

pub(super) fn filled(text: String) -> Option<String> {
    match text.trim() {
        "" => None,
        trimmed if trimmed.len() == text.len() => Some(text),
        trimmed => Some(trimmed.to_owned()),
    }
}
