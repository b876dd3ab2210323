//! Lifts an article out of the web page around it.

use super::{digest, dom};
use crate::model::MAX_NESTING;
use dom_smoothie::{Config, Readability};

const MAX_ELEMENTS: usize = 60_000;
/// Less than this is a cookie notice or a paywall, not an article.
const MIN_CHARACTERS: usize = 200;

/// The article's HTML, or why none was found.
pub fn article_in(page: &str, url: &str) -> Result<String, String> {
    if dom::parse(page).too_deep {
        return Err(format!("the page nests deeper than the limit of {MAX_NESTING} levels"));
    }
    let config = Config { max_elements_to_parse: MAX_ELEMENTS, ..Config::default() };
    let article = Readability::new(page, Some(url), Some(config)).and_then(|mut page| page.parse());
    match article {
        Ok(article) if digest(&article.content).text.len() >= MIN_CHARACTERS => Ok(article.content.to_string()),
        Err(dom_smoothie::ReadabilityError::TooManyElements(..)) => {
            Err(format!("the page has more than {MAX_ELEMENTS} elements"))
        }
        _ => Err("no article text was found on the page".to_owned()),
    }
}
