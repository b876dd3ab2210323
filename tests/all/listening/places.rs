//! Positions, the queue and the sleep timer.

use super::*;
use dripfeed::clock::Clock;
use dripfeed::engine::Event;
use dripfeed::model::{Edit, Mark, Millis, PlayError, PlayState, Sleep, Speed};

#[test]
fn the_position_is_stored_while_playing_and_is_taken_up_after_a_restart() {
    let (mut rig, _media) = podcast(&["tones.mp3"]);
    rig.play_until("tones.mp3", 3.0);
    // No pause and no quitting comes first, so a kill would find the same.
    eventually(|| rig.entry("tones.mp3").listening.position >= Millis(3000));
    rig.restart();
    let playing = rig.playing().unwrap();
    assert_eq!((playing.state, playing.position.0 / 200), (PlayState::Paused, 15));
    assert_eq!(rig.play_through("tones.mp3").pitch_at(0.2), 600);
    let entry = rig.entry("tones.mp3");
    assert!(entry.listening.played && entry.read && entry.listening.position == Millis(0));
}

#[test]
fn a_missing_or_unplugged_device_is_told_and_loses_no_position() {
    let (rig, _media) = podcast(&["tones.mp3"]);
    let complaint = || rig.event(|event| if let Event::NotPlayed(_, error) = event { Some(error) } else { None });
    rig.play_until("tones.mp3", 2.0);
    rig.speaker.set_unplugged(true);
    assert_eq!(complaint(), PlayError::DeviceLost.into());
    rig.engine().send(Command::Player(PlayerCommand::Resume));
    assert_eq!(complaint(), PlayError::NoDevice.into());
    assert_eq!(rig.entry("tones.mp3").listening.position.0 / 200, 10);
}

#[test]
fn speed_is_remembered_for_the_feed_alone() {
    let (mut rig, media) = podcast(&["tones.mp3", "tones.flac"]);
    rig.follow(rss(&[item("Other").enclosing(&media.serve("/other.flac", sound("tones.flac")))]));
    rig.play_until("tones.mp3", 0.1);
    rig.tell(PlayerCommand::SetSpeed(Speed(200)));
    rig.restart();
    assert_eq!(["tones.flac", "Other"].map(|title| rig.play_through(title).seconds().round()), [3.0, 6.0]);
}

#[test]
fn up_next_plays_in_its_order_and_played_files_go_unless_starred() {
    let names = ["tones.mp3", "tones.ogg", "tones.flac"];
    let (rig, _media) = podcast(&names);
    let [first, second, third] = names.map(|name| rig.entry(name).id);
    rig.configure(rig.feed().id, |options| options.delete_played = true);
    rig.mark("tones.ogg", Mark::Starred);
    rig.edit(Edit::AddToUpNext(vec![first, second, third]));
    rig.edit(Edit::SetUpNext(vec![third, second, first]));
    rig.speaker.stall_at(Some(7.0));
    rig.tell(PlayerCommand::Toggle);
    eventually(|| rig.speaker.seconds_heard() >= 7.0);
    assert_eq!(rig.store().up_next().unwrap(), [second, first]);
    rig.speaker.stall_at(None);
    eventually(|| rig.store().up_next().unwrap().is_empty() && files_in(&rig.library.downloads()).len() == 1);
    assert!(rig.entries().iter().all(|entry| entry.listening.played));
    assert!(std::fs::read(&files_in(&rig.library.downloads())[0]).unwrap() == sound("tones.ogg"));
}

#[test]
fn the_sleep_timer_stops_at_a_time_or_after_the_episode() {
    let (rig, _media) = podcast(&["tones.mp3", "tones.flac"]);
    let next = rig.entry("tones.flac").id;
    rig.edit(Edit::AddToUpNext(vec![next]));
    rig.play_until("tones.mp3", 1.0);
    rig.tell(PlayerCommand::SetSleep(Some(Sleep::At(rig.clock.now() + 3600))));
    rig.clock.advance(3600);
    eventually(|| rig.playing().is_some_and(|playing| playing.state == PlayState::Paused && playing.sleep.is_none()));

    rig.tell(PlayerCommand::SetSleep(Some(Sleep::AfterEpisode)));
    rig.speaker.stall_at(None);
    rig.tell(PlayerCommand::Resume);
    eventually(|| rig.playing().is_none());
    assert_eq!(rig.store().up_next().unwrap(), [next]);
}

#[test]
fn a_timer_that_ran_out_in_a_pause_stops_nothing() {
    let (rig, _media) = podcast(&["tones.mp3"]);
    rig.play_until("tones.mp3", 1.0);
    rig.tell(PlayerCommand::SetSleep(Some(Sleep::At(rig.clock.now() + 3600))));
    rig.tell(PlayerCommand::Pause);
    rig.clock.advance(7200);
    rig.play_through("tones.mp3");
    assert!(rig.entry("tones.mp3").listening.played);
}

#[test]
fn up_next_passes_over_what_cannot_be_played() {
    let names = ["tones.opus", "tones.flac"];
    let (rig, _media) = podcast(&names);
    rig.edit(Edit::AddToUpNext(names.map(|name| rig.entry(name).id).into()));
    rig.engine().send(Command::Player(PlayerCommand::Toggle));
    let note = rig.event(|event| if let Event::Alert(note) = event { Some(note) } else { None });
    assert!(note.describe().contains("tones.opus"));
    eventually(|| rig.entry("tones.flac").listening.played && rig.store().up_next().unwrap().is_empty());
}

#[test]
fn a_start_past_the_end_is_refused_and_marks_nothing() {
    let (rig, _media) = podcast(&["tones.mp3"]);
    let far = || Command::Player(PlayerCommand::Play(rig.ids()[0], Some(Millis(3_000_000))));
    rig.engine().send(far());
    let error = rig.event(|event| if let Event::NotPlayed(_, error) = event { Some(error) } else { None });
    assert_eq!(error, PlayError::PastEnd.into());
    rig.play_until("tones.mp3", 2.0);
    eventually(|| rig.entry("tones.mp3").listening.duration.is_some());
    assert!(rig.failure(far()).contains("ends before"));
    let listening = rig.entry("tones.mp3").listening;
    assert_eq!((listening.played, listening.position.0 / 200), (false, 10));
}
