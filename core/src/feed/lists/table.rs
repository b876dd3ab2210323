//! Lists that a spreadsheet has saved: CSV with commas, semicolons or tabs, with a header or without.

use super::lines::{self, is_whole_address, looks_like_address};
use crate::article::collapse_spaces;
use crate::model::{Outline, ParseError};

/// A header may stand below a title and a few empty rows.
const HEADER_WITHIN_ROWS: usize = 20;
/// For each column its names, the surest first, without case, spaces or punctuation.
const FEED: &[&str] = &[
    "xmlurl",
    "feedurl",
    "rssurl",
    "feedaddress",
    "feedlink",
    "rssfeed",
    "rssfeedurl",
    "rsslink",
    "rss",
    "feed",
    "url",
    "address",
    "link",
    "accountaddress",
    "channelurl",
    "uri",
];

const TITLE: &[&str] = &["title", "name", "feedtitle", "feedname", "channeltitle", "text", "feed"];
const FOLDER: &[&str] = &["folder", "category", "group", "categories", "tag", "tags", "label"];
const SITE: &[&str] = &["htmlurl", "siteurl", "website", "site", "homepage"];
/// Only the exports of Pocket, Instapaper and Raindrop have these.
pub const READ_LATER: &[&str] = &["timeadded", "selection", "excerpt"];

pub type Row = Vec<String>;

/// The text's rows, as each of the usual delimiters would have them.
pub fn readings(text: &str) -> Vec<Vec<Row>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    b",;\t|".iter().map(|&delimiter| rows(&text, delimiter)).collect()
}

/// The header and the rows below it, from the reading in which the header has most columns.
pub fn with_header(readings: &[Vec<Row>]) -> Option<(&Row, &[Row])> {
    let tables = readings.iter().filter_map(|rows| rows[header_in(rows)?..].split_first());
    tables.rev().max_by_key(|(header, _)| header.len())
}
/// `None` if the text is no table.
pub(super) fn read(text: &str) -> Result<Option<Vec<Outline>>, ParseError> {
    let mut tables = readings(text);
    tables.iter_mut().for_each(|rows| rows.retain(|row| !row[0].starts_with("# ")));
    match with_header(&tables) {
        Some((header, rows)) => by_header(header, rows).map(Some),
        None => Ok(tables.iter().take(3).find_map(|rows| without_header(rows))),
    }
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    // A space before a quote keeps the reader from seeing it as one.
    let cell = |cell: &str| {
        let cell = cell.trim();
        collapse_spaces(cell.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(cell))
    };
    let rows = reader.records().filter_map(Result::ok).map(|record| record.iter().map(cell).collect::<Row>());
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).collect()
}

/// The columns that have one of these names, the surest first.
pub fn columns<'a>(header: &'a Row, names: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
    let plain = |cell: &str| cell.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "");
    names.iter().filter_map(move |name| header.iter().position(|cell| plain(cell) == *name))
}

fn header_in(rows: &[Row]) -> Option<usize> {
    let mut above_addresses =
        rows.iter().take(HEADER_WITHIN_ROWS).take_while(|row| !row.iter().any(|cell| cell.contains("://")));
    above_addresses.position(|row| columns(row, FEED).next().is_some())
}

fn by_header(header: &Row, rows: &[Row]) -> Result<Vec<Outline>, ParseError> {
    if columns(header, READ_LATER).next().is_some() {
        return Err(ParseError::SavedPages);
    }
    let holding = |test: fn(&str) -> bool| {
        columns(header, FEED).find(|&column| rows.iter().any(|row| row.get(column).is_some_and(|cell| test(cell))))
    };
    // A title like `example.org` looks like an address too.
    let feed = holding(is_address).or_else(|| holding(looks_like_address)).ok_or(ParseError::NoAddresses)?;
    let [title, folder, site] =
        [TITLE, FOLDER, SITE].map(|names| columns(header, names).find(|&column| column != feed));
    let outline = |row: &Row| {
        let cell = |column: Option<usize>| row.get(column?).filter(|cell| !cell.is_empty()).cloned();
        // A comma in an address that was not quoted splits it, which only a table of one column can undo.
        let url = if header.len() == 1 { row.join(",") } else { cell(Some(feed)).unwrap_or_default() };
        Outline {
            page: None,
            url: Some(url),
            title: cell(title).or_else(|| row.first().filter(|_| cell(Some(feed)).is_none()).cloned()),
            site_url: cell(site),
            folder: Vec::from_iter(cell(folder)),
        }
    };
    Ok(rows.iter().filter(|row| *row != header).map(outline).collect())
}

fn is_address(cell: &str) -> bool {
    !cell.contains(' ') && is_whole_address(cell)
}

/// In a plain list, `?ports=north,south` and `/1,2` are single addresses.
fn may_be_one_address(row: &Row) -> bool {
    let [address, next, ..] = &row[..] else { return true };
    let continues =
        address.contains('?') || next.contains(['/', '=']) || next.starts_with(|first: char| first.is_ascii_digit());
    is_address(address) && continues && !next.contains(' ')
}

/// Rows like `address,Title` or `Title,address,Folder`. Most must have their address in the same column, and the
/// others are read as lines.
fn without_header(rows: &[Row]) -> Option<Vec<Outline>> {
    let first = rows.iter().position(|row| row.iter().any(|cell| is_address(cell)))?;
    let column = rows[first].iter().position(|cell| is_address(cell))?;
    let rows = &rows[first..];
    let is_ragged = rows.iter().any(|row| row.len() == 1 && is_address(&row[0]));
    let fits = |row: &Row| {
        let has_more = row.iter().any(|cell| !cell.contains("://"));
        row.get(column).is_some_and(|cell| is_address(cell)) && has_more && !(is_ragged && may_be_one_address(row))
    };
    if rows.iter().filter(|row| fits(row)).all(may_be_one_address) {
        return None;
    }
    let outlines = |row: &Row| {
        if !fits(row) {
            return lines::read(&row.join(","));
        }
        let mut names =
            row.iter().filter(|cell| !is_address(cell)).map(|cell| (!cell.is_empty()).then(|| cell.clone()));
        vec![Outline {
            page: None,
            url: Some(row[column].clone()),
            title: names.next().flatten(),
            site_url: None,
            folder: Vec::from_iter(names.next().flatten()),
        }]
    };
    let with_addresses = rows.iter().filter(|row| row.iter().any(|cell| cell.contains("://")));
    let is_table = with_addresses.clone().filter(|row| row.get(column).is_some_and(|cell| is_address(cell))).count()
        * 2
        > with_addresses.count();
    is_table.then(|| rows.iter().flat_map(outlines).collect())
}
