//! Libraries of earlier formats.

use crate::support::*;
use dripfeed::engine::{Command, Refresh};
use dripfeed::model::{DownloadState, EntryId, ListLayout, ListStyle, Order, Origin};
use dripfeed::store::Durability;
use std::fs;
use std::path::Path;

fn path_of(format: u8) -> String {
    format!("{}/fixtures/library-{format}.db", env!("CARGO_MANIFEST_DIR"))
}

/// A stopped rig whose library is the fixture of that format.
fn fixture(format: u8) -> Rig {
    let mut rig = Rig::new();
    rig.stop();
    eventually(|| !rig.library.folder().join("library.db-wal").exists());
    fs::copy(path_of(format), rig.library.database()).unwrap();
    rig
}

/// That of format 1, changed by `sql`.
pub fn format_1(sql: &str) -> Rig {
    let rig = fixture(1);
    rig.sql(sql);
    rig
}

fn version(file: &Path) -> i64 {
    rusqlite::Connection::open(file).unwrap().query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap()
}

#[test]
fn a_library_of_format_1_opens_whole_with_its_ids() {
    let mut rig = format_1("");
    rig.restart();
    let overview = rig.store().overview(START).unwrap();
    let feed = rig.feed();
    assert_eq!((feed.id.0, feed.title.as_str(), feed.entries, feed.unread), (1, "Slow Radio", 2, 1));
    assert_eq!((feed.validators.as_headers().as_str(), feed.state.not_modified), ("ETag \"2\"", 1));
    assert_eq!([&overview.folders[0].name, &overview.rules[0].query], ["Podcasts", "bells"]);
    assert_eq!(rig.ids(), [EntryId(7_195_655_388), EntryId(7_195_176_000)]);
    assert_eq!(rig.search("twelve tag:later is:starred has:enclosure"), ["A year of bells"]);
    let article = rig.store().article(rig.ids()[1]).unwrap().unwrap();
    assert_eq!([&article.body.html, &article.revisions[0].html], ["Twelve towers.", "Eleven towers."]);
    let download = &overview.downloads[0];
    assert_eq!((download.state, download.entry), (DownloadState::Done, Some(article.entry.id)));
    assert_eq!(download.path, Some(rig.library.downloads().join("Slow Radio/2027-01-01 A year of bells.mp3")));
    assert_eq!(version(&rig.library.backups().join("format-1.db")), 1);
}

#[test]
fn stored_articles_do_not_arrive_again_and_new_ones_get_ids_of_their_own() {
    let rig = format_1("");
    rig.library.upgrade(START, &|_| {}).unwrap();
    let document = "<rss><channel>
        <item><title>Fog</title><guid>fog</guid><category>Sea</category><description>Nothing passed.</description></item>
        <item><title>New</title><guid>new</guid></item>
    </channel></rss>";
    let items = dripfeed::feed::parse(document.as_bytes(), Default::default(), None).unwrap().items;
    let writer = rig.library.open_writer(&rig.engine_lock()).unwrap();
    let ingest = || writer.ingest(rig.feed().id, items, Origin::LaterFetch, START);
    let (ingested, _) = writer.transaction(Durability::Deferred, ingest).unwrap();
    assert_eq!(rig.titles(), ["A year of bells", "Fog", "New"]);
    assert!(ingested.new[0] > EntryId(7_195_655_388) && !rig.entry("Fog").updated);
}

#[test]
fn stored_articles_gain_todays_reading_without_becoming_updated() {
    let html = "In 1911<sup><a href='#fn2'>2</a></sup> a lamp<img src='http://a.test/a.png' alt='paraffin' width=400>";
    let body = dripfeed::files::hex(&zstd::bulk::compress(html.as_bytes(), 1).unwrap());
    let mut rig = format_1(&format!(
        "UPDATE bodies SET html_zstd = x'{body}' WHERE id = 1; UPDATE entries SET snippet = 'In 19112'"
    ));
    rig.restart();
    let entry = rig.entry("Fog");
    assert!(entry.snippet.starts_with("In 1911") && !entry.snippet.contains("19112") && !entry.updated, "{entry:?}");
    assert_eq!(rig.search("1911 paraffin"), ["Fog"]);
}

#[test]
fn how_lists_were_shown_becomes_the_style_of_all() {
    let mut rig =
        format_1(r#"REPLACE INTO settings VALUES ('window', '{"compact":true,"order":"Oldest","unread_only":true}')"#);
    rig.restart();
    let style = ListStyle { layout: ListLayout::Lines, order: Order::Oldest, unread_only: true };
    assert_eq!(rig.store().preferences().unwrap().list_style, style);
}

#[test]
fn passwords_move_to_the_keyring_and_leave_no_trace_in_the_library_or_its_backups() {
    let server = Server::new();
    let url = server.serve("/feed", rss_of(&["A"]));
    let mut rig = format_1(&format!(
        r#"PRAGMA secure_delete = OFF;
        INSERT INTO feeds (url, position, credentials) VALUES ('gone', 9, '{{"Bearer":"hunter2"}}');
        DELETE FROM feeds WHERE url = 'gone';
        UPDATE feeds SET url = '{url}', credentials = '{{"Basic":{{"user":"me","password":"hunter2"}}}}';
        INSERT OR REPLACE INTO settings VALUES ('engine', '{{"proxy":"Direct"}}')"#
    ));
    fs::create_dir_all(rig.library.backups()).unwrap();
    fs::copy(rig.library.database(), rig.library.backups().join("daily-2027-01-01.db")).unwrap();
    let whole = fs::read(rig.library.database()).unwrap();
    fs::write(rig.library.backups().join("daily-2026-12-31.db"), &whole[..whole.len() / 2]).unwrap();
    assert_eq!(files_holding(rig.library.folder(), "hunter2").len(), 3);
    rig.restart();
    rig.run(Command::Refresh(Refresh::All));
    assert_eq!(server.last().header("authorization"), Some("Basic bWU6aHVudGVyMg=="));
    assert_eq!(files_holding(rig.library.folder(), "hunter2"), [""; 0]);
}

#[test]
fn a_backup_of_format_1_can_be_restored() {
    let rig = format_1(r#"UPDATE feeds SET credentials = '{"Bearer":"hunter2"}'"#);
    fs::copy(path_of(1), rig.path("old.db")).unwrap();
    crate::library::restore(&rig, &rig.path("old.db")).unwrap();
    assert_eq!((rig.titles().len(), version(&rig.path("old.db"))), (2, 1));
    assert!(rig.feed().secret.is_some());
    assert_eq!(files_holding(rig.library.folder(), "hunter2"), [""; 0]);
}

#[test]
fn a_large_library_survives_being_killed_at_each_stage_of_its_upgrade() {
    let mut rig = format_1(
        "CREATE TEMP TABLE numbers AS WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < 30000) SELECT n FROM n;
        INSERT INTO entries (id, feed, title, snippet, published, body)
        SELECT n, 1, 'Copy ' || n, hex(randomblob(80)), n, (SELECT min(body) FROM entries) FROM numbers;
        INSERT INTO status (id, feed) SELECT n, 1 FROM numbers",
    );
    for stage in [rig.library.backups(), rig.library.folder().into()] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_dripfeed"));
        command.arg("--data-dir").arg(rig.library.folder()).arg("feeds");
        let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        let is_draft =
            |file: &std::path::PathBuf| file.parent() == Some(&stage) && file.to_string_lossy().contains("draft");
        eventually(|| files_in(&stage).iter().any(is_draft) || child.try_wait().unwrap().is_some());
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    rig.restart();
    assert_eq!((rig.feed().entries, rig.feed().unread), (30_002, 30_001));
    assert_eq!(rig.store().entry(EntryId(777)).unwrap().unwrap().title, "Copy 777");
    assert!(files_in(rig.library.folder()).iter().all(|file| !file.to_string_lossy().contains("draft")));
}

#[test]
fn a_library_of_format_2_opens_whole() {
    let mut rig = fixture(2);
    rig.restart();
    let store = rig.store();
    assert_eq!(rig.places(), ["127.0.0.1/Lamplight", "Podcasts/Coastal Hour", "Harbour notices"]);
    assert_eq!((rig.entries().len(), rig.account().user.as_str(), rig.account().pending), (10, "reader", 3));
    assert_eq!(rig.search("is:starred tag:later wick"), ["Night 2"]);
    assert!(store.feeds().unwrap().iter().any(|feed| feed.removed && feed.title == "Old news"));
    assert!(rig.feeds().iter().any(|feed| feed.options.page.is_some()));
    assert_eq!(store.overview(START).unwrap().rules[0].query, "mud");

    let highlights = store.highlights(rig.entry("Tide survey").id).unwrap();
    assert_eq!([&highlights[0].quote.text, &highlights[0].note], ["wrote the weather", "Compare the log."]);

    let [begun, queued] = [1, 2].map(|number| rig.entry(&format!("Episode {number}: how harbours silt up")));
    assert_eq!(rig.search("estuary is:downloaded"), [begun.title.as_str()]);
    assert_eq!((begun.listening.position.0, store.chapters(&begun).unwrap().len()), (602_892, 3));
    assert_eq!(store.up_next().unwrap(), [queued.id]);
}
