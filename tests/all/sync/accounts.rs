use super::*;
use dripfeed::engine::{Command, Login};
use dripfeed::model::{AccountFeeds, AccountStatus, Mark};

#[test]
fn the_home_page_is_enough_and_the_first_sync_brings_feeds_articles_and_marks() {
    for dialect in BOTH {
        let server = SyncServer::new(dialect);
        server.state().subscribe("http://blog.test/feed", "Salt & Sea", Some("News"), &["Neap & spring", "Fog"]);
        server.state().subscribe("http://other.test/feed", "Other", None, &["Bells"]);
        server.state().item("Fog").flags.read = true;
        server.state().item("Bells").flags.starred = true;
        let rig = Rig::new();
        assert!(rig.run(server.sign_in(PASSWORD)).describe().ends_with("2 feeds, 3 new articles."));
        let host = &server.http.host;
        assert_eq!(rig.places(), [format!("{host}/News/Salt & Sea"), format!("{host}/Other")]);
        assert_eq!(rig.states(), ["Bells *", "Fog r", "Neap & spring"]);

        server.take_calls();
        assert_eq!(rig.refresh().describe(), "Synced 1 account: 0 new.");
        assert_eq!(server.take_calls().len(), 4);
        assert!(rig.network.looked_up.lock().iter().all(|name| name == host), "a publisher was asked");
        for secret in [PASSWORD, "auth-secret", "token-secret"] {
            assert_eq!(files_holding(rig.library.folder(), secret), [""; 0]);
        }
        assert!(rig.keyring.items.lock().values().all(|value| !value.contains("sesame")));
    }
}

#[test]
fn each_refusal_has_its_own_message_and_stores_nothing() {
    let rig = Rig::new();
    let server = SyncServer::new(Dialect::FreshRss);
    assert!(rig.failure(server.sign_in("web password")).contains("API password"));
    server.state().refused.push(("login", 503));
    assert!(rig.failure(server.sign_in(PASSWORD)).contains("Allow API access"));
    let blog = Server::new();
    blog.serve("/accounts/ClientLogin", SIGN_IN_PAGE);
    let login =
        Login { address: blog.url("/"), user: "me".to_owned(), password: PASSWORD.to_owned(), certificate: None };
    assert!(rig.failure(Command::AddAccount(login)).contains("No Miniflux or FreshRSS"));
    assert!(rig.store().accounts().unwrap().is_empty() && rig.keyring.items.lock().is_empty());
}

#[test]
fn a_password_follows_no_redirect_to_another_server() {
    let rig = Rig::new();
    let other = SyncServer::new(Dialect::Miniflux);
    let first = SyncServer::new(Dialect::Miniflux);
    first.http.reply("/accounts/ClientLogin", Reply::redirect(307, &other.http.url("/accounts/ClientLogin")));
    rig.failure(first.sign_in(PASSWORD));
    assert_eq!(other.http.paths(), [""; 0]);
}

#[test]
fn an_old_token_is_renewed_and_a_changed_password_signs_out_until_it_is_given() {
    let (mut rig, server) = synced(Dialect::FreshRss, &["A", "B"]);
    server.state().token = "newer".to_owned();
    rig.mark("A", Mark::Read);
    rig.refresh();
    rig.restart();
    rig.mark("A", Mark::Starred);
    server.take_calls();
    rig.refresh();
    assert!(!server.take_calls().contains(&"token".to_owned()));

    server.state().auth = "me/changed".to_owned();
    rig.mark("B", Mark::Read);
    assert!(rig.refresh().describe().contains("Sign in again"));
    assert_eq!((rig.account().status(), rig.account().pending), (AccountStatus::SignedOut, 1));
    server.take_calls();
    rig.refresh();
    assert_eq!(server.take_calls(), [""; 0]);
    rig.run(server.sign_in(PASSWORD));
    assert_eq!((rig.store().accounts().unwrap().len(), rig.account().status()), (1, AccountStatus::Ok));
    assert_eq!(states(&server), ["A r *", "B r"]);
}

#[test]
fn a_hold_is_obeyed() {
    let (rig, server) = synced(Dialect::Miniflux, &["A"]);
    server.meddle(|_, _, _| Reply::status(429).header("Retry-After", "600"));
    rig.refresh();
    server.behave();
    rig.refresh();
    assert_eq!((server.take_calls().len(), rig.account().status()), (1, AccountStatus::Failed));
    rig.clock.advance(601);
    rig.refresh();
    assert_eq!(rig.account().status(), AccountStatus::Ok);
}

#[test]
fn removing_an_account_leaves_its_server_alone_and_keeps_the_feeds_or_the_stars() {
    let (rig, server) = synced(Dialect::Miniflux, &["A", "B"]);
    rig.mark("A", Mark::Starred);
    rig.run(Command::RemoveAccount(rig.account().id, AccountFeeds::MoveToTrash));
    assert_eq!((rig.states(), rig.places(), server.take_calls()), (vec!["A *".to_owned()], vec![], vec![]));

    let publisher = Server::new();
    let server = SyncServer::new(Dialect::Miniflux);
    server.state().subscribe(&publisher.serve("/feed", rss_of(&["D", "C"])), "Blog", None, &["C"]);
    server.state().item("C").flags.read = true;
    rig.run(server.sign_in(PASSWORD));
    rig.run(Command::RemoveAccount(rig.account().id, AccountFeeds::KeepAsLocal));
    rig.refresh();
    assert_eq!(rig.states(), ["A *", "C r", "D"]);
}

#[test]
fn two_accounts_and_a_local_feed_can_have_one_address() {
    let (rig, first) = synced(Dialect::Miniflux, &["A"]);
    let second = SyncServer::new(Dialect::FreshRss);
    second.state().subscribe("http://blog.test/feed", "Blog", None, &["A", "B"]);
    rig.run(second.sign_in(PASSWORD));
    rig.mark("B", Mark::Starred);
    // Reading a story reads its other copies.
    rig.mark("A", Mark::Read);
    rig.refresh();
    assert_eq!([states(&first), states(&second)], [vec!["A r"], vec!["A r", "B *"]]);
}

#[test]
fn the_servers_own_images_load_from_a_private_address_and_get_no_token() {
    let server = SyncServer::new(Dialect::Miniflux);
    let neighbour = Server::new();
    let pictures =
        [&server.http, &neighbour].map(|host| format!("<img src='{}'>", host.serve("/proxy/a.png", png(40, 40))));
    server.state().subscribe("http://blog.test/feed", "Blog", None, &["A"]);
    server.state().item("A").html = pictures.concat();
    let rig = Rig::new();
    rig.run(server.sign_in(PASSWORD));
    let ids = rig.ids();
    rig.run(Command::ExportArticles {
        ids: Some(ids),
        format: dripfeed::engine::ArticleFormat::Html,
        path: rig.path("out"),
    });
    let request = server.http.last();
    assert_eq!((request.path.as_str(), request.header("authorization")), ("/proxy/a.png", None));
    assert_eq!(neighbour.paths(), [""; 0]);
}

#[test]
fn a_star_outlives_its_account_though_the_local_copy_is_in_the_trash() {
    let rig = Rig::new();
    let publisher = rig.follow(rss_of(&["C"]));
    let local = rig.feed().id;
    let server = SyncServer::new(Dialect::Miniflux);
    server.state().subscribe(&publisher.url("/feed"), "Blog", None, &["C"]);
    rig.run(server.sign_in(PASSWORD));
    rig.edit(dripfeed::model::Edit::Unsubscribe(vec![local]));
    rig.mark("C", Mark::Starred);
    rig.run(Command::RemoveAccount(rig.account().id, AccountFeeds::MoveToTrash));
    assert_eq!(rig.states(), ["C *"]);
}
