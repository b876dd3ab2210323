//! One download's attempts. It resumes only where the server proves that the bytes are the same.

use super::files::discard_part;
use super::names;
use crate::engine::context::{Context, request_for};
use crate::engine::{Change, Transferring};
use crate::feed::{self, Guess};
use crate::http::file::{self, Expected, Saved};
use crate::http::{self, Cancel, Fault, Priority, Request, Response, Trace, Transfer};
use crate::model::{Download, DownloadId, DownloadState, Integrity, Validators, human};
use parking_lot::Mutex;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Left free for the library, which may be on the same disk.
const SPARE_BYTES: u64 = 1 << 20;
const SNIFFED_BYTES: usize = 1024;
const SPEED_SAMPLE: Duration = Duration::from_millis(250);

pub struct Finished {
    pub saved: Saved,
    pub validators: Validators,
}

/// Shares the speed limit between all downloads. It holds the moment when more may be read.
#[derive(Default)]
pub struct Throttle(Mutex<Duration>);

impl Throttle {
    fn pay(&self, context: &Context, bytes: usize, bytes_per_second: u64) {
        let now = context.options.clock.monotonic();
        let mut free_at = self.0.lock();
        *free_at = (*free_at).max(now) + Duration::from_secs_f64(bytes as f64 / bytes_per_second as f64);
        let wait = *free_at - now;
        drop(free_at);
        context.options.clock.sleep(wait, &Default::default());
    }
}

pub fn start(context: &Arc<Context>, id: DownloadId, cancel: Cancel, throttle: Arc<Throttle>) {
    let found = context
        .read(|store| store.download(id)?.map(|download| Ok((store.feed(download.feed)?, download))).transpose());
    let request = found.map_err(String::from).and_then(|found| {
        let (feed, download) = found.ok_or("The download is gone.")?;
        Ok((request_for(&download.url, feed.as_ref(), Priority::Urgent)?, download))
    });
    match request {
        Ok((request, download)) => {
            let transfer =
                FileTransfer { context: context.clone(), download, throttle, offset: 0, furthest: 0, finished: None };
            context.fetcher.submit(Request { cancel, ..request }, Box::new(transfer));
        }
        Err(why) => context.post(move |worker| {
            worker.download_ended(id, Err(http::Error { host: String::new(), fault: Fault::Disk(why) }))
        }),
    }
}

struct FileTransfer {
    context: Arc<Context>,
    download: Download,
    throttle: Arc<Throttle>,
    /// Where this attempt asked to go on from.
    offset: u64,
    /// The most resumable bytes that any attempt before this one left.
    furthest: u64,
    finished: Option<Finished>,
}

impl FileTransfer {
    fn resumable_bytes(&self) -> u64 {
        let part =
            self.download.path.as_ref().filter(|_| self.download.part_etag.is_some()).map(|path| file::part_of(path));
        part.and_then(|part| part.metadata().ok()).map_or(0, |part| part.len())
    }

    /// Whether a finished file is there that a 304 could vouch for.
    fn has_good_file(&self) -> bool {
        let download = &self.download;
        download.sha256.is_some()
            && download.integrity != Some(Integrity::Changed)
            && download.path.as_ref().is_some_and(|path| path.exists())
    }

    fn start_over(&mut self, why: &str) -> Fault {
        discard_part(&self.download);
        Fault::Cut(why.to_owned())
    }

    /// Records the path and the part's ETag before any byte is written under them.
    fn claim_path(&mut self, response: &Response, total: Option<u64>) -> Result<PathBuf, Fault> {
        let mut download = self.download.clone();
        if self.offset == 0 {
            // First, so that no kill can leave old bytes under a new ETag.
            discard_part(&download);
            if download.sha256.is_some()
                && download.path.as_deref().and_then(|path| file::sha256_of(path).ok()) != download.sha256
            {
                download.forget_file();
            }
            download.part_etag =
                response.validators().etag.filter(|etag| !etag.starts_with(b"W/") && !response.is_compressed());
        }
        let folder = self.context.settings().download_folder.unwrap_or_else(|| self.context.library.downloads());
        let wanted = folder.join(names::relative_path(&download, response.mime().as_deref()));
        let target_folder = download.path.as_deref().unwrap_or(&wanted).parent().unwrap_or(&folder).to_owned();
        std::fs::create_dir_all(&target_folder).map_err(|error| Fault::disk(&target_folder, &error))?;
        check_room(&target_folder, total.unwrap_or(0).saturating_sub(self.offset))?;
        download.state = DownloadState::Running;
        download.total = if download.sha256.is_some() { download.total } else { total };
        let claimed = self.context.write_and_wait(Change::Overview, move |store| {
            for path in file::numbered(&wanted) {
                if download.path.is_some() {
                    break;
                } else if !path.exists() && !file::part_of(&path).exists() && !store.is_path_taken(&path)? {
                    download.path = Some(path);
                }
            }
            store.save_download(&download).map(|()| download)
        });
        self.download = claimed.map_err(|error| Fault::Disk(error.into()))?;
        self.download.path.clone().ok_or_else(|| Fault::Disk("No free name was found for the file.".to_owned()))
    }
}

fn check_room(folder: &Path, needed: u64) -> Result<(), Fault> {
    match fs4::available_space(folder) {
        Ok(free) if free < needed.saturating_add(SPARE_BYTES) => Err(Fault::Disk(format!(
            "There is too little free space in {}: the file needs {} and {} is free.",
            folder.display(),
            human::bytes(needed),
            human::bytes(free)
        ))),
        _ => Ok(()),
    }
}

fn read_head(response: &mut Response) -> Result<Vec<u8>, Fault> {
    let (mut head, mut filled) = (vec![0; SNIFFED_BYTES], 0);
    while filled < head.len()
        && let read @ 1.. = response.read(&mut head[filled..])?
    {
        filled += read;
    }
    head.truncate(filled);
    Ok(head)
}

impl Transfer for FileTransfer {
    fn begin(&mut self, _: bool) -> Vec<(&'static str, Vec<u8>)> {
        self.offset = self.resumable_bytes();
        self.furthest = self.furthest.max(self.offset);
        // Offsets into a compressed stream would mean nothing.
        let mut headers = vec![("Accept-Encoding", b"identity".to_vec())];
        match self.download.part_etag.clone().filter(|_| self.offset > 0) {
            Some(etag) => {
                headers.extend([("Range", format!("bytes={}-", self.offset).into_bytes()), ("If-Range", etag)])
            }
            None if self.has_good_file() => headers.extend(http::conditions(&self.download.validators)),
            None => {}
        }
        headers
    }

    fn receive(&mut self, mut response: Response) -> Result<(), Fault> {
        let mut validators = response.validators();
        let total = match (response.status, response.range()) {
            (200 | 203, _) => {
                self.offset = 0;
                response.length()
            }
            (206, Some((start, whole)))
                if start == self.offset
                    && !response.is_compressed()
                    && (start == 0 || validators.etag.is_none() || validators.etag == self.download.part_etag) =>
            {
                validators.etag = validators.etag.or(self.download.part_etag.clone().filter(|_| start > 0));
                whole.or(self.download.total.filter(|_| start > 0))
            }
            (206 | 416, _) => return Err(self.start_over("it did not go on from where the download stopped")),
            (304, _) if self.has_good_file() => return Ok(()),
            (status, _) => return Err(Fault::Status(status)),
        };
        let head = read_head(&mut response)?;
        let is_page = feed::guess(&head) == Guess::Html
            || (response.mime().as_deref() == Some("text/html") && head.trim_ascii_start().starts_with(b"<"));
        if self.offset == 0 && is_page && !names::may_be_a_page(&self.download) {
            return Err(Fault::Unusable("it is a web page, perhaps a sign-in page, not the file".to_owned()));
        } else if self.offset == 0 && head.is_empty() {
            return Err(Fault::Unusable("the file is empty".to_owned()));
        }
        let path = self.claim_path(&response, total)?;

        let (context, id) = (&self.context, self.download.id);
        let mut head = head.as_slice();
        let read = |buffer: &mut [u8]| {
            let limit = context
                .settings
                .lock()
                .speed_limit_kb_per_s
                .filter(|&limit| limit > 0)
                .map(|limit| limit.saturating_mul(1000));
            let room = limit.map_or(buffer.len(), |limit| buffer.len().min((limit / 10) as usize));
            let count = if head.is_empty() {
                response.read(&mut buffer[..room])?
            } else {
                std::io::Read::read(&mut head, buffer).unwrap_or(0)
            };
            if let Some(limit) = limit {
                self.throttle.pay(context, count, limit);
            }
            Ok(count)
        };
        let mut shown = Transferring { bytes: self.offset, total, bytes_per_second: 0.0, resumed: self.offset > 0 };
        let mut sampled_at = None::<Instant>;
        let progress = |bytes: u64| {
            let elapsed = sampled_at.map(|then| then.elapsed());
            if elapsed.is_none_or(|elapsed| elapsed >= SPEED_SAMPLE) {
                let speed = elapsed.map_or(0.0, |elapsed| (bytes - shown.bytes) as f64 / elapsed.as_secs_f64());
                shown.bytes_per_second =
                    if shown.bytes_per_second == 0.0 { speed } else { 0.8 * shown.bytes_per_second + 0.2 * speed };
                (shown.bytes, sampled_at) = (bytes, Some(Instant::now()));
                context.update_live(|live| live.downloads.extend([(id, shown)]));
            }
        };
        let expected =
            Expected { resume_at: self.offset, length: total, sha256: None, replace: self.download.sha256.is_some() };
        self.finished = Some(Finished { saved: file::stream_to_file(&path, expected, read, progress)?, validators });
        Ok(())
    }

    fn gained(&self) -> bool {
        self.resumable_bytes() > self.furthest
    }

    fn finish(self: Box<Self>, result: Result<(), http::Error>, _: Trace) {
        let (id, finished) = (self.download.id, self.finished);
        self.context.post(move |worker| worker.download_ended(id, result.map(|()| finished)));
    }
}
