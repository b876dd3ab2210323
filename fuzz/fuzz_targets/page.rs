#![no_main]
use dripfeed_core::{article, page};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(url) = url::Url::parse("https://site.test/news/") else { return };
    let Ok(decoded) = page::text_of(bytes, None) else { return };
    if let Ok(extracted) = page::article_in(&decoded.text, Some(&url)) {
        article::parse(&extracted.article.body);
    }
    let Ok(page) = page::ListPage::parse(&decoded.text, &url) else { return };
    for list in page.lists() {
        let _ = page.read(&list.selectors);
    }
});
