//! Media keys and controls on Linux. `souvlaki` would wake a hundred times a second, even while nothing plays.

use super::interface::{MediaCommand, MediaControls};
use crate::engine::PlayerCommand;
use crate::model::{Millis, NowPlaying, PlayState, Speed};
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use zbus::object_server::SignalEmitter;
use zbus::zvariant::{ObjectPath, Value};

const PATH: &str = "/org/mpris/MediaPlayer2";
/// A position this far from the expected one is a seek.
const LEAP_MICROS: i64 = 1_000_000;

type OnCommand = Arc<dyn Fn(MediaCommand) + Send + Sync>;

struct Shown {
    playing: NowPlaying,
    podcast: String,
    at: Instant,
}

/// It has a thread of its own, since the bus may be slow to answer.
pub struct Mpris(Sender<Shown>);

impl Mpris {
    pub fn show(on_command: OnCommand) -> Self {
        let (sender, updates) = mpsc::channel();
        // Without a session bus there are no such controls.
        std::thread::spawn(move || drop(serve(on_command, &updates)));
        Self(sender)
    }
}

impl MediaControls for Mpris {
    fn show(&mut self, playing: &NowPlaying, podcast: &str) {
        let _ = self.0.send(Shown { playing: playing.clone(), podcast: podcast.to_owned(), at: Instant::now() });
    }
}

fn serve(on_command: OnCommand, updates: &Receiver<Shown>) -> zbus::Result<()> {
    let Ok(shown) = updates.recv() else { return Ok(()) };
    let bus = zbus::blocking::connection::Builder::session()?
        .serve_at(PATH, Application(on_command.clone()))?
        .serve_at(PATH, Player { on_command, shown })?
        .name("org.mpris.MediaPlayer2.dripfeed")?
        .build()?;
    let player = bus.object_server().interface::<_, Player>(PATH)?;
    updates.iter().try_for_each(|shown| {
        let old = std::mem::replace(&mut player.get_mut().shown, shown);
        pollster::block_on(player.get().announce(&old, player.signal_emitter()))
    })
}

impl Shown {
    fn micros(&self) -> i64 {
        let speed = if self.playing.state == PlayState::Playing { self.playing.speed.factor() } else { 0.0 };
        self.playing.position.0 * 1000 + self.at.elapsed().mul_f32(speed).as_micros() as i64
    }

    fn track(&self) -> ObjectPath<'static> {
        ObjectPath::try_from(format!("/app/dripfeed/entry/{}", self.playing.entry)).unwrap_or_default()
    }
}

struct Application(OnCommand);

#[zbus::interface(name = "org.mpris.MediaPlayer2")]
impl Application {
    fn raise(&self) {
        self.0(MediaCommand::Raise);
    }

    #[zbus(property)]
    fn identity(&self) -> &str {
        "Dripfeed"
    }

    #[zbus(property)]
    fn desktop_entry(&self) -> &str {
        "dripfeed"
    }

    #[zbus(property)]
    fn can_raise(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_quit(&self) -> bool {
        false
    }

    #[zbus(property)]
    fn has_track_list(&self) -> bool {
        false
    }
}

struct Player {
    on_command: OnCommand,
    shown: Shown,
}

impl Player {
    fn ask(&self, command: PlayerCommand) {
        (self.on_command)(MediaCommand::Player(command));
    }

    async fn announce(&self, old: &Shown, signals: &SignalEmitter<'_>) -> zbus::Result<()> {
        let track = |shown: &Shown| (shown.playing.entry, shown.playing.duration, shown.podcast.clone());
        let controls = |shown: &Shown| (shown.playing.state, shown.playing.speed, shown.playing.volume);
        if track(old) != track(&self.shown) {
            self.metadata_changed(signals).await?;
        }
        if controls(old) != controls(&self.shown) {
            self.playback_status_changed(signals).await?;
            self.rate_changed(signals).await?;
            self.volume_changed(signals).await?;
        }
        if (old.micros() - self.shown.micros()).abs() > LEAP_MICROS {
            Self::seeked(signals, self.shown.micros()).await?;
        }
        Ok(())
    }
}

#[zbus::interface(name = "org.mpris.MediaPlayer2.Player")]
impl Player {
    fn play(&self) {
        self.ask(PlayerCommand::Resume);
    }

    fn pause(&self) {
        self.ask(PlayerCommand::Pause);
    }

    fn play_pause(&self) {
        self.ask(PlayerCommand::Toggle);
    }

    fn stop(&self) {
        self.ask(PlayerCommand::Pause);
    }

    /// As in other podcast players, a headset's keys skip within the episode.
    fn next(&self) {
        self.ask(PlayerCommand::FORWARD);
    }

    fn previous(&self) {
        self.ask(PlayerCommand::BACK);
    }

    fn seek(&self, micros: i64) {
        self.ask(PlayerCommand::Skip(Millis(micros / 1000)));
    }

    fn set_position(&self, track: ObjectPath<'_>, micros: i64) {
        if track == self.shown.track() {
            self.ask(PlayerCommand::SeekTo(Millis(micros / 1000)));
        }
    }

    #[zbus(signal)]
    async fn seeked(signals: &SignalEmitter<'_>, micros: i64) -> zbus::Result<()>;

    #[zbus(property)]
    fn playback_status(&self) -> &str {
        if self.shown.playing.state == PlayState::Paused { "Paused" } else { "Playing" }
    }

    /// It has no cover, since the desktop would fetch that past our gate and guard.
    #[zbus(property)]
    fn metadata(&self) -> HashMap<&str, Value<'static>> {
        let Shown { playing, podcast, .. } = &self.shown;
        // The bus ends a connection that sends a null.
        let [title, podcast] = [&playing.title, podcast].map(|text| text.replace('\0', ""));
        let mut facts = HashMap::from([
            ("mpris:trackid", self.shown.track().into()),
            ("xesam:title", title.into()),
            ("xesam:album", podcast.clone().into()),
            ("xesam:artist", vec![podcast].into()),
        ]);
        facts.extend(playing.duration.map(|duration| ("mpris:length", (duration.0 * 1000).into())));
        facts
    }

    #[zbus(property(emits_changed_signal = "false"))]
    fn position(&self) -> i64 {
        self.shown.micros()
    }

    #[zbus(property)]
    fn rate(&self) -> f64 {
        self.shown.playing.speed.factor().into()
    }

    #[zbus(property)]
    fn set_rate(&self, rate: f64) {
        self.ask(PlayerCommand::SetSpeed(Speed::nearest(rate as f32)));
    }

    #[zbus(property)]
    fn minimum_rate(&self) -> f64 {
        (*Speed::FACTORS.start()).into()
    }

    #[zbus(property)]
    fn maximum_rate(&self) -> f64 {
        (*Speed::FACTORS.end()).into()
    }

    #[zbus(property)]
    fn volume(&self) -> f64 {
        f64::from(self.shown.playing.volume) / 100.0
    }

    #[zbus(property)]
    fn set_volume(&self, volume: f64) {
        self.ask(PlayerCommand::SetVolume((volume * 100.0).round() as u8));
    }

    #[zbus(property)]
    fn can_control(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_play(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_pause(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_seek(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_go_next(&self) -> bool {
        true
    }

    #[zbus(property)]
    fn can_go_previous(&self) -> bool {
        true
    }
}
