//! The player as the window sees it, and the desktop's controls for it.

use super::{OnReply, Shell, system};
use crate::desktop::{MediaCommand, MediaControls};
use crate::engine::{Command, PlayerCommand, is_safe_to_open};
use crate::model::{Entry, EntryId, Error, Millis, PlayError, PlayState};
use crate::wording::Describe;
use egui::Context;
use std::sync::mpsc::Receiver;

pub struct MediaKeys {
    controls: Box<dyn MediaControls>,
    commands: Receiver<MediaCommand>,
}

impl Shell {
    pub fn tell_player(&mut self, command: PlayerCommand) {
        self.send(Command::Player(command), OnReply::ShowFailure);
    }

    pub fn is_playing(&self, entry: EntryId) -> bool {
        self.playing.as_ref().is_some_and(|playing| playing.entry == entry && playing.state != PlayState::Paused)
    }

    /// Without a place, it pauses the episode if that is playing.
    pub fn play(&mut self, entry: &Entry, from: Option<Millis>) {
        match entry.episode() {
            None => self.show_message(Error::NoEpisode(entry.id).describe()),
            Some(file) if file.is_video() => self.tell_not_played(entry.id, &PlayError::Unsupported.into()),
            Some(_) if self.is_playing(entry.id) => {
                self.tell_player(from.map_or(PlayerCommand::Pause, PlayerCommand::SeekTo))
            }
            Some(_) => self.tell_player(PlayerCommand::Play(entry.id, from)),
        }
    }

    /// `None` for an episode that has not been begun, or whose length is not known.
    pub fn time_left(&self, entry: &Entry) -> Option<Millis> {
        let live = self.playing.as_ref().filter(|playing| playing.entry == entry.id);
        let (position, duration) =
            live.map_or((entry.listening.position, entry.duration()), |live| (live.position, live.duration));
        (position.0 > 0).then_some(Millis((duration?.0 - position.0).max(0)))
    }

    pub(super) fn tell_not_played(&mut self, id: EntryId, error: &Error) {
        let url = self.entry(id).and_then(|entry| Some(entry.episode()?.url.clone()));
        let Some(url) = url.filter(|_| *error == PlayError::Unsupported.into()) else {
            return self.show_error(error.describe());
        };
        let download = self.overview.downloads.iter().find(|download| download.url == url && download.sha256.is_some());
        self.toast = None;
        match download.and_then(|download| download.path.clone()).filter(|path| is_safe_to_open(path)) {
            Some(path) => self.open(path.as_os_str()),
            None => self.open_link(&url),
        }
        if self.toast.is_none() {
            self.show_message(t!("player-handed-over", why = error.describe()));
        }
    }

    pub(super) fn follow_player(&mut self, context: &Context) {
        let playing = self.engine.live().playing.clone();
        let has_changed = std::mem::replace(&mut self.playing, playing) != self.playing || self.media_keys.is_none();
        let Some(playing) = self.playing.clone() else {
            self.media_keys = None;
            return;
        };
        let mut keys = self.media_keys.take().unwrap_or_else(|| self.new_media_keys());
        if has_changed {
            keys.controls.show(&playing, &self.feed_title(playing.feed));
        }
        for command in keys.commands.try_iter() {
            match command {
                MediaCommand::Player(command) => self.tell_player(command),
                MediaCommand::Raise => system::raise_window(context),
            }
        }
        self.media_keys = Some(keys);
    }

    fn new_media_keys(&self) -> MediaKeys {
        let (on_command, commands) = self.waker.channel();
        MediaKeys { controls: self.desktop.show_media_controls(Box::new(on_command)), commands }
    }
}
