//! Pacing, holds and retries.

use crate::support::*;
use dripfeed::clock::Clock;
use dripfeed::engine::{Command, Event, ImageRequest, Refresh};
use dripfeed::http::{Gate, Lane, retry};
use dripfeed::model::{DAY, FeedId, FeedStatus, HOUR, Reason};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

#[test]
fn many_threads_get_evenly_spaced_slots_and_each_is_counted() {
    let gate = Gate::new(Arc::<FakeClock>::default(), 1000, Vec::new());
    let mut slots: Vec<Duration> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..64).map(|_| scope.spawn(|| gate.reserve("a.test"))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    slots.sort();
    assert_eq!(slots, (0..64).map(Duration::from_secs).collect::<Vec<_>>());
    assert_eq!(gate.hosts()[0].0.admitted, 64);
    assert_eq!(gate.reserve("b.test"), Duration::ZERO);
}

#[test]
fn a_throttling_host_gets_a_wider_interval_that_is_remembered_and_relaxes() {
    let clock = Arc::<FakeClock>::default();
    let gate = Gate::new(clock.clone(), 1000, Vec::new());
    for _ in 0..3 {
        gate.hold("a.test", Lane::Paced, 60);
        clock.advance(HOUR);
    }
    assert_eq!(gate.hold("b.test", Lane::Paced, 99 * DAY), clock.now() + DAY);
    let gate =
        Gate::new(clock.clone(), 1000, gate.take_unsaved().into_iter().filter(|host| host.name == "a.test").collect());
    let intervals = [0; 5].map(|_| (gate.hosts()[0].1.as_secs(), clock.advance(DAY)).0);
    assert_eq!(intervals, [8, 4, 2, 1, 1]);
}

/// Feeds at `/0`, `/1` and so on of one host, with the clock stopped.
fn crowd(count: usize) -> (Rig, Server, Vec<FeedId>) {
    let rig = Rig::new();
    let server = Server::new();
    rig.clock.is_stopped.store(true, SeqCst);
    let feeds =
        (0..count).map(|n| rig.subscribe(&server.serve(&format!("/{n}"), rss_of(&[&format!("Post {n}")])))).collect();
    (rig, server, feeds)
}

/// Lets one request through at a time, until the refresh ends.
fn step_through(rig: &Rig, server: &Server, what: Refresh) {
    let ticket = rig.engine().send(Command::Refresh(what));
    eventually(|| {
        if rig.engine().hosts()[0].record.admitted == server.requests().len() as u64
            && rig.engine().hosts()[0].waiting > 0
        {
            rig.clock.advance(1);
        }
        matches!(rig.engine().next_event(Duration::from_millis(40)), Some(Event::Done(done, _)) if done == ticket)
    });
}

#[test]
fn a_crowded_host_holds_no_other_back_and_what_the_user_asks_for_goes_first() {
    let (rig, crowded, feeds) = crowd(4);
    let other = Server::new();
    rig.subscribe(&other.serve("/feed", rss_of(&["Other"])));
    rig.engine().send(Command::Refresh(Refresh::All));
    eventually(|| rig.titles() == ["Other", "Post 0"]);
    assert_eq!(rig.engine().hosts().iter().map(|host| host.waiting).sum::<usize>(), 3);

    rig.engine().send(Command::Refresh(Refresh::Feed(feeds[3])));
    rig.run(Command::Refresh(Refresh::Feed(FeedId(0))));
    for count in 2..=4 {
        rig.clock.advance(1);
        eventually(|| crowded.requests().len() == count);
    }
    assert_eq!(crowded.paths(), ["/0", "/3", "/1", "/2"]);
}

#[test]
fn refreshing_again_adds_no_request_and_stopping_blames_no_feed() {
    let (rig, server, _) = crowd(3);
    server.reply("/0", Reply::ok(rss_of(&["A"])).stalling_at(10));
    let first = rig.engine().send(Command::Refresh(Refresh::All));
    eventually(|| server.requests().len() == 1);
    rig.engine().send(Command::Refresh(Refresh::All));
    rig.engine().send(Command::StopRefresh);
    rig.wait(first).unwrap();
    assert_eq!((server.paths(), rig.engine().hosts()[0].waiting), (vec!["/0".to_owned()], 0));
    assert!(rig.feeds().iter().all(|feed| feed.state.status == FeedStatus::New));
}

#[test]
fn a_hold_outlasts_a_restart_and_the_feed_that_drew_it_goes_last() {
    let (mut rig, server, _) = crowd(3);
    server.reply("/0", Reply::status(429).header("Retry-After", "3600"));
    rig.refresh();
    rig.restart();
    rig.refresh();
    assert_eq!(server.paths(), ["/0"]);
    assert!(
        rig.feeds()
            .iter()
            .all(|feed| (feed.state.status, feed.state.reason) == (FeedStatus::Held, Reason::ServerAsked))
    );

    rig.clock.advance(HOUR + 5);
    step_through(&rig, &server, Refresh::Due);
    assert_eq!(server.paths(), ["/0", "/1", "/2", "/0"]);
}

#[test]
fn how_long_a_host_is_held() {
    let date = "Sat, 02 Jan 2027 14:00:00 GMT";
    for (reply, seconds) in [
        (Reply::status(429), Some(600)),
        (Reply::status(429).header("Retry-After", "soon"), Some(600)),
        (Reply::status(503).header("Retry-After", date), Some(2 * HOUR)),
        (Reply::status(503).header("Retry-After", date).header("Date", "Sat, 02 Jan 2027 13:30:00 GMT"), Some(1800)),
        (Reply::status(429).header("Retry-After", "99999999999999999999"), Some(DAY - 1)),
        (Reply::status(503), None),
    ] {
        let (rig, server, _) = crowd(1);
        server.reply("/0", reply);
        rig.refresh();
        assert_eq!(rig.engine().hosts()[0].record.held_until.map(|until| until - START - 1), seconds);
    }
}

#[test]
fn try_once_now_makes_one_request_and_lifts_the_hold_only_if_it_works() {
    let rig = Rig::new();
    let server = Server::new();
    let feed = rig.subscribe(&server.reply("/feed", Reply::status(429)));
    rig.refresh();
    rig.run(Command::Refresh(Refresh::DespiteHold(feed)));
    rig.refresh();
    assert_eq!(server.requests().len(), 2);
    server.serve("/feed", rss_of(&["A"]));
    rig.run(Command::Refresh(Refresh::DespiteHold(feed)));
    assert_eq!((rig.titles().len(), rig.engine().hosts()[0].record.held_until), (1, None));
}

#[test]
fn only_transport_failures_are_retried_and_each_attempt_takes_a_slot() {
    for (reply, attempts) in [
        (Reply::default(), 3),
        (Reply::ok(rss_of(&["A"])).cut_at(20), 3),
        (Reply::status(500), 1),
        (Reply::ok("text"), 1),
    ] {
        let rig = Rig::new();
        let server = Server::new();
        rig.subscribe(&server.reply("/feed", reply));
        rig.refresh();
        assert_eq!(
            (server.requests().len() as u64, rig.engine().hosts()[0].record.admitted, rig.feed().state.status),
            (attempts, attempts, FeedStatus::Failed)
        );
    }
    assert_eq!([None, Some("5"), Some("1"), Some("-2")].map(retry::attempts), [3, 5, 3, 3].map(Some));
    assert_eq!(retry::attempts(Some("many")), None);
    assert!(retry::backoff(3) > retry::backoff(1));
}

#[test]
fn a_redirect_to_another_host_takes_a_slot_there() {
    let rig = Rig::new();
    let old = Server::new();
    let new = Server::new();
    rig.subscribe(&old.reply("/feed", Reply::redirect(302, &new.serve("/feed", rss_of(&["A"])))));
    rig.refresh();
    assert_eq!(rig.store().hosts().unwrap().iter().map(|host| host.admitted).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn images_load_four_at_a_time_and_obey_holds() {
    let rig = Rig::new();
    let server = rig.follow(rss_of(&["A"]));
    let feed = rig.feed().id;
    let running = Arc::new(AtomicUsize::new(0));
    let most = Arc::new(AtomicUsize::new(0));
    let seen = most.clone();
    let url = server.route("/i", move |_| {
        seen.fetch_max(running.fetch_add(1, SeqCst) + 1, SeqCst);
        eventually(|| seen.load(SeqCst) >= 4);
        running.fetch_sub(1, SeqCst);
        Reply::ok(png(8, 8))
    });
    let load = |url: String| {
        rig.engine().load_image(ImageRequest {
            key: url.clone(),
            url,
            feed,
            fit: [4, 4],
            purpose: dripfeed::engine::Purpose::InArticle,
            cancel: Default::default(),
        })
    };
    let next = || rig.event(|event| if let Event::Image(_, pixels) = event { Some(pixels) } else { None });
    (0..10).for_each(|n| load(format!("{url}?{n}")));
    assert!((0..10).all(|_| next().unwrap().size == [4, 4]));
    assert_eq!(most.load(SeqCst), 4);

    server.reply("/feed", Reply::status(429));
    rig.refresh();
    load(format!("{url}?held"));
    assert!(next().is_err_and(|why| why.describe().contains("pause")));
    load(format!("{url}?0"));
    assert!(next().is_ok(), "it is in the cache");
}

#[test]
fn ten_feeds_under_a_stated_limit_of_one_request_a_minute_all_refresh() {
    let rig = Rig::new();
    let server = Server::new();
    let last_minute = Arc::new(std::sync::atomic::AtomicI64::new(0));
    for number in 0..10 {
        let clock = rig.clock.clone();
        let last_minute = last_minute.clone();
        rig.subscribe(&server.route(&format!("/{number}"), move |_| {
            let now = clock.now().0;
            let is_allowed = last_minute.swap(now / 60, SeqCst) < now / 60;
            let reply = if is_allowed { Reply::ok(rss_of(&[&number.to_string()])) } else { Reply::status(429) };
            reply.header("x-ratelimit-remaining", "0.0").header("x-ratelimit-reset", (60 - now % 60).to_string())
        }));
    }
    rig.refresh();
    assert_eq!(rig.titles().len(), 10);
    assert!(rig.feeds().iter().all(|feed| feed.state.status == FeedStatus::Ok));
    assert!(rig.clock.now() - START < 12 * 60);
}
