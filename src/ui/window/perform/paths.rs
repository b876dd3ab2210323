//! Requests that need a file or a folder from the user.

use crate::article::privacy;
use crate::desktop::{Picked, Wanted};
use crate::engine::{Command, OldFiles, PrivateFeeds};
use crate::model::DownloadState;
use crate::ui::sheets::general::{Confirm, Prompt};
use crate::ui::shell::intent::{Intent, PathRequest};
use crate::ui::shell::{OnReply, Shell};
use crate::ui::window::Window;
use std::path::PathBuf;

/// A path as people type or paste it: quoted, from `~`, or as a `file:` address.
pub(super) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim_matches(['"', '\'']);
    let from_home = || Some(std::env::home_dir()?.join(typed.strip_prefix('~')?.trim_start_matches(['/', '\\'])));
    let from_address = || crate::files::path_of_address(typed);
    from_home().or_else(from_address).unwrap_or_else(|| std::path::absolute(typed).unwrap_or_else(|_| typed.into()))
}

impl Window {
    pub(super) fn pick_path(&mut self, request: PathRequest) {
        let (title, wanted) = request.question();
        let (then, answer) = self.shell.waker.channel();
        let backups = self.shell.library.backups();
        let folder = (matches!(request, PathRequest::Restore) && backups.exists()).then_some(backups);
        self.picking = Some((request, answer));

        self.shell.desktop.pick(title, wanted, folder, Box::new(then));
    }

    pub(super) fn take_picked_path(&mut self) {
        let Some(picked) = self.picking.as_ref().and_then(|(_, answer)| answer.try_recv().ok()) else { return };
        match (self.picking.take(), picked) {
            (Some((request, _)), Picked::Path(path)) => self.use_path(request, path),
            (Some((request, _)), Picked::NoDialog) => self.ask_for_path(request),
            // A dialog that failed slowly looks the same as one that was cancelled.
            (Some((request, _)), Picked::Cancelled) => self.shell.show_message_with(
                t!("window-nothing-was-chosen"),
                vec![(t!("window-type-a-path"), Intent::TypePath(request))],
            ),
            (None, _) => {}
        }
    }

    pub(super) fn ask_for_path(&mut self, request: PathRequest) {
        let (title, wanted) = request.question();
        let (note, suggestion) = match wanted {
            Wanted::File => (t!("window-type-path-file"), String::new()),
            Wanted::NewFile(name) => (t!("window-type-path-file-write"), format!("~/{name}")),
            Wanted::Folder => (t!("window-type-path-folder"), String::new()),
        };
        let prompt =
            Prompt::new(title, t!("window-continue"), &[(t!("window-path"), &suggestion)], move |shell, typed| {
                shell
                    .intents
                    .extend((!typed[0].is_empty()).then(|| Intent::TypedPath(request.clone(), typed_path(&typed[0]))));
            });
        self.open(prompt.noting(note));
    }

    /// Asks before replacing a file, as a file dialog would have.
    pub(super) fn use_typed_path(&mut self, request: PathRequest, path: PathBuf) {
        if matches!(request.question().1, Wanted::NewFile(_)) && path.is_file() {
            let text = t!("window-file-exists", path = path.display().to_string());
            self.open(Confirm::new(t!("window-replace-the-file"), text, t!("window-replace"), move |shell| {
                shell.intents.push(Intent::UsePath(request.clone(), path.clone()))
            }));
        } else {
            self.use_path(request, path);
        }
    }

    pub(super) fn use_path(&mut self, request: PathRequest, path: PathBuf) {
        let command = match request {
            PathRequest::Import => Command::ImportFile(path),
            PathRequest::Export(private) => Command::Export { file: path, private },
            PathRequest::ExportDownloads(ids) => Command::ExportDownloads { ids, folder: path },
            PathRequest::ExportArticles(ids, format) => Command::ExportArticles { ids, format, path },
            PathRequest::BackUp => Command::BackUp(path),
            PathRequest::Restore => {
                let text = t!("window-restore-text", path = path.display().to_string());
                return self.open(Confirm::new(
                    t!("window-restore-this-backup"),
                    text,
                    t!("window-restore"),
                    move |shell| shell.intents.push(Intent::Restore(path.clone())),
                ));
            }
            PathRequest::DownloadFolder => return self.set_download_folder(Some(path)),
        };
        self.shell.send(command, OnReply::ShowReport);
    }

    /// A paid feed's address is its password, so the user is asked whether those go into the file.
    pub(super) fn export_subscriptions(&mut self) {
        const NAMES_SHOWN: usize = 12;
        let private =
            self.shell.overview.feeds.iter().filter(|feed| !feed.removed && privacy::looks_private(&feed.url));
        let names: Vec<String> = private.map(|feed| privacy::safe_title(&feed.title)).collect();
        if names.is_empty() {
            return self.pick_path(PathRequest::Export(PrivateFeeds::Include));
        }
        let shown =
            names.iter().take(NAMES_SHOWN).map(String::as_str).chain((names.len() > NAMES_SHOWN).then_some("…"));
        let text = t!("window-private-text", count = names.len(), names = shown.collect::<Vec<_>>().join(", "));
        let export = |private| move |shell: &mut Shell| shell.intents.push(Intent::Pick(PathRequest::Export(private)));
        self.open(
            Confirm::new(
                t!("window-export-private-feeds-too"),
                text,
                t!("window-export-all"),
                export(PrivateFeeds::Include),
            )
            .or(t!("window-leave-them-out"), export(PrivateFeeds::LeaveOut)),
        );
    }

    pub(super) fn set_download_folder(&mut self, folder: Option<PathBuf>) {
        let count =
            self.shell.overview.downloads.iter().filter(|download| download.state == DownloadState::Done).count();
        let set = |files| {
            let command = Command::SetDownloadFolder { folder: folder.clone(), files };
            move |shell: &mut Shell| shell.send(command.clone(), OnReply::ShowReport)
        };
        if count == 0 {
            return set(OldFiles::Leave)(&mut self.shell);
        }
        let text = t!("window-move-files-text", count);
        self.open(
            Confirm::new(t!("window-move-files-new-folder"), text, t!("window-move-files"), set(OldFiles::Move))
                .or(t!("window-leave-them"), set(OldFiles::Leave)),
        );
    }
}
