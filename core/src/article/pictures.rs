//! A picture in an article.

use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    pub url: String,
    pub alt: String,
    pub title: String,
    /// As the article declares them, in pixels of a page whose text is 16 high.
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub link: Option<Arc<str>>,
    /// The source of the formula that it is a picture of.
    pub tex: Option<String>,
}

impl Image {
    pub fn at(url: &str) -> Self {
        Self { url: url.to_owned(), ..Self::default() }
    }

    /// Comics put their joke in the title.
    pub fn caption(&self) -> &str {
        if self.title.is_empty() { &self.alt } else { &self.title }
    }
}
