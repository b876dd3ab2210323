#![no_main]
use dripfeed_core::feed::{self, Charset};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = feed::parse(bytes, Charset::default(), url::Url::parse("https://feeds.test/a/feed").ok().as_ref());
});
