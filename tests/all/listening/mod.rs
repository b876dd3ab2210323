//! Playing episodes, into a speaker in memory.

mod cues;
mod decoding;
mod places;

use crate::support::*;
use dripfeed::engine::{Command, PlayerCommand};
use dripfeed::model::NowPlaying;

/// A feed with an episode for each file, named after it.
fn podcast(files: &[&str]) -> (Rig, Server) {
    let rig = Rig::new();
    let media = Server::new();
    let episode = |name: &&str| item(name).enclosing(&media.serve(&format!("/{name}"), sound(name)));
    rig.follow(rss(&Vec::from_iter(files.iter().map(episode))));
    (rig, media)
}

impl Rig {
    #[track_caller]
    fn tell(&self, command: PlayerCommand) {
        self.run(Command::Player(command));
    }

    /// Returns once the speaker has stalled after so many seconds.
    fn play_until(&self, title: &str, seconds: f64) {
        self.speaker.take();
        self.speaker.stall_at(Some(seconds));
        self.tell(PlayerCommand::Play(self.entry(title).id, None));
        eventually(|| self.speaker.seconds_heard() >= seconds);
    }

    #[track_caller]
    fn play_through(&self, title: &str) -> Sound {
        self.speaker.take();
        self.speaker.stall_at(None);
        self.run(Command::PlayThrough(self.entry(title).id, None));
        self.speaker.take()
    }

    fn playing(&self) -> Option<NowPlaying> {
        self.engine().live().playing.clone()
    }
}
