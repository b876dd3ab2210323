//! `play`.

use super::session::{Failure, Session};
use crate::engine::Command;
use crate::model::{Edit, EntryId, Error, Listening, Millis, Speed};

impl Session<'_> {
    pub fn play(&self, id: EntryId, from: Option<Millis>, speed: Option<Speed>) -> Result<(), Failure> {
        let entry = self.open()?.entry(id)?.ok_or(Error::NoSuchEntry(id))?;
        entry.episode().ok_or(Error::NoEpisode(id))?;
        // Apart from the playing, which goes on from where it was if a window takes it over.
        if let Some(position) = from {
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
