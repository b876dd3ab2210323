//! Adding, importing, exporting and removing feeds.

use crate::support::*;
use dripfeed::engine::{Command, Outcome, Preview, PrivateFeeds};
use dripfeed::feed::{address, discovery, lists};
use dripfeed::model::{Edit, Mark, Outline, Undo};

fn add(rig: &Rig, address: &str) -> Result<String, String> {
    rig.add(address).map(|outcome| outcome.into_report().unwrap().describe()).map_err(|error| error.describe())
}

#[test]
fn what_people_paste_becomes_an_address() {
    for typed in [
        "  https://a.test/feed \n",
        "a.test/feed",
        "feed://a.test/feed",
        "feed:https://a.test/feed",
        "<https://me:pw@A.test/feed#top>",
    ] {
        assert_eq!(address::parse(typed).unwrap().url.as_str(), "https://a.test/feed");
    }
    assert!(
        ["", "two words", "word", "file:///etc/passwd", "exec:cat x"]
            .iter()
            .all(|typed| address::parse(typed).is_err())
    );
}

#[test]
fn well_known_sites_resolve_to_their_feeds() {
    for (page, feed) in [
        ("youtube.com/channel/UC1/videos", "https://www.youtube.com/feeds/videos.xml?channel_id=UC1"),
        ("https://www.youtube.com/playlist?list=PL1", "https://www.youtube.com/feeds/videos.xml?playlist_id=PL1"),
        ("old.reddit.com/r/rust/", "https://www.reddit.com/r/rust/.rss"),
        ("github.com/o/r.git", "https://github.com/o/r/releases.atom"),
    ] {
        assert_eq!(address::well_known_feeds(&address::parse(page).unwrap().url)[0].1.as_str(), feed);
    }
    assert_eq!(address::parse("@desk@social.test").unwrap().url.as_str(), "https://social.test/@desk.rss");
    assert_eq!(
        discovery::read_page("<html>", &[], Some(&"https://social.test/@desk".parse().unwrap())).feeds[0].url.as_str(),
        "https://social.test/@desk.rss"
    );
}

#[test]
fn a_feed_costs_one_request_and_is_not_added_twice() {
    let rig = Rig::new();
    let server = Server::new();
    let url = server.serve("/feed", rss_of(&["A"]));
    let Ok(Outcome::Preview(Preview { url: found, latest, .. })) =
        rig.attempt(Command::Discover { lookup: url.replace("http://", " ").as_str().into(), choice: None })
    else {
        panic!()
    };
    rig.run(Command::Subscribe { url: found, folder: vec!["News".to_owned()] });
    assert!(add(&rig, &url).unwrap().contains("already follow"));
    assert_eq!((server.requests().len(), rig.feeds().len(), rig.titles()), (1, 1, latest));
}

#[test]
fn a_site_leads_to_its_first_feed_and_a_page_without_one_says_so() {
    let rig = Rig::new();
    let server = Server::new();
    server.serve("/blog/feed", rss_of(&["A"]));
    let head = "<base href=/blog/><link rel=alternate type=application/json href=/wp-json/1><LINK REL=Alternate type='application/rss+xml' href=feed><link rel=alternate type=application/atom+xml href=comments>";
    assert!(add(&rig, &server.serve("/post", format!("<html>{head}"))).unwrap().contains("/blog/comments"));
    assert!(add(&rig, &server.serve("/plain", SIGN_IN_PAGE)).unwrap_err().contains("web page"));
    assert_eq!((rig.feeds().len(), rig.feed().url), (1, server.url("/blog/feed")));
    server.serve("/", format!("<html>{head}"));
    assert!(add(&rig, &server.url("/plain")).unwrap().contains("already follow"));
}

#[test]
fn import_reports_what_it_skips_and_export_gives_the_same_tree() {
    let opml = r#"<opml><body><outline text="Z" xmlUrl="http://z.test/"/><outline text="Outer"><outline text="Empty"/>
        <outline text="&lt;B&gt;" xmlUrl="http://b.test/"/><outline text="Inner"><outline text="A" xmlUrl="http://a.test/"/></outline></outline>
        <outline text="Again" xmlUrl="https://z.test/"/><outline text="Odd" xmlUrl="ftp://x.test/"/></body></opml>"#;
    let first = Rig::new();
    let second = Rig::new();
    let report = first.import(lists::parse(opml.as_bytes()).unwrap().outlines).describe();
    for said in ["Added 3 feeds and skipped 2.", "already followed", "ftp", "Empty”, which holds no feed"] {
        assert!(report.contains(said), "{report}");
    }
    first.run(Command::Export { file: first.path("out.opml"), private: PrivateFeeds::Include });
    second.run(Command::ImportFile(first.path("out.opml")));
    let outlines = second.store().outlines().unwrap();
    let lines: Vec<_> = outlines
        .iter()
        .map(|outline| format!("{}/{}", outline.folder.join("/"), outline.title.as_deref().unwrap_or_default()))
        .collect();
    assert_eq!(lines, ["/Z", "Outer/", "Outer/<B>", "Outer/Inner/", "Outer/Inner/A"]);
    assert_eq!(lists::write_opml(&outlines), std::fs::read_to_string(first.path("out.opml")).unwrap());
}

#[test]
fn unsubscribing_keeps_stars_can_be_undone_and_a_new_subscription_repeats_nothing() {
    let rig = Rig::new();
    let server = rig.follow(rss_of(&["A", "B", "C"]));
    rig.mark("A", Mark::Starred);
    rig.mark("B", Mark::Read);
    let report = rig.edit(Edit::Unsubscribe(vec![rig.feed().id]));
    assert_eq!((rig.feeds().len(), rig.titles().concat()), (0, "A".to_owned()));
    rig.undo(report);
    assert_eq!((rig.feed().unread, rig.search("is:read").concat()), (2, "B".to_owned()));

    rig.edit(Edit::All(vec![Edit::Unsubscribe(vec![rig.feed().id]), Edit::Purge(vec![rig.feed().id])]));
    add(&rig, &server.url("/feed")).unwrap();
    assert_eq!((rig.titles().concat(), rig.search("is:starred").concat()), ("ABC".to_owned(), "A".to_owned()));
}

#[test]
fn any_move_in_the_sidebar_can_be_undone() {
    let rig = Rig::new();
    let folders = ["", "A", "A/B", "C"].map(|path| path.split('/').map(str::to_owned).collect::<Vec<_>>());
    let feed = |n: usize| Outline {
        url: Some(format!("http://{n}.test/")),
        folder: folders[n % 4].clone(),
        ..Outline::default()
    };
    rig.import((0..9).map(feed).collect());
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..60 {
        let tree = rig.store().outlines().unwrap();
        let folders = rig.store().folders().unwrap();
        let into = folders.get(random.usize(..4)).map(|folder| folder.id);
        let before = random.bool().then(|| random.i64(0..16));
        let edit = match random.bool() {
            true => Edit::MoveFeed { id: rig.feeds()[random.usize(..9)].id, into, before },
            false => Edit::MoveFolder { id: folders[random.usize(..3)].id, into, before },
        };
        // A folder cannot go inside itself.
        if let Ok(Outcome::Done(report)) = rig.attempt(Command::Edit(edit.clone()))
            && let Undo::By(undo) = report.undo
        {
            rig.edit(*undo);
        }
        assert_eq!(rig.store().outlines().unwrap(), tree, "{edit:?}");
    }
}

#[test]
fn a_page_leads_to_its_feed_in_every_usual_way() {
    let page = |html: &str| Reply::ok(format!("<!doctype html><html>{html}</html>"));
    for (reply, path) in [
        (page(""), "/index.xml"),
        (page("<a href=http://friend.test/feed>A friend</a>"), "/rss.xml"),
        (page("<link rel=alternate type=application/rss+xml href=/dead>"), "/feed"),
        (page("<meta http-equiv=refresh content='0; url=/odd'>"), "/odd"),
        (page("").header("Link", "</odd>; rel=\"alternate\"; type=\"application/atom+xml\""), "/odd"),
        (page("<a type='application/rss+xml' href=/odd>Follow</a>"), "/odd"),
    ] {
        let rig = Rig::new();
        let server = Server::new();
        let feed = server.serve(path, rss_of(&["A"]));
        rig.add(&server.reply("/", reply)).unwrap();
        assert_eq!(rig.feed().url, feed);
    }
}

#[test]
fn a_handle_is_no_password_and_an_apple_link_is_looked_up() {
    let handle = address::parse("desk@social.test").unwrap();
    assert_eq!((handle.url.as_str(), handle.credentials), ("https://social.test/@desk.rss", None));
    let show = address::parse("https://podcasts.apple.com/us/podcast/tides/id123").unwrap();
    assert!(address::well_known_feeds(&show.url)[0].1.as_str().starts_with("https://itunes.apple.com/lookup?id=123"));
}

#[test]
fn an_imported_page_leads_to_its_feed_and_a_feed_that_is_down_can_be_added_anyway() {
    let rig = Rig::new();
    let server = Server::new();
    rig.subscribe(&server.serve("/", "<html><link rel=alternate type=application/rss+xml href=/posts>"));
    server.serve("/posts", rss_of(&["A"]));
    let down = server.reply("/down", Reply::status(500));
    assert!(rig.add(&down).is_err());
    rig.run(Command::AddUnchecked { lookup: down.as_str().into(), folder: Vec::new() });
    server.serve("/down", rss_of(&["B"]));
    rig.refresh();
    assert_eq!((rig.titles().concat(), rig.feed().url), ("AB".to_owned(), server.url("/posts")));
}

#[test]
fn a_sections_own_feed_comes_before_the_front_pages() {
    let rig = Rig::new();
    let server = Server::new();
    server.serve("/", "<html><link rel=alternate type=application/rss+xml href=/shop>");
    server.serve("/shop", rss_of(&["Sale"]));
    server.serve("/blog/feed", rss_of(&["Post"]));
    rig.add(&server.serve("/blog/", "<html>")).unwrap();
    assert_eq!(rig.titles(), ["Post"]);
}

#[test]
fn a_feed_in_the_trash_previews_like_any_other() {
    let rig = Rig::new();
    let server = rig.follow(rss_of(&["B", "A"]));
    rig.edit(dripfeed::model::Edit::Unsubscribe(vec![rig.feed().id]));
    let Ok(Outcome::Preview(Preview { entries, latest, .. })) =
        rig.attempt(Command::Discover { lookup: server.url("/feed").as_str().into(), choice: None })
    else {
        panic!()
    };
    assert_eq!((entries, latest.join(" ")), (2, "B A".to_owned()));
}
