//! Backups, damage, retention and the stored format.

use crate::downloads::files_in;
use crate::support::*;
use dripfeed::clock::Clock;
use dripfeed::engine::Command;
use dripfeed::model::{DAY, DownloadState, Mark, Scope};
use dripfeed::store::{self, Edit, Error, Library, View};
use std::fs;

fn restore(rig: &Rig, backup: &std::path::Path) -> store::Result<store::Report> {
    let mut result = Err(Error::InUse);
    eventually(|| {
        result = store::restore(&rig.library, backup, START);
        !matches!(result, Err(Error::InUse))
    });
    result
}

#[test]
fn a_library_of_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/library-1.db"), folder.path().join("library.db")).unwrap();
    let store = Library::at(Some(folder.path().into())).unwrap().open().unwrap();
    let overview = store.overview(START).unwrap();
    assert_eq!(
        overview.feeds.iter().map(|feed| (feed.title.as_str(), feed.entries, feed.unread)).collect::<Vec<_>>(),
        [("Slow Radio", 2, 1)]
    );
    assert_eq!(
        (overview.folders[0].name.as_str(), overview.rules[0].query.as_str(), overview.downloads[0].state),
        ("Podcasts", "bells", DownloadState::Done)
    );
    assert_eq!(
        (overview.feeds[0].validators.to_string().as_str(), overview.feeds[0].state.not_modified),
        ("ETag \"2\"", 1)
    );
    let found = store
        .list(
            &View { query: dripfeed::query::Query::parse("twelve tag:later is:starred"), ..View::of(Scope::All) },
            None,
            START,
        )
        .unwrap();
    let article = store.article(found.ids[0]).unwrap().unwrap();
    assert_eq!(
        (article.entry.title.as_str(), article.body.html.as_str(), article.revisions[0].html.as_str()),
        ("A year of bells", "Twelve towers.", "Eleven towers.")
    );

    // Keys are stored hashes: if they came out otherwise, every article would arrive again.
    let document = r#"<rss><channel><item><title>Fog</title><guid>fog</guid><description>Nothing passed.</description></item></channel></rss>"#;
    let item = &dripfeed::feed::parse(document.as_bytes(), None, None).unwrap().items[0];
    let keys = dripfeed::feed::identity::keys(
        item,
        &dripfeed::article::digest(&item.body.html),
        dripfeed::feed::identity::fingerprint(item),
    );
    assert!(store.known(overview.feeds[0].id).unwrap().0.iter().any(|known| known.keys == keys));
}

#[test]
fn a_restore_sets_the_library_aside_keeps_holds_and_never_runs_under_an_open_one() {
    let mut rig = Rig::new();
    let server = rig.follow(rss_of(&["A"]));
    rig.run(Command::BackUp(rig.path("backup.db")));
    rig.publish(&server, rss_of(&["B"]));
    server.reply("/feed", Reply::status(429));
    rig.refresh();
    assert!(rig.attempt(Command::BackUp(rig.library.database())).is_err());
    assert!(matches!(store::restore(&rig.library, &rig.path("backup.db"), START), Err(Error::InUse)));
    rig.stop();
    fs::write(rig.path("junk"), "junk").unwrap();
    assert!(restore(&rig, &rig.path("junk")).unwrap_err().to_string().contains("Nothing was changed"));
    restore(&rig, &rig.path("backup.db")).unwrap();
    assert_eq!((rig.titles().concat(), rig.store().hosts().unwrap()[0].held_until.is_some()), ("A".to_owned(), true));

    let aside =
        files_in(rig.library.folder()).into_iter().find(|path| path.to_string_lossy().contains("set-aside")).unwrap();
    restore(&rig, &aside).unwrap();
    assert_eq!(rig.titles(), ["A", "B"]);
}

#[test]
fn a_damaged_or_newer_library_is_refused_untouched() {
    let mut rig = Rig::new();
    rig.stop();
    rig.sql("PRAGMA user_version = 99");
    let newer = fs::read(rig.library.database()).unwrap();
    for (bytes, cause) in [(newer, "newer version"), (Vec::new(), "damaged"), (noise(1, 20_000), "damaged")] {
        fs::write(rig.library.database(), &bytes).unwrap();
        assert!(rig.library.open().is_err_and(|error| error.to_string().contains(cause)), "{cause}");
        assert!(fs::read(rig.library.database()).unwrap() == bytes);
    }
}

#[test]
fn a_window_backs_up_daily_and_keeps_three() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    rig.attend();
    rig.refresh();
    for _ in 0..5 {
        rig.clock.advance(DAY);
        let today = format!("daily-{}.db", rig.clock.now().local().date());
        eventually(|| {
            rig.library.latest_backup().is_some_and(|path| path.ends_with(&today))
                && files_in(&rig.library.backups()).len() <= 3
        });
    }
    assert_eq!(files_in(&rig.library.backups()).len(), 3);
}

#[test]
fn retention_spares_what_the_user_keeps_gives_space_back_and_lets_nothing_return() {
    let (mut rig, media) = (Rig::new(), Server::new());
    let old = |title: &str| item(title).dated(START - 40 * DAY).enclosing(&media.serve("/a.mp3", noise(1, 99)));
    let bulk: String = noise(2, 400_000).iter().map(|byte| char::from(b'a' + byte % 26)).collect();
    let items =
        [old("Gone").text(&bulk), old("Unread"), old("Starred"), old("Tagged"), old("Downloaded"), item("Recent")];
    let server = rig.follow(rss(&items));
    rig.edit(Edit::Mark { ids: rig.ids(), mark: Mark::Read });
    rig.mark("Unread", Mark::Unread);
    rig.mark("Starred", Mark::Starred);
    rig.edit(Edit::Tag { ids: vec![rig.entry("Tagged").id], name: "keep".to_owned(), on: true });
    rig.run(Command::Download(vec![rig.entry("Downloaded").id]));
    assert_eq!(rig.edit(Edit::ApplyRetention).message, "Removed 0 old articles.");

    let size = |rig: &Rig| {
        rusqlite::Connection::open(rig.library.database())
            .unwrap()
            .query_row("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", [], |row| {
                row.get::<_, i64>(0)
            })
            .unwrap()
    };
    let before = size(&rig);
    rig.settings(|settings| settings.retention_days = Some(30));
    assert_eq!(rig.edit(Edit::ApplyRetention).message, "Removed 1 old article.");
    assert!(size(&rig) < before - 200_000);
    rig.restart();
    rig.publish(&server, rss(&[old("Gone").text("Edited.")]));
    assert_eq!(rig.titles(), ["Downloaded", "Recent", "Starred", "Tagged", "Unread"]);
}

#[cfg(unix)]
#[test]
fn the_data_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let (rig, mode) = (Rig::new(), |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(mode(rig.library.folder()), 0o700);

    fs::set_permissions(rig.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    let among_other_files = Library::at(Some(rig.path(""))).unwrap();
    among_other_files.open().unwrap();
    assert_eq!([mode(&rig.path("")), mode(&among_other_files.database())], [0o755, 0o600]);
}
