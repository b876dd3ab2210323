//! Runs one command on one article.

use crate::article;
use crate::engine::records;
use crate::model::{Error, Result, SendTarget, shorten};
use crate::store::Article;
use crate::tasks::Cancel;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const MOST_OUTPUT_BYTES: u64 = 256 << 10;
const LAST_ERROR_BYTES: u64 = 2000;
const LONGEST_COMPLAINT: usize = 300;

/// Returns its output, if that is to be shown. Cancelling ends the wait, and leaves the command running.
///
/// Its streams are files, not pipes, so that it neither blocks on us nor dies when we quit.
pub fn run(target: &SendTarget, article: &Article, cancel: &Cancel, limit: Option<Duration>) -> Result<String> {
    let (program, arguments) = target.command.split_first().ok_or(Error::IncompleteTarget)?;
    let failed = |error: io::Error| Error::NotStarted { program: program.clone(), detail: error.to_string() };
    let output = tempfile::tempfile().map_err(failed)?;
    let errors = tempfile::tempfile().map_err(failed)?;
    let start = || {
        Command::new(program)
            .args(arguments)
            .args(web_address(article))
            .current_dir(std::env::home_dir().filter(|home| home.is_dir()).unwrap_or_else(|| ".".into()))
            .stdin(input_for(article)?)
            .stdout(if target.shows_output { output.try_clone()?.into() } else { Stdio::null() })
            .stderr(errors.try_clone()?)
            .spawn()
    };
    let status = wait(start().map_err(failed)?, cancel, limit)?;
    if status.success() {
        return text_of(&output, 0, MOST_OUTPUT_BYTES).map_err(failed);
    }
    let said = last_line_of(&errors).unwrap_or_default();
    Err(Error::CommandFailed { status: status.code(), said })
}

/// Only a web address is passed on: it cannot be taken for an option or a local file.
fn web_address(article: &Article) -> Option<String> {
    let url = url::Url::parse(article.entry.url.as_deref()?).ok()?;
    matches!(url.scheme(), "http" | "https").then(|| article::links::without_tracking(url.as_str()).to_string())
}

fn input_for(article: &Article) -> io::Result<File> {
    let record = records::of_article(article);
    let mut file = tempfile::tempfile()?;
    file.write_all(format!("{record}\n").as_bytes())?;
    file.rewind().map(|()| file)
}

fn wait(mut child: Child, cancel: &Cancel, limit: Option<Duration>) -> Result<ExitStatus> {
    let started = Instant::now();
    loop {
        if let Some(status) = child.try_wait().map_err(|_| Error::Bug)? {
            return Ok(status);
        }
        if cancel.is_cancelled() {
            std::thread::spawn(move || child.wait());
            return Err(Error::Cancelled);
        }
        if limit.is_some_and(|limit| started.elapsed() > limit) {
            // It may have ended this moment.
            let _ = child.kill().and_then(|()| child.wait());
            return Err(Error::CommandTimedOut);
        }
        std::thread::sleep((started.elapsed() / 10).clamp(Duration::from_millis(2), Duration::from_millis(500)));
    }
}

fn last_line_of(file: &File) -> io::Result<String> {
    let end = text_of(file, file.metadata()?.len().saturating_sub(LAST_ERROR_BYTES), LAST_ERROR_BYTES)?;
    Ok(shorten(end.trim_end().rsplit(['\n', '\r']).next().unwrap_or_default(), LONGEST_COMPLAINT))
}

fn text_of(mut file: &File, from: u64, most_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(console::strip_ansi_codes(&String::from_utf8_lossy(&bytes)).into_owned())
}
