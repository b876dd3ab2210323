#![no_main]
use dripfeed_core::{article, feed, model::Body, query};

libfuzzer_sys::fuzz_target!(|html: &str| {
    let text = article::digest(html).text;
    query::words::normalize(&text);
    query::Query::parse(html);
    feed::discovery::read_page(html, &[], None);
    feed::cues::transcript(html);
    feed::cues::chapters(html);
    let document = article::parse(&Body { html: html.to_owned(), base: Some("https://site.test/a/".to_owned()), ..Body::default() });
        article::export::markdown(&document);
    let words = article::Words::of(&document);
    if let Some(quote) = text.split_whitespace().nth(2).and_then(|word| words.first(word)) {
        assert!(words.locate(&quote).is_some());
    }
    assert!(!article::export::html("", &document, |_| None).contains("<script"));
});
