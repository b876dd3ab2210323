//! Following and saving pages, older posts, highlights and books.

use super::*;
use crate::pages::{article_page, news};

#[test]
fn a_page_without_a_feed_is_previewed_and_followed_by_another_list_or_a_selector() {
    let mut rig = Rig::new();
    let server = Server::new();
    let address = server.serve("/", news(1..6));
    let mut window = Window::on(&mut rig);
    window.press(Modifiers::COMMAND, Key::N);
    window.enter(&address);
    window.see("The harbour report number 3");
    window.click("3 articles: An old favourite");
    window.see("The third of the old favourites");
    window.click("Type CSS selectors");
    window.click("Each article");
    window.press(Modifiers::COMMAND, Key::A);
    window.write("article:nth-child(");
    window.see("not a CSS selector");
    window.write("odd)");
    window.see("The harbour report number 3");
    window.see_no("The harbour report number 4");
    window.click("Follow");
    window.see("Harbour news, 3 unread");
    assert_eq!(server.hits("/"), 2);

    server.serve("/", news(1..6).replace("article", "section"));
    window.key(Key::R);
    window.click("Choose the list…");
    window.click("5 articles: The harbour");
    window.see("The harbour report number 4");
    window.click("Use this list");
    window.see("Harbour news, 5 unread");
}

#[test]
fn a_pasted_address_and_a_link_are_saved_for_later() {
    let mut rig = Rig::new();
    let server = Server::new();
    let [pasted, linked] =
        ["Pasted", "Linked"].map(|title| server.serve(&format!("/{title}"), article_page(title, "")));
    let _feed = rig.follow(rss(&[item("Post").text(&format!("<a href='{linked}'>the keeper</a>"))]));
    let mut window = Window::on(&mut rig);
    window.see("Post");
    window.key(Key::J);
    window.menu("the keeper", "Save for later");
    window.see("Saved “Linked”");
    window.harness.event(egui::Event::Paste(pasted));
    window.click("Save for later");
    window.see("Saved “Pasted”");
    window.click("Show");
    window.see("trimmed the wick");
    window.command("Remove from Saved");
    window.click("Remove");
    window.until("it going", |_| rig.titles() == ["Linked", "Post"]);
}

#[test]
fn words_are_highlighted_noted_listed_and_made_into_a_book() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss(&[item("Post").text("Fog comes in on the flood.")]));
    let mut window = Window::on(&mut rig);
    window.see("Post");
    window.key(Key::J);
    window.key(Key::H);
    window.see("Select some words");
    let line = window.rect_of("Fog comes in on the flood.");
    window.drag(line.left_center(), line.right_center());
    window.key(Key::H);
    window.see("Highlights, 1 article");
    window.press(Modifiers::SHIFT, Key::H);
    window.write("On weather");
    window.click("Note on this passage");
    window.enter("Is that so?");
    window.see("On weather");
    window.see("Is that so?");
    window.until("the note", |_| rig.search("note:so has:highlight") == ["Post"]);

    window.click("Highlights, 1 article");
    window.command("Export articles");
    window.click("Format");
    window.click("EPUB book");
    window.click("Export");
    window.give_path(&rig.path("Notes.epub"));
    window.see("Exported 1 article");
}

#[test]
fn older_posts_load_with_progress_and_can_be_stopped() {
    let mut rig = Rig::new();
    let page = |title, next| {
        rss_of(&[title]).replace(
            "<channel>",
            &format!("<channel><link xmlns='http://www.w3.org/2005/Atom' rel='next' href='{next}'/>"),
        )
    };
    let server = rig.follow(page("New", "/two"));
    server.serve("/two", page("Old", "/three"));
    server.reply("/three", Reply::ok(page("Oldest", "/four")).stalling_at(10));
    let mut window = Window::on(&mut rig);
    window.menu("Blog, 1 unread", "Load older posts");
    window.see("Loading older posts: 1 so far");
    window.click("Stop");
    window.see("Loaded 1 older post");
    assert_eq!(rig.states(), ["New", "Old r"]);
}

#[test]
fn a_note_that_is_being_typed_survives_closing_the_window() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss(&[item("Post").text("Fog comes in.")]));
    let mut window = Window::on(&mut rig);
    window.click("Post");
    window.see("Fog comes in.");
    window.press(Modifiers::SHIFT, Key::H);
    window.write("On weather");
    drop(window);
    assert_eq!(rig.search("note:weather"), ["Post"]);
}

#[test]
fn a_page_can_be_followed_beside_its_sites_feed() {
    let mut rig = Rig::new();
    let server = rig.follow(rss_of(&["Post"]));
    server.serve("/", "<html><link rel=alternate type=application/rss+xml href=/feed></html>");
    let card = |n| {
        format!(
            "<article><h2><a href='/news/{n}'>The council decides on matter {n}</a></h2><p>It took all of one evening.</article>"
        )
    };
    let news = server.serve("/news.html", format!("<html><main>{}</main>", String::from_iter((1..6).map(card))));
    let mut window = Window::on(&mut rig);
    window.press(Modifiers::COMMAND, Key::N);
    window.enter(&news);
    window.click("Follow the page itself");
    window.see("The council decides on matter 1");
    window.click("Follow");
    window.until("its articles", |_| rig.entries().len() == 6);
    assert_eq!(rig.entry("The council decides on matter 2").snippet, "It took all of one evening.");
}
