//! Keeps an episode's transcript, which ends its page, in step with the sound.

use super::open::Open;
use crate::model::{Cue, Entry};
use crate::ui::shell::Shell;

pub fn follow(open: &mut Open, shell: &mut Shell, entry: &Entry) {
    let page = &mut open.page;
    let clicked = page.clicked.take();
    let Some(cues) = open.article.transcript.as_deref().filter(|_| entry.episode().is_some()) else { return };
    let first = page.document().blocks.len().saturating_sub(cues.len());
    if let Some(cue) = clicked.and_then(|block| cues.get(block.checked_sub(first)?)) {
        shell.play(entry, Some(cue.start));
    }
    let playing = shell.playing.as_ref().filter(|playing| playing.entry == entry.id);
    let spoken = playing.and_then(|playing| Cue::index_at(cues, playing.position)).map(|index| first + index);
    let before = std::mem::replace(&mut page.spoken, spoken);
    let in_sight = page.scroller.offset..page.scroller.offset + page.scroller.page;
    // It scrolls along only for a reader who is reading along.
    if let Some((before, now)) = before.zip(spoken).filter(|(before, now)| before != now)
        && in_sight.contains(&page.flow.span_of(before).start)
    {
        let line = page.flow.span_of(now);
        page.scroller.reveal(line.start - 20.0, line.end + page.scroller.page / 3.0);
    }
}
