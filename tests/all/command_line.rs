//! The real program, without a display.

use crate::support::*;
use serde_json::Value;
use std::process::{Command, Output, Stdio};

struct Program(Rig);

impl Program {
    fn new() -> Self {
        let mut rig = Rig::new();
        // The real program has a real clock, and no test waits for one.
        rig.settings(|settings| settings.host_interval_ms = 0);
        // Nor does any touch the user's keyring.
        rig.run(dripfeed::engine::Command::StoreSecretsIn(dripfeed::secrets::Storage::File));
        rig.stop();
        Self(rig)
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dripfeed"));
        command
            .arg("--data-dir")
            .arg(self.0.library.folder())
            .args(words)
            .env("LANGUAGE", "en")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn output(&self, words: &[&str]) -> Output {
        self.command(words).output().unwrap()
    }

    #[track_caller]
    fn run(&self, words: &[&str]) -> String {
        let output = self.output(words);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn error(&self, words: &[&str]) -> String {
        let output = self.output(words);
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    }

    fn json(&self, words: &[&str]) -> Value {
        serde_json::from_str(&self.run(&[words, &["--json"]].concat())).unwrap()
    }
}

#[test]
#[cfg(target_os = "linux")]
fn play_without_a_sound_device_says_so_and_keeps_the_place() {
    let program = Program::new();
    let server = Server::by_address();
    let feed = rss(&[item("Show").enclosing(&server.serve("/a.mp3", sound("tones.mp3")))]);
    program.run(&["add", &server.serve("/feed", feed)]);
    let id = program.json(&["entries"])[0]["id"].to_string();
    let absent = format!("unix:{}", program.0.path("no-socket").display());
    let output = program.command(&["play", &id, "--from", "0:04"]).env("PULSE_SERVER", absent).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("no sound device") && !output.status.success());
    assert_eq!(program.json(&["entries"])[0]["position"], 4.0);
}

#[test]
fn the_main_job_from_start_to_end() {
    let program = Program::new();
    let server = Server::by_address();
    let feed = rss(&[item("Show").enclosing(&server.serve("/a.mp3", noise(1, 5000))), item("Post")]);
    program.run(&["rule", "add", "post", "tag:later"]);
    program.run(&["add", &server.route("/feed", tagged("1", feed)), "--folder", "News"]);
    assert!(program.run(&["refresh"]).contains("1 unchanged (304)"));
    assert!(program.run(&["refresh", "--due"]).contains("0 feeds"));
    let feeds = program.json(&["feeds"]);
    assert_eq!([&feeds[0]["folder"], &feeds[0]["status"]], ["News", "not_modified"]);
    assert_eq!([&feeds[0]["entries"], &feeds[0]["requests"], &feeds[0]["not_modified"]], [2, 2, 1]);

    let id = program.json(&["entries", "--search", "-post", "--limit", "1"])[0]["id"].to_string();
    program.run(&["mark", "starred", &id]);
    program.run(&["mark", "read", &id]);
    assert_eq!(program.json(&["entries", "--unread"])[0]["tags"][0], "later");
    program.run(&["download", &id]);
    program.run(&["export-downloads", &program.0.path("out").to_string_lossy()]);
    let sums = std::fs::read_to_string(program.0.path("out/SHA256SUMS")).unwrap();
    assert!(sums.starts_with(program.json(&["downloads"])[0]["sha256"].as_str().unwrap()));
    assert!(program.run(&["export"]).contains(&server.url("/feed")));

    program.run(&["remove", "Blog"]);
    assert_eq!(
        (program.json(&["feeds"]), &program.json(&["entries", "--starred"])[0]["title"]),
        (Value::Array(Vec::new()), &Value::from("Show"))
    );
    assert_eq!(files_in(&program.0.library.downloads()).len(), 1);
}

#[test]
fn errors_name_their_cause_and_set_the_exit_status() {
    let program = Program::new();
    let server = Server::by_address();
    let page = program.0.path("page.opml").to_string_lossy().into_owned();
    std::fs::write(&page, SIGN_IN_PAGE).unwrap();
    let cases: [(&[&str], i32, &str); 7] = [
        (&["import", &page], 1, "web page"),
        (&["add", &server.url("/nothing")], 1, "404"),
        (&["--offline", "add", &server.url("/never")], 1, "--offline"),
        (&["mark", "read", "5"], 1, "no entry 5"),
        (&["export", &format!("{page}/under")], 1, "Could not write"),
        (&["rule", "add", "x", "delete"], 2, "must be read"),
        (&["refersh"], 2, "not a command"),
    ];
    for (words, status, cause) in cases {
        let output = program.output(words);
        assert!(
            output.status.code() == Some(status) && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{words:?}: {output:?}"
        );
    }
    assert_eq!(server.hits("/never"), 0);
    let warned = program.command(&["feeds"]).env("DRIPFEED_HTTP_RETRY_ATTEMPTS", "lots").output().unwrap();
    assert!(warned.status.success() && String::from_utf8_lossy(&warned.stderr).contains("not an integer"));
}

#[test]
fn no_slip_of_a_file_name_destroys_a_library_or_a_backup() {
    let program = Program::new();
    let server = Server::by_address();
    program.run(&["add", &server.serve("/feed", rss_of(&["A"]))]);
    let backup = program.0.path("mine.db");
    let live = program.0.library.database();
    let backup = &*backup.to_string_lossy();
    let live = &*live.to_string_lossy();
    program.run(&["backup", backup]);
    for file in [backup, live, &format!("{live}-wal")] {
        assert!(program.error(&["export", file]).contains("left alone"), "{file}");
    }
    assert!(Program::new().error(&["backup", backup]).contains("this library is empty"));
    program.run(&["restore", backup]);
    assert_eq!(program.json(&["entries"])[0]["title"], "A");
    assert_eq!(program.run(&["export", "-"]), program.run(&["export"]));
}

#[test]
fn a_library_from_a_newer_version_is_not_written_over() {
    let program = Program::new();
    let server = Server::by_address();
    program.run(&["add", &server.serve("/feed", rss_of(&["A"]))]);
    let newer = program.0.path("newer.db").to_string_lossy().into_owned();
    program.run(&["backup", &newer]);
    rusqlite::Connection::open(&newer).unwrap().execute_batch("PRAGMA user_version = 999").unwrap();
    let before = std::fs::read(&newer).unwrap();
    for verb in ["backup", "export"] {
        assert!(program.error(&[verb, &newer]).contains("left alone"), "{verb}");
    }
    assert!(std::fs::read(&newer).unwrap() == before);
}

#[test]
fn adding_a_feed_again_mends_its_password_but_spoils_no_working_one() {
    let program = Program::new();
    let server = Server::by_address();
    let url = server.route("/feed", |request| match request.header("authorization") {
        Some("Basic bWU6Z29vZA==") => Reply::ok(rss_of(&["A"])),
        _ => Reply::status(401),
    });
    std::fs::write(program.0.path("list"), &url).unwrap();
    program.run(&["import", &program.0.path("list").to_string_lossy()]);
    for (password, status) in [("bad", "failed"), ("good", "ok"), ("bad", "ok")] {
        let added = program.output(&["add", &url.replace("://", &format!("://me:{password}@"))]);
        assert_eq!(added.status.success(), password == "good");
        program.run(&["refresh"]);
        assert_eq!(program.json(&["feeds"])[0]["status"], status);
    }
}

#[test]
fn passwords_and_tokens_stay_out_of_titles_and_messages() {
    let program = Program::new();
    let server = Server::by_address();
    let untitled = server.serve("/feed", rss_of(&["A"]).replace("<title>Blog</title>", ""));
    program.run(&["add", &format!("{untitled}?token=secret")]);
    assert_eq!(program.json(&["feeds"])[0]["title"], "127.0.0.1");
    let private = "http://me:secret@blog.test/feed";
    let list = program.0.path("list.opml");
    std::fs::write(&list, format!("<opml><body><outline text='{private}' xmlUrl='{private}'/></body></opml>")).unwrap();
    let inspected = program.run(&["inspect", &list.to_string_lossy()]);
    assert!(inspected.contains("http://blog.test/feed") && !inspected.contains("secret"));
    assert!(!program.error(&["import", private]).contains("secret"));
    assert!(program.error(&["add", "http://me:se#cret@blog.test/"]).contains("%23"));
}

#[test]
fn a_feeds_text_cannot_drive_the_terminal() {
    let program = Program::new();
    let server = Server::by_address();
    let evil = "\u{1b}]0;x\u{7}\u{9b}2J\u{202e}";
    program.run(&[
        "add",
        &server.serve("/feed", rss(&[item(evil).with("link", &format!("x y{evil}"))]).replace("Blog", evil)),
    ]);
    let printed = [&["feeds"][..], &["entries"], &["entries", "--json"]].map(|words| program.run(words)).concat();
    assert!(printed.contains("2J") && !printed.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']));
}

#[test]
fn a_command_beside_an_open_window_goes_through_its_engine() {
    let mut program = Program::new();
    let server = Server::new();
    program.0.restart_as_window();
    // Only the window's fake network knows this host.
    program.run(&["add", &server.serve("/feed", rss_of(&["A"]))]);
    program.run(&["refresh"]);
    assert_eq!(program.0.engine().hosts()[0].record.admitted, 2);
    program.run(&["feed://second.test/launch"]);
    assert_eq!(
        program.0.event(|event| if let dripfeed::engine::Event::Raise(link) = event { link } else { None }),
        "feed://second.test/launch"
    );
}

#[test]
fn a_download_that_is_killed_resumes() {
    let program = Program::new();
    let server = Server::by_address();
    let url = server.route("/a.mp3", |request| ranged(request, "\"1\"", &noise(1, 90_000)).stalling_at(60_000));
    program.run(&["add", &server.serve("/feed", rss(&[item("Show").enclosing(&url)]))]);
    let id = program.0.ids()[0].to_string();
    let mut child = program.command(&["download", &id]).stdout(Stdio::null()).spawn().unwrap();
    eventually(|| files_in(&program.0.library.downloads()).iter().any(|part| part.metadata().unwrap().len() == 60_000));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(program.json(&["downloads"])[0]["state"], "queued");
    program.run(&["download", &id]);
    assert!(std::fs::read(program.0.downloads()[0].path.as_ref().unwrap()).unwrap() == noise(1, 90_000));
    assert_eq!(server.last().header("range"), Some("bytes=60000-"));
}

/// A limit on the size of files stands in for a full disk.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_fails_cleanly_and_work_goes_on_once_there_is_room() {
    let program = Program::new();
    let server = Server::by_address();
    let show = item("Show").enclosing(&server.serve("/a.mp3", noise(1, 3_000_000)));
    program.run(&["add", &server.route("/feed", tagged("1", rss(std::slice::from_ref(&show))))]);
    let bulk: String = noise(2, 3_000_000).iter().map(|byte| char::from(b'a' + byte % 26)).collect();
    server.route("/feed", tagged("2", rss(&[item("Long").text(&bulk), show])));
    let id = program.0.ids()[0].to_string();
    for words in [&["refresh"][..], &["download", &id]] {
        let inner = program.command(words);
        let output = Command::new("sh")
            .args(["-c", "trap '' XFSZ; ulimit -f 1500; exec \"$@\"", "sh"])
            .arg(inner.get_program())
            .args(inner.get_args())
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("room"),
            "{output:?}"
        );
    }
    assert_eq!(
        (program.0.feed().validators.as_headers().as_str(), files_in(&program.0.library.downloads()).len()),
        ("ETag \"1\"", 0)
    );
    program.run(&["refresh"]);
    program.run(&["download", &id]);
    assert_eq!(program.0.titles(), ["Long", "Show"]);
}

#[test]
fn show_prints_an_article_and_the_trash_gives_a_removed_feed_back() {
    let program = Program::new();
    let server = Server::by_address();
    program
        .run(&["add", &server.serve("/feed", rss(&[item("A").text("<p>One</p><p>Two</p>").with("category", "Sea")]))]);
    let id = program.0.ids()[0].to_string();
    assert!(program.run(&["show", &id]).contains("One\n\nTwo"));
    assert_eq!(program.json(&["show", &id])["categories"][0], "Sea");
    program.run(&["remove", "Blog"]);
    assert!(program.run(&["trash", "list"]).contains("Blog"));
    program.run(&["trash", "restore", "Blog"]);
    assert_eq!(program.json(&["entries"])[0]["id"].to_string(), id);
}

#[test]
fn a_command_that_is_killed_while_it_waits_for_the_library_never_runs() {
    let mut program = Program::new();
    let server = Server::by_address();
    program.run(&["add", &server.serve("/feed", rss_of(&["A"]))]);
    let lock = program.0.engine_lock();
    let mut child = program.command(&["remove", "Blog"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = String::new();
    std::io::BufRead::read_line(&mut std::io::BufReader::new(child.stderr.take().unwrap()), &mut said).unwrap();
    assert!(said.contains("Waiting for another Dripfeed"), "{said}");
    child.kill().and_then(|()| child.wait()).unwrap();
    drop(lock);
    program.0.restart_as_window();
    program.run(&["refresh"]);
    assert_eq!(program.0.feeds().len(), 1);
}

#[test]
fn an_account_is_added_marked_offline_and_online_exported_and_removed() {
    let program = Program::new();
    let server = SyncServer::on(Server::by_address(), Dialect::Miniflux);
    server.state().subscribe("http://blog.test/feed", "Blog", Some("News"), &["A"]);
    let url = server.http.url("");
    std::fs::write(program.0.path("password"), format!("{PASSWORD}\r\n")).unwrap();
    let password = std::fs::File::open(program.0.path("password")).unwrap();
    assert!(
        program.command(&["account", "add", &url, "--user", "me"]).stdin(password).output().unwrap().status.success()
    );
    let feed = &program.json(&["feeds"])[0];
    assert_eq!((&feed["folder"], &feed["account"]), (&"News".into(), &1.into()));

    let id = program.json(&["entries"])[0]["id"].to_string();
    program.run(&["--offline", "mark", "read", &id]);
    let account = &program.json(&["account", "list"])[0];
    assert_eq!((&account["url"], &account["status"], &account["pending"]), (&url.into(), &"ok".into(), &1.into()));
    program.run(&["mark", "starred", &id]);
    assert_eq!(crate::sync::states(&server), ["A r *"]);

    assert_eq!(program.run(&["export-articles", "-", "--as", "jsonl", "--starred"]).lines().count(), 4);
    program.run(&["account", "remove", "1"]);
    assert!(program.error(&["account", "remove", "1"]).contains("no such account"));
}

#[test]
fn some_feeds_are_refreshed_quietly_or_as_json_after_the_daily_backup() {
    let program = Program::new();
    let server = Server::by_address();
    for path in ["/a", "/b", "/c"] {
        program.run(&["add", &server.serve(path, rss_of(&[path]))]);
    }
    server.serve("/a", rss_of(&["/a", "New"]));
    server.reply("/b", Reply::status(404));
    let results = program.json(&["refresh", "1", &server.url("/b"), "1"]);
    assert_eq!(results.as_array().unwrap().len(), 2);
    assert_eq!([&results[0]["status"], &results[1]["status"]], ["ok", "failed"]);
    assert_eq!(results[0]["new"], 1);
    assert_eq!(["/a", "/b", "/c"].map(|path| server.hits(path)), [2, 2, 1]);
    assert_eq!(files_in(&program.0.library.backups()).len(), 1);

    let quiet = program.output(&["refresh", "--quiet"]);
    let failures = String::from_utf8(quiet.stderr).unwrap();
    assert!(quiet.status.success() && quiet.stdout.is_empty());
    assert!(failures.contains("404") && failures.lines().count() == 1, "{failures}");
    assert!(program.error(&["refresh", "9"]).contains("feed"));
}

#[test]
fn feeds_are_set_up_and_entries_tagged() {
    let program = Program::new();
    let server = Server::by_address();
    program.run(&["add", &server.serve("/feed", rss_of(&["Post"]))]);
    program.run(&["feed", "set", "Blog", "title=A = B", "folder=News/Sea", "interval=6h", "auto-download=yes"]);
    let feed = &program.json(&["feeds"])[0];
    assert_eq!([&feed["title"], &feed["folder"]], ["A = B", "News/Sea"]);
    assert!(feed["settings"]["interval"] == 21_600 && feed["settings"]["auto_download"] == true);
    for wrong in ["colour=red", "paused=perhaps", "interval=0", "title"] {
        assert_eq!(program.output(&["feed", "set", "1", "notify=on", wrong]).status.code(), Some(2));
    }
    program.error(&["feed", "set", "1", "notify=on", "url=ftp://blog.test/"]);
    program.run(&["feed", "set", "1", "title=", "folder=", "interval=default"]);
    let feed = &program.json(&["feeds"])[0];
    assert!(feed["title"] == "Blog" && feed["folder"].is_null() && feed["settings"]["interval"].is_null());
    assert_eq!(feed["settings"]["notify"], false);

    program.run(&["tag", "add", "to do", "1"]);
    assert_eq!(program.json(&["entries"])[0]["tags"][0], "to do");
    program.run(&["tag", "remove", "To Do", "1"]);
    assert_eq!(program.json(&["entries"])[0]["tags"], serde_json::json!([]));
}

#[test]
fn a_file_that_has_changed_fails_verify_and_is_not_vouched_for() {
    let program = Program::new();
    let server = Server::by_address();
    let show = item("Show").enclosing(&server.route("/a.mp3", tagged("1", noise(1, 5000))));
    program.run(&["add", &server.serve("/feed", rss(&[show, item("Post")]))]);
    let [show, post] = ["Show", "Post"].map(|title| program.0.entry(title).id.to_string());
    assert!(program.error(&["download", &post, &show]).contains("no enclosure"));
    program.run(&["verify"]);

    let file = || program.0.downloads().remove(0).path.unwrap();
    let changed = file();
    std::fs::write(&changed, noise(2, 5000)).unwrap();
    assert!(program.run(&["download", &show]).contains(&*file().to_string_lossy()));
    assert_eq!([file(), changed].map(|path| std::fs::read(path).unwrap()), [noise(1, 5000), noise(2, 5000)]);
    std::fs::remove_file(file()).unwrap();
    assert!(program.error(&["verify"]).contains("Show"));
}

#[test]
fn a_folder_without_a_library_is_pointed_out_and_not_made() {
    let program = Program::new();
    std::fs::remove_dir_all(program.0.library.folder()).unwrap();
    for words in [&["feeds"][..], &["refresh", "--quiet"], &["watch", "--once"], &["entries", "--json"]] {
        assert!(String::from_utf8(program.output(words).stderr).unwrap().contains("no library in"));
    }
    assert!(!program.0.library.folder().exists());
    let earlier = program.0.path("earlier.opml");
    std::fs::write(&earlier, "kept").unwrap();
    assert!(program.error(&["export", &earlier.to_string_lossy()]).contains("no library in"));
    assert_eq!(std::fs::read_to_string(earlier).unwrap(), "kept");
}

#[cfg(target_os = "linux")]
#[test]
fn messages_follow_the_locale_but_json_and_the_log_do_not() {
    let program = Program::new();
    let server = Server::by_address();
    let in_german = |words: &[&str]| {
        let output = program.command(words).env_remove("LANGUAGE").env("LC_ALL", "de_AT.UTF-8").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let feed = "<rss><channel><item><link>http://a.test/1</link></item></channel></rss>";
    assert!(in_german(&["add", &server.serve("/feed", feed)]).contains("Artikel"));
    server.reply("/feed", Reply::status(404));
    program.output(&["refresh"]);
    let id = program.json(&["entries"])[0]["id"].to_string();
    for words in [&["feeds", "--json"][..], &["entries", "--json"], &["show", &id, "--json"]] {
        assert_eq!(in_german(words), program.run(words));
    }
    assert_ne!(in_german(&["feeds"]), program.run(&["feeds"]));
    assert!(in_german(&["--offline", "watch", "--once"]).contains(dripfeed::catalog::plain("watch-offline")));
}

#[cfg(unix)]
#[test]
fn watch_stops_cleanly_on_sigterm() {
    use std::io::{BufRead, BufReader};
    let program = Program::new();
    let server = Server::by_address();
    program.run(&["--offline", "add", "--anyway", &server.serve("/feed", rss_of(&["Post"]))]);
    let mut watch = program.command(&["watch"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("1 new")));
    assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", watch.id())]).status().unwrap().success());
    assert!(lines.last().unwrap().ends_with("Stopped."));
    assert!(watch.wait().unwrap().success());
}
