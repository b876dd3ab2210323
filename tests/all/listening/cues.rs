//! Chapters and transcripts.

use super::*;
use dripfeed::feed::cues;
use dripfeed::model::{Cue, Millis};
use dripfeed::query::Query;

const PODCAST: &str = r#"xmlns:p="https://podcastindex.org/namespace/1.0""#;

fn lines(cues: &[Cue]) -> Vec<String> {
    cues.iter().map(|cue| format!("{} {}", cue.start, cue.text)).collect()
}

#[test]
fn chapters_come_from_the_file_the_feed_or_a_linked_list() {
    let rig = Rig::new();
    let media = Server::new();
    let episode = |title: &str, file: &str| item(title).enclosing(&media.serve(&format!("/{title}"), sound(file)));
    let podlove = r#"<c:chapters xmlns:c="http://podlove.org/simple-chapters">
        <c:chapter start="00:00:03.5" title="Slack"/><c:chapter start="0" title="Neap"/></c:chapters>"#;
    let list = r#"{"chapters":[{"startTime":1,"title":"Spring"},{"startTime":2,"title":"Hidden","toc":false}]}"#;
    let linked = format!(r#"<p:chapters {PODCAST} url="{}"/>"#, media.serve("/chapters.json", list));
    rig.follow(rss(&[
        episode("id3", "tones.mp3"),
        episode("mp4", "tones.m4a"),
        episode("podlove", "tones.ogg").holding(podlove),
        episode("linked", "tones.mp3").holding(&linked),
    ]));
    for (title, expected) in [
        ("id3", &["0:00 Ebb", "0:02 Flood"][..]),
        ("mp4", &["0:00 Ebb", "0:02 Flood"]),
        ("podlove", &["0:00 Neap", "0:03 Slack"]),
        ("linked", &["0:01 Spring"]),
    ] {
        rig.play_until(title, 0.1);
        eventually(|| lines(&rig.playing().unwrap().chapters) == expected);
    }
    rig.play_until("podlove", 0.1);
    rig.tell(PlayerCommand::Pause);
    rig.tell(PlayerCommand::NextChapter);
    assert_eq!(rig.entry("podlove").listening.position, Millis(3500));
    rig.tell(PlayerCommand::PreviousChapter);
    assert_eq!(rig.entry("podlove").listening.position, Millis(0));
}

#[test]
fn the_three_kinds_of_transcript_read_alike() {
    let vtt = "WEBVTT\r\n\r\nNOTE none\r\n\r\n00:01.000 --> 00:02.000 align:start\r\n<v Host>Salt &amp; <00:01.500><c>sand</c>\r\n\r\n\
        1:02:03.000 --> 1:02:04.000\r\n<v.loud Guest>Low\r\ntide\r\n";
    let srt = "1\n00:00:01,000 --> 00:00:02,000\nHost: Salt & <i>sand</i>\n\n2\n01:02:03,000 --> 01:02:04,000\nGuest: Low tide";
    let json = r#"{"segments":[{"speaker":"Host","startTime":1,"body":"Salt &"},{"startTime":1.5,"body":"sand"},
        {"speaker":"Guest","startTime":"3723","body":"Low tide"}]}"#;
    for text in [vtt, srt, json] {
        assert_eq!(lines(&cues::transcript(text)), ["0:01 Host: Salt & sand", "1:02:03 Guest: Low tide"]);
    }
}

#[test]
fn a_search_finds_the_minute_at_which_something_was_said() {
    let rig = Rig::new();
    let media = Server::new();
    let transcript = "WEBVTT\n\n00:01.000 --> 00:02.000\nWelcome.\n\n14:05.000 --> 14:09.000\nThe estuary silts up.\n";
    let tag = format!(r#"<p:transcript {PODCAST} type="text/vtt" url="{}"/>"#, media.serve("/a.vtt", transcript));
    rig.follow(rss(&[item("Episode").enclosing(&media.url("/a.mp3")).holding(&tag), item("Other")]));
    let id = rig.entry("Episode").id;
    for _ in 0..2 {
        rig.run(Command::FetchExtras(id));
    }
    assert_eq!((rig.search("estuary"), media.hits("/a.vtt")), (vec!["Episode".to_owned()], 1));
    let said = rig.store().spoken_matches(id, &Query::parse("estuary")).unwrap();
    assert_eq!(lines(&said), ["14:05 The estuary silts up."]);
}

#[test]
fn careless_subtitles_keep_their_words() {
    for (text, expected) in [
        ("00:01.000 --> 00:02.000\nif x < 5 and y > 3", &["0:01 if x < 5 and y > 3"][..]),
        (
            "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}Ebb\n2\n00:01:00,000 --> 00:01:02,000\n1914",
            &["0:01 Ebb", "1:00 1914"],
        ),
        ("WEBVTT\r\r00:01.000 --> 00:02.000\rEbb {sic}\r", &["0:01 Ebb {sic}"]),
    ] {
        assert_eq!(lines(&cues::transcript(text)), expected);
    }
}
