//! Progress on a terminal.

use super::output::warn;
use crate::model::{Job, Progress};
use crate::wording::Describe;
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;

/// Draws on standard error, and only if that is a terminal.
#[derive(Default)]
pub struct Meter {
    bar: Mutex<Option<ProgressBar>>,
    /// A wait that needs explaining is told of once, to a log file too.
    has_explained: std::sync::Once,
}

impl Meter {
    pub fn show(&self, Progress { job, done, total }: Progress) {
        if matches!(job, Job::WaitingForEngine | Job::Upgrading) {
            self.has_explained.call_once(|| warn(&job.describe()));
        }
        let template = match (job.counts_bytes(), total) {
            _ if job == Job::Upgrading => "{wide_bar} {percent}%",
            _ if job == Job::Playing => "{msg} {wide_bar}",
            (true, 0) => "{msg} {decimal_bytes}",
            (true, _) => "{msg} {wide_bar} {decimal_bytes}/{decimal_total_bytes}",
            _ if matches!(job, Job::Backfilling { .. }) => "{msg}",
            (false, 0) => return,
            (false, _) => "{msg} {wide_bar} {pos}/{len}",
        };
        let mut bar = self.bar.lock();
        let bar = bar.get_or_insert_with(|| ProgressBar::new(0).with_finish(indicatif::ProgressFinish::AndClear));
        bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.set_length(total);
        bar.set_position(done);
        let [place, length] = [done, total].map(|seconds| crate::model::Millis::from_seconds(seconds as f64));
        bar.set_message(if job == Job::Playing { format!("{place} / {length}") } else { job.describe() });
    }
}
