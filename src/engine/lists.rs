//! Subscription lists from and to files.

use super::Change;
use super::context::Context;
use crate::feed::lists;
use crate::http::{Fault, file};
use crate::model::human;
use crate::store::{Edit, Report, Store};
use std::path::Path;

pub fn import(context: &Context, file: &Path) -> Result<Report, String> {
    let (list, now) = (lists::read(file)?, context.now());
    let report =
        context.write_and_wait(Change::Entries, move |store| store.apply(&Edit::Import(list.outlines), now))?;
    context.post(|worker| worker.look_again(true));
    Ok(Report { details: [list.flaws, report.details].concat(), ..report })
}

pub fn export(context: &Context, file: &Path) -> Result<Report, String> {
    let outlines = context.read(Store::outlines)?;
    // Through a link, the file that it leads to is the one to replace.
    let target = std::fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
    if target.exists() && !target.is_file() {
        return Err(format!("{} is not a file. Name a file to write.", file.display()));
    }
    if context.library.holds_articles(&target) {
        return Err(format!("{} is a library or a backup, so it was left alone. Name another file.", file.display()));
    }
    file::write_whole(&target, lists::write_opml(&outlines).as_bytes(), true).map_err(Fault::explained)?;
    let feeds = outlines.iter().filter(|outline| outline.url.is_some()).count();
    Ok(Report::saying(format!("Exported {} to {}.", human::plural(feeds, "feed"), file.display())))
}
