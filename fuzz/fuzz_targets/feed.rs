#![no_main]
use dripfeed_fuzz::feed;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = feed::parse(bytes, None, url::Url::parse("https://feeds.test/a/feed").ok().as_ref());
});
