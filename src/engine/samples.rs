//! A few feeds of our own writing, for a first look with no network.

use super::reply::Task;
use crate::feed::{self, Charset};
use crate::model::{Error, FeedId, FeedKind, FeedStatus, MINUTE, NewFeed, Origin, Report, Result, Summary, Time};
use crate::store::{Check, Head, Writer};

const SAMPLES: &[(&str, &str, &str)] = &[
    ("field-notes", "Science", include_str!("../../fixtures/samples/field-notes.xml")),
    ("harbour-survey", "Science", include_str!("../../fixtures/samples/harbour-survey.json")),
    ("query-plans", "Software", include_str!("../../fixtures/samples/query-plans.xml")),
    ("dripfeed-guide", "", include_str!("../../fixtures/samples/dripfeed-guide.xml")),
];

/// The moment just after the newest date in the files. Their dates are shifted so that it is now.
const WRITTEN_AT: Time = Time(1_798_891_200);

pub fn add(task: &Task) -> Result<Report> {
    task.write(|writer| {
        let last_folder = writer.last_folder()?;
        let mut added = Vec::new();
        for (name, folder, text) in SAMPLES {
            let new = NewFeed {
                kind: FeedKind::Sample,
                url: format!("sample:{name}"),
                folder: vec![(*folder).to_owned()],
                ..NewFeed::default()
            };
            if writer.followed_at(&new.url)?.is_none() {
                added.push(add_one(writer, &new, text, task.context.now())?);
            }
        }
        let summary = Summary::Imported { added: added.len(), skipped: 0 };
        Ok(Report { undo: writer.undo_of_adding(added, last_folder)?, ..summary.into() })
    })
}

fn add_one(writer: &Writer, new: &NewFeed, text: &str, now: Time) -> Result<FeedId> {
    let mut parsed = feed::parse(text.as_bytes(), Charset::default(), None).map_err(|_| Error::Bug)?;
    for item in &mut parsed.items {
        item.published = item.date().map(|date| date + (now - WRITTEN_AT) / MINUTE * MINUTE);
        item.updated = None;
    }
    let mut feed = writer.existing_feed(writer.add_feed(new, now)?)?;
    let id = feed.id;
    feed.state.status = FeedStatus::Ok;
    let head = Head { title: parsed.title, site_url: parsed.site_url, icon_url: parsed.icon_url };
    writer.save_checks(&[&Check { feed, head: Some(head), ..Check::default() }], now)?;
    writer.ingest(id, parsed.items, Origin::FirstFetch, now).map(|_| id)
}
