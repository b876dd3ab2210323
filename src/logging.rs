//! A small rotating log file. Only our own messages go in, since libraries log addresses and headers.

use parking_lot::Mutex;
use std::io::Write;
use std::path::PathBuf;

const ROTATE_AT_BYTES: u64 = 1 << 20;

struct FileLog(Mutex<PathBuf>);

/// Sends warnings, errors and panics to `path`.
pub fn start(path: PathBuf) {
    if log::set_logger(Box::leak(Box::new(FileLog(Mutex::new(path))))).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // A panic's message may quote the data that caused it.
            log::error!("panic at {}", panic.location().map(ToString::to_string).unwrap_or_default());
            usual(panic);
        }));
    }
}

impl log::Log for FileLog {
    fn enabled(&self, about: &log::Metadata) -> bool {
        about.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &log::Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let path = self.0.lock();
        // There is nowhere to report a failure to log.
        if path.metadata().is_ok_and(|about| about.len() > ROTATE_AT_BYTES) {
            let _ = std::fs::rename(&*path, path.with_added_extension("1"));
        }
        let message = crate::article::collapse_spaces(&record.args().to_string());
        let line = format!("{:.0} {} {message}\n", jiff::Timestamp::now(), record.level());
        let _ = std::fs::File::options()
            .create(true)
            .append(true)
            .open(&*path)
            .and_then(|mut file| file.write_all(line.as_bytes()));
    }

    fn flush(&self) {}
}
