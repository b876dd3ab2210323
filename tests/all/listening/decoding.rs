//! From a file to its sound.

use super::*;
use dripfeed::model::{DownloadState, Edit, Error, Listening, Millis, PlayError, Speed};
use dripfeed::player::{Availability, Controls, Playback, Signal};
use std::sync::{Arc, mpsc};

const FILES: [&str; 6] = ["tones.mp3", "no-header.mp3", "tones.m4a", "index-last.m4a", "tones.ogg", "tones.flac"];

fn play(bytes: &[u8], from: Millis, speed: Speed) -> (Sound, Result<(), Error>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let path = file.path().to_owned();
    let origin = Arc::new(move || Ok(Availability::Whole(path.clone())));
    let speaker = FakeSpeaker::default();
    let (sender, ended) = mpsc::channel();
    let on_signal = move |signal| {
        if let Signal::Ended(result) = signal {
            sender.send(result).unwrap();
        }
    };
    let controls = Controls { speed, volume: 100 };
    let _playback = Playback::start(origin, from, controls, Arc::new(speaker.clone()), on_signal).unwrap();
    let result = ended.recv_timeout(GIVE_UP_AFTER).unwrap();
    (speaker.take(), result)
}

/// Stereo, at 450 Hz.
fn wave(seconds: u32) -> Vec<u8> {
    let sample = |at: u32| ((f64::from(at) * std::f64::consts::TAU * 450.0 / 8000.0).sin() * 9000.0) as i16;
    let data: Vec<u8> = (0..8000 * seconds).flat_map(|at| [sample(at).to_le_bytes(); 2]).flatten().collect();
    let words = |numbers: &[u32]| Vec::from_iter(numbers.iter().flat_map(|number| number.to_le_bytes()));
    let length = data.len() as u32;
    let format = words(&[16, 0x0002_0001, 8000, 32_000, 0x0010_0004]);
    [&b"RIFF"[..], &words(&[length + 36]), b"WAVEfmt ", &format, b"data", &words(&[length]), &data].concat()
}

#[test]
fn every_format_plays_whole_through_its_download() {
    let (rig, media) = podcast(&FILES);
    for name in FILES {
        let heard = rig.play_through(name);
        assert!((5.95..6.2).contains(&heard.seconds()), "{name}: {}", heard.seconds());
        assert_eq!([0.4, 2.4, 5.4].map(|at| heard.pitch_at(at)), [300, 500, 800], "{name}");
        assert_eq!(media.hits(&format!("/{name}")), 1);
    }
    let (heard, result) = play(&wave(2), Millis(0), Speed::USUAL);
    assert_eq!((result, heard.seconds(), heard.pitch_at(1.0)), (Ok(()), 2.0, 450));
}

#[test]
fn a_seek_lands_on_the_sample_that_playing_on_would_have_reached() {
    let mut random = fastrand::Rng::with_seed(20);
    for name in FILES {
        let whole = play(&sound(name), Millis(0), Speed::USUAL).0;
        for from in [40, 20 * random.i64(50..150), 20 * random.i64(150..280)] {
            let rest = play(&sound(name), Millis(from), Speed::USUAL).0;
            let expected = &whole.samples[(from as f64 * whole.rate / 1000.0).round() as usize..];
            let worst = rest.samples.iter().zip(expected).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
            // AAC fills some bands with noise. One sample off would be 0.04 or more.
            assert!(rest.samples.len() == expected.len() && worst < 0.002, "{name} from {from}: {worst}");
        }
    }
}

#[test]
fn speed_changes_the_length_and_keeps_the_pitch() {
    for percent in [50, 125, 200, 300] {
        let factor = f64::from(percent) / 100.0;
        let heard = play(&sound("tones.flac"), Millis(0), Speed(percent)).0;
        assert!((heard.seconds() - 6.0 / factor).abs() < 0.15, "{percent}: {}", heard.seconds());
        assert_eq!([1.2, 4.2].map(|at| heard.pitch_at(at / factor)), [400, 700], "{percent}");
        // A badly joined piece would click: each sample of a sine follows from the two before it.
        let even = play(&wave(2), Millis(0), Speed(percent)).0.samples;
        let turn = (std::f32::consts::TAU * 450.0 / 8000.0).cos();
        assert!(even.array_windows().all(|[a, b, c]| (c - 2.0 * turn * b + a).abs() < 0.01), "{percent}");
    }
}

#[test]
fn sound_begins_while_the_download_is_under_way() {
    for name in ["tones.mp3", "tones.m4a", "tones.flac"] {
        let (rig, media) = podcast(&[name]);
        let bytes = sound(name);
        media.reply(&format!("/{name}"), Reply::ok(bytes.clone()).stalling_at(bytes.len() * 2 / 3));
        rig.play_until(name, 0.5);
        assert_ne!(rig.downloads()[0].state, DownloadState::Done);
    }
}

#[test]
fn a_damaged_file_ends_with_sound_or_an_error() {
    let mut random = fastrand::Rng::with_seed(21);
    for name in FILES {
        for _ in 0..4 {
            let mut bytes = sound(name);
            for _ in 0..random.usize(1..40) {
                let within = *random.choice(&[200, bytes.len()]).unwrap();
                bytes[random.usize(..within)] = random.u8(..);
            }
            bytes.truncate(random.usize(..bytes.len() * 2));
            let (heard, result) = play(&bytes, Millis(random.i64(0..2) * 1500), Speed::USUAL);
            assert!(matches!(result, Ok(()) | Err(Error::Play(_))), "{name}: {result:?}");
            assert!(heard.samples.iter().all(|sample| sample.abs() <= 1.0));
        }
    }
    assert_eq!(play(b"", Millis(0), Speed::USUAL).1, Err(PlayError::Damaged.into()));
    assert!(play(SIGN_IN_PAGE.as_bytes(), Millis(0), Speed::USUAL).1.is_err());
}

#[test]
fn a_file_that_is_cut_short_is_not_marked_played() {
    let (rig, media) = podcast(&["tones.mp3"]);
    media.serve("/tones.mp3", &wave(60)[..100_000]);
    assert!(rig.failure(Command::PlayThrough(rig.ids()[0], None)).contains("damaged"));
    assert!(!rig.entry("tones.mp3").listening.played);
}

#[test]
fn what_cannot_be_decoded_or_fetched_is_named() {
    let (rig, media) = podcast(&["tones.opus", "tones.mp3"]);
    media.reply("/tones.mp3", Reply::status(404));
    assert!(rig.failure(Command::PlayThrough(rig.entry("tones.opus").id, None)).contains("another format"));
    assert!(rig.failure(Command::PlayThrough(rig.entry("tones.mp3").id, None)).contains("404"));
}

#[test]
fn the_volume_scales_the_sound() {
    let (rig, _media) = podcast(&["tones.flac"]);
    let loudest = || {
        rig.edit(Edit::SetListening(rig.ids()[0], Listening { position: Millis(5000), ..Listening::default() }));
        (rig.play_through("tones.flac").samples.into_iter().fold(0.0, f32::max) * 100.0).round()
    };
    assert_eq!(loudest(), 48.0);
    rig.tell(PlayerCommand::SetVolume(60));
    assert_eq!(loudest(), 17.0);
}

#[test]
fn a_file_that_is_replaced_while_it_plays_goes_on_at_the_same_time() {
    let (rig, media) = podcast(&["tones.mp3"]);
    media.serve("/tones.mp3", wave(60));
    rig.run(Command::Download(rig.ids()));
    rig.play_until("tones.mp3", 0.5);
    std::fs::write(rig.downloads()[0].path.as_ref().unwrap(), sound("tones.flac")).unwrap();
    rig.speaker.stall_at(None);
    eventually(|| rig.entry("tones.mp3").listening.played);
    let heard = rig.speaker.take();
    assert_eq!((heard.seconds().round(), heard.pitch_at(0.2), heard.pitch_at(5.5)), (6.0, 450, 800));
}
