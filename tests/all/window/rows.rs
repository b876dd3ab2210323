//! Rows, lines and cards.

use super::*;

fn with_pictures(media: &Server, count: i64) -> Vec<Item> {
    let picture = |number| format!("<img src='{}'>", media.serve(&format!("/{number}.png"), png(90, 60)));
    posts(0..count).into_iter().zip(0..).map(|(post, number)| post.text(&picture(number))).collect()
}

#[test]
fn thumbnails_load_only_in_sight_and_only_where_images_may() {
    let mut rig = Rig::new();
    let [media, forbidden] = [Server::new(), Server::new()];
    let _shown = follow_in(&rig, "", "Shown", &with_pictures(&media, 100));
    let picture = format!("<img src='{}'>", forbidden.serve("/a.png", png(90, 60)));
    let _hidden = follow_in(&rig, "", "Hidden", &[item("Private").text(&picture)]);
    rig.configure(rig.feeds()[1].id, |options| options.remote_images = Some(false));
    let mut window = Window::on(&mut rig);
    window.until("the first pictures", |_| media.hits("/5.png") == 1);
    window.key(Key::End);
    window.until("the last pictures", |_| media.hits("/98.png") == 1);
    assert!(media.paths().len() < 20, "{:?}", media.paths());
    assert_eq!(forbidden.paths(), [""; 0]);
}

#[test]
fn the_thumbnail_is_the_first_real_picture_and_none_that_a_warning_covers() {
    let rig = Rig::new();
    let small = "<p>Hi <img src=/emoji.png class=wp-smiley> there</p><img src=/badge.png width=88 height=31>";
    let _server = rig.follow(rss(&[
        item("Real").text(&format!("{small}<img src=/photo.jpg><img src=/second.jpg>")),
        item("Small").text(small),
        item("Warned").text("<p><strong>Content warning:</strong> spiders</p><hr><img src=/spider.jpg>"),
    ]));
    let thumbnails = ["Real", "Small", "Warned"].map(|title| rig.entry(title).thumbnail);
    assert_eq!(thumbnails, [Some("http://blog.test/photo.jpg".to_owned()), None, None]);
}

#[test]
fn the_buttons_under_the_pointer_act_on_that_row_and_open_nothing_here() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A", "B"]));
    let mut window = Window::on(&mut rig);
    window.node("B, unread").hover();
    window.click("Star");
    window.click("Mark read");
    window.see("B, read, starred");
    window.node("A, unread").hover();
    window.click("Open its page");
    window.see("A, read");
    window.see("No article is open");
    assert_eq!(window.desktop.record.lock().opened, ["http://blog.test/a"]);
}

#[test]
fn each_place_remembers_its_layout_order_and_filter_and_a_feed_follows_its_folder() {
    let mut rig = Rig::new();
    let _servers = [follow_in(&rig, "Box", "Inner", &posts(0..3)), follow_in(&rig, "", "Outer", &posts(3..6))];
    let mut window = Window::on(&mut rig);
    window.click("Box, 3 unread");
    window.click("Layout");
    window.click("Cards");
    window.click("Outer, 3 unread");
    window.command("oldest first");
    drop(window);

    let mut window = Window::on(&mut rig);
    assert!(window.rect_of("Post 5, unread").top() < window.rect_of("Post 3, unread").top());
    window.click("Inner, 3 unread");
    let [first, second] = ["Post 0, unread", "Post 1, unread"].map(|name| window.rect_of(name));
    assert!(first.top() == second.top() && first.left() < second.left());
}

#[test]
fn keys_move_among_cards_without_reading_them_and_enter_opens_one_and_then_its_page() {
    let mut rig = Rig::new();
    let _server = follow_in(&rig, "", "Blog", &posts(0..12));
    let mut window = Window::on(&mut rig);
    window.see("Post 0, unread");
    window.press(Modifiers::COMMAND, Key::Num3);
    [Key::ArrowDown, Key::ArrowDown, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| window.key(key));
    window.see("About Post 5.");
    window.key(Key::Enter);
    window.key(Key::Escape);
    window.see("Post 5, read");
    window.see("Blog, 11 unread");
    assert_eq!(window.desktop.record.lock().opened, ["http://blog.test/post-5"]);
}

#[test]
fn menus_say_what_they_will_do_and_offer_only_what_applies() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss(&[item("Show").enclosing("http://blog.test/a.mp3"), item("Note").with("link", "")]));
    rig.mark("Note", dripfeed::model::Mark::Starred);
    let mut window = Window::on(&mut rig);
    for (row, offered) in [("Note, unread", [true, false, false]), ("Show, unread", [false, true, true])] {
        window.node(row).click_secondary();
        window.see("Export articles…");
        let names = window.names();
        assert_eq!(
            ["Unstar", "Download", "Copy link"]
                .map(|item| names.iter().any(|name| name.starts_with(item) && name != "Downloads")),
            offered,
            "{names:?}"
        );
        window.key(Key::Escape);
    }
}
