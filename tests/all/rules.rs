//! Rules, revisions, the same story in several feeds, and full text.

use crate::support::*;
use dripfeed::engine::{Command, Event, Refresh};
use dripfeed::model::{DAY, Edit, Mark, Order, Rule, RuleAction, RuleId, Scope};
use dripfeed::store::View;

fn rule(query: &str, action: RuleAction) -> Rule {
    Rule { id: RuleId::default(), query: query.to_owned(), action, expires: None }
}

#[test]
fn a_rule_and_a_search_pick_the_same_articles() {
    let words = ["tide", "Crème", "creme", "fog", "東京", "c++", "oak"];
    let mut random = fastrand::Rng::with_seed(11);
    let term = |random: &mut fastrand::Rng| {
        let a = words[random.usize(..7)];
        let b = words[random.usize(..7)];
        let forms = [
            a.to_owned(),
            format!("\"{a} {b}\""),
            format!("title:{a}"),
            format!("author:{a}"),
            "has:enclosure".to_owned(),
            "feed:blog".to_owned(),
            "before:2026-12-25".to_owned(),
            "ti*".to_owned(),
        ];
        format!(
            "{}{}{}",
            ["", "", "-"][random.usize(..3)],
            forms[random.usize(..8)],
            [" ", " ", " OR "][random.usize(..3)]
        )
    };
    let queries: Vec<String> = (0..80).map(|_| (0..random.usize(1..4)).map(|_| term(&mut random)).collect()).collect();
    let rig = Rig::new();
    rig.edit(Edit::All(
        queries
            .iter()
            .enumerate()
            .map(|(n, query)| Edit::SaveRule(rule(query, RuleAction::Tag(format!("t{n}")))))
            .collect(),
    ));
    let server = rig.follow(rss(&[]));
    for batch in 0..3 {
        let mut prose = |count| (0..count).map(|_| words[random.usize(..7)]).collect::<Vec<_>>().join(" ");
        let items = (0..20).map(|n| {
            let post = item(&format!("{} {batch} {n}", prose(1)))
                .text(&prose(3))
                .with("author", &prose(1))
                .dated(START - n * DAY);
            if n % 3 == 0 { post.enclosing("http://media.test/a.mp3") } else { post }
        });
        rig.publish(&server, rss(&items.collect::<Vec<_>>()));
    }
    let found: Vec<_> = queries.iter().map(|query| rig.search(query)).collect();
    queries
        .iter()
        .zip(&found)
        .enumerate()
        .for_each(|(n, (query, found))| assert_eq!(&rig.search(&format!("tag:t{n}")), found, "{query}"));
    assert!(found.iter().filter(|found| (1..60).contains(&found.len())).count() > 40);
}

#[test]
fn rules_act_on_new_articles_say_so_and_expire() {
    let rig = Rig::new();
    let mute = Rule { expires: Some(START + 7 * DAY), ..rule("sport", RuleAction::Read) };
    rig.edit(Edit::All(
        [mute, rule("tide", RuleAction::Star), rule("show", RuleAction::Download), rule("tide", RuleAction::Notify)]
            .map(Edit::SaveRule)
            .into(),
    ));
    let server = rig.follow(rss(&[]));
    server.serve(
        "/feed",
        rss(&[item("Sport"), item("Tide 1"), item("Tide 2"), item("Show").enclosing("http://media.test/a.mp3")]),
    );
    rig.engine().send(Command::Refresh(Refresh::All));
    assert_eq!(rig.event(|event| if let Event::News(ids) = event { Some(ids.len()) } else { None }), 2);
    assert_eq!(
        (rig.search("is:read").concat(), rig.search("is:starred").len(), rig.downloads().len()),
        ("Sport".to_owned(), 2, 1)
    );
    assert_eq!(rig.store().article(rig.entry("Sport").id).unwrap().unwrap().rules, ["sport → read"]);
    rig.clock.advance(8 * DAY);
    rig.publish(&server, rss_of(&["Sport again"]));
    assert!(!rig.entry("Sport again").read);
}

#[test]
fn only_changed_words_make_a_revision_and_the_first_and_latest_ten_are_kept() {
    let rig = Rig::new();
    let server = rig.follow(rss(&[item("A").text("<p>See http://a.test/?utm_source=1 now</p>")]));
    rig.mark("A", Mark::Read);
    rig.publish(
        &server,
        rss(&[item("A").text("<div><b>See</b> http://a.test/?utm_source=2<br>now</div><img src=x>").dated(START)]),
    );
    assert_eq!((rig.entry("A").revisions, rig.entry("A").updated), (0, false));
    (1..=14).for_each(|n| rig.publish(&server, rss(&[item("A").text(&format!("Version{n}"))])));
    let article = rig.store().article(rig.entry("A").id).unwrap().unwrap();
    assert_eq!((article.entry.revisions, article.entry.updated, article.entry.read), (11, true, true));
    assert!(article.revisions[0].html.contains("See") && article.revisions[1].html == "Version4");
    assert_eq!((rig.search("version14").len(), rig.search("version13").len()), (1, 0));
}

#[test]
fn a_story_in_several_feeds_shows_once_and_is_read_once() {
    let rig = Rig::new();
    let at = |title, link| item(title).with("link", link);
    let _first = rig.follow(rss(&[
        at("First", "http://news.test/story"),
        at("A", "http://news.test/latest"),
        at("B", "http://news.test/latest"),
    ]));
    let _second =
        rig.follow(rss(&[at("Second", "https://news.test/story?utm_medium=rss"), at("C", "http://news.test/latest")]));
    let _third = rig.follow(rss(&[at("D", "http://news.test/latest")]));
    let copies: Vec<_> =
        rig.entries().into_iter().filter_map(|entry| Some((entry.title, entry.duplicate_of?))).collect();
    assert_eq!(copies, [("Second".to_owned(), rig.entry("First").id)]);
    let once_each = View { hides_duplicates: true, ..View::of(Scope::Unread) };
    assert_eq!((rig.view(&once_each).len(), rig.store().overview(START).unwrap().count(&Scope::Unread)), (5, 5));
    rig.mark("Second", Mark::Read);
    assert_eq!(rig.search("is:read"), ["First", "Second"]);
    rig.edit(Edit::Unsubscribe(vec![rig.feed().id]));
    assert_eq!(rig.entry("Second").duplicate_of, None);
}

#[test]
fn quiet_feeds_come_first() {
    let rig = Rig::new();
    let _busy = rig.follow(rss_of(&["B1", "B2", "B3"]));
    let _quiet = rig.follow(rss(&[item("Q").dated(START - 9 * DAY)]));
    assert_eq!(
        rig.view(&View { order: Order::QuietFirst, ..View::default() })
            .iter()
            .map(|entry| entry.title.as_str())
            .collect::<Vec<_>>(),
        ["Q", "B1", "B2", "B3"]
    );
}

#[test]
fn full_text_is_fetched_for_new_articles_is_searchable_and_a_failure_says_so() {
    let mut rig = Rig::new();
    rig.restart_as_window();
    let server = rig.follow(rss(&[]));
    rig.configure(rig.feed().id, |options| options.full_text = true);
    let good = server.serve("/good", story_page("Herons"));
    let bad = server.serve("/bad", SIGN_IN_PAGE);
    rig.publish(&server, rss(&[item("Good").with("link", &good), item("Bad").with("link", &bad)]));
    let failure = || rig.store().article(rig.entry("Bad").id).unwrap().unwrap().full_text_error;
    eventually(|| rig.search("herons about") == ["Good"] && failure().is_some());
    assert!(failure().unwrap().describe().contains("no article text"));
}

#[test]
fn preparing_stays_within_its_budget_and_starred_images_outlast_the_cache() {
    let mut rig = Rig::new();
    let server = rig.follow(rss(&[]));
    let pictured = |title: &str| {
        item(title).with("link", "").text(&format!("<img src='{}'>", server.serve(&format!("/{title}"), png(9, 9))))
    };
    rig.publish(&server, rss(&["A", "B", "C"].map(pictured)));
    let report = rig.run(Command::PrepareOffline(dripfeed::engine::Preparation {
        ids: rig.ids(),
        budget_bytes: 10,
        with_episodes: false,
    }));
    assert!(report.describe().contains("0 of 3") && report.describe().contains("budget"));

    rig.settings(|settings| settings.image_cache_mb = 0);
    rig.edit(Edit::Mark { ids: rig.ids(), mark: Mark::Read });
    rig.mark("B", Mark::Starred);
    rig.restart_as_window();
    eventually(|| rig.store().due_prefetches(9, START + DAY).unwrap().is_empty());
    assert_eq!(std::fs::read_dir(rig.library.images()).unwrap().count(), 1);
}

#[test]
fn a_rule_with_an_unknown_term_is_refused() {
    let rig = Rig::new();
    for query in
        ["-is:stared", "tide OR has:audio", "(before:soon)", "is:unread title:", "-is:starred $$$", "-tags:keep"]
    {
        assert!(rig.failure(Command::Edit(Edit::SaveRule(rule(query, RuleAction::Read)))).contains("no state or date"));
    }
}

#[test]
fn a_rule_may_hold_punctuation_and_colons_beside_its_words() {
    let rig = Rig::new();
    ["tom & jerry", "re:invent", "(tide) -\"re:invent\"", "tide -https://a.test"]
        .into_iter()
        .for_each(|query| rig.add_rule(query, RuleAction::Read));
    assert_eq!(rig.store().rules(START).unwrap().len(), 4);
}

#[test]
fn a_mute_for_a_week_leaves_the_permanent_one() {
    let rig = Rig::new();
    rig.add_rule("sport", RuleAction::Read);
    rig.edit(Edit::SaveRule(Rule { expires: Some(START + 7 * DAY), ..rule("sport", RuleAction::Read) }));
    assert_eq!(rig.store().rules(START + 8 * DAY).unwrap().len(), 1);
}

#[test]
fn a_rule_leaves_stored_articles_alone_whether_few_or_many_arrive() {
    for stored in [3, 90] {
        let rig = Rig::new();
        let server = rig.follow(rss(&Vec::from_iter((0..stored).map(|n| item(&format!("Tide {n}"))))));
        rig.add_rule("tid*", RuleAction::Star);
        rig.publish(&server, rss(&[item("Tide new").dated(START), item("Fog"), item("Tide old").dated(START - DAY)]));
        assert_eq!(rig.search("is:starred"), ["Tide new", "Tide old"]);
        rig.mark("Tide new", Mark::Unstarred);
        rig.publish(&server, rss_of(&["Mist"]));
        assert_eq!(rig.search("is:starred"), ["Tide old"]);
    }
}
