//! Fetches an episode's transcript and chapters, once each.

use super::context::Context;
use crate::feed::{Charset, cues, decode};
use crate::http::{Content, Priority, Request};
use crate::model::{EntryId, Error, Result};
use crate::store::CueKind;
use crate::tasks::Cancel;

pub fn fetch(context: &Context, cancel: &Cancel, id: EntryId, priority: Priority) -> Result<()> {
    let entry = context.read(|reader| reader.entry(id))?.ok_or(Error::NoSuchEntry(id))?;
    let feed = context.read(|reader| reader.feed(entry.feed))?;
    let extras = entry.details.extras.unwrap_or_default();
    let fetch = |kind: CueKind, url: Option<String>| {
        // What could not be read may have been a page that stood in for it, so the user's asking tries again.
        let known = context.read(|reader| reader.cues(id, kind))?;
        let is_known = known.is_some_and(|cues| !cues.is_empty() || priority == Priority::Background);
        let Some(url) = url.filter(|_| !is_known) else { return Ok(()) };
        let request = Request { cancel: cancel.clone(), ..context.request_for(&url, feed.as_ref(), priority)? };
        let body = context.fetch_and_wait(request, Content::Page).0?.body.unwrap_or_default();
        let text = decode::decode(&body, Charset::default()).text;
        let cues = if kind == CueKind::Transcript { cues::transcript(&text) } else { cues::chapters(&text) };
        context.write(|writer| writer.save_cues(id, kind, &cues))
    };
    fetch(CueKind::LinkedChapters, extras.chapters_url).and(fetch(CueKind::Transcript, extras.transcript_url))
}
