use super::*;

fn three_feeds(rig: &Rig) -> [Server; 3] {
    [("Shows", "Zither", 0), ("Shows", "Écho", 1), ("", "Alone", 2)]
        .map(|(folder, title, at)| follow_in(rig, folder, title, &posts(at..at + 1)))
}

#[test]
fn the_views_stay_while_feeds_scroll_and_a_new_folder_comes_into_sight() {
    let mut rig = Rig::new();
    rig.settings(|settings| settings.refresh_automatically = false);
    (0..60).for_each(|number| _ = rig.subscribe(&format!("http://site{number}.example/feed")));
    let mut window = Window::on(&mut rig);
    let before = window.rect_of("Starred, 0 in all");
    window.command("new folder");
    window.enter("Box");
    assert!(window.rect_of("Box, 0 unread").bottom() < 775.0);
    window.see_no("site0.example");
    assert_eq!(window.rect_of("Starred, 0 in all"), before);
}

#[test]
fn feeds_are_sorted_moved_by_key_hidden_once_read_and_folded_away() {
    let mut rig = Rig::new();
    let _servers = three_feeds(&rig);
    let mut window = Window::on(&mut rig);
    window.command("sort feeds");
    window.until("the order", |_| rig.places() == ["Shows/Écho", "Shows/Zither", "Alone"]);
    window.click("Écho, 1 unread");
    window.press(Modifiers::ALT, Key::ArrowDown);
    window.until("the move", |_| rig.places() == ["Shows/Zither", "Shows/Écho", "Alone"]);

    window.press(Modifiers::SHIFT, Key::U);
    window.press(Modifiers::SHIFT, Key::A);
    window.see("Écho, 0 unread");
    window.click("Zither, 1 unread");
    window.see_no("Écho, 0 unread");
    [Key::ArrowLeft, Key::ArrowLeft].into_iter().for_each(|key| window.key(key));
    window.see("Open Shows");
    window.key(Key::ArrowRight);
    window.see("Zither, 1 unread");
    window.press(Modifiers::SHIFT, Key::X);
    window.see_no("Zither, 1 unread");
}

#[test]
fn several_feeds_are_moved_and_removed_at_once_and_one_undo_takes_each_back() {
    let mut rig = Rig::new();
    let _servers = three_feeds(&rig);
    let mut window = Window::on(&mut rig);
    window.click("Zither, 1 unread");
    window.press(Modifiers::SHIFT, Key::ArrowDown);
    window.menu("Écho, 1 unread", "Move");
    window.click("Folder");
    window.click("No folder");
    window.click("Move");
    window.see("Moved 2");
    assert_eq!(rig.places(), ["Alone", "Zither", "Écho"]);
    window.click("Undo");
    window.see("Shows, 2 unread");

    window.click("Alone, 1 unread");
    window.node("Zither, 1 unread").click_modifiers(Modifiers::COMMAND);
    window.steps(2);
    window.key(Key::Delete);
    window.until("the removal", |_| rig.places() == ["Shows/Écho"]);
    window.press(Modifiers::COMMAND, Key::Z);
    window.until("the undo", |_| rig.places() == ["Shows/Zither", "Shows/Écho", "Alone"]);
}

#[test]
fn a_folders_settings_reach_its_feeds_and_those_that_join_it_and_change_nothing_else() {
    let mut rig = Rig::new();
    let _servers = three_feeds(&rig);
    rig.configure(rig.feed().id, |options| options.notify = true);
    let mut window = Window::on(&mut rig);
    window.menu("Shows, 2 unread", "Settings for its feeds…");
    window.click("Download new episodes");
    window.click("Save");
    window.see("settings of 2 feeds");
    let options =
        || Vec::from_iter(rig.feeds().into_iter().map(|feed| (feed.options.auto_download, feed.options.notify)));
    assert_eq!(options(), [(true, true), (true, false), (false, false)]);
    let [from, to] = ["Alone, 1 unread", "Shows, 2 unread"].map(|name| window.rect_of(name).center());
    window.drag(from, to);
    window.see("Shows, 3 unread");
    assert_eq!(options()[2], (true, false));
    window.press(Modifiers::COMMAND, Key::Z);
    window.see("Shows, 2 unread");
    assert_eq!(options()[2], (false, false));
}
