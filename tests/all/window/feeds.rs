use super::*;
use dripfeed::engine::Command;
use dripfeed::model::{Proxy, Theme};

#[test]
fn add_read_refresh_to_a_304_download_and_export() {
    let mut rig = Rig::new();
    let server = Server::new();
    let feed = rss(&[
        item("Bells").text("<p>Twelve towers.</p>").enclosing(&server.serve("/a.mp3", sound("tones.mp3"))),
        item("Fog"),
    ]);
    let url = server.route("/feed", tagged("1", feed));
    let mut window = Window::on(&mut rig);
    window.click("Add a feed…");
    window.enter(&url);
    window.see("2 articles");
    window.click("Subscribe");
    window.click("Bells, unread");
    window.see("Twelve towers.");
    window.see("Blog, 1 unread");
    window.key(Key::F5);
    window.see("1 of 1 unchanged (304)");
    window.click("Download a.mp3");
    window.see("sha256");
    window.click("Play this episode");
    window.until("the sound", |_| rig.speaker.seconds_heard() > 5.0);
    window.click("Downloads");
    window.click("Export…");
    window.give_path(&rig.path("out"));
    window.see("Exported 1 file");
    assert_eq!((files_in(&rig.path("out")).len(), server.hits("/feed")), (3, 2));
}

#[test]
fn samples_need_no_network_and_all_is_as_it_was_left_after_a_restart() {
    let mut rig = Rig::new();
    let mut window = Window::on(&mut rig);
    window.click("Try sample feeds");
    window.click("Field Notes, 3 unread");
    window.click("A census of the heronry, unread");
    window.key(Key::S);
    window.key(Key::Plus);
    drop(window);
    let mut window = Window::on(&mut rig);
    window.see("A census of the heronry, read, starred");
    window.see("How we count");
    window.see_no("Start here, unread");
    assert_eq!((rig.store().preferences().unwrap().text_size, rig.network.looked_up.lock().len()), (18.0, 0));
}

#[test]
fn a_page_with_several_feeds_lets_the_user_choose_and_a_401_asks_for_a_password() {
    let mut rig = Rig::new();
    let server = Server::new();
    server.route("/private", |request| {
        if request.header("authorization").is_some() { Reply::ok(rss_of(&["Secret"])) } else { Reply::status(401) }
    });
    let page = server.serve("/", "<html><link rel=alternate type=application/rss+xml href=/a title=Posts><link rel=alternate type=application/rss+xml href=/private title=Members>");
    let mut window = Window::on(&mut rig);
    window.press(Modifiers::COMMAND, Key::N);
    window.enter(&page);
    window.click("Members");
    window.click("User name");
    window.enter("me");
    window.click("Subscribe");
    window.see("Secret, unread");
}

#[test]
fn a_file_dropped_on_the_window_is_imported() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut rig = Rig::new();
    let server = Server::new();
    std::fs::write(rig.path("urls"), server.serve("/feed", rss_of(&["A"]))).unwrap();
    let mut window = Window::on(&mut rig);
    window.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(rig.path("urls"))));
    window.see("A, unread");
}

#[test]
fn activity_explains_each_feed_and_offers_remedies() {
    let mut rig = Rig::new();
    let locked = Server::new();
    let busy = Server::new();
    let lost = Server::new();
    locked.route("/feed", |request| {
        if request.header("authorization").is_some() { Reply::ok(rss_of(&["Secret"])) } else { Reply::status(401) }
    });
    let list = [
        locked.url("/feed"),
        busy.reply("/feed", Reply::status(429)),
        lost.url("/feed?key=hush"),
        "nonsense".to_owned(),
    ]
    .join("\n");
    std::fs::write(rig.path("urls"), list).unwrap();
    let mut window = Window::on(&mut rig);
    window.click("Import…");
    window.give_path(&rig.path("urls"));
    window.click("Activity");
    ["429 Slow down", "server asked", "404 Not found", "backing off", "3 requests"]
        .into_iter()
        .for_each(|name| window.see(name));
    window.click("Log");
    window.see("Fetch of");
    window.click("Copy log");
    assert!(window.copied.contains("404 Not found") && !window.copied.contains("hush"));
    window.click("Hosts");
    busy.serve("/feed", rss_of(&["Calm"]));
    window.click("Try once now");
    window.see("Calm, unread");
    window.click("Needs attention (2)");
    window.click("Sign in…");
    window.enter("me");
    window.see("Secret, unread");
    window.see("Needs attention (1)");
    window.click("Unsubscribe");
    window.see("Nothing needs attention");
}

#[test]
fn feeds_are_renamed_dragged_paused_and_unsubscribed_with_undo() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    let mut window = Window::on(&mut rig);
    window.menu("Blog, 1 unread", "Rename…");
    window.enter("Mine");
    window.command("new folder");
    window.enter("Box");
    let from = window.node("Mine, 1 unread").rect().center();
    let to = window.node("Box, 0 unread").rect().center();
    window.drag(from, to);
    window.see("Box, 1 unread");
    window.menu("Mine, 1 unread", "Pause");
    window.click("Close Box");
    window.see_no("Mine, 1 unread");
    window.menu("Box, 1 unread", "Remove folder…");
    window.click("Remove and unsubscribe");
    window.see("Removed the folder");
    window.see_no("Box, 1 unread");
    window.click("Undo");
    window.see("Box, 1 unread");
    assert!(rig.feed().options.paused);
}

#[test]
fn a_feeds_settings_are_saved_and_it_notifies_once_for_a_refresh() {
    let mut rig = Rig::new();
    let server = rig.follow(rss_of(&["A"]));
    let mut window = Window::on(&mut rig);
    window.menu("Blog, 1 unread", "Feed settings…");
    window.click("Check");
    window.click("Every 30 minutes");
    window.click("Notify me of new articles");
    window.click("Save");
    window.see_no("Notify me");
    assert_eq!(rig.feed().state.next_check, rig.feed().state.last_check.map(|then| then + 1800));
    server.serve("/feed", rss_of(&["C", "B", "A"]));
    window.key(Key::F5);
    window.until("a notification", |window| {
        window.desktop.record.lock().notified.iter().map(|each| &each.title).eq(["2 new articles"])
    });
}

#[test]
fn settings_apply_and_keys_can_be_rebound() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    let mut window = Window::on(&mut rig);
    window.press(Modifiers::COMMAND, Key::Comma);
    ["Theme", "Light", "Downloading", "Library", "Fetching", "Proxy", "At this address", "Proxy address"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.write("socks5://proxy.test:1080");
    window.click("Close");
    window.key(Key::Questionmark);
    window.click("Next article");
    window.key(Key::Y);
    window.key(Key::Escape);
    window.key(Key::J);
    window.see("No article is open");
    window.key(Key::Y);
    window.see("A, read");
    window.click("Menu");
    window.click("Work offline");
    window.see("Working offline");
    drop(window);
    let store = rig.store();
    assert_eq!(
        (store.preferences().unwrap().theme, store.settings().unwrap().proxy),
        (Theme::Light, Proxy::Address("socks5://proxy.test:1080".to_owned()))
    );
}

#[test]
fn the_palette_changes_the_theme() {
    let mut rig = Rig::new();
    for (typed, theme) in [("dark", Theme::Dark), ("light", Theme::Light), ("system", Theme::System)] {
        Window::on(&mut rig).command(typed);
        assert_eq!(rig.store().preferences().unwrap().theme, theme);
    }
}

#[test]
fn a_backup_is_made_and_restored_and_a_damaged_library_offers_the_latest() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    rig.run(Command::BackUp(rig.library.backups().join("daily-1.db")));
    let mut window = Window::on(&mut rig);
    window.command("back up");
    window.give_path(&rig.path("mine.db"));
    window.see("Backed up");
    window.click("A, unread");
    window.command("restore");
    window.give_path(&rig.path("mine.db"));
    window.click("Restore");
    window.see("A, unread");
    drop(window);

    eventually(|| !rig.library.folder().join("library.db-wal").exists());
    std::fs::write(rig.library.database(), noise(1, 9000)).unwrap();
    let mut window = Window::on(&mut rig);
    window.see("damaged");
    window.click("Restore this backup");
    window.see("A, unread");
}
