use super::*;
use crate::sync::{states, synced};

#[test]
fn an_account_is_added_in_the_settings_and_activity_shows_its_syncs() {
    let mut rig = Rig::new();
    let server = SyncServer::new(Dialect::FreshRss);
    server.state().subscribe("http://blog.test/feed", "Blog", Some("News"), &["A", "B"]);
    let mut window = Window::on(&mut rig);
    window.press(Modifiers::COMMAND, Key::Comma);
    window.click("Accounts");
    window.click("Add an account…");
    window.write(&server.http.url("/i/"));
    window.click("User name");
    window.write("me");
    window.click("API password");
    window.enter("wrong");
    window.see("refused the user name or the password");
    window.steps(3);
    window.press(Modifiers::COMMAND, Key::A);
    window.enter(PASSWORD);
    window.see("2 new articles");
    window.click("A, unread");
    window.click("Activity");
    window.click("Sync");
    window.see("1 mark is waiting");
    window.click("Sync now");
    window.see("1 mark sent");
    assert_eq!(states(&server), ["A r", "B"]);
    window.click("Sync with");
    window.see("subscription/list: 200");
}

#[test]
fn being_signed_out_is_told_with_the_way_back_in() {
    let (mut rig, server) = synced(Dialect::Miniflux, &["A"]);
    server.state().auth = "me/changed".to_owned();
    let mut window = Window::on(&mut rig);
    window.key(Key::F5);
    window.see("Home: Signed out");
    window.click("Sign in…");
    window.enter(PASSWORD);
    window.see("Signed in to Home");
    window.see_no("Home: Signed out");
}

#[test]
fn feeds_are_added_to_an_account_and_dragged_into_it_and_stay_when_it_goes() {
    let (mut rig, server) = synced(Dialect::Miniflux, &[]);
    let publisher = rig.follow(rss_of(&["Local"]));
    server.state().web =
        vec![(publisher.url("/feed"), vec!["Local"]), ("http://new.test/feed".to_owned(), vec!["N", "M"])];
    let mut window = Window::on(&mut rig);
    let from = window.node("Blog, 1 unread").rect().center();
    let to = window.node("News, 0 unread").rect().center();
    window.drag(from, to);
    window.click("Move");
    window.see("Moved 1 feed to Home");
    window.menu("Home, 1 unread", "Add feed…");
    window.enter("http://new.test/feed");
    window.see("Home, 3 unread");
    assert_eq!(Vec::from_iter(server.state().feeds.iter().map(|feed| feed.label.clone())), ["News", "News", "All"]);
    window.menu("Home, 3 unread", "Remove account…");
    window.click("Keep as local feeds");
    window.see("local ones now");
    assert!(rig.feeds().iter().all(|feed| feed.is_fetched()) && rig.feeds().len() == 3);
}
