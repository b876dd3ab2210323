#![no_main]
use dripfeed_core::model::{Credentials, ItemId, Result, Zone};
use dripfeed_core::sync::{self, Answer, Call, Transport};

/// A server that gives one answer to everything.
struct Same<'a>(&'a [u8]);

impl Transport for Same<'_> {
    fn send(&self, call: Call) -> Result<Answer> {
        Ok(Answer { body: self.0.to_vec(), url: call.url, zone: Zone::Public })
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(url) = url::Url::parse("https://server.test/") else { return };
    let transport = Same(bytes);
    let _ = sync::google_reader::sign_in(&url, "user", "password", &transport);
    let mut server = sync::connect(url, Credentials::Bearer(String::new()), &transport);
    let _ = server.subscriptions();
    let _ = server.lists();
    let _ = server.items(&[ItemId(1)]);
    let _ = server.flags(&[ItemId(1)]);
    let _ = server.subscribe("https://site.test/feed");
});
