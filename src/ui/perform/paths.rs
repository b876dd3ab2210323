//! Errands that need a file or a folder from the user.

use crate::engine::Command;
use crate::ui::desktop::{Picked, Wanted};
use crate::ui::sheets::general::{Confirm, Prompt};
use crate::ui::shell::After;
use crate::ui::shell::intent::{Errand, Intent};
use crate::ui::window::Window;
use std::path::PathBuf;
use std::time::Duration;

/// A path as people type or paste it: quoted, from `~`, or as a `file:` address.
fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim_matches(['"', '\'']);
    let from_home = || Some(std::env::home_dir()?.join(typed.strip_prefix('~')?.trim_start_matches(['/', '\\'])));
    let from_address = || url::Url::parse(typed).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok();
    from_home().or_else(from_address).unwrap_or_else(|| std::path::absolute(typed).unwrap_or_else(|_| typed.into()))
}

impl Window {
    pub(super) fn pick_path(&mut self, errand: Errand) {
        let ((title, wanted), (sender, answer), waker) =
            (errand.question(), std::sync::mpsc::channel(), self.shell.waker.clone());
        let backups = self.shell.library.backups();
        let folder = (matches!(errand, Errand::Restore) && backups.exists()).then_some(backups);
        self.picking = Some((errand, answer));
        let then = move |picked| {
            if sender.send(picked).is_ok() {
                waker.wake(Duration::ZERO);
            }
        };
        self.shell.desktop.pick(title, wanted, folder, Box::new(then));
    }

    pub(super) fn take_picked_path(&mut self) {
        let Some(picked) = self.picking.as_ref().and_then(|(_, answer)| answer.try_recv().ok()) else { return };
        match (self.picking.take(), picked) {
            (Some((errand, _)), Picked::Path(path)) => self.use_path(errand, path),
            (Some((errand, _)), Picked::NoDialog) => self.ask_for_path(errand),
            // A dialog that failed slowly looks the same as one that was cancelled.
            (Some((errand, _)), Picked::Cancelled) => {
                self.shell.tell("Nothing was chosen.", Some(("Type a path…", Intent::TypePath(errand))))
            }
            (None, _) => {}
        }
    }

    pub(super) fn ask_for_path(&mut self, errand: Errand) {
        let (title, wanted) = errand.question();
        let (note, suggestion) = match wanted {
            Wanted::File => ("Type the path of the file.", String::new()),
            Wanted::NewFile(name) => ("Type the path of the file to write.", format!("~/{name}")),
            Wanted::Folder => ("Type the path of the folder.", String::new()),
        };
        let prompt = Prompt::new(title, "Continue", &[("Path", &suggestion)], move |shell, typed| {
            shell
                .intents
                .extend((!typed[0].is_empty()).then(|| Intent::TypedPath(errand.clone(), typed_path(&typed[0]))));
        });
        self.open(prompt.noting(note));
    }

    /// Asks before replacing a file, as a file dialog would have.
    pub(super) fn use_typed_path(&mut self, errand: Errand, path: PathBuf) {
        if matches!(errand.question().1, Wanted::NewFile(_)) && path.is_file() {
            let text = format!("{} already exists.", path.display());
            self.open(Confirm::new("Replace the file?", text, "Replace", move |shell| {
                shell.intents.push(Intent::UsePath(errand.clone(), path.clone()))
            }));
        } else {
            self.use_path(errand, path);
        }
    }

    pub(super) fn use_path(&mut self, errand: Errand, path: PathBuf) {
        let command = match errand {
            Errand::Import => Command::Import(path),
            Errand::Export => Command::Export(path),
            Errand::ExportDownloads(ids) => Command::ExportDownloads { ids, folder: path },
            Errand::ExportArticles(ids, format) => Command::ExportArticles { ids, format, folder: path },
            Errand::BackUp => Command::BackUp(path),
            Errand::Restore => {
                let text = format!(
                    "{} will take the library's place. The library as it is now is set aside in its folder.",
                    path.display()
                );
                return self.open(Confirm::new("Restore this backup?", text, "Restore", move |shell| {
                    shell.intents.push(Intent::Restore(path.clone()))
                }));
            }
            Errand::DownloadFolder => {
                return self.shell.change_settings(|settings| settings.download_folder = Some(path));
            }
        };
        self.shell.send(command, After::Tell);
    }
}
