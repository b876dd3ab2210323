//! Copies finished files to a folder, with checksums and a manifest that anyone can check them by.

use crate::engine::reply::Task;
use crate::http::Fault;
use crate::http::file::{self, Expected};
use crate::model::{Download, DownloadId, human};
use crate::store::{Report, Store};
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

enum Trouble {
    /// This file cannot be exported; the others can.
    Source(String),
    Target(String),
}

struct Export<'a> {
    task: &'a Task,
    folder: &'a Path,
    /// File name to checksum, earlier exports included.
    sums: BTreeMap<String, String>,
    records: BTreeMap<String, Record>,
    done_bytes: u64,
    total_bytes: u64,
}

pub fn export(task: &Task, ids: Option<Vec<DownloadId>>, folder: &Path) -> Result<Report, String> {
    let mut downloads = task.context.read(Store::downloads)?;
    downloads.retain(|download| download.sha256.is_some() && ids.as_ref().is_none_or(|ids| ids.contains(&download.id)));
    if downloads.is_empty() {
        return Ok(Report::saying("There are no finished downloads to export."));
    }
    fs::create_dir_all(folder).map_err(|error| Fault::disk(folder, &error).explained())?;
    let sums_path = folder.join("SHA256SUMS");
    let sums = read_sums(&sums_path).ok_or_else(|| {
        format!("{} is not a list of checksums, so it was left alone and nothing was exported.", sums_path.display())
    })?;
    let (manifest_path, records) = read_manifest(folder);
    let total_bytes = downloads.iter().map(|download| download.bytes).sum();
    let mut export = Export { task, folder, sums, records, done_bytes: 0, total_bytes };

    let (mut copied, mut identical, mut problems) = (0_usize, 0, Vec::new());
    for download in &downloads {
        match export.copy(download) {
            Ok(true) => copied += 1,
            Ok(false) => identical += 1,
            Err(Trouble::Source(why)) => problems.push(why),
            Err(Trouble::Target(why)) => {
                problems.push(why);
                break;
            }
        }
        export.done_bytes += download.bytes;
    }
    // Also after a failure: what was copied should be checkable.
    export.sums.retain(|name, _| folder.join(name).exists());
    let listed = export.records.values().filter(|record| export.sums.get(&record.file) == Some(&record.sha256));
    let manifest = serde_json::to_string_pretty(&listed.collect::<Vec<_>>()).unwrap_or_default() + "\n";
    let sums: String = export.sums.iter().map(|(name, sha256)| format!("{sha256}  {name}\n")).collect();
    if !sums.is_empty() {
        let written = file::write_whole(&sums_path, sums.as_bytes(), true)
            .and_then(|_| file::write_whole(&manifest_path, manifest.as_bytes(), true));
        problems.extend(written.err().map(Fault::explained));
    }
    let skipped = if identical > 0 { format!("; {identical} already there") } else { String::new() };
    let message = format!("Exported {} to {}{skipped}.", human::plural(copied, "file"), folder.display());
    if problems.is_empty() { Ok(Report::saying(message)) } else { Err(format!("{}\n{message}", problems.join("\n"))) }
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
    let (path, records) = file::numbered(&usual)
        .find_map(|path| Some((read(&path)?, path)))
        .map_or((usual.clone(), Vec::new()), |(records, path)| (path, records));
    (path, records.into_iter().map(|record| (record.file.clone(), record)).collect())
}

impl Export<'_> {
    /// Says whether it had to copy the file.
    fn copy(&mut self, download: &Download) -> Result<bool, Trouble> {
        let (source, sha256) = (download.path.clone().unwrap_or_default(), download.sha256.clone().unwrap_or_default());
        let subfolder = self.folder.join(source.parent().and_then(Path::file_name).unwrap_or_default());
        let mut target = PathBuf::new();
        for candidate in file::numbered(&subfolder.join(source.file_name().unwrap_or_default())) {
            match file::sha256_of(&candidate) {
                Ok(there) if there == sha256 => {
                    self.record(download, &candidate);
                    return Ok(false);
                }
                // Another file has the name. If it has changed since it was listed, its line is no longer true.
                Ok(there) => {
                    let name = self.name_of(&candidate);
                    self.sums.retain(|listed, sum| *listed != name || *sum == there);
                }
                Err(_) if candidate.symlink_metadata().is_err() && !file::part_of(&candidate).exists() => {
                    target = candidate;
                    break;
                }
                Err(_) => {}
            }
        }
        let unreadable =
            |error| format!("“{}” was not exported: could not read {}: {error}.", download.title, source.display());
        let mut reader = fs::File::open(&source).map_err(|error| Trouble::Source(unreadable(error)))?;
        // Not `create_dir_all`: a drive that was pulled out must not be replaced by a folder of its name.
        if !subfolder.is_dir() {
            fs::create_dir(&subfolder).map_err(|error| Trouble::Target(Fault::disk(&subfolder, &error).explained()))?;
        }
        let read = |buffer: &mut [u8]| match self.task.cancel.is_cancelled() {
            true => Err(Fault::Cancelled),
            false => reader.read(buffer).map_err(|error| Fault::Unusable(error.to_string())),
        };
        let progress = |bytes| self.task.progress("Exporting", self.done_bytes + bytes, self.total_bytes, true);
        match file::stream_to_file(&target, Expected { sha256: Some(&sha256), ..Expected::default() }, read, progress) {
            Ok(saved) => {
                self.record(download, &saved.path);
                Ok(true)
            }
            Err(fault) => {
                file::discard_part(&target);
                // This succeeds only if the folder is empty.
                let _ = fs::remove_dir(&subfolder);
                Err(match fault {
                    Fault::Unusable(why) => Trouble::Source(format!("“{}” was not exported: {why}.", download.title)),
                    fault => Trouble::Target(fault.explained()),
                })
            }
        }
    }

    fn name_of(&self, path: &Path) -> String {
        let parts: Vec<_> =
            path.strip_prefix(self.folder).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
        parts.join("/")
    }

    fn record(&mut self, download: &Download, path: &Path) {
        let record = Record {
            file: self.name_of(path),
            sha256: download.sha256.clone().unwrap_or_default(),
            bytes: download.bytes,
            url: download.url.clone(),
            title: download.title.clone(),
            feed: download.feed_title.clone(),
            published: download.published.to_string(),
            etag: download.validators.etag_text(),
            last_modified: download.validators.last_modified_text(),
        };
        self.sums.insert(record.file.clone(), record.sha256.clone());
        self.records.insert(record.file.clone(), record);
    }
}
