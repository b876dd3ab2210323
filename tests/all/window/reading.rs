use super::*;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

const OVER_THE_ARTICLE: egui::Pos2 = egui::pos2(900.0, 400.0);

fn reading(rig: &mut Rig, html: &str) -> (Window, Server) {
    let server = rig.follow(rss(&[item("Title").text(html)]));
    let mut window = Window::on(rig);
    window.click("Title, unread");
    (window, server)
}

fn lines(count: usize) -> String {
    (0..count).map(|n| format!("<p>Line {n}.</p>")).collect()
}

#[test]
fn text_is_selected_across_paragraphs_in_either_direction_and_copied() {
    let mut rig = Rig::new();
    let (mut window, _server) = reading(&mut rig, "<p>One two.</p><p>שלום עולם</p><p>Three.</p><pre>let x;</pre>");
    let from = window.node("One two.").rect().left_center();
    let to = window.node("Three.").rect().right_center();
    window.drag(from, to);
    window.harness.event(egui::Event::Copy);
    window.steps(1);
    assert_eq!(window.copied, "One two.\n\nשלום עולם\n\nThree.");
    window.click("Copy code");
    assert_eq!(window.copied, "let x;");
}

#[test]
fn right_to_left_words_run_from_the_right() {
    let mut rig = Rig::new();
    let (mut window, _server) =
        reading(&mut rig, "<p><a href=/1>ראשון</a> <a href=/2>left</a> <a href=/3>right</a> <a href=/4>אחרון</a></p>");
    let from_the_left = ["אחרון", "left", "right", "ראשון"].map(|word| window.node(word).rect().left());
    assert!(from_the_left.is_sorted() && from_the_left[0] > 900.0, "{from_the_left:?}");
}

#[test]
fn links_and_embeds_open_without_tracking_and_footnotes_jump() {
    let mut rig = Rig::new();
    let html = format!(
        "<p><a href='/x?utm_source=a'>a link</a> <a href=#n>[1]</a></p><video src=/v.mp4></video>{}<p id=n>The note.</p>",
        lines(60)
    );
    let (mut window, _server) = reading(&mut rig, &html);
    window.click("a link");
    window.click("Video: Plays from blog.test");
    assert_eq!(window.desktop.record.lock().opened, ["http://blog.test/x", "http://blog.test/v.mp4"]);
    window.menu("a link", "Copy link address");
    assert_eq!((window.copied.as_str(), window.find("The note.").is_some()), ("http://blog.test/x", false));
    window.click("[1]");
    window.see("The note.");
    assert!(window.find("Line 59.").is_none(), "the note opens in place");
    window.click("Go to the note");
    window.see("Line 59.");
}

#[test]
fn a_warning_a_fold_and_a_spoiler_cover_their_words_until_asked() {
    let mut rig = Rig::new();
    let html = "<p><b>Content warning:</b> spiders</p><hr><p>It cost <span class=spoiler>a fortune</span>.</p>\
        <details><summary>Sums</summary><p>Folded words</p></details>";
    let (mut window, _server) = reading(&mut rig, html);
    window.see("Show: Content warning");
    assert!(!window.names().iter().any(|name| name.contains("It cost")));
    window.click("Show: Content warning");
    window.see("It cost ….");
    window.click("Show the spoiler");
    window.see("It cost a fortune.");
    assert!(window.find("Folded words").is_none());
    window.press(Modifiers::COMMAND, Key::G);
    window.write("folded");
    window.see("Folded words");
}

#[test]
fn the_lightbox_steps_through_a_gallery() {
    let mut rig = Rig::new();
    let media = Server::new();
    let picture = |name: &str| format!("<img src={} alt={name}>", media.serve(&format!("/{name}.png"), png(300, 200)));
    let (mut window, _server) =
        reading(&mut rig, &format!("<div class=gallery>{}</div>", ["North", "South"].map(picture).concat()));
    window.until("both, side by side", |window| {
        let [north, south] = ["North", "South"].map(|name| window.find(name).map(|node| node.rect()));
        north.zip(south).is_some_and(|(north, south)| {
            north.top() == south.top() && [north, south].iter().all(|rect| (rect.aspect_ratio() - 1.5).abs() < 0.02)
        })
    });
    window.click("South");
    window.see("2 of 2");
    window.key(Key::ArrowRight);
    window.see("1 of 2");
    window.key(Key::Escape);
    window.see_no("1 of 2");
}

#[test]
fn the_place_in_an_article_outlasts_a_restart_and_its_title_is_in_the_toolbar() {
    let mut rig = Rig::new();
    let (mut window, _server) = reading(&mut rig, &lines(300));
    window.see("Line 0.");
    window.scroll(OVER_THE_ARTICLE, 4000.0);
    window.steps(20);
    window.see("Reading Title");
    let in_sight = |window: &Window| Vec::from_iter(window.names().into_iter().filter(|name| name.starts_with("Line")));
    let middle = in_sight(&window).remove(5);
    let place = window.node(&middle).rect();
    drop(window);
    let mut window = Window::on(&mut rig);
    assert!((window.node(&middle).rect().top() - place.top()).abs() <= 15.0);
    assert!(window.find("Line 0.").is_none());
}

#[test]
fn the_end_of_a_huge_paragraph_table_and_listing_can_be_reached() {
    let rows = format!("<table>{}<tr><td>Last<td>words</table>", "<tr><td>1<td>2".repeat(3000));
    let shapes = [
        format!("<p>{}Last words", "Some more. ".repeat(9000)),
        rows,
        format!("<pre>{}Last words", "x\n".repeat(5000)),
    ];
    for html in shapes {
        let mut rig = Rig::new();
        let (mut window, _server) = reading(&mut rig, &html);
        window.see("Open the page");
        [Key::ArrowRight, Key::End].into_iter().for_each(|key| window.key(key));
        window.see("Last");
    }
}

#[test]
fn right_to_left_text_is_edited_in_the_search_field() {
    let mut rig = Rig::new();
    let (mut window, _server) = reading(&mut rig, "<p>שלום</p>");
    window.key(Key::Slash);
    window.write("שָׁלוֹם עולם");
    [Key::End, Key::Backspace, Key::ArrowRight].into_iter().for_each(|key| window.key(key));
    window.write("x");
    window.press(Modifiers::COMMAND, Key::A);
    window.harness.event(egui::Event::Copy);
    window.steps(1);
    assert_eq!(window.copied, "שָׁלוֹם עוxל");
}

#[test]
fn find_goes_to_each_match_and_a_selected_word_can_be_muted() {
    let mut rig = Rig::new();
    let (mut window, _server) = reading(&mut rig, &format!("<p>Heron</p>{}<p>A last heron.</p>", lines(80)));
    let word = window.node("Heron").rect();
    window.drag(word.left_center(), word.right_center());
    window.command("mute");
    ["Only for a week", "Mute"].into_iter().for_each(|name| window.click(name));
    window.see("Saved rule");
    let rule = rig.store().rules(START).unwrap().remove(0);
    assert_eq!((rule.query.as_str(), rule.expires.is_some()), ("\"Heron\"", true));
    window.press(Modifiers::COMMAND, Key::G);
    window.enter("HERON");
    window.see("2 of 2");
    window.see("A last heron.");
}

#[test]
fn an_arriving_image_does_not_move_the_line_being_read_and_enlarges() {
    let mut rig = Rig::new();
    let media = Server::new();
    let released = Arc::new(AtomicBool::new(false));
    let gate = released.clone();
    let url = media.route("/i.png", move |_| (eventually(|| gate.load(SeqCst)), Reply::ok(png(500, 900))).1);
    let (mut window, _server) =
        reading(&mut rig, &format!("<img src={url} alt=Chart title='The second joke'>{}", lines(60)));
    window.see("Chart");
    window.scroll(OVER_THE_ARTICLE, 300.0);
    let before = window.node("Line 2.").rect();
    released.store(true, SeqCst);
    window.until("the picture", |window| window.find("Chart").is_some_and(|image| image.rect().height() == 900.0));
    assert_eq!(window.node("Line 2.").rect(), before);
    window.see("The second joke");
    window.scroll(OVER_THE_ARTICLE, -2000.0);
    window.harness.remove_cursor();
    window.click("Chart");
    window.click("Close the enlarged image");
    window.see_no("Close the enlarged image");
}

#[test]
fn a_moving_picture_holds_still_until_it_is_enlarged() {
    let mut rig = Rig::new();
    let media = Server::new();
    let (mut window, _server) = reading(&mut rig, &format!("<img src={} alt=Loop>", media.serve("/i.gif", gif(90, 3))));
    window.see("Plays when enlarged");
    let textures_set = |window: &mut Window| {
        window.steps(20);
        window.uploads.0.set(0);
        window.steps(20);
        window.uploads.0.get()
    };
    assert_eq!(textures_set(&mut window), 0);
    window.click("Loop");
    eventually(|| textures_set(&mut window) >= 5);
}

#[test]
fn remote_images_can_be_switched_off() {
    let mut rig = Rig::new();
    let media = Server::new();
    rig.settings(|settings| settings.remote_images = false);
    let (mut window, server) = reading(&mut rig, &format!("<img src={} alt=Chart>", media.url("/i.png")));
    window.node("Chart");
    assert_eq!(*rig.network.looked_up.lock(), [server.host.as_str()]);
}

#[test]
fn a_changed_article_is_listed_under_updated_with_its_diff() {
    let mut rig = Rig::new();
    let (mut window, server) = reading(&mut rig, "The tide was low");
    window.key(Key::Num3);
    server.serve("/feed", rss(&[item("Title").text("The tide was high")]));
    window.key(Key::F5);
    window.click("Updated, 1 unseen");
    window.click("Title, read");
    window.click("Show changes");
    window
        .until("both words", |window| window.names().iter().any(|name| name.contains("low") && name.contains("high")));
}

#[test]
fn full_text_comes_on_a_key_and_the_feeds_text_is_one_click_away() {
    let mut rig = Rig::new();
    let site = Server::new();
    let _server = rig.follow(rss(&[
        item("Good").with("link", &site.serve("/good", story_page("Herons"))),
        item("Bad").with("link", &site.url("/bad")),
    ]));
    let mut window = Window::on(&mut rig);
    window.click("Good, unread");
    window.see("About Good.");
    window.key(Key::F);
    window.see("Herons, and then");
    window.click("Show the feed's text");
    window.see("About Good.");
    window.click("Bad, unread");
    window.see("About Bad.");
    window.key(Key::F);
    window.see("404 Not found");
}

#[test]
fn a_prepared_view_reads_whole_after_a_restart_with_the_server_gone() {
    let mut rig = Rig::new();
    let site = Server::new();
    let teaser = |name: &str| {
        let picture = format!(
            "<img src='{}' alt='Picture {name}'>Whole {name}",
            site.serve(&format!("/{name}.png"), png(300, 111))
        );
        item(name).with("link", &site.serve(&format!("/{name}"), story_page("More").replacen("More", &picture, 1)))
    };
    let server = rig.follow(rss(&["A", "B", "C"].map(teaser)));
    let mut window = Window::on(&mut rig);
    window.see("A, unread");
    window.command("prepare");
    window.click("Prepare");
    window.see("3 of 3 unread articles ready");
    drop((window, site, server));

    let mut window = Window::on(&mut rig);
    for name in ["A", "B", "C"] {
        window.click(&format!("{name}, unread"));
        window.see(&format!("Whole {name}"));
        window.until("its picture", |window| {
            window.find(&format!("Picture {name}")).is_some_and(|image| image.rect().height() == 111.0)
        });
    }
}
