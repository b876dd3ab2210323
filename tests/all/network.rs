//! HTTPS, credentials, proxies, the private-address guard, and being offline.

use crate::support::*;
use dripfeed::engine::{Command, Refresh};
use dripfeed::http::{Roots, zone_of};
use dripfeed::model::{Concern, Credentials, FeedStatus, Proxy, Zone};
use dripfeed::store::Edit;
use std::io::{Read, Write};
use std::sync::atomic::Ordering::SeqCst;

fn trusting(server: &Server) -> Rig {
    let mut rig = Rig::new();
    rig.options.roots = Roots::Only(server.certificate.clone().unwrap());
    rig.restart();
    rig
}

#[test]
fn https_works_with_a_trusted_certificate_and_is_refused_without() {
    let server = Server::secure();
    let url = server.serve("/feed", rss_of(&["A"]));
    for (rig, entries) in [(Rig::new(), 0), (trusting(&Server::secure()), 0), (trusting(&server), 1)] {
        rig.subscribe(&url);
        rig.refresh();
        assert_eq!((rig.feed().entries, server.requests().len() as u64), (entries, entries));
        assert_eq!(rig.feed().state.error.is_some_and(|error| error.contains("securely")), entries == 0);
    }
}

#[test]
fn a_move_from_https_to_http_is_followed_but_not_adopted() {
    let (secure, plain) = (Server::secure(), Server::new());
    let (rig, url) =
        (trusting(&secure), secure.reply("/feed", Reply::redirect(301, &plain.serve("/feed", rss_of(&["A"])))));
    rig.subscribe(&url);
    rig.refresh();
    assert_eq!((rig.feed().url, rig.feed().entries), (url, 1));
}

#[test]
fn credentials_go_to_their_own_origin_and_into_no_log_list_or_export() {
    let (rig, home, elsewhere) = (Rig::new(), Server::new(), Server::new());
    let with_secret = |url: String| url.replace("://", "://me:s%40cret@");
    let feed = rss(&[item("A").with("link", &with_secret(home.url("/a"))).enclosing(&with_secret(home.url("/a.mp3")))]);
    home.reply("/hop", Reply::redirect(301, &elsewhere.serve("/feed", feed)));
    rig.subscribe(&with_secret(home.reply("/feed", Reply::redirect(301, "/hop?key=s3cret"))));
    rig.refresh();
    assert!(home.requests().iter().all(|request| request.header("authorization") == Some("Basic bWU6c0BjcmV0")));
    rig.refresh();
    assert_eq!(
        elsewhere.requests().iter().map(|request| request.header("authorization").is_some()).collect::<Vec<_>>(),
        [false, false]
    );
    let shown = format!(
        "{:?} {:?} {:?} {:?}",
        rig.store().log().unwrap(),
        rig.store().outlines().unwrap(),
        rig.entries(),
        rig.feeds()
    );
    assert!(!shown.contains("cret"), "{shown}");
}

#[test]
fn a_401_asks_for_credentials_and_a_token_and_user_agent_are_sent() {
    let (rig, server) = (Rig::new(), Server::new());
    let guarded = |request: &Request| {
        if request.header("authorization") == Some("Bearer t0ken") {
            Reply::ok(rss_of(&["A"]))
        } else {
            Reply::status(401)
        }
    };
    let feed = rig.subscribe(&server.route("/feed", guarded));
    rig.refresh();
    assert_eq!(rig.feed().concern(START), Some(Concern::NeedsSignIn));
    rig.edit(Edit::SetCredentials(feed, Some(Credentials::Bearer("t0ken".to_owned()))));
    rig.configure(feed, |options| options.user_agent = Some("Mine/1".to_owned()));
    rig.refresh();
    assert_eq!((rig.feed().entries, server.last().header("user-agent")), (1, Some("Mine/1")));
}

#[test]
fn addresses_fall_into_their_zones() {
    for (zone, addresses) in [
        (Zone::Loopback, "127.9.9.9 0.0.0.0 ::1 :: ::ffff:127.0.0.1 64:ff9b::7f00:1"),
        (Zone::Private, "10.1.1.1 172.16.0.1 172.31.0.1 192.168.1.1 100.64.0.1 fd00::1 2002:c0a8:101:: 224.0.0.1"),
        (Zone::LinkLocal, "169.254.1.1 fe80::1"),
        (Zone::Public, "192.0.2.1 172.32.0.1 2001:db8::1"),
    ] {
        addresses.split(' ').for_each(|address| assert_eq!(zone_of(address.parse().unwrap()), zone, "{address}"));
    }
}

#[test]
fn a_loopback_feed_reaches_no_other_private_zone() {
    for (target, kind) in [("http://private.example/", "a private"), ("http://link-local.example/", "a link-local")] {
        let (rig, server) = (Rig::new(), Server::new());
        rig.subscribe(&server.reply("/feed", Reply::redirect(302, target)));
        rig.refresh();
        assert!(rig.feed().state.error.unwrap().contains(kind));
    }
}

/// Behind a proxy a name counts as public, which gives a public host without leaving this machine.
#[test]
fn public_content_never_leads_to_loopback_and_a_proxy_gets_names_unresolved() {
    let (rig, proxy, inside) = (Rig::new(), Server::by_address(), Server::by_address());
    rig.settings(|settings| settings.proxy = Proxy::Address(proxy.url("")));
    let episodes = [
        inside.url("/a.mp3"),
        format!("http://localhost:{}/b.mp3", inside.port),
        format!("http://2130706433:{}/c.mp3", inside.port),
    ];
    proxy.serve("http://news.example/feed", rss(&[episodes.iter().fold(item("A"), |item, url| item.enclosing(url))]));
    proxy.reply("http://news.example/moved", Reply::redirect(302, &inside.url("/feed")));
    ["feed", "moved"].into_iter().for_each(|path| _ = rig.subscribe(&format!("http://news.example/{path}")));
    rig.refresh();
    let refusals = rig.attempt(Command::Download(rig.ids())).unwrap_err();
    assert_eq!(refusals.matches("loopback").count(), 3);
    assert!(rig.feeds()[1].state.error.as_ref().unwrap().contains("loopback"));
    assert_eq!((proxy.requests().len(), inside.requests().len(), rig.network.looked_up.lock().len()), (2, 0, 0));
}

#[test]
fn a_socks5_proxy_is_given_the_name() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let rig = Rig::new();
    rig.settings(|settings| settings.proxy = Proxy::Address(format!("socks5://{}", listener.local_addr().unwrap())));
    let proxy = std::thread::spawn(move || {
        let (mut stream, mut buffer) = (listener.accept().unwrap().0, [0; 2048]);
        let mut exchange = |answer: &[u8]| {
            let length = stream.read(&mut buffer).unwrap();
            stream.write_all(answer).unwrap();
            String::from_utf8_lossy(&buffer[..length]).into_owned()
        };
        exchange(&[5, 0]);
        let target = exchange(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
        exchange(
            format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{}", rss_of(&["A"]).len(), rss_of(&["A"])).as_bytes(),
        );
        target
    });
    rig.subscribe("http://news.example/feed");
    rig.refresh();
    assert!(proxy.join().unwrap().contains("news.example"));
    assert_eq!((rig.titles().len(), rig.network.looked_up.lock().len()), (1, 0));
}

#[test]
fn a_broken_proxy_setting_makes_no_direct_request() {
    let (rig, server) = (Rig::new(), Server::new());
    rig.settings(|settings| settings.proxy = Proxy::Address("gopher://nowhere".to_owned()));
    rig.subscribe(&server.serve("/feed", rss_of(&["A"])));
    assert!(rig.refresh().details[0].contains("proxy"));
    assert_eq!(server.requests().len(), 0);
}

#[test]
fn losing_the_network_blames_no_feed_but_an_unknown_host_is_named() {
    let rig = Rig::new();
    rig.subscribe("http://nowhere.example/feed");
    rig.network.is_down.store(true, SeqCst);
    assert!(rig.refresh().details[0].contains("no network"));
    assert_eq!((rig.feed().state.status, rig.feed().state.failures), (FeedStatus::New, 0));
    rig.network.is_down.store(false, SeqCst);
    assert!(rig.refresh().details[0].contains("Could not find the host nowhere.example"));
}

#[test]
fn a_panic_fails_one_feed_alone() {
    let (rig, server) = (Rig::new(), Server::new());
    rig.subscribe("http://panic.example/feed");
    rig.subscribe(&server.serve("/feed", rss_of(&["A"])));
    rig.refresh();
    assert_eq!(
        rig.feeds().iter().map(|feed| feed.state.status).collect::<Vec<_>>(),
        [FeedStatus::Failed, FeedStatus::Ok]
    );
}

#[test]
fn a_request_that_the_machine_slept_through_is_not_counted() {
    let (rig, server) = (Rig::new(), Server::new());
    let (clock, attempts) = (rig.clock.clone(), std::sync::atomic::AtomicUsize::new(0));
    let cut_by_sleep = move |_: &Request| {
        if attempts.fetch_add(1, SeqCst) < 3 {
            (clock.suspend(3600), Reply::default()).1
        } else {
            Reply::ok(rss_of(&["A"]))
        }
    };
    rig.subscribe(&server.route("/feed", cut_by_sleep));
    rig.refresh();
    assert_eq!(rig.titles(), ["A"]);
}

#[test]
fn offline_mode_makes_no_request() {
    let rig = Rig::new();
    let server = rig.follow(rss(&[item("A").enclosing("http://media.test/a.mp3")]));
    rig.settings(|settings| settings.offline = true);
    let add = Command::Add { address: server.url("/other"), folder: Vec::new() };
    for command in
        [Command::Refresh(Refresh::All), add, Command::Download(rig.ids()), Command::FetchFullText(rig.ids()[0])]
    {
        assert!(rig.attempt(command).unwrap_err().contains("offline"));
    }
    assert_eq!(*rig.network.looked_up.lock(), [server.host.as_str()]);
}
