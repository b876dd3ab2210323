#![no_main]
use dripfeed_core::player::{Availability, facts_of};
use std::sync::Arc;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = dripfeed_fuzz::file_of(bytes);
    let path = file.to_path_buf();
    let _ = facts_of(Arc::new(move || Ok(Availability::Whole(path.clone()))), Default::default(), |_| {});
});
