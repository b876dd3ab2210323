use super::*;
use dripfeed::model::Edit;
use dripfeed::model::Scope;

#[test]
fn a_messages_undo_takes_back_what_it_told_of() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["C", "B", "A"]));
    let mut window = Window::on(&mut rig);
    window.click("C, unread");
    window.command("mark all");
    window.see("Marked 2 articles read.");
    window.key(Key::S);
    eventually(|| rig.search("is:starred") == ["C"]);
    window.click("Undo");
    window.see("Undone: Marked 2 articles read.");
    eventually(|| rig.search("is:unread") == ["A", "B"]);
    assert_eq!(rig.search("is:starred"), ["C"]);
}

#[test]
fn renaming_a_feed_a_folder_or_a_tag_is_undone() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    rig.edit(Edit::NewFolder { parent: None, name: "Box".to_owned() });
    rig.edit(Edit::Tag { ids: rig.ids(), name: "later".to_owned() });
    let mut window = Window::on(&mut rig);
    for place in ["Blog, 1", "Box, 0", "later, 1"] {
        window.menu(place, "Rename…");
        window.enter("Other");
        window.see("Other, ");
        window.see("Renamed");
        window.press(Modifiers::COMMAND, Key::Z);
        window.see(place);
        window.see_no("Other, ");
    }
}

#[test]
fn unsubscribing_goes_on_to_the_next_feed_and_its_undo_brings_back_the_updates() {
    let mut rig = Rig::new();
    let server = rig.follow(rss_of(&["A"]));
    rig.publish(&server, rss(&[item("A").text("Other words.")]));
    let _other = rig.follow(rss_of(&["B"]).replace("Blog", "Second"));
    let mut window = Window::on(&mut rig);
    window.click("Blog, 1 unread");
    window.key(Key::Delete);
    window.until("the next feed", |_| matches!(rig.store().preferences().unwrap().scope, Scope::Feed(id) if id.0 == 2));
    window.click("Undo");
    window.see("Updated, 1 unseen");
}

#[test]
fn changes_of_every_kind_are_undone_in_order_and_the_message_is_true() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["B", "A"]));
    let mut window = Window::on(&mut rig);
    window.click("Blog, 2 unread");
    window.command("mark all");
    window.see("Marked 2 articles read.");
    window.menu("Blog, 0 unread", "Pause");
    window.see("Paused “Blog”.");
    window.command("new folder");
    window.enter("Box");
    window.see("Box, 0 unread");

    window.press(Modifiers::COMMAND, Key::Z);
    window.see("Undone: Made the folder “Box”.");
    window.press(Modifiers::COMMAND, Key::Z);
    window.see("Undone: Paused “Blog”.");
    assert_eq!((rig.feed().options.paused, rig.feed().unread, rig.store().folders().unwrap().len()), (false, 0, 0));
    window.press(Modifiers::COMMAND, Key::Z);
    window.see("Blog, 2 unread");
    window.press(Modifiers::COMMAND, Key::Z);
    window.see("There is nothing to undo.");
}

#[test]
fn an_undo_that_finds_its_work_done_says_so() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    let mut window = Window::on(&mut rig);
    window.see("A, unread");
    window.command("mark all");
    window.see("Marked 1 article read.");
    let unread = dripfeed::engine::Command::Edit(Edit::Mark { ids: rig.ids(), mark: dripfeed::model::Mark::Unread });
    dripfeed::engine::handoff::run(&rig.library, &rig.options, &unread, &|_| {}).unwrap();
    window.press(Modifiers::COMMAND, Key::Z);
    window.see("Nothing was left to undo");
}

#[test]
fn undoing_mark_all_read_shows_in_the_counts_before_it_is_stored() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss(&posts(0..30)));
    let mut window = Window::on(&mut rig);
    window.see("Blog, 30 unread");
    window.press(Modifiers::SHIFT, Key::A);
    window.see("Marked 30");
    let in_the_way = rusqlite::Connection::open(rig.library.database()).unwrap();
    in_the_way.execute_batch("BEGIN IMMEDIATE").unwrap();
    window.press(Modifiers::COMMAND, Key::Z);
    window.see("Blog, 30 unread");
    assert_eq!(rig.feed().unread, 0);
    drop(in_the_way);
    window.see("Undone");
    window.key(Key::J);
    window.see("Blog, 29 unread");
}
