#![no_main]
use dripfeed_core::feed::{address, lists};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(list) = lists::parse(bytes) else { return };
    for address in list.outlines.iter().filter_map(|outline| address::parse(outline.url.as_ref()?).ok()) {
        address::well_known_feeds(&address.url);
    }
    lists::write_opml(&list.outlines);
});
