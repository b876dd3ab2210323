//! The query language.

use crate::support::*;
use dripfeed::model::Edit;
use dripfeed::model::{DAY, Mark, RuleAction};
use dripfeed::query::{Query, words};

#[test]
fn queries_find_what_they_say() {
    let rig = Rig::new();
    let _server = rig.follow(rss(&[
        item("1")
            .text("<p>Crème <b>brûlée</b></p><p>in C++</p>")
            .with("author", "Field Desk")
            .with("category", "French food"),
        item("2").text("東京タワーに行きました。 Straße").enclosing("http://media.test/a.mp3"),
        item("3").text("Brulee creme, in C <a href='http://hidden.test'>x</a>").dated(START - 40 * DAY),
    ]));
    rig.mark("1", Mark::Starred);
    rig.mark("2", Mark::Read);
    rig.edit(Edit::Tag { ids: vec![rig.entry("3").id], name: "To do".to_owned() });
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
        ("feed:log", ""),
        ("feed:\"blog\"", "123"),
        ("feed:\"blo\"", ""),
        ("tag:\"to do\"", "3"),
        ("before:2026-12-15", "3"),
        ("after:2026-12-15 -is:starred", "2"),
        ("\"creme", "13"),
        ("-title: 2", "13"),
        ("(is:starred OR has:enclosure) creme", "1"),
        ("hidden", ""),
        ("(creme is:starred) OR タワー", "12"),
        ("-(creme is:starred)", "23"),
        ("-(is:starred OR is:read)", "3"),
        ("is:unread (c++ OR (brulee -is:starred))", "13"),
        ("-(creme -(c++))", "12"),
        ("category:food", ""),
        ("-category:\"french food\"", "23"),
        ("is:read", "2"),
        ("cre", ""),
        ("author:creme", ""),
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
    let text = "Une Crème brûlée à 東京.";
    let query = Query::parse("\"creme brulee\" 東京 -une");
    assert_eq!(
        words::matches(text, query.phrases()).into_iter().map(|found| &text[found]).collect::<Vec<_>>(),
        ["Crème brûlée", "東京"]
    );
}

/// A query, and a plain test of the set of words that it should match.
fn random_query(random: &mut fastrand::Rng, depth: u8) -> (String, Vec<bool>) {
    if depth == 0 || random.u8(..4) == 0 {
        let bit = random.usize(..4);
        let term = ["tide", "title:fog", "is:starred", "author:oak"][bit];
        return (term.to_owned(), (0..16).map(|post| post & (1 << bit) > 0).collect());
    }
    let (left, left_matches) = random_query(random, depth - 1);
    let (right, right_matches) = random_query(random, depth - 1);
    let pairs = left_matches.iter().zip(right_matches);
    match random.u8(..3) {
        0 => (format!("({left} {right})"), pairs.map(|(left, right)| *left && right).collect()),
        1 => (format!("({left} OR {right})"), pairs.map(|(left, right)| *left || right).collect()),
        _ => (format!("-({left})"), left_matches.iter().map(|matches| !matches).collect()),
    }
}

#[test]
fn nested_queries_mean_what_plain_logic_says_in_searches_and_in_rules() {
    let rig = Rig::new();
    let mut random = fastrand::Rng::with_seed(5);
    let queries: Vec<_> = (0..100).map(|_| random_query(&mut random, 4)).collect();
    rig.add_rule("shine", RuleAction::Star);
    for (number, (query, _)) in queries.iter().enumerate() {
        rig.add_rule(query, RuleAction::Tag(format!("t{number}")));
    }
    // Each word also stands where its term must not look.
    let post = |post: usize| {
        let word = |bit: usize, word| if post & (1 << bit) > 0 { word } else { "none" };
        let text = format!("{} {} fog oak", word(0, "tide"), word(2, "shine"));
        item(&format!("{post:02} {}", word(1, "fog"))).text(&text).with("author", word(3, "oak"))
    };
    let _server = rig.follow(rss(&Vec::from_iter((0..16).map(post))));
    let found =
        |query: &str| Vec::from_iter(rig.search(query).iter().map(|title| title[..2].parse::<usize>().unwrap()));
    for (number, (query, matches)) in queries.iter().enumerate() {
        let expected = Vec::from_iter((0..16).filter(|&post| matches[post]));
        assert_eq!(found(query), expected, "{query}");
        assert_eq!(found(&format!("tag:t{number}")), expected, "the rule {query}");
    }
}

#[test]
fn a_day_begins_at_its_midnight_and_only_an_edited_article_is_updated() {
    let rig = Rig::new();
    let midnight = (START - DAY).start_of_day();
    let server = rig.follow(rss(&[item("On").dated(midnight), item("Before").dated(midnight - 1)]));
    let day = midnight.local().date();
    assert_eq!([rig.search(&format!("after:{day}")), rig.search(&format!("before:{day}"))], [["On"], ["Before"]]);
    rig.publish(&server, rss(&[item("On").dated(midnight).text("Other words.")]));
    assert_eq!(rig.search("is:updated"), ["On"]);
}
