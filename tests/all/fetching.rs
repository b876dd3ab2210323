//! Conditional requests, redirects and limits.

use crate::support::*;
use dripfeed::engine::{Command, Refresh, decode_image};
use dripfeed::model::{Concern, DAY, FeedStatus, Mark, Time};
use std::io::Write;

fn following_v1() -> (Rig, Server) {
    let rig = Rig::new();
    let server = Server::new();
    rig.subscribe(&server.route("/feed", tagged("1", rss_of(&["A"]))));
    rig.refresh();
    (rig, server)
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn validators_are_opaque_and_a_304_adopts_what_it_carries() {
    let rig = Rig::new();
    let server = Server::new();
    let etag = b"W/\"a \xff b\"".as_slice();
    let date = "not even a date";
    rig.subscribe(&server.reply("/feed", Reply::ok(rss_of(&["A"])).header("ETag", etag).header("Last-Modified", date)));
    rig.refresh();
    assert_eq!((server.last().bytes("if-none-match"), server.last().bytes("if-modified-since")), (None, None));
    server.reply("/feed", Reply::status(304).header("Last-Modified", "later"));
    rig.refresh();
    assert_eq!(
        (server.last().bytes("if-none-match"), server.last().header("if-modified-since")),
        (Some(etag), Some(date))
    );
    rig.refresh();
    assert_eq!(
        (server.last().bytes("if-none-match"), server.last().header("if-modified-since")),
        (Some(etag), Some("later"))
    );
    assert_eq!(rig.titles(), ["A"]);
}

#[test]
fn a_200_replaces_both_validators_even_with_the_same_body() {
    let (rig, server) = following_v1();
    server.reply("/feed", Reply::ok(rss_of(&["A"])).header("Last-Modified", "then").header("ETag", "x".repeat(1025)));
    rig.refresh();
    assert_eq!(rig.feed().validators.as_headers(), "Last-Modified then");
}

#[test]
fn a_failed_commit_leaves_the_old_validators_and_entries() {
    let (rig, server) = following_v1();
    rig.sql(
        "CREATE TRIGGER fail BEFORE INSERT ON entries WHEN new.title = 'C' BEGIN SELECT raise(ABORT, 'no room'); END",
    );
    server.route("/feed", tagged("2", rss_of(&["C", "B", "A"])));
    let _neighbour = rig.follow(rss_of(&["Z"]));
    assert!(rig.failure(Command::Refresh(Refresh::All)).contains("no room"));
    assert_eq!(
        (rig.feed().validators.as_headers(), rig.titles()),
        ("ETag \"1\"".to_owned(), vec!["A".to_owned(), "Z".to_owned()])
    );
    rig.sql("DROP TRIGGER fail");
    rig.refresh();
    assert_eq!(rig.titles(), ["A", "B", "C", "Z"]);
}

#[test]
fn a_bad_answer_names_its_cause_and_changes_nothing() {
    let bomb = gzip(&vec![b' '; 65 << 20]);
    let deep = format!("<rss><channel>{}", "<a>".repeat(600));
    for (reply, cause) in [
        (Reply::ok(SIGN_IN_PAGE), "web page"),
        (Reply::ok(rss_of(&["B"])).cut_at(50), "was cut"),
        (Reply::status(500), "500"),
        (Reply::ok(""), "empty"),
        (Reply::ok(bomb).header("Content-Encoding", "gzip"), "64 MiB"),
        (Reply::ok("").header("Content-Length", "99999999999"), "64 MiB"),
        (Reply::ok(deep), "512"),
        (Reply::redirect(302, "/feed"), "loop"),
        (Reply::redirect(302, "file:///etc/passwd"), "Only http and https"),
    ] {
        let (rig, server) = following_v1();
        server.reply("/feed", reply.header("ETag", "\"2\""));
        rig.refresh();
        let feed = rig.feed();
        assert!(rig.feed_error().contains(cause), "{cause}: {}", rig.feed_error());
        assert_eq!((feed.validators.as_headers().as_str(), feed.entries), ("ETag \"1\"", 1));
    }
}

#[test]
fn a_body_that_drips_past_five_minutes_is_refused() {
    let (rig, server) = following_v1();
    let clock = rig.clock.clone();
    server.route("/feed", move |_| (clock.advance(301), Reply::ok(rss_of(&["B"]))).1);
    rig.refresh();
    assert!(rig.feed_error().contains("5 minutes"));
}

#[test]
fn a_document_that_ends_early_gives_its_whole_items_and_no_validator() {
    let (rig, server) = following_v1();
    server.route("/feed", tagged("2", rss_of(&["C", "B", "A"]).split("About B").next().unwrap()));
    rig.refresh();
    assert_eq!((rig.titles().concat(), rig.feed().validators.as_headers()), ("AC".to_owned(), "ETag \"1\"".to_owned()));
    assert!(rig.feed().state.warnings.contains(&dripfeed::model::Warning::EndsEarly));
}

#[test]
fn a_304_saves_the_transfer_size_of_the_last_200() {
    let rig = Rig::new();
    let server = Server::new();
    let text = rss_of(&["A", "B"]);
    let packed = [gzip(&text.as_bytes()[..100]), gzip(&text.as_bytes()[100..])].concat();
    let size = packed.len() as u64;
    let answer = tagged("1", packed);
    rig.subscribe(
        &server.route("/feed", move |request| {
            answer(request).header("Content-Encoding", "gzip").header("Set-Cookie", "a=1")
        }),
    );
    (0..3).for_each(|_| drop(rig.refresh()));
    let totals = rig.store().totals_since(Time(0)).unwrap();
    assert_eq!(
        [totals.requests, totals.not_modified, totals.bytes_fetched, totals.bytes_saved, totals.new_entries],
        [3, 2, size, 2 * size, 2]
    );
    assert_eq!(rig.feed().state.bytes_saved, 2 * size);
    let request = server.last();
    assert_eq!(["accept-encoding", "cookie", "referer"].map(|name| request.header(name)), [Some("gzip"), None, None]);
    assert!(request.header("user-agent").unwrap().starts_with("Dripfeed/"));
}

#[test]
fn the_address_changes_only_after_permanent_hops_to_a_feed() {
    for (first, second, body, moves) in [
        (301, 308, rss_of(&["A"]), true),
        (301, 302, rss_of(&["A"]), false),
        (301, 301, SIGN_IN_PAGE.to_owned(), false),
    ] {
        let (rig, server) = following_v1();
        server.reply("/feed", Reply::redirect(first, "/hop"));
        let end = server.route("/end", tagged("1", body));
        server.reply("/hop", Reply::redirect(second, &end));
        rig.refresh();
        assert_eq!(rig.feed().url == end, moves);
        assert_eq!(
            rig.store().log().unwrap()[0].redirects.iter().map(|(status, _)| *status).collect::<Vec<_>>(),
            [first, second]
        );
    }
}

#[test]
fn a_feed_that_moves_onto_another_is_merged_with_every_article_and_star() {
    let rig = Rig::new();
    let old = rig.follow(rss(&[item("Shared"), item("Cats").with("guid", "1")]));
    ["Shared", "Cats"].into_iter().for_each(|title| rig.mark(title, Mark::Starred));
    let new = rig.follow(rss(&[item("Shared"), item("Dogs").with("guid", "1")]));
    new.reply("/feed", Reply::status(410));
    rig.refresh();
    new.serve("/feed", rss_of(&["Shared"]));
    old.reply("/feed", Reply::redirect(301, &new.url("/feed")));
    rig.refresh();
    let [feed] = &rig.feeds()[..] else { panic!("they were not merged") };
    assert_eq!((feed.url.clone(), feed.entries, feed.is_polled()), (new.url("/feed"), 3, true));
    assert_eq!(
        (rig.search("is:starred").concat(), rig.titles().concat()),
        ("CatsShared".to_owned(), "CatsDogsShared".to_owned())
    );
}

#[test]
fn a_410_ends_polling() {
    let (rig, server) = following_v1();
    server.reply("/feed", Reply::status(410));
    rig.refresh();
    rig.refresh();
    assert_eq!(
        (server.requests().len(), rig.feed().state.status, rig.feed().concern(START)),
        (2, FeedStatus::Gone, Some(Concern::Gone))
    );
}

#[test]
fn after_14_days_of_304s_one_request_goes_without_validators() {
    let (rig, server) = following_v1();
    server.route("/feed", tagged("1", rss_of(&["B", "A"])));
    let conditional = [13 * DAY, DAY, DAY].map(|wait| {
        rig.clock.advance(wait);
        rig.refresh();
        server.last().header("if-none-match").is_some()
    });
    assert_eq!((conditional, rig.titles().len()), ([true, false, true], 2));
}

#[test]
fn feeds_that_are_silent_or_never_answer_304_need_attention() {
    let rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    assert_eq!((rig.feed().concern(START), rig.feed().concern(START + 200 * DAY)), (None, Some(Concern::Silent)));
    (0..5).for_each(|_| drop(rig.refresh()));
    assert_eq!(rig.feed().concern(START), Some(Concern::Never304));
}

#[test]
fn images_have_limits_and_svg_reads_nothing_else() {
    let huge = [
        b"GIF89a".as_slice(),
        &[
            0xff, 0x7f, 0xff, 0x7f, 0x80, 0, 0, 0, 0, 0, 9, 9, 9, 0x2c, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0,
            0x3b,
        ],
    ]
    .concat();
    assert!(decode_image(&huge, [10, 10]).is_err_and(|why| why.describe().contains("50 megapixels")));
    let svg = |inner: &str| {
        format!(
            r#"{inner}<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><image href="assets/icon.svg" width="40" height="20"/></svg>"#
        )
    };
    let pixels = decode_image(svg("").as_bytes(), [20, 20]).unwrap();
    assert!(pixels.size == [20, 10] && pixels.rgba.iter().all(|&byte| byte == 0));
    assert!(decode_image(svg("<!DOCTYPE svg [<!ENTITY a \"b\">]>").as_bytes(), [20, 20]).is_err());
}

#[test]
fn a_feed_that_has_worked_is_late_for_a_day_before_it_needs_attention() {
    let (rig, server) = following_v1();
    server.reply("/feed", Reply::status(404));
    rig.subscribe(&server.url("/never"));
    rig.refresh();
    let concerns = |now| Vec::from_iter(rig.feeds().iter().map(|feed| feed.concern(now)));
    assert_eq!(concerns(START + DAY / 2), [None, Some(Concern::Failing)]);
    assert_eq!(concerns(START + 2 * DAY), [Some(Concern::Failing); 2]);
}

#[test]
fn a_bot_challenge_is_named() {
    let (rig, server) = following_v1();
    server.reply("/feed", Reply::status(403).header("cf-mitigated", "challenge"));
    rig.refresh();
    assert!(rig.feed_error().contains("bot challenge"));
}

#[test]
fn a_podcast_moves_to_its_new_address_only_if_that_is_a_feed() {
    for (body, moves) in [(rss_of(&["B", "A"]), true), (SIGN_IN_PAGE.to_owned(), false)] {
        let (rig, old) = following_v1();
        let new = Server::new();
        let notice = format!("<channel><itunes:new-feed-url>{}</itunes:new-feed-url>", new.serve("/feed", body));
        rig.publish(&old, rss_of(&["A"]).replace("<channel>", &notice));
        assert_eq!((rig.feed().url == new.url("/feed"), rig.titles().len()), (moves, 1 + usize::from(moves)));
    }
}

#[test]
fn an_announced_move_is_made_later_though_the_old_feed_never_changes_again() {
    let rig = Rig::new();
    let [old, new] = [Server::new(), Server::new()];
    let notice =
        format!("<channel><itunes:new-feed-url>{}</itunes:new-feed-url>", new.reply("/feed", Reply::status(503)));
    rig.add(&old.route("/feed", tagged("1", rss_of(&["A"]).replace("<channel>", &notice)))).unwrap();
    rig.refresh();
    rig.publish(&new, rss_of(&["B", "A"]));
    assert_eq!((rig.feed().url, rig.titles().len()), (new.url("/feed"), 2));
}
