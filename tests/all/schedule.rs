//! When feeds are checked.

use crate::support::*;
use dripfeed::clock::Clock;
use dripfeed::engine::{Command, Refresh, schedule::plan};
use dripfeed::model::{DAY, Feed, HOUR, Hints, MINUTE, Reason, Seconds, Time};
use parking_lot::Mutex;
use std::sync::Arc;

fn posting_every(gap: Seconds) -> Feed {
    let mut feed = Feed::default();
    feed.state.posting.recent_since = Some(START - 10 * gap);
    feed.state.posting.recent_posts = 10;
    feed
}

fn wait(feed: &Feed) -> (Seconds, Reason) {
    let (next, reason) = plan(feed, None, START);
    (next - START, reason)
}

#[test]
fn the_wait_lies_between_an_hour_and_a_day_with_jitter() {
    let mut random = fastrand::Rng::with_seed(1);
    let waits: Vec<Seconds> = (0..500)
        .map(|id| {
            wait(&Feed {
                id: dripfeed::model::FeedId(id),
                ..posting_every(random.i64(0..9 * DAY) >> random.u32(0..10))
            })
            .0
        })
        .collect();
    assert!(waits.iter().all(|wait| (HOUR..=DAY).contains(wait)));
    assert!(waits.iter().collect::<std::collections::HashSet<_>>().len() > 300);
    assert!(wait(&posting_every(MINUTE)).0 < 2 * HOUR && wait(&posting_every(30 * DAY)).0 > 20 * HOUR);
}

#[test]
fn hints_only_lengthen_and_give_way_to_the_user_and_to_missed_articles() {
    let hinted = |hints| {
        let mut feed = posting_every(MINUTE);
        feed.state.hints = hints;
        feed
    };
    assert_eq!(wait(&hinted(Hints { fresh_for: Some(60), ..Hints::default() })), wait(&posting_every(MINUTE)));
    assert_eq!(wait(&hinted(Hints { period: Some(9 * DAY), ..Hints::default() })), (DAY, Reason::FeedPeriod));
    let (until_evening, reason) = wait(&hinted(Hints { skip_hours: (1 << 18) - 1, ..Hints::default() }));
    assert_eq!((until_evening / HOUR, reason), (6, Reason::SkipHours));

    let mut feed = hinted(Hints { fresh_for: Some(DAY), ..Hints::default() });
    assert_eq!(wait(&feed), (DAY, Reason::MaxAge));
    feed.state.posting.shortened_wait = Some((15 * MINUTE, START));
    assert_eq!(wait(&feed), (15 * MINUTE, Reason::MissedArticles));
    feed.options.interval = Some(30 * MINUTE);
    assert_eq!(wait(&feed), (30 * MINUTE, Reason::UserInterval));
}

#[test]
fn failures_back_off_up_to_a_day() {
    let waits = [1, 2, 3, 40].map(|failures| {
        let mut feed = posting_every(MINUTE);
        feed.state.failures = failures;
        wait(&feed)
    });
    assert!(waits.is_sorted_by(|a, b| a.0 < b.0));
    assert_eq!(waits[3], (DAY, Reason::BackingOff));
}

#[test]
fn hints_are_read_from_headers_and_documents_and_outlive_a_304() {
    let expires = Reply::ok(rss_of(&["A"]))
        .header("Date", "Sat, 02 Jan 2027 02:00:00 GMT")
        .header("Expires", "Sat, 02 Jan 2027 22:00:00 GMT");
    let declaring = |hint: &str| Reply::ok(rss_of(&["A"]).replace("<channel>", &format!("<channel>{hint}")));
    let max_age = Reply::ok(rss_of(&["A"])).header("Cache-Control", "public, max-age=72000");
    for reply in [expires, max_age, declaring("<ttl>1200</ttl>"), declaring("<sy:updatePeriod>daily</sy:updatePeriod>")]
    {
        let rig = Rig::new();
        let server = Server::new();
        rig.subscribe(&server.reply("/feed", reply.header("ETag", "1")));
        rig.refresh();
        server.reply("/feed", Reply::status(304));
        rig.refresh();
        assert!(rig.feed().state.next_check.unwrap() - START >= 20 * HOUR);
    }
}

#[test]
fn a_window_fetches_new_imports_and_what_falls_due_but_nothing_at_start() {
    let mut rig = Rig::new();
    let old = rig.follow(rss_of(&["A"]));
    let new = Server::new();
    rig.restart_as_window();
    rig.subscribe(&new.serve("/feed", rss_of(&["B"])));
    eventually(|| rig.titles().len() == 2);
    assert_eq!(old.requests().len(), 1);
    rig.clock.suspend(DAY);
    eventually(|| old.requests().len() == 2);
}

/// The times of a feed's posts up to `now`, newest first, as many as its document holds.
fn posts(every: Seconds, now: Time, kept: i64) -> impl Iterator<Item = Time> {
    // The busy feed covers an event that lasts four days.
    let latest = if every < HOUR { now.min(START + 4 * DAY) } else { now };
    (0..kept).map(move |back| Time((latest.0 / every - back) * every))
}

/// Run with `--nocapture` for the request counts in the docs.
#[test]
fn thirty_days_with_busy_quiet_failing_and_throttling_feeds_and_a_night_asleep() {
    const KINDS: [(&str, Seconds, i64); 8] = [
        ("busy", 6 * MINUTE, 8),
        ("hourly", HOUR, 20),
        ("daily", DAY, 10),
        ("weekly", 7 * DAY, 10),
        ("dormant", 400 * DAY, 10),
        ("cached", 2 * HOUR, 20),
        ("failing", DAY, 10),
        ("throttling", 3 * HOUR, 20),
    ];
    let rig = Rig::new();
    let asked: Arc<Mutex<Vec<(&str, Time)>>> = Arc::default();
    let holds: Arc<Mutex<Vec<Time>>> = Arc::default();
    let servers = KINDS.map(|(kind, every, kept)| {
        let server = Server::new();
        let clock = rig.clock.clone();
        let asked = asked.clone();
        let holds = holds.clone();
        let url = server.route("/feed", move |request| {
            let now = clock.now();
            asked.lock().push((kind, now));
            let items: Vec<Item> =
                posts(every, now, kept).map(|time| item(&format!("{kind} {}", time.0)).dated(time)).collect();
            let reply = tagged(&posts(every, now, 1).map(|newest| newest.to_string()).collect::<String>(), rss(&items))(
                request,
            );
            match kind {
                "failing" => Reply::status(500),
                "cached" => reply.header("Cache-Control", "max-age=21600"),
                "throttling" if asked.lock().iter().filter(|(who, _)| *who == kind).count() % 5 == 0 => {
                    holds.lock().push(now);
                    Reply::status(429).header("Retry-After", "28800")
                }
                _ => reply,
            }
        });
        rig.subscribe(&url);
        server
    });
    let store = rig.store();
    let night = START + 10 * DAY;
    let mut asleep = night..night;
    while rig.clock.now() < START + 30 * DAY {
        rig.run(Command::Refresh(Refresh::Due));
        let now = rig.clock.now();
        if now >= night && asleep.is_empty() {
            rig.clock.suspend(9 * HOUR);
            asleep = now..rig.clock.now();
        } else {
            rig.clock.advance(store.next_due_after(now).unwrap().unwrap() - now);
        }
    }

    let times = |kind: &str| asked.lock().iter().filter(|(who, _)| *who == kind).map(|(_, at)| *at).collect::<Vec<_>>();
    let shortest_wait = |kind| times(kind).windows(2).map(|pair| pair[1] - pair[0]).min().unwrap();
    assert!(holds.lock().len() > 10);
    assert!(
        holds.lock().iter().all(|&hold| times("throttling").iter().all(|&at| at <= hold || at - hold >= 8 * HOUR)),
        "a hold was violated"
    );
    assert!(
        shortest_wait("cached") >= 6 * HOUR && shortest_wait("busy") >= 15 * MINUTE && shortest_wait("hourly") >= HOUR
    );
    let stored: std::collections::HashSet<String> = rig.titles().into_iter().collect();
    for (kind, every, _) in KINDS.into_iter().filter(|(kind, ..)| *kind != "failing") {
        let published = posts(every, *times(kind).last().unwrap(), 30 * DAY / every)
            .filter(|&time| time > START + DAY && !asleep.contains(&time));
        let missed: Vec<Time> = published.filter(|time| !stored.contains(&format!("{kind} {}", time.0))).collect();
        assert!(missed.is_empty(), "{kind} missed {missed:?}");
    }
    let counts = servers.each_ref().map(|server| server.requests().len());
    println!("{:?}", KINDS.iter().map(|(kind, ..)| kind).zip(counts).collect::<Vec<_>>());
    assert!(counts[2..].iter().all(|&count| count < 30 * 24 / 2));
}

#[test]
fn a_refresh_with_the_clock_a_year_ahead_stops_no_polling_and_pins_no_article() {
    let rig = Rig::new();
    rig.clock.suspend(365 * DAY);
    let server = rig.follow(rss(&[item("Undated").with("pubDate", "")]));
    rig.clock.suspend(-365 * DAY);
    server.serve("/feed", rss(&[item("Undated").with("pubDate", "")]));
    rig.clock.advance(2 * DAY);
    rig.run(Command::Refresh(Refresh::Due));
    assert_eq!(server.requests().len(), 2);
    rig.clock.advance(DAY);
    rig.publish(&server, rss(&[item("Later").dated(rig.clock.now() - 60)]));
    assert_eq!(rig.entries()[0].title, "Later");
}
