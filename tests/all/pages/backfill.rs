use crate::support::*;
use dripfeed::engine::Command;
use dripfeed::model::RuleAction;

fn with_head(head: &str, titles: &[&str]) -> String {
    rss_of(titles).replace("<channel>", &format!("<channel xmlns:atom='http://www.w3.org/2005/Atom'>{head}"))
}

#[test]
fn older_posts_arrive_read_and_trigger_nothing() {
    let rig = Rig::new();
    let link = |relation: &str, to: &str| format!("<atom:link rel='{relation}' href='{to}'/>");
    let server = rig.follow(with_head(&link("prev-archive", "/two"), &["New"]));
    rig.add_rule("old", RuleAction::Star);
    server.serve("/two", with_head(&link("next", "/three"), &["Old", "New"]).replace("About New", "A first draft"));
    let json = r#"{"version": "https://jsonfeed.org/version/1.1", "title": "Blog", "next_url": "/two",
        "items": [{"id": "1", "title": "Oldest", "content_text": "old"}]}"#;
    server.serve("/three", json);
    assert_eq!(rig.run(Command::Backfill(rig.feed().id)).describe(), "Loaded 2 older posts of Blog.");
    assert_eq!(rig.states(), ["New", "Old r", "Oldest r"]);
    assert_eq!((rig.entry("New").snippet.as_str(), server.hits("/two")), ("About New.", 1));
    assert_eq!(rig.run(Command::Backfill(rig.feed().id)).describe(), "Loaded 0 older posts of Blog.");
}

#[test]
fn wordpress_is_asked_page_by_page_until_it_ends_or_repeats_itself() {
    for ends_with_404 in [true, false] {
        let rig = Rig::new();
        let page = |title| with_head("<generator>https://wordpress.org/?v=6.9</generator>", &[title]);
        let server = rig.follow(page("One"));
        server.route("/feed", move |request| match request.path.split_once("?paged=") {
            Some((_, "2")) => Reply::ok(page("Two")),
            Some(_) if ends_with_404 => Reply::status(404),
            _ => Reply::ok(page("One")),
        });
        rig.run(Command::Backfill(rig.feed().id));
        assert_eq!(
            (rig.states(), server.last().path.as_str()),
            (vec!["One".to_owned(), "Two r".to_owned()], "/feed?paged=3")
        );
    }
}

#[test]
fn a_feed_without_older_pages_says_so_and_a_failure_keeps_what_came() {
    let rig = Rig::new();
    let server = rig.follow(rss_of(&["New"]));
    assert!(rig.failure(Command::Backfill(rig.feed().id)).contains("does not lead to older posts"));
    server.serve("/feed", with_head("<atom:link rel='next' href='/two'/>", &["New"]));
    server.serve("/two", with_head("<atom:link rel='next' href='/gone'/>", &["Old"]));
    assert!(rig.failure(Command::Backfill(rig.feed().id)).contains("404"));
    assert_eq!(rig.states(), ["New", "Old r"]);
}
