use super::*;
use crate::support::*;
use dripfeed::engine::{Chore, Command, PrivateFeeds};
use dripfeed::model::{Concern, FeedStatus, RuleAction, Selectors};

fn follow(rig: &Rig, address: &str, selectors: Option<Selectors>) {
    rig.run(Command::FollowPage { lookup: address.into(), selectors, folder: Vec::new() });
}

#[test]
fn a_page_is_fetched_conditionally_and_only_its_new_links_count() {
    let rig = Rig::new();
    let server = Server::new();
    follow(&rig, &server.route("/news", tagged("1", news(1..5))), None);
    let newest = &rig.entries()[0];
    assert_eq!([&newest.title, newest.url.as_ref().unwrap()], ["The harbour report number 4", &server.url("/news/4")]);
    assert!(newest.snippet.starts_with("What happened") && newest.published.to_string() == "2027-01-01T00:04:00Z");
    rig.refresh();
    assert_eq!((rig.feed().state.status, rig.feed().title), (FeedStatus::NotModified, "Harbour news".to_owned()));

    server.route("/news", tagged("2", news(2..6).replace("What happened", "Twelve comments on what happened")));
    rig.refresh();
    assert_eq!(rig.entries().len(), 5);
    assert!(rig.entries().iter().all(|entry| !entry.updated));
}

#[test]
fn a_redesign_needs_attention_and_floods_nothing() {
    let rig = Rig::new();
    let server = Server::new();
    let address = server.serve("/news", news(1..5));
    follow(&rig, &address, None);
    let menu: String = (0..30)
        .map(|n| format!("<article class='post'><h2><a href='/section/{n}'>Section {n}</a></h2></article>"))
        .collect();
    let redesigned = news(1..7).replace("article", "section").replace("h2", "h3");
    for page in [front_page(&menu), redesigned] {
        server.serve("/news", page);
        rig.refresh();
        assert_eq!((rig.entries().len(), rig.feed().concern(START)), (4, Some(Concern::Failing)));
        assert!(rig.feed_error().contains("redesigned"));
    }
    follow(&rig, &address, None);
    assert_eq!((rig.feeds().len(), rig.entries().len(), rig.feed().concern(START)), (1, 6, None));
}

#[test]
fn typed_selectors_are_used_and_travel_with_an_export() {
    let rig = Rig::new();
    let server = Server::new();
    let address = server.serve("/news", news(1..4));
    let selectors =
        |items: &str| Some(Selectors { items: items.to_owned(), title: "p".to_owned(), ..Selectors::default() });
    let refused = rig.failure(Command::FollowPage {
        lookup: address.as_str().into(),
        selectors: selectors("a["),
        folder: Vec::new(),
    });
    assert!(refused.contains("not a CSS selector"));
    follow(&rig, &address, selectors("article:not([class~=\"post-2\"])"));
    assert!(rig.titles().len() == 2 && rig.titles()[0].starts_with("What happened"));

    rig.run(Command::Export { file: rig.path("feeds.opml"), private: PrivateFeeds::Include });
    let other = Rig::new();
    other.run(Command::ImportFile(rig.path("feeds.opml")));
    other.refresh();
    assert_eq!(other.titles(), rig.titles());
}

#[test]
fn another_list_of_a_followed_page_is_no_news() {
    let rig = Rig::new();
    let server = Server::new();
    let address = server.serve("/news", news(1..5));
    let items = |items: &str| Some(Selectors { items: items.to_owned(), ..Selectors::default() });
    follow(&rig, &address, items("article.post-1, article.post-2"));
    crate::send_to::set_up(&rig, "Later", r#"echo "$1" >> "$0""#, false);
    rig.add_rule("harbour", RuleAction::Send("Later".to_owned()));
    follow(&rig, &address, items("article"));
    server.serve("/news", news(1..6));
    rig.refresh();
    rig.run(Command::Chore(Chore::Send));
    assert_eq!(rig.entries().len(), 5);
    assert_eq!(std::fs::read_to_string(rig.path("sent")).unwrap().trim(), server.url("/news/5"));
}
