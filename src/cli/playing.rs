//! `play`.

use super::session::{Failure, Session, needs_network};
use crate::engine::Command;
use crate::model::{Edit, EntryId, Error, Listening, Millis, Speed};

impl Session<'_> {
    pub fn play(&self, id: EntryId, from: Option<Millis>, speed: Option<Speed>) -> Result<(), Failure> {
        let reader = self.open()?;
        let entry = reader.entry(id)?.ok_or(Error::NoSuchEntry(id))?;
        let episode = entry.episode().ok_or(Error::NoEpisode(id))?;
        let downloads = reader.downloads_of(&[id])?;
        // An open library would keep a restore waiting for as long as the episode plays.
        drop(reader);
        // Another process's engine may be online.
        if self.options.offline && !downloads.iter().any(|file| file.url == episode.url && file.sha256.is_some()) {
            return Err(needs_network());
        }
        // Apart from the playing, which goes on from where it was if a window takes it over.
        if let Some(position) = from {
            entry.listening.check_place(position).map_err(Error::Play)?;
            self.outcome_of(Command::Edit(Edit::SetListening(id, Listening { position, ..entry.listening })))?;
        }
        // The position is stored every second, and a download goes on from its part.
        ctrlc::set_handler(|| std::process::exit(0)).map_err(|_| Error::Bug)?;
        self.send(Command::PlayThrough(id, speed))?;
        if entry.details.extras.is_some() && !self.options.offline {
            self.warn_of(Command::FetchExtras(id));
        }
        self.send_changes()
    }
}
