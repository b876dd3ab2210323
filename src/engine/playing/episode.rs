//! The episode that is in the player, and what the library keeps of listening to it.

use super::file;
use crate::engine::context::Context;
use crate::engine::service::Mailbox;
use crate::engine::{downloads, extras};
use crate::http::Priority;
use crate::model::{
    Cue, Edit, Entry, EntryId, Error, Listening, Mark, Millis, NowPlaying, PlayState, Result, Sleep, Speed, Time,
};
use crate::player::{self, Controls, Facts, Origin, Playback, Signal};
use crate::store::{CueKind, Durability, Writer};
use crate::tasks::Cancel;
use std::sync::Arc;

pub enum News {
    /// With the number of the run that it is from.
    Sound(u64, Signal),
    Facts(Facts),
}

pub struct Episode {
    context: Arc<Context>,
    downloads: Mailbox<downloads::Message>,
    tell: Arc<dyn Fn(News) + Send + Sync>,
    pub entry: Entry,
    pub chapters: Vec<Cue>,
    pub speed: Speed,
    cover: Option<String>,
    playback: Option<(u64, Playback)>,
    /// Set once the file is being read for its facts.
    reading_facts: Option<Cancel>,
}

pub fn unqueue(writer: &Writer, entry: EntryId, now: Time) -> Result<()> {
    let rest = writer.up_next()?.into_iter().filter(|&id| id != entry).collect();
    writer.apply(&Edit::SetUpNext(rest), now).map(drop)
}

impl Episode {
    pub fn load(
        context: &Arc<Context>,
        downloads: &Mailbox<downloads::Message>,
        id: EntryId,
        tell: impl Fn(News) + Send + Sync + 'static,
    ) -> Result<Self> {
        let entry = context.read(|reader| reader.entry(id))?.ok_or(Error::NoSuchEntry(id))?;
        let feed = context.read(|reader| reader.existing_feed(entry.feed))?;
        Ok(Self {
            context: context.clone(),
            downloads: downloads.clone(),
            tell: Arc::new(tell),
            chapters: context.read(|reader| reader.chapters(&entry))?,
            speed: feed.options.speed.unwrap_or(Speed::USUAL),
            cover: entry.thumbnail.clone().or(feed.icon_url),
            playback: None,
            reading_facts: None,
            entry,
        })
    }

    pub fn reload(&mut self) -> Result<()> {
        let id = self.entry.id;
        self.entry = self.context.read(|reader| reader.entry(id))?.ok_or(Error::NoSuchEntry(id))?;
        self.chapters = self.context.read(|reader| reader.chapters(&self.entry))?;
        Ok(())
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    pub fn is_current(&self, run: u64) -> bool {
        self.playback.as_ref().is_some_and(|(current, _)| *current == run)
    }

    pub fn position(&self) -> Millis {
        self.playback.as_ref().map_or(self.entry.listening.position, |(_, playback)| playback.position())
    }

    pub fn play(&mut self, volume: u8) -> Result<()> {
        self.playback = None;
        let origin = file::fetch(&self.context, &self.downloads, &self.entry)?;
        let run = self.context.next_ticket().0;
        let tell = self.tell.clone();
        let controls = Controls { speed: self.speed, volume };
        let speaker = self.context.options.speaker.clone();
        let on_signal = move |signal| tell(News::Sound(run, signal));
        self.playback = Some((run, Playback::start(origin.clone(), self.position(), controls, speaker, on_signal)?));
        if self.reading_facts.is_none() {
            self.gather_facts(origin);
        }
        Ok(())
    }

    /// It plays as well without them, so a failure is left to the sound to report.
    fn gather_facts(&mut self, origin: Origin) {
        let cancel = self.reading_facts.insert(Cancel::default()).clone();
        let tell = self.tell.clone();
        self.context.tasks.run(move || drop(player::facts_of(origin, cancel, |facts| tell(News::Facts(facts)))));
        let (context, id) = (self.context.clone(), self.entry.id);
        self.context.tasks.run(move || drop(extras::fetch(&context, &Cancel::default(), id, Priority::Asked)));
    }

    pub fn learn(&mut self, Facts { duration, chapters }: Facts) -> Result<()> {
        self.entry.listening.duration = duration.or(self.entry.listening.duration);
        if !chapters.is_empty() {
            self.context.write(|writer| writer.save_cues(self.entry.id, CueKind::FileChapters, &chapters))?;
        }
        self.store(self.listening())
    }

    /// From where it was, in a file that is another now.
    pub fn play_anew(&mut self, volume: u8) -> Result<()> {
        self.reading_facts.take().iter().for_each(Cancel::cancel);
        self.pause().and_then(|()| self.play(volume))
    }

    /// It stops at the end, unless the sound has already gone on past that.
    pub fn skip(&mut self, by: Millis, volume: u8) -> Result<()> {
        let place = Millis(self.position().0.saturating_add(by.0).max(0));
        let end = self.entry.listening.duration.filter(|&end| end >= self.position());
        self.move_to(place.min(end.unwrap_or(place)), volume)
    }

    pub fn seek(&mut self, place: Millis, volume: u8) -> Result<()> {
        self.entry.listening.check_place(place)?;
        self.move_to(place.max(Millis(0)), volume)
    }

    fn move_to(&mut self, place: Millis, volume: u8) -> Result<()> {
        let was_playing = self.playback.take().is_some();
        self.entry.listening.position = place;
        if was_playing {
            self.play(volume)?;
        }
        self.store(self.entry.listening)
    }

    pub fn pause(&mut self) -> Result<()> {
        self.entry.listening = self.listening();
        if self.playback.take().is_some() { self.store(self.entry.listening) } else { Ok(()) }
    }

    pub fn set_controls(&mut self, speed: Speed, volume: u8) {
        self.speed = speed;
        self.playback.iter().for_each(|(_, playback)| playback.set_controls(Controls { speed, volume }));
    }

    fn listening(&self) -> Listening {
        Listening { position: self.position(), ..self.entry.listening }
    }

    fn store(&self, listening: Listening) -> Result<()> {
        let edit = Edit::SetListening(self.entry.id, listening);
        self.context.commit(Durability::Deferred, |writer| writer.apply(&edit, self.context.now()).map(drop))
    }

    /// Without making the window read anything anew.
    pub fn store_position(&self) -> Result<()> {
        self.context.commit(Durability::Deferred, |writer| writer.save_listening(self.entry.id, &self.listening()))
    }

    /// It is played and read, and leaves the queue.
    pub fn finish(self) -> Result<()> {
        let (id, now) = (self.entry.id, self.context.now());
        let listening = Listening { position: Millis(0), played: true, ..self.entry.listening };
        let edit = Edit::All(vec![Edit::SetListening(id, listening), Edit::Mark { ids: vec![id], mark: Mark::Read }]);
        let is_kept = self.context.write(|writer| {
            writer.apply(&edit, now)?;
            unqueue(writer, id, now)?;
            Ok(!writer.existing_feed(self.entry.feed)?.options.delete_played
                || writer.entry(id)?.is_some_and(|entry| entry.starred))
        })?;
        let files = if is_kept { Vec::new() } else { self.context.read(|reader| reader.downloads_of(&[id]))? };
        let mut played =
            files.iter().filter(|download| self.entry.episode().is_some_and(|file| file.url == download.url));
        played.try_for_each(|download| downloads::delete(&self.context, download.id).map(drop))
    }

    pub fn shown(&self, volume: u8, sleep: Option<Sleep>) -> NowPlaying {
        let state = match &self.playback {
            None => PlayState::Paused,
            Some((_, playback)) if playback.is_waiting() => PlayState::Waiting,
            Some(_) => PlayState::Playing,
        };
        NowPlaying {
            entry: self.entry.id,
            feed: self.entry.feed,
            title: self.entry.headline(),
            cover: self.cover.clone(),
            position: self.position(),
            duration: self.entry.duration(),
            chapters: self.chapters.clone(),
            speed: self.speed,
            state,
            volume,
            sleep,
        }
    }
}

impl Drop for Episode {
    fn drop(&mut self) {
        self.reading_facts.iter().for_each(Cancel::cancel);
    }
}
