//! Downloads and exports.

use crate::support::*;
use dripfeed::clock::Clock;
use dripfeed::engine::{ArticleFormat, Command, Control, OldFiles, is_safe_to_open};
use dripfeed::files;
use dripfeed::model::{DAY, DownloadState, Integrity, Mark};
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

static AUDIO: LazyLock<Vec<u8>> = LazyLock::new(|| noise(1, 300_000));

const ETAG: &str = "\"v1\"";

/// A feed with one episode, whose attempts are answered by `answer` with their number.
fn episode(answer: impl Fn(usize, &Request) -> Reply + Send + Sync + 'static) -> (Rig, Server) {
    let rig = Rig::new();
    let media = Server::new();
    let attempts = AtomicUsize::new(0);
    let url = media.route("/a.mp3", move |request| answer(attempts.fetch_add(1, SeqCst), request));
    rig.follow(rss(&[item("Episode").enclosing(&url)]));
    (rig, media)
}

fn finished() -> (Rig, Server, PathBuf) {
    let (rig, media) = episode(|_, request| ranged(request, ETAG, &AUDIO));
    rig.run(Command::Download(rig.ids()));
    let path = rig.downloads()[0].path.clone().unwrap();
    (rig, media, path)
}

#[track_caller]
fn assert_holds(rig: &Rig, bytes: &[u8]) {
    let download = &rig.downloads()[0];
    let path = download.path.clone().unwrap();
    assert!(fs::read(&path).unwrap() == bytes);
    assert_eq!(
        (download.state, download.sha256.clone(), files_in(&rig.library.downloads())),
        (DownloadState::Done, files::sha256_of(&path).ok(), vec![path])
    );
}

#[test]
fn a_download_resumes_only_on_the_servers_proof() {
    let other = noise(2, 300_000);
    for (first_etag, later_etag, later, resumes) in [
        (ETAG, ETAG, AUDIO.clone(), true),
        ("W/\"v1\"", "W/\"v1\"", other.clone(), false),
        (ETAG, "\"v2\"", other, false),
    ] {
        let expected = later.clone();
        let (rig, media) = episode(move |n, request| {
            if n == 0 {
                ranged(request, first_etag, &AUDIO).cut_at(100_000)
            } else {
                ranged(request, later_etag, &later)
            }
        });
        rig.run(Command::Download(rig.ids()));
        assert_holds(&rig, &expected);
        assert_eq!(media.last().header("if-range") == Some(later_etag), resumes);
    }
}

#[test]
fn a_206_from_the_wrong_offset_starts_over() {
    let wrong = Reply::status(206).header("Content-Range", "bytes 5-299999/300000");
    let (rig, media) = episode(move |n, request| {
        [ranged(request, ETAG, &AUDIO).cut_at(9000), wrong.clone(), Reply::ok(AUDIO.clone())][n].clone()
    });
    rig.run(Command::Download(rig.ids()));
    assert_holds(&rig, &AUDIO);
    assert_eq!(media.last().header("range"), None);
}

#[test]
fn attempts_that_gain_bytes_are_not_counted() {
    let (rig, media) = episode(|_, request| ranged(request, ETAG, &AUDIO).cut_at(40_000));
    rig.run(Command::Download(rig.ids()));
    assert_holds(&rig, &AUDIO);
    assert_eq!(media.requests().len(), 8);
}

#[test]
fn a_failure_names_its_cause_and_leaves_nothing() {
    let endless = Reply::ok(AUDIO.clone()).header("Content-Length", "900000000000000");
    for (reply, cause) in [
        (Reply::ok(SIGN_IN_PAGE), "sign-in page"),
        (endless, "too little free space"),
        (Reply::ok(AUDIO.clone()).cut_at(5000), "cut"),
        (Reply::status(404), "404"),
        (Reply::ok("{\"error\": 1}").header("Content-Type", "application/json"), "not the file"),
    ] {
        let (rig, _media) = episode(move |_, _| reply.clone());
        assert!(rig.failure(Command::Download(rig.ids())).contains(cause), "{cause}");
        assert_eq!((rig.downloads()[0].state, files_in(&rig.library.downloads())), (DownloadState::Failed, Vec::new()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_harms_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let target = folder.path().join("a.mp3");
    fs::write(&target, "good").unwrap();
    std::os::unix::fs::symlink("/dev/full", files::part_of(&target)).unwrap();
    assert!(files::replace(&target, &AUDIO).unwrap_err().describe().contains("No space left"));
    assert_eq!((fs::read(&target).unwrap(), files_in(folder.path())), (b"good".to_vec(), vec![target]));
}

fn stalled() -> (Rig, Server) {
    let (rig, media) =
        episode(|n, request| ranged(request, ETAG, &AUDIO).stalling_at(if n == 0 { 100_000 } else { usize::MAX }));
    rig.engine().send(Command::Download(rig.ids()));
    eventually(|| files_in(&rig.library.downloads()).iter().any(|part| part.metadata().unwrap().len() == 100_000));
    (rig, media)
}

#[test]
fn pausing_keeps_the_part_and_cancelling_removes_it() {
    let (rig, media) = stalled();
    let id = rig.downloads()[0].id;
    rig.run(Command::Control(id, Control::Pause));
    eventually(|| rig.downloads()[0].state == DownloadState::Paused);
    rig.attempt(Command::Control(id, Control::Start)).unwrap();
    eventually(|| rig.downloads()[0].state == DownloadState::Done);
    assert_holds(&rig, &AUDIO);
    assert_eq!(media.last().header("range"), Some("bytes=100000-"));

    let (rig, _media) = stalled();
    rig.run(Command::Control(rig.downloads()[0].id, Control::Cancel));
    eventually(|| rig.downloads().is_empty());
    assert_eq!(files_in(&rig.library.downloads()).len(), 0);
}

#[test]
fn the_queue_survives_quitting() {
    let (mut rig, media) = stalled();
    rig.restart_as_window();
    eventually(|| rig.downloads()[0].state == DownloadState::Done);
    assert_holds(&rig, &AUDIO);
    assert_eq!(media.last().header("range"), Some("bytes=100000-"));
}

#[test]
fn losing_the_network_only_pauses() {
    let (mut rig, media) = stalled();
    rig.network.is_down.store(true, SeqCst);
    rig.restart_as_window();
    eventually(|| rig.downloads()[0].state == DownloadState::Paused);
    rig.network.is_down.store(false, SeqCst);
    eventually(|| (rig.clock.advance(60), rig.downloads()[0].state == DownloadState::Done).1);
    assert_holds(&rig, &AUDIO);
    assert_eq!(media.last().header("range"), Some("bytes=100000-"));
}

#[test]
fn three_run_at_a_time_and_a_speed_limit_takes_its_time() {
    let rig = Rig::new();
    let media = Server::new();
    let url = media.reply("/a.mp3", Reply::ok(AUDIO.clone()).stalling_at(2000));
    rig.follow(rss(&[(0..5).fold(item("Many"), |item, n| item.enclosing(&format!("{url}?{n}")))]));
    rig.engine().send(Command::Download(rig.ids()));
    eventually(|| rig.engine().live().downloads.len() == 3);
    assert_eq!((media.requests().len(), rig.engine().hosts().iter().map(|host| host.waiting).sum::<usize>()), (3, 0));

    let (rig, _media) = episode(|_, _| Reply::ok(AUDIO.clone()));
    rig.settings(|settings| settings.speed_limit_kb_per_s = Some(30));
    rig.run(Command::Download(rig.ids()));
    assert!(rig.clock.monotonic().as_secs() >= 9);
}

#[test]
fn a_newer_version_replaces_the_file_only_when_it_arrives_whole() {
    let (rig, media, _) = finished();
    let check = || Command::Control(rig.downloads()[0].id, Control::Start);
    rig.run(check());
    assert_eq!(media.last().header("if-none-match"), Some(ETAG));
    media.reply("/a.mp3", Reply::ok(noise(2, 9000)).cut_at(5000));
    rig.failure(check());
    assert_holds(&rig, &AUDIO);
    media.serve("/a.mp3", noise(2, 9000));
    rig.run(check());
    assert_holds(&rig, &noise(2, 9000));
}

#[test]
fn verify_flags_changed_and_missing_files_and_what_is_not_ours_is_left_alone() {
    let (rig, _media, path) = finished();
    let verdict = || (rig.run(Command::VerifyDownloads), rig.downloads()[0].integrity.unwrap()).1;
    assert_eq!(verdict(), Integrity::Intact);
    fs::remove_file(&path).unwrap();
    assert_eq!(verdict(), Integrity::Missing);
    fs::write(files::part_of(&path), "a browser's").unwrap();
    rig.run(Command::Download(rig.ids()));
    let second = rig.downloads()[0].path.clone().unwrap();
    fs::write(&second, "edited").unwrap();
    assert_eq!(verdict(), Integrity::Changed);
    rig.run(Command::Control(rig.downloads()[0].id, Control::Delete));
    assert_eq!(files_in(&rig.library.downloads()), [second, files::part_of(&path)]);
}

#[test]
fn names_are_readable_valid_and_unique() {
    let rig = Rig::new();
    let media = Server::new();
    let url = media.serve("/get", AUDIO.clone());
    let titles = ["../../a: b?*", "Same", "SAME", &"é".repeat(300)];
    let items: Vec<_> = titles
        .iter()
        .zip(1..)
        .map(|(title, n)| item(title).with("guid", &n.to_string()).enclosing(&format!("{url}?{n}")))
        .collect();
    rig.follow(rss(&items).replace("<title>Blog", "<title>CON"));
    rig.ids().into_iter().for_each(|id| drop(rig.run(Command::Download(vec![id]))));
    let day = (START - 3600).local().date();
    let expected = [
        format!("{day} .. .. a b"),
        format!("{day} Same"),
        format!("{day} SAME (2)"),
        format!("{day} {}", "é".repeat(49)),
    ];
    let paths: Vec<_> = rig.downloads().into_iter().map(|download| download.path.unwrap()).collect();
    assert_eq!(paths, expected.map(|stem| rig.library.downloads().join("Feed").join(format!("{stem}.mp3"))));
}

#[test]
fn programs_and_scripts_are_never_safe_to_open() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content, safe) in [
        ("a.mp3", "ID3", true),
        ("b.mp3", "#!/bin/sh", false),
        ("c.exe", "x", false),
        ("d.desktop", "x", false),
        ("e.html", "x", false),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
        assert_eq!(is_safe_to_open(&folder.path().join(name)), safe, "{name}");
    }
}

#[test]
fn automatic_downloads_skip_the_back_catalogue_and_spare_what_the_user_chose() {
    let mut rig = Rig::new();
    let server = Server::new();
    let episodes = |count: i64| {
        let each = |n: i64| {
            item(&format!("E{n}"))
                .dated(START - (9 - n) * DAY)
                .enclosing(&server.serve(&format!("/{n}.mp3"), noise(n.cast_unsigned(), 2000)))
        };
        rss(&(0..count).map(each).collect::<Vec<_>>())
    };
    let feed = rig.subscribe(&server.serve("/feed", episodes(2)));
    rig.configure(feed, |options| (options.auto_download, options.keep_latest_downloads) = (true, Some(1)));
    rig.refresh();
    assert_eq!(rig.downloads().len(), 0);
    rig.run(Command::Download(vec![rig.entry("E0").id]));
    rig.publish(&server, episodes(3));
    rig.mark("E2", Mark::Starred);
    rig.restart_as_window();
    eventually(|| server.hits("/2.mp3") == 1);
    rig.publish(&server, episodes(6));
    eventually(|| {
        let mut kept: Vec<_> = rig.downloads().into_iter().map(|download| (download.title, download.state)).collect();
        kept.sort_by(|one, other| one.0.cmp(&other.0));
        kept == ["E0", "E2", "E5"].map(|title| (title.to_owned(), DownloadState::Done))
    });
    assert_eq!(files_in(&rig.library.downloads()).len(), 3);
    assert_eq!(server.hits("/3.mp3") + server.hits("/4.mp3"), 0, "only what will be kept is fetched");
}

#[test]
fn an_export_is_checked_skips_what_is_there_and_overwrites_nothing() {
    let (rig, _media, source) = finished();
    let folder = rig.path("stick");
    let export = || rig.run(Command::ExportDownloads { ids: None, folder: folder.clone() });
    let name = format!("Blog/{}", source.file_name().unwrap().display());
    let sha256 = rig.downloads()[0].sha256.clone().unwrap();
    export();
    assert!(export().describe().contains("1 already there"));
    assert_eq!(fs::read_to_string(folder.join("SHA256SUMS")).unwrap(), format!("{sha256}  {name}\n"));
    let manifest: serde_json::Value = serde_json::from_slice(&fs::read(folder.join("manifest.json")).unwrap()).unwrap();
    assert_eq!(
        [&manifest[0]["title"], &manifest[0]["etag"], &manifest[0]["url"]],
        ["Episode", ETAG, &rig.downloads()[0].url]
    );

    fs::write(folder.join(&name), "different").unwrap();
    export();
    assert_eq!(fs::read_to_string(folder.join(&name)).unwrap(), "different");
    assert_eq!(
        fs::read_to_string(folder.join("SHA256SUMS")).unwrap(),
        format!("{sha256}  {}\n", name.replace(".mp3", " (2).mp3"))
    );

    fs::write(&source, "rotten").unwrap();
    let other = rig.path("other");
    assert!(rig.failure(Command::ExportDownloads { ids: None, folder: other.clone() }).contains("stored sha256"));
    assert_eq!(files_in(&other).len(), 0);
    assert!(
        rig.failure(Command::ExportDownloads { ids: None, folder: source.join("under a file") })
            .contains("Could not write")
    );
}

#[test]
fn articles_export_as_markdown_and_as_html_with_their_images_inside() {
    let rig = Rig::new();
    let media = Server::new();
    rig.follow(rss(&[
        item("A/B").text(&format!("<p>Words<script>x()</script></p><img src='{}'>", media.serve("/i.png", png(4, 4))))
    ]));
    for format in [ArticleFormat::Html, ArticleFormat::Markdown] {
        rig.run(Command::ExportArticles { ids: Some(rig.ids()), format, path: rig.path("out") });
    }
    let texts: Vec<_> = files_in(&rig.path("out")).iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    assert!(
        texts[0].contains("src=\"data:image/png;base64,") && texts[0].contains("Words") && !texts[0].contains("x()")
    );
    assert!(texts[1].contains(")\n\n# A/B\n") && texts[1].contains("\nWords\n"));
}

#[test]
fn a_503_or_a_portals_page_costs_no_part() {
    for trouble in [Reply::status(503), Reply::ok(SIGN_IN_PAGE)] {
        let (rig, media) = episode(move |n, request| match n {
            0 => ranged(request, ETAG, &AUDIO).cut_at(100_000),
            1 => trouble.clone(),
            _ => ranged(request, ETAG, &AUDIO),
        });
        rig.failure(Command::Download(rig.ids()));
        rig.run(Command::Download(rig.ids()));
        assert_holds(&rig, &AUDIO);
        assert_eq!(media.last().header("range"), Some("bytes=100000-"));
    }
}

#[test]
fn a_body_without_a_length_that_a_reset_cuts_is_not_done() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let rig = Rig::new();
    rig.follow(rss(&[item("Episode").enclosing(&format!("http://{}/a.mp3", listener.local_addr().unwrap()))]));
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten().take(3) {
            // Closing a socket whose request is unread resets it.
            stream.peek(&mut [0]).unwrap();
            std::io::Write::write_all(&mut stream, &[b"HTTP/1.0 200 OK\r\n\r\n", &AUDIO[..5000]].concat()).unwrap();
        }
    });
    rig.failure(Command::Download(rig.ids()));
    assert_eq!(rig.downloads()[0].state, DownloadState::Failed);
}

#[test]
fn a_changed_tracking_prefix_is_no_second_download() {
    let rig = Rig::new();
    let media = Server::new();
    let behind = |prefix: &str| {
        let url = media.serve(&format!("/{prefix}/cdn.example.org/show/a.mp3"), AUDIO.clone());
        rss(&[item("Episode").enclosing(&url)])
    };
    let server = rig.follow(behind("track/1"));
    rig.run(Command::Download(rig.ids()));
    rig.publish(&server, behind("redirect.mp3"));
    rig.run(Command::Download(rig.ids()));
    assert_holds(&rig, &AUDIO);
}

#[test]
fn files_are_found_after_their_folder_moves_and_an_absent_one_is_not_made_again() {
    let (rig, _media, _) = finished();
    let drive = rig.path("drive");
    let moved = rig.path("moved");
    let set_folder =
        |folder: &PathBuf, files| rig.run(Command::SetDownloadFolder { folder: Some(folder.clone()), files });
    fs::create_dir(&drive).unwrap();
    set_folder(&drive, OldFiles::Move);
    fs::rename(&drive, &moved).unwrap();
    let server = Server::new();
    rig.follow(rss(&[item("Later").enclosing(&server.serve("/b.mp3", AUDIO.clone()))]));
    assert!(rig.failure(Command::Download(vec![rig.entry("Later").id])).contains("is not there"));
    assert_eq!((drive.exists(), rig.downloads()[1].state), (false, DownloadState::Paused));
    set_folder(&moved, OldFiles::Leave);
    assert!(fs::read(rig.downloads()[0].path.as_ref().unwrap()).unwrap() == *AUDIO);
}

#[test]
fn keeping_the_latest_spares_what_is_up_next_and_counts_no_untyped_picture() {
    let mut rig = Rig::new();
    let server = Server::new();
    let episode = |title: &str, age: i64| {
        item(title).dated(START - age).enclosing(&server.serve(&format!("/{title}.mp3"), noise(1, 2000)))
    };
    let feed = rig.subscribe(&server.serve("/feed", rss(&[episode("Old", 9000)])));
    rig.configure(feed, |options| (options.auto_download, options.keep_latest_downloads) = (true, Some(1)));
    rig.refresh();
    rig.restart_as_window();
    let done = |rig: &Rig| {
        let done = rig.downloads().into_iter().filter(|download| download.state == DownloadState::Done);
        done.map(|download| download.title).collect::<Vec<_>>()
    };
    rig.publish(&server, rss(&[episode("A", 300)]));
    eventually(|| done(&rig) == ["A"]);
    rig.edit(dripfeed::model::Edit::AddToUpNext(vec![rig.entry("A").id]));
    let cover =
        item("Cover").dated(START).holding(&format!("<enclosure url='{}'/>", server.serve("/c.jpg", png(4, 4))));
    rig.publish(&server, rss(&[episode("B", 200)]));
    eventually(|| done(&rig) == ["A", "B"]);
    rig.publish(&server, rss(&[cover, episode("C", 100)]));
    eventually(|| done(&rig) == ["A", "C"]);
    assert_eq!(server.hits("/c.jpg"), 0);
}
