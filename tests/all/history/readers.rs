//! Each reader's library holds one feed, renamed and in a folder, with the same history.

use super::*;
use dripfeed::import::{UserFolders, find_readers};
use dripfeed::model::{Mark, Program};
use md5::Digest;

/// `h` has the history, with `made_up` for the guid that an item lacks.
const HISTORY: &str = "CREATE TEMP TABLE h (n, guid, title, link, date, html, read, starred, deleted, file);
    INSERT INTO h VALUES
        (1, 'urn:gone', 'Gone', 'http://blog.test/gone', 1798000000, '<p>Paraffin.</p>', 1, 1, 0, 'http://blog.test/a.mp3'),
        (2, 'urn:old-name', 'Old name', 'http://blog.test/old-name', 1798100000, 'About it.', 1, 0, 0, NULL),
        (3, NULL, 'Bare', 'http://blog.test/bare', 1798200000, 'About Bare.', 1, 0, 0, NULL),
        (4, 'urn:fresh', 'Fresh', 'http://blog.test/fresh', 1798300000, 'About Fresh.', 0, 0, 0, NULL),
        (5, 'urn:spam', 'Spam', 'http://blog.test/spam', 1798400000, 'About Spam.', 1, 0, 1, NULL);";

pub const NEWSBOAT: &str = "
    CREATE TABLE metadata AS SELECT 2 AS db_schema_version_major;
    CREATE TABLE rss_feed AS SELECT 'FEED' AS rssurl, 'http://blog.test/' AS url, 'Blog' AS title;
    CREATE TABLE rss_item AS SELECT coalesce(guid, link || 'Fri, 25 Dec 2026 12:00:00 GMT') AS guid, title, '' AS author,
        link AS url, 'FEED' AS feedurl, date AS pubDate, html AS content, NOT read AS unread, file AS enclosure_url,
        'audio/mpeg' AS enclosure_type, iif(starred, 's', NULL) AS flags, deleted, '' AS base FROM h";

const LIFEREA: &str = "
    PRAGMA journal_mode = WAL;
    CREATE TABLE info AS SELECT 'schemaVersion' AS name, '10' AS value;
    CREATE TABLE node (node_id, parent_id, title, type);
    INSERT INTO node VALUES ('f', 'root', 'Sea', 'folder'), ('a', 'f', 'Mine', 'rss'), ('c', 'root', 'Script', 'rss');
    CREATE TABLE subscription AS SELECT 'a' AS node_id, 'FEED' AS source UNION SELECT 'c', '|touch ran';
    CREATE TABLE subscription_metadata (node_id, key, value);
    CREATE TABLE items AS SELECT n AS item_id, 'a' AS node_id, guid AS source_id, title, link AS source, date,
        '<div xmlns=\"http://www.w3.org/1999/xhtml\">' || html || '</div>' AS description, read, starred AS marked,
        0 AS comment FROM h UNION ALL SELECT 9, 'a', 'c', 'A comment', '', 1, '', 0, 0, 1;
    CREATE TABLE metadata AS SELECT n AS item_id, 'enclosure' AS key, 'enc:0:audio/mpeg:5:' || file AS value FROM h";

const RSS_GUARD: &str = "
    CREATE TABLE Information AS SELECT 'schema_version' AS inf_key, '1' AS inf_value;
    CREATE TABLE Accounts AS SELECT 1 AS id, 'std-rss' AS type;
    CREATE TABLE Categories AS SELECT 1 AS id, -1 AS parent_id, 'Sea' AS title;
    CREATE TABLE Feeds AS SELECT 1 AS id, '7' AS custom_id, 1 AS account_id, 1 AS category, 'Mine' AS title, 'FEED' AS source;
    CREATE TABLE Messages AS SELECT n AS id, '7' AS feed, 1 AS account_id, coalesce(guid, n || '') AS custom_id, title,
        '' AS author, link AS url, date * 1000 AS date_created, html AS contents, read AND NOT deleted AS is_read,
        iif(file NOTNULL, 'YXVkaW8vbXBlZw==&aHR0cDovL2Jsb2cudGVzdC9hLm1wMw==') AS enclosures,
        starred AS is_important, deleted AS is_deleted, 0 AS is_pdeleted FROM h;";

const TO_RSS_GUARD_5: &str = "
    UPDATE Information SET inf_value = '100';
    UPDATE Messages SET feed = 1,
        enclosures = iif(enclosures NOTNULL, '[{\"url\":\"http://blog.test/a.mp3\",\"mime\":\"audio/mpeg\"}]')";

const QUITERSS: &str = "
    CREATE TABLE info AS SELECT 'version' AS name, '17' AS value;
    CREATE TABLE feeds (id, parentId, rowToParent, text, title, xmlUrl, htmlUrl);
    INSERT INTO feeds VALUES (1, 0, 0, 'Sea', NULL, NULL, NULL), (2, 1, 0, 'Mine', 'Blog', 'FEED', NULL);
    CREATE TABLE feeds_ex (id); CREATE TABLE news_ex (id); CREATE TABLE labels AS SELECT 3 AS id, 'Work' AS name;
    CREATE TABLE news AS SELECT 2 AS feedId, guid, title, '' AS author_name, link AS link_href, '' AS link_alternate,
        strftime('%Y-%m-%dT%H:%M:%S', date, 'unixepoch') AS published, html AS description, '' AS content,
        2 * read AS read, starred, deleted, file AS enclosure_url, 'audio/mpeg' AS enclosure_type,
        5 AS enclosure_length, iif(starred, ',3,') AS label FROM h";

const GPODDER: &str = "
    CREATE TABLE version AS SELECT 8 AS version;
    CREATE TABLE podcast AS SELECT 1 AS id, 'FEED' AS url, 'Mine' AS title, 'Sea' AS section, '' AS link,
        0 AS pause_subscription;
    CREATE TABLE episode AS SELECT 1 AS podcast_id, coalesce(guid, link) AS guid, title, link, date AS published,
        '' AS description, html AS description_html, coalesce(file, '') AS url, 'audio/mpeg' AS mime_type,
        5 AS file_size, 60 AS total_time, NOT read AS is_new, starred AS archive, 0 AS state FROM h";

const NETNEWSWIRE: &str = "
    CREATE TABLE articles AS SELECT n AS articleID, 'FEED' AS feedID, coalesce(guid, 'MADE_UP') AS uniqueID, title,
        NULL AS url, link AS externalURL, date + 0.0 AS datePublished, html AS contentHTML, NULL AS contentText,
        NULL AS summary FROM h;
    CREATE TABLE statuses AS SELECT n AS articleID, read, starred FROM h";

/// A reader's data folder, whose feed is at `url`.
pub fn library(rig: &Rig, folder: &str, sql: &str, url: &str) -> PathBuf {
    file(rig, &format!("{folder}/urls"), format!("# Mine\n{url} \"~Mine\" !hidden Sea\n\"exec:touch ran\"\n"));
    let opml = format!("<opml><body><outline text='Sea'><outline text='Mine' xmlUrl='{url}'/></outline></body></opml>");
    file(rig, &format!("{folder}/Subscriptions.opml"), opml);
    let made_up = dripfeed::files::hex(&md5::Md5::digest("http://blog.test/bare1798200000"));
    let database = rusqlite::Connection::open(rig.path(folder).join("cache.db")).unwrap();
    database.execute_batch(&[HISTORY, &sql.replace("FEED", url).replace("MADE_UP", &made_up)].concat()).unwrap();
    rig.path(folder)
}

fn feed_today() -> String {
    let at = dripfeed::model::Time;
    rss(&[
        item("New"),
        item("Spam").dated(at(1_798_400_000)),
        item("Fresh").dated(at(1_798_300_000)),
        item("Bare").with("guid", "").dated(at(1_798_200_000)),
        item("New name").with("guid", "urn:old-name").dated(at(1_798_100_000)),
    ])
}

fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    files_in(folder).into_iter().map(|file| (file.clone(), std::fs::read(file).unwrap())).collect()
}

#[test]
fn every_readers_library_comes_whole_and_the_next_refresh_repeats_nothing() {
    let version_5 = [RSS_GUARD, TO_RSS_GUARD_5].concat();
    for sql in [NEWSBOAT, LIFEREA, RSS_GUARD, &version_5, QUITERSS, GPODDER, NETNEWSWIRE] {
        let rig = Rig::new();
        let server = Server::new();
        let folder = library(&rig, "reader", sql, &server.serve("/feed", feed_today()));
        let before = contents(&folder);
        import(&rig, &folder);
        assert_eq!((contents(&folder) == before, server.paths()), (true, vec![]));
        let states = || Vec::from_iter(rig.states().into_iter().filter(|state| state != "Spam r"));
        assert_eq!(
            [rig.places(), states()],
            [vec!["Sea/Mine"], vec!["Bare r", "Fresh", "Gone r *", "Old name r"]],
            "{sql}"
        );
        let gone = rig.entry("Gone");
        assert_eq!((rig.search("paraffin"), gone.published.0), (vec!["Gone".to_owned()], 1_798_000_000));
        let files: Vec<&str> = gone.enclosures.iter().map(|file| file.url.as_str()).collect();
        assert_eq!(files, Vec::from_iter((sql != NETNEWSWIRE).then_some("http://blog.test/a.mp3")));
        assert_eq!(gone.tags, Vec::from_iter((sql == QUITERSS).then_some("Work")));
        assert_eq!(rig.store().article(rig.entry("Bare").id).unwrap().unwrap().guid, None, "{sql}");
        rig.refresh();
        assert_eq!(states(), ["Bare r", "Fresh", "Gone r *", "New", "New name r"], "{sql}");
    }
}

#[test]
fn an_import_says_what_it_left_and_can_be_undone() {
    let rig = Rig::new();
    let report = import(&rig, &library(&rig, "reader", NEWSBOAT, "http://blog.test/feed"));
    let words = report.describe();
    for said in ["“exec:touch”", "1 article that you had deleted", "Imported 1 feed and 4 articles, 1 of them starred."]
    {
        assert!(words.contains(said), "{words}");
    }
    rig.undo(report);
    assert_empty(&rig);
}

#[test]
fn into_a_followed_feed_it_adds_articles_and_marks_and_its_undo_takes_back_only_those() {
    let rig = Rig::new();
    let server = rig.follow(feed_today());
    rig.mark("Fresh", Mark::Read);
    let before = rig.states();
    let report = import(&rig, &library(&rig, "reader", NEWSBOAT, &server.url("/feed")));
    assert_eq!(rig.states(), ["Bare r", "Fresh r", "Gone r *", "New", "New name r", "Spam r"]);
    rig.undo(report);
    assert_eq!([rig.states(), rig.places()], [before, vec!["Blog".to_owned()]]);
}

#[test]
fn the_stars_of_a_feed_that_the_reader_no_longer_followed_come_without_a_subscription() {
    let rig = Rig::new();
    let folder = library(&rig, "reader", NEWSBOAT, "http://blog.test/feed");
    file(&rig, "reader/urls", "http://other.test/feed");
    let report = import(&rig, &folder);
    assert!(report.describe().contains("4 unstarred articles"));
    assert_eq!([rig.states(), rig.places()], [["Gone r *"], ["http://other.test/feed"]]);
    rig.undo(report);
    assert_empty(&rig);
}

#[test]
fn marks_that_are_only_in_a_running_readers_log_come_too() {
    let rig = Rig::new();
    let database = library(&rig, "reader", LIFEREA, "http://blog.test/feed").join("cache.db");
    let running = rusqlite::Connection::open(&database).unwrap();
    running.execute("UPDATE items SET marked = 1 WHERE title = 'Fresh'", []).unwrap();
    import(&rig, &database);
    assert!(rig.entry("Fresh").starred);
}

#[test]
fn an_unknown_schema_names_the_reader_and_its_version_and_damage_names_the_file() {
    let rig = Rig::new();
    let cases = [
        (format!("{GPODDER}; UPDATE version SET version = 99"), "gPodder, in version 99"),
        (format!("{QUITERSS}; ALTER TABLE news DROP COLUMN starred"), "QuiteRSS, in version 17"),
        (format!("{LIFEREA}; DROP TABLE metadata"), "Liferea, in version 10"),
        ("CREATE TABLE feeds (animal, grams)".to_owned(), "no reader's library"),
    ];
    for (index, (sql, said)) in cases.iter().enumerate() {
        let database = library(&rig, &index.to_string(), sql, "http://blog.test/feed").join("cache.db");
        let words = rig.failure(Command::ImportFile(database));
        assert!(words.contains(said) && words.contains("cache.db"), "{words}");
    }
    let whole = std::fs::read(library(&rig, "whole", QUITERSS, "http://blog.test/feed").join("cache.db")).unwrap();
    assert!(rig.failure(Command::ImportFile(file(&rig, "cut.db", &whole[..whole.len() / 2]))).contains("damaged"));
    rig.run(Command::BackUp(rig.path("own.db")));
    assert!(rig.failure(Command::ImportFile(rig.path("own.db"))).contains("Restore it"));
    assert_empty(&rig);
}

#[test]
fn readers_are_found_in_their_usual_places() {
    let rig = Rig::new();
    library(&rig, "home/.local/share/newsboat", NEWSBOAT, "http://blog.test/feed");
    std::fs::create_dir_all(rig.path("home/.config/newsboat")).unwrap();
    std::fs::rename(rig.path("home/.local/share/newsboat/urls"), rig.path("home/.config/newsboat/urls")).unwrap();
    file(&rig, "home/.local/share/liferea/liferea.db", "");
    let found = find_readers(&UserFolders {
        home: rig.path("home"),
        others: vec![rig.path("home/.local/share")],
        gpodder: None,
    });
    assert_eq!(Vec::from_iter(found.iter().map(|(program, _)| *program)), [Program::Liferea, Program::Newsboat]);
    import(&rig, &found[1].1);
    assert_eq!(rig.places(), ["Sea/Mine"]);
}
