//! No article is lost or repeated.

use crate::support::*;
use dripfeed::engine::{Command, Refresh};
use dripfeed::model::Edit;
use dripfeed::model::{DAY, Mark};
use std::collections::BTreeMap;

/// Reads everything in the first document, then fetches the others. Returns how many entries are read and unread.
fn after(documents: &[&[Item]]) -> (usize, usize) {
    let rig = Rig::new();
    let server = rig.follow(rss(documents[0]));
    rig.edit(Edit::Mark { ids: rig.ids(), mark: Mark::Read });
    documents[1..].iter().for_each(|items| rig.publish(&server, rss(items)));
    (rig.search("is:read").len(), rig.search("is:unread").len())
}

fn bare(title: &str) -> Item {
    item(title).with("guid", "")
}

#[test]
fn these_are_the_same_entry() {
    let a = item("A");
    let later = START - 60;
    let episode = |query: &str| bare("A").with("link", "").enclosing(&format!("http://media.test/a.mp3?{query}"));
    for (case, old, new) in [
        ("all but the guid and the link changes", a.clone(), a.clone().with("title", "B").text("Other.").dated(later)),
        (
            "a retitled item with no guid and no link",
            bare("A").with("link", ""),
            bare("A").with("link", "").with("title", "B"),
        ),
        (
            "a new domain in the guid and the link",
            a.clone().with("guid", "http://blog.test/a"),
            a.clone().with("guid", "http://new.test/a").with("link", "http://new.test/a"),
        ),
        (
            "https",
            a.clone().with("guid", "http://b.test/1"),
            item("B").with("guid", "https://b.test/1").with("link", "https://blog.test/a"),
        ),
        ("a moving date", bare("A"), bare("A").dated(later)),
        ("a new domain", bare("A"), bare("A").with("link", "http://new.test/a")),
        ("a corrected title", bare("A"), bare("A").with("title", "A, corrected")),
        ("new text and date", bare("A"), bare("A").text("More.").dated(later)),
        ("tracking parameters", bare("A"), bare("A").text("More.").with("link", "http://blog.test/a?utm_source=x")),
        ("a new guid on an unchanged item", a.clone(), a.clone().with("guid", "other")),
        (
            "no guid, and the pictures move with the site",
            bare("A").text("Tides. <img src=http://blog.test/a.png>"),
            bare("A").with("link", "http://new.test/a").text("Tides. <img src=http://new.test/a.png>"),
        ),
        ("guids appear", bare("A"), a.clone()),
        ("an enclosure's query", episode("t=1"), episode("t=2").text("More.")),
    ] {
        assert_eq!(after(&[&[old], &[new]]), (1, 0), "{case}");
    }
    assert_eq!(
        after(&[&[a.clone(), a.clone(), a.clone().dated(later)], &[a.clone().text("One.")], &[a.text("Two.")]]),
        (1, 0)
    );
}

#[test]
fn these_are_different_entries() {
    let a = item("A");
    let later = START - 60;
    let at_home = |title| bare(title).with("link", "http://blog.test/");
    let comic = |day: &str| bare("Daily").with("link", "").with("pubDate", "").text(&format!("<img src='/{day}.png'>"));
    for (case, old, new) in [
        (
            "a file that only its query names",
            a.clone().enclosing("http://media.test/play.php?id=1"),
            a.clone().with("guid", "2").text("More.").enclosing("http://media.test/play.php?id=2"),
        ),
        (
            "the next episode at the same link",
            bare("A").enclosing("http://media.test/1.mp3"),
            bare("A").text("More.").dated(later).enclosing("http://media.test/2.mp3"),
        ),
        ("a recycled guid", a.clone(), item("B").with("guid", "urn:a").dated(later)),
        ("a new guid on a new day", a.clone(), a.clone().with("guid", "other").dated(later)),
        (
            "the same words at a new link on a new day",
            bare("A"),
            bare("A").with("link", "http://blog.test/b").dated(later),
        ),
        ("the site's own link", at_home("A"), at_home("B")),
        ("only the picture differs", comic("1"), comic("2")),
    ] {
        assert_eq!(after(&[&[old], &[new]]), (1, 1), "{case}");
    }
    let twin = a.clone().with("guid", "other");
    assert_eq!(after(&[std::slice::from_ref(&a), &[twin, a.clone()]]), (1, 1), "the old guid is still there");
    let shared = |title| item(title).with("guid", "same");
    assert_eq!(after(&[&[shared("B"), shared("A")], &[shared("C")], &[]]), (2, 1));
    let news = |day: i64| at_home("Morning news").dated(START - (9 - day) * DAY);
    assert_eq!(after(&[&[news(2), news(1)], &[news(3), news(2)], &[news(4), news(3)]]), (2, 2));
}

#[test]
fn guids_that_only_number_the_items_cost_no_article_and_move_no_star() {
    let numbered = |titles: &[&str]| {
        rss(&titles.iter().zip(0..).map(|(title, at)| item(title).with("guid", &format!("{at}"))).collect::<Vec<_>>())
    };
    let rig = Rig::new();
    let server = rig.follow(numbered(&["C", "B", "A"]));
    rig.edit(Edit::Mark { ids: rig.ids(), mark: Mark::Read });
    rig.edit(Edit::Mark { ids: rig.ids()[2..].to_vec(), mark: Mark::Starred });
    for titles in [["D", "C", "B"], ["E", "D", "C"], ["G", "F", "E"], ["J", "I", "H"]] {
        rig.publish(&server, numbered(&titles));
    }
    assert_eq!(rig.search("is:unread"), ["D", "E", "F", "G", "H", "I", "J"]);
    assert_eq!(rig.search("is:read"), ["A", "B", "C"]);
    assert_eq!(rig.search("is:starred"), ["A"]);
}

#[test]
fn entries_sort_by_the_earlier_of_published_and_first_seen() {
    let rig = Rig::new();
    let server = rig.follow(rss(&[
        item("Future").dated(START + DAY),
        item("Tie 1"),
        item("Tie 2"),
        item("Old").dated(START - DAY),
    ]));
    rig.clock.advance(60);
    rig.publish(&server, rss(&[item("Undated").with("pubDate", "the other day"), item("Old").dated(START - DAY)]));
    assert_eq!(
        rig.entries().iter().map(|entry| entry.title.as_str()).collect::<Vec<_>>(),
        ["Undated", "Future", "Tie 1", "Tie 2", "Old"]
    );
}

#[test]
fn any_history_of_changes_cuts_and_failed_commits_stores_each_article_once_with_its_state() {
    for seed in 0..24 {
        let mut random = fastrand::Rng::with_seed(seed);
        let rig = Rig::new();
        let server = Server::new();
        rig.subscribe(&server.url("/feed"));
        // Each article's number, and how often it has been edited.
        let mut listed = Vec::<(usize, usize)>::new();
        let mut next = 0;
        let mut expected = BTreeMap::<String, bool>::new();
        let render = |&(number, edits): &(usize, usize)| {
            let post = item(&format!("Post {number}"))
                .dated(START - DAY + number as i64)
                .text(&format!("Text {number}, edit {edits}."));
            match seed % 4 {
                0 => post.with("title", &format!("Title {edits}")),
                1 => post.with("guid", ""),
                2 => post.with("guid", &format!("random {number} {edits}")),
                _ => post.with(
                    "guid",
                    &format!("{}://blog.test/?p={number}", if edits % 2 == 0 { "http" } else { "https" }),
                ),
            }
        };
        for round in 0..12 {
            listed.retain(|_| random.u8(0..6) > 0);
            listed.iter_mut().for_each(|(_, edits)| *edits += usize::from(random.u8(0..4) == 0));
            listed.extend((0..random.usize(0..4)).map(|_| ((next, 0), next += 1).0));
            random.shuffle(&mut listed);
            let document = rss(&listed.iter().map(render).collect::<Vec<_>>());
            let etag = round.to_string();
            let cut = random.usize(1..document.len());
            match random.u8(0..5) {
                0 => drop(
                    server
                        .reply("/feed", Reply::ok(document.clone()).header("ETag", format!("\"{etag}\"")).cut_at(cut)),
                ),
                1 => drop(server.route("/feed", tagged(&etag, &document[..cut]))),
                2 => {
                    server.route("/feed", tagged(&etag, document.clone()));
                    rig.sql("CREATE TRIGGER fail BEFORE INSERT ON keys BEGIN SELECT raise(ABORT, 'no'); END");
                }
                _ => {}
            }
            let _ = rig.attempt(Command::Refresh(Refresh::All));
            rig.sql("DROP TRIGGER IF EXISTS fail");
            server.route("/feed", tagged(&etag, document));
            rig.refresh();

            listed
                .iter()
                .for_each(|(number, _)| _ = expected.entry(format!("http://blog.test/post-{number}")).or_default());
            let entries = rig.entries();
            let stored: BTreeMap<String, bool> =
                entries.iter().map(|entry| (entry.url.clone().unwrap(), entry.read)).collect();
            assert_eq!((entries.len(), &stored), (expected.len(), &expected), "seed {seed}, round {round}");
            assert_eq!(rig.feed().unread as usize, expected.values().filter(|read| !**read).count());
            if let Some(entry) = random.choice(&entries) {
                rig.edit(Edit::Mark { ids: vec![entry.id], mark: Mark::Read });
                expected.insert(entry.url.clone().unwrap(), true);
            }
        }
    }
}

#[test]
fn a_corrected_date_moves_an_entry_in_lists_and_searches_but_keeps_its_id() {
    let rig = Rig::new();
    let server = rig.follow(rss(&[item("A").dated(START - 400 * DAY), item("B").dated(START - DAY)]));
    let [b, a] = rig.ids()[..] else { panic!() };
    rig.publish(&server, rss(&[item("A"), item("B").dated(START - DAY)]));
    let found =
        rig.view(&dripfeed::store::View { query: dripfeed::query::Query::parse("about"), ..Default::default() });
    assert_eq!([rig.ids(), found.iter().map(|entry| entry.id).collect()], [[a, b]; 2]);
}

#[test]
fn a_replaced_episode_is_a_new_entry() {
    let episode = |title: &str, age: i64| {
        item(title)
            .with("guid", "latest")
            .with("link", "")
            .dated(START - age)
            .enclosing(&format!("http://media.test/{title}.mp3"))
    };
    assert_eq!(after(&[&[episode("One", 7 * DAY)], &[episode("Two", 60)]]), (1, 1));
}
