//! Listening: positions, the queue, chapters and transcripts.

use super::columns::{Json, Word};
use super::connection::LISTED;
use super::{Reader, Writer};
use crate::model::{Cue, Edit, Entry, EntryId, Error, Listening, Report, Result, Summary};
use serde::{Deserialize, Serialize};

/// The episodes that the user has still to hear, which nothing removes unasked.
pub(super) const BEGUN_OR_UP_NEXT: &str =
    "(SELECT entry FROM up_next UNION ALL SELECT entry FROM listens WHERE position_ms > 0)";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CueKind {
    LinkedChapters,
    FileChapters,
    Transcript,
}

/// How the user left the player.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PlayerSettings {
    pub entry: Option<EntryId>,
    pub volume: u8,
}

impl Default for PlayerSettings {
    fn default() -> Self {
        Self { entry: None, volume: 100 }
    }
}

impl Reader {
    pub fn player_settings(&self) -> Result<PlayerSettings> {
        self.setting("player")
    }

    /// `None` where they have not been looked for.
    pub fn cues(&self, entry: EntryId, kind: CueKind) -> Result<Option<Vec<Cue>>> {
        let json = self.value::<Json<_>>("SELECT cues FROM cues WHERE entry = ? AND kind = ?", (entry, Word(kind)))?;
        Ok(json.map(|json| json.0))
    }

    /// A linked list is the publisher's latest word, and the file knows of inserted advertisements.
    pub fn chapters(&self, entry: &Entry) -> Result<Vec<Cue>> {
        let in_feed = entry.details.extras.as_ref().map(|extras| extras.chapters.clone());
        let sources =
            [self.cues(entry.id, CueKind::LinkedChapters)?, self.cues(entry.id, CueKind::FileChapters)?, in_feed];
        Ok(sources.into_iter().flatten().find(|chapters| !chapters.is_empty()).unwrap_or_default())
    }

    pub fn up_next(&self) -> Result<Vec<EntryId>> {
        self.column("SELECT entry FROM up_next CROSS JOIN status ON id = entry WHERE NOT trashed ORDER BY position", [])
    }

    pub(super) fn with_extras(&self, entries: &[EntryId]) -> Result<Vec<EntryId>> {
        self.column(&format!("SELECT entry FROM extras WHERE entry IN {LISTED}"), [Json(entries)])
    }
}

impl Writer {
    pub fn save_player_settings(&self, settings: PlayerSettings) -> Result<()> {
        self.save_setting("player", settings)
    }

    /// Nobody is told, since it happens every second.
    pub fn save_listening(&self, entry: EntryId, listening: &Listening) -> Result<()> {
        let Listening { position, duration, played } = listening;
        let sql = "REPLACE INTO listens SELECT id, ?, ?, ? FROM entries WHERE id = ?";
        self.run(sql, (position.0, duration.map(|duration| duration.0), played, entry)).map(drop)
    }

    pub(super) fn set_listening(&self, id: EntryId, listening: &Listening) -> Result<Report> {
        let entry = self.entry(id)?.ok_or(Error::NoSuchEntry(id))?;
        self.save_listening(id, listening)?;
        self.note(|changes| changes.entries.insert(id));
        let summary = if listening.played { Summary::Played } else { Summary::Unplayed };
        Ok(Report::from(summary(entry.headline())).undone_by(Edit::SetListening(id, entry.listening)))
    }

    pub(super) fn set_up_next(&self, entries: &[EntryId]) -> Result<Report> {
        let old = self.up_next()?;
        self.run("DELETE FROM up_next", [])?;
        let sql = "INSERT OR IGNORE INTO up_next SELECT key, entries.id FROM json_each(?) CROSS JOIN entries ON entries.id = value";
        self.run(sql, [Json(entries)])?;
        self.note(|changes| old.iter().chain(entries).for_each(|&id| changes.entries.insert(id)));
        Ok(Report::from(Summary::UpNextChanged).undone_by(Edit::SetUpNext(old)))
    }

    pub(super) fn add_to_up_next(&self, entries: &[EntryId]) -> Result<Report> {
        let mut queue = self.up_next()?;
        let before = queue.len();
        for &id in entries {
            queue.extend(self.entry(id)?.filter(|entry| entry.episode().is_some()).map(|entry| entry.id));
        }
        let report = self.set_up_next(&queue)?;
        Ok(Report { summary: Summary::AddedToUpNext(self.up_next()?.len() - before), ..report })
    }

    pub fn save_cues(&self, entry: EntryId, kind: CueKind, cues: &[Cue]) -> Result<()> {
        if self.cues(entry, kind)?.as_deref() == Some(cues) {
            return Ok(());
        }
        self.run("REPLACE INTO cues SELECT id, ?, ? FROM entries WHERE id = ?", (Word(kind), Json(cues), entry))?;
        self.note(|changes| changes.entries.insert(entry));
        if kind == CueKind::Transcript { self.reindex(entry) } else { Ok(()) }
    }
}
