//! Nothing that the window does by default loses, hides or leaks anything.

use super::*;
use dripfeed::engine::Command;
use dripfeed::model::{DAY, Edit, Mark, RuleAction};

fn named(rig: &Rig, name: &str) -> Server {
    rig.follow(rss_of(&[name]).replace("Blog", name))
}

#[test]
fn holding_delete_removes_one_feed_which_the_trash_gives_back_after_a_restart() {
    let mut rig = Rig::new();
    let _servers = ["One", "Two", "Three"].map(|name| named(&rig, name));
    let mut window = Window::on(&mut rig);
    window.click("One, 1 unread");
    for _ in 0..12 {
        window.harness.key_down(Key::Delete);
        window.steps(2);
        window.see_no("One, 1 unread");
    }
    window.harness.key_up(Key::Delete);
    drop(window);
    assert_eq!(rig.feeds().len(), 2);
    let mut window = Window::on(&mut rig);
    window.click("Trash, 1");
    window.click("Restore One");
    window.see("One, 1 unread");
}

#[test]
fn giving_a_feed_anothers_address_asks_before_it_merges() {
    let mut rig = Rig::new();
    let servers = ["One", "Two"].map(|name| named(&rig, name));
    let mut window = Window::on(&mut rig);
    window.menu("One, 1 unread", "Feed settings…");
    window.click("Address");
    window.press(Modifiers::COMMAND, Key::A);
    window.write(&servers[1].url("/feed"));
    window.click("Save");
    window.see("“Two” has that address");
    assert_eq!(rig.feeds().len(), 2);
    window.click("Merge");
    window.until("one feed with both", |_| rig.feeds().len() == 1 && rig.feed().entries == 2);
}

#[test]
fn retention_removes_the_number_that_it_showed() {
    let mut rig = Rig::new();
    rig.settings(|settings| settings.refresh_automatically = false);
    let _server = rig.follow(rss(&["Read long ago", "Old essay"].map(|title| item(title).dated(START - 900 * DAY))));
    rig.mark("Read long ago", Mark::Read);
    rig.clock.advance(8 * DAY);
    let mut window = Window::on(&mut rig);
    window.click("Old essay, unread");
    window.command("settings");
    ["Library", "Keep read articles", "For a week"].into_iter().for_each(|name| window.click(name));
    window.see("This removes 1 ");
    window.click("Apply and remove");
    window.until("the removal", |_| rig.titles() == ["Old essay"]);
}

#[test]
fn changing_the_download_folder_offers_to_move_the_files() {
    let mut rig = Rig::new();
    let media = Server::new();
    let _server = rig.follow(rss(&[item("Show").enclosing(&media.serve("/a.mp3", noise(1, 900)))]));
    rig.run(Command::Download(rig.ids()));
    std::fs::create_dir(rig.path("drive")).unwrap();
    let mut window = Window::on(&mut rig);
    window.command("settings");
    ["Downloading", "Choose…"].into_iter().for_each(|name| window.click(name));
    window.give_path(&rig.path("drive"));
    window.click("Move files");
    window.see("and moved 1 file");
    assert_eq!(files_in(&rig.path("drive/Blog")), [rig.downloads()[0].path.clone().unwrap()]);
}

#[test]
fn a_damaged_body_spoils_one_article_which_says_so_and_is_fetched_again() {
    let mut rig = Rig::new();
    let server = rig.follow(rss_of(&["A"]));
    rig.sql("UPDATE bodies SET html_zstd = x'0badf00d'");
    server.reply("/feed", Reply::status(500));
    let mut window = Window::on(&mut rig);
    window.click("A, unread");
    window.see("Its stored text is damaged");
    window.until("the request", |_| rig.feed().state.failures == 1);
    server.serve("/feed", rss_of(&["A"]));
    window.key(Key::F5);
    window.see_no("Its stored text is damaged");
    window.see("About A.");
}

#[test]
fn a_feed_link_fills_in_the_add_sheet_and_waits() {
    let mut rig = Rig::new();
    let server = Server::new();
    let mut window = Window::launched(&mut rig, Some(format!("feed:{}", server.serve("/feed", rss_of(&["A"])))));
    window.node("Find feed");
    assert_eq!(rig.network.looked_up.lock().len(), 0);
    window.click("Find feed");
    window.click("Subscribe");
    window.see("A, unread");
}

#[test]
fn a_feed_that_cannot_be_fetched_is_added_anyway_and_a_certificate_is_trusted_on_request() {
    let mut rig = Rig::new();
    let down = Server::new();
    let home = Server::secure();
    let mut window = Window::on(&mut rig);
    window.press(Modifiers::COMMAND, Key::N);
    window.enter(&down.reply("/feed", Reply::status(500)));
    window.click("Add anyway");
    window.see("once it can be fetched");
    window.press(Modifiers::COMMAND, Key::N);
    window.enter(&home.serve("/feed", rss_of(&["A"])));
    window.click("Trust this certificate");
    window.click("Subscribe");
    window.see("A, unread");
}

#[test]
fn cancel_all_empties_the_queue() {
    let mut rig = Rig::new();
    let media = Server::new();
    let url = media.reply("/a.mp3", Reply::ok(noise(1, 9000)).stalling_at(2000));
    let _server = rig.follow(rss(&[(0..6).fold(item("Many"), |item, n| item.enclosing(&format!("{url}?{n}")))]));
    rig.engine().send(Command::Download(rig.ids()));
    eventually(|| rig.downloads().len() == 6);
    let mut window = Window::on(&mut rig);
    window.command("downloads");
    window.click("Cancel all");
    window.see("No downloads");
    eventually(|| files_in(&rig.library.downloads()).is_empty());
}

#[test]
fn an_unknown_state_is_pointed_out_under_the_search_field() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    let mut window = Window::on(&mut rig);
    window.key(Key::Slash);
    window.write("-is:stared ");
    window.see("is:stared” is no state");
}

#[test]
fn a_renamed_tag_takes_its_rules_and_searches_along() {
    let mut rig = Rig::new();
    rig.add_rule("about -tag:later", RuleAction::Tag("later".to_owned()));
    rig.edit(Edit::SaveSearch { id: None, name: "Mine".to_owned(), query: "(tag:Later)".to_owned() });
    let _server = rig.follow(rss_of(&["A"]));
    let mut window = Window::on(&mut rig);
    window.menu("later, 1", "Rename…");
    window.enter("to do");
    window.see("to do, 1");
    window.see("Mine, 1 unread");
    assert_eq!(rig.store().rules(START).unwrap()[0].to_string(), "about -tag:\"to do\" → tag:to do");
}

#[test]
fn a_story_shows_once_in_a_view_of_many_rows() {
    let mut rig = Rig::new();
    let posts = |name: &str| {
        let post = |n: i64| {
            item(&format!("{name} {n}")).with("link", &format!("http://news.test/{n}")).dated(START - DAY - n * 60)
        };
        rss(&Vec::from_iter((0..300).map(post)))
    };
    let _servers = ["Original", "Copy"].map(|name| rig.follow(posts(name)));
    let mut window = Window::on(&mut rig);
    window.click("Original 0, unread");
    eventually(|| {
        window.key(Key::End);
        window.find("Original 299, ").is_some()
    });
    assert!(window.names().iter().all(|name| !name.starts_with("Copy 2")));
}

#[test]
fn a_start_does_not_reopen_the_article_that_the_last_run_died_on() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    let mut window = Window::on(&mut rig);
    window.click("A, unread");
    window.see("About A.");
    let marker = rig.library.folder().join("window.open");
    let left_by_a_crash = std::fs::read(&marker).unwrap();
    drop(window);
    std::fs::write(marker, left_by_a_crash).unwrap();
    let mut window = Window::on(&mut rig);
    window.node("Blog, 0 unread");
    assert!(window.find("No article is open").is_some());
}

#[test]
fn an_export_asks_about_private_feeds() {
    let mut rig = Rig::new();
    let server = named(&rig, "Open");
    rig.add(&format!("{}?token=9f8e7d6c5b4a39281706", server.serve("/paid", rss_of(&["B"])))).unwrap();
    let mut window = Window::on(&mut rig);
    window.command("export subscriptions");
    window.click("Leave them out");
    window.give_path(&rig.path("out.opml"));
    window.see("Exported 1 feed");
    assert!(!std::fs::read_to_string(rig.path("out.opml")).unwrap().contains("token"));
}

#[test]
fn a_library_of_format_1_is_upgraded_in_the_window() {
    let mut rig = crate::upgrade::format_1("UPDATE feeds SET due = NULL");
    rig.options.offline = true;
    Window::on(&mut rig).see("Slow Radio, 1 unread");
}
