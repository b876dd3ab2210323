//! Subscription lists into and out of the library.

use super::command::PrivateFeeds;
use super::context::Context;
use super::passwords;
use super::reply::Task;
use crate::article::privacy;
use crate::engine::export_target;
use crate::feed::address;
use crate::feed::lists::{self, List};
use crate::files;
use crate::model::{Edit, NewFeed, Note, Outline, Report, Result, Summary, shorten};
use crate::store::Reader;
use std::collections::HashSet;
use std::path::Path;

/// The feed that an outline names, or the note that says why it is skipped.
pub fn new_feed(context: &Context, outline: &Outline) -> Result<Result<NewFeed, Note>> {
    let typed = outline.url.as_deref().unwrap_or_default();
    // Some exporters put the address, password and all, where the title belongs.
    let title = outline.title.clone().filter(|title| title != typed && !title.is_empty());
    let address = match address::parse(typed) {
        Ok(address) => address,
        Err(error) => {
            // What failed to parse may hold a password, so it is named only from its host on.
            let name = title.unwrap_or_else(|| shorten(typed.rsplit('@').next().unwrap_or_default(), 80));
            return Ok(Err(Note::SkippedAddress { name, error }));
        }
    };
    let url = String::from(address.url);
    let secret = passwords::save_untried(context, &url, address.credentials.as_ref())?;
    let site_url = outline.site_url.as_deref().and_then(|site| address::parse(site).ok()).map(|site| site.url.into());
    Ok(Ok(NewFeed {
        url,
        title,
        site_url,
        secret,
        folder: outline.folder.clone(),
        page: outline.page.clone(),
        ..NewFeed::default()
    }))
}

pub fn import(task: &Task, list: List) -> Result<Report> {
    let mut feeds = Vec::new();
    let mut skipped = Vec::new();
    for outline in list.outlines.iter().filter(|outline| outline.url.is_some()) {
        match new_feed(&task.context, outline)? {
            Ok(feed) => feeds.push(feed),
            Err(note) => skipped.push(note),
        }
    }
    let mut report = task.write(|writer| writer.apply(&Edit::Subscribe(feeds), task.context.now()))?;
    if let Summary::Imported { skipped: count, .. } = &mut report.summary {
        *count += skipped.len();
    }
    Ok(report
        .with_notes(skipped)
        .with_notes(empty_folders(&list.outlines))
        .with_notes(list.warnings.into_iter().map(Note::Warning)))
}

fn empty_folders(outlines: &[Outline]) -> Vec<Note> {
    let (feeds, folders): (Vec<_>, Vec<_>) = outlines.iter().partition(|outline| outline.url.is_some());
    let filled: HashSet<&[String]> =
        feeds.iter().flat_map(|feed| (1..=feed.folder.len()).map(|depth| &feed.folder[..depth])).collect();
    folders
        .iter()
        .filter(|folder| !filled.contains(&folder.folder[..]))
        .map(|folder| Note::SkippedFolder(folder.folder.join("/")))
        .collect()
}

/// The subscriptions as OPML, how many they are, and a note for each whose address looks private.
pub fn opml(reader: &Reader, private: PrivateFeeds) -> Result<(String, usize, Vec<Note>)> {
    let mut outlines = reader.outlines()?;
    let looks_private = |outline: &Outline| outline.url.as_deref().is_some_and(privacy::looks_private);
    let note = if private == PrivateFeeds::Include { Note::LooksPrivate } else { Note::LeftOutPrivate };
    let notes = outlines
        .iter()
        .filter(|outline| looks_private(outline))
        .map(|outline| note(privacy::safe_title(outline.title.as_deref().unwrap_or_default())))
        .collect();
    if private == PrivateFeeds::LeaveOut {
        outlines.retain(|outline| !looks_private(outline));
        outlines.iter_mut().for_each(|outline| drop(outline.site_url.take_if(|site| privacy::looks_private(site))));
    }
    Ok((lists::write_opml(&outlines), outlines.iter().filter(|outline| outline.url.is_some()).count(), notes))
}

/// The file is for the user alone, since a paid feed's address is its password.
pub fn export(context: &Context, file: &Path, private: PrivateFeeds) -> Result<Report> {
    let (text, count, notes) = context.read(|reader| opml(reader, private))?;
    files::write_private(&export_target::resolve(context, file)?, text.as_bytes())?;
    Ok(Report::from(Summary::ExportedFeeds { count, path: file.to_owned() }).with_notes(notes))
}
