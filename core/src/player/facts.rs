//! What a file says of itself: its length and its chapters.

use super::decoder::{Container, Packets};
use super::source::{FileProgress, Origin};
use crate::article::collapse_spaces;
use crate::model::{Cue, Millis, Result};
use crate::tasks::Cancel;
use symphonia::core::meta::{ChapterGroup, ChapterGroupItem, StandardTag, Tag};

#[derive(Default)]
pub struct Facts {
    pub duration: Option<Millis>,
    pub chapters: Vec<Cue>,
}

/// It tells what the file's start says, and then what all of it does once it is there.
pub fn facts_of(origin: Origin, cancel: Cancel, tell: impl Fn(Facts)) -> Result<()> {
    let progress = FileProgress::new(origin, cancel, || {});
    let packets = Packets::open(&progress)?;
    let mut chapters = packets.reader.chapters().map(chapters_in).unwrap_or_default();
    // A header knows nothing of inserted advertisements, and must not replace a length that was counted.
    let duration = packets.duration.filter(|_| progress.whole_file().is_none());
    tell(Facts { duration, chapters: sorted(chapters.clone()) });
    progress.wait_until_whole()?;
    let mut packets = Packets::open(&progress)?;
    let mut duration = packets.duration;
    match packets.container {
        Container::Mp4 => chapters = mp4_chapters(&progress),
        Container::Indexed => {}
        Container::Frames => {
            while let Some(packet) = packets.next_packet()? {
                duration = Some(Millis::from_seconds(packets.seconds_at(packet.pts.saturating_add(packet.dur))));
            }
        }
    }
    tell(Facts { duration, chapters: sorted(chapters) });
    Ok(())
}

fn sorted(mut chapters: Vec<Cue>) -> Vec<Cue> {
    chapters.sort_by_key(|chapter| chapter.start);
    chapters.dedup_by_key(|chapter| chapter.start);
    chapters
}

fn chapters_in(group: &ChapterGroup) -> Vec<Cue> {
    let title = |tag: &Tag| match &tag.std {
        Some(StandardTag::ChapterTitle(title) | StandardTag::TrackTitle(title)) => Some(collapse_spaces(title)),
        _ => None,
    };
    let cues = |item: &ChapterGroupItem| match item {
        ChapterGroupItem::Group(inner) => chapters_in(inner),
        ChapterGroupItem::Chapter(chapter) => {
            let text = chapter.tags.iter().find_map(title).unwrap_or_default();
            vec![Cue { start: Millis::from_seconds(chapter.start_time.as_secs_f64()), text }]
        }
    };
    group.items.iter().flat_map(cues).collect()
}

fn mp4_chapters(progress: &FileProgress) -> Vec<Cue> {
    let wanted =
        mp4ameta::ReadConfig { read_chapter_list: true, read_chapter_track: true, ..mp4ameta::ReadConfig::NONE };
    let tag = progress.whole_file().and_then(|path| mp4ameta::Tag::read_with_path(path, &wanted).ok());
    let cue = |chapter: &mp4ameta::Chapter| Cue {
        start: Millis::from_seconds(chapter.start.as_secs_f64()),
        text: collapse_spaces(&chapter.title),
    };
    tag.iter().flat_map(|tag| tag.chapters()).map(cue).collect()
}
