//! The player's bar, its keys, and the times in an episode's page.

use super::*;
use dripfeed::desktop::MediaCommand;
use dripfeed::engine::PlayerCommand;
use dripfeed::model::{Millis, Speed};

/// The speaker stalls after a second, so that the episode stays in the player.
fn window_on(items: impl Fn(&Server) -> Vec<Item>) -> (Rig, Server, Window) {
    let mut rig = Rig::new();
    let media = Server::new();
    follow_in(&rig, "", "Coast", &items(&media));
    rig.speaker.stall_at(Some(1.0));
    let window = Window::on(&mut rig);
    (rig, media, window)
}

fn episode(media: &Server, title: &str, file: &str) -> Item {
    item(title).enclosing(&media.serve(&format!("/{title}/{file}"), sound(file)))
}

#[test]
fn the_bar_plays_by_keys_and_by_the_desktops_controls() {
    let (rig, _media, mut window) = window_on(|media| vec![episode(media, "Tides", "tones.mp3")]);
    window.click("Tides");
    window.key(Key::P);
    window.see("Now playing: Tides");
    window.see("Coast · Ebb");
    window.until("the desktop's title", |window| window.desktop.record.lock().media_title == "Coast: Tides");
    window.press(Modifiers::COMMAND, Key::ArrowRight);
    window.see("Coast · Flood");
    window.press(Modifiers::COMMAND, Key::CloseBracket);
    window.until("a higher speed", |_| rig.feed().options.speed.is_some_and(|speed| speed.0 > Speed::USUAL.0));

    window.desktop.record.lock().on_media_command.as_ref().unwrap()(MediaCommand::Player(PlayerCommand::Pause));
    window.see("Resume");
    assert_eq!(rig.entry("Tides").listening.position, Millis(2000));
    window.harness.hover_at(egui::pos2(1000.0, 500.0));
    window.see("left");
    window.click("Close the player");
    window.see_no("Now playing");
}

#[test]
fn up_next_is_reordered_in_its_sheet() {
    let (rig, _media, mut window) =
        window_on(|media| Vec::from(["Tides", "Winds"].map(|title| episode(media, title, "tones.mp3"))));
    let queue =
        |titles: &[&str]| rig.store().up_next().unwrap().into_iter().eq(titles.iter().map(|title| rig.entry(title).id));
    for title in ["Tides", "Winds"] {
        window.menu(title, "Add to Up next");
    }
    window.until("both queued", |_| queue(&["Tides", "Winds"]));
    window.press(Modifiers::SHIFT, Key::Q);
    window.click("Move up: Winds");
    window.until("the new order", |_| queue(&["Winds", "Tides"]));
    window.click("Remove Winds");
    window.until("one left", |_| queue(&["Tides"]));
}

#[test]
fn what_cannot_be_decoded_goes_to_the_systems_player() {
    let (_rig, _media, mut window) = window_on(|media| vec![episode(media, "Tides", "tones.opus")]);
    window.click("Tides");
    window.key(Key::P);
    window.see("It opens in your own player.");
    assert_eq!(window.desktop.record.lock().opened.len(), 1);
    window.see_no("Now playing");
}

#[test]
fn a_time_in_the_notes_or_the_transcript_seeks() {
    let (rig, _media, mut window) = window_on(|media| {
        let url = media.serve("/a.srt", "1\n00:00:04,000 --> 00:00:05,000\nThe estuary silts up.\n");
        let tag = format!(
            r#"<transcript xmlns="https://podcastindex.org/namespace/1.0" type="application/srt" url="{url}"/>"#
        );
        vec![
            episode(media, "Tides", "tones.flac").text("<p>0:03 Dredging, and doors open at 0:02 am</p>").holding(&tag),
        ]
    });
    rig.speaker.stall_at(Some(0.0));
    window.click("Tides");
    for (name, place) in [("0:03", 3000), ("0:04", 4000)] {
        window.see(name);
        window.steps(8);
        window.harness.get_by_role_and_label(egui::Role::Link, name).click();
        window.until(name, |_| rig.entry("Tides").listening.position == Millis(place));
    }
    assert!(window.harness.query_by_role_and_label(egui::Role::Link, "0:02").is_none());
}
