//! Lists that a spreadsheet has saved: CSV with commas, semicolons or tabs, with a header or without.

use super::lines::{is_whole_address, looks_like_address};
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
    "url",
    "address",
    "link",
    "rss",
    "feed",
    "channelurl",
    "uri",
];

const TITLE: &[&str] = &["title", "name", "feedtitle", "feedname", "channeltitle", "text", "feed"];
const FOLDER: &[&str] = &["folder", "category", "group", "categories", "tag", "tags", "label"];
const SITE: &[&str] = &["htmlurl", "siteurl", "website", "site", "homepage"];
/// Only the exports of Pocket and Instapaper have these.
const READ_LATER: &[&str] = &["timeadded", "selection"];
type Row = Vec<String>;
/// `None` if the text is no table.
pub fn read(text: &str) -> Result<Option<Vec<Outline>>, ParseError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let tables: Vec<Vec<Row>> = b",;\t|".iter().map(|&delimiter| rows(&text, delimiter)).collect();
    let headers = tables.iter().filter_map(|rows| Some((rows, header_in(rows)?)));
    match headers.rev().max_by_key(|(rows, at)| rows[*at].len()) {
        Some((rows, at)) => by_header(&rows[at], &rows[at + 1..]).map(Some),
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
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty()) && !row[0].starts_with("# ")).collect()
}

/// The columns that have one of these names, the surest first.
fn columns<'a>(header: &'a Row, names: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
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
    let holds_addresses =
        |column: &usize| rows.iter().any(|row| row.get(*column).is_some_and(|cell| looks_like_address(cell)));
    let feed = columns(header, FEED).find(holds_addresses).ok_or(ParseError::NoAddresses)?;
    let [title, folder, site] =
        [TITLE, FOLDER, SITE].map(|names| columns(header, names).find(|&column| column != feed));
    let outline = |row: &Row| {
        let cell = |column: Option<usize>| row.get(column?).filter(|cell| !cell.is_empty()).cloned();
        // A comma in an address that was not quoted splits it, which only a table of one column can undo.
        let url = if header.len() == 1 { row.join(",") } else { cell(Some(feed)).unwrap_or_default() };
        Outline {
            url: Some(url),
            title: cell(title).or_else(|| row.first().filter(|_| cell(Some(feed)).is_none()).cloned()),
            site_url: cell(site),
            folder: Vec::from_iter(cell(folder)),
        }
    };
    Ok(rows.iter().filter(|row| *row != header).map(outline).collect())
}

/// Rows like `address,Title` or `Title,address,Folder`. Each must have one address, and all in the same column.
fn without_header(rows: &[Row]) -> Option<Vec<Outline>> {
    let is_address = |cell: &String| !cell.contains(' ') && is_whole_address(cell);
    let first = rows.iter().position(|row| row.iter().any(is_address))?;
    let column = rows[first].iter().position(is_address)?;
    let rows = &rows[first..];
    let fits = |row: &Row| {
        row.get(column).is_some_and(is_address) && row.iter().filter(|cell| cell.contains("://")).count() == 1
    };
    // In a plain list, `?ports=north,south` and `/1,2` are single addresses.
    let continues_address = |row: &Row| {
        column == 0
            && row.get(1).is_some_and(|next| {
                !next.contains(' ')
                    && (row[0].contains('?')
                        || next.contains(['/', '='])
                        || next.starts_with(|first: char| first.is_ascii_digit()))
            })
    };
    if !rows.iter().all(fits) || rows.iter().any(continues_address) || rows.iter().all(|row| row.len() == 1) {
        return None;
    }
    let outline = |row: &Row| {
        let mut others = row
            .iter()
            .enumerate()
            .filter(|(index, _)| *index != column)
            .map(|(_, cell)| Some(cell.clone()).filter(|cell| !cell.is_empty()));
        Outline {
            url: Some(row[column].clone()),
            title: others.next().flatten(),
            site_url: None,
            folder: Vec::from_iter(others.next().flatten()),
        }
    };
    Some(rows.iter().map(outline).collect())
}
