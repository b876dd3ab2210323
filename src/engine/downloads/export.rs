//! Copies finished files to a folder, with checksums and a manifest that anyone can check them by.

use super::folder;
use crate::article::privacy;
use crate::engine::command::{Outcome, Reply};
use crate::engine::reply::Task;
use crate::files::{self, Expected};
use crate::model::{Download, DownloadId, Error, FeedId, Job, Note, Report, Result, Summary};
use crate::store::Reader;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(Serialize, Deserialize)]
struct Record {
    file: String,
    sha256: String,
    bytes: u64,
    url: String,
    title: String,
    feed: String,
    published: String,
    etag: Option<String>,
    last_modified: Option<String>,
}

enum Copy {
    Made,
    AlreadyThere,
}

struct Export<'a> {
    task: &'a Task,
    folder: &'a Path,
    /// Those in each feed's own address, which its files' addresses may repeat in any form.
    tokens: BTreeMap<FeedId, Vec<String>>,
    /// File name to checksum, earlier exports included.
    sums: BTreeMap<String, String>,
    records: BTreeMap<String, Record>,
    done_bytes: u64,
    total_bytes: u64,
}

pub fn export(task: &Task, ids: Option<Vec<DownloadId>>, folder: &Path) -> Reply {
    let mut downloads = task.context.read(Reader::downloads)?;
    downloads.retain(|download| download.sha256.is_some() && ids.as_ref().is_none_or(|ids| ids.contains(&download.id)));
    if downloads.is_empty() {
        return Ok(Outcome::Done(Summary::NothingToExport.into()));
    }
    fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    let sums_path = folder.join("SHA256SUMS");
    let sums = read_sums(&sums_path).ok_or_else(|| Error::NotChecksums(sums_path.clone()))?;
    let (manifest_path, records) = read_manifest(folder);
    let tokens =
        task.context.read(Reader::feeds)?.iter().map(|feed| (feed.id, privacy::tokens_in(&feed.url))).collect();
    let total_bytes = downloads.iter().map(|download| download.bytes).sum();
    let mut export = Export { task, folder, tokens, sums, records, done_bytes: 0, total_bytes };
    let mut copied = 0;
    let mut identical = 0;
    let mut notes = Vec::new();
    for download in &downloads {
        match export.copy(download) {
            Ok(Copy::Made) => copied += 1,
            Ok(Copy::AlreadyThere) => identical += 1,
            // This file cannot be exported, but the others can.
            Err(error @ (Error::Read { .. } | Error::WrongHash)) => {
                notes.push(Note::NotExported { title: download.title.clone(), error })
            }
            Err(error) => {
                notes.push(Note::Error(error));
                break;
            }
        }
        export.done_bytes += download.bytes;
    }
    // Also after a failure: what was copied should be checkable.
    notes.extend(export.write_lists(&sums_path, &manifest_path).err().map(Note::Error));
    let report = Report::from(Summary::ExportedFiles { copied, identical, path: folder.to_owned() }).with_notes(notes);
    Ok(Outcome::judged(report))
}

/// An address without its token. The manifest of an earlier version may still have one.
fn public_address(address: &str) -> String {
    url::Url::parse(address)
        .ok()
        .filter(|_| privacy::looks_private(address))
        .map_or_else(|| address.to_owned(), |url| privacy::redact(&url))
}

/// `None` if the file is there but is something else.
fn read_sums(path: &Path) -> Option<BTreeMap<String, String>> {
    let text = if path.exists() { fs::read_to_string(path).ok()? } else { String::new() };
    let line = |line: &str| {
        let (sha256, name) = line.split_once(' ').filter(|(sha256, _)| sha256.len() == 64)?;
        Some((name.strip_prefix([' ', '*']).unwrap_or(name).to_owned(), sha256.to_ascii_lowercase()))
    };
    text.trim_start_matches('\u{feff}').lines().filter(|line| !line.trim().is_empty()).map(line).collect()
}

/// Our manifest in the folder, under another name if someone else's has the usual one.
fn read_manifest(folder: &Path) -> (PathBuf, BTreeMap<String, Record>) {
    let usual = folder.join("manifest.json");
    let read = |path: &Path| {
        if path.exists() { serde_json::from_slice::<Vec<Record>>(&fs::read(path).ok()?).ok() } else { Some(Vec::new()) }
    };
    let (path, records) = files::numbered(&usual)
        .find_map(|path| Some((read(&path)?, path)))
        .map_or((usual.clone(), Vec::new()), |(records, path)| (path, records));
    (
        path,
        records
            .into_iter()
            .map(|record| (record.file.clone(), Record { url: public_address(&record.url), ..record }))
            .collect(),
    )
}

impl Export<'_> {
    fn write_lists(&mut self, sums_path: &Path, manifest_path: &Path) -> Result<()> {
        self.sums.retain(|name, _| self.folder.join(name).exists());
        if self.sums.is_empty() {
            return Ok(());
        }
        let sums: String = self.sums.iter().map(|(name, sha256)| format!("{sha256}  {name}\n")).collect();
        files::replace(sums_path, sums.as_bytes())?;
        let listed: Vec<&Record> =
            self.records.values().filter(|record| self.sums.get(&record.file) == Some(&record.sha256)).collect();
        let manifest = serde_json::to_string_pretty(&listed).unwrap_or_default() + "\n";
        files::replace(manifest_path, manifest.as_bytes())
    }

    fn copy(&mut self, download: &Download) -> Result<Copy> {
        let source = download.path.clone().unwrap_or_default();
        let sha256 = download.sha256.clone().unwrap_or_default();
        let subfolder = self.folder.join(source.parent().and_then(Path::file_name).unwrap_or_default());
        let mut target = PathBuf::new();
        for candidate in files::numbered(&subfolder.join(source.file_name().unwrap_or_default())) {
            match files::sha256_of(&candidate) {
                Ok(there) if there == sha256 => {
                    self.record(download, &candidate);
                    return Ok(Copy::AlreadyThere);
                }
                // Another file has the name. If it has changed since it was listed, its line is no longer true.
                Ok(there) => {
                    let name = self.name_of(&candidate);
                    self.sums.retain(|listed, sum| *listed != name || *sum == there);
                }
                Err(_) if candidate.symlink_metadata().is_err() && !files::part_of(&candidate).exists() => {
                    target = candidate;
                    break;
                }
                Err(_) => {}
            }
        }
        let mut reader = fs::File::open(&source).map_err(Error::reading(&source))?;
        folder::make_parent(&target)?;
        let read = |buffer: &mut [u8]| {
            self.task.check_cancel().and_then(|()| reader.read(buffer).map_err(Error::reading(&source)))
        };
        let progress = |bytes| self.task.progress(Job::ExportingFiles, self.done_bytes + bytes, self.total_bytes);
        let saved =
            files::stream_to_file(&target, Expected { sha256: Some(&sha256), ..Expected::default() }, read, progress)
                .inspect_err(|_| {
                files::discard_part(&target);
                // This succeeds only if the folder is empty.
                let _ = fs::remove_dir(&subfolder);
            })?;
        self.record(download, &saved.path);
        Ok(Copy::Made)
    }

    fn name_of(&self, path: &Path) -> String {
        files::with_slashes(path.strip_prefix(self.folder).unwrap_or(path))
    }

    fn record(&mut self, download: &Download, path: &Path) {
        let tokens = download.feed.and_then(|feed| self.tokens.get(&feed)).into_iter().flatten();
        let record = Record {
            file: self.name_of(path),
            sha256: download.sha256.clone().unwrap_or_default(),
            bytes: download.bytes,
            url: tokens.fold(public_address(&download.url), |url, token| url.replace(token, "…")),
            title: download.title.clone(),
            feed: privacy::safe_title(&download.feed_title),
            published: download.published.to_string(),
            etag: download.validators.etag_text(),
            last_modified: download.validators.last_modified_text(),
        };
        self.sums.insert(record.file.clone(), record.sha256.clone());
        self.records.insert(record.file.clone(), record);
    }
}
