//! The system's file dialogs.

use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};

/// No person cancels a dialog this fast, so there was none.
const NO_DIALOG_WITHIN: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    File,
    /// With a suggested name.
    NewFile(&'static str),
    Folder,
}

#[derive(Clone, Debug)]
pub enum Picked {
    Path(PathBuf),
    Cancelled,
    NoDialog,
}

pub fn pick(title: &str, wanted: Wanted, folder: Option<PathBuf>, then: Box<dyn FnOnce(Picked) + Send>) {
    // macOS wants the dialog made on the main thread; only the waiting is done elsewhere.
    let dialog = rfd::AsyncFileDialog::new()
        .set_title(title)
        .set_directory(folder.or_else(std::env::home_dir).unwrap_or_default());
    let answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match wanted {
        Wanted::File => Box::pin(dialog.pick_file()),
        Wanted::NewFile(name) => Box::pin(dialog.set_file_name(name).save_file()),
        Wanted::Folder => Box::pin(dialog.pick_folder()),
    };
    let asked = Instant::now();
    std::thread::spawn(move || {
        then(match pollster::block_on(answer) {
            Some(file) => Picked::Path(file.path().to_owned()),
            None if asked.elapsed() < NO_DIALOG_WITHIN => Picked::NoDialog,
            None => Picked::Cancelled,
        });
    });
}
