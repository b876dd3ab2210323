//! Backups, damage, retention and the stored format.

use crate::support::*;
use dripfeed::clock::Clock;
use dripfeed::engine::Command;
use dripfeed::model::{DAY, Edit, Error, Mark, Report, Result};
use dripfeed::store::{self, Library};
use std::fs;

pub fn restore(rig: &Rig, backup: &std::path::Path) -> Result<Report> {
    let mut result = Err(Error::InUse);
    eventually(|| {
        result = store::restore(&rig.library, backup, START);
        !matches!(result, Err(Error::InUse))
    });
    result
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
    assert!(restore(&rig, &rig.path("junk")).unwrap_err().describe().contains("Nothing was changed"));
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
        assert!(rig.library.open().is_err_and(|error| error.describe().contains(cause)), "{cause}");
        assert!(fs::read(rig.library.database()).unwrap() == bytes);
    }
}

#[test]
fn a_window_backs_up_daily_and_keeps_three() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    rig.restart_as_window();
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
    let mut rig = Rig::new();
    let media = Server::new();
    let old = |title: &str| item(title).dated(START - 40 * DAY).enclosing(&media.serve("/a.mp3", noise(1, 99)));
    let bulk: String = noise(2, 400_000).iter().map(|byte| char::from(b'a' + byte % 26)).collect();
    let items =
        [old("Gone").text(&bulk), old("Unread"), old("Starred"), old("Tagged"), old("Downloaded"), item("Recent")];
    let server = rig.follow(rss(&items));
    rig.edit(Edit::Mark { ids: rig.ids(), mark: Mark::Read });
    rig.mark("Unread", Mark::Unread);
    rig.mark("Starred", Mark::Starred);
    rig.edit(Edit::Tag { ids: vec![rig.entry("Tagged").id], name: "keep".to_owned() });
    rig.run(Command::Download(vec![rig.entry("Downloaded").id]));
    let expired = |rig: &Rig| rig.store().expired(|_| Some(30), rig.clock.now()).unwrap();
    assert_eq!(expired(&rig), [], "the days count from the reading");
    rig.clock.advance(31 * DAY);
    rig.mark("Recent", Mark::Unread);
    rig.mark("Recent", Mark::Read);

    let size = |rig: &Rig| {
        rusqlite::Connection::open(rig.library.database())
            .unwrap()
            .query_row("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", [], |row| {
                row.get::<_, i64>(0)
            })
            .unwrap()
    };
    let before = size(&rig);
    assert_eq!(rig.edit(Edit::RemoveExpired(expired(&rig))).describe(), "Removed 1 old article.");
    assert!(size(&rig) < before - 200_000);
    rig.restart();
    rig.publish(&server, rss(&[old("Gone").text("Edited.")]));
    assert_eq!(rig.titles(), ["Downloaded", "Recent", "Starred", "Tagged", "Unread"]);
}

#[cfg(unix)]
#[test]
fn the_data_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let rig = Rig::new();
    let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(rig.library.folder()), 0o700);

    fs::set_permissions(rig.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    let among_other_files = Library::at(Some(rig.path("")), rig.keyring.clone()).unwrap();
    among_other_files.open().unwrap();
    assert_eq!([mode(&rig.path("")), mode(&among_other_files.database())], [0o755, 0o600]);
}

#[test]
fn a_removed_feed_waits_thirty_days_in_the_trash_through_restarts() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    let feed = rig.feed().id;
    rig.edit(Edit::Unsubscribe(vec![feed]));
    rig.clock.advance(29 * DAY);
    rig.restart_as_window();
    assert_eq!(rig.store().expired_trash(rig.clock.now()).unwrap(), []);
    rig.edit(Edit::RestoreFeeds(vec![feed]));
    assert_eq!(rig.titles(), ["A"]);
    rig.edit(Edit::Unsubscribe(vec![feed]));
    rig.clock.advance(31 * DAY);
    eventually(|| {
        rig.clock.advance(DAY);
        rig.store().feeds().unwrap().is_empty()
    });
}

#[test]
fn a_backup_names_a_damaged_article_and_the_next_refresh_mends_it() {
    let rig = Rig::new();
    let server = Server::new();
    rig.add(&server.route("/feed", tagged("1", rss_of(&["A", "B"])))).unwrap();
    let id = rig.entry("A").id;
    rig.sql(&format!("UPDATE bodies SET html_zstd = x'0badf00d' WHERE entry = {id}"));
    assert!(rig.store().article(id).unwrap().unwrap().is_damaged);
    assert!(rig.run(Command::BackUp(rig.path("backup.db"))).describe().contains("“A” is damaged"));
    rig.refresh();
    let article = rig.store().article(id).unwrap().unwrap();
    assert_eq!((article.body.html.as_str(), article.entry.updated), ("About A.", false));
}

#[test]
fn an_article_records_its_guid_and_when_it_arrived_was_read_and_was_starred() {
    let rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    for mark in [Mark::Read, Mark::Starred] {
        rig.clock.advance(DAY);
        rig.mark("A", mark);
    }
    let article = rig.store().article(rig.ids()[0]).unwrap().unwrap();
    let days = [article.arrived_at, article.read_at, article.starred_at].map(|time| (time.unwrap() - START) / DAY);
    assert_eq!((article.guid.as_deref(), days), (Some("urn:a"), [0, 1, 2]));
}

#[test]
fn a_clock_that_leaps_ahead_is_believed_only_after_a_week() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(Some(folder.path().into()), std::sync::Arc::<FakeKeyring>::default()).unwrap();
    let writer = library.open_writer(&library.locks().try_engine().unwrap().unwrap()).unwrap();
    let believed = [0, 365, 366, 2, 9, 400, 408].map(|day| writer.record_upkeep(START + day * DAY).unwrap());
    assert_eq!(believed, [true, false, false, true, true, false, true]);
}
