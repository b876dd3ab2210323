//! One download's attempts. It resumes only where the server proves that the bytes are the same.

use super::ending::Ending;
use super::throttle::Throttle;
use super::{Message, folder, limits, names};
use crate::engine::context::Context;
use crate::engine::live::Transferring;
use crate::engine::service::Mailbox;
use crate::feed;
use crate::files::{self, Expected, IfExists, Saved};
use crate::http::{self, Address, Priority, Request, Response, Trace, Transfer};
use crate::model::{Download, DownloadId, DownloadState, Error, Fault, FetchError, FileKind, Result, Validators};
use crate::tasks::Cancel;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A server need not say how long a file is, and others write to the disk too.
const CHECK_ROOM_EVERY: usize = 1 << 20;
const SNIFFED_BYTES: usize = 1024;
const SPEED_SAMPLE: Duration = Duration::from_millis(250);

pub fn start(
    context: &Arc<Context>,
    mailbox: &Mailbox<Message>,
    id: DownloadId,
    cancel: Cancel,
    throttle: Arc<Throttle>,
) {
    let context = context.clone();
    let mailbox = mailbox.clone();
    // As a task, since the keyring or a sleeping drive may keep it waiting.
    context.tasks.clone().run(move || match prepare(&context, id) {
        Ok((request, download)) => {
            let transfer = FileTransfer {
                context: context.clone(),
                mailbox,
                download,
                throttle,
                offset: 0,
                furthest: 0,
                finished: None,
                local_error: None,
            };
            context.fetcher.submit(Request { cancel, ..request }, Box::new(transfer));
        }
        Err(error) => mailbox.send(Message::Ended(Box::new(Ending { id, path: None, result: Err(error) }))),
    });
}

fn prepare(context: &Context, id: DownloadId) -> Result<(Request, Download)> {
    let (download, feed, folder) = context.read(|reader| {
        let download = reader.download(id)?.ok_or(Error::Cancelled)?;
        let feed = download.feed.map(|feed| reader.feed(feed)).transpose()?.flatten();
        Ok((download, feed, folder::present(reader)?))
    })?;
    if download.is_unasked {
        limits::check_network(context, &download)?;
        limits::check_room(&download, &folder, 0)?;
    }
    Ok((context.request_for(&download.url, feed.as_ref(), Priority::Urgent)?, download))
}

struct FileTransfer {
    context: Arc<Context>,
    mailbox: Mailbox<Message>,
    download: Download,
    throttle: Arc<Throttle>,
    /// Where this attempt asked to go on from.
    offset: u64,
    /// The most resumable bytes that any attempt before this one left.
    furthest: u64,
    finished: Option<(Saved, Validators)>,
    /// What went wrong on this machine. The fetcher hears only that the request was given up.
    local_error: Option<Error>,
}

impl Transfer for FileTransfer {
    fn begin(&mut self, _: Address) -> Vec<(&'static str, Vec<u8>)> {
        self.offset = self.resumable_bytes();
        self.furthest = self.furthest.max(self.offset);
        // Offsets into a compressed stream would mean nothing.
        let mut headers = vec![("Accept-Encoding", b"identity".to_vec())];
        match self.download.part_validator.clone().filter(|_| self.offset > 0) {
            Some(validator) => {
                headers.extend([("Range", format!("bytes={}-", self.offset).into_bytes()), ("If-Range", validator)])
            }
            None if self.download.has_good_file() => headers.extend(http::conditions(&self.download.validators)),
            None => {}
        }
        headers
    }

    fn receive(&mut self, mut response: Response) -> Result<(), Fault> {
        let total = match (response.status, response.headers.range()) {
            (200 | 203, _) => {
                self.offset = 0;
                response.length()
            }
            (206, Some((start, whole))) if start == self.offset && self.continues_part(&response) => {
                whole.or(self.download.total.filter(|_| start > 0))
            }
            (206 | 416, _) => {
                self.discard_part();
                return Err(Fault::Cut);
            }
            (304, _) if self.download.has_good_file() => return Ok(()),
            (status, _) => return Err(Fault::Status(status)),
        };
        let head = read_head(&mut response)?;
        let is_page = feed::guess(&head) == FileKind::Html
            || (response.headers.mime().as_deref() == Some("text/html") && head.trim_ascii_start().starts_with(b"<"));
        let is_playable = self.download.mime.as_deref().is_some_and(crate::model::media::is_playable);
        let is_error_record =
            is_playable && response.headers.mime().is_some_and(|mime| mime.ends_with("json")) && head.starts_with(b"{");
        if self.offset == 0 && (is_error_record || (is_page && !names::may_be_a_page(&self.download))) {
            return Err(Fault::PageInsteadOfFile);
        }
        if self.offset == 0 && head.is_empty() {
            return Err(Fault::EmptyFile);
        }
        match self.save(response, &head, total) {
            Ok(()) => Ok(()),
            Err(Error::Fetch(error)) => Err(error.fault),
            Err(Error::WrongLength) => Err(Fault::Cut),
            Err(error) => {
                self.local_error = Some(error);
                Err(Fault::Cancelled)
            }
        }
    }

    fn gained(&self) -> bool {
        self.resumable_bytes() > self.furthest
    }

    fn finish(self: Box<Self>, result: Result<(), FetchError>, _: Trace) {
        let Self { mailbox, download, finished, local_error, .. } = *self;
        let result = local_error.map_or(result.map(|()| finished).map_err(Error::Fetch), Err);
        mailbox.send(Message::Ended(Box::new(Ending { id: download.id, path: download.path, result })));
    }
}

impl FileTransfer {
    fn resumable_bytes(&self) -> u64 {
        let part = self
            .download
            .path
            .as_ref()
            .filter(|_| self.download.part_validator.is_some())
            .map(|path| files::part_of(path));
        part.and_then(|part| part.metadata().ok()).map_or(0, |part| part.len())
    }

    fn discard_part(&self) {
        self.download.path.iter().for_each(|path| files::discard_part(path));
    }

    /// The part's own validator in the form of an answer's, an ETag being the one with quotes.
    fn part_validators(&self) -> Validators {
        match self.download.part_validator.clone().filter(|_| self.offset > 0) {
            Some(date) if date.ends_with(b" GMT") => Validators { etag: None, last_modified: Some(date) },
            etag => Validators { etag, last_modified: None },
        }
    }

    /// Some servers honour Range and ignore If-Range, so a 206 that names another version is refused.
    fn continues_part(&self, response: &Response) -> bool {
        let named = response.headers.validators();
        let own = self.part_validators();
        let agrees =
            |named: Option<Vec<u8>>, own: Option<Vec<u8>>| named.zip(own).is_none_or(|(named, own)| named == own);
        !response.headers.is_compressed()
            && agrees(named.etag, own.etag)
            && agrees(named.last_modified, own.last_modified)
    }

    /// Records the path and the part's validator before any byte is written under them.
    fn claim_path(&mut self, response: &Response, total: Option<u64>) -> Result<PathBuf> {
        let mut download = self.download.clone();
        // A broken transfer may be going on over another connection.
        limits::check_network(&self.context, &download)?;
        if self.offset == 0 {
            // First, so that no kill can leave old bytes under a new validator.
            self.discard_part();
            if download.sha256.is_some()
                && download.path.as_deref().and_then(|path| files::sha256_of(path).ok()) != download.sha256
            {
                download.forget_file();
            }
            download.part_validator = response.headers.strong_validator().filter(|_| !response.headers.is_compressed());
        }
        let wanted = self
            .context
            .read(folder::present)?
            .join(names::relative_path(&download, response.headers.mime().as_deref()));
        let target = download.path.clone().unwrap_or(wanted.clone());
        folder::make_parent(&target)?;
        limits::check_room(
            &download,
            target.parent().unwrap_or(&target),
            total.unwrap_or(0).saturating_sub(self.offset),
        )?;
        download.state = DownloadState::Running;
        download.error = None;
        download.total = if download.sha256.is_some() { download.total } else { total };
        self.download = self.context.write(|writer| {
            writer.download(download.id)?.ok_or(Error::Cancelled)?;
            let is_free = |path: &PathBuf| {
                !path.exists() && !files::part_of(path).exists() && writer.is_path_taken(path) == Ok(false)
            };
            download.path = download.path.or_else(|| files::numbered(&wanted).find(is_free));
            writer.save_download(&download).map(|()| download)
        })?;
        self.download.path.clone().ok_or_else(|| Error::writing(&wanted)(std::io::ErrorKind::AlreadyExists.into()))
    }

    fn save(&mut self, mut response: Response, mut head: &[u8], total: Option<u64>) -> Result<()> {
        let validators = self.part_validators().updated_by(&response.headers.validators());
        let path = self.claim_path(&response, total)?;
        let context = &self.context;
        let mut unchecked = 0;
        let read = |buffer: &mut [u8]| {
            if self.download.is_unasked && unchecked >= CHECK_ROOM_EVERY {
                unchecked = 0;
                limits::check_room(&self.download, path.parent().unwrap_or(&path), 0)?;
            }
            if !head.is_empty() {
                return Ok(std::io::Read::read(&mut head, buffer).unwrap_or(0));
            }
            let limit = context
                .settings()
                .speed_limit_kb_per_s
                .filter(|&limit| limit > 0)
                .map(|limit| limit.saturating_mul(1000));
            let room = limit.map_or(buffer.len(), |limit| buffer.len().min((limit / 10) as usize));
            let count =
                response.read(&mut buffer[..room]).map_err(|fault| FetchError { host: String::new(), fault })?;
            if let Some(limit) = limit {
                self.throttle.wait(&*context.options.clock, count, limit);
            }
            unchecked += count;
            Ok(count)
        };
        let if_exists = if self.download.sha256.is_some() { IfExists::Replace } else { IfExists::Number };
        let expected = Expected { resume_at: self.offset, length: total, sha256: None, if_exists };
        let start = Transferring { bytes: self.offset, total, bytes_per_second: 0.0, resumed: self.offset > 0 };
        self.finished = Some((
            files::stream_to_file(&path, expected, read, speedometer(context, self.download.id, start))?,
            validators,
        ));
        Ok(())
    }
}

/// Hears the running total of bytes, and shows it with a smoothed speed.
fn speedometer(context: &Context, id: DownloadId, mut shown: Transferring) -> impl FnMut(u64) {
    let mut sampled_at = None::<Instant>;
    move |bytes| {
        let elapsed = sampled_at.map(|then| then.elapsed());
        if elapsed.is_some_and(|elapsed| elapsed < SPEED_SAMPLE) {
            return;
        }
        let speed = elapsed.map_or(0.0, |elapsed| (bytes - shown.bytes) as f64 / elapsed.as_secs_f64());
        shown.bytes_per_second =
            if shown.bytes_per_second == 0.0 { speed } else { 0.8 * shown.bytes_per_second + 0.2 * speed };
        shown.bytes = bytes;
        sampled_at = Some(Instant::now());
        context.update_live(|live| live.downloads.extend([(id, shown)]));
    }
}

fn read_head(response: &mut Response) -> Result<Vec<u8>, Fault> {
    let mut head = vec![0; SNIFFED_BYTES];
    let mut filled = 0;
    while filled < head.len() {
        match response.read(&mut head[filled..])? {
            0 => break,
            read => filled += read,
        }
    }
    head.truncate(filled);
    Ok(head)
}
