//! The engine with no window.

use crate::support::*;
use dripfeed::desktop::{Launch, TrayCommand};
use dripfeed::engine::{Chore, Command, Control, Event, handoff};
use dripfeed::model::{DAY, DownloadState, Error, HOUR, MINUTE, Mark, RuleAction};
use dripfeed::watch::{Journal, Stay, run_once};
use parking_lot::Mutex;
use std::sync::atomic::Ordering::SeqCst;

fn episode(server: &Server, number: i64) -> Item {
    let file = server.serve(&format!("/{number}.mp3"), noise(number.cast_unsigned(), 3000));
    item(&format!("Episode {number}")).dated(START + number * 6 * HOUR).enclosing(&file)
}

fn follow_podcast(rig: &Rig) -> Server {
    let server = rig.follow(rss_of(&["Trailer"]));
    rig.configure(rig.feed().id, |options| (options.auto_download, options.interval) = (true, Some(HOUR)));
    server
}

fn once(rig: &Rig) -> (String, FakeDesktop) {
    let desktop = FakeDesktop::default();
    let log = Mutex::new(String::new());
    let write_line = |line: &str| log.lock().extend([line, "\n"]);
    run_once(&Journal { library: &rig.library, desktop: &desktop, write_line: &write_line }, &rig.options).unwrap();
    (log.into_inner(), desktop)
}

#[test]
fn a_day_with_no_window_ends_with_every_episode_and_a_backup() {
    let mut rig = Rig::new();
    let server = follow_podcast(&rig);
    let watching = Watching::start(&mut rig, Stay::UntilStopped);
    for number in 1..=4 {
        // The feed keeps its latest episode alone.
        server.serve("/feed", rss(&[episode(&server, number)]));
        rig.clock.advance(6 * HOUR);
        watching.logs("Downloaded", number as usize);
    }
    watching.logs("daily-2027-01-03.db", 1);
    assert_eq!(watching.count("Blog: "), 4);
    drop(watching);
    assert_eq!(rig.titles(), ["Episode 1", "Episode 2", "Episode 3", "Episode 4", "Trailer"]);
    let files = rig.downloads().into_iter().map(|download| std::fs::read(download.path.unwrap()).unwrap());
    assert!(files.eq((1..=4).map(|seed| noise(seed, 3000))));
}

#[test]
fn one_round_does_all_that_is_due_and_the_next_does_nothing() {
    let mut rig = Rig::new();
    let server = follow_podcast(&rig);
    rig.configure(rig.feed().id, |options| (options.full_text, options.notify) = (true, true));
    rig.settings(|settings| settings.retention_days = Some(1));
    rig.mark("Trailer", Mark::Read);
    let page = server.serve("/page", story_page("Lighthouse"));
    server.serve("/feed", rss(&[episode(&server, 1).with("link", &page)]));
    rig.stop();
    rig.clock.advance(2 * DAY);

    let (log, desktop) = once(&rig);
    assert_eq!(rig.downloads()[0].state, DownloadState::Done, "{log}");
    assert_eq!(rig.search("lighthouse"), ["Episode 1"]);
    assert_eq!(files_in(&rig.library.backups()).len(), 1);
    let notified = desktop.record.lock().notified.remove(0);
    assert_eq!([notified.title, notified.text], ["Episode 1", "Blog"]);
    assert_eq!(notified.on_click, Launch::window(rig.library.folder(), Some(rig.entry("Episode 1").id)));

    let requests = server.requests().len();
    assert_eq!(once(&rig).0.replace("Removed 1 article.\n", ""), "");
    assert_eq!(server.requests().len(), requests);
}

#[test]
fn commands_and_a_restore_work_beside_it() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["Kept"]));
    rig.run(Command::BackUp(rig.path("backup.db")));
    let watching = Watching::start(&mut rig, Stay::UntilWindowOpens);
    let star = Command::Edit(dripfeed::model::Edit::Mark { ids: rig.ids(), mark: Mark::Starred });
    handoff::run(&rig.library, &rig.options, &star, &|_| {}).unwrap();
    assert_eq!(rig.states(), ["Kept *"]);

    let in_front = handoff::send_watch_away(&rig.library).unwrap();
    dripfeed::store::restore(&rig.library, &rig.path("backup.db"), START).unwrap();
    drop(in_front);
    watching.logs("Watching", 2);
    assert_eq!(rig.states(), ["Kept"]);
}

#[test]
fn the_tray_counts_opens_refreshes_and_quits() {
    let mut rig = Rig::new();
    let server = rig.follow(rss_of(&["A", "B"]));
    rig.settings(|settings| settings.keeps_running = true);
    let watching = Watching::start(&mut rig, Stay::UntilWindowOpens);
    let desktop = &watching.desktop;
    eventually(|| desktop.record.lock().tray_count == Some(2));
    server.serve("/feed", rss_of(&["A", "B", "C"]));
    desktop.choose_in_tray(TrayCommand::Refresh);
    eventually(|| desktop.record.lock().tray_count == Some(3));
    desktop.choose_in_tray(TrayCommand::Open);
    desktop.choose_in_tray(TrayCommand::Quit);
    watching.logs("Stopped", 1);
    assert_eq!(desktop.record.lock().launched, [Launch::window(rig.library.folder(), None)]);
    assert_eq!(desktop.record.lock().tray_count, None);
}

#[test]
fn on_a_metered_connection_only_what_is_asked_for_is_downloaded() {
    let mut rig = Rig::new();
    let server = rig.follow(rss_of(&["Trailer"]));
    rig.add_rule("episode", RuleAction::Download);
    rig.publish(&server, rss(&[1, 2, 3].map(|number| episode(&server, number))));
    rig.network.is_metered.store(true, SeqCst);
    rig.restart_as_window();
    let alert = rig.event(|event| if let Event::Alert(note) = event { Some(note.describe()) } else { None });
    assert!(alert.contains("metered"), "{alert}");
    eventually(|| rig.downloads().iter().all(|download| download.error == Some(Error::Metered)));
    assert!(server.paths().iter().all(|path| path == "/feed"));

    rig.run(Command::Control(rig.downloads()[0].id, Control::Start));
    assert_eq!(server.paths().iter().filter(|path| path.ends_with(".mp3")).count(), 1);
    rig.network.is_metered.store(false, SeqCst);
    rig.clock.advance(11 * MINUTE);
    eventually(|| rig.downloads().iter().all(|download| download.state == DownloadState::Done));
}

#[test]
fn an_automatic_download_waits_rather_than_fill_the_disk() {
    let rig = Rig::new();
    let server = follow_podcast(&rig);
    let feed = rss(&[episode(&server, 1)]);
    // It would fit, but not with the reserve.
    let size = fs4::available_space(rig.library.folder()).unwrap() - (2 << 20);
    server.reply("/1.mp3", Reply::ok(noise(1, 3000)).header("Content-Length", size.to_string()));
    rig.publish(&server, feed);
    assert!(rig.failure(Command::Chore(Chore::Download)).contains("are waiting, to keep"));
    assert_eq!(rig.downloads()[0].state, DownloadState::Paused);
    assert!(files_in(&rig.library.downloads()).is_empty());
}
