//! What is downloaded and announced unasked, and what one feed's article does to another's.

use crate::support::*;
use dripfeed::engine::Command;
use dripfeed::model::{DAY, Edit, HOUR, Mark, RuleAction};

fn episode(title: &str, age: i64) -> Item {
    item(title).dated(START - age).enclosing(&format!("http://media.test/{title}.mp3"))
}

fn queued(rig: &Rig) -> Vec<String> {
    rig.downloads().into_iter().map(|download| download.title).collect()
}

#[test]
fn only_a_recent_unmuted_article_of_a_later_fetch_is_downloaded() {
    let rig = Rig::new();
    rig.add_rule("has:enclosure", RuleAction::Download);
    rig.add_rule("muted", RuleAction::Read);
    let server = rig.follow(rss(&[episode("First", DAY)]));
    assert_eq!(queued(&rig), [""; 0]);
    let longer =
        rss(&[episode("Fresh", HOUR), episode("Muted", HOUR), episode("First", DAY), episode("Archive", 300 * DAY)]);
    rig.publish(&server, longer);
    assert_eq!(queued(&rig), ["Fresh"]);
}

#[test]
fn a_feed_that_always_ends_early_still_has_news() {
    let rig = Rig::new();
    rig.add_rule("has:enclosure", RuleAction::Download);
    let cut = |items: &[Item]| rss(items).replace("</channel></rss>", "<item><title>Cut");
    let server = rig.follow(cut(&[episode("First", DAY)]));
    rig.publish(&server, cut(&[episode("Fresh", HOUR), episode("First", DAY)]));
    assert_eq!(queued(&rig), ["Fresh"]);
}

#[test]
fn unsubscribing_cancels_that_feeds_queue_and_cancel_all_the_rest_until_undone() {
    let rig = Rig::new();
    rig.add_rule("has:enclosure", RuleAction::Download);
    for title in ["One", "Two"] {
        rig.publish(&rig.follow(rss(&[])), rss(&[episode(title, HOUR)]));
    }
    let unsubscribed = rig.edit(Edit::Unsubscribe(vec![rig.feed().id]));
    eventually(|| queued(&rig) == ["Two"]);
    let cancelled = rig.run(Command::CancelDownloads);
    eventually(|| queued(&rig).is_empty());
    rig.undo(cancelled);
    rig.undo(unsubscribed);
    assert_eq!(queued(&rig), ["Two", "One"]);
}

#[test]
fn a_story_joins_only_within_days_shows_its_fullest_copy_and_no_mute_spreads() {
    let rig = Rig::new();
    let linking = |title, page| item(title).with("link", &format!("http://news.test/{page}"));
    rig.add_rule("title:muted", RuleAction::Read);
    let _first = rig.follow(rss(&[
        linking("Last year", "a").dated(START - 365 * DAY),
        linking("Stub", "b").text("Comments"),
        linking("Muted", "c"),
    ]));
    rig.mark("Last year", Mark::Read);
    let _second = rig.follow(rss(&[
        linking("Today", "a"),
        linking("Essay", "b").text(&"Many words. ".repeat(50)),
        linking("Wanted", "c"),
    ]));
    assert_eq!(rig.search("is:unread"), ["Essay", "Stub", "Today", "Wanted"]);
    let fullest = ["Today", "Essay", "Stub"].map(|title| rig.entry(title).duplicate_of);
    assert_eq!(fullest, [None, None, Some(rig.entry("Essay").id)]);
}

#[test]
fn a_back_catalogue_is_no_news_whatever_the_feed_held_before() {
    let old = Vec::from_iter((0..30).map(|n| episode(&format!("Old{n}"), (30 + n) * DAY)));
    let undated = Vec::from_iter(old.iter().map(|item| item.clone().with("pubDate", "")));
    for (before, after) in [(&old[..0], &old[..3]), (&old[29..], &old), (&undated[..3], &undated)] {
        let rig = Rig::new();
        rig.add_rule("has:enclosure", RuleAction::Download);
        rig.publish(&rig.follow(rss(before)), rss(&[&[episode("Fresh", HOUR)], after].concat()));
        assert_eq!(queued(&rig), ["Fresh"]);
    }
}

#[test]
fn a_feeds_second_post_at_one_link_arrives_unread() {
    let rig = Rig::new();
    let status = |title, age| item(title).with("link", "http://news.test/status").dated(START - age);
    let first = rig.follow(rss(&[status("Outage", 2 * DAY)]));
    let _second = rig.follow(rss(&[status("Their outage", 2 * DAY - 60)]));
    rig.mark("Outage", Mark::Read);
    rig.publish(&first, rss(&[status("Breach", 60)]));
    assert_eq!((rig.search("is:unread").concat(), rig.entry("Breach").duplicate_of), ("Breach".to_owned(), None));
}

#[test]
fn a_merge_spreads_no_mute() {
    let rig = Rig::new();
    rig.add_rule("feed:noisy", RuleAction::Read);
    let noisy = rig.follow(rss_of(&["A"]).replace("Blog", "Noisy"));
    let calm = rig.follow(rss_of(&["A"]));
    noisy.reply("/feed", Reply::redirect(301, &calm.url("/feed")));
    rig.refresh();
    assert_eq!((rig.feeds().len(), rig.feed().entries, rig.feed().unread), (1, 1, 1));
}
