//! The service that plays episodes: which one, from where, and what comes after it.

mod episode;
mod file;

use super::command::{Event, PlayerCommand};
use super::context::Context;
use super::downloads;
use super::reply::Replier;
use super::service::{Mailbox, Service};
use crate::model::{
    Cue, Edit, EntryId, Error, FeedOptions, Job, Millis, Note, PlayError, Report, Result, Sleep, Speed, Summary,
};
use crate::player::Signal;
use crate::store::{PlayerSettings, Reader};
use episode::{Episode, News};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How often the position is stored and shown.
const TICK: Duration = Duration::from_secs(1);
/// This soon into a chapter, going back means the one before.
const CHAPTER_GRACE: Millis = Millis(3000);

pub enum Message {
    Command(PlayerCommand, Replier),
    PlayThrough(EntryId, Option<Speed>, Replier),
    /// From the episode's threads.
    Episode(EntryId, News),
    LibraryChanged,
}

pub struct Player {
    context: Arc<Context>,
    mailbox: Mailbox<Message>,
    downloads: Mailbox<downloads::Message>,
    episode: Option<Episode>,
    volume: u8,
    sleep: Option<Sleep>,
    /// Whether the episode came up by its turn, and not by the user's choice.
    is_from_queue: bool,
    /// A command that waits for the episode to end.
    waiter: Option<Replier>,
    next_tick: Instant,
}

impl Service for Player {
    type Message = Message;

    fn handle(&mut self, message: Message) {
        // A timer that ran out in a pause is spent.
        if !self.episode.as_ref().is_some_and(Episode::is_playing) {
            self.sleep.take_if(|sleep| sleep.has_run_out(self.context.now()));
        }
        match message {
            Message::Command(command, replier) => replier.reply(self.obey(command).map(|()| Report::default())),
            Message::PlayThrough(entry, speed, replier) => match self.play(entry, None, speed) {
                Ok(()) => self.waiter = Some(replier),
                Err(error) => replier.fail(error),
            },
            Message::Episode(entry, news) => self.hear(entry, news).unwrap_or_else(|error| self.fail(entry, error)),
            Message::LibraryChanged => self.follow_library(),
        }
        self.show();
    }

    fn work(&mut self) -> Option<Duration> {
        let episode = self.episode.as_mut().filter(|episode| episode.is_playing())?;
        if Instant::now() >= self.next_tick {
            self.next_tick = Instant::now() + self.context.options.clock.real_wait(TICK);
            let is_time = self.sleep.take_if(|sleep| sleep.has_run_out(self.context.now())).is_some();
            let is_abandoned = self.waiter.as_ref().is_some_and(|waiter| waiter.cancel.is_cancelled());
            let stored = if is_time || is_abandoned { self.pause() } else { episode.store_position() };
            stored.unwrap_or_else(|error| log::error!("{error:?}"));
            self.show();
        }
        Some(self.next_tick.saturating_duration_since(Instant::now()))
    }

    fn stop(&mut self) {
        if let Some(Err(error)) = self.episode.as_mut().map(Episode::pause) {
            log::error!("{error:?}");
        }
    }
}

impl Player {
    pub fn new(context: &Arc<Context>, mailbox: &Mailbox<Message>, downloads: &Mailbox<downloads::Message>) -> Self {
        let listener = mailbox.clone();
        let watched = Arc::downgrade(context);
        context.on_change(move |changes| {
            let loaded = watched.upgrade().and_then(|context| Some(context.live.lock().playing.as_ref()?.entry));
            if loaded.is_some_and(|entry| changes.entries.contains(entry) || changes.subscriptions) {
                listener.send(Message::LibraryChanged);
            }
        });
        let settings = context.read(Reader::player_settings).unwrap_or_default();
        let mut player = Self {
            context: context.clone(),
            mailbox: mailbox.clone(),
            downloads: downloads.clone(),
            episode: None,
            volume: settings.volume,
            sleep: None,
            is_from_queue: false,
            waiter: None,
            next_tick: Instant::now(),
        };
        player.episode = settings.entry.and_then(|entry| player.load(entry).ok());
        player.show();
        player
    }

    fn load(&self, entry: EntryId) -> Result<Episode> {
        let mailbox = self.mailbox.clone();
        Episode::load(&self.context, &self.downloads, entry, move |news| mailbox.send(Message::Episode(entry, news)))
    }

    fn obey(&mut self, command: PlayerCommand) -> Result<()> {
        use PlayerCommand::*;
        let volume = self.volume;
        match (command, &mut self.episode) {
            (Play(entry, from), _) => self.play(entry, from, None),
            (NextEpisode, _) | (Resume | Toggle, None) => self.play_next(),
            (SetVolume(volume), _) => self.set_volume(volume),
            (SetSleep(sleep), _) => {
                self.sleep = sleep;
                Ok(())
            }
            (Close, _) => self.pause().and_then(|()| self.put_away()),
            (_, None) => Ok(()),
            (Pause, _) => self.pause(),
            (Toggle, Some(episode)) if episode.is_playing() => self.pause(),
            (Resume, Some(episode)) if episode.is_playing() => Ok(()),
            (Resume | Toggle, Some(episode)) => episode.play(volume),
            (SeekTo(place), Some(episode)) => episode.seek(place, volume),
            (Skip(by), Some(episode)) => episode.skip(by, volume),
            (NextChapter, Some(episode)) => {
                let next =
                    episode.chapters.iter().map(|chapter| chapter.start).find(|&start| start > episode.position());
                next.map_or(Ok(()), |start| episode.seek(start, volume))
            }
            (PreviousChapter, Some(episode)) => {
                let index = Cue::index_at(&episode.chapters, Millis(episode.position().0 - CHAPTER_GRACE.0));
                episode.seek(index.map_or(Millis(0), |index| episode.chapters[index].start), volume)
            }
            (SetSpeed(speed), Some(episode)) => {
                episode.set_controls(speed, volume);
                let feed = episode.entry.feed;
                self.context.write(|writer| {
                    let options = FeedOptions { speed: Some(speed), ..writer.existing_feed(feed)?.options };
                    writer.apply(&Edit::ConfigureFeed(feed, options), self.context.now()).map(drop)
                })
            }
        }
    }

    fn set_volume(&mut self, volume: u8) -> Result<()> {
        self.volume = volume.min(100);
        self.episode.iter_mut().for_each(|episode| episode.set_controls(episode.speed, volume));
        self.store_settings()
    }

    fn store_settings(&self) -> Result<()> {
        let settings =
            PlayerSettings { entry: self.episode.as_ref().map(|episode| episode.entry.id), volume: self.volume };
        self.context.commit(crate::store::Durability::Deferred, |writer| writer.save_player_settings(settings))
    }

    fn play(&mut self, entry: EntryId, from: Option<Millis>, speed: Option<Speed>) -> Result<()> {
        self.pause()?;
        self.is_from_queue = false;
        let mut episode = self.load(entry)?;
        episode.set_controls(speed.unwrap_or(episode.speed), self.volume);
        from.map_or(Ok(()), |from| episode.seek(from, self.volume))?;
        episode.play(self.volume)?;
        self.episode = Some(episode);
        self.store_settings()
    }

    fn play_next(&mut self) -> Result<()> {
        let current = self.episode.as_ref().map(|episode| episode.entry.id);
        let next = self.context.read(Reader::up_next)?.into_iter().find(|&next| Some(next) != current);
        let Some(next) = next else { return Ok(()) };
        current.map_or(Ok(()), |current| {
            self.context.write(|writer| episode::unqueue(writer, current, self.context.now()))
        })?;
        let started = self.play(next, None, None);
        self.is_from_queue = true;
        started.unwrap_or_else(|error| self.fail(next, error));
        Ok(())
    }

    /// What cannot be played must not hold up the queue, or start another player over the next episode.
    fn pass_over(&mut self, entry: EntryId, error: Error) -> Result<()> {
        let title = self.context.write(|writer| {
            episode::unqueue(writer, entry, self.context.now())?;
            Ok(writer.entry(entry)?.map(|entry| entry.headline()).unwrap_or_default())
        })?;
        self.context.emit(Event::Alert(Note::PassedOver { title, error }));
        self.play_next()
    }

    fn pause(&mut self) -> Result<()> {
        let stored = self.episode.as_mut().map_or(Ok(()), Episode::pause);
        self.waiter.take().into_iter().for_each(Replier::acknowledge);
        stored
    }

    fn put_away(&mut self) -> Result<()> {
        self.episode = None;
        self.sleep = None;
        self.store_settings()
    }

    fn hear(&mut self, entry: EntryId, news: News) -> Result<()> {
        let Some(episode) = self.episode.as_mut().filter(|episode| episode.entry.id == entry) else { return Ok(()) };
        match news {
            News::Facts(facts) => episode.learn(facts),
            News::Sound(run, Signal::Ended(result)) if episode.is_current(run) => match result {
                Ok(()) => self.finish(),
                Err(Error::Play(PlayError::Replaced)) => episode.play_anew(self.volume),
                Err(error @ Error::Play(PlayError::PastEnd)) => {
                    episode.pause().and_then(|()| episode.seek(Millis(0), self.volume)).and(Err(error))
                }
                Err(error) => Err(error),
            },
            News::Sound(..) => Ok(()),
        }
    }

    fn finish(&mut self) -> Result<()> {
        let Some(episode) = self.episode.take() else { return Ok(()) };
        let title = episode.entry.headline();
        episode.finish()?;
        let goes_on = self.waiter.is_none() && self.sleep.take_if(|sleep| *sleep == Sleep::AfterEpisode).is_none();
        self.store_settings()?;
        self.waiter
            .take()
            .into_iter()
            .for_each(|waiter| waiter.reply(Ok(Report::from(Summary::Played(title.clone())))));
        if goes_on { self.play_next() } else { Ok(()) }
    }

    fn fail(&mut self, entry: EntryId, error: Error) {
        let waiter = self.waiter.take();
        let is_unplayable = error == Error::Play(PlayError::Unsupported);
        let stored = self.pause().and_then(|()| if is_unplayable { self.put_away() } else { Ok(()) });
        stored.unwrap_or_else(|error| log::error!("{error:?}"));
        match waiter {
            Some(waiter) => waiter.fail(error),
            None if error.is_cancelled() => {}
            None if is_unplayable && self.is_from_queue => {
                self.pass_over(entry, error).unwrap_or_else(|error| log::error!("{error:?}"));
            }
            None => self.context.emit(Event::NotPlayed(entry, error)),
        }
    }

    fn follow_library(&mut self) {
        let is_gone =
            self.episode.as_mut().is_some_and(|episode| matches!(episode.reload(), Err(Error::NoSuchEntry(_))));
        if is_gone && let Err(error) = self.pause().and_then(|()| self.put_away()) {
            log::error!("{error:?}");
        }
    }

    fn show(&self) {
        let playing = self.episode.as_ref().map(|episode| episode.shown(self.volume, self.sleep));
        if let Some((waiter, playing)) = self.waiter.as_ref().zip(playing.as_ref()) {
            let seconds = |time: Millis| time.seconds() as u64;
            waiter.progress(Job::Playing, seconds(playing.position), playing.duration.map_or(0, seconds));
        }
        if self.context.live.lock().playing != playing {
            self.context.show_playing(playing);
        }
    }
}
