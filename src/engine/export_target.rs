//! Where an export may be written.

use super::context::Context;
use crate::model::{Error, Result};
use std::path::{Path, PathBuf};

/// The file that an export to `file` replaces, if it may.
pub fn resolve(context: &Context, file: &Path) -> Result<PathBuf> {
    // Through a link, the file that it leads to is the one to replace.
    let target = std::fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
    if target.exists() && !target.is_file() {
        return Err(Error::NotAFile(file.to_owned()));
    }
    if context.library.holds_user_data(&target) {
        return Err(Error::WouldReplaceLibrary(file.to_owned()));
    }
    Ok(target)
}
