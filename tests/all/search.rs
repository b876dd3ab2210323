//! The query language.

use crate::support::*;
use dripfeed::model::{DAY, Mark};
use dripfeed::query::{Query, words};
use dripfeed::store::Edit;

#[test]
fn queries_find_what_they_say() {
    let rig = Rig::new();
    let _server = rig.follow(rss(&[
        item("1").text("<p>Crème <b>brûlée</b></p><p>in C++</p>").with("author", "Field Desk"),
        item("2").text("東京タワーに行きました。 Straße").enclosing("http://media.test/a.mp3"),
        item("3").text("Brulee creme, in C <a href='http://hidden.test'>x</a>").dated(START - 40 * DAY),
    ]));
    rig.mark("1", Mark::Starred);
    rig.mark("2", Mark::Read);
    rig.edit(Edit::Tag { ids: vec![rig.entry("3").id], name: "To do".to_owned(), on: true });
    for (query, titles) in [
        ("CREME", "13"),
        ("\"creme brulee\"", "1"),
        ("“brulee creme”", "3"),
        ("creme -c++", "3"),
        ("-creme", "2"),
        ("c", "3"),
        ("タワー", "2"),
        ("京東", ""),
        ("strasse OR c++", "12"),
        ("is:starred OR has:enclosure", "12"),
        ("bru*", "13"),
        ("title:2", "2"),
        ("title:creme", ""),
        ("author:desk", "1"),
        ("feed:blo is:unread", "13"),
        ("feed:other", ""),
        ("feed:\"blog\"", "123"),
        ("feed:\"blo\"", ""),
        ("tag:\"to do\"", "3"),
        ("before:2026-12-15", "3"),
        ("after:2026-12-15 -is:starred", "2"),
        ("\"creme", "13"),
        ("-title: 2", "13"),
        ("(is:starred OR has:enclosure) creme", "1"),
        ("hidden", ""),
        ("\"", ""),
    ] {
        assert_eq!(rig.search(query).concat(), titles, "{query}");
    }
}

#[test]
fn no_text_is_a_syntax_error() {
    let rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    let pieces = [
        "\"", "'", "-", " ", " OR ", "AND", "NEAR(", ")", "*", ":", "title:", "feed:", "tag:", "before:", "a", "\0",
        "＂", "ﷺ", "^", "{", ";--", "\u{301}", "%",
    ];
    let mut random = fastrand::Rng::with_seed(3);
    for query in (0..400)
        .map(|_| (0..8).map(|_| pieces[random.usize(..pieces.len())]).collect())
        .chain(["is:unread OR ".repeat(900), "a ".repeat(2000)])
    {
        assert!(rig.search(&query).len() <= 1, "{query}");
    }
}

#[test]
fn highlights_cover_the_words_as_written() {
    let (text, query) = ("Une Crème brûlée à 東京.", Query::parse("\"creme brulee\" 東京 -une"));
    assert_eq!(
        words::matches(text, query.phrases()).into_iter().map(|found| &text[found]).collect::<Vec<_>>(),
        ["Crème brûlée", "東京"]
    );
}
