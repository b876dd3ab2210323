//! The tables that Pocket and Instapaper export.

use super::record::{Record, Sink, SourceFeed, leave, line};
use crate::article::{links, text_to_html};
use crate::feed::dates;
use crate::feed::lists::table::{self, READ_LATER, Row, columns};
use crate::model::{Body, Handling, Incoming, LeftBehind, Result, Time};

/// The column of each thing, found by name.
struct Columns {
    url: Option<usize>,
    title: Option<usize>,
    saved_at: Option<usize>,
    tags: Option<usize>,
    /// Pocket's status, or Instapaper's folder.
    place: Option<usize>,
    selection: Option<usize>,
}

pub fn is_export(start: &str) -> bool {
    table::with_header(&table::readings(start)).is_some_and(|(header, _)| columns(header, READ_LATER).next().is_some())
}

pub fn read(text: &str, sink: &mut Sink) -> Result<()> {
    let readings = table::readings(text);
    let Some((header, rows)) = table::with_header(&readings) else { return Ok(()) };
    let column = |names| columns(header, names).next();
    let columns = Columns {
        url: column(&["url"]),
        title: column(&["title"]),
        saved_at: column(&["timeadded", "timestamp", "created"]),
        tags: column(&["tags"]),
        place: column(&["status", "folder"]),
        selection: column(&["selection", "excerpt"]),
    };
    // Files that were joined repeat the header.
    let rows: Vec<&Row> = rows.iter().filter(|row| *row != header).collect();
    let pages: Vec<_> = rows.iter().filter_map(|row| page(row, &columns)).collect();
    leave(rows.len() - pages.len(), LeftBehind::RowsWithoutAddress, sink)?;
    sink(Record::Expected(pages.len()))?;
    if pages.is_empty() { Ok(()) } else { SourceFeed::saved_pages().send(pages.into_iter().map(Ok), sink) }
}

fn page(row: &Row, columns: &Columns) -> Option<(Incoming, Handling)> {
    let cell = |column: Option<usize>| column.and_then(|column| row.get(column)).map_or("", String::as_str);
    let url = links::web_address(cell(columns.url))?;
    let place = cell(columns.place);
    let is_in = |name: &str| place.eq_ignore_ascii_case(name);
    let mut tags: Vec<String> = serde_json::from_str(cell(columns.tags))
        .unwrap_or_else(|_| cell(columns.tags).split('|').filter_map(line).collect());
    tags.extend(line(place).filter(|_| !["unread", "archive", "starred", "unsorted"].into_iter().any(is_in)));
    let saved_at = cell(columns.saved_at);
    let article = Incoming {
        guid: Some(url.clone()),
        title: Some(line(cell(columns.title)).unwrap_or_else(|| url.clone())),
        published: saved_at.parse().ok().map(Time).or_else(|| dates::parse(saved_at)),
        body: Body { html: text_to_html(cell(columns.selection)), base: Some(url.clone()), ..Body::default() },
        url: Some(url),
        read: is_in("archive"),
        starred: is_in("starred"),
        ..Incoming::default()
    };
    Some((article, Handling { tags, ..Handling::default() }))
}
