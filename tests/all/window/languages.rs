use super::*;
use dripfeed::catalog::{Language, plain};

#[test]
fn a_chosen_language_is_used_at_once_and_at_the_next_start() {
    let mut rig = Rig::new();
    let mut window = Window::on(&mut rig);
    window.command("settings");
    ["Language", "Français"].into_iter().for_each(|name| window.click(name));
    assert_eq!(window.desktop.record.lock().language, Some(Language::French));
    drop(window);
    assert_eq!(Window::on(&mut rig).desktop.record.lock().language, Some(Language::French));
}

#[test]
fn every_language_can_read_and_mark() {
    for language in Language::ALL {
        let mut rig = Rig::new();
        let _server = rig.follow(rss(&posts(0..3)));
        language.during(|| {
            let mut window = Window::on(&mut rig);
            window.click("Post 1");
            window.click(plain("reader-star"));
            window.see(plain("reader-unstar"));
            window.until("the star", |_| rig.entry("Post 1").starred);
        });
    }
}
