//! Tables and JSON on a terminal. What feeds wrote passes through as text only.

use super::args::Format;
use crate::catalog::in_english;
use crate::model::{Error, Result, shorten};
use serde_json::Value;
use std::io::{self, BufWriter, IsTerminal, Write};
use unicode_width::UnicodeWidthStr;

const WIDEST_CELL: usize = 70;

/// Control characters would drive the terminal, and direction overrides would reorder the line.
fn is_unprintable(character: char) -> bool {
    (character.is_control() && !matches!(character, '\n' | '\t'))
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn warn(message: &str) {
    // There is nowhere else to say it.
    let _ = writeln!(io::stderr(), "dripfeed: {}", printable(message));
}

pub fn print(text: &str) -> Result<()> {
    to_stdout(|out| writeln!(out, "{}", printable(text)))
}

pub fn print_json(value: &Value) -> Result<()> {
    to_stdout(|out| writeln!(out, "{}", json_text(value)))
}

fn printable(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}

/// Prints through `write`. A reader that has had enough, like `head`, is no error.
pub fn to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::writing("/dev/stdout".as_ref())(error)),
        _ => Ok(()),
    }
}

/// Prints each line of JSON that `write` makes. Once the reader has had enough, `write` is cancelled.
pub fn lines_to_stdout<T: Default>(write: impl FnOnce(&mut dyn FnMut(String) -> Result<()>) -> Result<T>) -> Result<T> {
    let mut result = Ok(T::default());
    to_stdout(|out| {
        let mut printed = Ok(());
        result = write(&mut |line| {
            printed = writeln!(out, "{}", escaped(line));
            if printed.is_ok() { Ok(()) } else { Err(Error::Cancelled) }
        });
        printed
    })?;
    result.or_else(|error| if error.is_cancelled() { Ok(T::default()) } else { Err(error) })
}

/// At a terminal it is asked for, and not shown. The error is the message to print.
pub fn ask_for_password() -> Result<String, String> {
    let typed = if io::stdin().is_terminal() {
        eprint!("{} ", t!("cli-password-prompt"));
        console::Term::stderr().read_secure_line()
    } else {
        io::stdin().lines().next().unwrap_or(Ok(String::new()))
    };
    let password = typed.unwrap_or_default().trim_start_matches('\u{feff}').to_owned();
    if password.is_empty() { Err(t!("cli-no-password").to_owned()) } else { Ok(password) }
}

fn json_text(value: &Value) -> String {
    escaped(value.to_string())
}

/// JSON text with the same meaning, in which unprintable characters are escapes.
fn escaped(text: String) -> String {
    if !text.contains(is_unprintable) {
        return text;
    }
    text.chars().map(|c| if is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() }).collect()
}

/// Prints records as one JSON array, or as a table of some of their keys.
pub fn list(records: impl Iterator<Item = Result<Value>>, format: Format, columns: &[&str]) -> Result<()> {
    if format.json { in_english(|| json_array(records)) } else { table(records, columns) }
}

fn json_array(records: impl Iterator<Item = Result<Value>>) -> Result<()> {
    let mut failure = None;
    to_stdout(|out| {
        out.write_all(b"[")?;
        for (index, record) in
            records.map_while(|record| record.map_err(|error| failure = Some(error)).ok()).enumerate()
        {
            write!(out, "{}\n{}", if index > 0 { "," } else { "" }, json_text(&record))?;
        }
        out.write_all(b"\n]\n")
    })?;
    failure.map_or(Ok(()), Err)
}

fn table(records: impl Iterator<Item = Result<Value>>, columns: &[&str]) -> Result<()> {
    let mut rows = vec![columns.iter().map(|name| name.to_uppercase()).collect::<Vec<_>>()];
    for record in records {
        let record = record?;
        rows.push(columns.iter().map(|name| cell(&record[name])).collect());
    }
    // The last column is neither cut nor padded.
    let padded = columns.len().saturating_sub(1);
    rows.iter_mut().flat_map(|row| &mut row[..padded]).for_each(|cell| *cell = shorten(cell, WIDEST_CELL));
    let widths: Vec<usize> =
        (0..padded).map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0)).collect();
    to_stdout(|out| {
        rows.iter().try_for_each(|row| {
            let cells = row
                .iter()
                .zip(widths.iter().chain([&0]))
                .map(|(cell, width)| format!("{cell}{:1$}  ", "", width.saturating_sub(cell.width())));
            writeln!(out, "{}", cells.collect::<String>().trim_end())
        })
    })
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null | Value::Bool(false) => String::new(),
        Value::Bool(true) => t!("cli-yes").to_owned(),
        Value::String(text) => printable(text).replace(['\n', '\t'], " "),
        other => other.to_string(),
    }
}
