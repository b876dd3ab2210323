use super::*;
use dripfeed::model::{DAY, HOUR};

fn posts(numbers: std::ops::Range<i64>) -> String {
    rss(&numbers.map(|n| item(&format!("Post {n}")).dated(START - HOUR - n * 60)).collect::<Vec<_>>())
}

#[test]
fn a_refresh_moves_nothing_and_a_read_row_stays_until_the_view_is_left() {
    let mut rig = Rig::new();
    let server = rig.follow(posts(10..60));
    let mut window = Window::on(&mut rig);
    (0..12).for_each(|_| window.key(Key::J));
    let before = window.node("Post 21, read").rect();
    server.serve("/feed", posts(0..60));
    window.key(Key::F5);
    window.see("Blog, 48 unread");
    window.see("10 new");
    assert_eq!(window.node("Post 21, read").rect(), before);
    // The list may get the new rows a moment after the counts do.
    eventually(|| {
        window.key(Key::Home);
        window.find("Post 0, read").is_some()
    });
    window.key(Key::Num3);
    window.key(Key::Num2);
    window.see("Post 1, unread");
    window.see_no("Post 0, read");
}

#[test]
fn a_view_that_is_entered_before_a_mark_is_stored_still_leaves_its_rows_out() {
    let mut rig = Rig::new();
    let _server = rig.follow(posts(1..3));
    let mut window = Window::on(&mut rig);
    window.see("Post 1, unread");
    let slow_disk = rusqlite::Connection::open(rig.library.database()).unwrap();
    slow_disk.execute_batch("BEGIN IMMEDIATE").unwrap();
    window.key(Key::J);
    window.see("Post 1, read");
    window.key(Key::Num3);
    window.see("Nothing starred");
    window.key(Key::Num2);
    window.see("Post 2, unread");
    drop(slow_disk);
    window.see_no("Post 1, read");
}

#[test]
fn mark_all_covers_only_what_was_listed_and_can_be_undone() {
    let mut rig = Rig::new();
    let server = rig.follow(posts(1..4));
    let mut window = Window::on(&mut rig);
    window.click("Post 1, unread");
    window.see("Unread, 2 unread");
    window.press(Modifiers::SHIFT, Key::A);
    assert!(window.find("Unread, 0 unread").is_some() && window.find("Post 3, read").is_some());
    server.serve("/feed", posts(0..4));
    window.key(Key::F5);
    window.see("Post 0, unread");
    window.press(Modifiers::COMMAND, Key::Z);
    window.see("Unread, 3 unread");
    window.see("Post 1, read");
}

#[test]
fn several_rows_are_selected_marked_sorted_and_filtered() {
    let mut rig = Rig::new();
    let _server = rig.follow(posts(0..6));
    let mut window = Window::on(&mut rig);
    window.click("Blog, 6 unread");
    window.click("Post 2, unread");
    window.node("Post 4, unread").click_modifiers(Modifiers::SHIFT);
    window.see("3 articles selected");
    window.key(Key::S);
    window.see("Starred, 3 in all");
    window.menu("Post 1, unread", "Mark above read");
    window.see("Blog, 4 unread");
    ["Sort and filter", "Oldest first", "Sort and filter", "Unread only", "Layout", "One line each"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.see_no("Post 0, read");
    let oldest = window.node("Post 5, unread").rect();
    let newer = window.node("Post 4, unread").rect();
    assert_eq!(newer.top() - oldest.top(), 30.0);
}

#[test]
fn rows_are_marked_read_as_they_scroll_past_if_the_user_wants() {
    let mut rig = Rig::new();
    let _server = rig.follow(posts(0..30));
    let mut window = Window::on(&mut rig);
    window.command("settings");
    ["Mark rows read as they scroll past", "Close"].into_iter().for_each(|name| window.click(name));
    window.scroll(egui::pos2(400.0, 400.0), 300.0);
    window.see("Blog, 27 unread");
}

#[test]
fn space_reads_on_into_the_next_feed() {
    let mut rig = Rig::new();
    let _servers = [
        rig.follow(rss(&[item("Long").text(&"<p>Line</p>".repeat(25))])),
        rig.follow(rss_of(&["Other"]).replace("Blog", "Second")),
    ];
    let mut window = Window::on(&mut rig);
    window.click("Blog, 1 unread");
    window.key(Key::Space);
    window.see("Line");
    window.key(Key::Space);
    window.see("Second, 1 unread");
    window.steps(30);
    window.key(Key::Space);
    window.see("About Other.");
}

#[test]
fn search_follows_the_typing_triggers_no_key_and_can_be_saved() {
    let mut rig = Rig::new();
    let _servers = [
        rig.follow(rss_of(&["Lighthouse", "Fog"])),
        rig.follow(rss_of(&["Lighthouse keeper"]).replace("Blog", "Second")),
    ];
    let mut window = Window::on(&mut rig);
    window.click("Blog, 2 unread");
    window.key(Key::Slash);
    window.write("lighth");
    window.press(Modifiers::SHIFT, Key::A);
    window.see("1 found");
    window.write("ouse");
    window.click("Everywhere");
    window.see("2 found");
    window.click("Save this search…");
    window.enter("Lights");
    window.click("Lights, 2 unread");
    window.click("Lighthouse keeper, unread");
    window.key(Key::T);
    window.enter("later");
    window.see("Tagged later");
    window.see("later, 0 unread");
}

#[test]
fn a_found_row_shows_the_words_that_matched() {
    let mut rig = Rig::new();
    let filler = "Nothing of note here. ".repeat(30);
    let _server = rig.follow(rss(&[item("Long").text(&format!("{filler}At last an Égret landed. {filler}"))]));
    let mut window = Window::on(&mut rig);
    window.key(Key::Slash);
    window.write("egret");
    window.until("the excerpt", |window| {
        let text = window.find("Long, unread").and_then(|row| row.accesskit_node().description());
        text.is_some_and(|text| text.starts_with("…note here. At last an Égret landed."))
    });
}

#[test]
fn the_rule_editor_previews_applies_with_undo_and_saves() {
    let mut rig = Rig::new();
    let server = rig.follow(rss_of(&["Sport 1", "Sport 2", "Tides"]));
    let mut window = Window::on(&mut rig);
    window.command("rules");
    window.write("sport");
    window.see("It matches 2 stored articles.");
    window.click("Apply to stored articles");
    window.see("Blog, 1 unread");
    window.click("Undo");
    window.see("Blog, 3 unread");
    window.click("Save rule");
    window.see("Remove the rule sport");
    window.click("Close");
    server.serve("/feed", rss_of(&["Sport 3"]));
    window.key(Key::F5);
    window.key(Key::Num4);
    window.click("Sport 3, read");
    window.see("Rule: sport → read");
}

#[test]
fn quiet_feeds_rise_a_burst_folds_and_a_story_shows_once() {
    let mut rig = Rig::new();
    let quiet = rss(&[item("Rare").dated(START - 5 * DAY), item("Copy").with("link", "https://blog.test/post-0")]);
    let _servers = [rig.follow(posts(0..9)), rig.follow(quiet.replace("Blog", "Quiet"))];
    let mut window = Window::on(&mut rig);
    window.command("quiet feeds");
    window.see("6 more from Blog");
    assert!(
        window.node("Rare, unread").rect().top() < window.node("Post 0, unread").rect().top()
            && window.find("Copy, unread").is_none()
    );
    window.click("6 more from Blog");
    window.see("Post 3, unread");
    window.click("Post 0, unread");
    window.see("Also in Quiet");
    window.see("Quiet, 1 unread");
}

#[test]
fn every_selected_link_is_copied() {
    let mut rig = Rig::new();
    let _server = rig.follow(posts(0..150));
    let mut window = Window::on(&mut rig);
    window.see("Post 0");
    window.press(Modifiers::COMMAND, Key::A);
    window.see("150 articles selected");
    window.harness.key_down(Key::C);
    window.steps(2);
    assert_eq!(window.copied.lines().count(), 150);
}
