//! What an import brought, and what it left.

use super::Describe;
use crate::model::{ImportCounts, LeftBehind};

const FILES_NAMED: usize = 5;

impl Describe for ImportCounts {
    fn describe(&self) -> String {
        let Self { feeds, articles, starred, known, marked } = *self;
        let brought = match (feeds, articles, starred) {
            (0, 0, _) => t!("import-nothing-new").to_owned(),
            (0, _, 0) => t!("import-articles", articles),
            (0, ..) => t!("import-starred-articles", articles, starred),
            (.., 0) => t!("import-feeds", feeds, articles),
            _ => t!("import-feeds-and-stars", feeds, articles, starred),
        };
        let here = t!("import-known", known, marked);
        match (feeds + articles, known, marked) {
            (_, 0, _) | (0, _, 0) => brought,
            (0, ..) => here,
            _ => format!("{brought} {here}"),
        }
    }
}

impl Describe for LeftBehind {
    fn describe(&self) -> String {
        match self {
            Self::NotAFeed(name) => t!("import-left-not-a-feed", name),
            Self::DeletedArticles(count) => t!("import-left-deleted", count),
            Self::UnfollowedArticles(count) => t!("import-left-unfollowed", count),
            Self::DownloadedFiles(count) => t!("import-left-files", count),
            Self::Filters(count) => t!("import-left-filters", count),
            Self::RowsWithoutAddress(count) => t!("import-left-rows", count),
            Self::OtherFiles(all) => {
                let more = (all.len() > FILES_NAMED).then_some("…");
                let names: Vec<&str> = all.iter().map(String::as_str).take(FILES_NAMED).chain(more).collect();
                t!("import-left-other-files", count = all.len(), names = names.join(", "))
            }
        }
    }
}
