//! Starred articles as JSON, saved pages as CSV, and the archives that they come in.

use super::*;
use serde_json::json;
use std::io::Write;

fn reader_stars(feed: &str) -> String {
    let star = |title: &str, slug: &str| {
        json!({
            "id": "tag:google.com,2005:reader/item/0001",
            "title": title,
            "published": (START - 3600).0,
            "canonical": [{ "href": format!("http://blog.test/{slug}") }],
            "summary": { "content": "<html>Kept.</html>" },
            "categories": ["user/7/state/com.google/reading-list", "user/7/state/com.google/starred", "user/7/label/sea"],
            "origin": { "streamId": format!("feed/{feed}"), "title": "Blog" },
        })
    };
    json!({ "id": "user/-/state/com.google/starred", "items": [star("Fog", "fog"), star("Salt &amp; sea", "salt")] })
        .to_string()
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn stars_join_their_articles_before_a_refresh_or_after_one() {
    for refreshes_first in [false, true] {
        let rig = Rig::new();
        let server = Server::new();
        rig.subscribe(&server.serve("/feed", rss_of(&["Fog", "Bells"])));
        if refreshes_first {
            rig.refresh();
        }
        import(&rig, &file(&rig, "starred.json", reader_stars(&server.url("/feed"))));
        rig.refresh();
        assert_eq!(
            [rig.states(), rig.search("tag:sea")],
            [vec!["Bells", "Fog *", "Salt & sea *"], vec!["Fog", "Salt & sea"]]
        );
    }
}

#[test]
fn a_star_without_a_feed_goes_to_its_twin_or_is_kept_by_itself() {
    let rig = Rig::new();
    let _server = rig.follow(rss_of(&["Fog"]));
    let entry = |title: &str| json!({ "title": title, "url": format!("http://blog.test/{}", title.to_lowercase()), "published": "2027-01-02T11:00:00.000000Z", "content": null });
    let report = import(&rig, &file(&rig, "starred.json", json!([entry("Fog"), entry("Lone")]).to_string()));
    assert_eq!([rig.states(), rig.places()], [vec!["Fog *", "Lone r *"], vec!["Blog"]]);
    rig.undo(report);
    assert_eq!((rig.states(), rig.store().feeds().unwrap().len()), (vec!["Fog".to_owned()], 1));
}

#[test]
fn saved_pages_come_with_their_tags_however_the_table_was_saved() {
    let pocket = "title,url,time_added,tags,status\n\"# Knots, and\n\"\"bends\"\" too\",http://a.test/k,1793700000,rope|how to,unread\nÎle,http://a.test/i,1793800000,,archive\nNone,,1,,unread\n";
    let instapaper = "URL;Title;Selection;Folder;Timestamp;Tags\r\nhttp://a.test/k;\"# Knots, and \"\"bends\"\" too\";;rope;1793700000;\"[\"\"how to\"\"]\"\r\nhttp://a.test/i;Île;;Archive;1793800000;[]\r\n;None;;;;\r\n";
    let utf_16: Vec<u8> = format!("\u{feff}{pocket}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [pocket.into(), instapaper.into(), utf_16] {
        let rig = Rig::new();
        assert!(import(&rig, &file(&rig, "pages.csv", bytes)).describe().contains("1 row without"));
        assert_eq!(rig.states(), ["# Knots, and \"bends\" too", "Île r"]);
        assert_eq!(rig.entries()[1].tags, ["how to", "rope"]);
        rig.refresh();
        assert!(rig.network.looked_up.lock().is_empty() && rig.store().outlines().unwrap().is_empty());
    }
}

#[test]
fn an_archive_gives_its_feeds_first_and_names_what_it_cannot_read() {
    let rig = Rig::new();
    let opml =
        "<opml><body><outline text='Sea'><outline text='Mine' xmlUrl='http://blog.test/feed'/></outline></body></opml>";
    let stars = reader_stars("http://blog.test/feed");
    let files = [
        ("a/starred.json", &*stars),
        ("a/z.xml", opml),
        ("README.txt", "See example.org"),
        ("__MACOSX/._z", ""),
        ("../out", ""),
    ];
    let report = import(&rig, &file(&rig, "export.zip", zip_of(&files)));
    assert!(report.describe().contains("1 file that is no known export: README.txt"), "{}", report.describe());
    assert_eq!([rig.places(), rig.states()], [vec!["Sea/Mine"], vec!["Fog *", "Salt & sea *"]]);

    let rig = Rig::new();
    let cut = zip_of(&[("feeds.opml", opml), ("starred.json", &stars[..stars.len() - 9])]);
    let words = rig.failure(Command::ImportFile(file(&rig, "cut.zip", cut)));
    assert!(words.contains(&Path::new("cut.zip").join("starred.json").display().to_string()), "{words}");
    assert!(
        rig.failure(Command::ImportFile(file(&rig, "other.zip", zip_of(&[("a.json", "{}")])))).contains("other.zip")
    );
    assert_empty(&rig);
}

#[test]
fn stars_come_whatever_their_feed_s_address_is() {
    for address in ["12", "ftp://blog.test/feed", "http://", "http://exa mple.test/feed", "https://[::1/feed"] {
        let rig = Rig::new();
        import(&rig, &file(&rig, "starred.json", reader_stars(address)));
        assert_eq!(rig.states(), ["Fog *", "Salt & sea *"], "{address}");
    }
}
