use super::{FakeDesktop, Rig, eventually};
use dripfeed::watch::{Journal, Remote, Stay, Watch};
use parking_lot::Mutex;
use std::sync::Arc;
use std::thread::JoinHandle;

/// `watch` on a thread, with the rig's clock and network. Dropping it stops it.
pub struct Watching {
    pub desktop: FakeDesktop,
    lines: Arc<Mutex<Vec<String>>>,
    remote: Remote,
    thread: Option<JoinHandle<()>>,
}

impl Watching {
    pub fn start(rig: &mut Rig, stay: Stay) -> Self {
        rig.stop();
        let watch = Watch::default();
        let mut watching =
            Self { desktop: FakeDesktop::default(), lines: Arc::default(), remote: watch.remote(), thread: None };
        let (library, options) = (rig.library.clone(), rig.options.clone());
        let (desktop, lines) = (watching.desktop.clone(), watching.lines.clone());
        watching.thread = Some(std::thread::spawn(move || {
            let write_line = |line: &str| lines.lock().push(line.to_owned());
            watch
                .run(&Journal { library: &library, desktop: &desktop, write_line: &write_line }, &options, stay)
                .unwrap();
        }));
        watching.logs("Watching", 1);
        watching
    }

    pub fn count(&self, words: &str) -> usize {
        self.lines.lock().iter().filter(|line| line.contains(words)).count()
    }

    /// Waits until so many lines hold these words.
    #[track_caller]
    pub fn logs(&self, words: &str, times: usize) {
        eventually(|| self.count(words) >= times);
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.remote.stop();
        if std::thread::panicking() {
            eprintln!("{:#?}", self.lines.lock());
        } else {
            self.thread.take().unwrap().join().unwrap();
        }
    }
}
