//! Lifts an article out of the web page around it.

use super::{digest, dom};
use crate::model::{ExtractError, MAX_PAGE_ELEMENTS, Result};
use dom_smoothie::{Config, Readability};

/// Less than this is a cookie notice or a paywall, not an article.
const MIN_CHARACTERS: usize = 200;

/// The article's HTML, or why none was found.
pub fn article_in(page: &str, url: &str) -> Result<String, ExtractError> {
    if dom::parse(page).too_deep {
        return Err(ExtractError::TooDeep);
    }
    let config = Config { max_elements_to_parse: MAX_PAGE_ELEMENTS, ..Config::default() };
    let article = Readability::new(page, Some(url), Some(config)).and_then(|mut page| page.parse());
    match article {
        Ok(article) if digest(&article.content).text.len() >= MIN_CHARACTERS => Ok(article.content.to_string()),
        Err(dom_smoothie::ReadabilityError::TooManyElements(..)) => Err(ExtractError::TooManyElements),
        _ => Err(ExtractError::NoArticle),
    }
}
