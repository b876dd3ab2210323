//! Web pages that are no feeds: lifting an article out of one, and reading one that lists articles as a feed.

mod article;
mod clutter;
mod lists;
mod nodes;

pub use article::{Extracted, article_in, with_images_embedded};
pub use lists::{FoundList, ListPage, looks_like_menu};
pub use nodes::text_of;
