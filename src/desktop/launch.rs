//! Starting another process of this program. The window is one of its own, so that closing it frees its memory.

use crate::model::EntryId;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const ARTICLE_LINK: &str = "dripfeed:article/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launch {
    pub data_dir: PathBuf,
    pub arguments: Vec<String>,
}

/// The article that a notification's link names.
pub fn article_in(link: &str) -> Option<EntryId> {
    link.strip_prefix(ARTICLE_LINK)?.parse().ok().map(EntryId)
}

/// After an update, Linux names the running program's file with a suffix that the new one lacks.
pub fn program() -> io::Result<PathBuf> {
    let path = std::env::current_exe()?;
    Ok(path.to_str().and_then(|path| path.strip_suffix(" (deleted)")).map(PathBuf::from).unwrap_or(path))
}

impl Launch {
    /// Opens the window, or raises the one that is open.
    pub fn window(data_dir: &Path, article: Option<EntryId>) -> Self {
        Self {
            data_dir: data_dir.to_owned(),
            arguments: Vec::from_iter(article.map(|id| format!("{ARTICLE_LINK}{id}"))),
        }
    }

    pub fn in_background(data_dir: &Path) -> Self {
        Self { data_dir: data_dir.to_owned(), arguments: vec!["--background".to_owned()] }
    }

    /// A run that is offline stays so in the processes that it starts.
    pub fn offline_if(mut self, is_offline: bool) -> Self {
        self.arguments.extend(is_offline.then(|| "--offline".to_owned()));
        self
    }

    pub(super) fn all_arguments(&self) -> Vec<OsString> {
        let own = self.arguments.iter().map(OsString::from);
        ["--data-dir".into(), self.data_dir.clone().into()].into_iter().chain(own).collect()
    }

    pub(super) fn start(&self) {
        match program().and_then(|program| self.detached(program).spawn()) {
            // Or it would linger as a zombie.
            Ok(mut child) => drop(std::thread::spawn(move || child.wait())),
            Err(error) => log::error!("Dripfeed could not be started: {error}"),
        }
    }

    /// Neither our terminal's Ctrl+C nor its closing reaches it.
    fn detached(&self, program: PathBuf) -> Command {
        let mut command = Command::new(program);
        command.args(self.all_arguments()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x8); // DETACHED_PROCESS
        command
    }
}
