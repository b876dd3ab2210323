#![no_main]
use dripfeed_core::feed::dates;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(time) = dates::parse(text) {
        let _ = time.to_string();
    }
});
