//! The download folder: whether it is there, and changing it.

use crate::engine::command::{OldFiles, Outcome, Reply};
use crate::engine::reply::Task;
use crate::files::{self, Expected};
use crate::model::{Download, DownloadState, Error, Job, Note, Report, Result, Settings, Summary};
use crate::store::Reader;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Keeps a chosen folder from ever being empty, as the mount point of an absent drive is.
const MARKER: &str = ".dripfeed";
/// The folder, unless its drive is absent. A chosen one is never made anew, which would fill the disk beneath.
pub fn present(reader: &Reader) -> Result<PathBuf> {
    let folder = reader.download_folder()?;
    if reader.settings()?.download_folder.is_none() {
        fs::create_dir_all(&folder).map_err(Error::writing(&folder))?;
        return Ok(folder);
    }
    let is_there = match fs::read_dir(&folder).map(|mut files| files.next().is_none()) {
        Ok(is_empty) => !is_empty || !reader.expects_files_in_folder()?,
        Err(_) => false,
    };
    if is_there { Ok(folder) } else { Err(Error::DownloadFolderMissing(folder)) }
}

/// Makes the folder that a file goes in, but nothing above that.
pub fn make_parent(file: &Path) -> Result<()> {
    let Some(parent) = file.parent().filter(|parent| !parent.is_dir()) else { return Ok(()) };
    match fs::create_dir(parent) {
        Err(error) if !parent.is_dir() => Err(Error::writing(parent)(error)),
        _ => Ok(()),
    }
}

/// `Feed/Episode.mp3` in `folder`.
fn counterpart(file: &Path, folder: &Path) -> PathBuf {
    folder.join(file.parent().and_then(Path::file_name).unwrap_or_default()).join(file.file_name().unwrap_or_default())
}

/// Each file's record is right at every moment, so a kill halfway loses none.
pub fn set_folder(task: &Task, chosen: Option<PathBuf>, old_files: OldFiles) -> Reply {
    let folder = chosen.clone().unwrap_or_else(|| task.context.library.downloads());
    fs::create_dir_all(&folder).map_err(Error::writing(&folder))?;
    if chosen.is_some() {
        fs::write(folder.join(MARKER), "").map_err(Error::writing(&folder))?;
    }
    let downloads = task.write(|writer| {
        let downloads = writer.downloads()?;
        writer.save_settings(&Settings { download_folder: chosen, ..writer.settings()? })?;
        for (id, old) in downloads.iter().filter_map(|download| Some((download.id, download.path.as_ref()?))) {
            // The user may have moved the files already.
            let new = counterpart(old, &folder);
            writer.set_download_path(id, if !old.exists() && new.exists() { &new } else { old })?;
        }
        writer.downloads()
    })?;
    let is_to_move = |download: &&Download| {
        download.state == DownloadState::Done
            && download.path.as_ref().is_some_and(|path| *path != counterpart(path, &folder))
    };
    let to_move: Vec<&Download> = downloads.iter().filter(|_| old_files == OldFiles::Move).filter(is_to_move).collect();
    let total = to_move.iter().map(|download| download.bytes).sum();
    let mut done = 0;
    let mut moved = 0;
    let mut notes = Vec::new();
    for download in to_move.into_iter().take_while(|_| !task.cancel.is_cancelled()) {
        match move_file(task, download, &folder, |bytes| task.progress(Job::MovingFiles, done + bytes, total)) {
            Ok(()) => moved += 1,
            Err(error) => notes.push(Note::NotMoved { title: download.title.clone(), error }),
        }
        done += download.bytes;
    }
    let report = Report { notes, ..Report::from(Summary::DownloadFolderSet { moved }).irreversible() };
    Ok(Outcome::judged(report))
}

fn move_file(task: &Task, download: &Download, folder: &Path, progress: impl FnMut(u64)) -> Result<()> {
    let old = download.path.clone().unwrap_or_default();
    let mut new = counterpart(&old, folder);
    // The new folder may be the old one under another name.
    if fs::canonicalize(&new).is_ok_and(|new| fs::canonicalize(&old).is_ok_and(|old| old == new)) {
        return task.context.write(|writer| writer.set_download_path(download.id, &new));
    }
    make_parent(&new)?;
    // A link costs nothing, where both folders are on one drive.
    if fs::hard_link(&old, &new).is_ok() {
        files::sync_name(&new);
    } else {
        let mut source = fs::File::open(&old).map_err(Error::reading(&old))?;
        let read =
            |buffer: &mut [u8]| task.check_cancel().and_then(|()| source.read(buffer).map_err(Error::reading(&old)));
        new = files::stream_to_file(&new, Expected::default(), read, progress)
            .inspect_err(|_| files::discard_part(&new))?
            .path;
    }
    task.context.write(|writer| writer.set_download_path(download.id, &new))?;
    fs::remove_file(&old).map_err(Error::writing(&old))?;
    // This succeeds only if the feed's folder is empty.
    let _ = old.parent().map(fs::remove_dir);
    Ok(())
}
