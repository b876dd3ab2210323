//! What the last term of a search could become.

use crate::query::as_value;
use crate::query::words::normalize;
use crate::store::Overview;

const MOST_NAMES: usize = 8;
/// Fewer would put suggestions over the results of most plain words.
const LETTERS_NEEDED: usize = 2;

pub struct Suggestion {
    pub label: String,
    pub meaning: &'static str,
    /// The whole query, once it is taken.
    pub query: String,
}

fn terms() -> [(&'static str, &'static str); 15] {
    [
        ("is:unread", t!("search-unread")),
        ("is:starred", t!("search-starred")),
        ("is:downloaded", t!("search-downloaded")),
        ("is:updated", t!("search-updated")),
        ("has:enclosure", t!("search-enclosure")),
        ("has:highlight", t!("search-highlight")),
        ("note:", t!("search-note")),
        ("after:7d", t!("search-after")),
        ("before:30d", t!("search-before")),
        ("feed:", t!("search-feed")),
        ("folder:", t!("search-folder")),
        ("tag:", t!("search-tag")),
        ("title:", t!("search-title")),
        ("author:", t!("search-author")),
        ("category:", t!("search-category")),
    ]
}

pub fn after(typed: &str, overview: &Overview) -> Vec<Suggestion> {
    let term = typed.rsplit([' ', '(']).next().unwrap_or_default().trim_start_matches('-');
    let before = &typed[..typed.len() - term.len()];
    let term = term.to_lowercase();
    let suggestion = |label: String, meaning| {
        let space = if label.ends_with(':') { "" } else { " " };
        Suggestion { query: format!("{before}{label}{space}"), label, meaning }
    };
    if before.matches(crate::query::QUOTES).count() % 2 == 1 || (term.len() < LETTERS_NEEDED && !typed.is_empty()) {
        return Vec::new();
    }
    if let Some((operator, start)) = term.split_once(':')
        && let Some(names) = names_for(operator, overview)
    {
        let start = format!(" {}", normalize(start));
        let fitting = names.filter(|name| format!(" {}", normalize(name)).contains(&start)).take(MOST_NAMES);
        let labels = fitting.map(|name| format!("{operator}:{}", as_value(&name.replace(crate::query::QUOTES, " "))));
        return labels.filter(|label| label.to_lowercase() != term).map(|label| suggestion(label, "")).collect();
    }
    let fitting = terms().into_iter().filter(|(whole, _)| whole.starts_with(&term) && *whole != term);
    fitting.map(|(whole, meaning)| suggestion(whole.to_owned(), meaning)).collect()
}

fn names_for<'a>(operator: &str, overview: &'a Overview) -> Option<Box<dyn Iterator<Item = &'a String> + 'a>> {
    match operator {
        "feed" => {
            // The saved pages are shown under a translated name, which a query would not find.
            let listed = overview.feeds.iter().filter(|feed| !feed.removed && Some(feed.id) != overview.saved_pages);
            Some(Box::new(listed.map(|feed| &feed.title)))
        }
        "folder" => Some(Box::new(overview.folders.iter().map(|folder| &folder.name))),
        "tag" => Some(Box::new(overview.tags.iter())),
        _ => None,
    }
}
