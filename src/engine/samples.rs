//! A few feeds of our own writing, for a first look with no network.

use super::context::Context;
use super::{Change, check};
use crate::feed;
use crate::model::{Feed, FeedStatus, MINUTE, SAMPLE_SCHEME, Time, human};
use crate::store::{self, Check, NewFeed, Report};

const SAMPLES: &[(&str, &str, &str)] = &[
    ("field-notes", "Science", include_str!("../../fixtures/samples/field-notes.xml")),
    ("harbour-survey", "Science", include_str!("../../fixtures/samples/harbour-survey.json")),
    ("query-plans", "Software", include_str!("../../fixtures/samples/query-plans.xml")),
    ("dripfeed-guide", "", include_str!("../../fixtures/samples/dripfeed-guide.xml")),
];

/// The moment just after the newest date in the files. Their dates are shifted so that it is now.
const WRITTEN_AT: Time = Time(1_798_891_200);

pub fn add(context: &Context) -> Result<Report, String> {
    let now = context.now();
    let added = context.write_and_wait(Change::Entries, move |store| {
        let mut added = 0_usize;
        for (name, folder, text) in SAMPLES {
            let url = format!("{SAMPLE_SCHEME}{name}");
            if store.followed_at(&url)?.is_some() {
                continue;
            }
            let mut parsed =
                feed::parse(text.as_bytes(), None, None).map_err(|error| store::Error::Refused(error.to_string()))?;
            for item in &mut parsed.items {
                (item.published, item.updated) =
                    (item.date().map(|date| date + (now - WRITTEN_AT) / MINUTE * MINUTE), None);
            }
            let id = store.add_feed(&NewFeed {
                url: url.clone(),
                folder: vec![(*folder).to_owned()],
                ..NewFeed::default()
            })?;
            let mut check: Check = check::compare(Feed { id, url, ..Feed::default() }, parsed, store.known(id)?, now)?;
            (check.feed.state.status, check.feed.state.summary) = (FeedStatus::Ok, "Built in".to_owned());
            store.store_checks(&[&check], now)?;
            added += 1;
        }
        Ok(added)
    })?;
    Ok(Report::saying(format!("Added {}.", human::plural(added, "sample feed"))))
}
