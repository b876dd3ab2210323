//! Where passwords and tokens are kept, and where they never go.

use crate::support::*;
use dripfeed::engine::{ArticleFormat, Command, PrivateFeeds};
use dripfeed::model::{Concern, Credentials, Edit, Error};
use dripfeed::secrets::Storage;

const TOKEN: &str = "9f8e7d6c5b4a39281706f5e4d3c2b1a0";

fn sign_in(rig: &Rig) -> Server {
    let server = Server::new();
    let url = server.route("/feed", |request| match request.header("authorization") {
        Some("Basic bWU6aHVudGVyMg==") => Reply::ok(rss_of(&["A"])),
        _ => Reply::status(401),
    });
    rig.add(&url.replace("://", "://me:hunter2@")).unwrap();
    server
}

#[test]
fn a_password_is_in_the_keyring_or_else_in_one_private_file() {
    for (refusal, files) in [(None, &[][..]), (Some(Error::NoKeyring), &["secrets.json"])] {
        let mut rig = Rig::new();
        *rig.keyring.refusal.lock() = refusal;
        let _server = sign_in(&rig);
        rig.run(Command::BackUp(rig.path("backup.db")));
        assert_eq!(files_holding(&rig.path(""), "hunter2"), files);
        rig.restart();
        rig.refresh();
        assert_eq!(rig.feed_error(), "");
    }
}

#[test]
fn a_locked_keyring_postpones_its_feeds_and_the_file_does_without_it() {
    let mut rig = Rig::new();
    let server = sign_in(&rig);
    *rig.keyring.refusal.lock() = Some(Error::KeyringLocked);
    rig.restart();
    assert!(rig.refresh().describe().contains("locked"));
    assert_eq!((server.requests().len(), rig.feed().state.failures, rig.feed().concern(START)), (1, 0, None));

    *rig.keyring.refusal.lock() = None;
    rig.run(Command::StoreSecretsIn(Storage::File));
    assert!(rig.keyring.items.lock().is_empty());
    *rig.keyring.refusal.lock() = Some(Error::KeyringLocked);
    rig.restart();
    rig.refresh();
    assert_eq!((server.requests().len(), rig.feed_error().as_str()), (2, ""));
}

#[test]
fn a_library_restored_elsewhere_asks_for_its_passwords() {
    let home = Rig::new();
    let _server = sign_in(&home);
    home.run(Command::BackUp(home.path("backup.db")));
    let mut elsewhere = Rig::new();
    elsewhere.stop();
    crate::library::restore(&elsewhere, &home.path("backup.db")).unwrap();
    elsewhere.restart();
    elsewhere.refresh();
    assert_eq!(elsewhere.feed().concern(START), Some(Concern::NeedsSignIn));
}

#[test]
fn a_wrong_password_replaces_none_and_a_deleted_feeds_password_goes_with_it() {
    let mut rig = Rig::new();
    let _server = sign_in(&rig);
    let feed = rig.feed().id;
    assert!(
        rig.failure(Command::SignIn { feed, credentials: Credentials::Bearer("wrong".to_owned()) }).contains("refused")
    );
    rig.refresh();
    assert_eq!(rig.feed_error(), "");
    rig.edit(Edit::Unsubscribe(vec![feed]));
    rig.restart();
    assert_eq!(rig.keyring.items.lock().len(), 1, "the Trash can still bring it back");
    rig.edit(Edit::Purge(vec![feed]));
    rig.restart();
    assert_eq!(rig.keyring.items.lock().len(), 0);
}

#[test]
fn a_token_reaches_no_export_but_the_list_which_names_its_feed() {
    let rig = Rig::new();
    let server = Server::new();
    let file = server.serve(&format!("/{TOKEN}/a.mp3"), noise(1, 900));
    let show = item("Show").with("link", &server.url(&format!("/post?auth={TOKEN}"))).enclosing(&file);
    rig.add(&format!(
        "{}?auth={TOKEN}",
        server.serve("/feed", rss(&[show.text(&format!("<a href='{file}'>Hear</a>"))]))
    ))
    .unwrap();
    rig.run(Command::Download(rig.ids()));
    let folder = rig.path("out");
    rig.run(Command::ExportDownloads { ids: None, folder: folder.clone() });
    for format in [ArticleFormat::Html, ArticleFormat::Markdown] {
        rig.run(Command::ExportArticles { ids: Some(rig.ids()), format, path: folder.clone() });
    }
    rig.run(Command::Export { file: folder.join("public.opml"), private: PrivateFeeds::LeaveOut });
    let report = rig.run(Command::Export { file: folder.join("all.opml"), private: PrivateFeeds::Include });
    assert!(report.describe().contains("“Blog” looks private"));
    assert_eq!(files_holding(&folder, TOKEN), ["all.opml"]);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&folder.join("all.opml").metadata().unwrap()) & 0o777, 0o600);
}

#[test]
fn neither_a_restore_nor_an_import_costs_the_password_that_works() {
    let mut rig = Rig::new();
    let server = sign_in(&rig);
    rig.run(Command::BackUp(rig.path("backup.db")));
    rig.add(&server.url("/feed").replace("://", "://me:hunter2@")).unwrap();
    rig.stop();
    crate::library::restore(&rig, &rig.path("backup.db")).unwrap();
    rig.restart();
    rig.edit(Edit::Unsubscribe(vec![rig.feed().id]));
    rig.subscribe(&server.url("/feed").replace("://", "://me:wrong@"));
    rig.restart();
    rig.refresh();
    assert_eq!((rig.feed_error().as_str(), rig.keyring.items.lock().len()), ("", 1));
}

#[test]
fn a_damaged_file_of_passwords_is_set_aside() {
    let rig = Rig::new();
    *rig.keyring.refusal.lock() = Some(Error::NoKeyring);
    std::fs::write(rig.library.folder().join("secrets.json"), "{\"half").unwrap();
    let _server = sign_in(&rig);
    assert_eq!(files_holding(rig.library.folder(), "{\"half"), ["secrets.damaged"]);
}

#[test]
fn a_feeds_token_is_known_in_any_form() {
    for address in ["?u=me&pw=tides", "/839201748392017483.rss", "/rss/qzkxwvhtplmdrbnsjfgy"] {
        assert!(dripfeed::article::privacy::looks_private(&format!("http://a.test{address}")), "{address}");
    }
    assert!(!dripfeed::article::privacy::looks_private("http://a.test/2027/01/thenightshiftstrengths.xml"));

    let rig = Rig::new();
    let server = Server::new();
    let show = item("Show").enclosing(&server.serve("/opensesame/a.mp3", noise(1, 900)));
    rig.add(&format!("{}?token=opensesame", server.serve("/feed", rss(&[show])))).unwrap();
    rig.run(Command::Download(rig.ids()));
    rig.run(Command::ExportDownloads { ids: None, folder: rig.path("out") });
    assert_eq!(files_holding(&rig.path("out"), "opensesame"), [""; 0]);
}
