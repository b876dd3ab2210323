//! HTTPS, credentials, proxies, the private-address guard, and being offline.

use crate::support::*;
use dripfeed::engine::{Command, Refresh};
use dripfeed::http::{Roots, zone_of};
use dripfeed::model::{Concern, Credentials, Fault, FeedStatus, Proxy, Zone};

use dripfeed::clock::Clock;
use std::io::{Read, Write};
use std::net::IpAddr;
use std::sync::atomic::Ordering::SeqCst;

fn trusting(server: &Server) -> Rig {
    let mut rig = Rig::new();
    rig.options.client.roots = Roots::Only(server.certificate.clone().unwrap());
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
        assert_eq!(rig.feed_error().contains("certificate"), entries == 0);
    }
}

#[test]
fn a_move_from_https_to_http_is_followed_but_not_adopted() {
    let secure = Server::secure();
    let plain = Server::new();
    let rig = trusting(&secure);
    let url = secure.reply("/feed", Reply::redirect(301, &plain.serve("/feed", rss_of(&["A"]))));
    rig.subscribe(&url);
    rig.refresh();
    assert_eq!((rig.feed().url, rig.feed().entries), (url, 1));
}

#[test]
fn credentials_go_to_their_own_origin_and_into_no_log_list_or_export() {
    let rig = Rig::new();
    let home = Server::new();
    let elsewhere = Server::new();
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
    assert!(!shown.replace("secret:", "").contains("cret"), "{shown}");
}

#[test]
fn a_401_asks_for_credentials_and_a_token_and_user_agent_are_sent() {
    let rig = Rig::new();
    let server = Server::new();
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
    rig.run(Command::SignIn { feed, credentials: Credentials::Bearer("t0ken".to_owned()) });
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
        let rig = Rig::new();
        let server = Server::new();
        rig.subscribe(&server.reply("/feed", Reply::redirect(302, target)));
        rig.refresh();
        assert!(rig.feed_error().contains(kind));
    }
}

/// Behind a proxy a name counts as public, which gives a public host without leaving this machine.
#[test]
fn public_content_never_leads_to_loopback_and_a_proxy_gets_names_unresolved() {
    let rig = Rig::new();
    let proxy = Server::by_address();
    let inside = Server::by_address();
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
    let refusals = rig.failure(Command::Download(rig.ids()));
    assert_eq!(refusals.matches("loopback").count(), 3);
    assert!(rig.feeds()[1].state.error.as_ref().unwrap().describe().contains("loopback"));
    assert_eq!((proxy.requests().len(), inside.requests().len(), rig.network.looked_up.lock().len()), (2, 0, 0));
}

#[test]
fn a_socks5_proxy_is_given_the_name() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let rig = Rig::new();
    rig.settings(|settings| settings.proxy = Proxy::Address(format!("socks5://{}", listener.local_addr().unwrap())));
    let proxy = std::thread::spawn(move || {
        let mut stream = listener.accept().unwrap().0;
        let mut buffer = [0; 2048];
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
    let rig = Rig::new();
    let server = Server::new();
    rig.settings(|settings| settings.proxy = Proxy::Address("gopher://nowhere".to_owned()));
    rig.subscribe(&server.serve("/feed", rss_of(&["A"])));
    assert!(rig.refresh().describe().contains("proxy"));
    assert_eq!(server.requests().len(), 0);
}

#[test]
fn losing_the_network_blames_no_feed_but_an_unknown_host_is_named() {
    let rig = Rig::new();
    rig.subscribe("http://nowhere.example/feed");
    rig.network.is_down.store(true, SeqCst);
    assert!(rig.refresh().describe().contains("no network"));
    assert_eq!((rig.feed().state.status, rig.feed().state.failures), (FeedStatus::New, 0));
    rig.network.is_down.store(false, SeqCst);
    assert!(rig.refresh().describe().contains("Could not find the host nowhere.example"));
}

#[test]
fn a_panic_fails_one_feed_alone() {
    let rig = Rig::new();
    let server = Server::new();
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
    let rig = Rig::new();
    let server = Server::new();
    let clock = rig.clock.clone();
    let attempts = std::sync::atomic::AtomicUsize::new(0);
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
    rig.run(Command::GoOffline);
    let add = Command::Add { lookup: server.url("/other").as_str().into(), folder: Vec::new() };
    for command in
        [Command::Refresh(Refresh::All), add, Command::Download(rig.ids()), Command::FetchFullText(rig.ids()[0])]
    {
        assert!(rig.failure(command).contains("offline"));
    }
    assert_eq!(*rig.network.looked_up.lock(), [server.host.as_str()]);
}

#[test]
fn a_home_server_works_wherever_its_name_leads() {
    let mut rig = Rig::new();
    let server = Server::new();
    let url = |path: &str| format!("http://nas.local:{}{path}", server.port);
    server.serve("/a.mp3", noise(1, 900));
    rig.subscribe(&url("/feed"));
    for addresses in ["192.0.2.7", "192.168.1.7", "2001:db8::7 192.168.1.7", "fe80::7", "192.0.2.7"] {
        rig.network.name("nas.local", addresses);
        rig.restart();
        rig.publish(
            &server,
            rss(&[item(addresses)
                .dated(rig.clock.now())
                .with("guid", &rig.ids().len().to_string())
                .enclosing(&url("/a.mp3"))]),
        );
        assert_eq!(rig.feed_error(), "", "{addresses}");
        rig.run(Command::Download(rig.ids()[..1].to_vec()));
    }
}

#[test]
fn public_content_is_kept_from_a_names_private_addresses() {
    let rig = Rig::new();
    let server = Server::new();
    let url = |host: &str, path: &str| format!("http://{host}:{}{path}", server.port);
    rig.network.name("news.example", "192.0.2.1");
    rig.network.name("router.example", "192.168.1.1");
    server.serve("/feed", rss(&[item("A").enclosing(&url("router.example", "/a.mp3"))]));
    rig.add(&url("news.example", "/feed")).unwrap();
    assert!(rig.failure(Command::Download(rig.ids())).contains("a private address"));
    assert!(rig.network.dialled.lock().iter().all(|&address| zone_of(address) == Zone::Public));
}

#[test]
fn a_dead_ipv6_route_gives_way_to_ipv4_and_a_sunk_name_says_so() {
    let rig = Rig::new();
    let server = Server::new();
    rig.network.name(&server.host, "2001:db8::1 2001:db8::2 192.0.2.1");
    rig.network.silent.lock().extend(["2001:db8::1", "2001:db8::2"].map(|address| address.parse::<IpAddr>().unwrap()));
    rig.add(&server.serve("/feed", rss_of(&["A"]))).unwrap();
    assert_eq!(rig.network.dialled.lock()[1].to_string(), "192.0.2.1");

    rig.network.name("ads.example", "0.0.0.0 ::");
    assert!(rig.add("http://ads.example/feed").unwrap_err().describe().contains("DNS blocker"));
}

#[test]
fn each_bad_certificate_has_its_message_and_one_can_be_trusted_by_its_fingerprint() {
    let expired = Server::secure_with(|certificate| certificate.not_after = rcgen::date_time_ymd(2001, 1, 1));
    let misnamed = Server::secure_with(|certificate| {
        certificate.subject_alt_names = vec![rcgen::SanType::DnsName("other.test".try_into().unwrap())]
    });
    let own = Server::secure();
    for (rig, server, cause) in [
        (trusting(&expired), expired, "has expired"),
        (trusting(&misnamed), misnamed, "another name"),
        (Rig::new(), own, "self-signed"),
    ] {
        let feed = rig.subscribe(&server.serve("/feed", rss_of(&["A"])));
        rig.configure(feed, |options| options.certificate = Some("0".repeat(64)));
        rig.refresh();
        assert!(rig.feed_error().contains(cause), "{}", rig.feed_error());
        let Some(Fault::Certificate { sha256, .. }) = rig.feed().state.fault().cloned() else { panic!() };
        rig.configure(feed, |options| options.certificate = Some(sha256));
        rig.subscribe(&server.serve("/other", rss_of(&["B"])));
        rig.refresh();
        assert_eq!(rig.titles(), ["A"], "the trust is one feed's");
    }
}

#[test]
fn a_captive_portal_blames_no_feed_but_one_broken_site_is_blamed() {
    for (broken, failures) in [(3, 0), (1, 1)] {
        let rig = Rig::new();
        let servers = ["A", "B", "C"].map(|title| rig.follow(rss_of(&[title])));
        servers[..broken].iter().for_each(|server| drop(server.serve("/feed", SIGN_IN_PAGE)));
        assert_eq!(rig.refresh().describe().contains("its own sign-in page"), failures == 0);
        assert_eq!(rig.feeds().iter().map(|feed| feed.state.failures).sum::<u32>(), failures);
    }
}

#[test]
fn a_proxys_407_blames_no_feed() {
    let rig = Rig::new();
    let proxy = Server::by_address();
    rig.settings(|settings| settings.proxy = Proxy::Address(proxy.url("")));
    proxy.reply("http://news.example/feed", Reply::status(407));
    proxy.reply("news.example:443", Reply::status(407));
    rig.subscribe("http://news.example/feed");
    rig.subscribe("https://news.example/other");
    assert!(rig.refresh().describe().contains("(407)"));
    assert!(rig.feeds().iter().all(|feed| feed.state.failures == 0));
}

#[test]
fn a_socket_that_timed_out_is_not_used_again() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut rig = Rig::new();
    rig.options.client.silence_limit = std::time::Duration::from_millis(500);
    rig.restart();
    rig.subscribe(&format!("http://{}/feed", listener.local_addr().unwrap()));
    let server = std::thread::spawn(move || {
        let mut silent = listener.accept().unwrap().0;
        let mut fresh = listener.accept().unwrap().0;
        fresh.read_exact(&mut [0; 4]).unwrap();
        write!(fresh, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{}", rss_of(&["A"]).len(), rss_of(&["A"])).unwrap();
        let mut received = String::new();
        silent.read_to_string(&mut received).unwrap();
        (received.matches("GET ").count(), fresh)
    });
    rig.refresh();
    assert_eq!((server.join().unwrap().0, rig.titles().len()), (1, 1));
}
