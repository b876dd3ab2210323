#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = dripfeed_fuzz::file_of(bytes);
    let _ = dripfeed_core::import::read(&file, &mut |_| Ok(()));
});
