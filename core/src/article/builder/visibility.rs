//! What is left out on purpose: what a browser would hide, and what is no part of the article.

use super::css::Css;
use crate::article::dom::Element;
use crate::article::links;

#[rustfmt::skip]
const HIDDEN_CLASSES: [&str; 12] = [
    "feedflare", "screen-reader-text", "sr-only", "visually-hidden", "visuallyhidden", "MathJax_Preview",
    "subscription-widget-wrap", "subscription-widget-wrap-editor", "subscription-widget", "kg-signup-card",
    "image-link-expand", "preheader",
];

pub fn is_left_out(element: &Element, css: &Css) -> bool {
    match element.name() {
        "script" | "style" | "template" | "title" | "noembed" | "noframes" | "annotation" | "rp" | "datalist"
        | "select" => true,
        "dialog" => element.attribute("open").is_none(),
        "form" if element.find(&|field| field.attribute("type") == Some("email")).is_some() => true,
        _ if !element.tag.has_attributes() => false,
        _ => is_hidden(element, css) || is_page_control(element),
    }
}

fn is_hidden(element: &Element, css: &Css) -> bool {
    // A script would have faded such a picture in, once it had loaded.
    let waits_for_script = element.name() == "img" && css.pixels("opacity") == Some(0.0);
    element.attribute("hidden").is_some_and(|how| how != "until-found")
        || (!css.is_empty() && css.hides() && !waits_for_script)
        || element.classes().any(|class| HIDDEN_CLASSES.contains(&class))
}

/// A plea to subscribe, a button that needs the page's scripts, or the sign that links a heading to itself.
fn is_page_control(element: &Element) -> bool {
    match element.name() {
        "a" => {
            let href = element.attribute("href").unwrap_or_default();
            let is_plea = element.has_class_with(&["button"]) && links::without_query(href).ends_with("/subscribe");
            let is_sign = || element.text_within(4).is_some_and(|sign| matches!(sign.trim(), "#" | "¶" | "§" | "🔗"));
            is_plea
                || (href.contains('#') && element.has_class_with(&["anchor", "headerlink", "hash-link"]) && is_sign())
        }
        "button" => element.has_class_with(&["copy", "clipboard", "close", "share"]),
        _ => false,
    }
}
