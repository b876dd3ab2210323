//! The daily round.

use super::*;
use dripfeed::model::DAY;

#[test]
fn mark_all_reports_what_the_count_said_and_goes_on_to_the_next_place() {
    let mut rig = Rig::new();
    let _servers = [("News", "One", 0..3), ("News", "Two", 1..4), ("", "Later", 9..11)]
        .map(|(folder, title, numbers)| follow_in(&rig, folder, title, &posts(numbers)));
    let mut window = Window::on(&mut rig);
    window.click("News, 4 unread");
    window.press(Modifiers::SHIFT, Key::N);
    window.see("Marked 4 articles");
    window.see("Post 9, unread");
    window.see("Unread, 2 unread");
}

#[test]
fn what_is_older_than_a_day_is_marked_read() {
    let mut rig = Rig::new();
    let _server = follow_in(&rig, "", "Blog", &[posts(0..3), posts(6..11)].concat());
    let mut window = Window::on(&mut rig);
    window.see("Post 0, unread");
    window.command("older than a day");
    window.see("Marked 5 articles");
    window.see("Post 2, unread");
}

#[test]
fn back_and_forward_return_to_articles_places_and_searches() {
    let mut rig = Rig::new();
    let _servers = [follow_in(&rig, "", "One", &posts(0..2)), follow_in(&rig, "", "Two", &posts(2..4))];
    let mut window = Window::on(&mut rig);
    window.key(Key::Slash);
    window.enter("1");
    window.see("About Post 1.");
    window.click("Two, 2 unread");
    window.click("Post 3, unread");
    window.click("Back");
    window.see("About Post 1.");
    window.see("Clear search");
    window.key(Key::Escape);
    window.see("Post 0, unread");
    window.press(Modifiers::ALT, Key::ArrowRight);
    window.see("About Post 3.");
    window.see_no("Post 0, unread");
}

#[test]
fn moving_by_key_keeps_the_next_rows_in_sight_and_a_sign_tells_of_new_ones_above() {
    let mut rig = Rig::new();
    let server = follow_in(&rig, "", "Blog", &posts(2..40));
    let mut window = Window::on(&mut rig);
    window.see("Post 2, unread");
    (0..15).for_each(|_| window.key(Key::J));
    window.see("About Post 16.");
    assert!(window.rect_of("Post 18, unread").center().y < 772.0);
    server.serve("/feed", rss(&posts(0..40)));
    window.key(Key::F5);
    window.click("2 new articles above");
    window.see("Post 0, unread");
    window.see_no("new articles above");
}

#[test]
fn today_is_the_last_24_hours_without_the_undated_articles_of_a_first_fetch() {
    let mut rig = Rig::new();
    let undated = |title| item(title).with("pubDate", "");
    let mut items = vec![
        undated("Archive"),
        item("Last night").dated(START - DAY + 7200),
        item("Before").dated(START - DAY - 7200),
    ];
    let server = rig.follow(rss(&items));
    items.insert(0, undated("Just in"));
    rig.publish(&server, rss(&items));
    assert_eq!(rig.search("after:1d"), ["Just in", "Last night"]);
    let mut window = Window::on(&mut rig);
    window.see("Today, 2 unread");
    rig.clock.advance(3 * 3600);
    window.see("Today, 1 unread");
}

#[test]
fn after_a_big_import_it_offers_to_mark_all_but_the_last_week_read() {
    let mut rig = Rig::new();
    let server = Server::new();
    std::fs::write(rig.path("urls"), server.serve("/feed", rss(&posts(140..290)))).unwrap();
    let mut window = Window::on(&mut rig);
    window.click("Import…");
    window.give_path(&rig.path("urls"));
    window.see("141 unread articles");
    window.click("Mark them read");
    window.see("Blog, 9 unread");
}

#[test]
fn the_search_field_suggests_operators_and_their_values() {
    let mut rig = Rig::new();
    let _servers =
        [follow_in(&rig, "Sea life/Birds", "One", &posts(0..1)), follow_in(&rig, "Land", "Two", &posts(1..2))];
    let mut window = Window::on(&mut rig);
    window.key(Key::Slash);
    window.see("is:downloaded");
    window.write("fol");
    [Key::ArrowDown, Key::Enter].into_iter().for_each(|key| window.key(key));
    window.click("folder:\"Sea life\"");
    window.see_no("Post 1, unread");
    window.see("Post 0, unread");
}

#[test]
fn a_finished_download_is_found_and_counted() {
    let mut rig = Rig::new();
    let media = Server::new();
    let _server = rig.follow(rss(&[item("Show").enclosing(&media.serve("/a.mp3", noise(1, 900))), item("Post")]));
    rig.edit(dripfeed::model::Edit::SaveSearch {
        id: None,
        name: "Ready".to_owned(),
        query: "is:downloaded".to_owned(),
    });
    let mut window = Window::on(&mut rig);
    window.see("Ready, 0 unread");
    window.menu("Show, unread", "Download");
    window.see("Ready, 1 unread");
    assert_eq!([rig.search("is:downloaded"), rig.search("-is:downloaded")], [["Show"], ["Post"]]);
}

#[test]
fn rows_that_scroll_past_are_read_but_not_those_that_a_search_hides() {
    let mut rig = Rig::new();
    let _server = follow_in(&rig, "", "Blog", &posts(10..50));
    let mut window = Window::on(&mut rig);
    window.command("settings");
    window.click("Mark rows read as they scroll past");
    window.key(Key::Escape);
    let first_row = window.rect_of("Post 10, unread");
    window.key(Key::Slash);
    window.write("49");
    window.see_no("Post 10");
    window.key(Key::Escape);
    window.see("Post 10, unread");
    window.see("Unread, 40 unread");
    window.scroll(first_row.center(), 3.0 * first_row.height());
    window.until("the first rows read", |_| rig.entry("Post 10").read && rig.entry("Post 11").read);
    assert!(!rig.entry("Post 15").read);
}
